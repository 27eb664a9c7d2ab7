"""How long work may go on. The core has no clock, so the caller says when to stop."""

from collections.abc import Callable

Budget = Callable[[], bool]
"""Asked now and then during long work: true while there is time left."""


def unlimited() -> bool:
    return True


class OutOfBudgetError(Exception):
    """The budget ran out. It is caught where a partial result can be returned."""


def spend(budget: Budget) -> None:
    """Raise `OutOfBudgetError` if no time is left."""
    if not budget():
        raise OutOfBudgetError
