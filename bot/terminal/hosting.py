"""`masume run`, `check` and `demo`, and the commands that look after the database.

Each imports what it needs as it runs, so that none pays for loading another's libraries.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

import click

from bot.runtime.language import Language
from bot.terminal.files import file_errors
from bot.terminal.options import PATH, argument, command, note, option, tr
from bot.ui.translator import Translator
from core.errors import InputError


@command("run")
def run() -> None:
    from bot.runtime.settings import load_settings
    from bot.terminal.run import run_bot

    with _database():
        run_bot(load_settings())


@command("check")
@option("channel", "--channel", metavar="ID", type=click.IntRange(1, 2**63 - 1))
@option("keep", "--keep", is_flag=True)
def check(channel: int | None, keep: bool) -> None:
    if keep and channel is None:
        raise click.UsageError(tr("cli-keep-needs-channel"))
    import asyncio

    from bot.terminal.check import report

    sys.exit(1 if asyncio.run(report(tr, channel, keep=keep)) else 0)


@command("demo")
@option(
    "language", "--language", type=click.Choice([*map(str, Language)]), default=tr.language.value
)
@option("port", "--port", type=click.IntRange(1, 65535))
@option("browser", "--browser/--no-browser", default=True)
def demo(language: str, port: int | None, browser: bool) -> None:
    if not all(map(find_spec, ("simcord", "regex", "linkify_it"))):
        raise InputError("cli-needs-extra", extra="demo")
    import asyncio
    import signal

    from bot.terminal.demo import server

    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits "ignore".
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with suppress(KeyboardInterrupt):
        asyncio.run(server.serve(Translator(Language(language)), port, opens_browser=browser))


@command("backup")
@argument("backup", "destination", metavar="FILE", type=PATH)
def backup(destination: Path) -> None:
    from bot.storage import backups

    with _database() as url, file_errors(destination):
        backups.back_up(url, destination)
    note(tr("cli-backed-up", name=str(destination)))


@command("copy-to-postgres")
@argument("postgres", "url")
def copy_to_postgres(url: str) -> None:
    from bot.storage import migrating

    with _database() as source:
        note(tr("cli-copied", rows=migrating.copy_to_postgres(source, url)))


@contextmanager
def _database() -> Iterator[str]:
    """Yield the database's URL, and turn its failure into a refusal, which the terminal prints."""
    from bot.runtime.settings import load_settings
    from bot.storage.database import StorageError

    try:
        yield load_settings().database_url.get_secret_value()
    except StorageError as error:
        raise InputError("cli-storage", reason=str(error).strip()) from None
