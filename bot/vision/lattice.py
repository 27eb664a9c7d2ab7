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
from bot.vision.lines import Lines, Pyramid, measure
from bot.vision.seeds import seeds

_SIDES = ("bottom", "right", "top", "left")
"""In the order in which clockwise turns bring them to the bottom."""
_MOST_SEEDS = 48
_FEWEST_CELLS = 3
"""In a row or a column."""
_FAINTEST, _CLEAR = 1.0, 5.0
"""Contrasts, in grey levels. Between them, a line counts if it is much like the grid's others."""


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
        lattice = _grown(picture, cell) if _is_outlined(picture, cell) else cell
        if min(lattice.shape) > _FEWEST_CELLS:
            found.append(lattice)
    return sorted(found, key=lambda lattice: lattice.size * pitch_of(lattice), reverse=True)


def pitch_of(lattice: Array) -> float:
    return float(abs(lattice[0, -1] - lattice[0, 0]) / (lattice.shape[1] - 1))


def cut_sides(picture: Pyramid, lattice: Array) -> frozenset[str]:
    """The sides where the lines go on past the last whole cell."""
    look, cut = _look(picture, lattice), set()
    for turns, side in enumerate(_SIDES):
        before, last = np.rot90(lattice, -turns)[-2:]
        starts, ends = (last + (last - before) * reach for reach in (0.1, 0.22))
        stubs = measure(picture, starts, ends, np.gradient(last))
        goes_on = (stubs.strength > look.faint) & (abs(stubs.offset) < 0.08) & picture.holds(ends)
        if goes_on[1:-1].mean() > 0.6:
            cut.add(side)
    return frozenset(cut)


def _is_in(seed: Array, lattice: Array) -> bool:
    """Whether the seed would only grow into the same lattice again."""
    corners = lattice[[0, 0, -1, -1], [0, -1, -1, 0]]
    outline = np.column_stack([corners.real, corners.imag]).astype(np.float32)
    centre = complex(seed.mean())
    is_inside = cv2.pointPolygonTest(outline, (centre.real, centre.imag), False) > 0
    return is_inside and pitch_of(seed) > 0.55 * pitch_of(lattice)


def _is_outlined(picture: Pyramid, cell: Array) -> bool:
    """Whether it has four straight sides, unlike the loop of a digit."""
    strengths = np.append(*(lines.strength for lines in _sides(picture, cell)))
    return bool(strengths.min() > _FAINTEST + 0.1 * strengths.max())


def _grown(picture: Pyramid, lattice: Array) -> Array:
    look, failures, turns, learned_at = _look(picture, lattice), 0, 0, lattice.size
    while failures < len(_SIDES):
        row = _next_row(picture, lattice, look)
        failures = failures + 1 if row is None else 0
        lattice = np.rot90(lattice if row is None else np.vstack([lattice, row]), -1)
        turns += 1
        if 1.4 * learned_at < lattice.size < 400:
            lattice = _settled(picture, lattice, look)
            look, learned_at = _look(picture, lattice), lattice.size
    return _settled(picture, np.rot90(lattice, turns), look)


def _next_row(picture: Pyramid, lattice: Array, look: _Look) -> Array | None:
    """The corners that close one more row of cells at the bottom, if the picture has one."""
    recent = lattice[-4:]
    last, step = recent[-1], _smoothed(recent[-1] - recent[0]) / (len(recent) - 1)
    if picture.holds(last + 0.8 * step).mean() <= 0.5:
        return None
    strip = np.array([last, last + step])
    floors, walls = _sides(picture, strip)
    row: Array = _moved(strip, floors, walls, look)[1]
    is_square = 0.7 < abs(row - last).mean() / abs(np.diff(row)).mean() < 1.4
    seen_walls, seen_floors = walls.strength[0] > look.faint, floors.strength[1] > look.faint
    may_be_walls = seen_walls | (walls.shade[0] < look.dark)
    may_be_floors = seen_floors | (floors.shade[1] < look.dark)
    may_be_floors |= ~picture.holds(row + 0.1 * step)[1:]
    is_possible = may_be_walls.mean() > 0.67 and may_be_floors.mean() >= 0.5
    is_shown = seen_walls.sum() >= 2 or np.median(floors.strength[1]) > look.dark
    return row if is_square and is_possible and is_shown else None


def _smoothed(steps: Array) -> Array:
    """Along a smooth curve, so that a line that strays is led back by the others."""
    places = np.linspace(-1, 1, len(steps))
    powers = np.vander(places, min(1 + len(steps) // 3, 5))
    curve: Array = powers @ np.linalg.lstsq(powers, steps)[0]
    return curve


def _sides(picture: Pyramid, lattice: Array) -> tuple[Lines, Lines]:
    """The floors and the walls."""
    down, right = np.gradient(lattice)
    return (
        measure(picture, lattice[:, :-1], lattice[:, 1:], down[:, 1:]),
        measure(picture, lattice[:-1], lattice[1:], right[1:]),
    )


def _look(picture: Pyramid, lattice: Array) -> _Look:
    floors, walls = _sides(picture, lattice)
    weak = np.quantile(np.append(floors.strength, walls.strength), 0.3)
    return _Look(float(np.clip(0.2 * weak, _FAINTEST, _CLEAR)), 0.3 * float(floors.shade.max()))


def _settled(picture: Pyramid, lattice: Array, look: _Look) -> Array:
    """The lattice, moved onto the lines that lie near it."""
    return _moved(lattice, *_sides(picture, lattice), look)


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
