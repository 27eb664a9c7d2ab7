"""Hints for someone part of the way through: a wrong cell, or else the easiest next step."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.cells import Cell
from core.grid.budget import Budget, unlimited
from core.grid.explaining.steps import Step, deduce
from core.grid.position import Position
from core.grid.puzzle import Colours, Window, colours_of
from core.grid.solving.propagation import Bitboard, settle
from core.grid.solving.search import shortest_prefix
from core.grid.solving.solver import Status, is_solvable, solve


@dataclass(frozen=True)
class WrongCell:
    """A hint that this cell's mark should be erased."""

    cell: Cell


Hint = Step | WrongCell


def hints(position: Position, budget: Budget = unlimited) -> Iterator[Hint]:
    """Yield each hint in turn, as if those before it were followed. Wrong cells come first.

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
    """Yield the steps from progress that has no wrong cell."""
    last = position.puzzle.height, position.puzzle.width
    visible = Window(*position.to_padded((1, 1)), *position.to_padded(last))
    back = position.from_padded
    for step in deduce(position.padded, position.padded_progress, budget, visible):
        yield replace(step, clues=back(step.clues), red=back(step.red), black=back(step.black))


def wrong_cells(position: Position, budget: Budget = unlimited) -> Iterator[Cell]:
    """Yield cells to erase, until the rest of the progress fits a solution."""
    bitboard, known = Bitboard.of(position.padded), position.padded_progress
    if _fits(bitboard, known, budget):
        return
    for cell in _provably_wrong(position, budget):
        yield from position.from_padded((cell,))
        del known[cell]
    while not _fits(bitboard, known, budget):
        # Blame the first mark that no solution shares with the marks before it.
        marks = shortest_prefix([*known.items()], lambda m: not _fits(bitboard, dict(m), budget))
        cell, _ = marks[-1]
        yield from position.from_padded((cell,))
        del known[cell]


def with_colours(bitboard: Bitboard, known: Colours) -> Bitboard:
    """Return the bitboard with exactly these cells filled and empty."""
    layout = bitboard.layout
    filled = layout.set_of(layout.index(cell) for cell in known if known[cell])
    return bitboard._replace(filled=filled, empty=layout.set_of(map(layout.index, known)) ^ filled)


def _fits(bitboard: Bitboard, known: Colours, budget: Budget) -> bool:
    return not known or is_solvable(with_colours(bitboard, known), budget)


def _provably_wrong(position: Position, budget: Budget) -> list[Cell]:
    """Return the padded cells that contradict the one solution, or else the rules."""
    answer = solve(position.padded, budget)
    if answer.status is Status.UNIQUE:
        settled = colours_of(answer.solutions[0])
    else:
        by_rules = settle(Bitboard.of(position.padded))
        settled = colours_of(by_rules.layout.picture(by_rules.filled, by_rules.open))
    marks = position.padded_progress
    return [cell for cell, mark in marks.items() if settled.get(cell, mark) != mark]
