"""Close the gaps that some apps leave between blocks of cells, so that the blocks make one grid."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bot.vision.arrays import Array
from bot.vision.lattice import block_below, is_square_on, pitch_of
from bot.vision.lines import Pyramid

_NARROW = 0.4
"""In cells. Two puzzles are never printed as close together as this."""


class _Gap(NamedTuple):
    axis: int
    """0 between rows, and 1 between columns."""
    middle: float
    width: float


def without_gaps(rgb: Array, picture: Pyramid, block: Array) -> Array | None:
    """The picture with the other blocks moved up to this one, or None if there are no others."""
    if not is_square_on(block):
        return None
    gaps = [gap for turns in range(4) for gap in _gaps_below(picture, np.rot90(block, turns))]
    is_both_ways = len({gap.axis for gap in gaps}) == 2
    if not (is_both_ways or any(gap.width < _NARROW * pitch_of(block) for gap in gaps)):
        return None
    kept = [np.ones(side, bool) for side in rgb.shape[:2]]
    for axis, middle, width in gaps:
        kept[axis] &= abs(np.arange(len(kept[axis])) - middle) > width / 2
    return rgb.compress(kept[0], 0).compress(kept[1], 1)


def _gaps_below(picture: Pyramid, block: Array) -> Iterator[_Gap]:
    """Measured between inner lines, since an outer one may have been found across the gap."""
    step = np.diff(block[1:-1], axis=0).mean()
    axis = int(abs(step.real) > abs(step.imag))
    while (below := block_below(picture, block)) is not None:
        start, end = block[-2].mean() + step, below[1].mean() - step
        middle = (start + end) / 2
        yield _Gap(axis, (middle.imag, middle.real)[axis], abs(end - start))
        block = below
