"""Choose probes, the short cases that tell known mistakes apart, and tiny examples of each."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from random import Random

from core.concentration.rules import Transcript
from core.contest.cases import random_transcript
from core.contest.diagnosis.causes import Diagnosis
from core.contest.diagnosis.fitting import predict
from core.contest.diagnosis.games import tiny_games
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.diagnosis.model import RIGHT, Arrays
from core.contest.diagnosis.printout import CaseRun
from core.contest.files import read_case

_FIRST_PROBE = (
    "4 6 8\n11 1 5 6 1 4\n2 5 12 3 2 13\n10 13 11 7 1 6\n"
    "7 1 10 12 4 3\n26\n"
    "4 4 1 1\n4 5 3 6\n4 1 4 5\n2 3 1 4\n4 1 3 4\n4 6 1 6\n3 5 1 5\n3 1 4 5\n2 6 4 6\n"
    "1 1 3 3\n2 4 1 4\n2 2 1 3\n2 3 4 2\n4 5 1 6\n3 6 1 4\n2 3 4 4\n2 4 4 3\n1 2 2 1\n"
    "3 1 4 6\n2 5 2 1\n4 3 3 1\n2 4 1 2\n2 4 2 6\n4 2 1 2\n2 4 4 6\n2 6 3 2\n"
)
"""A case that exposes some variant of every known mistake."""
_LATER_PROBES = {22: (4, 4, 7, 9), 34: (4, 4, 7, 5), 9: (4, 4, 6, 8), 0: (3, 6, 5, 11)}
"""The rows, columns, players and misses for each seed. On a square table, a swap is no crash."""
_RANKS = (1, 11, 12, 2, 1, 3, 13, 10, 12)
_MAX_ROUNDS = 3


@cache
def probes() -> list[Transcript]:
    """Return the cases of Test my program, which together name the most known mistakes."""
    later = (random_transcript(*each, Random(seed), _RANKS) for seed, each in _LATER_PROBES.items())
    return [read_case(_FIRST_PROBE).transcript, *later]


def next_probe(runs: Sequence[CaseRun], diagnosis: Diagnosis) -> int | None:
    """Return the number of the probe to try next, or None if none could tell more."""
    tried = {run.case.transcript for run in runs}.intersection(probes())
    if diagnosis.is_settled or len(tried) >= _MAX_ROUNDS:
        return None
    if not tried:
        return 0
    untried = (n for n, game in enumerate(probes()) if game not in tried)
    return next((n for n in untried if _may_tell(probes()[n], diagnosis)), None)


@cache
def example_of(mistake: str) -> Transcript:
    """Return the smallest game that the most variants of a mistake get wrong, in any language."""
    tries = [*product(MISTAKES[mistake], (Arrays.ROOMY, Arrays.STRICT))]

    def exposed(game: Transcript) -> int:
        right = RIGHT.run(game).lines
        return sum(model.run(game, arrays).lines != right for model, arrays in tries)

    return max([*tiny_games(), probes()[0]], key=exposed)


def _may_tell(game: Transcript, diagnosis: Diagnosis) -> bool:
    """Return whether a game could confirm the probable mistake, or else narrow those that fit."""
    mistake, right = diagnosis.mistake, RIGHT.run(game).lines
    outputs = {each: predict(each, game).lines for each in diagnosis.hypotheses}
    likely = {lines for each, lines in outputs.items() if not mistake or mistake in each.names}
    # A crash prints nothing, and so proves nothing.
    return bool(likely - {(), right}) or (right in likely and len({*outputs.values()}) > 1)
