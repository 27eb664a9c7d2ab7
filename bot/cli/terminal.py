"""The terminal's language, its streams and its files."""

import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from bot import __version__
from bot.locales import Language, Say, plain
from core.errors import InputError
from core.text import MAX_PICTURE_BYTES, file_kind

STANDARD_INPUT = "-"

_LONGEST_NAME = 4096
_REASONS = {
    FileNotFoundError: "missing",
    FileExistsError: "exists",
    IsADirectoryError: "folder",
    PermissionError: "denied",
}


def _language() -> Language:
    names = ("MASUME_LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    named = next(filter(None, map(os.environ.get, names)), None)
    return Language.of_locale(named or locale.getlocale()[0] or "")


say = Say(_language())


def option(key: str, *names: str, **settings: Any) -> Any:
    return typer.Option(*names, help=say(f"cli-option-{key}"), **settings)


def argument(key: str, metavar: str) -> Any:
    return typer.Argument(metavar=metavar, help=say(f"cli-option-{key}"), show_default=False)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"masume {__version__}")
        raise typer.Exit


Version = Annotated[bool, option("version", "--version", callback=_show_version, is_eager=True)]


def note(text: str) -> None:
    print(text, file=sys.stderr)


def shown_name(name: str) -> str:
    """A file's name may hold a terminal's escape codes."""
    return plain(name, _LONGEST_NAME)


def read_file(name: str | Path) -> bytes:
    """No more than a byte past the largest limit, so that a huge file is refused at once."""
    with file_errors(name):
        if name == STANDARD_INPUT:
            return sys.stdin.buffer.read(MAX_PICTURE_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(MAX_PICTURE_BYTES + 1)


def write_file(path: Path, data: bytes, made_from: str | Path = "") -> None:
    """It may replace an earlier result, but never the input or a different kind of file."""
    with file_errors(path):
        if not path.parent.is_dir():
            raise InputError("cli-no-folder", name=str(path.parent))
        if path.is_file() and path.stat().st_size:
            if Path(made_from).is_file() and path.samefile(made_from):
                raise InputError("cli-is-input", name=str(path))
            if file_kind(read_file(path)) != file_kind(data):
                raise InputError("cli-would-replace", name=str(path))
        path.write_bytes(data)


@contextmanager
def file_errors(name: str | Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        key = _REASONS.get(type(error))
        reason = say(f"cli-file-{key}") if key else error.strerror or ""
        raise InputError("cli-file", name=str(name), reason=reason) from None
