"""A screenshot or a photograph of a grid, read into a position. See docs/pictures.md."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from PIL import Image

from core.cells import Cell
from core.errors import InputError
from core.grid import Status, solve
from core.grid.budget import Budget, OutOfBudgetError
from core.grid.explaining.hints import is_right
from core.grid.playing.clues import ClueState, clue_states
from core.grid.position import Paint, Position, Source
from core.grid.puzzle import check_sides
from core.vision import rules
from core.vision.decoding import open_picture
from core.vision.digits import BLANK, OTHER, Guesses, guess
from core.vision.grid import Array, Grid, Picture
from core.vision.lattice import FEWEST_CELLS, grids_in
from core.vision.margins import beyond_sides, whole_cells
from core.vision.paints import Meanings, colours_of, is_evenly_lit, paints_of, read_paints

_MAX_GRIDS = 5
_SAMPLE = 100
"""This many cells are read all four ways, to learn which way is up."""
_UPRIGHT = 1
"""Some digits look the same upside down, so another way up must read this many more of them."""
_FEW_OTHERS = 0.05
"""With fewer unreadable cells than this for each digit, a picture is plainly upright."""


class Seen(NamedTuple):
    position: Position
    chosen_by_rules: frozenset[Cell]
    """The doubtful cells that got a less likely reading, since it makes the puzzle unique."""


def read_picture(data: bytes, new_budget: Callable[[], Budget]) -> Seen:
    """Read the grid in a picture, or raise `InputError`. Each search gets a `new_budget()`."""
    picture = Picture(_on_white(open_picture(data)))
    grid = _grid_of_digits(picture)
    check_sides(*grid.centres.shape)
    colours = colours_of(picture, grid)
    is_screenshot = grid.is_square_on and is_evenly_lit(colours)
    guesses = guess(picture, grid, is_screenshot=is_screenshot)
    kept = _without_strays(guesses)
    grid, colours, guesses = grid.part(kept), colours[kept], Guesses(*(g[kept] for g in guesses))
    clues = rules.best_reading(guesses, new_budget())
    position = Position(
        rules.puzzle_of(clues),
        is_black_on_white=True,
        doubtful=_cells(guesses.is_uncertain | ~picture.holds(grid.centres)),
        source=Source.SCREENSHOT if is_screenshot else Source.PHOTOGRAPH,
    )
    _check_legible(position, new_budget())
    beyond = beyond_sides(picture, grid, is_screenshot=is_screenshot)
    cut = rules.cut_sides(position, beyond, new_budget())
    if cut:  # Then it proves nothing that some reading is unique.
        clues = guesses.likeliest
    position = replace(position, puzzle=rules.puzzle_of(clues), cut=cut)
    if is_screenshot:  # In a photograph, shadows would pass for marks.
        position = _with_marks(position, colours, guesses, new_budget)
    return Seen(position, _cells(clues != guesses.likeliest))


def _on_white(image: Image.Image) -> Array:
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return np.asarray(image)


def _grid_of_digits(picture: Picture) -> Grid:
    """The most prominent grid that holds digits, the right way up."""
    found = grids_in(picture)
    for grid in found[:_MAX_GRIDS]:
        if (quarters := _quarters_to_upright(picture, grid)) is not None:
            return whole_cells(picture, grid.turned(quarters))
    raise InputError("picture-no-digits" if found else "picture-no-grid")


def _quarters_to_upright(picture: Picture, grid: Grid) -> int | None:
    """None if there are no digits. A camera that points down has no up."""
    chosen = np.random.default_rng(0).permutation(grid.centres.size)[:_SAMPLE]
    some = Grid(*(each.reshape(1, -1)[:, chosen] for each in grid))
    strangeness = {}
    for quarters in range(4):
        classes = guess(picture, some.turned(quarters), is_screenshot=True).classes
        digits, others = classes[..., :BLANK].sum(), classes[..., OTHER].sum()
        if digits > max(1 / 2, others):
            strangeness[quarters] = others - (0 if quarters else _UPRIGHT)
        if not quarters and others < _FEW_OTHERS * digits and strangeness:
            break
    return min(strangeness, key=strangeness.__getitem__, default=None)


def _without_strays(guesses: Guesses) -> tuple[slice, slice]:
    """Buttons or labels may line up with a grid, as an outer row that is mostly not digits."""
    is_odd = guesses.classes.argmax(-1) == OTHER
    has_rows_to_spare = min(is_odd.shape) >= FEWEST_CELLS + 2
    outer = is_odd[0], is_odd[-1], is_odd[:, 0], is_odd[:, -1]
    top, bottom, left, right = (int(has_rows_to_spare and each.mean() > 1 / 2) for each in outer)
    return np.s_[top : -bottom or None, left : -right or None]


def _check_legible(read: Position, budget: Budget) -> None:
    """With most clues in doubt, only one solution could bear the reading out."""
    is_blurred = 2 * len(read.doubtful) > len(read.puzzle.clues())
    if is_blurred and solve(read.puzzle, budget).status is not Status.UNIQUE:
        raise InputError("picture-illegible", rows=read.puzzle.height, columns=read.puzzle.width)


def _with_marks(
    read: Position, colours: Array, guesses: Guesses, new_budget: Callable[[], Budget]
) -> Position:
    filled = rules.how_filled(read, new_budget())
    paints = paints_of(colours, guesses, filled)
    unknown = [Paint(_hex(p.colour), p.is_crossed, _cells(p.cells)) for p in paints]
    read, budget = replace(read, paints=tuple(unknown)), new_budget()

    def is_player_right(meanings: Meanings) -> bool:
        with suppress(OutOfBudgetError):
            return is_right(read.painted(meanings), budget)
        return False

    meanings, likely, is_red_and_black = read_paints(paints, filled, is_player_right)
    is_unique = solve(read.padded, new_budget()).status is Status.UNIQUE
    if is_unique and is_player_right(meanings):
        # Every hint is then true. Only a mix-up of filled and empty could hide a mistake.
        is_sure = [not each >= {True, False} for each in likely]
    else:
        # If nothing seems open, what looks empty may be the paper of a player who only fills.
        is_credible = _is_credible(read.painted(meanings))
        is_sure = [
            is_credible
            and len(each) == 1
            and (None in meanings or paint.is_crossed or each == {True})
            for paint, each in zip(paints, likely, strict=True)
        ]
        meanings = tuple(m if sure else None for m, sure in zip(meanings, is_sure, strict=True))
    known = tuple(replace(p, is_sure=sure) for p, sure in zip(unknown, is_sure, strict=True))
    return replace(read, paints=known, is_black_on_white=not is_red_and_black).painted(meanings)


def _is_credible(marked: Position) -> bool:
    """Marks that break most of the clues were misread, since nobody plays like that."""
    states = [*clue_states(marked.padded, marked.padded_progress, marked.padded.whole).values()]
    return 2 * states.count(ClueState.BROKEN) <= len(states)


def _hex(colour: Array) -> str:
    return bytes(colour.round().astype(np.uint8)).hex()


def _cells(mask: Array) -> frozenset[Cell]:
    return frozenset((row + 1, column + 1) for row, column in np.argwhere(mask).tolist())
