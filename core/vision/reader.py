"""Read a screenshot or a photograph of a grid into a position.

A cell that was read clearly is never changed, so a misprint reaches the search for typos.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PIL import Image

from core.cells import Cell
from core.errors import InputError
from core.grid import Status, solve
from core.grid.budget import Budget
from core.grid.position import Paint, Position, Source
from core.grid.puzzle import check_sides
from core.grid.reading.reader import SentGrid
from core.vision import paints, rules
from core.vision.decoding import open_picture
from core.vision.digits import BLANK, OTHER, Guesses, classify
from core.vision.grid import Array, Grid, Pyramid
from core.vision.lattice import MIN_CELLS, find_grids
from core.vision.margins import beyond_sides, trim_partial_rows

_MAX_GRIDS = 5
_SAMPLE_CELLS = 100
"""This many cells are read in up to four rotations, to learn which way is up."""
_UPRIGHT_BIAS = 1
"""Some digits look the same upside down, so another way up must read this many more of them."""
_FEW_OTHERS = 0.05
"""With fewer unreadable cells than this for each digit, a picture is plainly upright."""


def read_picture(data: bytes, new_budget: Callable[[], Budget]) -> SentGrid:
    """Read the grid in a picture, or raise `InputError`. Each search gets a `new_budget()`."""
    picture = Pyramid(_on_white(open_picture(data)))
    grid = _grid_of_digits(picture)
    check_sides(*grid.centres.shape)
    colours = paints.cell_colours(picture, grid)
    is_screenshot = grid.is_square_on and paints.is_evenly_lit(colours)
    guesses = classify(picture, grid, is_screenshot=is_screenshot)
    kept = _span_without_strays(guesses)
    grid, colours, guesses = grid.part(kept), colours[kept], Guesses(*(g[kept] for g in guesses))
    clues = rules.best_reading(guesses, new_budget())
    puzzle = rules.puzzle_of(clues)
    doubtful = _cells_in(guesses.is_uncertain | ~picture.contains(grid.centres))
    is_blurred = 2 * len(doubtful) > len(puzzle.clues())
    if is_blurred and solve(puzzle, new_budget()).status is not Status.UNIQUE:
        raise InputError("picture-illegible", rows=puzzle.height, columns=puzzle.width)
    source = Source.SCREENSHOT if is_screenshot else Source.PHOTOGRAPH
    position = Position(puzzle, is_black_on_white=True, doubtful=doubtful, source=source)
    beyond = beyond_sides(picture, grid, is_screenshot=is_screenshot)
    position = rules.with_cut_sides(position, beyond, new_budget())
    if position.cut:  # If the puzzle goes on, a reading that makes this part unique is no likelier.
        clues = guesses.likeliest
        position = replace(position, puzzle=rules.puzzle_of(clues))
    if is_screenshot:  # In a photograph, shadows would pass for marks.
        position = _with_marks(position, colours, guesses, new_budget())
    return SentGrid(position, chosen_by_rules=_cells_in(clues != guesses.likeliest))


def _on_white(image: Image.Image) -> Array:
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return np.asarray(image)


def _grid_of_digits(picture: Pyramid) -> Grid:
    """Return the most prominent grid that holds digits, the right way up."""
    found = find_grids(picture)
    for grid in found[:_MAX_GRIDS]:
        if (quarters := _quarters_to_upright(picture, grid)) is not None:
            return trim_partial_rows(picture, grid.turned(quarters))
    raise InputError("picture-no-digits" if found else "picture-no-grid")


def _quarters_to_upright(picture: Pyramid, grid: Grid) -> int | None:
    """Return the quarter turns that stand the digits upright, or None if there are no digits."""
    chosen = np.random.default_rng(0).permutation(grid.centres.size)[:_SAMPLE_CELLS]
    sample = Grid(*(each.reshape(1, -1)[:, chosen] for each in grid))
    strangeness = {}
    for quarters in range(4):
        classes = classify(picture, sample.turned(quarters), is_screenshot=True).classes
        digits, others = classes[..., :BLANK].sum(), classes[..., OTHER].sum()
        if digits > max(1 / 2, others):
            strangeness[quarters] = others - (0 if quarters else _UPRIGHT_BIAS)
        if not quarters and others < _FEW_OTHERS * digits and strangeness:
            break
    return min(strangeness, key=strangeness.__getitem__, default=None)


def _span_without_strays(guesses: Guesses) -> tuple[slice, slice]:
    """Return slices that leave out outer rows and columns of buttons or labels."""
    is_odd = guesses.classes.argmax(-1) == OTHER
    has_rows_to_spare = min(is_odd.shape) >= MIN_CELLS + 2
    outer = is_odd[0], is_odd[-1], is_odd[:, 0], is_odd[:, -1]
    top, bottom, left, right = (int(has_rows_to_spare and each.mean() > 1 / 2) for each in outer)
    return np.s_[top : -bottom or None, left : -right or None]


def _with_marks(position: Position, colours: Array, guesses: Guesses, budget: Budget) -> Position:
    """Add the player's marks, but for those that the likely readings disagree about."""
    clusters = paints.cluster(colours, guesses)
    numbers = np.argmax([each.cells for each in clusters], axis=0)
    readings = paints.likely_readings(clusters, rules.estimate_filled(position, numbers, budget))
    unread = (Paint(each.code, each.is_crossed, _cells_in(each.cells)) for each in clusters)
    is_own = readings[0] == paints.own_reading(clusters)
    position = replace(position, paints=tuple(unread), is_black_on_white=not is_own)
    in_doubt = position.painted(*readings)
    # Once the fills solve the puzzle, nothing depends on what the other paints mean.
    return position.painted(readings[0]) if in_doubt.is_finished else in_doubt


def _cells_in(mask: Array) -> frozenset[Cell]:
    return frozenset((row + 1, column + 1) for row, column in np.argwhere(mask).tolist())
