"""What a match does to its players' records and ratings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from openskill.models import BradleyTerryFull

from core.concentration.standings import Outcome, standings
from core.concentration.state import MatchState

# It compares every two players. Plackett-Luce, the default, can rate fourth above a tied second.
_MODEL = BradleyTerryFull()
RATING_SCALE = 40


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
        return round(1000 + RATING_SCALE * (self.mu - 3 * self.sigma))


def records_after(match: MatchState, before: Mapping[int, Record]) -> list[Record]:
    """Return the new record of each person for whom a match that has just ended counts."""
    people = [
        (before.get(each.seat.person, Record(each.seat.person)), each)
        for each in standings(match)
        if each.seat.person is not None
    ]
    counted = [(old, each) for old, each in people if each.outcome is not Outcome.UNCOUNTED]
    places = {each.place for _, each in counted}
    records = []
    for old, each in counted:
        if each.outcome is Outcome.FORFEITED:  # It is a loss to everyone, and lessens no doubt.
            rated = _rated(old, 2, [(rival, 1) for rival, _ in people if rival is not old])
            rated = replace(rated, sigma=old.sigma)
        else:
            rivals = [(rival, theirs.place) for rival, theirs in counted if rival is not old]
            rated = _rated(old, each.place, rivals)
            # Less doubt can raise a rating even after a loss, and these have not earned that.
            is_last = len(places) > 1 and each.place == max(places)
            if rated.rating > old.rating and (is_last or not each.cards):
                mu = min(rated.mu, old.mu)
                rated = replace(rated, mu=mu, sigma=old.sigma - (old.mu - mu) / 3)
        wins = old.wins + 1 if each.outcome is Outcome.WON else old.wins
        moves, matches = old.moves + each.moves, old.matches + each.matches
        records.append(replace(rated, games=old.games + 1, wins=wins, moves=moves, matches=matches))
    return records


def _rated(record: Record, place: int, rivals: Sequence[tuple[Record, int]]) -> Record:
    """Return the record, rated for that place against rivals with theirs."""
    if not rivals:
        return record
    field = [(record, place), *rivals]
    (new,), *_ = _MODEL.rate(
        [[_MODEL.rating(each.mu, each.sigma)] for each, _ in field],
        ranks=[float(rank) for _, rank in field],
    )
    return replace(record, rated_games=record.rated_games + 1, mu=new.mu, sigma=new.sigma)
