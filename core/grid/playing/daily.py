"""The daily puzzle, its results and streaks. Days are ordinals."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count

from core.grid.playing.play import Fresh

DAYS_WITHOUT_REPEAT = 92
PODIUM, FINISHES_SHOWN = 3, 10


@dataclass(frozen=True)
class Finish:
    """Someone's result on a daily puzzle."""

    person: int
    seconds: int
    hints: int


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

    @property
    def named(self) -> list[int]:
        return [each.person for each in (*self.finishes[:FINISHES_SHOWN], *self.podium)]


def streak(days_solved: Collection[int], day: int) -> int:
    """How many days in a row were solved, up to and including `day`."""
    return next(back for back in count() if day - back not in days_solved)
