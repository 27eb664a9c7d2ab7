"""Group a grid's cells by their colour, and work out which groups are filled, empty or open.

A *paint* is one look that cells have: a colour, with or without a cross. Apps disagree about
colours, so every way of giving meanings to the paints is scored by how likely the solution makes
it. A paint that lies only on filled cells is filled, and one that lies on both kinds is open.
Appearance counts for as much as a cell or two, so it only breaks ties. Scores are log odds.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from core.vision.digits import BLANK, SURE, Guesses
from core.vision.grid import Array, Grid, Pyramid

_ALIKE = 11
"""Colours that differ by less than this in every channel are one paint."""
_SIMILAR = 24
"""The same, for a cell whose digit may have run into its colour."""
_LUMA = (0.3, 0.59, 0.11)

_PROBES = np.linspace(-0.31, 0.31, 12)
"""Where a cell's colour is looked at, each way: clear of its lines, and mostly within a disc."""
_CORNER_PROBES = np.array([-0.38, -0.35, 0.35, 0.38])
_DIAMOND = (255, 159, 26)
"""Masume draws a diamond of this colour over a cell, and only the corners keep the cell's own."""
_MAX_COLOURS, _MAX_COMPARED = 6, 200
_DRIFT = 2.5
"""Compression changes most cells' colours by fewer levels than this, and uneven light by more."""
_HALF_HIDDEN, _SURELY_EMPTY = 0.8, 0.2
"""A cross behind a digit need only be this probable, if its cell is less filled than this."""

Meanings = tuple[bool | None, ...]
"""One for each paint. True is filled, false is empty, and None is open."""

_MISTAKES = {0.002: 0.8, 0.03: 0.17, 0.12: 0.03}
"""The prior on the fraction of a player's marks that are wrong."""
_STILL_TO_FILL = {0.1: 0.03, 0.2: 0.1, 0.35: 0.27, 0.5: 0.37, 0.65: 0.2, 0.8: 0.03}
"""The prior on the fraction of the open cells that the solution fills."""
_STILL_TO_FILL_IF_NO_EMPTIES = {0.01: 0.1, 0.05: 0.1, 0.15: 0.2, 0.3: 0.3, 0.5: 0.3}
"""A player who never marks a cell as empty leaves mostly empty ones open."""

_CROSS_NOT_EMPTY, _MAX_CROSSES_COUNTED = -1.5, 3
"""For each cross. A lone one may be a misreading."""
_NOTHING_OPEN = -1
_TWO_PAINTS_ALIKE = -3
"""For two paints that are plainly different, but have one meaning."""
_BOLDEST_IS_FILLED, _BOLD = 2, 90
"""For the paint that is furthest from the open or empty one, if it is this many levels away."""
_LIKELY = log(1 / 30)
"""A reading that is this far behind the best may still be the true one."""

_OWN_MEANINGS = {
    (217, 45, 63): True,
    (244, 196, 48): True,
    (36, 38, 45): False,
    (255, 255, 255): None,
}
"""The paints of Masume's red-and-black pictures, whose red is yellow for the colour-blind."""
_OWN_PAINTS_SCORE = 4
"""For a reading in which they are all there is, and mean what they do in Masume."""


@dataclass(frozen=True, eq=False)
class PaintCluster:
    """One paint, with a mask of the cells that have it."""

    colour: Array
    cells: Array
    is_crossed: bool
    may_be_crossed: bool
    """Also true if every cell has a digit, which some apps draw in place of the cross."""

    def looks_like(self, other: "PaintCluster") -> bool:
        are_plain = not (self.is_crossed or other.is_crossed)
        are_crossed = self.may_be_crossed and other.may_be_crossed
        return self.distance(other.colour) < _SIMILAR and (are_plain or are_crossed)

    def distance(self, colour: ArrayLike) -> float:
        return float(abs(self.colour - colour).max())


def cell_colours(picture: Pyramid, grid: Grid) -> Array:
    """Return the colour behind each cell's digit, as rows × columns × RGB."""
    colours = []
    for row in range(len(grid.centres)):
        colour, corners = (
            _commonest(picture.sample(grid.part(row).points(probes, probes), 1))
            for probes in (_PROBES, _CORNER_PROBES)
        )
        is_covered = abs(colour - _DIAMOND).max(-1, keepdims=True) < _ALIKE
        colours.append(np.where(is_covered, corners, colour))
    return np.array(colours)


def cluster(colours: Array, guesses: Guesses, filled: Array) -> list[PaintCluster]:
    """Group the cells by their colour and by whether they are crossed, the commonest first."""
    is_bare = guesses.likeliest == BLANK
    palette = _palette(colours, is_bare)
    nearest = abs(colours[:, :, None] - palette).max(-1).argmin(-1)
    is_clear = guesses.crossed > SURE
    is_hidden = ~is_bare & (guesses.crossed > _HALF_HIDDEN) & (filled < _SURELY_EMPTY)
    is_crossed = is_clear | is_hidden
    with_crosses = np.bincount(nearest[is_clear], minlength=1).argmax()
    is_crossed &= (nearest == with_crosses) & is_clear.any()
    paints = []
    for index, has_cross in product(range(len(palette)), (False, True)):
        if (cells := (nearest == index) & (is_crossed == has_cross)).any():
            may_be_crossed = has_cross or not is_bare[cells].any()
            paints.append(PaintCluster(palette[index], cells, has_cross, may_be_crossed))
    return sorted(paints, key=lambda each: -each.cells.sum())


def is_evenly_lit(colours: Array) -> bool:
    """Return whether the colours are flat, as in a screenshot, and not shaded from cell to cell."""
    for apart in 1, 2:  # On a chequered board, the next cell but one has the same shade.
        changes = colours[apart:] - colours[:-apart], colours[:, apart:] - colours[:, :-apart]
        steps = np.concatenate([abs(each).max(-1).ravel() for each in changes])
        if (steps < _ALIKE).any() and np.median(steps[steps < _ALIKE]) < _DRIFT:
            return True
    return False


def _commonest(probes: Array) -> Array:
    """Return, for each cell, the mean of the third of its probes that are most alike."""
    probes = probes.reshape(len(probes), -1, 3)
    cells, third = np.arange(len(probes))[:, None], probes.shape[1] // 3
    ordered = probes[cells, probes.sum(-1).argsort()]
    spreads = abs(ordered[:, third:] - ordered[:, :-third]).sum(-1)
    colours: Array = ordered[cells, spreads.argmin(1)[:, None] + np.arange(third)].mean(1)
    return colours


def _palette(colours: Array, is_bare: Array) -> Array:
    """Return the colours that the others gather round, bare cells' first, as digits smudge."""
    palette: list[Array] = []
    reach, is_left = np.where(is_bare, _ALIKE, _SIMILAR), np.ones_like(is_bare)
    while is_left.any() and len(palette) < _MAX_COLOURS:
        some = colours[is_left & is_bare if (is_left & is_bare).any() else is_left]
        some = some[:: len(some) // _MAX_COMPARED + 1]
        likeness = (_ALIKE - abs(some[:, None] - some).max(-1)).clip(0).sum(1)
        palette.append(some[likeness.argmax()])
        is_left &= abs(colours - palette[-1]).max(-1) >= reach
    return np.array(palette)


# Giving the paints meanings.


class PaintMeanings(NamedTuple):
    meanings: Meanings
    likely: tuple[set[bool | None], ...]
    """For each paint, what it means in any reading that may be the true one."""
    is_red_and_black: bool


def interpret(paints: Sequence[PaintCluster], filled: Array) -> PaintMeanings:
    """Choose the likeliest meanings."""
    own = _own_meanings(paints)
    usual = [_fit(filled[paint.cells], _STILL_TO_FILL) for paint in paints]
    if_no_empties = [_fit(filled[paint.cells], _STILL_TO_FILL_IF_NO_EMPTIES) for paint in paints]
    scores = {}
    for meanings in product((None, True, False), repeat=len(paints)):
        is_fills_only = True in meanings and False not in meanings and meanings.count(None) == 1
        fits = if_no_empties if is_fills_only else usual
        looks = _OWN_PAINTS_SCORE if meanings == own else _appearance_score(paints, meanings)
        scores[meanings] = sum(fit[each] for fit, each in zip(fits, meanings, strict=True)) + looks
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    likely = [each for each in ranked if scores[each] > scores[ranked[0]] + _LIKELY]
    chosen = ranked[0]
    return PaintMeanings(chosen, tuple(map(set, zip(*likely, strict=True))), chosen == own)


def _fit(filled: Array, prior_if_open: dict[float, float]) -> dict[bool | None, float]:
    """Return the log likelihood of one paint's cells under each meaning."""
    return {
        True: _log_likelihood(1 - filled, _MISTAKES),
        False: _log_likelihood(filled, _MISTAKES),
        None: _log_likelihood(filled, prior_if_open),
    }


def _log_likelihood(filled: Array, prior: dict[float, float]) -> float:
    """Score these cells, if each is filled at a rate that is drawn from the prior."""
    by_rate = [
        log(weight) + np.log(filled * rate + (1 - filled) * (1 - rate)).sum()
        for rate, weight in prior.items()
    ]
    return float(np.logaddexp.reduce(by_rate))


def _appearance_score(paints: Sequence[PaintCluster], meanings: Meanings) -> float:
    """Score the meanings by convention: crosses are empty, and the boldest paint is filled."""
    meant = dict(zip(paints, meanings, strict=True))
    crosses = sum(p.cells.sum() for p in paints if p.is_crossed and meant[p] is not False)
    score: float = _CROSS_NOT_EMPTY * min(crosses, _MAX_CROSSES_COUNTED)
    for one, other in combinations(paints, 2):
        if meant[one] is meant[other] and not one.looks_like(other):
            score += _TWO_PAINTS_ALIKE
    score += 0 if None in meanings else _NOTHING_OPEN
    unfilled = [each for meaning in (None, False) for each in paints if meant[each] is meaning]
    paper = (unfilled or paints)[0]
    boldest = max(paints, key=lambda each: _boldness(each, paper))
    is_bold = meant[boldest] is True and _boldness(boldest, paper) >= _BOLD
    return score + (_BOLDEST_IS_FILLED if is_bold else 0)


def _boldness(paint: PaintCluster, paper: PaintCluster) -> float:
    """Return how far a paint stands out from the paper, in lightness and in saturation."""
    change = paint.colour - paper.colour
    return float(abs(change @ _LUMA) + np.ptp(change) / 2)


def _own_meanings(paints: Sequence[PaintCluster]) -> Meanings | None:
    """Return what the paints mean in Masume's own pictures, or None if this is not one."""
    nearest = [min(_OWN_MEANINGS, key=paint.distance) for paint in paints]
    is_own = all(p.distance(own) < _ALIKE / 2 for p, own in zip(paints, nearest, strict=True))
    meanings = tuple(_OWN_MEANINGS[each] for each in nearest)
    return meanings if is_own and set(meanings) != {None} else None
