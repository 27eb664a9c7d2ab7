"""What is said about how a picture was read, and what was assumed."""

import colorsys
from bisect import bisect

from bot.locales import Say
from core.cells import cell_name
from core.grid.position import MEANINGS, Paint, Position, Source

_LEAST_TINT = 20
"""Levels between a colour's strongest channel and its weakest. With fewer, it is called grey."""
_GREYS = {0: "black", 45: "dark-grey", 105: "grey", 175: "light-grey", 245: "white"}
_SHADES = {0: "dark", 70: "plain", 180: "light"}
_HUES = {0: "red", 18: "orange", 42: "yellow", 70: "green", 160: "teal", 195: "blue"}
_HUES |= {255: "purple", 305: "pink", 345: "red"}


def describe_reading(say: Say, position: Position) -> str:
    puzzle = position.puzzle
    counts = {"clues": len(puzzle.clues()), "marks": len(position.progress)}
    key = "grid-read-photograph" if position.source is Source.PHOTOGRAPH else "grid-read"
    return say(key, rows=puzzle.height, columns=puzzle.width, **counts)


def describe_paints(say: Say, position: Position) -> str | None:
    if len(position.paints) < 2 and not position.progress:
        return None
    meant = dict.fromkeys(describe_paint(say, position, paint) for paint in position.paints)
    return say("grid-paints", paints=say.list(meant)) if meant else None


def describe_paint(say: Say, position: Position, paint: Paint) -> str:
    return say("grid-paint", colour=_name(say, position, paint), meaning=MEANINGS[paint.meaning])


def describe_unsure_paints(say: Say, position: Position) -> str | None:
    unsure = dict.fromkeys(_name(say, position, p) for p in position.paints if not p.is_sure)
    return say("grid-paints-unsure", names=say.list(unsure)) if unsure else None


def _name(say: Say, position: Position, paint: Paint) -> str:
    """With a cell that has it, if another paint would have the same name."""
    name = _plain_name(say, paint)
    if sum(_plain_name(say, each) == name for each in position.paints) == 1:
        return name
    return say("grid-paint-at", colour=name, cell=cell_name(min(paint.cells)))


def _plain_name(say: Say, paint: Paint) -> str:
    if paint.is_crossed:
        return say("grid-paint-crossed")
    levels = bytes.fromhex(paint.colour)
    lightness = (max(levels) + min(levels)) / 2
    if max(levels) - min(levels) < _LEAST_TINT:
        return say("grid-grey", band=_band(_GREYS, lightness))
    degrees = 360 * colorsys.rgb_to_hsv(*levels)[0]
    hue = say("grid-hue", band=_band(_HUES, degrees))
    return say("grid-shade", shade=_band(_SHADES, lightness), hue=hue)


def _band(names: dict[int, str], value: float) -> str:
    """Each name holds from its number up to the next."""
    return [*names.values()][bisect([*names], value) - 1]
