"""`masume run`, `check` and `demo`, and the commands that look after the database."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot import __version__
from bot.cli.terminal import Version, argument, file_errors, note, option, say
from bot.locales import Language, Say
from core.errors import InputError


def run(version: Version = False) -> None:
    from bot import process
    from bot.settings import load_settings

    with _storage_errors():
        process.run(load_settings())


def check(
    channel: Annotated[int | None, option("channel", metavar="ID", min=1, max=2**63 - 1)] = None,
    keep: Annotated[bool, option("keep", "--keep")] = False,
    version: Version = False,
) -> None:
    if keep and channel is None:
        raise typer.BadParameter(say("cli-keep-needs-channel"))
    import asyncio

    from bot.checking.check import check
    from bot.checking.findings import Finding, Grade

    grades = []

    def tell(finding: Finding) -> None:
        grades.append(finding.grade)
        text = say.remark(finding.remark).replace("\n", "\n" + " " * 7)
        print(say("check-line", grade=finding.grade, text=text), flush=True)

    print(f"masume {__version__}", flush=True)
    asyncio.run(check(say, tell, channel, keep=keep))
    print(say("check-summary", faults=grades.count(Grade.WRONG)))
    raise typer.Exit(int(Grade.WRONG in grades))


def demo(
    language: Annotated[Language, option("language")] = say.language,
    port: Annotated[int | None, option("port", min=1, max=65535)] = None,
    browser: Annotated[bool, option("browser", "--browser/--no-browser")] = True,
    version: Version = False,
) -> None:
    if not all(map(find_spec, ("simcord", "regex", "linkify_it"))):
        raise InputError("cli-needs-extra", extra="demo")
    import asyncio
    import signal
    import threading
    import webbrowser

    from bot.demo import scene

    def on_open(url: str) -> None:
        print(Say(language)("cli-demo-open", url=url), flush=True)
        if browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits "ignore".
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with suppress(KeyboardInterrupt):
        asyncio.run(scene.run(language, port, on_open))


def backup(
    destination: Annotated[Path, argument("backup", "FILE")], version: Version = False
) -> None:
    from bot.storage import transfer

    with _storage_errors(), file_errors(destination):
        transfer.back_up(_database_url(), destination)
    note(say("cli-backed-up", name=str(destination)))


def copy_to_postgres(
    url: Annotated[str, argument("postgres", "URL")], version: Version = False
) -> None:
    from bot.storage import transfer

    with _storage_errors():
        note(say("cli-copied", rows=transfer.copy_to_postgres(_database_url(), url)))


def _database_url() -> str:
    from bot.settings import load_settings

    return load_settings().database_url.get_secret_value()


@contextmanager
def _storage_errors() -> Iterator[None]:
    from bot.storage.database import StorageError

    try:
        yield
    except StorageError as error:
        raise InputError("cli-storage", reason=str(error).strip()) from None
