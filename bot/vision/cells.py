"""Cut the cells out of a picture: their grey tiles, and the colours that they are painted in."""

from collections.abc import Iterator

import numpy as np

from bot.vision.arrays import Array
from bot.vision.digits import TILE, TRIM
from bot.vision.lattice import pitch_of
from bot.vision.lines import Pyramid, sample

_PROBES = np.linspace(0.14, 0.86, 12)
"""Where a cell's colour is looked at, each way: clear of the lines."""
_FROM_MIDDLE = abs(_PROBES - 0.5)
_IS_CORNER = (_FROM_MIDDLE[:, None] + _FROM_MIDDLE > 0.58).ravel()
_TROUBLE = (255, 159, 26)
"""Masume draws a diamond of this colour over a cell, and only the corners keep the cell's own."""


def tiles_of(picture: Pyramid, lattice: Array) -> Array:
    """Rows × columns × TILE × TILE."""
    steps = TRIM + (1 - 2 * TRIM) * (np.arange(TILE) + 0.5) / TILE
    rows = (picture.sample(row, pitch_of(lattice)) for row in _points(lattice, steps))
    # Straight into place: the tiles of the largest grid take 125 MB.
    return np.fromiter(rows, (np.float32, (lattice.shape[1] - 1, TILE, TILE)), len(lattice) - 1)


def colours_of(rgb: Array, lattice: Array) -> Array:
    """Rows × columns × (red, green, blue): what lies behind the digits and marks."""
    colours = []
    for row in _points(lattice, _PROBES):
        probes = sample(rgb, row).reshape(len(row), -1, 3).astype(np.float32)
        colour = _commonest(probes)
        is_covered = abs(colour - _TROUBLE).max(-1, keepdims=True) < 30
        colours.append(np.where(is_covered, _commonest(probes[:, _IS_CORNER]), colour))
    return np.array(colours)


def _commonest(probes: Array) -> Array:
    """For each cell, the mean of the third of its probes that are most alike."""
    cells, third = np.arange(len(probes))[:, None], probes.shape[1] // 3
    ordered = probes[cells, probes.sum(-1).argsort()]
    spreads = (ordered[:, third:] - ordered[:, :-third]).sum(-1)
    colours: Array = ordered[cells, spreads.argmin(1)[:, None] + np.arange(third)].mean(1)
    return colours


def _points(lattice: Array, steps: Array) -> Iterator[Array]:
    """For each row, a square of points in each cell, at these shares of its height and width."""
    across = lattice[:, :-1, None] + np.diff(lattice)[..., None] * steps
    for top, bottom in zip(across[:-1, :, None], across[1:, :, None], strict=True):
        yield top + (bottom - top) * steps[:, None]
