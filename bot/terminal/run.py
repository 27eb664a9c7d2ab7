"""Run the bot as a process: set up logging, connect, and shut down gracefully on a signal."""

import asyncio
import gc
import logging
import os
import platform
import re
import signal
import threading
from contextlib import AsyncExitStack, suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot import __version__
from bot.app.client import Masume
from bot.discord_api.connecting import reaching_discord, token_of
from bot.interactions.services import Services
from bot.runtime.language import Language
from bot.runtime.settings import Settings
from bot.storage.database import StorageError, ping
from bot.terminal.check import portal_faults
from bot.ui.translator import Translator
from bot.workers.pool import Workers
from core.errors import InputError

log = logging.getLogger(__name__)

_FINISH_SECONDS = 5
_APOLOGISE_SECONDS = 1.5
_CLOSE_SECONDS = 1.5
_EXIT_SECONDS = 9
_PING_SECONDS = 2
_SPARE_STARTS = 50
"""How many of the day's gateway sessions are kept back for reconnecting."""
# The token in `/webhooks/1/TOKEN/messages`, or the password in `postgresql://me:PASSWORD@host`.
_SECRETS_IN_URLS = re.compile(
    r"(?:(/(?:webhooks|interactions)/\d+/)|(://[^:/@\s]+:(?=\S+@)))[^/@?\s'\"]+"
)
_USER_IN_KEY = re.compile(r"-\d{17,}")  # daily-739617-80351110224678912


class RedactingFormatter(logging.Formatter):
    """Keeps the bot's token, interaction tokens, passwords and players' IDs out of every line."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = _USER_IN_KEY.sub("-…", super().format(record).replace(self._token, "…"))
        return _SECRETS_IN_URLS.sub(r"\1\2…", line)


def run_bot(settings: Settings) -> None:
    """Run the bot until SIGINT or SIGTERM, or raise `InputError` if it cannot connect."""
    token = token_of(settings)
    _set_up_logging(settings, token)
    log.info("Masume %s on Python %s", __version__, platform.python_version())
    # What is loaded by now lives for ever, and a press leaves hundreds of short-lived objects.
    gc.freeze()
    gc.set_threshold(5000)
    with reaching_discord(settings):
        asyncio.run(_serve(settings, token))


async def _serve(settings: Settings, token: str) -> None:
    stopping = _listen_for_signals()
    workers = Workers(settings.workers)
    async with AsyncExitStack() as cleanup:
        bot = Masume(settings, workers)
        cleanup.callback(workers.close)
        workers.solving.keep_one_ready()
        if settings.monitor_port:
            port = await _serve_monitor(bot.services, settings.monitor_host, settings.monitor_port)
            cleanup.push_async_callback(port.cleanup)
        running = asyncio.create_task(_connect(bot, token))
        signalled = asyncio.create_task(stopping.wait())
        await asyncio.wait([running, signalled], return_when="FIRST_COMPLETED")
        if stopping.is_set():  # Exit soon in any case: a thread may be stuck on the database.
            timer = threading.Timer(_EXIT_SECONDS, os._exit, [0])
            timer.daemon = True
            timer.start()
        await _shut_down(bot, workers)
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running


async def _serve_monitor(services: Services, host: str, port: int) -> web.AppRunner:
    """Serve `/health` for a supervisor and `/metrics` for Prometheus. The caller cleans up."""

    async def health(_: web.Request) -> web.Response:
        client = services.client
        expected = len(client.shard_ids or range(client.shard_count or 1))
        checks = {"gateway": len(services.deadlines.shards().ids) == expected, "database": True}
        try:
            await asyncio.wait_for(services.database.run(ping), _PING_SECONDS)
        except (StorageError, TimeoutError):
            checks["database"] = False
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def metrics(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    application = web.Application()
    application.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        await runner.cleanup()
        raise InputError("cli-port", port=port, reason=error.strerror or "") from None
    return runner


async def _connect(bot: Masume, token: str) -> None:
    """Log in, warn of wrong switches in the Developer Portal, and connect to the gateway."""
    await bot.login(token)
    assert bot.application
    for fault in portal_faults(bot.application, bot.services.settings):
        log.warning("%s", Translator(Language.ENGLISH)(fault))
    # Discord resets a token that uses up its day's sessions, as a crash loop would.
    limits = await bot.fetch_session_start_limits()
    if limits.remaining < limits.total / 2:
        starts_left = limits.remaining // len(bot.shard_ids or range(bot.shard_count or 1))
        seconds = limits.reset_after / 1000 / max(1, starts_left - _SPARE_STARTS)
        log.warning("Only %d connections are left today; waiting %d s", limits.remaining, seconds)
        await asyncio.sleep(seconds)
    await bot.connect()


async def _shut_down(bot: Masume, workers: Workers) -> None:
    """Let pending work finish, end the workers, let their requests apologise, and disconnect."""
    services = bot.services
    log.info("Stopping")
    services.is_closing = True
    bot.waking.cancel()
    for seconds in (_FINISH_SECONDS, _APOLOGISE_SECONDS):
        if pending := services.pending | services.deadlines.pending | services.outbox.pending:
            await asyncio.wait(pending, timeout=seconds)
        await asyncio.to_thread(workers.close)
    with suppress(TimeoutError):
        await asyncio.wait_for(bot.close(), _CLOSE_SECONDS)


def _listen_for_signals() -> asyncio.Event:
    """Return an event that SIGINT or SIGTERM sets."""
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stopping.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    return stopping


def _set_up_logging(settings: Settings, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    # The libraries' debug logs hold whole messages, so only ours go below INFO.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(settings.log_level)
    logging.getLogger("discord").setLevel(max(logging.INFO, logging.getLogger("bot").level))
