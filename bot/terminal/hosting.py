"""`masume run`, `check` and `demo`, and the commands that look after the database.

Each imports what it needs as it runs, so that none pays for loading another's libraries.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

import click

from bot import __version__
from bot.runtime.language import Language
from bot.terminal.streams import PATH, argument, command, file_errors, note, option, tr
from bot.ui.translator import Translator
from core.errors import InputError


@command("run")
def run() -> None:
    from bot.runtime.settings import load_settings
    from bot.terminal.run import run_bot

    with _storage_errors():
        run_bot(load_settings())


@command("check")
@option("channel", "--channel", metavar="ID", type=click.IntRange(1, 2**63 - 1))
@option("keep", "--keep", is_flag=True)
def check(channel: int | None, keep: bool) -> None:
    if keep and channel is None:
        raise click.UsageError(tr("cli-keep-needs-channel"))
    import asyncio

    from bot.terminal.check import CheckResult, Severity, check_all

    severities = []

    def report(result: CheckResult) -> None:
        severities.append(result.severity)
        text = tr.message(result.message).replace("\n", "\n" + " " * 7)
        print(tr("check-line", grade=result.severity, text=text), flush=True)

    print(f"masume {__version__}", flush=True)
    asyncio.run(check_all(tr, report, channel, keep=keep))
    print(tr("check-summary", faults=severities.count(Severity.WRONG)))
    sys.exit(int(Severity.WRONG in severities))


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
    import threading
    import webbrowser

    from bot.terminal.demo import server

    translator = Translator(Language(language))

    def on_open(url: str) -> None:
        print(translator("cli-demo-open", url=url), flush=True)
        if browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits "ignore".
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with suppress(KeyboardInterrupt):
        asyncio.run(server.serve(translator, port, on_open))


@command("backup")
@argument("backup", "destination", metavar="FILE", type=PATH)
def backup(destination: Path) -> None:
    from bot.storage import backups

    with _storage_errors(), file_errors(destination):
        backups.back_up(_database_url(), destination)
    note(tr("cli-backed-up", name=str(destination)))


@command("copy-to-postgres")
@argument("postgres", "url")
def copy_to_postgres(url: str) -> None:
    from bot.storage import transfer

    with _storage_errors():
        note(tr("cli-copied", rows=transfer.copy_to_postgres(_database_url(), url)))


def _database_url() -> str:
    from bot.runtime.settings import load_settings

    return load_settings().database_url.get_secret_value()


@contextmanager
def _storage_errors() -> Iterator[None]:
    """Turn a failure of the database into a refusal, which the terminal prints."""
    from bot.storage.database import StorageError

    try:
        yield
    except StorageError as error:
        raise InputError("cli-storage", reason=str(error).strip()) from None
