"""How each seat did in a match, and what that does to the players' records."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from openskill.models import PlackettLuce

from core.concentration.match import Match, Phase, Seat


@dataclass(frozen=True)
class Standing:
    player: int
    seat: Seat
    cards: int
    place: int
    """By cards; tied seats share a place."""
    moves: int
    matches: int
    """Like `moves`, leaving out any that were made for the person."""


@dataclass(frozen=True)
class Record:
    """One person's games on one server. `mu` and `sigma` are OpenSkill's estimate and its doubt."""

    person: int
    games: int = 0
    wins: int = 0
    moves: int = 0
    matches: int = 0
    rated_games: int = 0
    mu: float = 25.0
    sigma: float = 25.0 / 3

    @property
    def rating(self) -> int:
        """A cautious estimate, scaled so that a newcomer has 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


def standings(match: Match) -> list[Standing]:
    table, assisted = match.table, set(match.assisted)
    result = []
    for player, (seat, cards) in enumerate(zip(match.seats, table.counts, strict=True), 1):
        own = [t for n, t in enumerate(table.turns) if t.player == player and n not in assisted]
        place = 1 + sum(other > cards for other in table.counts)
        result.append(Standing(player, seat, cards, place, len(own), sum(t.is_match for t in own)))
    return sorted(result, key=lambda standing: standing.place)


def records_after(match: Match, before: Mapping[int, Record]) -> list[Record]:
    """The new records, for a match that has just ended. One that was merely stopped gives none."""
    is_walked_out_of = match.phase is Phase.ABANDONED and match.deal and match.table.taken
    if match.phase is not Phase.FINISHED and not is_walked_out_of:
        return []
    records, orders = [], []
    for each in standings(match):
        # A rematch seats people without asking, so it counts only for those who then played.
        if (person := each.seat.person) is None or (match.is_rematch and not each.moves):
            continue
        old = before.get(person, Record(person))
        has_won = len(match.seats) > 1 and each.place == 1 and not each.seat.is_away
        records.append(
            replace(
                old,
                games=old.games + 1,
                wins=old.wins + has_won,
                moves=old.moves + each.moves,
                matches=old.matches + each.matches,
            )
        )
        orders.append((each.seat.is_away, each.place))  # Whoever walked out comes last.
    if len(records) < 2:
        return records
    model = PlackettLuce()
    rated = model.rate(
        [[model.rating(record.mu, record.sigma)] for record in records],
        ranks=[float(sum(other < order for other in orders)) for order in orders],
    )
    return [
        replace(record, rated_games=record.rated_games + 1, mu=new.mu, sigma=new.sigma)
        for record, (new,) in zip(records, rated, strict=True)
    ]


def solo_moves(match: Match) -> int | None:
    """The length of a game that one person finished alone and unaided."""
    is_solo = len(match.seats) == 1 and match.phase is Phase.FINISHED and not match.assisted
    return len(match.table.turns) if is_solo else None
