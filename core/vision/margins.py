"""What a picture shows beyond each side of a grid: more of the grid, a margin, or too little.

The walls between cells are the evidence. They are looked for just past the last row, at the
depths at which they are plain to see past any other row.
"""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from core.grid.position import Side
from core.vision.grid import Array, Grid, Picture
from core.vision.lattice import FEWEST_CELLS

_SIDES = Side.BOTTOM, Side.LEFT, Side.TOP, Side.RIGHT
"""In the order in which turns to the left bring them to the bottom."""
_DEPTHS = np.linspace(0.06, 0.3, 9)
"""In cells, past a row's floor. Nearer than this lies the line itself."""
_MAX_DEPTHS = 3
"""Only the nearest count, since a bar may cover the others."""
_NEAR_FLOOR = 0.33
"""In cells, from the centre. A row that is cut shorter than this may have lost part of a digit."""
_ACROSS_WALL = np.linspace(0.2, 0.8, 25)
_LEEWAY = 3
"""A wall may lie this many of those points out of line with the others."""
_MAX_WALLS = 0.6
"""The quantile that stands for a row's walls. It is over half, since fills may hide some."""
_MAX_ROWS = 8
_FAINTEST, _FLAT = 1.5, 5.5
"""In grey levels: the least contrast of a wall, and the most that compression gives a margin."""
_PLAIN, _MISSING = 0.6, 0.4
"""Shares of the usual contrast, with which walls are there, and with which they are not."""
_BESIDE_LABEL = 0.4
"""In cells, from a column's middle. A margin's colour is taken here, clear of any letter in it."""
_SAME_COLOUR = 5
"""Bars are often nearly the colour of the page."""
_SQUEEZED = 0.9
"""A row this much nearer than usual was centred on what is left of it."""


class Beyond(Enum):
    GRID = auto()
    MARGIN = auto()
    UNKNOWN = auto()


class _View(NamedTuple):
    beyond: Beyond
    colours: Array | None = None
    """Of a margin, at each depth."""

    def matches(self, other: "_View") -> bool:
        if self.colours is None or other.colours is None:
            return False
        return bool(abs(self.colours[-1] - other.colours[1:]).max(-1).min() < _SAME_COLOUR)


def whole_cells(picture: Picture, grid: Grid) -> Grid:
    """Without an outer row that the picture's edge or a toolbar cuts short."""
    for _ in _SIDES:
        last = grid.part(np.s_[-1:])
        ceiling, floor = _walls(picture, last, np.array([-_NEAR_FLOOR, _NEAR_FLOOR]))
        is_covered = ceiling > _FLAT and floor < _MISSING / 3 * ceiling
        is_outside = not picture.holds(last.centres + last.down * _NEAR_FLOOR).any()
        before, step = abs(np.diff(grid.centres[-3:], axis=0)).mean(1)
        is_squeezed = step < _SQUEEZED * min(before, np.median(abs(grid.down[-3:-1])))
        is_short = (is_covered or is_outside or is_squeezed) and len(grid.centres) > FEWEST_CELLS
        grid = (grid.part(np.s_[:-1]) if is_short else grid).turned(1)
    return grid


def beyond_sides(picture: Picture, grid: Grid, *, is_screenshot: bool) -> dict[Side, Beyond]:
    """A phone's bar looks like a margin too. The page is known by going on round a corner."""
    turned = {side: grid.turned(turns) for turns, side in enumerate(_SIDES)}
    views = {side: _below(picture, turned[side], is_screenshot=is_screenshot) for side in turned}
    beyond = {side: view.beyond for side, view in views.items()}
    for side in (Side.TOP, Side.BOTTOM) if is_screenshot else ():
        is_page = any(views[side].matches(views[other]) for other in (Side.LEFT, Side.RIGHT))
        if beyond[side] is Beyond.MARGIN and not is_page:
            beyond[side] = Beyond.UNKNOWN
    return beyond


def _below(picture: Picture, grid: Grid, *, is_screenshot: bool) -> _View:
    last, inner = grid.part(np.s_[-1:]), grid.part(np.s_[-_MAX_ROWS:-1])
    if not picture.holds(last.centres).all():
        return _View(Beyond.GRID)
    usual = _walls(picture, inner, 0.5 + _DEPTHS)
    points = last.points(np.array([_BESIDE_LABEL]), 0.5 + _DEPTHS)[0, ..., 0]
    is_in_view = picture.holds(points).mean(0) > 1 / 2
    telling = np.flatnonzero(is_in_view & (usual > max(_FAINTEST, _PLAIN * usual.max())))[
        :_MAX_DEPTHS
    ]
    if len(telling) < 2:
        return _View(Beyond.UNKNOWN)
    walls = _walls(picture, last, 0.5 + _DEPTHS)[telling]
    share = walls.mean() / usual[telling].mean()
    if share > _PLAIN:
        return _View(Beyond.GRID)
    # Walls between two paints dwarf those within one, so a small share is not enough.
    if is_screenshot and (share > _MISSING or walls.min() > _FLAT):
        return _View(Beyond.UNKNOWN)
    return _View(Beyond.MARGIN, np.median(picture.sample(points[:, is_in_view], 1), axis=0))


def _walls(picture: Picture, cells: Grid, depths: Array) -> Array:
    """At each depth below these cells' centres, how far a wall stands out from mere grain."""
    points = cells.part(np.s_[:, :-1]).points(_ACROSS_WALL, depths)
    colours = picture.sample(points, cells.pitch * (_ACROSS_WALL[1] - _ACROSS_WALL[0]))
    slopes = abs(np.diff(colours, axis=-2)).max(-1)
    nearby = sliding_window_view(slopes, _LEEWAY, axis=-1).max(-1)
    usual = np.quantile(nearby, _MAX_WALLS, axis=(0, 1))
    contrasts: Array = np.ptp(usual, axis=-1)
    return contrasts
