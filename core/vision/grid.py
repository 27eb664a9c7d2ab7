"""Where a grid's cells lie in a picture. A point is a complex number, x + yj, in pixels."""

from typing import Any, NamedTuple, Self

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
"""The one array type that NumPy and OpenCV both accept."""

_MAX_SLANT = 0.15
"""In cells. The rows of a screenshot stray from level by less than this, from end to end."""


class Grid(NamedTuple):
    """The centre and the two axes of every cell. Each array is rows × columns."""

    centres: Array
    right: Array
    """From a cell's left side to its right."""
    down: Array

    @property
    def pitch(self) -> float:
        """Return the usual width of a cell, in pixels."""
        return float(np.median(abs(self.right)))

    @property
    def is_square_on(self) -> bool:
        """Return whether the grid's sides run along the picture's, as they do in a screenshot."""
        sides = self.centres[-1] - self.centres[0], self.centres[:, -1] - self.centres[:, 0]
        slants = (np.minimum(abs(side.real), abs(side.imag)).mean() for side in sides)
        return bool(max(slants) < _MAX_SLANT * self.pitch)

    def turned(self, quarters: int) -> Self:
        """Return the grid with its rows and columns after so many quarter turns to the left."""
        centres, right, down = self
        for _ in range(quarters % 4):
            centres, right, down = np.rot90(centres), np.rot90(down), -np.rot90(right)
        return type(self)(centres, right, down)

    def part(self, index: object) -> Self:
        """Return the cells that a NumPy index selects."""
        return type(self)(*(each[index] for each in self))  # type: ignore[call-overload]

    def points(self, across: Array, down: Array) -> Array:
        """Return a table of points in each cell, at these offsets (in cells) from its centre."""
        centres, rights, downs = (each[..., None, None] for each in self)
        return centres + rights * across + downs * down[:, None]


class Pyramid:
    """An RGB picture, with copies at a half, a quarter and so on that are made on demand."""

    def __init__(self, rgb: Array) -> None:
        self.height, self.width = rgb.shape[:2]
        self._levels = [rgb]

    def level(self, halvings: int) -> Array:
        """Return the picture halved so many times, in floats so that faint hairlines survive."""
        while len(self._levels) <= halvings:
            last = self._levels[-1]
            height, width = (side // 2 * 2 for side in last.shape[:2])
            total = np.zeros((height // 2, width // 2, 3), np.float32)
            for y, x in np.ndindex(2, 2):
                total += last[y:height:2, x:width:2]
            self._levels.append(total / 4)
        return self._levels[halvings]

    def sample(self, points: Array, spacing: float) -> Array:
        """Return the colour at each point, smoothed for points `spacing` pixels apart."""
        halvings = int(np.log2(max(spacing * 1.2, 1)))
        flat = (points.reshape(-1, points.shape[-1]) + 0.5 + 0.5j) / 2**halvings - 0.5 - 0.5j
        x, y = flat.real.astype(np.float32), flat.imag.astype(np.float32)
        level = self.level(halvings)
        colours = cv2.remap(level, x, y, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
        return colours.reshape(*points.shape, 3).astype(np.float32)

    def contains(self, points: Array) -> Array:
        x, y = points.real, points.imag
        return (x > -0.5) & (x < self.width - 0.5) & (y > -0.5) & (y < self.height - 0.5)
