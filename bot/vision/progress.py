"""Which cells a player has filled, and which they have marked as empty.

Apps disagree about colours: white is open in one and empty in the next, and a dark theme turns
them all round. So cells are grouped into paints, one paint is taken for the paper (the open
cells), and the others get their meanings from how they look beside it. The paper is the paint
that makes the marks agree best with the clues.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from bot.vision.arrays import Array
from bot.vision.digits import BLANK
from bot.vision.rules import SURE, is_solution, rough_solution

OPEN, EMPTY, FILLED = -1, 0, 1

_ALIKE = 11
"""Colours that differ by less than this in every channel are one paint."""
_SMUDGED = 32
"""The same, for a cell whose digit may have run into its colour."""
_DRIFT = 1.5
"""Compression changes the lightness of most cells by less than this, and uneven light by more."""
_LUMA = (0.3, 0.59, 0.11)
_MOST_PAINTS = 8
_MISTAKES = 0.15
"""The share of wrong marks that says nothing against a meaning: players make mistakes."""
_OWN_REDS = ((217, 45, 63), (244, 196, 48))
_OWN_BLACK, _OWN_WHITE = (36, 38, 45), (255, 255, 255)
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
    is_crossed: bool
    """Nearly all its cells have a cross. Then so do the rest, though a digit may hide it."""

    @property
    def lightness(self) -> float:
        return float(self.colour @ _LUMA)

    @property
    def is_dark(self) -> bool:
        return self.lightness < 125

    @property
    def is_white(self) -> bool:
        return bool(self.colour.min() > 220 and np.ptp(self.colour) < 16)

    def resembles(self, *colours: tuple[int, int, int]) -> bool:
        return bool((abs(self.colour - colours).max(1) < _ALIKE).any())

    def wrong(self, meaning: int) -> float:
        """The share of its cells that the clues contradict, if it has this meaning."""
        certainty = abs(self.filled - 0.5) + 0.01
        return float(np.average(abs(self.filled - meaning) > 0.5, weights=certainty))


def marks_of(colours: Array, crossed: Array, clues: Array, *, is_square_on: bool) -> Marks:
    is_crossed, filled = crossed > 0.5, rough_solution(clues)
    paints = _paints(colours, is_crossed, clues, filled)
    cells = np.full(clues.shape, OPEN)
    if not (is_square_on and _is_evenly_lit(colours, paints)):  # Shadows would pass for marks.
        return Marks(cells)
    if _is_red_and_black(paints):
        own = {_OWN_BLACK: EMPTY, _OWN_WHITE: OPEN} | dict.fromkeys(_OWN_REDS, FILLED)
        return Marks(np.take([*own.values()], _nearest(colours, [*own])), is_red_and_black=True)

    paper = _paper(paints)
    for paint in paints:
        cells[paint.cells] = _meaning(paint, paper)
    # Some apps draw their crosses straight on the paper. One clear cross shows that this one does.
    if ((cells == OPEN) & (clues == BLANK) & (crossed > SURE)).any():
        cells[(cells == OPEN) & (crossed > SURE)] = EMPTY
        # A faint one is left out where the clues say filled, or it would pass for a mistake.
        cells[(cells == OPEN) & is_crossed & (filled < 0.8)] = EMPTY
    # A finished picture has no open cells, though its empty ones may be plain white.
    may_be_finished = paper.is_crossed or (paper.is_white and EMPTY not in cells)
    is_full = is_solution(cells == FILLED, clues) or _lacks_few_fills(paper)
    if may_be_finished and FILLED in cells and is_full:
        cells[cells == OPEN] = EMPTY
    return Marks(cells)


def _nearest(colours: Array, palette: ArrayLike) -> Array:
    indices: Array = abs(colours[:, :, None] - palette).max(-1).argmin(-1)
    return indices


def _paints(colours: Array, is_crossed: Array, clues: Array, filled: Array) -> list[_Paint]:
    palette = _palette(colours, clues == BLANK)
    nearest = _nearest(colours, palette)
    paints = []
    for index, colour in enumerate(palette):
        cells = nearest == index
        bare = cells & (clues == BLANK)
        crosses = is_crossed[bare if bare.any() else cells]
        paints.append(_Paint(colour, cells, filled[cells], bool(crosses.mean() > 0.9)))
    return paints


def _palette(colours: Array, is_bare: Array) -> Array:
    """The colours that the others gather round. A digit smudges a cell, so bare ones go first."""
    palette: list[Array] = []
    reach, is_left = np.where(is_bare, _ALIKE, _SMUDGED), np.ones_like(is_bare)
    while is_left.any() and len(palette) < _MOST_PAINTS:
        some = colours[is_left & is_bare if (is_left & is_bare).any() else is_left]
        some = some[:: len(some) // 200 + 1]
        likeness = (_ALIKE - abs(some[:, None] - some).max(-1)).clip(0).sum(1)
        palette.append(some[likeness.argmax()])
        is_left &= abs(colours - palette[-1]).max(-1) >= reach
    return np.array(palette)


def _is_evenly_lit(colours: Array, paints: list[_Paint]) -> bool:
    """A screenshot's paints are flat, where a photograph's shade into each other."""
    drifts = [abs(colours[paint.cells] @ _LUMA - paint.lightness) for paint in paints]
    return bool(np.quantile(np.concatenate(drifts), 0.4) < _DRIFT)


def _is_red_and_black(paints: list[_Paint]) -> bool:
    """Without a red cell, Masume's black is told from an app's by what the clues say of it."""
    if any(paint.resembles(*_OWN_REDS) for paint in paints):
        return True
    is_open = paints[0].resembles(_OWN_WHITE) and paints[0].wrong(FILLED) > _MISTAKES
    blacks = [paint for paint in paints if paint.resembles(_OWN_BLACK)]
    return is_open and any(black.wrong(EMPTY) < _MISTAKES for black in blacks)


def _lacks_few_fills(paper: _Paint) -> bool:
    """So few that they are a full board's mistakes, rather than work still to do."""
    return paper.wrong(EMPTY) < max(0.05, 2.5 / len(paper.filled))


def _paper(paints: list[_Paint]) -> _Paint:
    """Where the clues cannot tell, paper is light (in a dark theme, dark), plain and tinted."""
    is_dark_theme = any(paint.is_crossed and paint.is_dark for paint in paints)

    def objections(paint: _Paint) -> tuple[float, bool, bool]:
        out_of_theme = 0.1 * len(paint.filled) if paint.is_dark != is_dark_theme else 0
        return _unexplained(paint, paints) + out_of_theme, paint.is_crossed, paint.is_white

    return min(paints, key=objections)


def _meaning(paint: _Paint, paper: _Paint) -> int:
    lighter_by = paint.lightness - paper.lightness
    if paint is paper:
        return OPEN
    if paint.is_crossed or (paint.is_white and not paper.is_white and not paper.is_dark):
        return EMPTY
    if paint.is_dark and not paper.is_dark and lighter_by < -40:
        return FILLED
    # Any other paint may be a mark, or only a cursor or shading. The clues must speak for it.
    is_slight = abs(paint.colour - paper.colour).max() < _SMUDGED
    meaning = EMPTY if is_slight else min(FILLED, EMPTY, key=paint.wrong)
    if abs(lighter_by) > 90:
        return meaning
    return meaning if len(paint.filled) >= 4 and paint.wrong(meaning) < _MISTAKES else OPEN


def _unexplained(paper: _Paint, paints: list[_Paint]) -> float:
    """How many cells of the other paints make no sense, if this one is the paper."""
    meanings = {paint: _meaning(paint, paper) for paint in paints if paint is not paper}
    return sum(
        len(paint.filled) * (0.3 if meaning == OPEN else max(0, paint.wrong(meaning) - _MISTAKES))
        for paint, meaning in meanings.items()
    )
