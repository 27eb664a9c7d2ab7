"""A player's input: a pad, which is a frame of cells shown as buttons, or typed cell names.

A pad is not stored. It travels in its own buttons' IDs, so no player's pad can change another's.
"""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from math import dist
from typing import Self

from core.cells import Cell, cell_name
from core.errors import InputError
from core.grid.budget import OutOfBudgetError
from core.grid.explaining.deduction import Deduction
from core.grid.explaining.steps import Step
from core.grid.playing.play import Brush, Move, Play
from core.grid.puzzle import Puzzle, Window
from core.text import read_lines

_COLUMNS, _ROWS = 5, 4
"""Discord puts five buttons in a row, and a fifth row would leave no room for the arrows."""
_OVERLAP = 2
"""Lines that stay in view when the frame moves. With two, every clue's block can be seen whole."""
_CELL = r"([A-Z])(\d{1,3})"  # C3
_WORD = re.compile(rf"{_CELL}(?: ?[-:~〜ー] ?{_CELL})?|[^ ,;.]+")  # C3, C3-E5, or anything else


class Direction(Enum):
    LEFT = 0, -1
    UP = -1, 0
    DOWN = 1, 0
    RIGHT = 0, 1

    def leads_to(self, cell: Cell, frame: Window) -> bool:
        """Return whether the cell lies outside the frame in this direction."""
        row, column = cell
        beyond = column < frame.left, row < frame.top, row > frame.bottom, column > frame.right
        return dict(zip(Direction, beyond, strict=True))[self]


@dataclass(frozen=True)
class Pad:
    """Where a player's frame is, and which brush a tap uses."""

    corner: Cell = (1, 1)
    """The top left of the frame."""
    brush: Brush = Brush.FILLED

    def __str__(self) -> str:
        return f"{self.corner[0]}.{self.corner[1]}.{self.brush}"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a pad from its part of a `custom_id`, which `str` wrote."""
        top, left, brush = text.split(".")[:3]
        return cls((int(top), int(left)), Brush(brush))

    def frame(self, puzzle: Puzzle) -> Window:
        """Return the cells that are shown as buttons."""
        rows, columns = _frame_size(puzzle)
        top = max(1, min(self.corner[0], puzzle.height - rows + 1))
        left = max(1, min(self.corner[1], puzzle.width - columns + 1))
        return Window(top, left, top + rows - 1, left + columns - 1)

    def at(self, corner: Cell, puzzle: Puzzle) -> Self:
        """Return the pad with its top left at `corner`, or as near as the grid allows."""
        return replace(self, corner=replace(self, corner=corner).frame(puzzle)[:2])

    def moved(self, direction: Direction, puzzle: Puzzle) -> Self:
        """Return the pad after one press of an arrow."""
        (rows, columns), (down, right) = _frame_size(puzzle), direction.value
        down, right = down * (rows - _OVERLAP), right * (columns - _OVERLAP)
        return self.at((self.corner[0] + down, self.corner[1] + right), puzzle)

    def at_move(self, move: Move | None, puzzle: Puzzle) -> Self:
        """Return the pad where the move was tapped, or unmoved if there was no such tap."""
        return self.at(move.corner, puzzle) if move and move.corner else self

    def showing(self, cells: Collection[Cell], others: Collection[Cell], puzzle: Puzzle) -> Self:
        """Return the nearest pad that shows the most of `cells`, and then the most of `others`."""

        def merit(pad: Pad) -> tuple[int, int, float]:
            holds = pad.frame(puzzle).holds
            return sum(map(holds, cells)), sum(map(holds, others)), -dist(pad.corner, self.corner)

        return max((self.at(corner, puzzle) for corner in puzzle.whole.cells()), key=merit)

    def brush_for(self, cell: Cell, play: Play) -> Brush:
        """Return what a tap does: it clears a cell that was coloured, and colours any other."""
        is_coloured = cell in play.colours or Brush.of(play.shown.get(cell)) is self.brush
        return Brush.ERASE if is_coloured else self.brush


def first_step(play: Play) -> Step | None:
    """Return a step to open the pad at, if one can be found without a search."""
    with suppress(OutOfBudgetError):
        steps = Deduction(play.position_to_hint, lambda: False).steps({*play.puzzle.whole.cells()})
        return None if play.mistakes else next(steps, None)
    return None


def parse_cells(text: str, puzzle: Puzzle) -> set[Cell]:
    """Read a list of cells and rectangles such as `A1 b2, C3-E5`, or raise `InputError`."""
    plain = " ".join(word for line in read_lines(text) for word in line.text.split()).upper()
    cells: set[Cell] = set()
    for word in _WORD.finditer(plain):
        names = re.findall(_CELL, word[0])
        corners = [(int(row), ord(letter) - ord("A") + 1) for letter, row in names]
        if not word[1] or not all(map(puzzle.whole.holds, corners)):
            last = cell_name((puzzle.height, puzzle.width))
            raise InputError("puzzle-cell", found=word[0], last=last)
        cells.update(Window.around(corners).cells())
    return cells


def _frame_size(puzzle: Puzzle) -> tuple[int, int]:
    if max(puzzle.height, puzzle.width) <= _COLUMNS:  # It needs no arrows.
        return puzzle.height, puzzle.width
    return min(_ROWS, puzzle.height), min(_COLUMNS, puzzle.width)
