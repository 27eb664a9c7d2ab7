"""What every subcommand shares: the terminal's language, and commands and options in it."""

import locale
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from bot import __version__
from bot.runtime.language import Language
from bot.ui.translator import Translator

F = TypeVar("F", bound=Callable[..., None])

_LANGUAGE_SETTINGS = ("MASUME_LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")

_named = next(filter(None, map(os.environ.get, _LANGUAGE_SETTINGS)), None)
tr = Translator(Language.of_locale(_named or locale.getlocale()[0] or ""))

version_option = click.version_option(
    __version__, message="masume %(version)s", help=tr("cli-option-version")
)
CASE_COUNT = click.IntRange(1, 10_000)
PATH = click.Path(path_type=Path, readable=False)
"""A file that cannot be used is refused later, in the user's language."""


def command(name: str) -> Callable[[Callable[..., None]], click.Command]:
    """Declare a subcommand. Its help, like that of the parameters below, is in the catalogues."""
    return lambda function: version_option(click.command(name, help=tr(f"cli-{name}"))(function))


def option(key: str, *names: str, **settings: Any) -> Callable[[F], F]:
    return click.option(*names, help=tr(f"cli-option-{key}"), **settings)


def argument(key: str, name: str, **settings: Any) -> Callable[[F], F]:
    return click.argument(name, help=tr(f"cli-option-{key}"), **settings)


def note(text: str) -> None:
    """Print to standard error, so that standard output holds only the result."""
    print(text, file=sys.stderr)
