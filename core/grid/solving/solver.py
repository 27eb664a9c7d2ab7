"""Solve a puzzle and prove how many solutions it has: propagate, then search."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from core.grid.budget import Budget, OutOfBudgetError, unlimited
from core.grid.puzzle import Picture, Puzzle
from core.grid.solving.propagation import Bitboard, propagate
from core.grid.solving.search import Search


class Status(StrEnum):
    """How many solutions a puzzle has, or that time ran out before that was proved."""

    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    TIMEOUT = "timeout"


@dataclass(frozen=True)
class Answer:
    """The result of `solve`."""

    status: Status
    solutions: tuple[Picture, ...] = ()
    """At most two. After a timeout, one that was found but not proved to be the only one."""
    settled: Picture | None = None
    """After a timeout, the cells known so far, with `?` for the others."""


def solve(puzzle: Puzzle, budget: Budget = unlimited) -> Answer:
    """Find up to two solutions. The answer is a timeout once `budget()` returns false."""
    bitboard = propagate(Bitboard.of(puzzle))
    if bitboard is None:
        return Answer(Status.NONE)
    layout = bitboard.layout
    found: list[int] = []
    try:
        for solution in _solutions(bitboard, budget):
            found.append(solution)
    except OutOfBudgetError:
        settled = layout.picture(bitboard.filled, bitboard.open)
        return Answer(Status.TIMEOUT, tuple(map(layout.picture, found)), settled)
    status = (Status.NONE, Status.UNIQUE, Status.MULTIPLE)[len(found)]
    return Answer(status, tuple(map(layout.picture, found)))


def is_solvable(bitboard: Bitboard, budget: Budget, conflicts: int | None = None) -> bool:
    settled = propagate(bitboard)
    return settled is not None and next(_solutions(settled, budget, conflicts), None) is not None


def is_unique(bitboard: Bitboard, budget: Budget, conflicts: int | None = None) -> bool:
    settled = propagate(bitboard)
    return settled is not None and len(list(_solutions(settled, budget, conflicts))) == 1


def _solutions(bitboard: Bitboard, budget: Budget, conflicts: int | None = None) -> Iterator[int]:
    """Yield the filled cells of up to two solutions of a propagated bitboard."""
    if not bitboard.open:
        yield bitboard.filled
        return
    layout, search = bitboard.layout, Search(bitboard.constraints(), budget)
    if (found := search.find(conflicts=conflicts)) is None:
        return
    first = bitboard.filled | layout.set_of(found)
    yield first
    if unseen := bitboard.unseen:
        yield first | unseen
        return
    search.exclude(found, search.cells)
    if (found := search.find(conflicts=conflicts)) is not None:
        yield bitboard.filled | layout.set_of(found)
