"""`/settings`, its controls, and the welcome's button that sets up the daily post."""

import asyncio
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from discord import app_commands

from bot.features.settings import screens
from bot.interactions import permissions
from bot.interactions.errors import responding
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, picked, route
from bot.interactions.services import Interaction
from bot.runtime import clock
from bot.runtime.language import Language
from bot.runtime.preferences import Publishers, Theme
from bot.ui import components as ui
from core.errors import InputError


@app_commands.command()
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.default_permissions(manage_guild=True)
@app_commands.rename(time_zone="time-zone")
async def settings(interaction: Interaction, time_zone: str | None = None) -> None:
    async with responding(interaction, private=True) as reply:
        _check_manager(reply)
        if time_zone is not None:
            zones = await asyncio.to_thread(_time_zones)
            if not (zone := zones.get(_search_key(time_zone))):
                raise InputError("bot-unknown-zone", found=time_zone)
            await _save(reply, time_zone=zone)
        await reply.send(_panel(reply))


@settings.autocomplete("time_zone")
async def suggest_time_zones(_: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    zones, wanted = await asyncio.to_thread(_time_zones), _search_key(typed)
    matches = [zone for key, zone in zones.items() if wanted in key][: ui.MAX_OPTIONS]
    return [app_commands.Choice(name=screens.zone_name(zone), value=zone) for zone in matches]


@route("settings")
async def choose(reply: InteractionReply, menu: str) -> None:
    values = picked(reply)
    match menu:
        case "language":
            await _save(reply, language=None if screens.AUTO in values else Language(*values))
        case "theme":
            await _save(reply, theme=Theme(*values))
        case "daily":
            channel = next(iter(await _picked_channels(reply)), None)
            await _save(reply, daily_channel=channel, daily_language=reply.own_language)
        case "drop":
            await _save(reply, drop_channels=await _picked_channels(reply))
        case "game-channels":
            await _save(reply, game_channels=tuple(map(int, values)))
        case "publishers":
            await _save(reply, publishers=Publishers(*values))
        case "role":
            await _save(reply, publishers=Publishers.ROLE, publisher_role=int(*values))
    await reply.update(_panel(reply))


@route("settings-daily-here", Responds.PRIVATELY)
async def post_daily_here(reply: InteractionReply) -> None:
    """Post the daily here. If no time zone was chosen, a Japanese manager gets Tokyo's."""
    _check_manager(reply)
    permissions.check_here(reply)
    language = reply.own_language
    zone = reply.preferences.time_zone or ("Asia/Tokyo" if language is Language.JAPANESE else "UTC")
    await _save(reply, time_zone=zone, daily_channel=reply.channel_id, daily_language=language)
    await reply.send(ui.notice(reply.tr("bot-daily-here", zone=screens.zone_name(zone))))


async def _save(reply: InteractionReply, **changes: Any) -> None:
    """Change the server's preferences, if a manager asks, and use them for this reply."""
    _check_manager(reply)
    await reply.services.servers.choose(reply.server_id, **changes)
    reply.services.deadlines.expect(clock.now())
    await reply.prepare()


def _panel(reply: InteractionReply) -> ui.Screen:
    can_read = reply.services.settings.message_content
    failure = reply.services.servers.daily_failures.get(reply.server_id)
    why = failure.name.lower() if failure else None
    return screens.settings(reply.tr, reply.preferences, why, can_read=can_read)


def _check_manager(reply: InteractionReply) -> None:
    # A server can open the command to anyone, so Discord's own check is not enough.
    if not reply.server_id or reply.is_user_install:
        raise InputError("bot-server-only")
    allowed = reply.interaction.permissions
    if not (allowed.manage_guild or allowed.administrator):
        raise InputError("bot-managers-only")


async def _picked_channels(reply: InteractionReply) -> tuple[int, ...]:
    """Return the picked channels' IDs, or reset the menu and refuse if the bot cannot post."""
    ids, guild = tuple(map(int, picked(reply))), reply.interaction.guild
    for channel_id in ids:
        if guild and (channel := guild.get_channel(channel_id)):
            try:
                permissions.check(reply.tr, channel.permissions_for(guild.me))
            except InputError:
                await reply.update(_panel(reply))
                raise
    return ids


@cache
def _time_zones() -> dict[str, str]:
    """Return every zone's name by its search key. The first call reads hundreds of files."""
    names = sorted(available_timezones() - {"localtime", "Factory"})
    return {_search_key(name): name for name in names}


def _search_key(name: str) -> str:
    return "_".join(name.lower().split())
