"""The daily puzzle: what each day of the week asks for, and streaks. Days are ordinals."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import count

from core.grid.puzzle import Level

_WEEK = (
    (6, Level.EASY),
    (8, Level.EASY),
    (7, Level.MEDIUM),
    (8, Level.MEDIUM),
    (10, Level.MEDIUM),
    (8, Level.HARD),
    (10, Level.HARD),
)


def plan_for(day: int) -> tuple[int, Level]:
    """The side and the level. Day 1 was a Monday."""
    return _WEEK[(day - 1) % len(_WEEK)]


def streak(days_solved: Collection[int], day: int) -> int:
    """How many days in a row were solved, up to and including `day`."""
    return next(back for back in count() if day - back not in days_solved)


@dataclass(frozen=True)
class Finish:
    """Someone's result on a daily puzzle."""

    person: int
    seconds: int
    hints: int
