"""More games to run a program on: probes that tell mistakes apart, corners, and small games."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain
from math import prod
from random import Random

from core.chance import pick
from core.concentration.rules import RANKS, Transcript
from core.contest.cases import SHAPES, random_transcript
from core.contest.diagnosis.causes import Diagnosis
from core.contest.diagnosis.fitting import predict
from core.contest.diagnosis.model import RIGHT
from core.contest.files import PLAYERS, read_case
from core.contest.judge import CaseRun

SHORT = 8
"""A game of this many moves can be followed by hand."""

_FIRST_PROBE = (
    "4 6 8\n11 1 5 6 1 4\n2 5 12 3 2 13\n10 13 11 7 1 6\n"
    "7 1 10 12 4 3\n26\n"
    "4 4 1 1\n4 5 3 6\n4 1 4 5\n2 3 1 4\n4 1 3 4\n4 6 1 6\n3 5 1 5\n3 1 4 5\n2 6 4 6\n"
    "1 1 3 3\n2 4 1 4\n2 2 1 3\n2 3 4 2\n4 5 1 6\n3 6 1 4\n2 3 4 4\n2 4 4 3\n1 2 2 1\n"
    "3 1 4 6\n2 5 2 1\n4 3 3 1\n2 4 1 2\n2 4 2 6\n4 2 1 2\n2 4 4 6\n2 6 3 2\n"
)
"""A case that exposes some variant of every known mistake."""
_LATER_PROBES = {22: (4, 4, 7, 9), 34: (4, 4, 7, 5), 9: (4, 4, 6, 8), 103: (6, 3, 7, 9)}
"""The rows, columns, players and misses for each seed."""
_PROBE_RANKS = (1, 11, 12, 2, 1, 3, 13, 10, 12)
_MAX_ROUNDS = 3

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


@cache
def probes() -> list[Transcript]:
    """Return the cases of Test my program, which together name the most known mistakes."""
    later = (random_transcript(*size, Random(n), _PROBE_RANKS) for n, size in _LATER_PROBES.items())
    return [read_case(_FIRST_PROBE).transcript, *later]


def next_probe(runs: Sequence[CaseRun], diagnosis: Diagnosis) -> int | None:
    """Return the number of the probe to try next, or None if none could tell more."""
    tried = {run.case.transcript for run in runs}.intersection(probes())
    if diagnosis.is_settled or len(tried) >= _MAX_ROUNDS:
        return None
    if not tried:
        return 0
    untried = [n for n, game in enumerate(probes()) if game not in tried]
    # On a square table, a swap is no crash. Otherwise, a tall one differs most from the first.
    if not any(run.printout.crash for run in runs):
        untried.reverse()
    return next((n for n in untried if _may_tell(probes()[n], diagnosis)), None)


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


def _may_tell(game: Transcript, diagnosis: Diagnosis) -> bool:
    """Return whether a game could confirm the probable mistake, or else narrow those that fit."""
    mistake, right = diagnosis.mistake, RIGHT.run(game).lines
    outputs = {each: predict(each, game).lines for each in diagnosis.hypotheses}
    likely = {lines for each, lines in outputs.items() if not mistake or mistake in each.names}
    # A crash prints nothing, and so proves nothing.
    return bool(likely - {(), right}) or (right in likely and len({*outputs.values()}) > 1)
