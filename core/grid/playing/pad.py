"""One player's pad: a frame on the grid whose cells are buttons, and what a tap on each paints.

A pad is not stored. It travels in its own buttons' IDs, so no player's pad can change another's.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import Enum
from typing import Self

from core.cells import Cell, cell_name
from core.errors import InputError
from core.grid.playing.moves import Brush
from core.grid.playing.play import Play
from core.grid.puzzle import Puzzle, Window
from core.text import read_lines

_COLUMNS, _ROWS = 5, 4
"""Discord puts five buttons in a row, and a fifth row would leave no room for the arrows."""
_OVERLAP = 2
"""What stays in view when the frame moves. With two, every clue's block can be seen whole."""


class Direction(Enum):
    LEFT = 0, -1
    UP = -1, 0
    DOWN = 1, 0
    RIGHT = 0, 1

    def leads_to(self, cell: Cell, frame: Window) -> bool:
        row, column = cell
        beyond = column < frame.left, row < frame.top, row > frame.bottom, column > frame.right
        return dict(zip(Direction, beyond, strict=True))[self]


@dataclass(frozen=True)
class Pad:
    top: int = 1
    left: int = 1
    brush: Brush = Brush.FILLED

    def to_text(self) -> str:
        return f"{self.top}.{self.left}.{self.brush}"

    @classmethod
    def from_text(cls, text: str) -> Self:
        """The second release's buttons may carry more after the brush."""
        top, left, brush, *_ = text.split(".")
        return cls(int(top), int(left), Brush(brush))

    @property
    def corner(self) -> Cell:
        return self.top, self.left

    def frame(self, puzzle: Puzzle) -> Window:
        rows, columns = _frame_size(puzzle)
        top = max(1, min(self.top, puzzle.height - rows + 1))
        left = max(1, min(self.left, puzzle.width - columns + 1))
        return Window(top, left, top + rows - 1, left + columns - 1)

    def moved(self, direction: Direction, puzzle: Puzzle) -> Self:
        (rows, columns), (down, right) = _frame_size(puzzle), direction.value
        top, left = self.top + down * (rows - _OVERLAP), self.left + right * (columns - _OVERLAP)
        return self.at((top, left), puzzle)

    def at(self, corner: Cell, puzzle: Puzzle) -> Self:
        top, left, *_ = replace(self, top=corner[0], left=corner[1]).frame(puzzle)
        return replace(self, top=top, left=left)

    def at_last_move(self, play: Play, player: int) -> Self:
        """Before any move, at the top left. A move that was not tapped leaves it where it is."""
        move = play.last_move(player)
        return self.at((move.corner or self.corner) if move else (1, 1), play.puzzle)

    def showing(self, cells: Collection[Cell], beside: Collection[Cell], puzzle: Puzzle) -> Self:
        """Moved the least that shows the most of `cells`, and then of those `beside` them."""

        def merit(pad: Pad) -> tuple[int, int, int]:
            holds, distance = pad.frame(puzzle).holds, abs(pad.top - top) + abs(pad.left - left)
            return sum(map(holds, cells)), sum(map(holds, beside)), -distance

        top, left = self.corner
        return max((self.at(corner, puzzle) for corner in puzzle.whole.cells()), key=merit)

    def stroke_on(self, cell: Cell, is_filled: bool | None, hinted: dict[Cell, bool]) -> Brush:
        """A hinted cell takes the hint's colour. Any other takes the brush's, or loses it."""
        if cell in hinted:
            return Brush.of(hinted[cell])
        return Brush.ERASE if Brush.of(is_filled) is self.brush else self.brush


def _frame_size(puzzle: Puzzle) -> tuple[int, int]:
    if max(puzzle.height, puzzle.width) <= _COLUMNS:
        return puzzle.height, puzzle.width
    return min(_ROWS, puzzle.height), min(_COLUMNS, puzzle.width)


# Cells and rectangles as a player types them.

_NAME = r"([A-Z])(\d{1,3})"  # C3
_WORD = re.compile(rf"{_NAME}(?: ?[-:~〜ー] ?{_NAME})?|[^ ,;.]+")  # C3, C3-E5, or anything else


def read_cells(text: str, puzzle: Puzzle) -> set[Cell]:
    """Reads a list such as `A1 b2, C3-E5`."""
    plain = " ".join(word for line in read_lines(text) for word in line.text.split()).upper()
    cells: set[Cell] = set()
    for word in _WORD.finditer(plain):
        corners = [
            (int(row), ord(letter) - ord("A") + 1) for letter, row in re.findall(_NAME, word[0])
        ]
        if not word[1] or not all(map(puzzle.whole.holds, corners)):
            last = cell_name((puzzle.height, puzzle.width))
            raise InputError("puzzle-cell", found=word[0], last=last)
        cells.update(Window.around(corners).cells())
    return cells
