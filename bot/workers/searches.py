"""Run the core's grid searches, each with a time limit."""

import time
from collections.abc import Callable
from dataclasses import replace

from cachetools import LRUCache, cached

from core.cells import Cell
from core.errors import InputError
from core.grid.budget import Budget, OutOfBudgetError
from core.grid.explaining.clash import find_clash
from core.grid.explaining.findings import Findings, is_not_mosaic
from core.grid.explaining.hints import Hint, hints
from core.grid.explaining.walks import Walk, walk
from core.grid.position import Position
from core.grid.solving.solver import Answer, Status, solve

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


# Someone who pages through a puzzle asks about the same position again and again.
@cached(LRUCache(8), key=lambda position, seconds=SOLVE_SECONDS: (position.to_text(), seconds))
def examine(position: Position, seconds: float = SOLVE_SECONDS) -> Findings:
    """Solve a position, and find its clash if it has one. A fragment's solutions are left out."""
    answer, clash = solve(position.padded, within(seconds)), None
    if answer.status is Status.NONE:
        clash = find_clash(position.padded, within(min(seconds, 2 * DETAIL_SECONDS)))
        clash = clash._replace(clues=position.from_padded(clash.clues))
    is_final = answer.status in (Status.UNIQUE, Status.TIMEOUT) or bool(position.cut)
    found = Findings(Answer(answer.status) if position.cut else answer, clash, is_final=is_final)
    if not position.is_from_picture:
        return found
    budget = within(min(seconds, DETAIL_SECONDS))
    return replace(found, is_not_mosaic=is_not_mosaic(position, answer, budget))


def next_hint(position: Position, seconds: float = SOLVE_SECONDS) -> Hint | None:
    """Return a mistake in the position, or else its easiest step, if it has either."""
    try:
        return next(hints(position, within(seconds)), None)
    except OutOfBudgetError:
        raise InputError("grid-hint-timeout") from None


@cached(LRUCache(1), key=lambda position, *rest: (position.to_text(), *rest))
def walk_from(position: Position, near: Cell | None, seconds: float) -> Walk:
    """Find the steps from a position: all of them, or those that lead to the cell `near`."""
    try:
        return walk(position, near, within(seconds))
    except OutOfBudgetError:
        raise InputError("grid-hint-timeout") from None
