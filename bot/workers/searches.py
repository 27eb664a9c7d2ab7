"""Run the core's grid searches, each with a time limit."""

import time
from collections.abc import Callable
from dataclasses import replace

from core.cells import Cell
from core.errors import InputError
from core.grid.budget import Budget, OutOfBudgetError
from core.grid.explaining.findings import Findings, all_findings, first_findings, is_not_mosaic
from core.grid.explaining.hints import Hint, hints
from core.grid.explaining.walks import Walk, walk
from core.grid.position import Position
from core.grid.puzzle import Puzzle
from core.grid.solving.solver import Answer, solve

SOLVE_SECONDS = 10.0
DETAIL_SECONDS = 3.0
"""For each search that only adds to an answer, such as counting the solutions."""
_PICTURE_SECONDS = 0.3


def within(seconds: float, clock: Callable[[], float] = time.perf_counter) -> Budget:
    """Start a budget that runs out after this many seconds."""
    end = clock() + seconds
    return lambda: clock() < end


def picture_budget() -> Budget:
    """Start a picture's budget, in processor time so that a busy host reads as an idle one does."""
    return within(_PICTURE_SECONDS, time.process_time)


def examine(position: Position, seconds: float = SOLVE_SECONDS) -> Findings:
    """Solve a position, and find its clash if it has one. A fragment's solutions are left out."""
    puzzle = position.padded
    answer = solve(puzzle, within(seconds))
    found = first_findings(puzzle, answer, within(min(seconds, 2 * DETAIL_SECONDS)))
    if position.cut:
        clash = found.clash and replace(found.clash, clues=position.from_padded(found.clash.clues))
        found = Findings(Answer(answer.status), clash)
    if not position.is_from_picture:
        return found
    budget = within(min(seconds, DETAIL_SECONDS))
    return replace(found, is_not_mosaic=is_not_mosaic(position, answer, budget))


def examine_further(puzzle: Puzzle, first: Findings, seconds: float = SOLVE_SECONDS) -> Findings:
    """Add the count, the unsettled cells and likely typos to what `examine` found."""
    return all_findings(puzzle, first, lambda: within(min(seconds, DETAIL_SECONDS)))


def next_hint(position: Position, seconds: float = SOLVE_SECONDS) -> Hint | None:
    """Return a mistake in the position, or else its easiest step, if it has either."""
    try:
        return next(hints(position, within(seconds)), None)
    except OutOfBudgetError:
        raise InputError("grid-hint-timeout") from None


def walk_from(position: Position, near: Cell | None, seconds: float = SOLVE_SECONDS) -> Walk:
    """Find the steps from a position: all of them, or those that lead to the cell `near`."""
    try:
        return walk(position, near, within(seconds))
    except OutOfBudgetError:
        raise InputError("grid-hint-timeout") from None
