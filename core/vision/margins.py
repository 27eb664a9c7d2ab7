"""Find what lies beyond each side of a grid: more of the grid, a margin, or too little to tell.

The walls between cells are the evidence. They are looked for just past the last row, at the
depths at which they are plain to see past any other row. Where they cannot tell, a strip of a
colour that follows no other row will do: it is the grid's frame, or the page.
"""

from enum import Enum, auto

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from core.grid.position import Side
from core.vision.grid import Array, Grid, Pyramid
from core.vision.lattice import MIN_CELLS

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
_WALL_QUANTILE = 0.6
"""The quantile that stands for a row's walls. It is over half, since fills may hide some."""
_MAX_ROWS = 8
_MIN_WALL_CONTRAST, _MAX_NOISE = 1.5, 5.5
"""In grey levels: the least contrast of a wall, and the most that compression gives a margin."""
_PRESENT, _MISSING = 0.6, 0.4
"""Fractions of the usual contrast, with which walls are there, and with which they are not."""
_BESIDE_LABEL = 0.4
"""In cells, from a column's middle. A margin's colour is taken here, clear of any letter in it."""
_SAME_COLOUR = 5
"""Bars are often nearly the colour of the page."""
_NEW_COLOUR, _PATCHY = 40, 100
"""In levels: how far a frame is from any line, and how far apart two paints are."""
_ROWS_TO_A_BLOCK = 5
"""Many grids have a heavy line after so many rows, which must not pass for a frame."""
_SQUEEZED = 0.9
"""A row this much nearer than usual was centred on what is left of it."""


class Beyond(Enum):
    GRID = auto()
    MARGIN = auto()
    UNKNOWN = auto()


def trim_partial_rows(picture: Pyramid, grid: Grid) -> Grid:
    """Drop each outer row or column that the picture's edge or a toolbar cuts short."""
    for _ in _SIDES:
        last = grid.part(np.s_[-1:])
        ceiling, floor = _wall_contrasts(picture, last, np.array([-_NEAR_FLOOR, _NEAR_FLOOR]))
        is_covered = ceiling > _MAX_NOISE and floor < _MISSING / 3 * ceiling
        is_outside = not picture.contains(last.centres + last.down * _NEAR_FLOOR).any()
        before, step = abs(np.diff(grid.centres[-3:], axis=0)).mean(1)
        is_squeezed = step < _SQUEEZED * min(before, np.median(abs(grid.down[-3:-1])))
        is_short = (is_covered or is_outside or is_squeezed) and len(grid.centres) > MIN_CELLS
        grid = (grid.part(np.s_[:-1]) if is_short else grid).turned(1)
    return grid


def beyond_sides(picture: Pyramid, grid: Grid, *, is_screenshot: bool) -> dict[Side, Beyond]:
    """Return what lies beyond each side."""
    turned = {side: grid.turned(turns) for turns, side in enumerate(_SIDES)}
    beyond = {side: _by_walls(picture, turned[side], is_screenshot=is_screenshot) for side in Side}
    for side in Side:
        if beyond[side] is Beyond.UNKNOWN and _ends_in_a_new_colour(picture, turned[side]):
            beyond[side] = Beyond.MARGIN
        if beyond[side] is Beyond.MARGIN and is_screenshot and _may_be_fills(picture, turned[side]):
            beyond[side] = Beyond.UNKNOWN
    # A phone's toolbar looks like a margin too, but only the page goes on round a corner.
    for side, row in ((Side.TOP, 0), (Side.BOTTOM, -1)) if is_screenshot else ():
        has_room = picture.contains(_below(turned[side], _DEPTHS)[-1]).all()
        is_page = any(
            beyond[other] is Beyond.MARGIN and _goes_round_corner(picture, grid, row, column)
            for other, column in ((Side.LEFT, 0), (Side.RIGHT, -1))
        )
        if beyond[side] is Beyond.MARGIN and has_room and not is_page:
            beyond[side] = Beyond.UNKNOWN
    return beyond


def _by_walls(picture: Pyramid, grid: Grid, *, is_screenshot: bool) -> Beyond:
    """Return what lies below the grid, by whether its walls run on."""
    last, inner = grid.part(np.s_[-1:]), grid.part(np.s_[-_MAX_ROWS:-1])
    if not picture.contains(last.centres).all():
        return Beyond.GRID
    usual = _wall_contrasts(picture, inner, 0.5 + _DEPTHS)
    points = _below(last, _DEPTHS)[0]
    is_in_view = picture.contains(points).mean(0) > 1 / 2
    has_walls = usual > max(_MIN_WALL_CONTRAST, _PRESENT * usual.max())
    usable = np.flatnonzero(is_in_view & has_walls)[:_MAX_DEPTHS]
    if len(usable) < 2:
        return Beyond.UNKNOWN
    walls = _wall_contrasts(picture, last, 0.5 + _DEPTHS)[usable]
    ratio = walls.mean() / usual[usable].mean()
    if ratio > _PRESENT:
        return Beyond.GRID
    # Walls between two paints dwarf those within one, and fills may hide most walls altogether.
    is_patchy = np.ptp(picture.sample(points[:, usable], 1), axis=0).max(-1).min() > _PATCHY
    is_unclear = ratio > _MISSING or walls.min() > _MAX_NOISE or is_patchy
    return Beyond.UNKNOWN if is_screenshot and is_unclear else Beyond.MARGIN


def _ends_in_a_new_colour(picture: Pyramid, grid: Grid) -> bool:
    """Return whether a strip runs all along below the grid, in a colour that follows no row."""
    points = _below(grid.part(np.s_[-_MAX_ROWS:]), _DEPTHS)
    colours = picture.sample(points, 1)
    usual = np.median(colours[:-1], axis=1, keepdims=True)
    is_new = abs(colours[-1] - usual).max(-1).min(0) > _NEW_COLOUR
    return len(points) > _ROWS_TO_A_BLOCK and (is_new & picture.contains(points[-1])).all(0).any()


def _may_be_fills(picture: Pyramid, grid: Grid) -> bool:
    """Return whether the colour furthest below the grid is that of cells which hide their walls."""
    below = _below(grid, _DEPTHS)[-1]
    strip = np.median(picture.sample(below[:, picture.contains(below).any(0)][:, -1:], 1), axis=0)
    walls = picture.sample(grid.part(np.s_[-_MAX_ROWS:, :-1]).points(_ACROSS_WALL, _DEPTHS[-1:]), 1)
    return bool((abs(walls - strip).max((-3, -2, -1)) < _SAME_COLOUR).any())


def _goes_round_corner(picture: Pyramid, grid: Grid, row: int, column: int) -> bool:
    """Return whether a corner cell has one colour past both its outer sides. -1 is the last."""
    centre, right, down = grid.part((row, column))
    outwards = np.array([[right if column else -right], [down if row else -down]])
    points = centre + outwards * (0.5 + _DEPTHS) + outwards[::-1] * _BESIDE_LABEL
    beside, past = picture.sample(points, 1)
    is_same = abs(beside - past).max(-1) < _SAME_COLOUR
    return bool(is_same[picture.contains(points).all(0)][-_MAX_DEPTHS:].any())


def _below(cells: Grid, depths: Array) -> Array:
    """Return the points at these depths past each cell's floor, as rows × columns × depths."""
    return cells.points(np.array([_BESIDE_LABEL]), 0.5 + depths)[..., 0]


def _wall_contrasts(picture: Pyramid, cells: Grid, depths: Array) -> Array:
    """Return how far the walls stand out from noise, at each depth below the cells' centres."""
    points = cells.part(np.s_[:, :-1]).points(_ACROSS_WALL, depths)
    colours = picture.sample(points, cells.pitch * (_ACROSS_WALL[1] - _ACROSS_WALL[0]))
    slopes = abs(np.diff(colours, axis=-2)).max(-1)
    nearby = sliding_window_view(slopes, _LEEWAY, axis=-1).max(-1)
    usual = np.quantile(nearby, _WALL_QUANTILE, axis=(0, 1))
    return np.ptp(usual, axis=-1)
