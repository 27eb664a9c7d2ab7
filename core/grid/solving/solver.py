"""Solve a puzzle and prove how many solutions it has: propagate, then search."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from core.grid.budget import Budget, OutOfBudgetError, unlimited
from core.grid.puzzle import Picture, Puzzle
from core.grid.solving.propagation import Bitboard, propagate
from core.grid.solving.search import Search


class Status(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    TIMEOUT = "timeout"


@dataclass(frozen=True)
class Answer:
    status: Status
    solutions: tuple[Picture, ...] = ()
    """At most two. After a timeout, one that was found but not proved to be the only one."""
    settled: Picture | None = None
    """After a timeout, the cells known so far, with `?` for the others."""


def solve(puzzle: Puzzle, budget: Budget = unlimited) -> Answer:
    """`budget` is called now and then; once it returns false, the answer is a timeout."""
    bitboard = propagate(Bitboard.of(puzzle))
    if bitboard is None:
        return Answer(Status.NONE)
    layout = bitboard.layout
    found: list[int] = []
    try:
        for red in two_solutions(bitboard, budget):
            found.append(red)
    except OutOfBudgetError:
        settled = layout.picture(bitboard.red, bitboard.open)
        return Answer(Status.TIMEOUT, tuple(map(layout.picture, found)), settled)
    status = (Status.NONE, Status.UNIQUE, Status.MULTIPLE)[len(found)]
    return Answer(status, tuple(map(layout.picture, found)))


def two_solutions(
    bitboard: Bitboard, budget: Budget, conflicts: int | None = None
) -> Iterator[int]:
    """The red cells of up to two solutions of a propagated bitboard."""
    if not bitboard.open:
        yield bitboard.red
        return
    layout = bitboard.layout
    with Search(bitboard.constraints(), budget) as search:
        if (reds := search.find(conflicts=conflicts)) is None:
            return
        first = bitboard.red | layout.set_of(reds)
        yield first
        if unseen := bitboard.unseen:
            yield first | unseen
            return
        search.exclude(reds, search.cells)
        if (reds := search.find(conflicts=conflicts)) is not None:
            yield bitboard.red | layout.set_of(reds)


def is_solvable(bitboard: Bitboard, budget: Budget, conflicts: int | None = None) -> bool:
    settled = propagate(bitboard)
    return settled is not None and next(two_solutions(settled, budget, conflicts), None) is not None


def is_unique(bitboard: Bitboard, budget: Budget, conflicts: int | None = None) -> bool:
    settled = propagate(bitboard)
    return settled is not None and len(list(two_solutions(settled, budget, conflicts))) == 1
