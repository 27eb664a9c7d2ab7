"""Choose probes, the short cases that tell known mistakes apart, and tiny examples of each."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from heapq import nlargest
from itertools import product
from math import log2
from operator import itemgetter
from random import Random

from core.chance import pick
from core.concentration.rules import Transcript
from core.contest.cases import random_transcript
from core.contest.diagnosis.causes import Diagnosis, diagnose
from core.contest.diagnosis.hypotheses import Beliefs, Forecast
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.diagnosis.model import RIGHT, Arrays
from core.contest.diagnosis.printout import CaseRun
from core.contest.files import read_case, write_case

MAX_ROUNDS = 4

_FIRST_PROBE = (
    "4 6 8\n11 1 5 6 1 4\n2 5 12 3 2 13\n10 13 11 7 1 6\n"
    "7 1 10 12 4 3\n26\n"
    "4 4 1 1\n4 5 3 6\n4 1 4 5\n2 3 1 4\n4 1 3 4\n4 6 1 6\n3 5 1 5\n3 1 4 5\n2 6 4 6\n"
    "1 1 3 3\n2 4 1 4\n2 2 1 3\n2 3 4 2\n4 5 1 6\n3 6 1 4\n2 3 4 4\n2 4 4 3\n1 2 2 1\n"
    "3 1 4 6\n2 5 2 1\n4 3 3 1\n2 4 1 2\n2 4 2 6\n4 2 1 2\n2 4 4 6\n2 6 3 2\n"
)
"""A case that exposes some variant of every known mistake."""
_SHAPES = ((2, 2), (4, 4), (4, 4), (4, 4), (6, 6), (2, 3), (3, 2), (3, 4), (4, 3), (4, 6), (6, 4))
"""Many are square, so that rows taken for columns print something instead of crashing."""
_RANKS = (1, 11, 12, 2, 1, 3, 13, 10, *range(4, 10), 2, 3, 11, 12)
_PLAYERS = (2, 3, 4, 5, 6, 8)
_TINY_SHAPES = ((1, 2), (2, 2), (1, 4), (2, 3), (2, 4), (3, 4))
_RANDOM_PROBES = 100
_MAX_HYPOTHESES = 80
_WRONG_OUTPUT_BONUS = 1
"""In bits: the worth of a wrong output, over a crash or a right one, which prove less."""
_MIN_INFORMATION = 0.25

_Shares = dict[tuple[str, ...], float]


@cache
def probes() -> list[Transcript]:
    """Return every probe. Buttons name them by number, so new ones go at the end."""
    rng, games = Random(0), [read_case(_FIRST_PROBE).transcript]
    for _ in range(_RANDOM_PROBES):
        players = pick(_PLAYERS, rng)
        misses = pick((players - 1, players, players + 1, players + 3, 2 * players + 1), rng)
        games.append(random_transcript(*pick(_SHAPES, rng), players, misses, rng, _RANKS))
    return games


def is_probe(run: CaseRun) -> bool:
    return run.case.transcript in probes()


def diagnose_rounds(runs: Sequence[CaseRun]) -> Diagnosis:
    """Diagnose the rounds of Test my program, between which the program may have been edited.

    They count together only if a known mistake fits them all. Otherwise the newest counts alone.
    """
    together = diagnose(runs)
    if len(runs) == 1 or together.beliefs:
        return together
    newest = diagnose(runs[-1:])
    if not newest.mistake:
        return newest
    causes = (replace(each, is_sure=each.name not in MISTAKES) for each in newest.causes)
    return Diagnosis(tuple(causes), is_settled=False, beliefs=newest.beliefs)


def next_probe(runs: Sequence[CaseRun], diagnosis: Diagnosis) -> int | None:
    """Return the number of the probe to try next, or None if there is no need or no use."""
    if diagnosis.is_settled or sum(map(is_probe, runs)) >= MAX_ROUNDS:
        return None
    return next(iter(informative_probes(runs, diagnosis)), None) if any(map(is_probe, runs)) else 0


def informative_probes(runs: Sequence[CaseRun], diagnosis: Diagnosis) -> list[int]:
    """Return the numbers of the untried probes that may narrow the diagnosis, the best first."""
    likeliest = dict(nlargest(_MAX_HYPOTHESES, diagnosis.beliefs.items(), key=itemgetter(1)))
    tried = {run.case.transcript for run in runs}
    bits = {
        n: _information(game, likeliest) for n, game in enumerate(probes()) if game not in tried
    }
    useful = (number for number in bits if bits[number] > _MIN_INFORMATION)
    return sorted(useful, key=bits.__getitem__, reverse=True)


@cache
def example_of(mistake: str) -> Transcript:
    """Return the smallest game that the most variants of a mistake get wrong, in any language."""
    tries = [*product(MISTAKES[mistake].variants, (Arrays.ROOMY, Arrays.STRICT))]
    exposed: dict[Transcript, int] = {}
    for game in (*_tiny_transcripts(), probes()[0]):
        right = RIGHT.run(game).lines
        exposed[game] = sum(model.run(game, arrays).lines != right for model, arrays in tries)
        if exposed[game] == len(tries):
            break
    return max(exposed, key=exposed.__getitem__)


def _information(game: Transcript, beliefs: Beliefs) -> float:
    """Return how many bits a game's output is expected to tell about the mistake."""
    predictions, total = Forecast(game), sum(beliefs.values())
    by_output: dict[tuple[str, ...], _Shares] = defaultdict(lambda: defaultdict(float))
    by_name: _Shares = defaultdict(float)
    for hypothesis, belief in beliefs.items():
        by_output[predictions.of(hypothesis).lines][hypothesis.names] += belief / total
        by_name[hypothesis.names] += belief / total
    gain = _entropy(by_name) - sum(map(_entropy, by_output.values()))
    dull = ((), RIGHT.run(game).lines)
    distinctive = sum(sum(each.values()) for lines, each in by_output.items() if lines not in dull)
    return gain + _WRONG_OUTPUT_BONUS * distinctive


def _entropy(shares: _Shares) -> float:
    """Return the entropy of these shares, weighted by their sum."""
    total = sum(shares.values())
    return sum(share * log2(total / share) for share in shares.values() if share)


@cache
def _tiny_transcripts() -> list[Transcript]:
    """Return games small enough to follow by hand, the smallest first."""
    rng = Random(0)
    transcripts = [
        random_transcript(height, width, players, misses, rng, ranks=(1, 2, 12, 3, 10, 4))
        for height, width in _TINY_SHAPES
        for players in (2, 3, 4)
        for misses in range(9)
        for _ in range(3)
    ]
    return sorted(transcripts, key=lambda transcript: len(write_case(transcript)))
