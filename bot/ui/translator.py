"""Format the messages in the Fluent catalogues. A key's first word names the file that holds it.

A message names a command in a code span, such as `/puzzle new` or `/settings time-zone:`. It stays
so everywhere but in the text of a Discord message, where `mention_commands` makes it tappable.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from bot.runtime.language import Language
from core.errors import Argument, Message
from core.text import is_invisible

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

_QUOTED_ARGUMENTS = ("found", "name")
"""The arguments that hold a user's own text."""
_MAX_QUOTE_LENGTH = 60
# A Fluent message: its first line, and the indented lines that follow.
_MESSAGE = re.compile(r"^([\w-]+) =.*\n(?:(?:[ }].*)?\n)*", re.MULTILINE)
_COMMAND = re.compile(r"/(?P<path>(?P<name>[a-z-]+)(?: [a-z-]+)?)(?: (?P<option>[a-z-]+:))?")
# Escapes, code blocks and other spans are matched too, so that nothing inside them is.
_CODE = re.compile(rf"\\.|```.*?```|`{_COMMAND.pattern}`|`[^`]*`", re.DOTALL)


@dataclass(frozen=True)
class Translator:
    """Formats messages in one language. Call it with a key and the message's arguments."""

    language: Language

    def __call__(self, key: str, /, **arguments: Argument) -> str:
        return _format(self.language, key, tuple(arguments.items()))

    def message(self, message: Message) -> str:
        """Format a message from the core, with its line number if it has one."""
        text = self(message.kind, **message.arguments)
        if message.line:
            return self("text-at-line", line=message.line, text=text)
        return text[:1].upper() + text[1:]

    def list(self, items: Iterable[str], limit: int | None = None) -> str:
        """Join items with commas. Any beyond the limit become "and 3 more"."""
        every = [*items]
        shown = self("text-comma").join(every[:limit])
        hidden = len(every) - (limit or len(every))
        return self("text-and-more", items=shown, more=hidden) if hidden > 0 else shown


def mention_commands(markdown: str, ids: Mapping[str, int]) -> str:
    """Turn each code span that names one of these commands into Discord's mention of it."""

    def mention(code: re.Match[str]) -> str:
        if code["name"] not in ids:
            return code[0]
        option = f" `{code['option']}`" if code["option"] else ""
        return f"</{code['path']}:{ids[code['name']]}>{option}"

    return _CODE.sub(mention, markdown)


def quote(text: str) -> str:
    """Put a user's text in a code span, where it can be no ping, link or markup."""
    return f"`{plain(text, _MAX_QUOTE_LENGTH) or ' '}`"


def plain(text: str, limit: int) -> str:
    """Shorten a user's text to one line, naming invisible characters.

    A backtick becomes a look-alike, and so does the slash of what would be taken for a command.
    """
    command = _COMMAND.fullmatch(text)
    if command and f"command-{command['name']}" in _sources(Language.ENGLISH, "command"):
        text = f"\N{DIVISION SLASH}{text[1:]}"
    shown = "".join(_visible(char) for char in text[: limit + 1])
    return shown if len(text) <= limit and len(shown) <= 2 * limit else shown[:limit] + "…"


def _visible(char: str) -> str:
    if char == "`":
        return "ˋ"
    if not is_invisible(char) or char == "\u3000":
        return char
    # Unicode gives a control character no name, but names the picture that stands for it.
    named = chr(0x2400 + ord(char)) if char < " " else char
    name = unicodedata.name(named, "").removeprefix("SYMBOL FOR ")
    return f"<U+{ord(char):04X} {name}".rstrip() + ">"


@lru_cache(maxsize=2048)
def _format(language: Language, key: str, arguments: tuple[tuple[str, Argument], ...]) -> str:
    text = _source(language, key).partition("=")[2].strip(" \n")
    if text and "{" not in text and "\n" not in text:
        return text  # Fluent takes longer to load than some commands take to run.
    bundle = _bundle(language, key)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    formatted, errors = bundle.format_pattern(pattern, {n: _to_fluent(n, v) for n, v in arguments})
    if errors:
        raise errors[0]
    return str(formatted)


def _to_fluent(name: str, value: Argument) -> object:
    from fluent.runtime.types import fluent_number

    if name in _QUOTED_ARGUMENTS:
        return quote(str(value))
    return fluent_number(value, useGrouping=False) if isinstance(value, int) else str(value)


@cache
def _bundle(language: Language, key: str) -> "FluentBundle":
    """Parse one message by itself, since parsing a whole file takes longer than most commands."""
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language.value], use_isolating=False)
    bundle.add_resource(FluentResource(_source(language, key)))
    return bundle


def _source(language: Language, key: str) -> str:
    return _sources(language, key.partition("-")[0]).get(key, "")


@cache
def _sources(language: Language, topic: str) -> dict[str, str]:
    """Return the Fluent source of each message in a topic's files, by key."""
    paths = (Path(__file__).parent / "locales" / language.value).glob(f"{topic}.*ftl")
    text = "".join(path.read_text(encoding="utf-8") for path in paths)
    return {found[1]: found[0] for found in _MESSAGE.finditer(text)}
