"""The results of the daily puzzle, as they are shown. Days are ordinals."""

from collections.abc import Sequence
from typing import NamedTuple

from core.grid.playing.play import GeneratedPuzzle

DAYS_WITHOUT_REPEAT = 92
PODIUM_SIZE = 3
MAX_FINISHES_SHOWN = 10


class Finish(NamedTuple):
    """Someone's result on a daily puzzle."""

    person: int
    seconds: int
    hints: int


class WeekRow(NamedTuple):
    """How many dailies someone has solved on a server this week, and their medals."""

    person: int
    days: int
    medals: tuple[int, ...]
    """Places, from 1."""


class Results(NamedTuple):
    """A day's ranking and its week's, with the reader's own streak and whether they solved it."""

    day: int
    finishes: Sequence[Finish]
    week: Sequence[WeekRow]
    streak: int
    is_solved: bool


class DailyPost(NamedTuple):
    day: int
    today: GeneratedPuzzle
    finishes: Sequence[Finish]
    yesterday: GeneratedPuzzle | None
    yesterdays_podium: Sequence[Finish]
    streak: int
    """Days in a row on which someone here solved it. It lasts until today ends unsolved."""
    is_yesterday_running: bool = True
    """Whether people further west may still be solving yesterday's."""
