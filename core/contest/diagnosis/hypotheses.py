"""Weigh each known mistake against a program's outputs, by Bayes' rule.

A known mistake is blamed only if it explains them far better than coincidence does.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from math import exp, factorial, log, prod
from typing import NamedTuple

from core.concentration.rules import Transcript
from core.contest.diagnosis.crashes import Fault
from core.contest.diagnosis.mistakes import MISTAKES, SECOND_MISTAKES
from core.contest.diagnosis.model import UNSET, Arrays, Model, Prediction
from core.contest.diagnosis.printout import CaseRun, Printout

MAX_CACHED_FORECASTS = 32

_UNKNOWN_SHARE = 0.3
"""The share of wrong programs whose mistake is taken to be none that we know."""
_TWO_MISTAKES_SHARE = 0.05
_GUESS_MISS_RATE = 0.5
"""How often a program that uses memory that is not its own prints other than predicted."""
_MAX_GUESSES_MISSED = 3

# What unknown mistakes print. These are rough: `benchmarks/diagnosis.py` checks that they are safe.
_OUTPUT_SHARES = {"right": 0.3, "zeros": 0.06, "other": 0.4, Fault.INDEX: 0.12}
_OTHER_FAULT_SHARE = 0.03
_WRONG_LENGTH_SHARE = 0.015
_WRONG_CARDS_SHARE = 0.25
"""The share of mistakes that look at the wrong cards, and so find a few pairs by chance."""


class Hypothesis(NamedTuple):
    """That the program is this model, with these mistakes, in a language with such arrays."""

    names: tuple[str, ...]
    model: Model
    arrays: Arrays


Beliefs = dict[Hypothesis, float]
"""The probability of each hypothesis that fits. What is left of 1 is an unknown mistake."""


class Forecast:
    """A cache of what each hypothesis predicts for one case. A whole class shares it."""

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._predictions: dict[tuple[Model, Arrays], Prediction] = {}
        self._distinct: dict[Prediction, Prediction] = {}
        """Most predictions equal another, so each is stored only once."""

    def of(self, hypothesis: Hypothesis) -> Prediction:
        # A program that stays inside its arrays does the same in every language.
        plain = self._predict(hypothesis.model, Arrays.ROOMY)
        return self._predict(hypothesis.model, hypothesis.arrays) if plain.faults else plain

    def _predict(self, model: Model, arrays: Arrays) -> Prediction:
        if (model, arrays) not in self._predictions:
            prediction = model.run(self._transcript, arrays)
            self._predictions[model, arrays] = self._distinct.setdefault(prediction, prediction)
        return self._predictions[model, arrays]


forecast = lru_cache(maxsize=MAX_CACHED_FORECASTS)(Forecast)


def weigh(runs: Sequence[CaseRun], among: Collection[str]) -> Beliefs:
    """Return the beliefs in the mistakes `among`, trying pairs only if no single one will do."""
    # A short wrong output rules out the most for the least work.
    evidence = [run for run in runs if run.is_diagnosable]
    evidence.sort(key=lambda run: len(run.case.transcript.moves))
    evidence.sort(key=lambda run: (run.has_right_counts, run.printout.crash is not None))
    sought = set(among)
    if not evidence or not sought:
        return {}
    for mistakes in (1, 2):
        priors = {h: odds for h, odds in _priors(mistakes).items() if {*h.names} <= sought}
        beliefs = _posterior(priors, evidence)
        if sum(beliefs.values()) > 0.5 or any(_fits_all(each, evidence) for each in beliefs):
            break
    return beliefs


def fits(prediction: Prediction, printout: Printout) -> bool:
    """Return whether the real output has the predicted counts, and ends in the same way."""
    crash = printout.crash
    ends_alike = crash.fault in prediction.faults if crash else not prediction.has_crashed
    return ends_alike and printout.interpret_as(prediction.lines) is not None


def _fits_all(hypothesis: Hypothesis, runs: Sequence[CaseRun]) -> bool:
    return all(fits(forecast(case.transcript).of(hypothesis), printout) for case, printout in runs)


def _posterior(priors: dict[Hypothesis, float], runs: Sequence[CaseRun]) -> Beliefs:
    """Update each hypothesis's log odds against an unknown mistake, and return probabilities."""
    odds, coincidence = priors, Coincidence()
    hopeless = (_MAX_GUESSES_MISSED - 0.5) * log(_GUESS_MISS_RATE)
    for case, printout in runs:
        predictions = forecast(case.transcript)
        gain = -log(max(coincidence.of(printout, case.counts), 1e-30))
        remaining = {}
        for hypothesis, so_far in odds.items():
            prediction = predictions.of(hypothesis)
            if fits(prediction, printout):
                discount = log(1 - _GUESS_MISS_RATE) if prediction.is_guess else 0
                remaining[hypothesis] = so_far + gain + discount
            elif prediction.is_guess and so_far > priors[hypothesis] + hopeless:
                remaining[hypothesis] = so_far + log(_GUESS_MISS_RATE)
        odds = remaining
    most = max([0.0, *odds.values()])
    total = exp(-most) + sum(exp(each - most) for each in odds.values())
    return {hypothesis: exp(each - most) / total for hypothesis, each in odds.items()}


@cache
def _priors(mistakes: int) -> dict[Hypothesis, float]:
    """Return the prior log odds of each hypothesis with this many mistakes: one or two."""
    # Two mistakes and a guess about memory would explain too much.
    languages = [each for each in Arrays if mistakes == 1 or each is not Arrays.FLAT]
    return {
        Hypothesis(names, model, arrays): log(share / len(Arrays) / _UNKNOWN_SHARE)
        for names, model, share in _wrong_programs(mistakes)
        for arrays in languages
    }


def _wrong_programs(mistakes: int) -> Iterator[tuple[tuple[str, ...], Model, float]]:
    """Yield each model with this many mistakes, with their names and its share of all programs."""
    total = sum(mistake.weight for mistake in MISTAKES.values())
    for name, (weight, variants) in MISTAKES.items():
        share = weight / total / len(variants)
        if mistakes == 1:
            yield from (((name,), each, share * (1 - _UNKNOWN_SHARE)) for each in variants)
            continue
        for variant, second in product(variants, SECOND_MISTAKES):
            if name != second and (both := variant.combined(MISTAKES[second].variants[0])):
                yield (name, second), both, share * _TWO_MISTAKES_SHARE / len(SECOND_MISTAKES)


class Coincidence:
    """How likely an unknown mistake is to print each of one program's outputs in turn."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def of(self, printout: Printout, counts: Sequence[int]) -> float:
        """Return the chance of this output. A kind of output seen before is likelier again."""
        right = tuple(map(str, counts))
        candidates = [each.values for each in printout.interpretations]
        if printout.crash:
            kind = str(printout.crash.fault)
        elif right in candidates:
            kind = "right"
        else:
            kind = "zeros" if ("0",) * len(right) in candidates else "other"
        prior = _OUTPUT_SHARES.get(kind, _OTHER_FAULT_SHARE)
        share = (self._seen[kind] + prior) / (self._seen.total() + 1)
        if printout.crash and self._seen.keys() == {kind}:
            share = 1  # Countless mistakes crash every time, so one more crash proves nothing.
        self._seen[kind] += 1
        if kind in ("right", "zeros") or not printout.values:
            return share
        chances = (_by_habit(each, counts) + _by_wrong_cards(each, counts) for each in candidates)
        return share * min(1, sum(chances))


def _by_wrong_cards(values: tuple[str, ...], counts: Sequence[int]) -> float:
    """Return the chance of these values if pairs are found by luck, by Poisson's law."""
    numbers = [int(value) for value in values if value.isdecimal() and len(value) < 3]
    are_counts = len(values) == len(numbers) == len(counts) and not any(n % 2 for n in numbers)
    if not are_counts or 2 * sum(numbers) > sum(counts):
        return 0
    pairs = [number // 2 for number in numbers]
    mean = sum(pairs) / len(pairs)
    return _WRONG_CARDS_SHARE * prod(exp(-mean) * mean**each / factorial(each) for each in pairs)


def _by_habit(values: tuple[str, ...], counts: Sequence[int]) -> float:
    """Return the chance of these values if each is right, zero, another's count or any number."""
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
    are_counts = all(len(value) < 5 and value.isdecimal() for value in values)
    if are_counts and sum(map(int, values)) == cards > 0:
        chances.remove(min(chances))
    share = 1 if len(values) == len(right) else _WRONG_LENGTH_SHARE
    return share * prod(min(1, each) for each in chances)
