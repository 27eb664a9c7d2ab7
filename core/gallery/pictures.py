"""The gallery: named pictures, drawn as text art in `art/`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

from core.grid.making.art import area, centred, size_of
from core.grid.making.from_picture import allows
from core.grid.puzzle import FILLED, Level, Picture

_DAILY_SIDES, _MAX_FILLED_DAILY = range(7, 12), 70
_MIN_SPAN = 0.75
"""The fraction of a side that a picture must span. Wider margins would be dull to solve."""


@dataclass(frozen=True)
class Artwork:
    key: str
    """Stored with games, so it is never renamed or removed."""
    picture: Picture
    names: Mapping[str, str]
    """By language code."""


def fitting(height: int | None, width: int | None, level: Level = Level.HARD) -> list[Artwork]:
    """Return the pictures that nearly fill the size, padded to it. A side of None is any length.

    Each makes a puzzle no harder than `level`, with no pixel changed.
    """
    found = []
    for artwork in gallery().values():
        own = size_of(artwork.picture)
        size = own[0] if height is None else height, own[1] if width is None else width
        if all(_MIN_SPAN * side <= span <= side for span, side in zip(own, size, strict=True)):
            picture = centred(artwork.picture, *size)
            if allows(picture, level):
                found.append(replace(artwork, picture=picture))
    return found


def for_daily(level: Level, recent: Sequence[str]) -> list[Artwork]:
    """Return the daily's pictures that are not `recent`, or else the one listed last in it."""
    pool = _daily_pool(level)
    unused = [artwork for artwork in pool if artwork.key not in recent]
    return unused or [max(pool, key=lambda artwork: recent.index(artwork.key))]


@cache
def _daily_pool(level: Level) -> list[Artwork]:
    """Return the pictures large enough to recognise, and small enough for a phone."""
    return [
        artwork
        for artwork in fitting(None, None, level)
        if all(side in _DAILY_SIDES for side in size_of(artwork.picture))
        and "".join(artwork.picture).count(FILLED) <= _MAX_FILLED_DAILY
    ]


@cache
def gallery() -> Mapping[str, Artwork]:
    """Load the pictures by key, smallest first. Each follows a line like `cat | Cat | ねこ`."""
    artworks = []
    for path in (files(__package__) / "art").iterdir():
        for entry in path.read_text(encoding="utf-8").split("\n\n"):
            heading, *rows = entry.splitlines()
            key, english, japanese = heading.split(" | ")
            artworks.append(Artwork(key, tuple(rows), {"en": english, "ja": japanese}))
    artworks.sort(key=lambda artwork: (area(artwork.picture), artwork.key))
    return {artwork.key: artwork for artwork in artworks}
