"""How likely a mistake that we do not know is to print a given output.

A known mistake is blamed only if it explains the output far better than this does. The figures
are rough, and `benchmarks/diagnosis.py` checks that they are cautious enough.
"""

from collections import Counter
from collections.abc import Sequence
from math import exp, factorial, prod

from core.contest.diagnosis.crashes import Fault
from core.contest.diagnosis.printout import Printout
from core.contest.diagnosis.programs import UNSET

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
