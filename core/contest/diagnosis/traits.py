"""Find what the games that a program fails have in common, and the games that it passes lack."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from core.concentration.rules import Transcript

_MAX_TRAITS = 2
_MIN_PASSED = 3


class Trait(NamedTuple):
    """The property that one measure of a game is at least `least`."""

    name: str
    least: int

    def measure(self, game: Transcript) -> int:
        return _measures(game)[self.name]

    def is_in(self, game: Transcript) -> bool:
        return self.measure(game) >= self.least


class Contrast(NamedTuple):
    """The traits that every failed game has, and how many games failed and passed."""

    traits: tuple[Trait, ...]
    failed: int
    passed: int
    alike: int
    """How many games have all the traits, and yet passed."""


def contrast(failed: Collection[Transcript], passed: Collection[Transcript]) -> Contrast | None:
    """Return the traits that set the failed games apart, or None if none does."""
    if not failed:
        return None
    measured = [_measures(game) for game in failed]
    shared = [Trait(name, int(min(each[name] for each in measured))) for name in measured[0]]
    traits: list[Trait] = []
    alike = list(passed)
    while len(traits) < _MAX_TRAITS and len(alike) >= _MIN_PASSED:
        best = min(shared, key=lambda trait: sum(map(trait.is_in, alike)))
        # A trait must rule out most of the passed games that are still alike.
        if 2 * len(still_alike := [*filter(best.is_in, alike)]) >= len(alike):
            break
        traits.append(best)
        alike = still_alike
    return Contrast(tuple(traits), len(failed), len(passed), len(alike)) if traits else None


@lru_cache(maxsize=1024)
def _measures(game: Transcript) -> dict[str, int]:
    """Measure a game, with 1 for yes. Of two equally telling measures, the earlier is given."""
    table, rows, columns = game.play(), len(game.deal), len(game.deal[0])
    ranks = Counter(rank for row in game.deal for rank in row)
    matches = [turn.is_match for turn in table.turns]
    misses = matches.count(False)
    return {
        "miss": misses > 0,
        "wrap": misses >= game.players,
        "oblong": rows != columns,
        "taller": rows > columns,
        "wider": rows < columns,
        "two-digit-rank": max(ranks) >= 10,
        "four-of-a-rank": max(ranks.values()) >= 4,
        "empty-handed": 0 in table.counts,
        "last-player-scores": table.counts[-1] > 0,
        "rows": rows,
        "columns": columns,
        "players": game.players,
        "one-row": rows == 1,
        "one-column": columns == 1,
        "square": rows == columns,
        "no-miss": not misses,
        "cards": rows * columns,
        "moves": len(matches),
        "misses": misses,
        "rank": max(ranks),
        "count": max(table.counts),
        "streak": max((sum(streak) for _, streak in groupby(matches)), default=0),
    }
