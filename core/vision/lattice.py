"""Find the grids in a picture.

A network marks the centres of cells, and they are joined by stepping from each to its neighbours.
Each step is expected to be like the last, which follows perspective and a curved page.
"""

from collections import deque
from collections.abc import Iterator

import cv2
import numpy as np

from core.vision import networks
from core.vision.grid import Array, Grid, Pyramid

MIN_CELLS = 3
"""In a row or a column."""
_PITCHES = 9, 22
"""In pixels, the cells that the network finds. The range is over twofold, so some scale suits."""

_STRIDE = 2
"""Pixels to each point of the network's heatmap."""
_BLOCK, _OVERLAP = 768, 64
"""The network is run a block at a time, to save memory. It sees no further than the overlap."""
_MIN_PEAK = 0.25
_PEAK_SIDE = 5
"""In points of the heatmap. Two centres are never within one such square."""

_MIN_STEP, _MAX_STEP, _MAX_STRAY = 0.75, 1.4, 0.2
"""In cells: how far on a neighbour may lie, and how far to one side."""
_MAX_BLOCK_STEP = 1.75
"""Gaps this wide must run both ways, or they may only part two puzzles."""
_USUAL_STEP, _ADAPTATION = 1.2, 0.3
"""A step of up to this length is no gap, and changes the next one expected by this fraction."""
_MAX_SEEDS = 60
_MIN_ROW_STRENGTH = 0.75
"""An outer row whose centres have under this fraction of the usual strength is not the grid's."""
_SMOOTHING = 1.2
"""In cells. Over this distance a page is taken to be flat."""
_ENOUGH_CELLS = 25
"""Once such a grid is found, the slow search at the picture's full size is left out."""

_Places = dict[tuple[int, int], int]
"""The centre at each row and column, which are counted from wherever the first one was."""


def find_grids(picture: Pyramid) -> list[Grid]:
    """Return the grids found at every scale, the most prominent first."""
    found: list[Grid] = []
    smallest_side = MIN_CELLS * _PITCHES[0]
    scales = (min(picture.height, picture.width) // smallest_side).bit_length()
    for halvings in reversed(range(scales)):
        if not halvings and any(grid.centres.size >= _ENOUGH_CELLS for grid in found):
            break
        for centres, right, down in _grids(_Centres(picture.level(halvings))):
            scale, half = 2**halvings, 0.5 + 0.5j
            found.append(Grid((centres + half) * scale - half, right * scale, down * scale))
    return sorted(found, key=lambda grid: grid.centres.size * grid.pitch**0.5, reverse=True)


# Finding the centres of cells, at one scale.


class _Centres:
    """The points that look like the centre of a cell, and how strongly each does."""

    def __init__(self, rgb: Array) -> None:
        heat = _heatmap(rgb)
        square = np.ones((_PEAK_SIDE, _PEAK_SIDE), np.uint8)
        is_peak = (heat > _MIN_PEAK) & (heat == cv2.dilate(heat, square))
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
        """Return the index in `points` of the nearest centre."""
        height, width = self._nearest.shape
        y, x = int(point.imag) // _STRIDE, int(point.real) // _STRIDE
        return int(self._nearest[min(max(y, 0), height - 1), min(max(x, 0), width - 1)]) - 1


def _heatmap(rgb: Array) -> Array:
    """Return the probability that each place is the centre of a cell."""
    height, width = rgb.shape[:2]
    heat = np.zeros((height // _STRIDE, width // _STRIDE), np.float32)
    side, reach = _BLOCK // _STRIDE, _BLOCK + _OVERLAP
    for top in range(0, height, _BLOCK):
        for left in range(0, width, _BLOCK):
            above, before = min(top, _OVERLAP), min(left, _OVERLAP)
            edges = networks.edges_of(rgb[top - above : top + reach, left - before : left + reach])
            scores = networks.run("centres", edges[None])[0, 0]
            part = heat[top // _STRIDE :, left // _STRIDE :][:side, :side]
            inner = scores[above // _STRIDE :, before // _STRIDE :]
            part[:] = networks.sigmoid(inner[: part.shape[0], : part.shape[1]])
    return heat


def _vertex(values: Array) -> Array:
    """Return where the parabola through each three values peaks, from the middle one."""
    before, middle, after = values.T
    bend = np.minimum(before - 2 * middle + after, -1e-6)
    return ((before - after) / (2 * bend)).clip(-0.5, 0.5)


# Joining centres into grids.


def _grids(centres: _Centres) -> Iterator[Grid]:
    """Yield the grids that grow from the strongest centres not yet used."""
    is_free = np.ones(len(centres.points), bool)
    for _ in range(_MAX_SEEDS):
        if is_free.sum() < MIN_CELLS**2:
            return
        seed = int((centres.strengths * is_free).argmax())
        places = _grow(centres, seed, _MAX_STEP)
        is_free[[*places.values()]] = False
        if len(places) < MIN_CELLS**2:
            continue
        blocks = _grow(centres, seed, _MAX_BLOCK_STEP)
        if (np.ptp([*blocks], axis=0) > np.ptp([*places], axis=0) + 1).all():
            places = blocks
        if (grid := _fit_grid(centres, places)) and _PITCHES[0] <= grid.pitch <= _PITCHES[1]:
            yield grid


def _grow(centres: _Centres, seed: int, max_step: float) -> _Places:
    """Give rows and columns to the centres that a breadth-first search reaches from `seed`."""
    points = centres.points.tolist()
    places, taken = {(0, 0): seed}, {seed}
    queue = deque([(0, 0, *_first_steps(centres, seed))])
    while queue:
        row, column, right, down = queue.popleft()
        here = points[places[row, column]]
        for rows, columns in (0, 1), (1, 0), (0, -1), (-1, 0):
            step = columns * right + rows * down
            found = centres.nearest(here + step * (1 + max_step) / 2)
            if (row + rows, column + columns) in places or found in taken:
                continue
            ratio = (points[found] - here) / step
            if _MIN_STEP < ratio.real < max_step and abs(ratio.imag) < _MAX_STRAY:
                change = 1 + _ADAPTATION * (ratio - 1) if ratio.real < _USUAL_STEP else 1
                steps = (right, down * change) if rows else (right * change, down)
                places[row + rows, column + columns] = found
                taken.add(found)
                queue.append((row + rows, column + columns, *steps))
    return places


def _first_steps(centres: _Centres, seed: int) -> tuple[complex, complex]:
    """Return the steps right and down, from the nearest centre in each of two directions."""
    others = np.delete(centres.points, seed) - centres.points[seed]
    first = others[abs(others).argmin()]
    is_across = abs(np.sin(np.angle(others / first))) > np.sin(np.pi / 3)
    second = min(others[is_across], key=abs, default=first * 1j)
    right, down = sorted([first, second], key=lambda step: abs(np.sin(np.angle(step))))
    return complex(right if right.real > 0 else -right), complex(down if down.imag > 0 else -down)


def _fit_grid(centres: _Centres, places: _Places) -> Grid | None:
    """Drop weak outer rows, and put the cells that were not seen in line with the others."""
    rows, columns = (np.array([*places]) - np.min([*places], axis=0)).T
    weights = np.zeros((rows.max() + 1, columns.max() + 1))
    points = np.zeros(weights.shape, complex)
    weights[rows, columns] = centres.strengths[[*places.values()]]
    points[rows, columns] = centres.points[[*places.values()]]
    while min(weights.shape) >= MIN_CELLS:
        inner = np.s_[1:], np.s_[:-1], np.s_[:, 1:], np.s_[:, :-1]
        outer = [each.mean() for each in (weights[0], weights[-1], weights[:, 0], weights[:, -1])]
        if min(outer) >= _MIN_ROW_STRENGTH * np.median(weights[weights > 0]):
            even = _smooth(points, weights)
            return Grid(even, _steps(even), _steps(even.T).T)
        weakest = inner[int(np.argmin(outer))]
        weights, points = weights[weakest], points[weakest]
    return None


def _smooth(points: Array, weights: Array) -> Array:
    """Fit a flat sheet, then a shift for each row and column, then whatever bend is left."""
    row, column = np.indices(points.shape)
    terms = np.stack([np.ones_like(row), row, column, row * column], axis=-1)
    is_seen = weights > 0
    even: Array = terms @ np.linalg.lstsq(terms[is_seen], points[is_seen])[0]
    for axis in 0, 1:
        shifts = ((points - even) * weights).sum(axis, keepdims=True)
        even += shifts / (weights.sum(axis, keepdims=True) + 1e-6)
    residuals = (points - even) * weights
    x, y, total = (
        cv2.GaussianBlur(z.copy(), (0, 0), _SMOOTHING)
        for z in (residuals.real, residuals.imag, weights)
    )
    even += (x + y * 1j) / (total + 0.05)
    return even


def _steps(centres: Array) -> Array:
    """Return each cell's shorter step to a neighbour in its row. The longer may cross a gap."""
    steps = np.pad(np.diff(centres), ((0, 0), (1, 1)), "reflect")
    before, after = steps[:, :-1], steps[:, 1:]
    return np.where(abs(before) < abs(after), before, after)
