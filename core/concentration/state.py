"""What is stored of a match, and what follows from it.

Invariants:
- A match is its deal and its flips. Turn, counts and taken cards are derived by `rules`.
- Seats are fixed at the start. Whoever goes is marked away, and a computer plays for them.
- A match that is not over has a person present.
- It also has a deadline, unless it was paused because its board could not be drawn.
- Times are seconds since the epoch, given by the caller, as is all randomness.
"""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cached_property, lru_cache
from typing import ClassVar

from core.cells import Cell
from core.concentration.computers import Skill
from core.concentration.layout import size_for
from core.concentration.rules import Deal, Table, Transcript
from core.game import Game

MAX_SEATS = 10
MIN_TURN_SECONDS, DEFAULT_TURN_SECONDS, MAX_TURN_SECONDS = 5, 20, 3600
DAY = 24 * 60 * 60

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


class Deck(IntEnum):
    """A set of faces. A set is never changed, since that would change games in progress."""

    RETIRED = 1
    MIXED = 2
    ANIMALS = 3
    FOOD = 4
    PLAYING_CARDS = 5
    SERVER = 6


@dataclass(frozen=True)
class Seat:
    person: int | None = None
    """None for a computer, and for someone who asked to be forgotten."""
    is_away: bool = False
    timeouts: int = 0
    """How many of the person's moves in a row ran out of time or were skipped."""
    rating: tuple[int, int] | None = None
    """The person's rating before and after the match, once it has been rated."""

    @property
    def is_present(self) -> bool:
        return self.person is not None and not self.is_away

    @property
    def is_computer(self) -> bool:
        return self.person is None and not self.is_away


@dataclass(frozen=True)
class Wins:
    person: int | None
    count: int
    computer: int = 0
    """Which computer, if it is no person. With 0 as well, it is the computers together."""


@dataclass(frozen=True)
class MatchState(Game):
    kind: ClassVar[str] = "concentration"

    host: int | None
    """Whoever opened it, for as long as they have a seat. See `acting_host`."""
    seats: tuple[Seat, ...]
    deadline: float | None
    size: int | None = None
    """None or 0 leaves the choice to the number of seats."""
    skill: Skill = Skill.MEDIUM
    turn_seconds: int = DEFAULT_TURN_SECONDS
    """0 is no clock, and a day makes the game slow."""
    phase: Phase = Phase.LOBBY
    deal: Deal = ()
    deck: Deck = Deck.RETIRED
    emoji: tuple[str, ...] = ()
    """The server's own emoji that are the faces of the first ranks, with `Deck.SERVER`."""
    flips: tuple[Cell, ...] = ()
    column: int | None = None
    """The board's column that the mover has chosen, where a flip takes two taps."""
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
    """The indexes of the seats whose players were silent in the rematch before this one."""
    has_rematch: bool = False
    next_people: tuple[int, ...] | None = None
    """Who plays the next round, once anyone has joined it or left it."""
    earlier_rounds: int = 0
    earlier_wins: tuple[Wins, ...] = ()
    """The evening's tally before this round."""
    goal: int = 0
    """How many wins make the evening's champion. With 0, the rounds just go on."""
    first_computer: int = 0
    """How many computers have moved from the first seat to the last, between rounds."""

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
    def is_slow(self) -> bool:
        return self.turn_seconds == DAY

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
    def acting_host(self) -> int | None:
        """The host, or while they are away the first person who is not."""
        return self.host if self.host in self.present else next(iter(self.present), None)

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
        is_between_moves = self.phase is Phase.PLAYING and bool(self.flips) and not self.face_up
        return is_between_moves and not self.table.run

    def seat_of(self, person: int) -> int | None:
        """Return the index of the person's seat, if they have one."""
        return next((n for n, seat in enumerate(self.seats) if seat.person == person), None)

    def computer_at(self, index: int) -> int:
        """Return which computer has a seat, from 1, or else 0. It keeps that number all evening."""
        seats = [n for n, seat in enumerate(self.seats) if seat.is_computer]
        return (seats.index(index) + self.first_computer) % len(seats) + 1 if index in seats else 0
