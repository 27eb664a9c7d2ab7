"""Weigh every known mistake against a program's outputs, and against coincidence."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from math import exp, factorial, log, prod
from typing import NamedTuple

from core.concentration.rules import Transcript
from core.contest.diagnosis.crashes import Fault
from core.contest.diagnosis.mistakes import MISTAKES, SECOND_MISTAKES
from core.contest.diagnosis.printout import Printout
from core.contest.diagnosis.programs import UNSET, Arrays, Prediction, Program
from core.contest.files import Case

# How likely a mistake that we do not know is to print a given output.
#
# A known mistake is blamed only if it explains the output far better than this does. The figures
# are rough, and `benchmarks/diagnosis.py` checks that they are cautious enough.

_SHARES = {"right": 0.3, "zeros": 0.06, "other": 0.4, Fault.INDEX: 0.12}
_SHARE_OF_ANOTHER_FAULT = 0.03
_OTHER_LENGTH = 0.015
_WRONG_CARDS = 0.25
"""The share of mistakes that look at the wrong cards, and so find a few pairs by chance."""


class Coincidence:
    """Give it one program's outputs in turn. One that crashed once is likely to crash again."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def of(self, printout: Printout, counts: Sequence[int]) -> float:
        right = tuple(map(str, counts))
        readings = [reading.values for reading in printout.readings]
        if printout.crash:
            kind = str(printout.crash.fault)
        elif right in readings:
            kind = "right"
        else:
            kind = "zeros" if ("0",) * len(right) in readings else "other"
        share = (self._seen[kind] + _SHARES.get(kind, _SHARE_OF_ANOTHER_FAULT)) / (
            self._seen.total() + 1
        )
        if printout.crash and self._seen.keys() == {kind}:
            share = 1  # Countless mistakes crash every time, so one more crash proves nothing.
        self._seen[kind] += 1
        if kind in ("right", "zeros") or not readings[0]:
            return share
        chances = (_by_habit(each, counts) + _by_wrong_cards(each, counts) for each in readings)
        return share * min(1, sum(chances))


def _by_wrong_cards(values: tuple[str, ...], counts: Sequence[int]) -> float:
    """Pairs that are found by chance fall to the players as Poisson's law says."""
    numbers = [int(value) for value in values if value.isdecimal() and len(value) < 3]
    if len(values) != len(counts) or len(numbers) < len(values) or any(n % 2 for n in numbers):
        return 0
    if 2 * sum(numbers) > sum(counts):
        return 0
    pairs = [number // 2 for number in numbers]
    mean = sum(pairs) / len(pairs)
    return _WRONG_CARDS * prod(exp(-mean) * mean**each / factorial(each) for each in pairs)


def _by_habit(values: tuple[str, ...], counts: Sequence[int]) -> float:
    """Each line is the right count, or zero, or another player's count, or any number."""
    right, cards = [str(count) for count in counts], sum(counts)
    chances, previous = [], None
    for line, value in enumerate(values[: 2 * len(right)]):
        number = int(value) if value.isdecimal() and len(value) < 5 else cards
        habits = [
            (0.25, right[line : line + 1] == [value]),
            (0.2, value in ("0", UNSET)),
            (0.2, value == previous),
            (0.1, value in right),
        ]
        any_number = (0.03 if number % 2 else 0.6) / (max(cards, number) / 2 + 1)
        chances.append(sum(chance for chance, fits in habits if fits) + any_number)
        previous = value
    # Most mistakes only move cards between players, and then one line follows from the others.
    if all(len(value) < 5 and value.isdecimal() for value in values) and (
        sum(map(int, values)) == cards > 0
    ):
        chances.remove(min(chances))
    return prod(min(1, each) for each in chances) * (len(values) == len(right) or _OTHER_LENGTH)


# Weigh every known mistake against a program's outputs, and against coincidence.

UNKNOWN_SHARE = 0.3
"""The share of wrong programs whose mistake is taken to be none that we know."""
TWO_MISTAKES_SHARE = 0.05
FORECASTS_KEPT = 32
_GUESS_MISSES = 0.5
"""How often a program that strays in memory prints something other than we foresee."""
_MAX_GUESSES_MISSED = 3
_MAX_MOVES = _MAX_CARDS = 400
"""Twice the problem's longest game. Larger cases are judged, but are not used as evidence."""


class CaseRun(NamedTuple):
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
        return 0 < len(transcript.moves) <= _MAX_MOVES and cards <= _MAX_CARDS


class Hypothesis(NamedTuple):
    """A wrong program, in a language."""

    names: tuple[str, ...]
    program: Program
    arrays: Arrays


Beliefs = dict[Hypothesis, float]
"""The probability of each suspect that fits. What is left of 1 is a mistake that we do not know."""


class Forecast:
    """What each suspect prints for one case. A whole class shares these."""

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._predictions: dict[tuple[Program, Arrays], Prediction] = {}
        self._distinct: dict[Prediction, Prediction] = {}
        """Most runs come out like another, and are kept only once."""

    def of(self, hypothesis: Hypothesis) -> Prediction:
        # A program that stays inside its arrays does the same in every language.
        plain = self._predict(hypothesis.program, Arrays.ROOMY)
        return self._predict(hypothesis.program, hypothesis.arrays) if plain.faults else plain

    def _predict(self, program: Program, arrays: Arrays) -> Prediction:
        if (program, arrays) not in self._predictions:
            prediction = program.run(self._transcript, arrays)
            self._predictions[program, arrays] = self._distinct.setdefault(prediction, prediction)
        return self._predictions[program, arrays]


forecast = lru_cache(maxsize=FORECASTS_KEPT)(Forecast)


def weigh(runs: Sequence[CaseRun], among: Collection[str]) -> Beliefs:
    # A short wrong output rules out the most for the least work.
    evidence = sorted(
        (run for run in runs if run.is_evidence),
        key=lambda run: (
            run.has_right_counts,
            run.printout.crash is not None,
            len(run.case.transcript.moves),
        ),
    )
    sought = set(among)
    if not evidence or not sought:
        return {}
    for hypotheses in (_with_one_mistake, _with_two_mistakes):
        priors = {each: odds for each, odds in hypotheses().items() if {*each.names} <= sought}
        beliefs = _beliefs(priors, evidence)
        if sum(beliefs.values()) > 0.5 or any(_fits_all(each, evidence) for each in beliefs):
            break
    return beliefs


def by_mistake(beliefs: Beliefs) -> dict[str, float]:
    """The probability of each mistake, the highest first."""
    totals: dict[str, float] = defaultdict(float)
    for hypothesis, belief in beliefs.items():
        for name in hypothesis.names:
            totals[name] += belief
    return dict(sorted(totals.items(), key=lambda item: -item[1]))


def fits(prediction: Prediction, printout: Printout) -> bool:
    crash = printout.crash
    if crash is None:
        return not prediction.has_crashed and printout.reading(prediction.lines) is not None
    return crash.fault in prediction.faults and printout.reading(prediction.lines) is not None


def _fits_all(hypothesis: Hypothesis, runs: Sequence[CaseRun]) -> bool:
    return all(fits(forecast(case.transcript).of(hypothesis), printout) for case, printout in runs)


def _beliefs(priors: dict[Hypothesis, float], runs: Sequence[CaseRun]) -> Beliefs:
    """Bayes' rule, on the logarithm of each suspect's odds against an unknown mistake."""
    odds, coincidence = priors, Coincidence()
    hopeless = (_MAX_GUESSES_MISSED - 0.5) * log(_GUESS_MISSES)
    for case, printout in runs:
        predictions = forecast(case.transcript)
        gain = -log(max(coincidence.of(printout, case.counts), 1e-30))
        remaining = {}
        for hypothesis, so_far in odds.items():
            prediction = predictions.of(hypothesis)
            if fits(prediction, printout):
                remaining[hypothesis] = (
                    so_far + gain + (log(1 - _GUESS_MISSES) if prediction.is_guess else 0)
                )
            elif prediction.is_guess and so_far > priors[hypothesis] + hopeless:
                remaining[hypothesis] = so_far + log(_GUESS_MISSES)
        odds = remaining
    most = max([0.0, *odds.values()])
    total = exp(-most) + sum(exp(each - most) for each in odds.values())
    return {hypothesis: exp(each - most) / total for hypothesis, each in odds.items()}


def _modals() -> Iterator[tuple[str, Program, float]]:
    """Each form of each mistake, and its share of all known mistakes."""
    total = sum(mistake.weight for mistake in MISTAKES.values())
    for name, weight, forms in MISTAKES.values():
        yield from ((name, form, weight / total / len(forms)) for form in forms)


def _in_each_language(
    names: tuple[str, ...], program: Program, share: float
) -> dict[Hypothesis, float]:
    odds = log(share / len(Arrays) / UNKNOWN_SHARE)
    return {Hypothesis(names, program, arrays): odds for arrays in Arrays}


@cache
def _with_one_mistake() -> dict[Hypothesis, float]:
    hypotheses: dict[Hypothesis, float] = {}
    for name, form, share in _modals():
        hypotheses |= _in_each_language((name,), form, share * (1 - UNKNOWN_SHARE))
    return hypotheses


@cache
def _with_two_mistakes() -> dict[Hypothesis, float]:
    hypotheses: dict[Hypothesis, float] = {}
    for name, form, share in _modals():
        for second in SECOND_MISTAKES:
            if name != second and (both := form.combined(MISTAKES[second].forms[0])):
                each = share * TWO_MISTAKES_SHARE / len(SECOND_MISTAKES)
                hypotheses |= _in_each_language((name, second), both, each)
    # Two mistakes and a guess about memory would explain too much.
    return {each: odds for each, odds in hypotheses.items() if each.arrays is not Arrays.FLAT}
