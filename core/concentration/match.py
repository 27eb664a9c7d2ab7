"""A game of concentration, and all that can be done to it.

Each method returns a new match, or raises `InputError` and changes nothing.
"""

import math
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from core.cells import Cell
from core.chance import pick, shuffled
from core.concentration import standings, state
from core.concentration.computers import choose
from core.concentration.rules import RANKS, Deal, lay_out
from core.concentration.state import DAY, MAX_SEATS, Deck, MatchState, Phase, Seat, Skill, layout_of
from core.errors import InputError

MISS_SECONDS, PAIR_SECONDS = 2, 1
"""How long a computer lets the last move be seen. A miss is then hidden, but a pair is not."""
_TIMEOUTS_UNTIL_AWAY = 2
_KEPT_ALL_EVENING = "size", "skill", "turn_seconds", "deck", "emoji", "goal"
_LOBBY_SECONDS = 15 * 60
_SILENT_AFTER_SECONDS = 30
_SECONDS_TO_COME_BACK = 5
_MAX_WARNING_SECONDS, _SLOW_WARNING_SECONDS = 15, 3 * 60 * 60


@dataclass(frozen=True)
class Match(MatchState):
    @classmethod
    def open(
        cls, host: int, now: float, size: int | None, computers: int, skill: Skill, seconds: int
    ) -> Self:
        lobby = cls(host, (Seat(host),), now, skill=skill, turn_seconds=seconds, deck=Deck.MIXED)
        return lobby.configure(host, now, computers, size=size)

    def configure(
        self, person: int, now: float, computers: int | None = None, **fields: Any
    ) -> Self:
        """Change a lobby's settings, for its host."""
        self._check_phase(Phase.LOBBY)
        self._check_host(person)
        if computers is not None:
            fields["seats"] = _within_limit((*map(Seat, self.present), *[Seat()] * computers))
        if fields.get("size") == state.FULL_DECK and self.deck is Deck.MIXED:
            fields["deck"] = Deck.PLAYING_CARDS
        lobby = replace(self, **fields)
        return replace(lobby, deadline=now + (DAY if lobby.is_slow else _LOBBY_SECONDS))

    # Seats

    def join(self, person: int, now: float) -> Self:
        """Take a seat in the lobby or the next round, or come back to a game that is under way."""
        if self.is_over:
            if person in (people := self._next_people()):
                raise InputError("match-already-next")
            _within_limit(standings.next_seats(self, (*people, person)))
            return replace(self, next_people=(*people, person))
        if person in self.present:
            if self.phase is Phase.PAUSED and self.paused_by == self.seat_of(person):
                return self.resume(person, now)
            raise InputError("match-already-seated")
        if self.seat_of(person) is not None:
            return self._reseat(person, Seat(person), now)
        if self.deal:
            raise InputError("match-not-seated")
        seats = sorted((*self.seats, Seat(person)), key=lambda seat: seat.is_computer)
        return replace(self, seats=_within_limit(tuple(seats)))

    def leave(self, person: int, now: float) -> Self:
        """Give up a seat in the lobby or the next round, or be marked away in a game."""
        if self.is_over:
            if person not in (people := self._next_people()):
                raise InputError("match-not-next")
            return replace(self, next_people=tuple(each for each in people if each != person))
        self._check_seated(person)
        if self.deal and self.present == [person]:
            raise InputError("match-last-to-leave")
        return self._reseat(person, Seat(person, is_away=True) if self.deal else None, now)

    def without(self, person: int, now: float) -> Self:
        match = replace(
            self,
            earlier_wins=tuple(wins for wins in self.earlier_wins if wins.person != person),
            next_people=self.next_people and tuple(p for p in self.next_people if p != person),
        )
        after = match._reseat(person, Seat(is_away=True) if self.deal else None, now)
        # Those who are away could have come back, so they do not lose by another's removal.
        return after.closed(Phase.VOID) if after.is_over and not self.is_over else after

    # Playing

    def start(self, person: int, now: float, rng: Random) -> Self:
        deal = _new_deal(self.cards, rng, favoured=len(self.emoji))
        return self.configure(person, now, phase=Phase.PLAYING, deal=deal)._restart_clock(now)

    def tap(self, person: int, place: Cell, moves_seen: int, now: float) -> Self:
        """Flip the card at a row and column of a board that showed `moves_seen` complete moves.

        A keypad takes two taps: the column and then the row, each with 0 for the other.
        A quick player taps ahead of the redraw. That counts for as long as the turn is theirs.
        """
        self._check_phase(Phase.PLAYING)
        seat = self._check_seated(person)
        back = self if seat == Seat(person) else self._reseat(person, Seat(person), now)
        row, column = place[0], place[1] or self.column or 0
        card = layout_of(self.deal).cards.get((row, column))
        if self.mover.person != person:
            refusal = "match-not-your-turn"
        elif not all(turn.is_match for turn in self.table.turns[moves_seen:]):
            refusal = "match-stale"
        elif not column:
            refusal = "match-column-first"
        elif not row:
            return replace(back, column=column)
        elif card and card != self.face_up and card not in self.table.taken:
            return back.flip(card, now)
        else:
            refusal = "match-face-up"
        if seat.is_away:  # Any tap says that they are back.
            return back
        raise InputError(refusal)

    def skip(self, person: int, moves_seen: int, now: float, rng: Random) -> Self:
        """Time out a silent player in a game with no clock. Any other player may."""
        self._check_phase(Phase.PLAYING)
        self._check_seated(person)
        if self.turn_seconds or moves_seen != self.moves_made or not self.mover.is_present:
            raise InputError("match-stale")
        if self.mover.person == person:
            raise InputError("match-skip-own")
        if (wait := (self.deadline or now) - DAY + _SILENT_AFTER_SECONDS - now) > 0:
            raise InputError("match-skip-early", seconds=math.ceil(wait))
        return self._time_out(now, rng)

    def pause(self, person: int, now: float) -> Self:
        self._check_phase(Phase.PLAYING)
        self._check_host(person)
        assert self.deadline is not None
        seconds_left = self.deadline - now if self.mover.is_present else None
        return self._paused(now, self.seat_of(person), seconds_left)

    def resume(self, person: int, now: float) -> Self:
        """End a pause. Any player may, so that a host who pauses and goes cannot block the game."""
        self._check_phase(Phase.PAUSED)
        self._check_seated(person)
        back = self._reseat(person, Seat(person), now)
        playing = replace(back, phase=Phase.PLAYING, paused_by=None, seconds_left=None)
        if self.seconds_left is None or not back.mover.is_present:
            return playing._restart_clock(now)
        return replace(playing, deadline=now + max(self.seconds_left, state.MIN_TURN_SECONDS))

    def stop(self, person: int, *, is_moderator: bool) -> Self:
        if self.is_over:
            raise InputError("match-over")
        if not is_moderator:
            self._check_host(person)
        return self.closed(Phase.STOPPED, by=self.seat_of(person))

    def rematch(self, person: int, now: float, rng: Random) -> Self:
        """Return the next round, already dealt. Whoever asks for it plays in it."""
        people = self._next_people()
        if person not in people:
            if self.seat_of(person) is None:
                raise InputError("match-not-next")
            people = (*people, person)
        host = self.host if self.host is not None and self.host in people else person
        seats = _within_limit(standings.next_seats(self, people))
        idle = standings.idle(self) - {person, None}
        lobby = type(self)(
            **{name: getattr(self, name) for name in _KEPT_ALL_EVENING},
            host=host,
            seats=seats,
            deadline=now,
            is_rematch=True,
            were_idle=tuple(n for n, seat in enumerate(seats) if seat.person in idle),
            first_computer=self.first_computer + self.seats[0].is_computer,
        )
        if not standings.champion(self):  # After a champion, a new evening begins.
            rounds = self.earlier_rounds + (self.phase is Phase.FINISHED)
            lobby = replace(lobby, earlier_rounds=rounds, earlier_wins=standings.tally(self))
        return lobby.start(host, now, rng)

    # Time, and the board

    @property
    def wakes_at(self) -> float | None:
        """The deadline, or before it the time to warn the person who is to move."""
        if self.deadline is None or not self.awaits_person or self.is_reminded:
            return self.deadline
        if (seconds := self._move_seconds()) >= DAY:
            return self.deadline - _SLOW_WARNING_SECONDS
        # A ping would move the board under the finger of someone who is plainly there.
        is_tapping = self.face_up or self.column or self.table.run
        return self.deadline - (0 if is_tapping else min(_MAX_WARNING_SECONDS, seconds / 3))

    @property
    def reminder(self) -> tuple[Phase, int, bool] | None:
        """The occasion for a ping: time is short, or a slow game needs someone's attention."""
        if self.awaits_person:
            is_notable = len(self.seats) > 1 and (self.turn_has_just_passed or not self.flips)
        elif self.is_over:
            is_notable = self.phase is not Phase.VOID and not self.has_rematch
        else:
            is_notable = self.phase is Phase.PAUSED and self.deadline is not None
        is_due = (self.awaits_person and self.is_reminded) or (is_notable and self.is_slow)
        return (self.phase, self.moves_made, self.is_reminded) if is_due else None

    def news(self, before: Self) -> int | None:
        """Return the person who has just lost their seat by staying silent, if any."""
        if self.timed_out != before.timed_out:
            return next((each for each in before.present if each not in self.present), None)
        return None

    @property
    def can_be_reposted(self) -> bool:
        # A slow game's board stays put, since its pings lead to it.
        return self.turn_has_just_passed and not (self.column or self.is_slow)

    def tick(self, now: float, awake_since: float, rng: Random) -> Self:
        if self.deadline is None or now < (self.wakes_at or 0):
            return self
        if self.phase is Phase.LOBBY:
            return self.closed(Phase.EXPIRED)
        if self.phase is Phase.PLAYING and not self.mover.is_present:
            return self.move_for_seat(now, rng)
        if self.deadline < awake_since + _SECONDS_TO_COME_BACK:  # The bot was down.
            return self._restart_clock(now)
        if self.phase is Phase.PAUSED:
            return self.closed(Phase.ABANDONED, self.paused_by)
        if now < self.deadline:
            return replace(self, is_reminded=True)
        would_be_away = self.mover.timeouts + 1 >= _TIMEOUTS_UNTIL_AWAY
        if not self.turn_seconds or (would_be_away and len(self.present) == 1):
            return self._paused(now, by=self.table.player - 1)
        return self._time_out(now, rng)

    def delayed(self, seconds: float) -> Self:
        return replace(self, deadline=self.deadline + seconds) if self.deadline else self

    def removed(self, now: float) -> Self:
        return self if self.is_over else self.closed(Phase.VOID)

    def suspended(self, now: float, *, is_permanent: bool) -> Self:
        if is_permanent:
            return self.removed(now)
        if self.deal and self.deadline is not None:  # Nobody could see the pause's deadline.
            return replace(self._paused(now, by=None), deadline=None)
        return self

    # The steps that presses and deadlines are made of. None checks who is asking.

    def flip(self, card: Cell, now: float) -> Self:
        """Turn a card up, and then end the match or see to the clock."""
        match = replace(self, flips=(*self.flips, card), column=None)
        if not match.table.cards_left:
            return match.closed(Phase.FINISHED)
        if match.face_up and self.turn_seconds:  # The second card gets at least half a move's time.
            deadline = max(self.deadline or 0, now + self.turn_seconds / 2)
            # At a live table a ping stays, since deleting it would move the cards between two taps.
            is_reminded = self.is_reminded and not self.is_slow
            return replace(match, deadline=deadline, is_reminded=is_reminded)
        return match._restart_clock(now)

    def move_for_seat(self, now: float, rng: Random) -> Self:
        """Finish the move: from memory for a computer or a stand-in, and otherwise at random."""
        seat, move = self.mover, self.moves_made
        match = self if seat.is_computer else replace(self, assisted=(*self.assisted, move))
        while match.moves_made == move:
            face_down = match.table.face_down()
            if seat.is_present:
                card = pick([card for card in face_down if card != match.face_up], rng)
            else:
                seen = [(card, match.table.rank(card)) for card in match.flips]
                card = choose(Skill.EASY if seat.is_away else self.skill, face_down, seen, rng)
            match = match.flip(card, now)
        return match

    def _time_out(self, now: float, rng: Random) -> Self:
        """Move for a silent person, and hand their seat over if that keeps happening."""
        person, timeouts = self.mover.person, self.mover.timeouts + 1
        assert person is not None
        moved = replace(self, timed_out=(*self.timed_out, self.moves_made)).move_for_seat(now, rng)
        seat = Seat(person, timeouts >= _TIMEOUTS_UNTIL_AWAY, timeouts)
        return moved if moved.is_over else moved._reseat(person, seat, now)._restart_clock(now)

    def _reseat(self, person: int, seat: Seat | None, now: float) -> Self:
        """Change or remove a person's seat, and see to the hosting and the clock."""
        seats = (seat if each.person == person else each for each in self.seats)
        after = replace(self, seats=tuple(each for each in seats if each))
        if after.host not in (each.person for each in after.seats):
            after = replace(after, host=after.acting_host)
        if not after.present and not after.is_over:
            return after.closed(Phase.ABANDONED)
        if after.phase is not Phase.PLAYING or after.mover.is_present == self.mover.is_present:
            return after
        # A mover who goes is moved for at once, or leaving and returning would stop the clock.
        if after.mover.is_present and now < (self.deadline or 0):
            return after._restart_clock(now)
        return replace(after, deadline=now)

    def _paused(self, now: float, by: int | None, seconds_left: float | None = None) -> Self:
        """Pause the match for the seat `by`, keeping what was left of a person's move, if given."""
        paused = replace(self, phase=Phase.PAUSED, paused_by=by, seconds_left=seconds_left)
        return paused._restart_clock(now)

    def _restart_clock(self, now: float) -> Self:
        """Give the current move, or the pause, its full time from now."""
        if self.phase is Phase.PAUSED:
            seconds: float = 7 * DAY if self.is_slow else DAY
        elif self.mover.is_present:
            seconds = self._move_seconds()
        else:
            seconds = PAIR_SECONDS if self.table.run else MISS_SECONDS
        return replace(self, deadline=now + seconds, is_reminded=False)

    def _move_seconds(self) -> float:
        """Return how long the mover has. At a live table, it is halved if they were silent."""
        if self.mover.timeouts and self.turn_seconds and not self.is_slow:
            return max(self.turn_seconds / 2, state.MIN_TURN_SECONDS)
        return self.turn_seconds or DAY  # Even with no clock, it is not for ever.

    # Refusals

    def _next_people(self) -> tuple[int, ...]:
        """Return who plays the next round, or raise `InputError` if there can be none."""
        if not (self.is_over and self.deal):
            raise InputError("match-over" if self.is_over else "match-is-playing")
        if self.has_rematch:
            raise InputError("match-rematched")
        return standings.next_people(self)

    def _check_seated(self, person: int) -> Seat:
        if (index := self.seat_of(person)) is None:
            raise InputError("match-not-seated")
        return self.seats[index]

    def _check_host(self, person: int) -> None:
        if person != self.acting_host:
            raise InputError("match-host-only", host=str(self.acting_host))

    def _check_phase(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise InputError("match-over" if self.is_over else f"match-is-{self.phase}")


def _new_deal(size: int, rng: Random, favoured: int) -> Deal:
    """Deal pairs of random ranks, taking the ranks up to `favoured` first."""
    ranks = (sorted(shuffled(RANKS, rng), key=lambda rank: rank > favoured) * 2)[: size // 2]
    return lay_out(shuffled(ranks * 2, rng), state.WIDTH_BY_SIZE[size])


def _within_limit(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    if len(seats) > MAX_SEATS:
        raise InputError("match-full", limit=MAX_SEATS)
    return seats
