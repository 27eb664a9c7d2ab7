"""A live game. Every transition is here, and each returns a new match or raises `InputError`.

Invariants:
- A match is its deal and its flips. Turn, counts and taken cards are derived by `rules`.
- Seats are fixed at the start. Whoever goes is marked away, and a computer plays for them.
- A match that is not over has a deadline, so nothing waits for ever.
- Times are seconds since the epoch, given by the caller, as is all randomness.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from random import Random
from typing import ClassVar, Self

from core.cells import Cell
from core.chance import pick, shuffled
from core.concentration.computers import Skill, choose
from core.concentration.rules import RANKS, Deal, Table, Transcript, lay_out
from core.errors import InputError
from core.game import Game

COLUMNS_BY_SIZE = {4: 2, 6: 3, 8: 4, 12: 4, 16: 4, 20: 4, 24: 4, 30: 5, 36: 6, 42: 6, 48: 6, 52: 4}
MAX_SEATS = 10
DEFAULT_TURN_SECONDS = 60
LOBBY_SECONDS = 15 * 60
IDLE_SECONDS = 24 * 60 * 60
COMPUTER_SECONDS = 3
TIMEOUTS_UNTIL_AWAY = 2

_SIZE_BY_SEATS = (16, 20, 24, 36, 42, 48, 52, 52, 52, 52)
_SECONDS_TO_COME_BACK = 5
_played = lru_cache(maxsize=256)(Transcript.play)


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    STOPPED = "stopped"
    ABANDONED = "abandoned"
    EXPIRED = "expired"


@dataclass(frozen=True)
class Seat:
    person: int | None = None
    """None for a computer, and for someone who asked to be forgotten."""
    is_away: bool = False
    timeouts: int = 0

    @property
    def is_present(self) -> bool:
        return self.person is not None and not self.is_away


@dataclass(frozen=True)
class Match(Game):
    kind: ClassVar[str] = "concentration"

    host: int | None
    seats: tuple[Seat, ...]
    deadline: float | None
    size: int | None = None
    """None leaves the choice to the number of seats."""
    skill: Skill = Skill.MEDIUM
    turn_seconds: int = DEFAULT_TURN_SECONDS
    """0 is no limit."""
    phase: Phase = Phase.LOBBY
    deal: Deal = ()
    flips: tuple[Cell, ...] = ()
    assisted: tuple[int, ...] = ()
    """The moves, from 0, that were finished for the person in the seat."""
    is_reminded: bool = False
    is_rematch: bool = False
    has_rematch: bool = False
    paused_by: int | None = None
    """The index of the seat, if it was a player who paused."""

    @classmethod
    def open(
        cls,
        host: int,
        now: float,
        size: int | None,
        computers: int,
        skill: Skill,
        turn_seconds: int,
    ) -> Self:
        seats = (Seat(host), *[Seat()] * computers)
        lobby = cls(host, seats, now + LOBBY_SECONDS, None, skill, turn_seconds)
        return lobby.resize(host, size)

    # What follows from the state

    @property
    def transcript(self) -> Transcript:
        moves = tuple(zip(self.flips[::2], self.flips[1::2], strict=False))
        return Transcript(self.deal, len(self.seats), moves)

    @cached_property
    def table(self) -> Table:
        """Shared between matches with the same moves: read it, and never play on it."""
        return _played(self.transcript)

    @property
    def face_up(self) -> Cell | None:
        """The first card of a move that is half made."""
        return self.flips[-1] if len(self.flips) % 2 else None

    @property
    def mover(self) -> Seat:
        return self.seats[self.table.player - 1]

    @property
    def is_over(self) -> bool:
        return self.phase not in (Phase.LOBBY, Phase.PLAYING, Phase.PAUSED)

    @property
    def people(self) -> frozenset[int]:
        return frozenset(seat.person for seat in self.seats if seat.person is not None)

    @property
    def present(self) -> list[int]:
        return [seat.person for seat in self.seats if seat.person and seat.is_present]

    @property
    def cards(self) -> int:
        return self.size or _SIZE_BY_SEATS[len(self.seats) - 1]

    @property
    def is_timed(self) -> bool:
        """Whether a person is to move, against the clock."""
        return self.phase is Phase.PLAYING and self.turn_seconds > 0 and self.mover.is_present

    @property
    def is_at_rest(self) -> bool:
        """The turn has just passed."""
        if self.phase is not Phase.PLAYING or self.face_up or not self.flips:
            return False
        return not self.table.turns[-1].is_match

    @property
    def wakes_at(self) -> float | None:
        if self.deadline is not None and self.is_timed and not self.is_reminded:
            return self.deadline - min(15, self.turn_seconds / 3)
        return self.deadline

    @property
    def reminder(self) -> int | None:
        return len(self.table.turns) if self.is_reminded and self.is_timed else None

    # What people do

    def join(self, person: int, now: float) -> Self:
        """Take a seat in the lobby, or take one's own seat back."""
        self._check_phase(Phase.LOBBY, Phase.PLAYING, Phase.PAUSED)
        if person in self.people:
            if not self._seat(person).is_away:
                raise InputError("match-already-seated")
            return self._reseat(person, Seat(person), now)
        self._check_phase(Phase.LOBBY)
        if len(self.seats) == MAX_SEATS:
            raise InputError("match-full", limit=MAX_SEATS)
        seats = sorted((*self.seats, Seat(person)), key=lambda seat: seat.person is None)
        return replace(self, seats=tuple(seats))

    def leave(self, person: int, now: float) -> Self:
        self._check_phase(Phase.LOBBY, Phase.PLAYING, Phase.PAUSED)
        if self._seat(person).is_away:
            raise InputError("match-already-away")
        return self._reseat(person, None if self.phase is Phase.LOBBY else Seat(person, True), now)

    def resize(self, person: int, size: int | None) -> Self:
        self._check_phase(Phase.LOBBY)
        self._check_host(person)
        if size is not None and size not in COLUMNS_BY_SIZE:
            raise InputError("match-size", sizes=", ".join(map(str, COLUMNS_BY_SIZE)))
        return replace(self, size=size)

    def start(self, person: int, now: float, rng: Random) -> Self:
        self._check_phase(Phase.LOBBY)
        self._check_host(person)
        ranks = (shuffled(RANKS, rng) * 2)[: self.cards // 2]
        deal = lay_out(shuffled(ranks * 2, rng), COLUMNS_BY_SIZE[self.cards])
        return replace(self, phase=Phase.PLAYING, deal=deal)._new_turn(now)

    def flip(self, person: int, card: Cell, moves_seen: int, now: float) -> Self:
        """`moves_seen` is how many moves were complete on the board that was pressed.

        A quick player presses ahead of the redraw. That counts for as long as the turn is theirs.
        """
        self._check_phase(Phase.PLAYING)
        seat = self._seat(person)
        if self.mover.person != person:
            raise InputError("match-not-your-turn")
        if not all(turn.is_match for turn in self.table.turns[moves_seen:]):
            raise InputError("match-stale")
        if card not in self.table.face_down() or card == self.face_up:
            raise InputError("match-face-up")
        back = self if seat == Seat(person) else self._reseat(person, Seat(person), now)
        return back._flipped(card, now)

    def pause(self, person: int, now: float) -> Self:
        self._check_phase(Phase.PLAYING)
        self._check_host(person)
        return self.suspend(now, by=self.seats.index(self._seat(person)))

    def resume(self, person: int, now: float) -> Self:
        """Any player may, so that a host who pauses and goes cannot block the game."""
        self._check_phase(Phase.PAUSED)
        self._seat(person)
        return replace(self, phase=Phase.PLAYING)._new_turn(now)

    def stop(self, person: int, *, is_moderator: bool) -> Self:
        self._check_phase(Phase.LOBBY, Phase.PLAYING, Phase.PAUSED)
        if not is_moderator:
            self._check_host(person)
        return self._cut_short(by=person)

    def rematch(self, person: int, now: float, rng: Random) -> Self:
        """A new match for those who stayed, in which the next player starts."""
        self._check_phase(Phase.FINISHED)
        self._seat(person)
        if self.has_rematch:
            raise InputError("match-rematched")
        seats = tuple(
            Seat(seat.person)
            for seat in self.seats[1:] + self.seats[:1]
            if not seat.is_away or seat.person == person
        )
        host = self.host if any(seat.person == self.host for seat in seats) else None
        lobby = type(self)(host or person, seats, now, self.size, self.skill, self.turn_seconds)
        return replace(lobby, is_rematch=True).start(host or person, now, rng)

    def without(self, person: int, now: float) -> Self:
        if self.is_over:
            host = None if self.host == person else self.host
            return replace(self._with_seat(person, Seat(is_away=True)), host=host)
        return self._reseat(person, None if self.phase is Phase.LOBBY else Seat(is_away=True), now)

    # What time does

    def tick(self, now: float, awake_since: float, rng: Random) -> Self:
        if self.deadline is None or self.wakes_at is None or now < self.wakes_at:
            return self
        if self.phase is Phase.LOBBY:
            return self.close(Phase.EXPIRED)
        if self.phase is Phase.PLAYING and not self.mover.is_present:
            return self._move_for_seat(now, rng)
        if self.phase is Phase.PAUSED:
            return self._cut_short(
                by=None if self.paused_by is None else self.seats[self.paused_by].person
            )
        if self.deadline < awake_since + _SECONDS_TO_COME_BACK:
            return self._new_turn(now)
        person, timeouts = self.mover.person, self.mover.timeouts + 1
        assert person is not None
        if not self.is_timed:  # Letting the game close by not moving counts as leaving it.
            return self._with_seat(person, Seat(person, True)).close(Phase.ABANDONED)
        if now < self.deadline:
            return replace(self, is_reminded=True)
        moved = self._move_for_seat(now, rng)
        if moved.is_over:
            return moved
        return moved._reseat(person, Seat(person, timeouts >= TIMEOUTS_UNTIL_AWAY, timeouts), now)

    def delayed(self, seconds: float) -> Self:
        return replace(self, deadline=self.deadline + seconds) if self.deadline else self

    def shelved(self, now: float, *, for_good: bool) -> Self:
        if for_good and not self.is_over:
            return self.close()
        return self.suspend(now) if self.phase is Phase.PLAYING else self

    def suspend(self, now: float, by: int | None = None) -> Self:
        return replace(self, phase=Phase.PAUSED, deadline=now + IDLE_SECONDS, paused_by=by)

    def close(self, phase: Phase = Phase.STOPPED) -> Self:
        return replace(self, phase=phase, deadline=None)

    def _cut_short(self, by: int | None) -> Self:
        """It counts for nobody, unless a player who is behind ended it or had already gone."""
        leaders = self.table.leaders if self.deal else range(1, MAX_SEATS + 1)
        behind = [seat for player, seat in enumerate(self.seats, 1) if player not in leaders]
        if by is not None and any(seat.person == by for seat in behind):
            return self._with_seat(by, Seat(by, True)).close(Phase.ABANDONED)
        return self.close(Phase.ABANDONED if any(s.is_away for s in behind) else Phase.STOPPED)

    def _move_for_seat(self, now: float, rng: Random) -> Self:
        seat, moves = self.mover, len(self.table.turns)
        match = replace(self, assisted=(*self.assisted, moves)) if seat != Seat() else self
        while len(match.table.turns) == moves:
            face_down = match.table.face_down()
            if seat.is_present:
                card = pick([card for card in face_down if card != match.face_up], rng)
            else:
                seen = [(card, match.table.rank(card)) for card in match.flips]
                card = choose(Skill.EASY if seat.is_away else self.skill, face_down, seen, rng)
            match = match._flipped(card, now)
        return match

    def _flipped(self, card: Cell, now: float) -> Self:
        match = replace(self, flips=(*self.flips, card))
        if match.face_up:
            return match
        return match._new_turn(now) if match.table.cards_left else match.close(Phase.FINISHED)

    def _new_turn(self, now: float) -> Self:
        seconds = (self.turn_seconds or IDLE_SECONDS) if self.mover.is_present else COMPUTER_SECONDS
        return replace(self, deadline=now + seconds, is_reminded=False)

    def _reseat(self, person: int, seat: Seat | None, now: float) -> Self:
        """Change or remove a seat, and see to the hosting and the clock."""
        match = self._with_seat(person, seat)
        if not match.present:
            return replace(match, host=None).close(Phase.ABANDONED)
        if match.host not in match.present:
            match = replace(match, host=match.present[0])
        if match.phase is not Phase.PLAYING or match.mover.is_present == self.mover.is_present:
            return match
        # A mover who goes is moved for at once, or leaving and returning would stop the clock.
        if match.mover.is_present and now < (self.deadline or 0):
            return match._new_turn(now)
        return replace(match, deadline=now)

    def _with_seat(self, person: int, seat: Seat | None) -> Self:
        seats = (seat if each.person == person else each for each in self.seats)
        return replace(self, seats=tuple(each for each in seats if each))

    def _seat(self, person: int) -> Seat:
        for seat in self.seats:
            if seat.person == person:
                return seat
        raise InputError("match-not-seated")

    def _check_host(self, person: int) -> None:
        if person != self.host:
            raise InputError("match-host-only")

    def _check_phase(self, *allowed: Phase) -> None:
        if self.phase not in allowed:
            raise InputError("match-over" if self.is_over else f"match-is-{self.phase}")
