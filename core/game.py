"""What every stored game must be able to say and do. The defaults suit a game with no clock.

A game is a frozen dataclass, stored as JSON under its fields' names. Each method returns the next
state, or the same object if nothing changes. Times are seconds since the epoch.
"""

from collections.abc import Hashable
from random import Random
from typing import ClassVar, Protocol, Self


class Game(Protocol):
    kind: ClassVar[str]
    """Stored beside the state, to tell which type reads it back."""

    @property
    def people(self) -> frozenset[int]:
        """Everyone whose ID the state holds."""

    @property
    def is_over(self) -> bool: ...

    def outlives(self, person: int) -> bool:
        """Return whether others have a part in the game, and keep it if this person is erased."""
        return bool(self.people - {person})

    def without(self, person: int, now: float) -> Self:
        """Remove every trace of this person, with no harm to the others."""

    def removed(self, now: float) -> Self:
        """End the game for a moderator. Unless it was over already, it counts for nobody."""

    @property
    def wakes_at(self) -> float | None:
        """When `tick` next has something to do."""
        return None

    @property
    def reminder(self) -> Hashable | None:
        """Why a player should be pinged, if one should. Each new value pings once."""
        return None

    def news(self, before: Self) -> Hashable | None:
        """Return what this change did that someone must hear of. Its message stays posted."""
        return None

    @property
    def can_be_reposted(self) -> bool:
        """Whether nobody is in the middle of tapping, so that the board may be posted afresh."""
        return False

    @property
    def is_only_watched(self) -> bool:
        """Whether it is being played on other messages, so that its board may lag a little."""
        return False

    def tick(self, now: float, awake_since: float, rng: Random) -> Self:
        """Act on the deadline. Before `awake_since` the bot was down, and nobody could move."""
        return self

    def delayed(self, seconds: float) -> Self:
        """Give back the time during which the board had not yet shown this state."""
        return self

    def suspended(self, now: float, *, is_permanent: bool) -> Self:
        """Pause the game until someone presses its unreachable board, or end it if none can."""
        return self

    def deleted(self, now: float) -> Self:
        """React to the board's deletion. It may come back, so nobody may lose by this."""
        return self.suspended(now, is_permanent=False)
