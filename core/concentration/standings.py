"""Who won and who lost. The board, the records and the evening's tally all ask here.

1. Most cards wins, but whoever is away at the end comes last.
2. A game that is not played to the last card gives nobody a win or any rating.
3. It is still a loss for whoever is away, and for whoever ended it while behind.
"""

from dataclasses import dataclass
from enum import Enum, auto

from core.concentration.rules import Turn
from core.concentration.state import MatchState, Phase, Seat


class Outcome(Enum):
    WON = auto()
    PLACED = auto()
    """Played to the end, and did not win."""
    FORFEITED = auto()
    """Walked out."""
    UNCOUNTED = auto()


@dataclass(frozen=True)
class Standing:
    player: int
    seat: Seat
    cards: int
    place: int
    """Tied seats share a place."""
    outcome: Outcome
    moves: int
    matches: int
    """Like `moves`, leaving out any that were made for the person."""


def standings(match: MatchState) -> list[Standing]:
    """Every seat of a match that is over, best first."""
    if not match.deal:
        return []
    own: list[list[Turn]] = [[] for _ in match.seats]
    for move, turn in enumerate(match.table.turns):
        if move not in match.assisted:
            own[turn.player - 1].append(turn)
    took_part = [bool(turns) or not _declined(match, index) for index, turns in enumerate(own)]
    scores = [
        cards if took_part[index] and index not in match.walkouts else -1
        for index, cards in enumerate(match.table.counts)
    ]
    result = []
    for index, (seat, cards) in enumerate(zip(match.seats, match.table.counts, strict=True)):
        place = 1 + sum(score > scores[index] for score in scores)
        outcome = _outcome(match, index, place) if took_part[index] else Outcome.UNCOUNTED
        matches = sum(turn.is_match for turn in own[index])
        result.append(Standing(index + 1, seat, cards, place, outcome, len(own[index]), matches))
    return sorted(result, key=lambda standing: standing.place)


def players_who(outcome: Outcome, match: MatchState) -> list[int]:
    return [each.player for each in standings(match) if each.outcome is outcome]


def idle(match: MatchState) -> set[int]:
    """The people who made no move in a rematch."""
    unmoved = (each.seat.person for each in standings(match) if match.is_rematch and not each.moves)
    return set(filter(None, unmoved))


def have_gone(match: MatchState) -> set[int]:
    """Those who let their turn pass, and were idle in the round before as well."""
    seats = (match.seats[index] for index in match.were_idle if _declined(match, index))
    return idle(match) & {seat.person for seat in seats}


def solo_moves(match: MatchState) -> int | None:
    """The length of a game that one person finished alone and unaided."""
    is_solo = len(match.seats) == 1 and match.phase is Phase.FINISHED and not match.assisted
    return match.moves_made if is_solo else None


def _declined(match: MatchState, index: int) -> bool:
    """For someone who made no move. A rematch seats people without asking, so they may decline."""
    had_a_turn = any(turn.player == index + 1 for turn in match.table.turns)
    was_awaited = match.phase is not Phase.FINISHED and match.table.player == index + 1
    has_passed = had_a_turn or was_awaited or index in match.walkouts
    return match.is_rematch and has_passed and not match.seats[index].is_computer


def _outcome(match: MatchState, index: int, place: int) -> Outcome:
    if match.phase is Phase.VOID:
        return Outcome.UNCOUNTED
    if index in match.walkouts or (index == match.ended_by and place > 1):
        return Outcome.FORFEITED
    if match.phase is not Phase.FINISHED:
        return Outcome.UNCOUNTED
    # The first release stored no walkouts. It gave nobody the win if the leader was away.
    seat = match.seats[index]
    can_win = len(match.seats) > 1 and not (seat.person and seat.is_away)
    return Outcome.WON if place == 1 and can_win else Outcome.PLACED
