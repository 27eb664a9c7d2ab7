"""The games that a program may be tried on, beyond the test cases."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import count
from random import Random

from core.chance import pick, shuffled
from core.concentration.rules import RANKS, Table, Transcript
from core.contest.cases import SHAPES, random_transcript
from core.contest.constraints import MAX_CARDS, PLAYERS
from core.contest.examining.smaller import size_of

SHORT = 8
"""A game of this many moves can be followed by hand."""

_TINY = (
    *((1, 2, 2, 0), (2, 1, 3, 0), (1, 2, 10, 0), (2, 2, 2, 0), (1, 4, 3, 0), (4, 1, 2, 0)),
    *((2, 2, 2, 1), (2, 2, 3, 1), (1, 4, 2, 1), (4, 1, 2, 1), (2, 3, 2, 0), (3, 2, 2, 0)),
    *((2, 2, 2, 2), (2, 2, 3, 2), (2, 3, 2, 1), (3, 2, 3, 1), (2, 2, 3, 3), (2, 2, 4, 3)),
    *((2, 3, 2, 2), (2, 3, 3, 2), (2, 2, 2, 4), (2, 2, 5, 4), (3, 2, 3, 3), (2, 4, 2, 2)),
    *((1, 12, 2, 0), (12, 1, 2, 0), (4, 2, 3, 3), (2, 3, 4, 5), (3, 4, 2, 2), (4, 4, 2, 0)),
)
"""Rows, columns, players and misses."""
_TELLING_RANKS = ((1, 11, 1, 12, 2, 10, 13, 3), (13, 3, 10, 1, 3, 2, 12, 11))
"""They begin alike or end alike, and one is on four cards."""
_VARIED, _MOST_MISSES = 200, 30


@cache
def corners() -> list[Transcript]:
    """What a seed's cases may happen to lack."""
    rng = Random(0)

    def game(
        height: int, width: int, players: int, misses: int, has: Callable[[Table], bool]
    ) -> Transcript:
        tries = (random_transcript(height, width, players, misses, rng) for _ in count())
        return next(each for each in tries if has(each.play()))

    return [
        game(13, 2, 10, 29, lambda table: table.counts[-1] > 0 and table.turns[0].is_match),
        game(2, 13, 9, 19, lambda table: table.counts[-1] > 0 and not table.turns[0].is_match),
        game(1, 12, 2, 5, lambda table: table.counts[0] == table.counts[1]),
        game(2, 2, 10, 11, lambda table: table.counts[0] == 0),
        game(4, 13, 2, 0, lambda table: table.counts[0] == MAX_CARDS),
    ]


@cache
def tiny_games() -> list[Transcript]:
    """The smallest first."""
    rng = Random(0)
    games = (random_transcript(*each, rng, pick(_TELLING_RANKS, rng)) for each in _TINY)
    return sorted(games, key=size_of)


def short_games(how_many: int, like: Transcript) -> list[Transcript]:
    """At random, but often with the ranks or the players of this game."""
    rng, games = Random(0), []
    shapes = [(height, width) for height, width in SHAPES if 4 <= height * width <= 2 * SHORT]
    its_ranks: Sequence[int] = sorted(rank for row in like.deal for rank in row)[::2]
    for _ in range(how_many):
        height, width = pick(shapes, rng)
        players = pick((like.players, *PLAYERS[:3]), rng)
        ranks = shuffled(pick((its_ranks, [*RANKS] * 2), rng), rng)
        misses = SHORT - height * width // 2
        if len(ranks) >= height * width // 2:
            games.append(random_transcript(height, width, players, misses, rng, ranks))
    return games


@cache
def varied_games() -> list[Transcript]:
    rng = Random(0)
    return [
        random_transcript(
            *pick(SHAPES, rng), pick(PLAYERS, rng), pick(range(_MOST_MISSES), rng), rng
        )
        for _ in range(_VARIED)
    ]
