"""The steps that both presses and deadlines are made of. None checks who is asking."""

from dataclasses import replace
from random import Random
from typing import TypeVar

from core.cells import Cell
from core.chance import pick
from core.concentration.computers import Skill, choose
from core.concentration.state import DAY, MIN_TURN_SECONDS, MatchState, Phase, Seat

M = TypeVar("M", bound=MatchState)

MISS_SECONDS, PAIR_SECONDS = 2, 1
"""How long a computer lets the last move be seen. A miss is then hidden, but a pair is not."""
TIMEOUTS_UNTIL_AWAY = 2


def move_seconds(match: MatchState) -> float:
    """Return how long the mover has. A live table waits half as long for someone who was silent."""
    if match.mover.timeouts and match.turn_seconds and not match.is_slow:
        return max(match.turn_seconds / 2, MIN_TURN_SECONDS)
    return match.turn_seconds or DAY  # Even with no clock, it is not for ever.


def restart_clock(match: M, now: float) -> M:
    """Give the current move, or the pause, its full time from now."""
    if match.phase is Phase.PAUSED:
        seconds: float = 7 * DAY if match.is_slow else DAY
    elif match.mover.is_present:
        seconds = move_seconds(match)
    else:
        seconds = PAIR_SECONDS if match.table.run else MISS_SECONDS
    return replace(match, deadline=now + seconds, is_reminded=False)


def pause(match: M, now: float, by: int | None, seconds_left: float | None = None) -> M:
    """Pause the match for the seat `by`, keeping what was left of a person's move, if given."""
    paused = replace(match, phase=Phase.PAUSED, paused_by=by, seconds_left=seconds_left)
    return restart_clock(paused, now)


def close(match: M, phase: Phase, by: int | None = None) -> M:
    """End the match in that phase, and record who was away."""
    walkouts = tuple(index for index, seat in enumerate(match.seats) if seat.is_away)
    return replace(match, phase=phase, deadline=None, ended_by=by, walkouts=walkouts)


def flip(match: M, card: Cell, now: float) -> M:
    """Turn a card up, and then end the match or see to the clock."""
    match = replace(match, flips=(*match.flips, card), column=None)
    if not match.table.cards_left:
        return close(match, Phase.FINISHED)
    if match.face_up and match.turn_seconds:  # The second card gets at least half a move's time.
        deadline = max(match.deadline or 0, now + match.turn_seconds / 2)
        return replace(match, deadline=deadline, is_reminded=False)
    return restart_clock(match, now)


def move_for_seat(match: M, now: float, rng: Random) -> M:
    """Finish the move: from memory for a computer or a stand-in, and otherwise at random."""
    seat, move = match.mover, match.moves_made
    if not seat.is_computer:
        match = replace(match, assisted=(*match.assisted, move))
    while match.moves_made == move:
        face_down = match.table.face_down()
        if seat.is_present:
            card = pick([card for card in face_down if card != match.face_up], rng)
        else:
            seen = [(card, match.table.rank(card)) for card in match.flips]
            card = choose(Skill.EASY if seat.is_away else match.skill, face_down, seen, rng)
        match = flip(match, card, now)
    return match


def time_out(match: M, now: float, rng: Random) -> M:
    """Move for a silent person, and hand their seat over if that keeps happening."""
    person, timeouts = match.mover.person, match.mover.timeouts + 1
    assert person is not None
    moved = move_for_seat(replace(match, timed_out=(*match.timed_out, match.moves_made)), now, rng)
    if moved.is_over:
        return moved
    seat = Seat(person, timeouts >= TIMEOUTS_UNTIL_AWAY, timeouts)
    return restart_clock(reseat(moved, person, seat, now), now)


def reseat(match: M, person: int, seat: Seat | None, now: float) -> M:
    """Change or remove a person's seat, and see to the hosting and the clock."""
    seats = (seat if each.person == person else each for each in match.seats)
    after = replace(match, seats=tuple(each for each in seats if each))
    if after.host not in (each.person for each in after.seats):
        after = replace(after, host=after.acting_host)
    if not after.present and not after.is_over:
        return close(after, Phase.ABANDONED)
    if after.phase is not Phase.PLAYING or after.mover.is_present == match.mover.is_present:
        return after
    # A mover who goes is moved for at once, or leaving and returning would stop the clock.
    if after.mover.is_present and now < (match.deadline or 0):
        return restart_clock(after, now)
    return replace(after, deadline=now)
