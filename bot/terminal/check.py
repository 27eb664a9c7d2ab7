"""`masume check`: test the settings, the database, the portal's switches and a channel."""

import asyncio
import difflib
import errno
import logging
import socket
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import closing, contextmanager
from enum import StrEnum
from typing import NamedTuple

import discord

from bot import features
from bot.discord_api import payloads
from bot.discord_api.connecting import reaching_discord, token_of
from bot.discord_api.failures import NETWORK_ERRORS, Failure, classify
from bot.features.solve.jobs import read_given
from bot.features.solve.samples import POSITION
from bot.interactions import permissions
from bot.interactions.routing import SAMPLE_ROUTE
from bot.runtime.preferences import Theme
from bot.runtime.settings import Settings, load_settings, overridden_names, unknown_names
from bot.storage.database import StorageError
from bot.storage.inspection import look_over
from bot.storage.migrating import SCHEMAS
from bot.terminal.demo.screenshot import screenshot
from bot.ui import components as ui
from bot.ui.components import Screen
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from bot.workers.pool import Lane
from core.errors import Argument, InputError, Message

# One line of the check.


class Grade(StrEnum):
    FINE = "fine"
    NOTE = "note"
    """Worth knowing, or not checked. It does not fail the check."""
    WRONG = "wrong"


class Finding(NamedTuple):
    grade: Grade
    message: Message


def fine(kind: str, **arguments: Argument) -> Finding:
    return Finding(Grade.FINE, Message(kind, None, arguments))


def noted(kind: str, **arguments: Argument) -> Finding:
    return Finding(Grade.NOTE, Message(kind, None, arguments))


def wrong(kind: str, **arguments: Argument) -> Finding:
    return Finding(Grade.WRONG, Message(kind, None, arguments))


# What can be checked without Discord: the settings, the database and reading pictures.

_CLOSE_ENOUGH = 0.8


def of_settings() -> Iterator[Finding]:
    """Call once they have loaded."""
    yield fine("check-settings")
    for name in unknown_names():
        for meant in difflib.get_close_matches(name, Settings.model_fields, 1, _CLOSE_ENOUGH):
            yield noted("check-unknown-setting", name=name.upper(), meant=meant.upper())
    for name in overridden_names():
        yield noted("check-overridden-setting", name=name.upper())


def of_monitor(host: str, port: int) -> Finding:
    """A port that is taken may be the running bot's, so that is only a note."""
    try:
        family, *_ = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        socket.create_server((host, port), family=family).close()
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            return noted("check-monitor-taken", port=port)
        return wrong("check-monitor-fails", host=host, port=port, reason=str(error))
    return fine("check-monitor", host=host, port=port)


def of_database(settings: Settings) -> Finding:
    try:
        place, schema = look_over(settings.database_url.get_secret_value())
    except StorageError as error:
        return wrong("cli-storage", reason=" ".join(str(error).split()))
    if schema is None:
        return fine("check-database-new", place=place)
    if schema != SCHEMAS[-1]:
        return noted("check-database-old", place=place, schema=schema, latest=SCHEMAS[-1])
    return fine("check-database", place=place, schema=schema)


async def of_pictures() -> Finding:
    """In a worker, as the bot would."""
    try:
        with closing(Lane(1, niceness=0)) as lane:
            read = await lane.run(read_given, screenshot())
    except InputError as error:
        if error.kind == "grid-needs-images":
            return wrong("check-no-pictures", python=sys.executable)
        read = None
    found = read and (read.position.puzzle, read.position.progress)
    if found == (POSITION.puzzle, POSITION.progress):
        return fine("check-pictures")
    return wrong("check-pictures-misread", python=sys.executable)


# The application's own settings, which are made in Discord's Developer Portal.


def check_portal(application: discord.AppInfo, settings: Settings) -> Iterator[Finding]:
    yield from _faults_of_installs(application) or [fine("check-installs")]
    yield _of_intent(application.flags, is_wanted=settings.message_content)
    if application.interactions_endpoint_url:
        yield wrong("check-endpoint-set")
    else:
        yield fine("check-endpoint")
    invite = permissions.invite(application.id)
    if servers := application.approximate_guild_count:
        yield fine("check-servers", servers=servers, invite=invite)
    else:
        yield noted("check-no-servers", invite=invite)


def _faults_of_installs(application: discord.AppInfo) -> list[Finding]:
    faults = []
    if not (on_servers := application.guild_integration_config):
        faults.append(wrong("check-no-guild-install"))
    elif (link := on_servers.oauth2_install_params) and "bot" not in link.scopes:
        faults.append(wrong("check-no-bot-scope"))
    if not application.user_integration_config:
        faults.append(wrong("check-no-user-install"))
    if application.bot_require_code_grant:
        faults.append(wrong("check-code-grant"))
    return faults


def _of_intent(flags: discord.ApplicationFlags, *, is_wanted: bool) -> Finding:
    """An application that is too small to be reviewed gets the `limited` flag."""
    is_allowed = flags.gateway_message_content or flags.gateway_message_content_limited
    if is_wanted:
        return fine("check-intent-on") if is_allowed else wrong("cli-needs-intent")
    return noted("check-intent-unused") if is_allowed else fine("check-intent-off")


# The bot's permissions in one channel, and whether Discord takes each kind of screen there.

_Place = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread


async def check_channel(
    client: discord.Client, tr: Translator, channel_id: int, *, keep: bool
) -> AsyncIterator[Finding]:
    place = await _fetch(client, channel_id)
    try:
        granted = await _permissions(client, place)
    except (discord.NotFound, discord.Forbidden):
        raise InputError("check-channel-closed") from None
    if lacking := permissions.missing(granted, in_thread=isinstance(place, discord.Thread)):
        yield wrong(
            "check-permissions-missing",
            name=place.name,
            permissions=permissions.named(tr, lacking),
        )
        yield noted("check-screens-skipped")
        return
    yield fine("check-permissions", name=place.name)
    assert client.application
    assert client.user
    people = {each.id: ui.mention(each.id) for each in (client.application.owner, client.user)}
    for name, screen in samples(RenderContext(tr, Theme.STANDARD, "sample", names=people)).items():
        yield await _try(place, name, screen, keep=keep)


def samples(context: RenderContext) -> dict[str, Screen]:
    """They ping nobody, and their controls do nothing."""
    return {
        f"{feature}: {name}": ui.rerouted(screen, SAMPLE_ROUTE)
        for feature, module in features.modules_named("samples").items()
        for name, screen in module.draw(context).items()
    }


async def _fetch(client: discord.Client, channel_id: int) -> _Place:
    try:
        channel = await client.fetch_channel(channel_id)
    except discord.NotFound:
        raise InputError("check-no-such-channel") from None
    except discord.Forbidden:
        raise InputError("check-channel-closed") from None
    if not isinstance(channel, _Place):
        raise InputError("check-not-for-messages")
    return channel


async def _permissions(client: discord.Client, place: _Place) -> discord.Permissions:
    """With no gateway there is no cache, so the roles are fetched. A thread has its parent's."""
    assert client.user
    guild = await client.fetch_guild(place.guild.id, with_counts=False)
    channel = await guild.fetch_channel(getattr(place, "parent_id", place.id))
    member = await guild.fetch_member(client.user.id)
    assert isinstance(channel, discord.abc.GuildChannel)
    # A text channel's own method drops Attach Files with Send Messages, which a thread does not.
    return discord.abc.GuildChannel.permissions_for(channel, member)


async def _try(place: _Place, name: str, screen: Screen, *, keep: bool) -> Finding:
    step = "post"
    try:
        message = await place.send(**payloads.for_sending(screen))
        try:
            step = "edit"
            await message.edit(**payloads.for_editing(screen))
            step = "delete"
        finally:
            if not keep:
                await message.delete()
    except NETWORK_ERRORS as error:
        if classify(error) is Failure.NO_UPLOADS:
            return wrong("check-uploads-limited", screen=name)
        reason = " ".join(str(error).split()) or type(error).__name__
        return wrong("check-screen-refused", screen=name, step=step, reason=reason)
    return fine("check-screen-kept" if keep else "check-screen", screen=name)


# Every check, in order. One that fails stops only those that depend on it.

_LOG_IN_SECONDS = 20

_Tell = Callable[[Finding], None]


async def check(tr: Translator, tell: _Tell, channel_id: int | None, *, keep: bool) -> None:
    settings = None
    with _telling_faults(tell):
        settings = load_settings()
    if settings:
        for finding in of_settings():
            tell(finding)
        if settings.monitor_port:
            tell(of_monitor(settings.monitor_host, settings.monitor_port))
        with _telling_faults(tell):
            tell(of_database(settings))
    tell(await of_pictures())
    if not settings:
        tell(noted("check-rest-skipped"))
        return
    with _telling_faults(tell), reaching_discord(settings):
        await _check_on_discord(tr, tell, settings, channel_id, keep=keep)


async def _check_on_discord(
    tr: Translator, tell: _Tell, settings: Settings, channel_id: int | None, *, keep: bool
) -> None:
    """Never through the gateway, where a second connection would get the running bot's events."""
    logging.getLogger("discord").setLevel(logging.ERROR)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await asyncio.wait_for(client.login(token_of(settings)), _LOG_IN_SECONDS)
        assert client.application
        tell(fine("check-token", name=str(client.user)))
        for finding in check_portal(client.application, settings):
            tell(finding)
        if channel_id is None:
            tell(noted("check-no-channel"))
            return
        async for finding in check_channel(client, tr, channel_id, keep=keep):
            tell(finding)


@contextmanager
def _telling_faults(tell: _Tell) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        tell(Finding(Grade.WRONG, error.message))
