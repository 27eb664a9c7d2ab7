"""A puzzle whose solution is a given picture."""

from dataclasses import dataclass
from random import Random

from core.cells import Cell
from core.grid.making.sizes import check_size, size_of
from core.grid.making.thinning import Progress, grade, puzzle_of, thin
from core.grid.making.twins import changes_for_no_twin
from core.grid.puzzle import Level, Picture, Puzzle, colours_of
from core.grid.solving.lanes import layout_for
from core.grid.solving.propagation import Bitboard

_MOST_TRIES = 40
"""Each try takes the clues away in a new order."""
_EFFORT = 24_000
"""What all tries may cost. The time that one takes grows as the square of the clues left."""
_ENOUGH_AT_LEVEL = 6
_LEVELS = list(Level)


@dataclass(frozen=True)
class Made:
    puzzle: Puzzle
    solution: Picture
    level: Level
    """The puzzle's grade, which is not always the level that was asked for."""
    changed: tuple[Cell, ...]
    """Where the solution differs from the picture."""


def make_from_picture(
    picture: Picture, level: Level, seed: int, progress: Progress = lambda _: None
) -> Made:
    """A puzzle with one solution and few clues, at `level` or the nearest that was found.

    A pixel is changed only to make the solution unique, and never for the sake of the level.
    """
    height, width = size_of(picture)
    check_size(height, width)
    changed = changes_for_no_twin(filled_cells(picture), height, width)
    layout, rng = layout_for(height, width), Random(seed)
    filled = layout.set_of(map(layout.index, filled_cells(picture) ^ changed))
    every_clue = Bitboard(layout, layout.cells, layout.count_blocks(filled))
    aim = max(level, grade(every_clue), key=_LEVELS.index)

    tries: dict[Level, list[Bitboard]] = {each: [] for each in Level}
    spent = 0
    for _ in range(_MOST_TRIES):
        thinned = thin(every_clue, aim, rng, progress)
        tries[grade(thinned)].append(thinned)
        spent += thinned.clues.bit_count() ** 2
        if spent > _EFFORT or len(tries[aim]) == _ENOUGH_AT_LEVEL:
            break
    reached = max((each for each in Level if tries[each]), key=_LEVELS.index)
    best = min(tries[reached], key=lambda bitboard: bitboard.clues.bit_count())
    return Made(puzzle_of(best), layout.picture(filled), reached, tuple(sorted(changed)))


def filled_cells(picture: Picture) -> set[Cell]:
    return {cell for cell, is_filled in colours_of(picture).items() if is_filled}
