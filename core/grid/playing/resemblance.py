"""Whether two pictures, or two puzzles, are nearly the same."""

from collections.abc import Iterator
from itertools import product

from core.cells import Cell
from core.grid.puzzle import Picture, Puzzle, colours_of

_MOST_CHANGED = 0.2
"""As a share of the cells that have the rarer colour, which are what one sees."""
_FEWEST_CLUES = 8
"""Fewer might agree by chance."""
_MARGIN = 2


def is_part_of(given: Puzzle, whole: Puzzle) -> bool:
    """Whether `given` is the puzzle or a crop of it, any way round, but for one clue in ten."""
    return any(_lies_in(Puzzle(rows), whole) for rows in _turned_and_mirrored(given.rows))


def _lies_in(given: Puzzle, whole: Puzzle) -> bool:
    if given.height > whole.height + _MARGIN or given.width > whole.width + _MARGIN:
        return False
    clues, theirs = given.clues(), whole.clues()
    downs = range(-_MARGIN, whole.height - given.height + _MARGIN + 1)
    acrosses = range(-_MARGIN, whole.width - given.width + _MARGIN + 1)
    return len(clues) >= _FEWEST_CLUES and any(
        sum(theirs.get((row + down, column + across)) != n for (row, column), n in clues.items())
        <= len(clues) // 10
        for down, across in product(downs, acrosses)
    )


def looks_like(picture: Picture, other: Picture) -> bool:
    """The same but for a few cells, a margin, a turn or inversion."""
    theirs = _drawn(other, in_red=True)
    rarer = min(len(theirs), len(_drawn(other, in_red=False)))
    return any(
        min(len(ours ^ theirs), len(_at_corner(ours) ^ _at_corner(theirs))) <= _MOST_CHANGED * rarer
        for each in _turned_and_mirrored(picture)
        for ours in (_drawn(each, in_red=True), _drawn(each, in_red=False))
    )


def _turned_and_mirrored(picture: Picture) -> Iterator[Picture]:
    for _ in range(4):
        picture = tuple(map("".join, zip(*reversed(picture), strict=True)))
        yield from (picture, picture[::-1])


def _drawn(picture: Picture, *, in_red: bool) -> set[Cell]:
    return {cell for cell, is_red in colours_of(picture).items() if is_red == in_red}


def _at_corner(cells: set[Cell]) -> set[Cell]:
    top, left = (min((cell[axis] for cell in cells), default=0) for axis in (0, 1))
    return {(row - top, column - left) for row, column in cells}
