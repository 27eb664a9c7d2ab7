"""How long work may go on. The core has no clock, so the caller says when to stop."""

from collections.abc import Callable

Budget = Callable[[], bool]
"""Asked now and then during long work: true while there is time left."""


def unlimited() -> bool:
    return True


class OutOfBudgetError(Exception):
    """Unwinds a search, up to the function that can return what it has so far."""
