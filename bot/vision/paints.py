"""Group a grid's cells by how they look behind their digits."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from bot.vision.arrays import Array
from bot.vision.digits import BLANK, SURE, Guesses
from bot.vision.grid import Grid, Picture

ALIKE = 11
"""Colours that differ by less than this in every channel are one paint."""
SIMILAR = 24
"""The same, for a cell whose digit may have run into its colour."""
LUMA = (0.3, 0.59, 0.11)

_PROBES = np.linspace(-0.31, 0.31, 12)
"""Where a cell's colour is looked at, each way: clear of its lines, and mostly within a disc."""
_CORNER_PROBES = np.array([-0.38, -0.35, 0.35, 0.38])
_TROUBLE = (255, 159, 26)
"""Masume draws a diamond of this colour over a cell, and only the corners keep the cell's own."""
_MOST_COLOURS, _MOST_COMPARED = 6, 200
_DRIFT = 2.5
"""Compression changes most cells' colours by fewer levels than this, and uneven light by more."""
_HALF_HIDDEN, _SURELY_EMPTY = 0.8, 0.2
"""A cross behind a digit need only be this probable, if its cell is less filled than this."""


@dataclass(frozen=True, eq=False)
class Paint:
    colour: Array
    cells: Array
    is_crossed: bool
    may_be_crossed: bool
    """Also true if every cell has a digit, which some apps draw in place of the cross."""

    def looks_like(self, other: "Paint") -> bool:
        differ_by_cross = (self.is_crossed or other.is_crossed) and not (
            self.may_be_crossed and other.may_be_crossed
        )
        return self.distance(other.colour) < SIMILAR and not differ_by_cross

    def distance(self, colour: ArrayLike) -> float:
        return float(abs(self.colour - colour).max())


def colours_of(picture: Picture, grid: Grid) -> Array:
    """Rows × columns × (red, green, blue)."""
    colours = []
    for row in range(len(grid.centres)):
        colour, corners = (
            _commonest(picture.sample(grid.part(row).points(probes, probes), 1))
            for probes in (_PROBES, _CORNER_PROBES)
        )
        is_covered = abs(colour - _TROUBLE).max(-1, keepdims=True) < ALIKE
        colours.append(np.where(is_covered, corners, colour))
    return np.array(colours)


def paints_of(colours: Array, guesses: Guesses, filled: Array) -> list[Paint]:
    """A colour is two paints if only some of its cells have crosses. The commonest come first."""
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
            paints.append(Paint(palette[index], cells, has_cross, may_be_crossed))
    return sorted(paints, key=lambda each: -each.cells.sum())


def is_evenly_lit(colours: Array) -> bool:
    """A screenshot's paints are flat, where a photograph's shade from each cell to the next."""
    for apart in 1, 2:  # On a chequered board, the next cell but one has the same shade.
        changes = colours[apart:] - colours[:-apart], colours[:, apart:] - colours[:, :-apart]
        steps = np.concatenate([abs(each).max(-1).ravel() for each in changes])
        if (steps < ALIKE).any() and np.median(steps[steps < ALIKE]) < _DRIFT:
            return True
    return False


def _commonest(probes: Array) -> Array:
    """For each cell, the mean of the third of its probes that are most alike."""
    probes = probes.reshape(len(probes), -1, 3)
    cells, third = np.arange(len(probes))[:, None], probes.shape[1] // 3
    ordered = probes[cells, probes.sum(-1).argsort()]
    spreads = abs(ordered[:, third:] - ordered[:, :-third]).sum(-1)
    colours: Array = ordered[cells, spreads.argmin(1)[:, None] + np.arange(third)].mean(1)
    return colours


def _palette(colours: Array, is_bare: Array) -> Array:
    """The colours that the others gather round. A digit smudges a cell, so bare ones go first."""
    palette: list[Array] = []
    reach, is_left = np.where(is_bare, ALIKE, SIMILAR), np.ones_like(is_bare)
    while is_left.any() and len(palette) < _MOST_COLOURS:
        some = colours[is_left & is_bare if (is_left & is_bare).any() else is_left]
        some = some[:: len(some) // _MOST_COMPARED + 1]
        likeness = (ALIKE - abs(some[:, None] - some).max(-1)).clip(0).sum(1)
        palette.append(some[likeness.argmax()])
        is_left &= abs(colours - palette[-1]).max(-1) >= reach
    return np.array(palette)
