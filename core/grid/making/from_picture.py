"""A puzzle whose solution is a given picture."""

from dataclasses import dataclass
from random import Random

from core.cells import Cell
from core.grid.making.generator import check_size
from core.grid.making.sizes import size_of
from core.grid.making.thinning import Progress, grade, puzzle_of, thin
from core.grid.making.twins import changes_for_no_twin, has_twin
from core.grid.puzzle import Level, Picture, Puzzle, colours_of
from core.grid.solving.lanes import layout_for
from core.grid.solving.propagation import Bitboard

_MOST_TRIES = 40
"""Each try takes the clues away in a new order."""
_EFFORT = 24_000
"""What all tries may cost. The time that one takes grows as the square of the clues left."""
_ENOUGH_AT_LEVEL = 6
_MOST_SEARCHES = 400
"""In one try at a hard puzzle. Only a picture larger than 20×20 can need more."""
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
    changed = changes_for_no_twin(_filled_cells(picture), height, width)
    solution = _with_changes(picture, changed)
    every_clue, rng = _every_clue(solution), Random(seed)
    aim = max(level, grade(every_clue), key=_LEVELS.index)

    tries: dict[Level, list[Bitboard]] = {each: [] for each in Level}
    spent = 0
    for tried in range(_MOST_TRIES):
        # Without its giveaways a puzzle is harder but needs more clues, so they go only if need be.
        first_to_go = _giveaways(every_clue) if tried and not tries[aim] else set()
        thinned = thin(
            every_clue, aim, rng, progress, first_to_go=first_to_go, searches=_MOST_SEARCHES
        )
        tries[grade(thinned)].append(thinned)
        spent += thinned.clues.bit_count() ** 2
        if spent > _EFFORT or len(tries[aim]) == _ENOUGH_AT_LEVEL:
            break
    reached = max((each for each in Level if tries[each]), key=_LEVELS.index)
    best = min(tries[reached], key=lambda bitboard: bitboard.clues.bit_count())
    return Made(puzzle_of(best), solution, reached, tuple(sorted(changed)))


def allows(picture: Picture, level: Level) -> bool:
    """Whether it makes a puzzle no harder than `level`, with no pixel changed."""
    if has_twin(_filled_cells(picture), *size_of(picture)):
        return False
    return _LEVELS.index(grade(_every_clue(picture))) <= _LEVELS.index(level)


def _every_clue(picture: Picture) -> Bitboard:
    layout = layout_for(*size_of(picture))
    filled = layout.set_of(map(layout.index, _filled_cells(picture)))
    return Bitboard(layout, layout.cells, layout.count_blocks(filled))


def _giveaways(bitboard: Bitboard) -> set[int]:
    """The clues that settle their block at a glance: those of all its cells, or of none."""
    layout = bitboard.layout
    values, sizes = layout.values(bitboard.values), layout.values(layout.block_sizes)
    return {index for index in layout.indices(bitboard.clues) if values[index] in (0, sizes[index])}


def _with_changes(picture: Picture, changed: set[Cell]) -> Picture:
    layout = layout_for(*size_of(picture))
    return layout.picture(layout.set_of(map(layout.index, _filled_cells(picture) ^ changed)))


def _filled_cells(picture: Picture) -> set[Cell]:
    return {cell for cell, is_filled in colours_of(picture).items() if is_filled}
