"""Say what a picture was read as, and ask about whatever in it is in doubt."""

import colorsys
from bisect import bisect

from bot.ui import components as ui
from bot.ui.components import Part
from bot.ui.context import RenderContext
from bot.ui.grid.words import MAX_NAMED
from bot.ui.translator import Translator
from core.cells import Cell, cell_name
from core.grid.position import MEANINGS, Paint, Position, Source

_MAX_PAINTS = 4

_MIN_CHROMA = 20
"""Levels between a colour's strongest channel and its weakest. With fewer, it is called grey."""
# Each name holds from its lightness, or its hue in degrees, up to the next.
_GREYS = {0: "black", 45: "dark-grey", 105: "grey", 175: "light-grey", 245: "white"}
_SHADES = {0: "dark", 70: "plain", 180: "light"}
_HUES = {0: "red", 18: "orange", 42: "yellow", 70: "green", 160: "teal", 195: "blue"}
_HUES |= {255: "purple", 305: "pink", 345: "red"}


def doubts(context: RenderContext, position: Position) -> list[Part]:
    """Ask about what is in doubt, if anything is. A doubtful clue needs Fix a cell beside it."""
    tr, unsure = context.tr, _unsure_paints(context.tr, position)
    return [
        unsure and f"⚠️ {unsure} {tr('picture-check-paints')}",
        f"⚠️ {_doubtful_clues(tr, position)} {tr('picture-check')}" if position.doubtful else None,
    ]


def account(context: RenderContext, position: Position) -> list[Part]:
    """Say what was read from a picture, with the controls that change it."""
    if not position.is_from_picture:
        return []
    tr = context.tr
    parts: list[Part] = [_counts(tr, position)]
    if len(position.paints) < 2 and not position.progress:
        return parts
    numbered = sorted(enumerate(position.paints), key=lambda each: each[1].is_sure)
    for index, paint in numbered[:_MAX_PAINTS]:
        buttons = (
            ui.button(
                tr("picture-button-means", meaning=word),
                ui.custom_id("grid-read-as", context.key, f"{index} {word}"),
            )
            for meaning, word in MEANINGS.items()
            if meaning is not paint.meaning or not paint.is_sure
        )
        parts += [tr("picture-paint-ask", paint=_meaning(tr, position, paint)), ui.row(*buttons)]
    return parts


def lines(tr: Translator, position: Position) -> list[str]:
    """Give the account and the doubts as plain lines, for the terminal."""
    meant = dict.fromkeys(_meaning(tr, position, paint) for paint in position.paints)
    said = [
        _counts(tr, position),
        tr("picture-paints", paints=tr.list(meant)) if position.progress else None,
        _unsure_paints(tr, position),
        f"{_doubtful_clues(tr, position)} {tr('picture-fix-flag')}" if position.doubtful else None,
    ]
    return [*filter(None, said)]


def answered(position: Position, answer: str) -> Position:
    """Return the position as it is read once a `grid-read-as` control has given this answer."""
    index, word = answer.split()
    return position.repainted(int(index), next(m for m in MEANINGS if MEANINGS[m] == word))


def _counts(tr: Translator, position: Position) -> str:
    puzzle = position.puzzle
    marks = sum(len(paint.cells) for paint in position.paints if paint.meaning is not None)
    key = "picture-read-photograph" if position.source is Source.PHOTOGRAPH else "picture-read"
    return tr(key, rows=puzzle.height, columns=puzzle.width, clues=len(puzzle.clues()), marks=marks)


def _doubtful_clues(tr: Translator, position: Position) -> str:
    """Name the cells whose clues are in doubt, and how each was read."""

    def as_read(cell: Cell) -> str:
        clue = position.puzzle.clue(cell)
        return tr("picture-read-as", cell=cell_name(cell), clue="none" if clue is None else clue)

    return tr("picture-doubtful", cells=tr.list(map(as_read, sorted(position.doubtful)), MAX_NAMED))


def _meaning(tr: Translator, position: Position, paint: Paint) -> str:
    name = _paint_name(tr, position, paint)
    return tr("picture-paint", colour=name, meaning=MEANINGS[paint.meaning])


def _unsure_paints(tr: Translator, position: Position) -> str | None:
    unsure = dict.fromkeys(_paint_name(tr, position, p) for p in position.paints if not p.is_sure)
    return tr("picture-paints-unsure", names=tr.list(unsure)) if unsure else None


def _paint_name(tr: Translator, position: Position, paint: Paint) -> str:
    """Name a paint by its colour, and by one of its cells if another has the same name."""
    name = _colour_name(tr, paint)
    if sum(_colour_name(tr, each) == name for each in position.paints) == 1:
        return name
    return tr("picture-paint-at", colour=name, cell=cell_name(min(paint.cells)))


def _colour_name(tr: Translator, paint: Paint) -> str:
    if paint.is_crossed:
        return tr("picture-paint-crossed")
    levels = bytes.fromhex(paint.colour)
    lightness = (max(levels) + min(levels)) / 2
    if max(levels) - min(levels) < _MIN_CHROMA:
        return tr("picture-grey", band=_band(_GREYS, lightness))
    degrees = 360 * colorsys.rgb_to_hsv(*levels)[0]
    hue = tr("picture-hue", band=_band(_HUES, degrees))
    return tr("picture-shade", shade=_band(_SHADES, lightness), hue=hue)


def _band(names: dict[int, str], value: float) -> str:
    """Return the name with the greatest lower bound that the value reaches."""
    return [*names.values()][bisect([*names], value) - 1]
