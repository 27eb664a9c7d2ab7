"""The terminal's language, its streams and its files."""

import locale
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click

from bot import __version__
from bot.locales import Language, Say, plain
from core.errors import InputError
from core.text import MAX_PICTURE_BYTES, file_kind

F = TypeVar("F", bound=Callable[..., None])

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


version_option = click.version_option(
    __version__, message="masume %(version)s", help=say("cli-option-version")
)
CASE_COUNT = click.IntRange(1, 10_000)
PATH = click.Path(path_type=Path, readable=False)
"""A file that cannot be used is refused later, in the user's language."""


def command(name: str) -> Callable[[Callable[..., None]], click.Command]:
    """Declare a subcommand. Its help, like that of the parameters below, is in the catalogues."""
    return lambda function: version_option(click.command(name, help=say(f"cli-{name}"))(function))


def option(key: str, *names: str, **settings: Any) -> Callable[[F], F]:
    return click.option(*names, help=say(f"cli-option-{key}"), **settings)


def argument(key: str, name: str, **settings: Any) -> Callable[[F], F]:
    return click.argument(name, help=say(f"cli-option-{key}"), **settings)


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
