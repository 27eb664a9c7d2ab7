"""The results of the daily puzzle, as they are shown. Days are ordinals."""

from typing import NamedTuple

from core.grid.puzzle import GeneratedPuzzle

PODIUM_SIZE = 3


class Finish(NamedTuple):
    """Someone's result on a daily puzzle, and its place in a server's ranking."""

    person: int
    seconds: int
    hints: int
    place: int = 0

    @property
    def has_medal(self) -> bool:
        return not self.hints and 1 <= self.place <= PODIUM_SIZE


class Leader(NamedTuple):
    """Someone who solved many days of a week, with their finishes on the podium."""

    person: int
    days: int
    podiums: list[Finish]


class Results(NamedTuple):
    """A day's ranking, its week's leaders, and the reader's streak."""

    day: int
    today: int
    finishes: list[Finish]
    week: list[Leader]
    streak: int
    can_share: bool


class DailyPost(NamedTuple):
    day: int
    today: GeneratedPuzzle
    finishes: list[Finish]
    yesterday: GeneratedPuzzle | None
    yesterdays_podium: list[Finish]
    streak: int
    """Days in a row on which someone here solved it. It lasts until today ends unsolved."""
    is_yesterday_running: bool
    """Whether people further west may still be solving yesterday's."""
