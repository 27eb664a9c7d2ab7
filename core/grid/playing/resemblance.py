"""Whether two pictures are the same but for a few cells, a margin, a turn or inversion."""

from collections.abc import Iterator

from core.cells import Cell
from core.grid.puzzle import Picture, colours_of

_MOST_CHANGED = 0.2
"""As a share of the cells that have the rarer colour, which are what one sees."""


def looks_like(picture: Picture, other: Picture) -> bool:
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
