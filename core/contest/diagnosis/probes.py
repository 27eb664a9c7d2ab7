"""Short cases on which the known mistakes print different things, and tiny ones that show one."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from core.concentration.rules import Transcript
from core.contest.cases import tiny_transcripts
from core.contest.diagnosis.causes import Diagnosis
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.diagnosis.programs import RIGHT, Arrays
from core.contest.diagnosis.suspects import Beliefs, Trial, forecast
from core.contest.files import read_case

PROBES = (
    "2 7 4\n1 2 13 3 3 11 13\n11 1 12 12 2 1 1\n17\n"
    "2 2 1 1\n1 3 2 3\n1 7 2 7\n2 4 2 3\n2 6 2 7\n1 2 2 1\n2 1 1 6\n1 4 2 5\n1 2 1 3\n"
    "1 5 1 7\n1 3 1 4\n1 4 1 3\n1 2 2 5\n1 4 1 7\n1 4 1 7\n1 5 1 4\n1 7 1 3\n",
    "6 6 8\n11 7 3 7 5 3\n11 11 12 2 2 13\n4 1 1 9 12 3\n"
    "6 11 3 9 1 10\n2 12 8 12 6 4\n8 2 5 13 1 10\n12\n"
    "4 5 5 1\n5 1 2 5\n5 4 3 4\n3 5 4 2\n4 4 3 4\n5 4 3 5\n1 1 2 1\n4 2 5 2\n4 5 3 3\n"
    "4 2 2 2\n2 3 1 5\n5 2 2 3\n",
    "6 6 6\n12 13 4 8 1 2\n3 3 2 7 3 8\n3 1 11 6 10 7\n"
    "5 4 2 11 12 2\n12 1 11 11 12 1\n10 6 9 5 9 13\n16\n"
    "4 5 3 3\n5 4 5 1\n5 4 2 3\n4 4 3 5\n4 5 1 1\n3 2 5 1\n2 2 2 1\n3 2 1 5\n5 1 5 5\n"
    "4 3 2 3\n4 4 3 5\n1 3 5 3\n4 2 1 3\n3 5 4 4\n5 4 3 3\n4 4 5 3\n",
)
"""Found by `benchmarks/probes.py`. The first exposes every known mistake.

The others tell apart those that it makes crash. Their games stop before the table is empty, which
leaves the last row and column alone, so that a wrong index prints something instead of crashing.
Buttons name them by number, so new ones go at the end.
"""
_TRANSCRIPTS = [read_case(text).transcript for text in PROBES]


def is_probe(trial: Trial) -> bool:
    return trial.case.transcript in _TRANSCRIPTS


def next_probe(trials: Sequence[Trial], diagnosis: Diagnosis) -> int | None:
    """Which case to try now, if one is needed: the first, then the one that may tell most."""
    tried = [trial.case.transcript for trial in trials]
    untried = [number for number, each in enumerate(_TRANSCRIPTS) if each not in tried]
    if diagnosis.is_settled or not untried:
        return None
    return untried[0] and min(untried, key=lambda each: _doubt_left(each, diagnosis.beliefs))


def _doubt_left(probe: int, beliefs: Beliefs) -> float:
    """The belief in suspects that print what a likelier one does. A crash says little too."""
    runs, right = forecast(_TRANSCRIPTS[probe]), RIGHT.run(_TRANSCRIPTS[probe]).lines
    shares: dict[tuple[str, ...], dict[tuple[str, ...], float]] = defaultdict(
        lambda: defaultdict(float)
    )
    for suspect, belief in beliefs.items():
        shares[runs.of(suspect).lines][suspect.names] += belief
    hidden = sum(sum(each.values()) - max(each.values()) for each in shares.values())
    return hidden + sum(sum(shares[lines].values()) for lines in ((), right)) / 4


class Example(NamedTuple):
    transcript: Transcript
    right: tuple[str, ...]


@cache
def example_of(name: str) -> Example:
    """The smallest game that the most forms of a mistake get wrong, in any language."""
    forms, best, most = MISTAKES[name].forms, None, -1
    for transcript in (*tiny_transcripts(), _TRANSCRIPTS[0]):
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
