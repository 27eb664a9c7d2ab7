"""A screenshot or a photograph of a grid, read into plain values. See docs/pictures.md."""

from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from bot.vision.arrays import Array
from bot.vision.cells import colours_of, tiles_of
from bot.vision.decoding import open_picture
from bot.vision.digits import BLANK, OTHER, Guesses, guess
from bot.vision.gaps import without_gaps
from bot.vision.hidden import with_hidden_lines
from bot.vision.lattice import cut_sides, flush_sides, is_in_view, is_square_on, lattices
from bot.vision.lines import Pyramid
from bot.vision.progress import FILLED, OPEN, marks_of
from bot.vision.rules import SURE, best_reading, is_uncertain, likeliest, rows_of, sides_that_go_on
from core.cells import Cell
from core.errors import InputError
from core.grid.puzzle import check_sides

_MOST_GRIDS = 3
_MOST_CLOSINGS = 3
"""Closing some gaps between blocks may bring others to light."""
_SAMPLE = 150
"""This many cells are read all four ways, to learn which way is up."""

cv2.setNumThreads(1)  # Workers share the cores out among themselves.


@dataclass(frozen=True)
class Seen:
    rows: tuple[str, ...]
    """A digit for each clue, and a dot for a cell with none."""
    progress: dict[Cell, bool]
    """The cells that are marked. True is filled."""
    doubtful: tuple[Cell, ...]
    """The cells whose clue was not read clearly."""
    chosen_by_rules: tuple[Cell, ...]
    """The doubtful cells that got a less likely reading, since it makes the puzzle unique."""
    cut: frozenset[str]
    """Where the grid runs on out of sight: "top", "bottom", "left" or "right"."""
    is_red_and_black: bool
    """One of Masume's own pictures, in which red is filled and black is empty."""


def read_picture(data: bytes) -> Seen:
    rgb = _on_white(open_picture(data))
    picture, lattice, (classes, crossed) = _grid_of_digits(rgb)
    for _ in range(_MOST_CLOSINGS):
        if (closed := without_gaps(rgb, picture, lattice)) is None:
            break
        rgb = closed
        picture, lattice, (classes, crossed) = _grid_of_digits(rgb)
    cut = cut_sides(picture, lattice)
    if flush := flush_sides(picture, lattice) - cut:
        cut |= sides_that_go_on(classes, flush, cut)
    clues = likeliest(classes) if cut else best_reading(classes)
    marks = marks_of(colours_of(rgb, lattice), crossed, clues, is_square_on=is_square_on(lattice))
    is_marked = marks.cells != OPEN
    is_filled = (marks.cells[is_marked] == FILLED).tolist()
    return Seen(
        rows=rows_of(clues),
        progress=dict(zip(_cells(is_marked), is_filled, strict=True)),
        doubtful=_cells(is_uncertain(classes) | ~is_in_view(picture, lattice)),
        chosen_by_rules=_cells(clues != likeliest(classes)),
        cut=cut,
        is_red_and_black=marks.is_red_and_black,
    )


def _on_white(image: Image.Image) -> Array:
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return np.asarray(image)


def _grid_of_digits(rgb: Array) -> tuple[Pyramid, Array, Guesses]:
    """The most prominent grid that holds digits, the right way up."""
    picture = Pyramid(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY))
    found = lattices(picture)
    for lattice in (with_hidden_lines(picture, each) for each in found[:_MOST_GRIDS]):
        if (turns := _turns_to_upright(picture, lattice)) is not None:
            upright = np.rot90(lattice, turns)
            check_sides(upright.shape[0] - 1, upright.shape[1] - 1)
            return picture, *_without_strays(upright, guess(tiles_of(picture, upright)))
    raise InputError("picture-no-digits" if found else "picture-no-grid")


def _without_strays(lattice: Array, guesses: Guesses) -> tuple[Array, Guesses]:
    """Buttons or a banner may line up with a grid, as an outer row that alone is unreadable."""
    is_odd = is_uncertain(guesses.classes)
    if not is_square_on(lattice) or min(is_odd.shape) < 5 or is_odd[1:-1, 1:-1].mean() > 0.1:
        return lattice, guesses
    top, bottom, left, right = (
        int(edge.mean() > 0.5) for edge in (is_odd[0], is_odd[-1], is_odd[:, 0], is_odd[:, -1])
    )
    kept = np.s_[top : -bottom or None, left : -right or None]
    return lattice[kept], Guesses(*(each[kept] for each in guesses))


def _turns_to_upright(picture: Pyramid, lattice: Array) -> int | None:
    """Quarter turns, or None if there are no digits. A camera that points down has no up."""
    cells = np.random.default_rng(0).permutation(list(np.ndindex(lattice[1:, 1:].shape)))
    corners = (lattice[row : row + 2, column : column + 2] for row, column in cells[:_SAMPLE])
    some = np.hstack([tiles_of(picture, cell) for cell in corners])
    ways = [guess(np.rot90(some, turns, (2, 3))).classes for turns in range(4)]
    strange = [classes[..., OTHER].sum() for classes in ways]
    strange[0] -= 1  # Some digits look the same upside down. In a tie, trust the picture.
    turns = int(np.argmin(strange))
    is_clear_digit = ways[turns][..., :BLANK].max(-1) >= SURE
    return turns if is_clear_digit.sum() > is_uncertain(ways[turns]).sum() else None


def _cells(mask: Array) -> tuple[Cell, ...]:
    return tuple((row + 1, column + 1) for row, column in np.argwhere(mask).tolist())
