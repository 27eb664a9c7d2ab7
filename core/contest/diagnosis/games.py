"""More games to run a program on, and what sets apart the games that it fails."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain
from math import prod
from random import Random
from typing import NamedTuple

from core.chance import pick
from core.concentration.rules import RANKS, Transcript
from core.contest.cases import SHAPES, random_transcript
from core.contest.constraints import PLAYERS

SHORT = 8
"""A game of this many moves can be followed by hand."""

# Games are given by their rows, columns, players and misses. These also have a seed.
_CORNERS = {
    (13, 2, 10, 29): 0,  # The tallest table. It opens with a match, and player 10 scores.
    (2, 13, 9, 19): 1,  # The widest. It opens with a miss, and the last player scores.
    (1, 12, 2, 5): 4,  # A tie.
    (2, 2, 10, 11): 0,  # Player 1 takes nothing.
    (4, 13, 2, 0): 0,  # Player 1 takes every card.
}
_TINY = (
    *((1, 2, 2, 0), (2, 1, 3, 0), (1, 2, 10, 0), (2, 2, 2, 0), (1, 4, 3, 0), (4, 1, 2, 0)),
    *((2, 2, 2, 1), (2, 2, 3, 1), (1, 4, 2, 1), (4, 1, 2, 1), (2, 3, 2, 0), (3, 2, 2, 0)),
    *((2, 2, 2, 2), (2, 2, 3, 2), (2, 3, 2, 1), (3, 2, 3, 1), (2, 2, 3, 3), (2, 2, 4, 3)),
    *((2, 3, 2, 2), (2, 3, 3, 2), (2, 2, 2, 4), (2, 2, 5, 4), (3, 2, 3, 3), (2, 4, 2, 2)),
    *((1, 12, 2, 0), (12, 1, 2, 0), (4, 2, 3, 3), (2, 3, 4, 5), (3, 4, 2, 2), (4, 4, 2, 0)),
)
_CONFUSABLE_RANKS = ((1, 11, 1, 12, 2, 10, 13, 3), (13, 3, 10, 1, 3, 2, 12, 11))
"""Ranks that begin alike or end alike, of which one is on four cards."""
_MAX_PIECES = 12
"""The misses are dropped a piece at a time, and are cut no finer than this."""
_MIN_PASSED = 3


@cache
def corners() -> list[Transcript]:
    """Return the corner cases that a seed's cases may happen to lack."""
    return [random_transcript(*sizes, Random(seed)) for sizes, seed in _CORNERS.items()]


@cache
def tiny_games() -> list[Transcript]:
    """Return a fixed set of tiny games, the smallest first."""
    rng = Random(0)
    games = (random_transcript(*each, rng, pick(_CONFUSABLE_RANKS, rng)) for each in _TINY)
    return sorted(games, key=size_of)


@lru_cache(maxsize=1024)
def size_of(game: Transcript) -> tuple[int, ...]:
    """Return a key that sorts games from the easiest to follow to the hardest."""
    ranks = [rank for row in game.deal for rank in row]
    return len(game.moves), len(ranks), game.players, -len(set(ranks)), sum(ranks)


def smaller_than(game: Transcript) -> Iterator[Transcript]:
    """Yield legal games like this one but smaller: with fewer misses, players or cards."""
    misses = [number for number, turn in enumerate(game.play().turns) if not turn.is_match]
    with_fewer = [replace(game, players=n) for n in (2, 3, game.players - 1) if n in PLAYERS]
    candidates = chain(_without_some(game, misses), with_fewer, _dealt_again(game, len(misses)))
    return (each for each in candidates if size_of(each) < size_of(game))


def _without_some(game: Transcript, misses: list[int]) -> Iterator[Transcript]:
    """Yield the game with a run of its misses dropped, which changes nothing on the table."""
    # Without a whole round of misses, every pair still goes to the same player.
    lengths = {len(misses) // pieces for pieces in (1, 2, 4, _MAX_PIECES)} | {game.players, 1}
    for length in sorted(lengths - {0}, reverse=True):
        for start in range(0, len(misses), length)[:_MAX_PIECES]:
            dropped = misses[start : start + length]
            moves = (move for number, move in enumerate(game.moves) if number not in dropped)
            yield replace(game, moves=tuple(moves))


def _dealt_again(game: Transcript, misses: int) -> Iterator[Transcript]:
    """Yield random games on smaller tables, with the lowest ranks or with the game's highest."""
    rng, height, width = Random(0), len(game.deal), len(game.deal[0])
    highest = sorted(chain(*game.deal), reverse=True)[::2]
    # One side is kept, in case it matters, unless the table is small enough for a short game.
    shapes = [(h, w) for h, w in SHAPES if h == height or w == width or 4 < h * w <= 2 * SHORT]
    for h, w in sorted((each for each in shapes if prod(each) <= height * width), key=prod):
        spare = SHORT - h * w // 2 if len(game.moves) > SHORT >= h * w // 2 else misses
        for ranks in [*RANKS, *RANKS], highest:
            yield random_transcript(h, w, game.players, spare, rng, ranks)


class Contrast(NamedTuple):
    """That one measure is at least `least` in every game that failed, and in none that passed."""

    trait: str
    least: int


def contrast(failed: Collection[Transcript], passed: Collection[Transcript]) -> Contrast | None:
    """Return the first trait that sets the failed games apart, or None if none does."""
    for trait in _measures(next(iter(failed))) if len(passed) >= _MIN_PASSED else ():
        least = min(_measures(game)[trait] for game in failed)
        if all(_measures(game)[trait] < least for game in passed):
            return Contrast(trait, int(least))
    return None


@lru_cache(maxsize=1024)
def _measures(game: Transcript) -> dict[str, int]:
    """Measure a game, with 1 for yes."""
    table, rows, columns = game.play(), len(game.deal), len(game.deal[0])
    misses = sum(not turn.is_match for turn in table.turns)
    return {
        "miss": misses > 0,
        "wrap": misses >= game.players,
        "oblong": rows != columns,
        "taller": rows > columns,
        "wider": rows < columns,
        "two-digit-rank": max(map(max, game.deal)) >= 10,
        "empty-handed": 0 in table.counts,
        "last-player-scores": table.counts[-1] > 0,
        "rows": rows,
        "columns": columns,
        "players": game.players,
        "moves": len(game.moves),
    }
