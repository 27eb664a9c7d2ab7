"""What is stored of a match, and what follows from it.

Invariants:
- A match is its deal and its flips. Turn, counts and taken cards are derived by `rules`.
- Seats are fixed at the start. Whoever goes is marked away, and a computer plays for them.
- A match that is not over has a person present.
- It also has a deadline, unless it was paused because its board could not be drawn.
- Times are seconds since the epoch, given by the caller, as is all randomness.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from functools import cached_property, lru_cache
from typing import ClassVar, NamedTuple, Self

from core.cells import Cell, cell_name
from core.concentration.rules import Deal, Table, Transcript, cards_of
from core.game import Game

MAX_SEATS = 10
MIN_TURN_SECONDS, DEFAULT_TURN_SECONDS, MAX_TURN_SECONDS = 5, 20, 3600
DAY = 24 * 60 * 60
WIDTH_BY_SIZE = {4: 2, 6: 3, 8: 4, 12: 4, 16: 4, 20: 4, 24: 4, 30: 6, 36: 9, 42: 7, 48: 8, 52: 13}
"""The width of the deal, which is a full rectangle because a contest file must be."""
FULL_DECK = 52

_SIZE_BY_SEATS = (16, 20, 24, 24, 24, 24, 36, 42, 48, 52)
_MAX_BOARD_WIDTH = 9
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
    """It lost its channel, or it or its last player was removed. It counts for nobody."""


class Skill(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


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


class Layout(NamedTuple):
    rows: Sequence[Sequence[Cell]]
    """The cards as the board shows them."""
    cards: Mapping[Cell, Cell]
    """The card at each row and column of the board."""
    names: Mapping[Cell, str]
    """What players call each card, after that place."""


@lru_cache(maxsize=256)
def layout_of(deal: Deal) -> Layout:
    """Lay a deal out for the board. One that is too wide for a phone wraps, as text does."""
    cards, span = cards_of(deal), min(len(deal[0]), _MAX_BOARD_WIDTH)
    rows = [cards[start : start + span] for start in range(0, len(cards), span)]
    placed = {(r, c): card for r, row in enumerate(rows, 1) for c, card in enumerate(row, 1)}
    return Layout(rows, placed, {card: cell_name(place) for place, card in placed.items()})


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
    def default_size(self) -> int:
        return _SIZE_BY_SEATS[len(self.seats) - 1]

    @property
    def cards(self) -> int:
        """How many cards are dealt, or would be."""
        return sum(map(len, self.deal)) or self.size or self.default_size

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

    def closed(self, phase: Phase, by: int | None = None) -> Self:
        """End the match in that phase, and record who was away."""
        walkouts = tuple(index for index, seat in enumerate(self.seats) if seat.is_away)
        return replace(self, phase=phase, deadline=None, ended_by=by, walkouts=walkouts)
