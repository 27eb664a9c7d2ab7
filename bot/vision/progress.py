"""Which cells a player has filled, and which they have marked as empty.

Apps disagree about colours: white is open in one and empty in the next, and a dark theme turns
them all round. So cells are grouped into paints, one paint is taken for the paper (the open
cells), and the others get their meanings from how they look beside it. The paper is the paint
that makes the marks agree best with the clues.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from bot.vision.arrays import Array
from bot.vision.digits import BLANK
from bot.vision.rules import is_solution, rough_solution

OPEN, EMPTY, FILLED = -1, 0, 1

_ALIKE = 11
"""Colours that differ by less than this in every channel are one paint."""
_MOST_PAINTS = 8
_MISTAKES = 0.15
"""The share of wrong marks that says nothing against a meaning: players make mistakes."""
_OWN_REDS = ((217, 45, 63), (244, 196, 48))
_OWN_BLACK = (36, 38, 45)
"""The paints of Masume's red-and-black pictures, whose red is yellow for the colour-blind."""


class Marks(NamedTuple):
    cells: Array
    """OPEN, EMPTY or FILLED."""
    is_red_and_black: bool = False


@dataclass(frozen=True, eq=False)
class _Paint:
    colour: Array
    cells: Array
    filled: Array
    """How filled each of its cells is in the rough solution."""

    @property
    def lightness(self) -> float:
        return float(self.colour @ (0.3, 0.59, 0.11))

    @property
    def is_dark(self) -> bool:
        return self.lightness < 100

    @property
    def is_white(self) -> bool:
        return bool(self.colour.min() > 220 and np.ptp(self.colour) < 16)

    def resembles(self, *colours: tuple[int, int, int]) -> bool:
        return bool((abs(self.colour - colours).max(1) < _ALIKE).any())

    def wrong(self, meaning: int) -> float:
        """The share of its cells that the clues contradict, if it has this meaning."""
        return float((abs(self.filled - meaning) > 0.5).mean())


def marks_of(colours: Array, crossed: Array, clues: Array) -> Marks:
    paints = _paints(colours, rough_solution(clues))
    if _is_red_and_black(paints):
        meanings = {paint: FILLED for paint in paints if paint.resembles(*_OWN_REDS)}
        meanings |= {paint: EMPTY for paint in paints if paint.resembles(_OWN_BLACK)}
        return Marks(_painted(meanings, clues.shape), is_red_and_black=True)

    # A digit hides a cross, so a paint whose other cells all have one is empty throughout.
    is_crossed = crossed > 0.5
    plain = [paint for paint in paints if not _all_crossed(is_crossed, paint.cells, clues)]
    meanings = dict.fromkeys(paints, EMPTY)
    if plain:
        meanings |= min((_beside(paper, plain) for paper in plain), key=_implausibility)
    cells = _painted(meanings, clues.shape)
    cells[is_crossed & (cells == OPEN)] = EMPTY
    is_open_tinted = any(meanings[paint] == OPEN and not paint.is_white for paint in plain)
    if EMPTY not in cells and not is_open_tinted and is_solution(cells == FILLED, clues):
        cells[cells == OPEN] = EMPTY  # A finished picture, in black and white.
    return Marks(cells)


def _paints(colours: Array, filled: Array) -> list[_Paint]:
    """The commonest first. Cells of a stray colour belong to none."""
    paints: list[_Paint] = []
    is_left = np.ones(filled.shape, bool)
    while is_left.any() and len(paints) < _MOST_PAINTS:
        some = colours[is_left][:: is_left.sum() // 200 + 1]
        likeness = (_ALIKE - abs(some[:, None] - some).max(-1)).clip(0).sum(1)
        colour = some[likeness.argmax()]
        cells = is_left & (abs(colours - colour).max(-1) < _ALIKE)
        paints.append(_Paint(colour, cells, filled[cells]))
        is_left &= ~cells
    return paints


def _is_red_and_black(paints: list[_Paint]) -> bool:
    """Without a red cell, Masume's black is told from an app's by what the clues say of it."""
    if any(paint.resembles(*_OWN_REDS) for paint in paints):
        return True
    marked = [paint for paint in paints if not paint.is_white]
    return bool(marked) and marked[0].resembles(_OWN_BLACK) and marked[0].wrong(EMPTY) < _MISTAKES


def _all_crossed(is_crossed: Array, cells: Array, clues: Array) -> bool:
    bare = cells & (clues == BLANK)
    return bool(is_crossed[bare if bare.any() else cells].mean() > 0.9)


def _beside(paper: _Paint, paints: list[_Paint]) -> dict[_Paint, int]:
    """The meaning of each paint, if this one is the paper. The paper comes first."""
    return {paper: OPEN} | {paint: _meaning(paint, paper) for paint in paints if paint is not paper}


def _meaning(paint: _Paint, paper: _Paint) -> int:
    lighter_by = paint.lightness - paper.lightness
    if not paper.is_dark and paint.is_dark and lighter_by < -40:
        return FILLED
    if paint.is_white and not paper.is_white and not paper.is_dark:
        return EMPTY
    # Any other paint may be a mark, or only a cursor or shading. The clues must speak for it.
    meaning = min(FILLED, EMPTY, key=paint.wrong)
    if abs(lighter_by) > 90:
        return meaning
    return meaning if len(paint.filled) >= 4 and paint.wrong(meaning) < _MISTAKES else OPEN


def _implausibility(meanings: dict[_Paint, int]) -> tuple[float, bool, bool]:
    """How many cells this reading leaves unexplained. In a tie, paper is light, and tinted."""
    (paper, _), *others = meanings.items()
    unexplained = sum(
        len(paint.filled) * (0.3 if meaning == OPEN else max(0, paint.wrong(meaning) - _MISTAKES))
        for paint, meaning in others
    )
    return unexplained, paper.is_dark, paper.is_white


def _painted(meanings: dict[_Paint, int], shape: tuple[int, ...]) -> Array:
    cells = np.full(shape, OPEN)
    for paint, meaning in meanings.items():
        cells[paint.cells] = meaning
    return cells
