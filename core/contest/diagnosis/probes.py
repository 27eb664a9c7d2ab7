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
    "4 6 8\n11 1 5 6 1 4\n2 5 12 3 2 13\n10 13 11 7 1 6\n"
    "7 1 10 12 4 3\n26\n"
    "4 4 1 1\n4 5 3 6\n4 1 4 5\n2 3 1 4\n4 1 3 4\n4 6 1 6\n3 5 1 5\n3 1 4 5\n2 6 4 6\n"
    "1 1 3 3\n2 4 1 4\n2 2 1 3\n2 3 4 2\n4 5 1 6\n3 6 1 4\n2 3 4 4\n2 4 4 3\n1 2 2 1\n"
    "3 1 4 6\n2 5 2 1\n4 3 3 1\n2 4 1 2\n2 4 2 6\n4 2 1 2\n2 4 4 6\n2 6 3 2\n",
    "6 6 10\n5 4 2 6 2 10\n4 11 6 11 8 5\n11 3 3 12 1 7\n"
    "12 3 8 9 1 7\n13 11 12 1 9 1\n2 13 10 2 12 3\n16\n"
    "2 4 5 2\n5 5 4 4\n3 4 2 1\n1 4 5 3\n2 3 1 4\n5 4 4 5\n1 2 1 5\n2 2 1 3\n2 2 1 2\n"
    "1 2 2 1\n2 2 3 2\n4 2 2 2\n3 2 4 2\n3 4 5 3\n3 1 2 2\n1 3 1 5\n",
    "6 6 8\n5 13 11 4 7 8\n10 7 12 3 12 11\n3 11 1 6 6 1\n"
    "9 3 3 5 2 4\n10 12 13 11 2 12\n2 1 2 8 9 1\n16\n"
    "5 3 1 2\n5 2 5 5\n4 3 3 1\n4 4 1 1\n5 4 3 2\n2 4 4 2\n4 5 5 1\n2 3 5 2\n2 1 1 4\n"
    "5 1 2 1\n3 4 4 1\n3 4 3 5\n2 2 1 5\n1 4 4 1\n4 5 5 5\n4 1 1 4\n",
)
"""Found by `benchmarks/probes.py`. The first exposes some form of every known mistake.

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
