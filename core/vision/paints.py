"""Group a grid's cells by their colour, and work out which groups are filled, empty or open.

A *paint* is one look that cells have: a colour, with or without a cross. A *reading* gives every
paint a meaning. Apps disagree about colours, so each reading is scored twice: by how well it fits
the solution, allowing for a few mistakes, and by how usual such an app would look. With many marks
the fit decides, and with few the looks do, or else nothing does and the player is asked.
Scores are log odds. The priors are estimates, which `benchmarks.pictures` puts to the test.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import log

import numpy as np
from numpy.typing import ArrayLike

from core.grid.position import Meanings
from core.vision.digits import BLANK, SURE, Guesses
from core.vision.grid import Array, Grid, Pyramid

_ALIKE = 11
"""Colours that differ by less than this in every channel are one paint."""
_SIMILAR = 24
"""The same, for a cell whose digit may have run into its colour."""
_LUMA = (0.3, 0.59, 0.11)

_PROBES = np.linspace(-0.31, 0.31, 12)
"""Where a cell's colour is looked at, each way: clear of its lines, and mostly within a disc."""
_MAX_COLOURS, _MAX_COMPARED = 6, 200
_DRIFT = 2.5
"""Compression changes most cells' colours by fewer levels than this, and uneven light by more."""
_HALF_HIDDEN = 0.8
"""A cross behind a digit need only be this probable, if others are clear."""

_FILLED = np.linspace(0, 1, 11)
"""Cells are counted by how likely they are to be filled, to the nearest of these."""
_MISTAKES = {0.05: 0.35, 1: 0.3, 3: 0.22, 7: 0.1, 20: 0.015, 60: 0.003}
"""The prior on how many marks are wrong. It is a number, as even the first few marks may be."""
_STILL_TO_FILL = {0.02: 0.02, 0.15: 0.1, 0.35: 0.28, 0.5: 0.35, 0.65: 0.2, 0.85: 0.05}
"""The prior on the fraction of the open cells that the solution fills."""
_STILL_TO_FILL_IF_NO_EMPTIES = {0.001: 0.15, 0.05: 0.1, 0.15: 0.15, 0.3: 0.3, 0.5: 0.3}
"""A player who never marks a cell as empty leaves mostly empty ones open."""

_IN_USE = {(True, None): -1.3, (False, None): -2, (True, False): -1.5, (True,): -9, (False,): -9}
"""For a picture that shows only these meanings."""
_CROSS_NOT_EMPTY, _MAX_CROSSES_COUNTED = -2, 4
"""For each cross. A lone one may be a misreading."""
_TWO_LOOKS = {True: -7, False: -7, None: -5}
"""For two unlike paints with one meaning. A cursor or a highlight is a second look for open."""
_TWO_MEANINGS = -3
"""For two paints that look alike, but not like the paper, and yet differ in meaning."""
_PAPER_AS_CROSSED = -2.5
"""For digits on what may be the paper. They may hide crosses, but nothing shows that they do."""
_BOLD, _BOLDER = 100, 45
"""A mark that stands out from the paper by the first is as likely filled as empty. Each further
`_BOLDER` levels add one to the log odds that it is filled."""
_WHITE, _WHITE_AS_FILLED, _PAPER_TINT = 235, -4, -0.02
"""White is seldom the fill if no paper is in sight, and paper is seldom strongly coloured."""
_CLOSE = log(1 / 50)
"""A reading that is no further behind the best than this may be the true one."""

_OWN_MEANINGS = {
    (217, 45, 63): True,
    (244, 196, 48): True,
    (36, 38, 45): False,
    (255, 255, 255): None,
}
"""The paints of Masume's red-and-black pictures, whose red is yellow for the colour-blind."""


@dataclass(frozen=True, eq=False)
class PaintCluster:
    """One paint, with a mask of the cells that have it."""

    colour: Array
    cells: Array
    is_crossed: bool
    may_be_crossed: bool
    """Also true if every cell has a digit, which some apps draw in place of the cross."""

    @property
    def code(self) -> str:
        return bytes(map(round, self.colour)).hex()

    def looks_like(self, other: "PaintCluster") -> bool:
        are_plain = not (self.is_crossed or other.is_crossed)
        are_crossed = self.may_be_crossed and other.may_be_crossed
        return self.distance(other.colour) < _SIMILAR and (are_plain or are_crossed)

    def distance(self, colour: ArrayLike) -> float:
        return float(abs(self.colour - colour).max())


def cell_colours(picture: Pyramid, grid: Grid) -> Array:
    """Return the colour behind each cell's digit, as rows × columns × RGB."""
    rows = (grid.part(row).points(_PROBES, _PROBES) for row in range(len(grid.centres)))
    return np.array([_commonest(picture.sample(probes, 1)) for probes in rows])


def cluster(colours: Array, guesses: Guesses) -> list[PaintCluster]:
    """Group the cells by their colour and by whether they are crossed, the commonest first."""
    is_bare = guesses.likeliest == BLANK
    palette = _palette(colours, is_bare)
    nearest = abs(colours[:, :, None] - palette).max(-1).argmin(-1)
    is_clear = guesses.crossed > SURE
    is_hidden = ~is_bare & (guesses.crossed > _HALF_HIDDEN)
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
    return ordered[cells, spreads.argmin(1)[:, None] + np.arange(third)].mean(1)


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


def likely_readings(paints: Sequence[PaintCluster], filled: Array) -> list[Meanings]:
    """Return the likeliest reading, and then any that are close to it."""
    levels = (filled * (len(_FILLED) - 1)).round().astype(int)
    counts = np.array([np.bincount(levels[each.cells], minlength=len(_FILLED)) for each in paints])
    own = own_reading(paints)
    scores = {
        reading: _fit(counts, reading) + (0 if reading == own else _usualness(paints, reading))
        for reading in product((None, True, False), repeat=len(paints))
    }
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return [each for each in ranked if scores[each] > scores[ranked[0]] + _CLOSE]


def own_reading(paints: Sequence[PaintCluster]) -> Meanings | None:
    """Return what the paints mean in Masume's red-and-black pictures, if they are those paints."""
    nearest = [min(_OWN_MEANINGS, key=paint.distance) for paint in paints]
    is_own = all(p.distance(own) < _ALIKE / 2 for p, own in zip(paints, nearest, strict=True))
    meanings = tuple(_OWN_MEANINGS[each] for each in nearest)
    return meanings if is_own and set(meanings) != {None} else None


def _fit(counts: Array, reading: Meanings) -> float:
    """Score a reading by the solution. `counts` has each paint's cells, by how filled they are."""
    fills, empties, unmarked = (
        counts[[each is meaning for each in reading]].sum(0) for meaning in (True, False, None)
    )
    marks = fills[::-1] + empties  # By how likely they are to be wrong.
    wrong = {number / (number + marks.sum() + 1): chance for number, chance in _MISTAKES.items()}
    to_fill = _STILL_TO_FILL_IF_NO_EMPTIES if fills.any() and not empties.any() else _STILL_TO_FILL
    return _log_likelihood(marks, wrong) + _log_likelihood(unmarked, to_fill)


def _log_likelihood(counts: Array, prior: Mapping[float, float]) -> float:
    """Score these cells, if each is filled at a rate that is drawn from the prior."""
    rates = np.array([*prior])[:, None]
    by_rate = np.log(_FILLED * rates + (1 - _FILLED) * (1 - rates)) @ counts
    return float(np.logaddexp.reduce(by_rate + np.log([*prior.values()])))


def _usualness(paints: Sequence[PaintCluster], reading: Meanings) -> float:
    """Score a reading by convention: a meaning has one look, crosses are empty, fills are bold."""
    meant = dict(zip(paints, reading, strict=True))
    score: float = _IN_USE.get(tuple(each for each in (True, False, None) if each in reading), 0)
    crosses = sum(p.cells.sum() for p in paints if p.is_crossed and meant[p] is not False)
    score += _CROSS_NOT_EMPTY * min(crosses, _MAX_CROSSES_COUNTED)
    paper = next((each for each in paints if meant[each] is None), None)
    for one, other in combinations(paints, 2):
        is_same = meant[one] is meant[other]
        if not one.looks_like(other):
            score += _TWO_LOOKS[meant[one]] if is_same else 0
        elif paper and paper not in (one, other):
            score += 0 if is_same else _TWO_MEANINGS
        elif is_same and one.is_crossed != other.is_crossed:
            score += _PAPER_AS_CROSSED
    if not paper:
        return score + _WHITE_AS_FILLED * any(meant[p] and min(p.colour) > _WHITE for p in paints)
    for paint in (each for each in paints if each is not paper):
        odds_of_filled = (_boldness(paint, paper) - _BOLD) / _BOLDER
        score -= np.logaddexp(0, -odds_of_filled if meant[paint] else odds_of_filled)
    return score + _PAPER_TINT * np.ptp(paper.colour)


def _boldness(paint: PaintCluster, paper: PaintCluster) -> float:
    """Return how far a paint stands out from the paper, in lightness and in saturation."""
    change = paint.colour - paper.colour
    return float(abs(change @ _LUMA) + np.ptp(change) / 2)
