"""An evening is a chain of rounds: who sits down to the next one, and who has won how many."""

from collections import Counter
from collections.abc import Sequence

from core.concentration.standings import Outcome, have_gone, standings
from core.concentration.state import MatchState, Phase, Seat, Wins


def next_people(match: MatchState) -> tuple[int, ...]:
    """Whoever has gone must join again, so nobody keeps losing in their absence."""
    if match.next_people is not None:
        return match.next_people
    absent = have_gone(match)
    return tuple(person for person in match.present if person not in absent)


def next_seats(match: MatchState, people: Sequence[int]) -> tuple[Seat, ...]:
    """The same order, begun one seat later, and then the newcomers."""
    turned = match.seats[1:] + match.seats[:1]
    staying = (seat.person for seat in turned if seat.is_computer or seat.person in people)
    newcomers = (person for person in people if match.seat_of(person) is None)
    return tuple(map(Seat, (*staying, *newcomers)))


def rounds_played(match: MatchState) -> int:
    return match.earlier_rounds + (1 if match.phase is Phase.FINISHED else 0)


def tally(match: MatchState) -> tuple[Wins, ...]:
    """Everyone who has won a round, this one included, the most wins first."""
    wins = Counter({each.person: each.count for each in match.earlier_wins})
    winners = [each.seat for each in standings(match) if each.outcome is Outcome.WON]
    # Computers that tie share one win, and someone who has been forgotten has no entry.
    wins.update({seat.person: 1 for seat in winners if not seat.is_away})
    return tuple(Wins(person, count) for person, count in wins.most_common())
