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
_FAINTEST = 1.0
"""The least contrast of any line, in grey levels."""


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
        lattice = _grown(picture, seed)
        if min(lattice.shape) > _FEWEST_CELLS:
            found.append(lattice)
    return sorted(found, key=lambda lattice: lattice.size * pitch_of(lattice), reverse=True)


def pitch_of(lattice: Array) -> float:
    return float(abs(lattice[0, -1] - lattice[0, 0]) / (lattice.shape[1] - 1))


def centres_of(lattice: Array) -> Array:
    centres: Array = (lattice[:-1, :-1] + lattice[1:, 1:]) / 2
    return centres


def cut_sides(picture: Pyramid, lattice: Array) -> frozenset[str]:
    """The sides where the lines go on past the last whole cell."""
    look, cut = _look(picture, lattice), set()
    for turns, side in enumerate(_SIDES):
        before, last = np.rot90(lattice, -turns)[-2:]
        starts, ends = (last + (last - before) * reach for reach in (0.1, 0.22))
        stubs = measure(picture, starts, ends, np.gradient(last))
        if ((stubs.strength > look.faint) & picture.holds(ends))[1:-1].mean() > 0.6:
            cut.add(side)
    return frozenset(cut)


def _is_in(seed: Array, lattice: Array) -> bool:
    """Whether the seed would only grow into the same lattice again."""
    corners = lattice[[0, 0, -1, -1], [0, -1, -1, 0]]
    outline = np.column_stack([corners.real, corners.imag]).astype(np.float32)
    centre = complex(seed.mean())
    is_inside = cv2.pointPolygonTest(outline, (centre.real, centre.imag), False) > 0
    return is_inside and pitch_of(seed) > 0.55 * pitch_of(lattice)


def _grown(picture: Pyramid, seed: Array) -> Array:
    lattice = _settled(picture, _settled(picture, seed, _Look()), _Look())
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
    last, step = recent[-1], (recent[-1] - recent[0]) / (len(recent) - 1)
    if picture.holds(last + 0.8 * step).mean() <= 0.5:
        return None
    row: Array = _settled(picture, np.array([last, last + step]), look)[1]
    if not 0.7 < abs(row - last).mean() / abs(row[1:] - row[:-1]).mean() < 1.4:
        return None
    floors, walls = _sides(picture, np.array([last, row]))
    seen_walls, seen_floors = walls.strength[0] > look.faint, floors.strength[1] > look.faint
    may_be_walls = seen_walls | (walls.shade[0] < look.dark)
    may_be_floors = seen_floors | (floors.shade[1] < look.dark)
    may_be_floors |= ~picture.holds(row + 0.1 * step)[1:]
    is_possible = may_be_walls.mean() > 0.67 and may_be_floors.mean() >= 0.5
    is_shown = seen_walls.sum() >= 2 or np.median(floors.strength[1]) > look.dark
    return row if is_possible and is_shown else None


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
    return _Look(max(_FAINTEST, 0.2 * float(weak)), 0.3 * float(floors.shade.max()))


def _settled(picture: Pyramid, lattice: Array, look: _Look) -> Array:
    """The lattice, moved onto the lines that lie near it."""
    floors, walls = _sides(picture, lattice)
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
