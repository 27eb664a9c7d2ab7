"""One thing that someone sent: a file, a file in a folder, or a piece of a message's text."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import TypeVar

from core.errors import InputError, Message
from core.text import decode

K = TypeVar("K")
T = TypeVar("T")

Place = tuple[str, ...]


class Content(Enum):
    PICTURE = auto()
    GRID = auto()
    CELLS = auto()
    """Words about a grid, such as `D6=5` or `stuck at C4`."""
    INPUT = auto()
    OUTPUT = auto()
    SOURCE = auto()
    UNCLEAR = auto()
    """Perhaps a damaged grid or input. Whichever feature was asked can say what is wrong."""
    UNOPENED = auto()
    """An archive. Its data says why it could not be opened."""
    OTHER = auto()
    """Anything else in a folder, or an empty folder itself."""
    NOTE = auto()
    """No file, but something to say about how a zip was read."""


@dataclass(frozen=True, eq=False)
class Item:
    """A classified file or piece of text. Items compare by identity, since two may be alike."""

    path: str
    """The path that is shown to the user. It is empty for typed text."""
    data: str | bytes | Message
    content: Content
    place: Place = ()
    """Its zips and folders, without those such as `in` and `out` that only mark a role."""
    stem: str = ""
    """The part of its name that pairs an input with an output: `01`, for `Input_01.txt`."""
    is_loose: bool = True
    """Whether it came by itself, and not in a zip or a folder."""
    named_as: Content = Content.UNCLEAR
    """What its name alone says that it is."""

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0]

    @property
    def file_name(self) -> str:
        """Return the last part of the path. An empty folder has none."""
        return self.path.rpartition("/")[2]

    @property
    def pattern(self) -> str:
        """Return the path with `*` for the stem, which stands for all the files named like it."""
        start = self.path.lower().rfind(self.stem, len(self.folder))
        if not self.stem or start < 0:
            return self.path
        return f"{self.path[:start]}*{self.path[start + len(self.stem) :]}"

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """Return the numbers in the stem."""
        return tuple(int(run) for run in re.findall(r"[0-9]{1,9}", self.stem))

    @property
    def error(self) -> Message | None:
        return self.data if isinstance(self.data, Message) else None

    @property
    def raw(self) -> str | bytes:
        """Return the data, or raise `InputError` if it could not be read."""
        if isinstance(self.data, Message):
            raise InputError.of(self.data)
        return self.data

    @property
    def text(self) -> str:
        """Return the decoded data, or an empty string if it is not text."""
        with suppress(InputError):
            return decode(self.raw)
        return ""


def group_by(key: Callable[[T], K], things: Iterable[T]) -> dict[K, list[T]]:
    groups = defaultdict(list)
    for each in things:
        groups[key(each)].append(each)
    return dict(groups)
