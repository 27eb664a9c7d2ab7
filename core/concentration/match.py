"""A game of concentration, and all that can be done to it.

Each method returns a new match, or raises `InputError` and changes nothing.
"""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random
from typing import Self

from core.cells import Cell
from core.concentration import standings, timing, turns
from core.concentration.computers import Skill
from core.concentration.layout import WIDTH_BY_SIZE, new_deal
from core.concentration.state import DAY, LATEST_DECK, MAX_SEATS, MatchState, Pace, Phase, Seat
from core.errors import InputError


class ReminderReason(Enum):
    YOUR_TURN = auto()
    TIME_IS_SHORT = auto()
    PAUSED = auto()
    OVER = auto()


@dataclass(frozen=True)
class Match(MatchState):
    @classmethod
    def open(
        cls,
        host: int,
        now: float,
        size: int | None,
        computers: int,
        skill: Skill,
        turn_seconds: int,
        pace: Pace = Pace.LIVE,
    ) -> Self:
        """Return a new lobby. A slow game has a day for each move, in place of `turn_seconds`."""
        seats = (Seat(host), *[Seat()] * computers)
        seconds = DAY if pace is Pace.SLOW else turn_seconds
        lobby = cls(host, seats, now + turns.LOBBY_SECONDS[pace], None, skill, seconds, pace)
        return lobby.resize(host, size)

    # Seats

    def join(self, person: int, now: float) -> Self:
        """Take a seat in the lobby, or say "I'm back" to a game that went on or waited."""
        self._check_not_over()
        if person in self.present:
            if self.phase is Phase.PAUSED and self.paused_by == self.seat_of(person):
                return self.resume(person, now)
            raise InputError("match-already-seated")
        if self.seat_of(person) is not None:
            return turns.reseat(self, person, Seat(person), now)
        self._check_phase(Phase.LOBBY)
        seats = sorted((*self.seats, Seat(person)), key=lambda seat: seat.is_computer)
        return replace(self, seats=_within_limit(tuple(seats)))

    def leave(self, person: int, now: float) -> Self:
        """Give up a seat in the lobby, or be marked away in a game."""
        self._check_not_over()
        if self._seat(person).is_away:
            raise InputError("match-already-away")
        if self.needs(person):
            raise InputError("match-last-to-leave")
        return turns.reseat(self, person, Seat(person, is_away=True) if self.deal else None, now)

    def needs(self, person: int) -> bool:
        """Return whether the game is under way, and could not go on without this person."""
        return bool(self.deal) and not self.is_over and self.present == [person]

    def without(self, person: int, now: float) -> Self:
        match = replace(
            self,
            earlier_wins=tuple(wins for wins in self.earlier_wins if wins.person != person),
            next_people=self.next_people and tuple(p for p in self.next_people if p != person),
        )
        return turns.reseat(match, person, Seat(is_away=True) if self.deal else None, now)

    # Playing

    def resize(self, person: int, size: int | None) -> Self:
        """Set the number of cards. None leaves it to the number of seats."""
        self._check_phase(Phase.LOBBY)
        self._check_host(person)
        if size is not None and size not in WIDTH_BY_SIZE:
            raise InputError("match-size", sizes=", ".join(map(str, WIDTH_BY_SIZE)))
        return replace(self, size=size)

    def start(self, person: int, now: float, rng: Random) -> Self:
        self._check_phase(Phase.LOBBY)
        self._check_host(person)
        dealt = replace(self, phase=Phase.PLAYING, deal=new_deal(self.cards, rng), deck=LATEST_DECK)
        return turns.restart_clock(dealt, now)

    def flip(self, person: int, card: Cell, moves_seen: int, now: float) -> Self:
        """Flip a card, pressed on a board that showed `moves_seen` complete moves.

        A quick player presses ahead of the redraw. That counts for as long as the turn is theirs.
        """
        self._check_phase(Phase.PLAYING)
        seat = self._seat(person)
        back = self if seat == Seat(person) else turns.reseat(self, person, Seat(person), now)
        if not (refusal := self._refusal_of_flip(person, card, moves_seen)):
            return turns.flip(back, card, now)
        if seat.is_away:  # Any tap says that they are back.
            return back
        raise InputError(refusal)

    def skip(self, person: int, moves_seen: int, now: float, rng: Random) -> Self:
        """Time out a silent player in a game with no clock. Any other player who is present may."""
        self._check_phase(Phase.PLAYING)
        if self.turn_seconds or moves_seen != self.moves_made or not self.mover.is_present:
            raise InputError("match-stale")
        if self.mover.person == person:
            raise InputError("match-skip-own")
        if self._seat(person).is_away:
            raise InputError("match-already-away")
        if (wait := timing.skippable_at(self) - now) > 0:
            silence = timing.SILENT_AFTER_SECONDS
            raise InputError("match-skip-early", silence=silence, seconds=math.ceil(wait))
        return turns.time_out(self, now, rng)

    def pause(self, person: int, now: float) -> Self:
        self._check_phase(Phase.PLAYING)
        self._check_host(person)
        assert self.deadline is not None
        seconds_left = self.deadline - now if self.mover.is_present else None
        return turns.pause(self, now, self.seat_of(person), seconds_left)

    def resume(self, person: int, now: float) -> Self:
        """End a pause. Any player may, so that a host who pauses and goes cannot block the game."""
        self._check_phase(Phase.PAUSED)
        self._seat(person)
        return turns.resume(turns.reseat(self, person, Seat(person), now), now)

    def stop(self, person: int, *, is_moderator: bool) -> Self:
        self._check_not_over()
        if not is_moderator:
            self._check_host(person)
        return turns.close(self, Phase.STOPPED, by=self.seat_of(person))

    # Between rounds

    def join_next(self, person: int) -> Self:
        """Sign up for the next round."""
        people = self._next_people()
        if person in people:
            raise InputError("match-already-next")
        _within_limit(standings.next_seats(self, (*people, person)))
        return replace(self, next_people=(*people, person))

    def leave_next(self, person: int) -> Self:
        """Drop out of the next round."""
        people = self._next_people()
        if person not in people:
            raise InputError("match-not-next")
        return replace(self, next_people=tuple(each for each in people if each != person))

    def rematch(self, person: int, now: float, rng: Random) -> Self:
        """Return the next round, already dealt. Whoever asks for it plays in it."""
        people = self._next_people()
        if person not in people:
            if self.seat_of(person) is None:
                raise InputError("match-not-next")
            people = (*people, person)
        host = self.host if self.host is not None and self.host in people else person
        seats = _within_limit(standings.next_seats(self, people))
        idle = standings.idle(self) - {person}
        lobby = replace(
            self.open(host, now, self.size, 0, self.skill, self.turn_seconds, self.pace),
            seats=seats,
            is_rematch=True,
            were_idle=tuple(n for n, seat in enumerate(seats) if seat.person in idle),
            earlier_rounds=standings.rounds_played(self),
            earlier_wins=standings.tally(self),
        )
        return lobby.start(host, now, rng)

    # Time, and the board

    @property
    def wakes_at(self) -> float | None:
        return timing.wakes_at(self)

    @property
    def reminder(self) -> tuple[ReminderReason, int] | None:
        if self.pace is Pace.SLOW:  # Nobody is watching the board.
            if self.is_over and self.phase is not Phase.VOID and not self.has_rematch:
                return ReminderReason.OVER, self.moves_made
            if self.phase is Phase.PAUSED and self.deadline:
                return ReminderReason.PAUSED, self.moves_made
        if not self.awaits_person:
            return None
        if self.is_reminded:
            return ReminderReason.TIME_IS_SHORT, self.moves_made
        is_new_turn = len(self.seats) > 1 and (self.turn_has_just_passed or not self.flips)
        is_called = self.pace is Pace.SLOW and is_new_turn
        return (ReminderReason.YOUR_TURN, self.moves_made) if is_called else None

    def news(self, before: Self) -> int | None:
        """Return the person whom a slow game has just marked away, if any."""
        if self.pace is Pace.SLOW and self.timed_out != before.timed_out:
            return next((each for each in before.present if each not in self.present), None)
        return None

    @property
    def can_be_reposted(self) -> bool:
        # A slow game's board stays put, since its pings lead to it.
        return self.pace is Pace.LIVE and self.turn_has_just_passed

    def tick(self, now: float, awake_since: float, rng: Random) -> Self:
        return timing.tick(self, now, awake_since, rng)

    def delayed(self, seconds: float) -> Self:
        return replace(self, deadline=self.deadline + seconds) if self.deadline else self

    def suspended(self, now: float, *, is_permanent: bool) -> Self:
        if is_permanent and not self.is_over:
            return turns.close(self, Phase.VOID)
        if self.deal and self.deadline is not None:  # Nobody could see the pause's deadline.
            return replace(turns.pause(self, now, by=None), deadline=None)
        return self

    # Refusals

    def _refusal_of_flip(self, person: int, card: Cell, moves_seen: int) -> str | None:
        """Return the catalogue key of the reason to refuse this flip, if there is one."""
        if self.mover.person != person:
            return "match-not-your-turn"
        if not all(turn.is_match for turn in self.table.turns[moves_seen:]):
            return "match-stale"
        is_face_up = card not in self.table.face_down() or card == self.face_up
        return "match-face-up" if is_face_up else None

    def _next_people(self) -> tuple[int, ...]:
        """Return who plays the next round, or raise `InputError` if there can be none."""
        if not (self.is_over and self.deal):
            raise InputError("match-is-playing")
        if self.has_rematch:
            raise InputError("match-rematched")
        return standings.next_people(self)

    def _seat(self, person: int) -> Seat:
        if (index := self.seat_of(person)) is None:
            raise InputError("match-not-seated")
        return self.seats[index]

    def _check_host(self, person: int) -> None:
        if person != self.host:
            raise InputError("match-host-only")

    def _check_not_over(self) -> None:
        if self.is_over:
            raise InputError("match-over")

    def _check_phase(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise InputError("match-over" if self.is_over else f"match-is-{self.phase}")


def _within_limit(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    if len(seats) > MAX_SEATS:
        raise InputError("match-full", limit=MAX_SEATS)
    return seats
