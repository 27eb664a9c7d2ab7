"""Find what the games that a program fails have in common, and the games that it passes lack."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from core.concentration.rules import Table, Transcript

_MAX_TRAITS = 2
_MIN_PASSED = 3


def _misses(table: Table) -> int:
    return sum(not turn.is_match for turn in table.turns)


def _ranks(table: Table) -> Counter[int]:
    return Counter(rank for row in table.deal for rank in row)


def _longest_streak(table: Table) -> int:
    streaks = groupby(turn.is_match for turn in table.turns)
    return max((len([*moves]) for is_match, moves in streaks if is_match), default=0)


_MEASURES: dict[str, Callable[[Table], int]] = {
    "miss": lambda table: _misses(table) > 0,
    "wrap": lambda table: _misses(table) >= len(table.counts),
    "oblong": lambda table: len(table.deal) != len(table.deal[0]),
    "taller": lambda table: len(table.deal) > len(table.deal[0]),
    "wider": lambda table: len(table.deal) < len(table.deal[0]),
    "two-digit-rank": lambda table: max(_ranks(table)) >= 10,
    "four-of-a-rank": lambda table: max(_ranks(table).values()) >= 4,
    "empty-handed": lambda table: 0 in table.counts,
    "last-player-scores": lambda table: table.counts[-1] > 0,
    "rows": lambda table: len(table.deal),
    "columns": lambda table: len(table.deal[0]),
    "players": lambda table: len(table.counts),
    "one-row": lambda table: len(table.deal) == 1,
    "one-column": lambda table: len(table.deal[0]) == 1,
    "square": lambda table: len(table.deal) == len(table.deal[0]),
    "no-miss": lambda table: not _misses(table),
    "cards": lambda table: _ranks(table).total(),
    "moves": lambda table: len(table.turns),
    "misses": _misses,
    "rank": lambda table: max(_ranks(table)),
    "count": lambda table: max(table.counts),
    "streak": _longest_streak,
}
"""A yes counts as 1. Of two that tell the games apart equally well, the earlier is given."""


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

    def is_in(self, game: Transcript) -> bool:
        return all(trait.is_in(game) for trait in self.traits)


def contrast(failed: Collection[Transcript], passed: Collection[Transcript]) -> Contrast | None:
    """Return the traits that set the failed games apart, or None if none does."""
    if not failed:
        return None
    shared = [Trait(name, min(_measures(game)[name] for game in failed)) for name in _MEASURES]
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
    table = game.play()
    return {name: int(measure(table)) for name, measure in _MEASURES.items()}
