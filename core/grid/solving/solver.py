"""Solve a puzzle and prove how many solutions it has: propagate, then search."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from core.cells import Cell
from core.grid.budget import Budget, OutOfBudgetError, unlimited
from core.grid.puzzle import Picture, Puzzle, filled_in
from core.grid.solving.propagation import Bitboard, propagate, settle
from core.grid.solving.search import Search, independent_parts, varying_cells

COUNT_LIMIT = 1000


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


class Unsettled(NamedTuple):
    """The cells that differ between solutions. If the list is not complete, others may too."""

    cells: tuple[Cell, ...]
    is_complete: bool


class Count(NamedTuple):
    """The number of solutions, or a lower bound if it is not exact."""

    solutions: int
    is_exact: bool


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


def find_unsettled(
    puzzle: Puzzle, solutions: tuple[Picture, ...], budget: Budget = unlimited
) -> Unsettled:
    """Find the cells that differ between solutions, starting from two known ones."""
    bitboard = settle(Bitboard.of(puzzle))
    layout = bitboard.layout
    filled, other = (set(map(layout.index, filled_in(picture))) for picture in solutions)
    varying = set(layout.indices(bitboard.unseen)) | (filled ^ other)
    is_complete = False
    with suppress(OutOfBudgetError):
        for part in independent_parts(bitboard.constraints()):
            for cell in varying_cells(Search(part, budget), filled):
                varying.add(cell)
        is_complete = True
    return Unsettled(tuple(map(layout.cell, sorted(varying))), is_complete)


def count_solutions(puzzle: Puzzle, budget: Budget = unlimited) -> Count:
    """Count up to `COUNT_LIMIT`. Parts that share no cell are counted apart and multiplied."""
    bitboard = settle(Bitboard.of(puzzle))
    total = 2 ** bitboard.unseen.bit_count()
    at_least = max(2, total)
    with suppress(OutOfBudgetError):
        for part in independent_parts(bitboard.constraints()):
            search = Search(part, budget)
            per_solution, total = total, 0
            while (filled := search.find()) is not None:
                total += per_solution
                at_least = max(at_least, total)
                if total > COUNT_LIMIT:
                    return Count(COUNT_LIMIT, is_exact=False)
                search.exclude(filled, search.cells)
        if total <= COUNT_LIMIT:
            return Count(total, is_exact=True)
    return Count(min(at_least, COUNT_LIMIT), is_exact=False)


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
