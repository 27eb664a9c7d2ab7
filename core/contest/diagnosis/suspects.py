"""Weigh every known mistake against a program's outputs, and against coincidence."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from math import exp, log
from typing import NamedTuple

from core.concentration.rules import Transcript
from core.contest.diagnosis.coincidence import Coincidence
from core.contest.diagnosis.mistakes import MISTAKES, SECOND_MISTAKES
from core.contest.diagnosis.printout import Printout
from core.contest.diagnosis.programs import Arrays, Program, Run
from core.contest.files import Case

UNKNOWN_SHARE = 0.3
"""The share of wrong programs whose mistake is taken to be none that we know."""
TWO_MISTAKES_SHARE = 0.05
FORECASTS_KEPT = 32
_GUESS_MISSES = 0.5
"""How often a program that strays in memory prints something other than we foresee."""
_MOST_GUESSES_MISSED = 3
_MOST_MOVES = _MOST_CARDS = 400
"""Twice the problem's longest game. Larger cases are judged, but are not used as evidence."""


class Trial(NamedTuple):
    """A case, and what a program printed for it."""

    case: Case
    printout: Printout

    @property
    def right(self) -> tuple[str, ...]:
        return tuple(map(str, self.case.counts))

    @property
    def has_right_counts(self) -> bool:
        return self.printout.reading(self.right) is not None

    @property
    def is_evidence(self) -> bool:
        transcript = self.case.transcript
        cards = len(transcript.deal) * len(transcript.deal[0])
        return 0 < len(transcript.moves) <= _MOST_MOVES and cards <= _MOST_CARDS


class Suspect(NamedTuple):
    """A wrong program, in a language."""

    names: tuple[str, ...]
    program: Program
    arrays: Arrays


Beliefs = dict[Suspect, float]
"""The probability of each suspect that fits. What is left of 1 is a mistake that we do not know."""


class Forecast:
    """What each suspect prints for one case. A whole class shares these."""

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._runs: dict[tuple[Program, Arrays], Run] = {}
        self._distinct: dict[Run, Run] = {}
        """Most runs come out like another, and are kept only once."""

    def of(self, suspect: Suspect) -> Run:
        # A program that stays inside its arrays does the same in every language.
        plain = self._run(suspect.program, Arrays.ROOMY)
        return self._run(suspect.program, suspect.arrays) if plain.faults else plain

    def _run(self, program: Program, arrays: Arrays) -> Run:
        if (program, arrays) not in self._runs:
            run = program.run(self._transcript, arrays)
            self._runs[program, arrays] = self._distinct.setdefault(run, run)
        return self._runs[program, arrays]


forecast = lru_cache(maxsize=FORECASTS_KEPT)(Forecast)


def weigh(trials: Sequence[Trial], among: Collection[str]) -> Beliefs:
    # A short wrong output rules out the most for the least work.
    evidence = sorted(
        (trial for trial in trials if trial.is_evidence),
        key=lambda trial: (
            trial.has_right_counts,
            trial.printout.crash is not None,
            len(trial.case.transcript.moves),
        ),
    )
    sought = set(among)
    if not evidence or not sought:
        return {}
    for suspects in (_with_one_mistake, _with_two_mistakes):
        priors = {each: odds for each, odds in suspects().items() if {*each.names} <= sought}
        beliefs = _beliefs(priors, evidence)
        if sum(beliefs.values()) > 0.5 or any(_fits_all(each, evidence) for each in beliefs):
            break
    return beliefs


def by_mistake(beliefs: Beliefs) -> dict[str, float]:
    """The probability of each mistake, the highest first."""
    totals: dict[str, float] = defaultdict(float)
    for suspect, belief in beliefs.items():
        for name in suspect.names:
            totals[name] += belief
    return dict(sorted(totals.items(), key=lambda item: -item[1]))


def fits(run: Run, printout: Printout) -> bool:
    crash = printout.crash
    if crash is None:
        return not run.has_crashed and printout.reading(run.lines) is not None
    return crash.fault in run.faults and printout.reading(run.lines) is not None


def _fits_all(suspect: Suspect, trials: Sequence[Trial]) -> bool:
    return all(fits(forecast(case.transcript).of(suspect), printout) for case, printout in trials)


def _beliefs(priors: dict[Suspect, float], trials: Sequence[Trial]) -> Beliefs:
    """Bayes' rule, on the logarithm of each suspect's odds against an unknown mistake."""
    odds, coincidence = priors, Coincidence()
    hopeless = (_MOST_GUESSES_MISSED - 0.5) * log(_GUESS_MISSES)
    for case, printout in trials:
        runs = forecast(case.transcript)
        gain = -log(max(coincidence.of(printout, case.counts), 1e-30))
        remaining = {}
        for suspect, so_far in odds.items():
            run = runs.of(suspect)
            if fits(run, printout):
                remaining[suspect] = so_far + gain + (log(1 - _GUESS_MISSES) if run.is_guess else 0)
            elif run.is_guess and so_far > priors[suspect] + hopeless:
                remaining[suspect] = so_far + log(_GUESS_MISSES)
        odds = remaining
    most = max([0.0, *odds.values()])
    total = exp(-most) + sum(exp(each - most) for each in odds.values())
    return {suspect: exp(each - most) / total for suspect, each in odds.items()}


def _forms() -> Iterator[tuple[str, Program, float]]:
    """Each form of each mistake, and its share of all known mistakes."""
    total = sum(mistake.weight for mistake in MISTAKES.values())
    for name, weight, forms in MISTAKES.values():
        yield from ((name, form, weight / total / len(forms)) for form in forms)


def _in_each_language(
    names: tuple[str, ...], program: Program, share: float
) -> dict[Suspect, float]:
    odds = log(share / len(Arrays) / UNKNOWN_SHARE)
    return {Suspect(names, program, arrays): odds for arrays in Arrays}


@cache
def _with_one_mistake() -> dict[Suspect, float]:
    suspects: dict[Suspect, float] = {}
    for name, form, share in _forms():
        suspects |= _in_each_language((name,), form, share * (1 - UNKNOWN_SHARE))
    return suspects


@cache
def _with_two_mistakes() -> dict[Suspect, float]:
    suspects: dict[Suspect, float] = {}
    for name, form, share in _forms():
        for second in SECOND_MISTAKES:
            if name != second and (both := form.combined(MISTAKES[second].forms[0])):
                each = share * TWO_MISTAKES_SHARE / len(SECOND_MISTAKES)
                suspects |= _in_each_language((name, second), both, each)
    # Two mistakes and a guess about memory would explain too much.
    return {each: odds for each, odds in suspects.items() if each.arrays is not Arrays.FLAT}
