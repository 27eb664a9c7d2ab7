"""Evidence for the lines of a grid: how clear an edge runs between two points, and where.

Here and in the modules that use it, a point is a complex number, x + yj, in pixels.
"""

from typing import NamedTuple

import cv2
import numpy as np

from bot.vision.arrays import Array

_PARTS = 4
"""A line must show in every part of its length. The stroke of a digit does not."""
_ALONG = np.linspace(0.06, 0.94, 4 * _PARTS, dtype=np.float32)[:, None]
_ACROSS = np.linspace(-0.25, 0.25, 17, dtype=np.float32)[:, None]
_PULL = np.exp(-0.5 * (_ACROSS[1:-1] / 0.13) ** 2)
"""Of two edges, the one nearer to where the line was expected counts for more."""
_PITCH = 24
"""A picture is sampled at the coarsest scale that leaves a cell this many pixels."""
_LINES_AT_ONCE = 1024


class Pyramid:
    """A grey picture at its own size, at half of it, at a quarter, and so on."""

    def __init__(self, grey: Array) -> None:
        self.levels: list[Array] = [grey.astype(np.float32)]
        while min(self.levels[-1].shape) > 4 * _PITCH:
            self.levels.append(cv2.pyrDown(self.levels[-1]))

    def sample(self, points: Array, pitch: float) -> Array:
        """The grey at each point, smoothed to suit cells that are `pitch` pixels wide."""
        level = min(int(np.log2(max(pitch / _PITCH, 1))), len(self.levels) - 1)
        return sample(self.levels[level], points * 0.5**level)

    def holds(self, points: Array) -> Array:
        height, width = self.levels[0].shape
        x, y = points.real, points.imag
        inside: Array = (x >= -1) & (x <= width) & (y >= -1) & (y <= height)
        return inside


def sample(image: Array, points: Array) -> Array:
    rows = points.reshape(-1, points.shape[-1])
    x, y = rows.real.astype(np.float32), rows.imag.astype(np.float32)
    values = cv2.remap(image, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return values.reshape(points.shape + image.shape[2:])


class Lines(NamedTuple):
    strength: Array
    """The contrast of each line, in grey levels."""
    offset: Array
    """How far it lies from where it was expected, in cells."""
    shade: Array
    """The lightest grey beside its two ends, where no digit reaches."""


def sides_of(picture: Pyramid, lattice: Array) -> tuple[Lines, Lines]:
    """The floors and the walls of a lattice's cells."""
    down, right = np.gradient(lattice)
    return (
        measure(picture, lattice[:, :-1], lattice[:, 1:], down[:, 1:]),
        measure(picture, lattice[:-1], lattice[1:], right[1:]),
    )


def measure(picture: Pyramid, starts: Array, ends: Array, across: Array) -> Lines:
    """`across` leads from each line to the next one that is parallel to it."""
    places = np.array([starts, ends, across], np.complex64).reshape(3, -1)
    batches = [
        _measure(picture, *places[:, first : first + _LINES_AT_ONCE])
        for first in range(0, starts.size, _LINES_AT_ONCE)
    ]
    return Lines(*np.concatenate(batches, axis=1).reshape(-1, *starts.shape))


def _measure(picture: Pyramid, starts: Array, ends: Array, across: Array) -> Lines:
    points = (across * _ACROSS)[:, None] + (starts + (ends - starts) * _ALONG)
    grey = picture.sample(points, abs(across[0]))
    profiles = grey.reshape(len(_ACROSS), _PARTS, -1, len(starts)).mean(2)
    slopes = profiles[2:] - profiles[:-2]
    edges = np.maximum(np.maximum(slopes.min(1), -slopes.max(1)), 0)
    strength = (edges * _PULL).max(0)
    # A line lies between its two edges, even if one of them is much the stronger.
    weights = np.minimum(edges, 0.3 * strength + 4) ** 2 * _PULL
    offset = (weights * _ACROSS[1:-1]).sum(0) / (weights.sum(0) + 1e-6)
    return Lines(strength, offset, profiles[[0, -1]][:, [0, -1]].max((0, 1)))
