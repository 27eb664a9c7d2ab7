"""What time does to a match."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple, cast

from core.concentration import turns
from core.concentration.state import DAY, MatchState, Phase
from core.concentration.turns import M

SILENT_AFTER_SECONDS = 30

_SECONDS_TO_COME_BACK = 5
_MAX_WARNING_SECONDS = 15
_SLOW_WARNING_SECONDS = 3 * 60 * 60


class Alarm(NamedTuple):
    """A match whose time to wake has come."""

    match: MatchState
    deadline: float
    now: float
    awake_since: float
    rng: Random


def wakes_at(match: MatchState) -> float | None:
    """Return the deadline, or before it the time to warn the person who is to move."""
    if match.deadline is None or not match.awaits_person or match.is_reminded:
        return match.deadline
    seconds = turns.move_seconds(match)
    warning = _SLOW_WARNING_SECONDS if seconds >= DAY else min(_MAX_WARNING_SECONDS, seconds / 3)
    return match.deadline - warning


def skippable_at(match: MatchState) -> float:
    """Return when the person to move will have been silent for long enough to be skipped."""
    assert match.deadline is not None
    return match.deadline - turns.move_seconds(match) + SILENT_AFTER_SECONDS


def tick(match: M, now: float, awake_since: float, rng: Random) -> M:
    """Act on the deadline or the warning, if it is due."""
    due = wakes_at(match)
    if match.deadline is None or due is None or now < due:
        return match
    alarm = Alarm(match, match.deadline, now, awake_since, rng)
    return cast(M, next(act for applies, act in _CASES if applies(alarm))(alarm))


def _is_lobby(alarm: Alarm) -> bool:
    return alarm.match.phase is Phase.LOBBY


def _is_computers_move(alarm: Alarm) -> bool:
    return alarm.match.phase is Phase.PLAYING and not alarm.match.mover.is_present


def _bot_was_down(alarm: Alarm) -> bool:
    return alarm.deadline < alarm.awake_since + _SECONDS_TO_COME_BACK


def _is_paused(alarm: Alarm) -> bool:
    return alarm.match.phase is Phase.PAUSED


def _has_time_left(alarm: Alarm) -> bool:
    return alarm.now < alarm.deadline


def _has_no_clock(alarm: Alarm) -> bool:
    return not alarm.match.turn_seconds


def _last_person_is_quiet(alarm: Alarm) -> bool:
    match = alarm.match
    return len(match.present) == 1 and match.mover.timeouts + 1 >= turns.TIMEOUTS_UNTIL_AWAY


def _wait_for_mover(alarm: Alarm) -> MatchState:
    return turns.pause(alarm.match, alarm.now, by=alarm.match.table.player - 1)


_CASES: tuple[tuple[Callable[[Alarm], bool], Callable[[Alarm], MatchState]], ...] = (
    (_is_lobby,             lambda a: turns.close(a.match, Phase.EXPIRED)),
    (_is_computers_move,    lambda a: turns.move_for_seat(a.match, a.now, a.rng)),
    (_bot_was_down,         lambda a: turns.restart_clock(a.match, a.now)),
    (_is_paused,            lambda a: turns.close(a.match, Phase.ABANDONED, a.match.paused_by)),
    (_has_time_left,        lambda a: replace(a.match, is_reminded=True)),
    (_has_no_clock,         _wait_for_mover),
    (_last_person_is_quiet, _wait_for_mover),
    (lambda _: True,        lambda a: turns.time_out(a.match, a.now, a.rng)),
)  # fmt: skip
"""The first case that applies is acted on."""
