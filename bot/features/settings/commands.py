"""`/settings` and its controls."""

import asyncio
from typing import Any

from discord import app_commands

from bot.features.settings import screens, time_zones
from bot.interactions import permissions
from bot.interactions.errors import responding
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, picked, route, typed
from bot.interactions.services import Interaction
from bot.runtime import clock
from bot.runtime.language import Language
from bot.runtime.preferences import Preferences, Publishers, Theme
from bot.ui import components as ui
from core.errors import InputError


@app_commands.command()
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.default_permissions(manage_guild=True)
async def settings(interaction: Interaction) -> None:
    async with responding(interaction, private=True) as reply:
        _check_manager(reply)
        await reply.send(_panel(reply))


@route("settings-language")
async def choose_language(reply: InteractionReply) -> None:
    (choice,) = picked(reply)
    await _choose(reply, language=None if choice == screens.AUTOMATIC else Language(choice))


@route("settings-theme")
async def choose_theme(reply: InteractionReply) -> None:
    await _choose(reply, theme=Theme(*picked(reply)))


@route("settings-daily")
async def choose_daily_channel(reply: InteractionReply) -> None:
    channel = next(iter(await _usable_channels(reply)), None)
    await _choose(reply, daily_channel=channel, daily_language=reply.own_language)


@route("settings-drop")
async def choose_drop_channels(reply: InteractionReply) -> None:
    await _choose(reply, drop_channels=await _usable_channels(reply))


@route("settings-public")
async def show_public_games(reply: InteractionReply) -> None:
    _check_manager(reply)
    await reply.update(screens.public_games(reply.tr, reply.preferences))


@route("settings-back")
async def show_panel(reply: InteractionReply) -> None:
    _check_manager(reply)
    await reply.update(_panel(reply))


@route("settings-game-channels")
async def choose_game_channels(reply: InteractionReply) -> None:
    await _store(reply, game_channels=tuple(map(int, picked(reply))))
    await show_public_games(reply)


@route("settings-publishers")
async def choose_publishers(reply: InteractionReply) -> None:
    await _store(reply, publishers=Publishers(*picked(reply)))
    await show_public_games(reply)


@route("settings-role")
async def choose_publisher_role(reply: InteractionReply) -> None:
    await _store(reply, publishers=Publishers.ROLE, publisher_role=int(*picked(reply)))
    await show_public_games(reply)


@route("settings-zone", Responds.PRIVATELY)
async def ask_for_time_zone(reply: InteractionReply) -> None:
    await reply.ask(
        screens.time_zone_modal(reply.tr, reply.preferences.time_zone, "settings-zone-typed")
    )


@route("settings-zone-typed")
async def choose_time_zone(reply: InteractionReply) -> None:
    await _choose(reply, time_zone=await _typed_zone(reply))


@route("settings-daily-here", Responds.PRIVATELY)
async def ask_for_daily_here(reply: InteractionReply) -> None:
    _check_manager(reply)
    permissions.check_here(reply)
    zone = reply.preferences.time_zone
    if zone == Preferences.time_zone and reply.own_language is Language.JAPANESE:
        zone = "Asia/Tokyo"
    await reply.ask(screens.time_zone_modal(reply.tr, zone, "settings-daily-here-typed"))


@route("settings-daily-here-typed", Responds.PRIVATELY)
async def choose_daily_here(reply: InteractionReply) -> None:
    zone, language = await _typed_zone(reply), reply.own_language
    await _store(reply, time_zone=zone, daily_channel=reply.channel_id, daily_language=language)
    await reply.send(ui.notice(reply.tr("bot-daily-here", zone=time_zones.shown(zone))))


async def _typed_zone(reply: InteractionReply) -> str:
    return await asyncio.to_thread(time_zones.find, typed(reply)["zone"], clock.now())


async def _choose(reply: InteractionReply, **changes: Any) -> None:
    await _store(reply, **changes)
    await reply.update(_panel(reply))


async def _store(reply: InteractionReply, **changes: Any) -> None:
    _check_manager(reply)
    await reply.services.servers.choose(reply.server_id, **changes)
    reply.services.deadlines.expect(clock.now())
    await reply.prepare()


def _panel(reply: InteractionReply) -> ui.Screen:
    can_read = reply.services.settings.message_content
    failure = reply.services.servers.daily_failures.get(reply.server_id)
    daily_fault = failure.name.lower() if failure else None
    return screens.settings(reply.tr, reply.preferences, daily_fault, can_read_messages=can_read)


def _check_manager(reply: InteractionReply) -> None:
    """A server can open the command to anyone, so Discord's own check is not enough."""
    if not reply.server_id or reply.is_user_install:
        raise InputError("bot-server-only")
    allowed = reply.interaction.permissions
    if not (allowed.manage_guild or allowed.administrator):
        raise InputError("bot-managers-only")


async def _usable_channels(reply: InteractionReply) -> tuple[int, ...]:
    ids, guild = tuple(map(int, picked(reply))), reply.interaction.guild
    for channel_id in ids:
        if guild and (channel := guild.get_channel(channel_id)):
            try:
                permissions.check(reply.tr, channel.permissions_for(guild.me))
            except InputError:
                reply.take_back_pick()
                await reply.update(_panel(reply))
                raise
    return ids


COMMANDS: tuple[Any, ...] = (settings,)
