"""Every check, in order. One that fails stops only those that depend on it."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import discord

from bot.checking import channel, machine, portal
from bot.checking.findings import Finding, Grade, fine, noted
from bot.gateway.connecting import reaching_discord, token_of
from bot.locales import Say
from bot.settings import Settings, load_settings
from core.errors import InputError

_LOG_IN_SECONDS = 20

_Tell = Callable[[Finding], None]


async def check(say: Say, tell: _Tell, channel_id: int | None, *, keep: bool) -> None:
    settings = None
    with _telling_faults(tell):
        settings = load_settings()
    if settings:
        for finding in machine.of_settings():
            tell(finding)
        if settings.monitor_port:
            tell(machine.of_monitor(settings.monitor_host, settings.monitor_port))
        with _telling_faults(tell):
            tell(machine.of_database(settings))
    tell(await machine.of_pictures())
    if not settings:
        tell(noted("check-rest-skipped"))
        return
    with _telling_faults(tell), reaching_discord(settings):
        await _check_on_discord(say, tell, settings, channel_id, keep=keep)


async def _check_on_discord(
    say: Say, tell: _Tell, settings: Settings, channel_id: int | None, *, keep: bool
) -> None:
    """Never through the gateway, where a second connection would get the running bot's events."""
    logging.getLogger("discord").setLevel(logging.ERROR)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await asyncio.wait_for(client.login(token_of(settings)), _LOG_IN_SECONDS)
        assert client.application
        tell(fine("check-token", name=str(client.user)))
        for finding in portal.findings(client.application, settings):
            tell(finding)
        if channel_id is None:
            tell(noted("check-no-channel"))
            return
        async for finding in channel.findings(client, say, channel_id, keep=keep):
            tell(finding)


@contextmanager
def _telling_faults(tell: _Tell) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        tell(Finding(Grade.WRONG, error.remark))
