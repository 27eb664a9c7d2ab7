"""Who won and who lost. The board, the records and the evening's tally all ask here.

1. Most cards wins, but whoever is away at the end comes last. Nobody wins with no cards.
2. A game that is not played to the last card gives nobody a win or any rating.
3. It is still a loss for whoever is away, and for whoever ended it while behind.
4. A rematch seats people unasked, so it does not count for anyone who makes no move in it.
"""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from core.concentration.rules import Turn
from core.concentration.state import MatchState, Phase, Seat, Wins


class Outcome(Enum):
    WON = auto()
    PLACED = auto()
    """Played to the end, and did not win."""
    FORFEITED = auto()
    """Walked out."""
    UNCOUNTED = auto()


class Standing(NamedTuple):
    """How one seat did in a match."""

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
    """Return the standing of every seat in a match that is over, best first."""
    if not match.deal:
        return []
    own: list[list[Turn]] = [[] for _ in match.seats]
    for move, turn in enumerate(match.table.turns):
        if move not in match.assisted:
            own[turn.player - 1].append(turn)
    took_part = [
        bool(turns) or seat.is_computer or not match.is_rematch
        for seat, turns in zip(match.seats, own, strict=True)
    ]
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
    """Return the numbers of the players who had that outcome."""
    return [each.player for each in standings(match) if each.outcome is outcome]


def _outcome(match: MatchState, index: int, place: int) -> Outcome:
    if match.phase is Phase.VOID:
        return Outcome.UNCOUNTED
    if index in match.walkouts or (index == match.ended_by and place > 1):
        return Outcome.FORFEITED
    if match.phase is not Phase.FINISHED:
        return Outcome.UNCOUNTED
    has_won = place == 1 and len(match.seats) > 1 and match.table.counts[index]
    return Outcome.WON if has_won else Outcome.PLACED


# An evening is a chain of rounds: who sits down to the next one, and who has won how many.


def idle(match: MatchState) -> set[int | None]:
    """Return the people who made no move in a rematch, if they had a turn or were idle before."""
    if not match.is_rematch:
        return set()
    turns = {match.table.player, *(turn.player for turn in match.table.turns)}
    were_asked = turns | {index + 1 for index in match.were_idle}
    return {it.seat.person for it in standings(match) if it.player in were_asked and not it.moves}


def next_people(match: MatchState) -> tuple[int, ...]:
    """Return who plays the next round. Whoever sat out two in a row must join again."""
    if match.next_people is not None:
        return match.next_people
    absent = idle(match) & {match.seats[index].person for index in match.were_idle}
    return tuple(person for person in match.present if person not in absent)


def next_seats(match: MatchState, people: Sequence[int]) -> tuple[Seat, ...]:
    """Return the next round's seats: the same order begun one seat later, then the newcomers."""
    turned = match.seats[1:] + match.seats[:1]
    staying = (seat.person for seat in turned if seat.is_computer or seat.person in people)
    newcomers = (person for person in people if match.seat_of(person) is None)
    return tuple(map(Seat, (*staying, *newcomers)))


def tally(match: MatchState) -> tuple[Wins, ...]:
    """Return everyone who has won a round, this one included, the most wins first."""
    wins = Counter({(each.person, each.computer): each.count for each in match.earlier_wins})
    for each in standings(match):
        if each.outcome is Outcome.WON and not each.seat.is_away:  # The forgotten have no entry.
            wins[each.seat.person, match.computer_at(each.player - 1)] += 1
    return tuple(Wins(person, count, computer) for (person, computer), count in wins.most_common())


def champion(match: MatchState) -> Wins | None:
    """Return whoever has reached the evening's goal. If the lead is shared, it goes on."""
    first, second, *_ = *tally(match), Wins(None, 0), Wins(None, 0)
    return first if match.goal and first.count >= max(match.goal, second.count + 1) else None
