"""Every sentence that a user reads. A key's first word is that of the file that holds it."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

from bot.runtime.language import Language
from core.errors import Argument, Message
from core.text import is_invisible

_USERS_OWN = ("found", "name")
_LONGEST_QUOTE = 60
_MESSAGE = re.compile(
    r"^([\w-]+) =.*\n(?:(?:[ }].*)?\n)*", re.MULTILINE
)  # With its indented lines.


@dataclass(frozen=True)
class Translator:
    """Call it with a key and facts to get the sentence."""

    language: Language

    def __call__(self, key: str, /, **arguments: Argument) -> str:
        return _sentence(self.language, key, tuple(arguments.items()))

    def message(self, message: Message) -> str:
        text = self(message.kind, **message.arguments)
        if message.line:
            return self("text-at-line", line=message.line, text=text)
        return text[:1].upper() + text[1:]

    def list(self, items: Iterable[str], most: int | None = None) -> str:
        every = [*items]
        shown = self("text-comma").join(every[:most])
        hidden = len(every) - (most or len(every))
        return self("text-and-more", items=shown, more=hidden) if hidden > 0 else shown


def quote(text: str) -> str:
    """A user's text in a code span, where it can be no ping, link or markup."""
    return f"`{plain(text, _LONGEST_QUOTE) or ' '}`"


def plain(text: str, longest: int) -> str:
    """A user's text on one line, with nothing invisible and no way out of a code block."""
    shown = "".join(_visible(char) for char in text[: longest + 1])
    return shown if len(text) <= longest and len(shown) <= 2 * longest else shown[:longest] + "…"


def _visible(char: str) -> str:
    if char == "`":
        return "ˋ"
    if not is_invisible(char) or char == "\u3000":
        return char
    name = _CONTROL_NAMES.get(char) or unicodedata.name(char, "")
    return f"<U+{ord(char):04X} {name}".rstrip() + ">"


# Unicode gives control characters no name.
_CONTROL_NAMES = {
    "\0": "NULL",
    "\b": "BACKSPACE",
    "\t": "TAB",
    "\n": "LINE FEED",
    "\r": "CARRIAGE RETURN",
    "\x1a": "SUBSTITUTE",
    "\x1b": "ESCAPE",
    "\x7f": "DELETE",
}


@lru_cache(maxsize=2048)
def _sentence(language: Language, key: str, arguments: tuple[tuple[str, Argument], ...]) -> str:
    bundle = _bundle(language, key)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, {n: _argument(n, fact) for n, fact in arguments})
    if errors:
        raise errors[0]
    return str(text)


def _argument(name: str, fact: Argument) -> object:
    if name in _USERS_OWN:
        return quote(str(fact))
    return fluent_number(fact, useGrouping=False) if isinstance(fact, int) else str(fact)


@cache
def _bundle(language: Language, key: str) -> FluentBundle:
    """Each message is parsed by itself, since a whole file takes longer than most commands."""
    bundle = FluentBundle([language.value], use_isolating=False)
    bundle.add_resource(FluentResource(_sources(language, key.partition("-")[0]).get(key, "")))
    return bundle


@cache
def _sources(language: Language, topic: str) -> dict[str, str]:
    paths = (Path(__file__).parent / "locales" / language.value).glob(f"{topic}.*ftl")
    text = "".join(path.read_text(encoding="utf-8") for path in paths)
    return {found[1]: found[0] for found in _MESSAGE.finditer(text)}
