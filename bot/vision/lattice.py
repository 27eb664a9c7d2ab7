"""Find the corners of every cell, by growing a grid from one cell, a row or a column at a time.

Each new row is expected where the last ones point, and is then moved onto the lines that are
really there. That follows perspective, a curved page and a pitch that is no whole number, and it
stops where the lines stop: at a margin, a toolbar or a row of labels.

A lattice is an array of (rows + 1) × (columns + 1) points. The level sides of its cells are
floors, and the upright ones are walls.
"""

from itertools import islice
from typing import NamedTuple

import cv2
import numpy as np

from bot.vision.arrays import Array
from bot.vision.lines import Lines, Pyramid, measure, sides_of
from bot.vision.seeds import seeds
from core.grid.puzzle import MAX_SIDE

_SIDES = ("bottom", "right", "top", "left")
"""In the order in which clockwise turns bring them to the bottom."""
_MOST_SEEDS = 36
_FEWEST_CELLS = 3
"""In a row or a column."""
_KNOWN_WELL = 400
"""A lattice of this many points has shown what its lines look like."""
_FAINTEST, _CLEAR = 1.0, 5.0
"""Contrasts, in grey levels. Between them, a line counts if it is much like the grid's others."""
_STUB = 0.1, 0.22
"""Where a line that runs on past the last cell is looked for, in cells beyond it."""
_GAPS = np.linspace(0.15, 0.75, 7)
"""The widths that are tried for a gap between blocks, in cells."""
_SPURT = 1.5
"""How many times larger a small lattice may grow before its lines are measured again."""
_GUIDING_LINES = 4
"""The next row is expected where this many point. More would lag behind a curved page."""
_ROOM_NEEDED = 0.8
"""Of a cell. With less left in the picture, a row is cut off, and is not added."""
_SQUARE = 0.7, 1.4
"""A cell's height over its width, allowing for perspective."""
_STRAY = 0.13
"""In cells. A line that is further from where a wall was expected is something else."""
_WALLS_NEEDED, _FLOORS_NEEDED = 0.67, 0.5
"""The share of a row's lines that must be there. Walls say more: any underline is a floor."""
_CROPPED = 0.1
"""In cells. A floor this near the picture's edge may have been cropped away."""


class _Look(NamedTuple):
    """What is known of one grid's lines."""

    faint: float = _FAINTEST
    """With less contrast than this, a line is missing."""
    dark: float = 0
    """Between cells that are darker than this, a line may be there unseen."""


def lattices(picture: Pyramid) -> list[Array]:
    """Every grid that was found, the most prominent first."""
    found: list[Array] = []
    fresh = (seed for seed in seeds(picture) if not any(_is_in(seed, each) for each in found))
    for seed in islice(fresh, _MOST_SEEDS):
        cell = _settled(picture, _settled(picture, seed, _Look()), _Look())
        if _is_outlined(picture, cell) and (lattice := _grown(picture, cell)).size > cell.size:
            found.append(lattice)
    grids = [lattice for lattice in found if min(lattice.shape) > _FEWEST_CELLS]
    return sorted(grids, key=lambda lattice: lattice.size * pitch_of(lattice), reverse=True)


def pitch_of(lattice: Array) -> float:
    return float(abs(lattice[0, -1] - lattice[0, 0]) / (lattice.shape[1] - 1))


def is_square_on(lattice: Array) -> bool:
    """Whether its sides run along the picture's, as they do in a screenshot."""
    sides = lattice[-1] - lattice[0], lattice[:, -1] - lattice[:, 0]
    slant = max(np.quantile(np.minimum(abs(side.real), abs(side.imag)), 0.7) for side in sides)
    return bool(slant < 0.13 * pitch_of(lattice))


def is_in_view(picture: Pyramid, lattice: Array) -> Array:
    """For each cell, whether its middle is in the picture. A tilted grid may lose a corner."""
    return picture.holds((lattice[:-1, :-1] + lattice[1:, 1:]) / 2)


def block_below(picture: Pyramid, block: Array) -> Array | None:
    """More cells of the same columns, beyond a gap that is narrower than a cell."""
    look, step = _look(picture, block), (block[-1] - block[0]).mean() / (len(block) - 1)
    if not picture.holds(block[-1] + step).all():
        return None
    strips = [block[-1] + step * np.array([[gap], [gap + 1]]) for gap in _GAPS]
    strip = max(strips, key=lambda each: sides_of(picture, each)[0].strength.mean(1).min())
    below = _settled(picture, strip, look)
    if any((lines.strength > look.faint).mean(1).min() < 0.6 for lines in sides_of(picture, below)):
        return None
    while (row := _next_row(picture, below, look)) is not None:
        below = np.vstack([below, row])
    return below if len(below) > 2 else None  # A single row may be a toolbar.


def flush_sides(picture: Pyramid, lattice: Array) -> frozenset[str]:
    """Those so near the picture's edge that it cannot show whether the grid goes on."""
    return frozenset(
        side
        for side, (top, bottom) in _outer_rows(lattice).items()
        if not picture.holds(bottom + (bottom - top) * _STUB[1]).any()
    )


def cut_sides(picture: Pyramid, lattice: Array) -> frozenset[str]:
    return frozenset(
        side
        for side, row in _outer_rows(lattice).items()
        if _walls_go_on(picture, row) or not is_in_view(picture, row).all()
    )


def _outer_rows(lattice: Array) -> dict[str, Array]:
    return {side: np.rot90(lattice, -turns)[-2:] for turns, side in enumerate(_SIDES)}


def _walls_go_on(picture: Pyramid, row: Array) -> bool:
    """Whether the walls between these cells run on below their floors."""
    top, bottom = row[:, 1:-1]
    starts, ends = (bottom + (bottom - top) * reach for reach in _STUB)
    right = np.gradient(bottom)
    walls, stubs = measure(picture, top, bottom, right), measure(picture, starts, ends, right)
    clutter = measure(picture, starts + right / 2, ends + right / 2, right)
    could_tell = (walls.strength > _FAINTEST) & picture.holds(ends)
    goes_on = stubs.strength > 0.3 * walls.strength + clutter.strength
    return bool(could_tell.sum() >= 2 and goes_on[could_tell].mean() > 0.7)


def _is_in(seed: Array, lattice: Array) -> bool:
    """Whether the seed would only grow into the same lattice again."""
    corners = lattice[[0, 0, -1, -1], [0, -1, -1, 0]]
    outline = np.column_stack([corners.real, corners.imag]).astype(np.float32)
    centre = complex(seed.mean())
    is_inside = cv2.pointPolygonTest(outline, (centre.real, centre.imag), False) > 0
    return is_inside and pitch_of(seed) > 0.55 * pitch_of(lattice)


def _is_outlined(picture: Pyramid, cell: Array) -> bool:
    """Whether it has four straight sides, unlike the loop of a digit."""
    strengths = np.append(*(lines.strength for lines in sides_of(picture, cell)))
    return bool(strengths.min() > _FAINTEST + 0.1 * strengths.max())


def _grown(picture: Pyramid, lattice: Array) -> Array:
    """In spurts, each of which starts with a better idea of the lines than the one before."""
    while True:
        look = _look(picture, lattice)
        most = _SPURT * lattice.size if lattice.size < _KNOWN_WELL else np.inf
        larger = _spurt(picture, lattice, look, most)
        if larger.size == lattice.size:
            return lattice
        lattice = _settled(picture, larger, look)


def _spurt(picture: Pyramid, lattice: Array, look: _Look, most_points: float) -> Array:
    """Add to each side in turn, until none will grow."""
    size = 0
    while size < lattice.size < most_points:
        size = lattice.size
        for _ in _SIDES:
            row = _next_row(picture, lattice, look)
            lattice = np.rot90(lattice if row is None else np.vstack([lattice, row]), -1)
    return lattice


def _next_row(picture: Pyramid, lattice: Array, look: _Look) -> Array | None:
    """The corners that close one more row of cells at the bottom, if the picture has one."""
    recent = lattice[-_GUIDING_LINES:]
    last, step = recent[-1], _smoothed(recent[-1] - recent[0]) / (len(recent) - 1)
    has_room = picture.holds(last + _ROOM_NEEDED * step).mean() > 1 / 2
    if len(lattice) > MAX_SIDE + 1 or not has_room:
        return None
    expected = np.array([last, last + step])
    floors, walls = sides_of(picture, expected)
    row: Array = _moved(expected, floors, walls, look)[1]
    shape = abs(row - last).mean() / abs(np.diff(row)).mean()
    is_cropped = ~picture.holds(row + _CROPPED * step)[1:]
    is_row = _SQUARE[0] < shape < _SQUARE[1] and _has_lines(floors, walls, is_cropped, look)
    return row if is_row else None


def _has_lines(floors: Lines, walls: Lines, is_cropped: Array, look: _Look) -> bool:
    """Enough of a row's lines are seen or could be hidden, and some are really seen."""
    seen_walls = (walls.strength[0] > look.faint) & (abs(walls.offset[0]) < _STRAY)
    may_be_walls = seen_walls | (walls.shade[0] < look.dark)
    may_be_floors = (floors.strength[1] > look.faint) | (floors.shade[1] < look.dark) | is_cropped
    is_possible = may_be_walls.mean() > _WALLS_NEEDED and may_be_floors.mean() >= _FLOORS_NEEDED
    is_shown = seen_walls.sum() >= 2 or np.median(floors.strength[1]) > look.dark
    return bool(is_possible and is_shown)


def _smoothed(steps: Array) -> Array:
    """Along a smooth curve, so that a line that strays is led back by the others."""
    places = np.linspace(-1, 1, len(steps))
    powers = np.vander(places, min(1 + len(steps) // 3, 5))
    curve: Array = powers @ np.linalg.lstsq(powers, steps)[0]
    return curve


def _look(picture: Pyramid, lattice: Array) -> _Look:
    strength, _, shade = map(np.append, *sides_of(picture, lattice))
    faint = float(np.clip(0.2 * np.quantile(strength, 0.3), _FAINTEST, _CLEAR))
    dark = 0.3 * float(shade.max())
    shows_in_dark = strength[shade < dark] > _CLEAR
    if shows_in_dark.sum() > 0.8 * len(shows_in_dark):
        dark = 0
    hiding = shade[(strength < faint) & (shade < 0.7 * shade.max())]  # Such as an app's blue.
    return _Look(faint, max(dark, float(np.median(hiding)) + _CLEAR) if len(hiding) > 1 else dark)


def _settled(picture: Pyramid, lattice: Array, look: _Look) -> Array:
    """The lattice, moved onto the lines that lie near it."""
    return _moved(lattice, *sides_of(picture, lattice), look)


def _moved(lattice: Array, floors: Lines, walls: Lines, look: _Look) -> Array:
    down, right = np.gradient(lattice)
    lower = _at_corners(floors.offset, floors.strength > look.faint)
    further = _at_corners(walls.offset.T, (walls.strength > look.faint).T).T
    moved: Array = lattice + down * lower + right * further
    return moved


def _at_corners(offsets: Array, is_seen: Array) -> Array:
    """The offsets of the sides along each line, averaged at the corners between them."""
    count = offsets.shape[1]
    nearness = np.exp(-abs(np.arange(count)[:, None] + 0.5 - np.arange(count + 1)))
    mean: Array = (offsets * is_seen) @ nearness / (is_seen @ nearness + 0.01)
    return mean
