"""Hints for someone part of the way through: a wrong cell, or else the easiest next step."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.cells import Cell
from core.grid.budget import Budget, unlimited
from core.grid.explaining.steps import Step, deduce
from core.grid.position import Position
from core.grid.puzzle import Colours, Puzzle, Window
from core.grid.solving.propagation import Bitboard
from core.grid.solving.solver import is_solvable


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
    bitboard, cells = Bitboard.of(puzzle), list(known)
    layout = bitboard.layout

    def is_stuck(some: list[Cell]) -> bool:
        red = layout.set_of(layout.index(cell) for cell in some if known[cell])
        black = layout.set_of(map(layout.index, some)) ^ red
        return not is_solvable(bitboard._replace(red=red, black=black), budget)

    if not cells or not is_stuck(cells):
        return None
    return cells[bisect_left(range(len(cells)), True, key=lambda n: is_stuck(cells[: n + 1]))]
