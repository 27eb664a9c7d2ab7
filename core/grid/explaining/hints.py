"""Hints for someone part of the way through: a wrong cell, or else the easiest next step."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.cells import Cell
from core.grid.budget import Budget, unlimited
from core.grid.explaining.steps import Step, deduce
from core.grid.position import Position
from core.grid.puzzle import Colours, Window, colours_of
from core.grid.solving.propagation import Bitboard, propagate
from core.grid.solving.solver import Status, is_solvable, solve

_FEWEST_INVERTED = 4
"""Fewer wrong cells than this are more likely slips than a mix-up of the two colours."""


@dataclass(frozen=True)
class WrongCell:
    cell: Cell


Hint = Step | WrongCell


def hints(position: Position, budget: Budget = unlimited) -> Iterator[Hint]:
    """Each hint in turn, as if those before it were followed: a wrong cell is rubbed out.

    The puzzle must have a solution. Raises `OutOfBudgetError` if the next hint takes too long.
    """
    if position.is_finished:
        return
    wrong = []
    for cell in wrong_cells(position, budget):
        wrong.append(cell)
        yield WrongCell(cell)
    yield from next_steps(position.without(wrong), budget)


def followed(position: Position, hint: Hint) -> Position:
    if isinstance(hint, WrongCell):
        return position.without([hint.cell])
    return replace(position, progress={**position.progress, **hint.colours})


def next_steps(position: Position, budget: Budget = unlimited) -> Iterator[Step]:
    """The steps from progress that has no wrong cell."""
    last = position.puzzle.height, position.puzzle.width
    visible = Window(*position.to_padded((1, 1)), *position.to_padded(last))
    back = position.from_padded
    for step in deduce(position.padded, position.padded_progress, budget, visible):
        yield replace(step, clues=back(step.clues), red=back(step.red), black=back(step.black))


def wrong_cells(position: Position, budget: Budget = unlimited) -> Iterator[Cell]:
    """Cells to rub out, after which the rest of the progress fits a solution."""
    bitboard, known = Bitboard.of(position.padded), position.padded_progress
    if _fits(bitboard, known, budget):
        return
    for cell in _plainly_wrong(position, budget):
        yield from position.from_padded((cell,))
        del known[cell]
    while not _fits(bitboard, known, budget):
        cell = _first_misfit(bitboard, known, budget)
        yield from position.from_padded((cell,))
        del known[cell]


def is_right(position: Position, budget: Budget = unlimited) -> bool:
    """Whether some solution has all of its progress."""
    return _fits(Bitboard.of(position.padded), position.padded_progress, budget)


def is_inverted(position: Position, budget: Budget = unlimited) -> bool:
    """Whether the progress is wrong, but right with its two colours swapped."""
    if len(position.progress) < _FEWEST_INVERTED:
        return False
    swapped = position.inverted.padded_progress
    return (
        _fits(Bitboard.of(position.padded), swapped, budget)
        and len(_plainly_wrong(position, budget)) >= _FEWEST_INVERTED
    )


def coloured(bitboard: Bitboard, known: Colours) -> Bitboard:
    layout = bitboard.layout
    red = layout.set_of(layout.index(cell) for cell in known if known[cell])
    return bitboard._replace(red=red, black=layout.set_of(map(layout.index, known)) ^ red)


def _fits(bitboard: Bitboard, known: Colours, budget: Budget) -> bool:
    return not known or is_solvable(coloured(bitboard, known), budget)


def _plainly_wrong(position: Position, budget: Budget) -> list[Cell]:
    """Cells of the padded grid that go against the one solution, or else against the rules."""
    answer = solve(position.padded, budget)
    if answer.status is Status.UNIQUE:
        settled = colours_of(answer.solutions[0])
    else:
        by_rules = propagate(Bitboard.of(position.padded))
        assert by_rules, "progress is only checked for a puzzle with a solution"
        settled = colours_of(by_rules.layout.picture(by_rules.red, by_rules.open))
    return [cell for cell, red in position.padded_progress.items() if settled.get(cell, red) != red]


def _first_misfit(bitboard: Bitboard, known: Colours, budget: Budget) -> Cell:
    """The first cell that no solution shares with the cells before it."""
    marks = list(known.items())

    def is_stuck(last: int) -> bool:
        return not _fits(bitboard, dict(marks[: last + 1]), budget)

    return marks[bisect_left(range(len(marks)), True, key=is_stuck)][0]
