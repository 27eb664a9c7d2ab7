"""Find the known mistakes that reproduce a program's outputs, and rule out coincidence."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import product
from math import comb, log2
from typing import NamedTuple

from core.concentration.rules import Transcript
from core.contest.diagnosis.crashes import IN_READING, Fault
from core.contest.diagnosis.mistakes import MISTAKES, SECOND_MISTAKES, USUAL_CRASHES
from core.contest.diagnosis.model import UNSET, Arrays, Model, Prediction
from core.contest.files import MAX_CARDS
from core.contest.judge import CaseRun, Printout

MAX_RUNS = 32
"""Of more outputs than this, only the most telling are compared."""

_SURE_BITS, _PROBABLE_BITS = 11, 7
"""`benchmarks/diagnosis.py` measures how often a cause with this much evidence is false."""
_ODD_COUNT_BITS = _WRONG_LENGTH_BITS = 8.5
"""Few mistakes print an odd count, or the wrong number of counts."""
_BITS_PER_NUMBER = 3.5
"""For each number in the key, or the line of input, that an error names."""
_WAYS_TO_ADD_A_MISTAKE = 16
_RUNS_PER_BAD_GUESS = 4


class Hypothesis(NamedTuple):
    """That the program is this model, with these mistakes, in a language with such arrays."""

    names: tuple[str, ...]
    model: Model
    arrays: Arrays


def predict(hypothesis: Hypothesis, game: Transcript) -> Prediction:
    return _forecast(game)(hypothesis.model, hypothesis.arrays)


def fits(prediction: Prediction, printout: Printout) -> bool:
    """Return whether the real output has the predicted counts, and ends in the same way."""
    crash = printout.crash
    # A line that is read out of turn is quoted in the error, and one left as text is not.
    names_culprit = crash and (crash.culprit or crash.fault is Fault.NUMBER)
    if crash and names_culprit and crash.culprit not in prediction.culprits:
        return False
    ends_alike = crash.fault in prediction.faults if crash else not prediction.has_crashed
    return ends_alike and printout.interpret_as(prediction.lines) is not None


def fitting(runs: Sequence[CaseRun]) -> list[Hypothesis]:
    """Return the hypotheses that reproduce the runs, with two mistakes only if one will not do."""
    return reproducing(runs, mistakes=1) or reproducing(runs, mistakes=2)


def reproducing(runs: Sequence[CaseRun], mistakes: int) -> list[Hypothesis]:
    # Stray memory may hold anything, so a guess about it may be wrong now and then.
    bad_guesses = dict.fromkeys(_hypotheses(mistakes), 0)
    for case, printout in runs:
        forecast, is_fit = _forecast(case.transcript), cache(partial(fits, printout=printout))
        for hypothesis, so_far in [*bad_guesses.items()]:
            if not is_fit(prediction := forecast(hypothesis.model, hypothesis.arrays)):
                bad_guesses[hypothesis] += 1
                if not prediction.is_guess or so_far >= len(runs) // _RUNS_PER_BAD_GUESS:
                    del bad_guesses[hypothesis]
    fewest = min(bad_guesses.values(), default=0)
    return [each for each, count in bad_guesses.items() if count == fewest]


def blamed(hypotheses: Sequence[Hypothesis], runs: Sequence[CaseRun]) -> dict[str, bool]:
    """Return the mistakes that all the fitting hypotheses share, each with whether it is sure."""
    names = hypotheses[0].names
    shared = [name for name in names if all(name in each.names for each in hypotheses)]
    # The more ways there are to make a mistake, the likelier one of them is to fit by luck.
    ways = len(MISTAKES[names[0]]) * _WAYS_TO_ADD_A_MISTAKE ** (len(names) - 1)
    if shared and (bits := _evidence(hypotheses[0], runs) - log2(ways)) >= _PROBABLE_BITS:
        return dict.fromkeys(shared, bits >= _SURE_BITS)
    usual = {name for each in hypotheses for name in each.names} & USUAL_CRASHES
    crashes = [run.printout.crash for run in runs if run.printout.crash]
    # Countless mistakes crash while reading, or with no message, so that alone points to none.
    is_telling = any(each.is_certain and each.fault not in IN_READING for each in crashes)
    is_usual = len(usual) == len(names) == 1 and (is_telling or 0 < len(crashes) < len(runs))
    return dict.fromkeys(usual if is_usual else (), False)


def _evidence(hypothesis: Hypothesis, runs: Sequence[CaseRun]) -> float:
    """Return, in bits, how hard the runs are to match by luck. A repeated output proves nothing."""
    crashes = [run.printout.crash for run in runs if run.printout.crash]
    right = sum(run.has_right_counts and not run.printout.crash for run in runs)
    # Which of the cases it passed, and which it crashed on.
    bits = log2(comb(len(runs), right) * comb(len(runs) - right, len(crashes)))
    # How many there were of each. Any slip can crash on every case, or on all but the smallest.
    bits += log2(len(runs)) * min(2, len(runs) - len(crashes))
    bits += _BITS_PER_NUMBER * len(" ".join({each.culprit or "" for each in crashes}).split())
    predicted = {predict(hypothesis, run.case.transcript).lines: run for run in runs}
    for lines, run in predicted.items():
        if lines != run.right and run.printout.interpret_as(lines):
            bits += _surprise(lines, run.right)
    return bits


def _surprise(lines: Sequence[str], right: Sequence[str]) -> float:
    """Return the bits that it takes to guess an output, line by line, knowing the right one."""
    counts = [int(line) if line.isdecimal() and len(line) < 3 else MAX_CARDS for line in lines]
    bits: float = _WRONG_LENGTH_BITS * (0 < len(lines) != len(right))
    for number, line in enumerate(lines):
        if line in ("0", *right[number : number + 1]):
            bits += 0.5
        else:  # A small count is easier to hit, since even the wrong cards make a pair or two.
            is_repeat = line in (UNSET, *lines[number - 1 : number])
            bits += 1.5 if is_repeat else log2(counts[number] + 2)
    return bits + _ODD_COUNT_BITS * any(each % 2 and each > 1 for each in counts)


@cache
def _hypotheses(mistakes: int) -> list[Hypothesis]:
    """Return every hypothesis with this many mistakes: one or two."""
    if mistakes == 1:
        return [Hypothesis((n,), *each) for n in MISTAKES for each in product(MISTAKES[n], Arrays)]
    return [
        Hypothesis((name, second), both, arrays)
        for name, second in product(MISTAKES, SECOND_MISTAKES)
        for first in MISTAKES[name][:3]
        if name != second and (both := first.combined(MISTAKES[second][0]))
        for arrays in Arrays
        if arrays is not Arrays.FLAT  # Two mistakes and a guess would explain too much.
    ]


@lru_cache(maxsize=MAX_RUNS)
def _forecast(game: Transcript) -> Callable[[Model, Arrays], Prediction]:
    """Return a function that predicts, and remembers, a game's outputs. A whole class shares it."""
    distinct: dict[Prediction, Prediction] = {}  # Most equal another, so each is stored once.

    @cache
    def forecast(model: Model, arrays: Arrays) -> Prediction:
        if arrays is not Arrays.ROOMY and not (roomy := forecast(model, Arrays.ROOMY)).faults:
            return roomy  # A program that stays inside its arrays does the same in any language.
        return distinct.setdefault(prediction := model.run(game, arrays), prediction)

    return forecast
