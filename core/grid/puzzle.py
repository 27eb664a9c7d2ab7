"""The puzzle, and the words that this package uses.

block     a cell and its eight neighbours, cut off at the edges
clue      the number of filled cells in the block of the cell that holds it
colour    filled or empty, which the original puzzle draws as red and black
open      not yet known to be filled or empty
settled   the same colour in every solution
picture   rows of `#` (filled), `.` (empty) and `?` (open)
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from core.cells import Cell
from core.errors import InputError

MAX_SIDE = 200
NO_CLUE = "."
FILLED, EMPTY, OPEN = "#", ".", "?"

Picture = tuple[str, ...]
Colours = Mapping[Cell, bool]
"""The cells that have a colour; true is filled."""


class Level(StrEnum):
    """How hard a puzzle is: it needs single clues only, pairs of clues, or trials."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Window(NamedTuple):
    """A rectangle of cells, its last row and column included."""

    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def around(cls, cells: Iterable[Cell]) -> Self:
        """Return the smallest window that holds all the cells."""
        rows, columns = zip(*cells, strict=True)
        return cls(min(rows), min(columns), max(rows), max(columns))

    @classmethod
    def square(cls, centre: Cell, reach: int) -> Self:
        """Return the cells within `reach` rows and columns of the centre, on the grid or off it."""
        row, column = centre
        return cls(row - reach, column - reach, row + reach, column + reach)

    @property
    def rows(self) -> range:
        return range(self.top, self.bottom + 1)

    @property
    def columns(self) -> range:
        return range(self.left, self.right + 1)

    def cells(self) -> list[Cell]:
        return [(row, column) for row in self.rows for column in self.columns]

    def is_on_edge(self, cell: Cell) -> bool:
        return cell[0] in (self.top, self.bottom) or cell[1] in (self.left, self.right)

    def holds(self, cell: Cell) -> bool:
        return self.top <= cell[0] <= self.bottom and self.left <= cell[1] <= self.right


@dataclass(frozen=True)
class Puzzle:
    """Rows of equal length, with a digit for each clue and a dot elsewhere."""

    rows: tuple[str, ...]

    def __post_init__(self) -> None:
        if not (self.rows and self.rows[0]):
            raise InputError("grid-empty")
        if stray := "".join(self.rows).encode(errors="replace").translate(None, b"0123456789."):
            raise InputError("grid-cell", found=stray.decode()[0])
        if len(set(widths := list(map(len, self.rows)))) > 1:
            row = next(row for row, width in enumerate(widths, 1) if width != widths[0])
            raise InputError("grid-ragged", row=row, cells=widths[row - 1], expected=widths[0])

    @classmethod
    def uniform(cls, rows: int = 8, columns: int = 8, clue: int = 4) -> Self:
        """Return a puzzle with the same clue in every cell. The default is the original."""
        check_sides(rows, columns)
        return cls((_digit(clue) * columns,) * rows)

    @classmethod
    def from_clues(cls, height: int, width: int, clues: Mapping[Cell, int]) -> Self:
        return cls((NO_CLUE * width,) * height).with_clues(clues)

    def with_clues(self, clues: Mapping[Cell, int | None]) -> Self:
        """Return the puzzle with these clues changed. None removes one."""
        rows = [list(row) for row in self.rows]
        for (row, column), value in clues.items():
            rows[row - 1][column - 1] = NO_CLUE if value is None else _digit(value)
        return type(self)(tuple(map("".join, rows)))

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def whole(self) -> Window:
        return Window(1, 1, self.height, self.width)

    def clue(self, cell: Cell) -> int | None:
        char = self.rows[cell[0] - 1][cell[1] - 1]
        return None if char == NO_CLUE else int(char)

    def clues(self) -> dict[Cell, int]:
        return {cell: int(char) for cell, char in _characters(self.rows) if char != NO_CLUE}

    def block(self, cell: Cell) -> list[Cell]:
        """Return the cell and its neighbours: the cells that a clue there counts."""
        return self.grown(Window(*cell, *cell), 1).cells()

    def grown(self, window: Window, margin: int) -> Window:
        """Return the window with a margin around it, as far as the grid reaches."""
        return Window(
            max(1, window.top - margin),
            max(1, window.left - margin),
            min(self.height, window.bottom + margin),
            min(self.width, window.right + margin),
        )

    def __str__(self) -> str:
        return "\n".join(self.rows)


class GeneratedPuzzle(NamedTuple):
    puzzle: Puzzle
    solution: Picture
    level: Level
    """The puzzle's grade, which is not always the level that was asked for."""
    artwork: str | None = None
    """The key of the gallery picture that it was made from."""
    changed: tuple[Cell, ...] = ()
    """Where the solution differs from the picture that it was made from."""


def check_sides(height: int, width: int) -> None:
    """Raise `InputError` unless a grid may have this size."""
    if not (1 <= height <= MAX_SIDE and 1 <= width <= MAX_SIDE):
        raise InputError("grid-size", rows=height, columns=width, limit=MAX_SIDE)


def colours_of(picture: Picture) -> dict[Cell, bool]:
    """Return whether each cell is filled, leaving out the open ones."""
    return {cell: char == FILLED for cell, char in _characters(picture) if char != OPEN}


def filled_in(picture: Picture) -> set[Cell]:
    return {cell for cell, char in _characters(picture) if char == FILLED}


def _digit(clue: int) -> str:
    if len(digit := str(clue)) > 1:
        raise InputError("grid-clue", found=digit)
    return digit


def _characters(rows: tuple[str, ...]) -> Iterator[tuple[Cell, str]]:
    for row, text in enumerate(rows, 1):
        for column, char in enumerate(text, 1):
            yield (row, column), char
