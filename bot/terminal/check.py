"""`masume check`: test the settings, the database, the portal's switches and a channel."""

import asyncio
import difflib
import errno
import logging
import socket
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import closing
from enum import StrEnum
from functools import partial
from typing import NamedTuple

import discord

from bot import __version__
from bot.discord_api import payloads
from bot.discord_api.connecting import reaching_discord, token_of
from bot.discord_api.failures import NETWORK_ERRORS, Failure, classify
from bot.features.solve.analysis import read_grid
from bot.interactions import permissions
from bot.interactions.routing import SAMPLE_ROUTE
from bot.runtime.preferences import Theme
from bot.runtime.settings import Settings, load_settings, overridden_names, unknown_names
from bot.storage.database import StorageError
from bot.storage.inspection import look_over
from bot.storage.migrating import SCHEMAS
from bot.terminal import samples
from bot.ui.components import Screen, rerouted
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from bot.workers.pool import Lane
from core.errors import Argument, InputError, Message

_LOG_IN_SECONDS = 20
_TYPO_SIMILARITY = 0.8

_Channel = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread


class Severity(StrEnum):
    OK = "fine"
    NOTE = "note"
    """Worth knowing, or not checked. It does not fail the check."""
    WRONG = "wrong"


class CheckResult(NamedTuple):
    severity: Severity
    message: Message


async def report(tr: Translator, channel_id: int | None, *, keep: bool) -> int:
    """Print each result as it comes, and return how many are faults."""
    logging.getLogger("discord").setLevel(logging.ERROR)
    print(f"masume {__version__}", flush=True)
    faults = 0
    async for severity, message in check_all(tr, channel_id, keep=keep):
        faults += severity is Severity.WRONG
        text = tr.message(message).replace("\n", "\n" + " " * 7)
        print(tr("check-line", grade=severity, text=text), flush=True)
    print(tr("check-summary", faults=faults))
    return faults


async def check_all(
    tr: Translator, channel_id: int | None, *, keep: bool
) -> AsyncIterator[CheckResult]:
    """Run every check. One that fails stops only those that depend on it."""
    yield await _check_pictures()
    settings = None
    try:
        settings = load_settings()
        for result in *_check_settings(settings), _check_database(settings):
            yield result
        # Over HTTP alone, since a second gateway connection would get the bot's events.
        with reaching_discord(settings):
            async with discord.Client(intents=discord.Intents(guilds=True)) as client:
                await asyncio.wait_for(client.login(token_of(settings)), _LOG_IN_SECONDS)
                for result in _check_application(client, settings):
                    yield result
                async for result in _check_channel(client, tr, channel_id, keep=keep):
                    yield result
    except InputError as error:
        yield CheckResult(Severity.WRONG, error.message)
        if not settings:
            yield _note("check-rest-skipped")


def _result(severity: Severity, kind: str, **arguments: Argument) -> CheckResult:
    return CheckResult(severity, Message(kind, None, arguments))


_ok = partial(_result, Severity.OK)
_note = partial(_result, Severity.NOTE)
_wrong = partial(_result, Severity.WRONG)


def _check_settings(settings: Settings) -> Iterator[CheckResult]:
    """Point out misspelt and overridden settings, and try the monitoring port."""
    yield _ok("check-settings")
    for name in unknown_names():
        for meant in difflib.get_close_matches(name, Settings.model_fields, 1, _TYPO_SIMILARITY):
            yield _note("check-unknown-setting", name=name.upper(), meant=meant.upper())
    for name in overridden_names():
        yield _note("check-overridden-setting", name=name.upper())
    if settings.monitor_port:
        yield _check_monitor(settings.monitor_host, settings.monitor_port)


def _check_monitor(host: str, port: int) -> CheckResult:
    """Try to listen on the port. If it is taken, that may be by the running bot."""
    try:
        family, *_ = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        socket.create_server((host, port), family=family).close()
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            return _note("check-monitor-taken", port=port)
        return _wrong("check-monitor-fails", host=host, port=port, reason=str(error))
    return _ok("check-monitor", host=host, port=port)


def _check_database(settings: Settings) -> CheckResult:
    try:
        place, schema = look_over(settings.database_url.get_secret_value())
    except StorageError as error:
        return _wrong("cli-storage", reason=" ".join(str(error).split()))
    except InputError as error:
        return CheckResult(Severity.WRONG, error.message)
    if schema is None:
        return _ok("check-database-new", place=place)
    if schema != SCHEMAS[-1]:
        return _note("check-database-old", place=place, schema=schema, latest=SCHEMAS[-1])
    return _ok("check-database", place=place, schema=schema)


async def _check_pictures() -> CheckResult:
    """Read a sample screenshot in a worker, as the bot would."""
    try:
        with closing(Lane(1, niceness=0)) as lane:
            read = await lane.run(read_grid, samples.screenshot())
    except InputError as error:
        if error.kind == "grid-needs-images":
            return _wrong("check-no-pictures", python=sys.executable)
        read = None
    found = read and (read.position.puzzle, read.position.progress)
    if found == (samples.POSITION.puzzle, samples.POSITION.progress):
        return _ok("check-pictures")
    return _wrong("check-pictures-misread", python=sys.executable)


def _check_application(client: discord.Client, settings: Settings) -> Iterator[CheckResult]:
    """Check the switches in the Developer Portal, and count the bot's servers."""
    assert client.application
    yield _ok("check-token", name=str(client.user))
    yield from [*map(_wrong, portal_faults(client.application, settings))] or [_ok("check-portal")]
    servers = client.application.approximate_guild_count
    invite = permissions.invite(client.application.id)
    yield (_ok if servers else _note)("check-servers", servers=servers, invite=invite)


def portal_faults(application: discord.AppInfo, settings: Settings) -> list[str]:
    """Return the key of a message for each wrong switch in the Developer Portal."""
    on_servers, flags = application.guild_integration_config, application.flags
    link = on_servers and on_servers.oauth2_install_params
    # An application that is too small to be reviewed gets `limited`.
    has_intent = flags.gateway_message_content or flags.gateway_message_content_limited
    faults = {
        "check-no-guild-install": not on_servers,
        "check-no-bot-scope": link and "bot" not in link.scopes,
        "check-no-user-install": not application.user_integration_config,
        "check-code-grant": application.bot_require_code_grant,
        "check-endpoint-set": application.interactions_endpoint_url,
        "cli-needs-intent": settings.message_content and not has_intent,
    }
    return [key for key, is_wrong in faults.items() if is_wrong]


async def _check_channel(
    client: discord.Client, tr: Translator, channel_id: int | None, *, keep: bool
) -> AsyncIterator[CheckResult]:
    """Check the bot's permissions in a channel, and then try the sample screens there."""
    if channel_id is None:
        yield _note("check-no-channel")
        return
    channel = None
    try:
        channel = await client.fetch_channel(channel_id)
        if not isinstance(channel, _Channel):
            raise InputError("check-not-for-messages")
        granted = await _fetch_permissions(client, channel)
    except (discord.NotFound, discord.Forbidden) as error:
        is_gone = channel is None and isinstance(error, discord.NotFound)
        raise InputError("check-no-such-channel" if is_gone else "check-channel-closed") from None
    if lacking := permissions.missing(granted, in_thread=isinstance(channel, discord.Thread)):
        names = permissions.named(tr, lacking)
        yield _wrong("check-permissions-missing", name=channel.name, permissions=names)
        yield _note("check-screens-skipped")
        return
    yield _ok("check-permissions", name=channel.name)
    assert client.application
    context = RenderContext(tr, Theme.STANDARD, "sample")
    for name, screen in samples.screens(context, client.application.owner.id).items():
        yield await _try_screen(channel, name, rerouted(screen, SAMPLE_ROUTE), keep=keep)


async def _fetch_permissions(client: discord.Client, channel: _Channel) -> discord.Permissions:
    """Fetch the bot's permissions, as there is no gateway cache. A thread has its parent's."""
    assert client.user
    guild = await client.fetch_guild(channel.guild.id, with_counts=False)
    parent = await guild.fetch_channel(getattr(channel, "parent_id", channel.id))
    member = await guild.fetch_member(client.user.id)
    assert isinstance(parent, discord.abc.GuildChannel)
    # A text channel's own method drops Attach Files with Send Messages, which a thread does not.
    return discord.abc.GuildChannel.permissions_for(parent, member)


async def _try_screen(channel: _Channel, name: str, screen: Screen, *, keep: bool) -> CheckResult:
    """Post a screen and edit it, and delete it unless it is to be kept."""
    step = "post"
    try:
        message = await channel.send(**payloads.for_sending(screen))
        try:
            step = "edit"
            await message.edit(**payloads.for_editing(screen))
            step = "delete"
        finally:
            if not keep:
                await message.delete()
    except NETWORK_ERRORS as error:
        if classify(error) is Failure.NO_UPLOADS:
            return _wrong("check-uploads-limited", screen=name)
        reason = " ".join(str(error).split()) or type(error).__name__
        return _wrong("check-screen-refused", screen=name, step=step, reason=reason)
    return _ok("check-screen-kept" if keep else "check-screen", screen=name)
