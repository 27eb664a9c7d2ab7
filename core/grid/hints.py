"""Hints for someone part of the way through: a wrong cell, or else the easiest next step."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum

from core.cells import Cell
from core.grid.budget import Budget, unlimited
from core.grid.propagation import Board
from core.grid.puzzle import NO_CLUE, Colours, Puzzle, Window
from core.grid.solver import is_solvable
from core.grid.steps import Step, deduce


class Side(StrEnum):
    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"


@dataclass(frozen=True)
class Position:
    """A puzzle and how far someone has got. With cut sides, it is a fragment of a larger grid."""

    puzzle: Puzzle
    progress: Colours = field(default_factory=dict)
    cut: frozenset[Side] = frozenset()

    @property
    def padded(self) -> Puzzle:
        """The puzzle with a row or column of unclued cells beyond each cut side."""
        top, bottom, left, right = (side in self.cut for side in Side)
        rows = [NO_CLUE * left + row + NO_CLUE * right for row in self.puzzle.rows]
        blank = [NO_CLUE * len(rows[0])]
        return Puzzle(tuple(blank * top + rows + blank * bottom))

    def to_padded(self, cell: Cell) -> Cell:
        return cell[0] + (Side.TOP in self.cut), cell[1] + (Side.LEFT in self.cut)

    def from_padded(self, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
        down, across = self.to_padded((0, 0))
        return tuple((row - down, column - across) for row, column in cells)


@dataclass(frozen=True)
class WrongCell:
    cell: Cell


Hint = Step | WrongCell


def hints(position: Position, budget: Budget = unlimited) -> Iterator[Hint]:
    """Each hint in turn, as if those before it were followed: a wrong cell is rubbed out.

    The puzzle must have a solution. Raises `OutOfBudgetError` if the next hint takes too long.
    """
    puzzle = position.padded
    known = {position.to_padded(cell): red for cell, red in sorted(position.progress.items())}
    while wrong := _wrong_cell(puzzle, known, budget):
        yield WrongCell(*position.from_padded((wrong,)))
        del known[wrong]
    last = position.puzzle.height, position.puzzle.width
    visible = Window(*position.to_padded((1, 1)), *position.to_padded(last))
    back = position.from_padded
    for step in deduce(puzzle, known, budget, visible):
        yield replace(step, clues=back(step.clues), red=back(step.red), black=back(step.black))


def _wrong_cell(puzzle: Puzzle, known: Colours, budget: Budget) -> Cell | None:
    """The first cell that no solution shares with the cells before it."""
    board, cells = Board.of(puzzle), list(known)
    layout = board.layout

    def is_stuck(chosen: list[Cell]) -> bool:
        red = layout.set_of(layout.index(cell) for cell in chosen if known[cell])
        black = layout.set_of(map(layout.index, chosen)) ^ red
        return not is_solvable(board._replace(red=red, black=black), budget)

    if not cells or not is_stuck(cells):
        return None
    return cells[bisect_left(range(len(cells)), True, key=lambda n: is_stuck(cells[: n + 1]))]
