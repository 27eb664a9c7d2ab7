"""The middles of whatever looks like a cell of a grid, at one scale."""

import cv2
import numpy as np

from bot.vision import networks
from bot.vision.arrays import Array
from bot.vision.views import edges_of

PITCHES = 9, 22
"""In pixels, the cells that the network finds. The range is over twofold, so some scale suits."""

_STRIDE = 2
"""Pixels to each point of the network's answer."""
_BLOCK, _OVERLAP = 768, 64
"""It is shown a block at a time, to save memory. It sees no further than the overlap."""
_FAINTEST_PEAK = 0.25
_PEAK_SIDE = 5
"""In points of the answer. Two centres are never within one such square."""


class Centres:
    def __init__(self, rgb: Array) -> None:
        heat = _heat(rgb)
        square = np.ones((_PEAK_SIDE, _PEAK_SIDE), np.uint8)
        is_peak = (heat > _FAINTEST_PEAK) & (heat == cv2.dilate(heat, square))
        y, x = np.nonzero(is_peak)
        around = np.arange(3)
        near = np.pad(heat, 1)[y[:, None, None] + around[:, None], x[:, None, None] + around]
        # A spot falls off as a bell curve, whose logarithm is a parabola.
        across, down = (_vertex(np.log(near.sum(axis) + 1e-6)) for axis in (1, 2))
        self.points: Array = (x + across + (y + down) * 1j) * _STRIDE + (0.5 + 0.5j)
        self.strengths: Array = heat[y, x]
        self._nearest = cv2.distanceTransformWithLabels(
            (~is_peak).view(np.uint8), cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL
        )[1]

    def nearest(self, point: complex) -> int:
        """Its index in `points`."""
        height, width = self._nearest.shape
        y, x = int(point.imag) // _STRIDE, int(point.real) // _STRIDE
        return int(self._nearest[min(max(y, 0), height - 1), min(max(x, 0), width - 1)]) - 1


def _heat(rgb: Array) -> Array:
    """For each place, the probability that it is the middle of a cell."""
    height, width = rgb.shape[:2]
    heat = np.zeros((height // _STRIDE, width // _STRIDE), np.float32)
    for top in range(0, height, _BLOCK):
        for left in range(0, width, _BLOCK):
            above, before = min(top, _OVERLAP), min(left, _OVERLAP)
            reach = _BLOCK + _OVERLAP
            edges = edges_of(rgb[top - above : top + reach, left - before : left + reach])
            scores = networks.run("centres", edges[None])[0, 0]
            part = heat[top // _STRIDE :, left // _STRIDE :][
                : _BLOCK // _STRIDE, : _BLOCK // _STRIDE
            ]
            inner = scores[above // _STRIDE :, before // _STRIDE :]
            part[:] = networks.probability(inner[: part.shape[0], : part.shape[1]])
    return heat


def _vertex(values: Array) -> Array:
    """Where the parabola through each three values peaks, from the middle one."""
    before, middle, after = values.T
    bend = np.minimum(before - 2 * middle + after, -1e-6)
    offsets: Array = ((before - after) / (2 * bend)).clip(-0.5, 0.5)
    return offsets
