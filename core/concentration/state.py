"""What is stored of a match, and what follows from it.

Invariants:
- A match is its deal and its flips. Turn, counts and taken cards are derived by `rules`.
- Seats are fixed at the start. Whoever goes is marked away, and a computer plays for them.
- A match that is not over has a person present, and its host is one of them.
- It also has a deadline, unless it was paused because its board could not be drawn.
- Times are seconds since the epoch, given by the caller, as is all randomness.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import ClassVar, Self

from core.cells import Cell
from core.concentration.computers import Skill
from core.concentration.layout import size_for
from core.concentration.rules import Deal, Table, Transcript
from core.game import Game

MAX_SEATS = 10
MIN_TURN_SECONDS, DEFAULT_TURN_SECONDS, MAX_TURN_SECONDS = 5, 60, 3600
DAY = 24 * 60 * 60
LATEST_DECK = 2

_played = lru_cache(maxsize=256)(Transcript.play)


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    """Played to the last card."""
    STOPPED = "stopped"
    ABANDONED = "abandoned"
    """Nobody came back to it."""
    EXPIRED = "expired"
    """A lobby that was never started."""
    VOID = "void"
    """Its channel was deleted or a moderator removed it, which is no player's doing."""


class Pace(StrEnum):
    LIVE = "live"
    SLOW = "slow"


@dataclass(frozen=True)
class Seat:
    person: int | None = None
    """None for a computer, and for someone who asked to be forgotten."""
    is_away: bool = False
    timeouts: int = 0
    """How many of the person's moves in a row ran out of time or were skipped."""

    @property
    def is_present(self) -> bool:
        return self.person is not None and not self.is_away

    @property
    def is_computer(self) -> bool:
        return self.person is None and not self.is_away


@dataclass(frozen=True)
class Wins:
    person: int | None
    """None for the computers, who share one entry."""
    count: int


@dataclass(frozen=True)
class MatchState(Game):
    kind: ClassVar[str] = "concentration"

    host: int | None
    seats: tuple[Seat, ...]
    deadline: float | None
    size: int | None = None
    """None leaves the choice to the number of seats."""
    skill: Skill = Skill.MEDIUM
    turn_seconds: int = DEFAULT_TURN_SECONDS
    """0 is no clock."""
    pace: Pace = Pace.LIVE
    phase: Phase = Phase.LOBBY
    deal: Deal = ()
    deck: int = 1
    """Which set of faces was dealt, so that a new set never changes a game in progress."""
    flips: tuple[Cell, ...] = ()
    assisted: tuple[int, ...] = ()
    """The moves, from 0, that were finished for the person in the seat."""
    timed_out: tuple[int, ...] = ()
    """Those of them that ran out of time or were skipped. A stand-in made the others."""
    is_reminded: bool = False
    paused_by: int | None = None
    """The index of the seat whose player paused, or went quiet."""
    seconds_left: float | None = None
    """What was left of a person's move when the host paused. None resumes with a fresh move."""
    ended_by: int | None = None
    """The index of the seat whose player stopped the game, or let its pause run out."""
    walkouts: tuple[int, ...] = ()
    """The indexes of the seats that were away at the end. Forgetting someone later adds none."""
    is_rematch: bool = False
    were_idle: tuple[int, ...] = ()
    """The indexes of the seats whose players made no move in the rematch before this one."""
    has_rematch: bool = False
    next_people: tuple[int, ...] | None = None
    """Who plays the next round, once anyone has joined it or left it."""
    earlier_rounds: int = 0
    earlier_wins: tuple[Wins, ...] = ()
    """The evening's tally before this round."""

    @property
    def transcript(self) -> Transcript:
        moves = tuple(zip(self.flips[::2], self.flips[1::2], strict=False))
        return Transcript(self.deal, len(self.seats), moves)

    @cached_property
    def table(self) -> Table:
        """The table after the complete moves. It is shared between matches, so never play on it."""
        return _played(self.transcript)

    @property
    def cards(self) -> int:
        """How many cards are dealt, or would be."""
        return sum(map(len, self.deal)) or self.size or size_for(len(self.seats))

    @property
    def moves_made(self) -> int:
        return len(self.flips) // 2

    @property
    def face_up(self) -> Cell | None:
        """The first card of a move that is half made."""
        return self.flips[-1] if len(self.flips) % 2 else None

    @property
    def mover(self) -> Seat:
        return self.seats[self.table.player - 1]

    @property
    def present(self) -> list[int]:
        """The people who are seated and not away."""
        return [seat.person for seat in self.seats if seat.person and seat.is_present]

    @property
    def people(self) -> frozenset[int]:
        seated = (seat.person for seat in self.seats)
        tallied = (wins.person for wins in self.earlier_wins)
        return frozenset(filter(None, (*seated, *tallied, *(self.next_people or ()))))

    @property
    def is_over(self) -> bool:
        return self.phase not in (Phase.LOBBY, Phase.PLAYING, Phase.PAUSED)

    @property
    def awaits_person(self) -> bool:
        return self.phase is Phase.PLAYING and self.mover.is_present

    @property
    def turn_has_just_passed(self) -> bool:
        """Whether the last move was a miss, and the next player has not flipped yet."""
        if self.phase is not Phase.PLAYING or self.face_up or not self.flips:
            return False
        return not self.table.turns[-1].is_match

    def removed(self, now: float) -> Self:
        return self if self.is_over else replace(self, phase=Phase.VOID, deadline=None)

    def seat_of(self, person: int) -> int | None:
        """Return the index of the person's seat, if they have one."""
        return next((n for n, seat in enumerate(self.seats) if seat.person == person), None)
