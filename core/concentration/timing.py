"""What time does to a match."""

from dataclasses import replace
from random import Random

from core.concentration import turns
from core.concentration.state import DAY, MatchState, Phase
from core.concentration.turns import M

SILENT_AFTER_SECONDS = 30

_SECONDS_TO_COME_BACK = 5
_MAX_WARNING_SECONDS = 15
_SLOW_WARNING_SECONDS = 3 * 60 * 60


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
    if match.phase is Phase.LOBBY:
        return turns.close(match, Phase.EXPIRED)
    if match.phase is Phase.PLAYING and not match.mover.is_present:
        return turns.move_for_seat(match, now, rng)
    if match.deadline < awake_since + _SECONDS_TO_COME_BACK:  # The bot was down.
        return turns.restart_clock(match, now)
    if match.phase is Phase.PAUSED:
        return turns.close(match, Phase.ABANDONED, match.paused_by)
    if now < match.deadline:
        return replace(match, is_reminded=True)
    would_be_away = match.mover.timeouts + 1 >= turns.TIMEOUTS_UNTIL_AWAY
    if not match.turn_seconds or (would_be_away and len(match.present) == 1):
        return turns.pause(match, now, by=match.table.player - 1)
    return turns.time_out(match, now, rng)
