"""`/help`, `/settings` and `/forget-me`."""

import asyncio
from typing import Any

from discord import app_commands

from bot import time_zones
from bot.locales import Language
from bot.screens import general as screens
from bot.screens import ui
from bot.screens.general import Preferences
from bot.screens.sheet import Theme
from bot.shell import clock, permissions
from bot.shell.replies import InteractionReply, responding
from bot.shell.routing import Answers, picked, route, typed
from bot.shell.services import Interaction
from bot.storage import erasure
from core.errors import InputError


@app_commands.command(name="help")
async def help_command(interaction: Interaction) -> None:
    async with responding(interaction, private=True) as reply:
        await reply.send(screens.help_page(reply.say, reply.services.settings.support_url))


@route("privacy", Answers.PRIVATELY)
async def privacy(reply: InteractionReply) -> None:
    days = {"days": erasure.KEEP_DAYS, "language_days": erasure.LANGUAGE_DAYS}
    await reply.send(ui.screen(reply.say("bot-privacy", **days)))


@app_commands.command(name="forget-me")
async def forget_me(interaction: Interaction) -> None:
    async with responding(interaction, private=True) as reply:
        await reply.send(screens.confirm_forgetting(reply.say))


@route("forget")
async def forget(reply: InteractionReply) -> None:
    now = clock.now()
    await reply.services.database.run(erasure.forget, reply.user_id, now)
    reply.services.deadlines.expect(now)
    await reply.update(ui.screen(reply.say("bot-forgotten")))


@app_commands.command()
@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
async def settings(interaction: Interaction) -> None:
    async with responding(interaction, private=True) as reply:
        _check_manager(reply)
        await reply.send(_panel(reply, reply.chosen))


@route("settings-language")
async def choose_language(reply: InteractionReply) -> None:
    (choice,) = picked(reply)
    await _choose(reply, language=None if choice == screens.AUTOMATIC else Language(choice))


@route("settings-theme")
async def choose_theme(reply: InteractionReply) -> None:
    await _choose(reply, theme=Theme(*picked(reply)))


@route("settings-daily")
async def choose_daily_channel(reply: InteractionReply) -> None:
    channel = next(iter(_usable_channels(reply)), None)
    await _choose(reply, daily_channel=channel, daily_language=reply.own_language)


@route("settings-drop")
async def choose_drop_channels(reply: InteractionReply) -> None:
    await _choose(reply, drop_channels=_usable_channels(reply))


@route("settings-zone", Answers.PRIVATELY)
async def ask_for_time_zone(reply: InteractionReply) -> None:
    await reply.ask(screens.time_zone_form(reply.say, reply.chosen.time_zone))


@route("settings-zone-typed")
async def choose_time_zone(reply: InteractionReply) -> None:
    await _choose(reply, time_zone=await asyncio.to_thread(time_zones.find, typed(reply)["zone"]))


async def _choose(reply: InteractionReply, **changes: Any) -> None:
    _check_manager(reply)
    chosen = await reply.services.servers.choose(reply.server_id, **changes)
    reply.services.deadlines.expect(clock.now())
    await reply.prepare()
    await reply.update(_panel(reply, chosen))


def _panel(reply: InteractionReply, chosen: Preferences) -> ui.Screen:
    can_read = reply.services.settings.message_content
    return screens.settings(reply.say, chosen, can_read_messages=can_read)


def _check_manager(reply: InteractionReply) -> None:
    """A server can open the command to anyone, so Discord's own check is not enough."""
    if not reply.server_id:
        raise InputError("bot-server-only")
    allowed = reply.interaction.permissions
    if not (allowed.manage_guild or allowed.administrator):
        raise InputError("bot-managers-only")


def _usable_channels(reply: InteractionReply) -> tuple[int, ...]:
    ids, guild = tuple(map(int, picked(reply))), reply.interaction.guild
    for channel_id in ids:
        if guild and (channel := guild.get_channel(channel_id)):
            permissions.check(reply.say, channel.permissions_for(guild.me))
    return ids
