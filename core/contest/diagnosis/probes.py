"""Short cases on which the known mistakes print different things, and tiny ones that show one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from heapq import nlargest
from math import log2
from operator import itemgetter
from random import Random
from typing import NamedTuple

from core.chance import pick
from core.concentration.rules import Transcript
from core.contest.cases import random_transcript, tiny_transcripts
from core.contest.diagnosis.causes import Diagnosis, diagnose
from core.contest.diagnosis.hypotheses import Beliefs, CaseRun, Forecast
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.diagnosis.programs import RIGHT, Arrays
from core.contest.files import read_case

MAX_ROUNDS = 4

_FIRST = (
    "4 6 8\n11 1 5 6 1 4\n2 5 12 3 2 13\n10 13 11 7 1 6\n"
    "7 1 10 12 4 3\n26\n"
    "4 4 1 1\n4 5 3 6\n4 1 4 5\n2 3 1 4\n4 1 3 4\n4 6 1 6\n3 5 1 5\n3 1 4 5\n2 6 4 6\n"
    "1 1 3 3\n2 4 1 4\n2 2 1 3\n2 3 4 2\n4 5 1 6\n3 6 1 4\n2 3 4 4\n2 4 4 3\n1 2 2 1\n"
    "3 1 4 6\n2 5 2 1\n4 3 3 1\n2 4 1 2\n2 4 2 6\n4 2 1 2\n2 4 4 6\n2 6 3 2\n"
)
"""It exposes some form of every known mistake."""
_SHAPES = ((2, 2), (4, 4), (4, 4), (4, 4), (6, 6), (2, 3), (3, 2), (3, 4), (4, 3), (4, 6), (6, 4))
"""Many are square, so that rows taken for columns print something instead of crashing."""
_RANKS = (1, 11, 12, 2, 1, 3, 13, 10, *range(4, 10), 2, 3, 11, 12)
_PLAYERS = (2, 3, 4, 5, 6, 8)
_OTHERS = 100
_HYPOTHESES_WEIGHED = 80
_DISTINCTIVE = 1
"""In bits: the worth of a wrong output, over a crash or a right one, which prove less."""
_WORTH_ASKING = 0.25


@cache
def probes() -> list[Transcript]:
    """Buttons name them by number, so new ones go at the end."""
    rng, games = Random(0), [read_case(_FIRST).transcript]
    for _ in range(_OTHERS):
        players = pick(_PLAYERS, rng)
        misses = pick((players - 1, players, players + 1, players + 3, 2 * players + 1), rng)
        games.append(random_transcript(*pick(_SHAPES, rng), players, misses, rng, _RANKS))
    return games


def is_probe(run: CaseRun) -> bool:
    return run.case.transcript in probes()


def diagnose_rounds(runs: Sequence[CaseRun]) -> Diagnosis:
    """The program may have been changed between rounds, unless one known mistake fits them all."""
    together = diagnose(runs)
    if len(runs) == 1 or together.beliefs:
        return together
    newest = diagnose(runs[-1:])
    if not newest.mistake:
        return newest
    causes = (replace(each, is_sure=each.name not in MISTAKES) for each in newest.causes)
    return Diagnosis(tuple(causes), is_settled=False, beliefs=newest.beliefs)


def next_probe(runs: Sequence[CaseRun], diagnosis: Diagnosis) -> int | None:
    """Which case to try now, if one is needed: the first, then the one that may tell most."""
    if diagnosis.is_settled or sum(map(is_probe, runs)) >= MAX_ROUNDS:
        return None
    return next(iter(telling_probes(runs, diagnosis)), None) if any(map(is_probe, runs)) else 0


def telling_probes(runs: Sequence[CaseRun], diagnosis: Diagnosis) -> list[int]:
    """Those that promise to tell something about the mistakes still open, the best first."""
    likeliest = dict(nlargest(_HYPOTHESES_WEIGHED, diagnosis.beliefs.items(), key=itemgetter(1)))
    tried = {run.case.transcript for run in runs}
    promise = {n: _promise(game, likeliest) for n, game in enumerate(probes()) if game not in tried}
    telling = (number for number in promise if promise[number] > _WORTH_ASKING)
    return sorted(telling, key=promise.__getitem__, reverse=True)


def _promise(game: Transcript, beliefs: Beliefs) -> float:
    """In bits, how much its output says about which mistake it is."""
    predictions, total = Forecast(game), sum(beliefs.values())
    by_output: dict[tuple[str, ...], dict[tuple[str, ...], float]] = defaultdict(
        lambda: defaultdict(float)
    )
    by_name: dict[tuple[str, ...], float] = defaultdict(float)
    for hypothesis, belief in beliefs.items():
        by_output[predictions.of(hypothesis).lines][hypothesis.names] += belief / total
        by_name[hypothesis.names] += belief / total
    told = _doubt(by_name) - sum(map(_doubt, by_output.values()))
    dull = ((), RIGHT.run(game).lines)
    distinctive = sum(sum(each.values()) for lines, each in by_output.items() if lines not in dull)
    return told + _DISTINCTIVE * distinctive


def _doubt(shares: dict[tuple[str, ...], float]) -> float:
    """The entropy among these shares, weighted by their sum."""
    total = sum(shares.values())
    return sum(share * log2(total / share) for share in shares.values() if share)


class Example(NamedTuple):
    transcript: Transcript
    right: tuple[str, ...]


@cache
def example_of(name: str) -> Example:
    """The smallest game that the most forms of a mistake get wrong, in any language."""
    forms, best, most = MISTAKES[name].forms, None, -1
    for transcript in (*tiny_transcripts(), probes()[0]):
        right = RIGHT.run(transcript).lines
        exposed = sum(
            form.run(transcript, arrays).lines != right
            for form in forms
            for arrays in (Arrays.ROOMY, Arrays.STRICT)
        )
        if exposed > most:
            best, most = Example(transcript, right), exposed
        if most == 2 * len(forms):
            break
    assert best
    return best
