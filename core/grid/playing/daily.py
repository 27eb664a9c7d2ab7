"""The daily puzzle, and its results. Days are ordinals."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.grid.playing.play import Fresh

DAYS_WITHOUT_REPEAT = 92
PODIUM, FINISHES_SHOWN = 3, 10


@dataclass(frozen=True)
class Finish:
    """Someone's result on a daily puzzle."""

    person: int
    seconds: int
    hints: int


class Regular(NamedTuple):
    """Someone's week on a server."""

    person: int
    days: int
    medals: tuple[int, ...]
    """Places, from 1."""


@dataclass(frozen=True)
class Results:
    """What one reader is told of a day."""

    day: int
    finishes: Sequence[Finish]
    week: Sequence[Regular]
    streak: int
    """Their own, as it stands today."""
    is_solved: bool


@dataclass(frozen=True)
class ServerDay:
    """What a server's post for one day tells."""

    day: int
    today: Fresh
    finishes: Sequence[Finish]
    yesterday: Fresh | None
    podium: Sequence[Finish]
    """Yesterday's."""
    streak: int
    """Days in a row on which someone here solved it. It lasts until today ends unsolved."""
    is_yesterday_running: bool = True
    """Whether people further west may still be solving it."""

    @property
    def named(self) -> list[int]:
        return [each.person for each in (*self.finishes[:FINISHES_SHOWN], *self.podium)]
