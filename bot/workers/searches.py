"""Run the core's grid searches, each with a time limit."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from itertools import islice

from core.cells import Cell
from core.errors import InputError
from core.grid.budget import OutOfBudgetError
from core.grid.explaining.findings import Findings, all_findings, first_findings, is_not_mosaic
from core.grid.explaining.hints import Hint, followed, hints
from core.grid.explaining.walks import Walk, walk
from core.grid.position import Position
from core.grid.puzzle import Puzzle
from core.grid.solving.solver import Answer, solve

# How long a search may go on before it returns what it has.

SOLVE_SECONDS = 10.0
DETAIL_SECONDS = 3.0


def within(seconds: float) -> Callable[[], bool]:
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() < end


def picture_budget() -> Callable[[], bool]:
    """Start the budget for one of the picture reader's searches."""
    # Processor time, so that a busy host reads a picture as an idle one does.
    end = time.process_time() + 0.3
    return lambda: time.process_time() < end


# The core's grid searches, each against the clock.


def examine(position: Position, seconds: float = SOLVE_SECONDS) -> Findings:
    """The answer, with the clash if there is one. A fragment has only a status and a clash."""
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
    return all_findings(puzzle, first, lambda: within(min(seconds, DETAIL_SECONDS)))


def nth_hint(
    position: Position, number: int, seconds: float = SOLVE_SECONDS
) -> tuple[Position, Hint | None]:
    """The position once the earlier hints are followed, and the hint for it."""
    upcoming = hints(position, within(seconds))
    try:
        return reduce(followed, islice(upcoming, number - 1), position), next(upcoming, None)
    except OutOfBudgetError:
        raise InputError("grid-hint-timeout") from None


def walk_from(position: Position, near: Cell | None, seconds: float = SOLVE_SECONDS) -> Walk:
    try:
        return walk(position, near, within(seconds))
    except OutOfBudgetError:
        raise InputError("grid-hint-timeout") from None
