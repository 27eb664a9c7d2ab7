"""What is plain to see in a program's outputs, even where the mistake behind it is not."""

import re
from collections.abc import Callable, Sequence

from core.contest.diagnosis.suspects import Trial
from core.contest.files import Case

_CARDS_NOT_MISSED_BY_CHANCE = 6
_ADDRESS = re.compile(
    r"""
      \[+[A-Z][\w.;]*@[0-9a-f]+          # [I@1b6d3586
    | System\.[\w.`]+\[[\w.,]*\]         # System.Int32[]
    | <.*\ at\ 0x[0-9A-Fa-f]+>           # <generator object <genexpr> at 0x7f3a5c>
    | 0x[0-9a-f]{6,} | \[object\ \w+\] | Array
    """,
    re.VERBOSE,
)

_Values = tuple[str, ...]


def _all_zero(values: _Values, case: Case) -> bool:
    return values == ("0",) * len(case.counts)


def _all_to_the_first(values: _Values, case: Case) -> bool:
    return values == (str(sum(case.counts)), *["0"] * (len(case.counts) - 1))


def _one_count(values: _Values, case: Case) -> bool:
    """Not all of the cards, which is what leaving out the zeros may print."""
    return len(values) == 1 and values[0].isdecimal() and int(values[0]) < sum(case.counts)


def _line_a_move(values: _Values, case: Case) -> bool:
    return len(values) == len(case.transcript.moves)


_SHAPES: dict[str, tuple[Callable[[_Values, Case], bool], int]] = {
    "never-matches": (_all_zero, 2),
    "never-passes": (_all_to_the_first, 4),
    "one-number": (_one_count, 3),
    "line-a-move": (_line_a_move, 2),
}
"""Each with the fewest players among whom other mistakes seldom print the same."""


def shape_of(trials: Sequence[Trial]) -> str | None:
    """What every output looks like, if a wrong one is large enough for that to mean something."""
    players = [
        len(trial.case.counts)
        for trial in trials
        if not trial.has_right_counts and sum(trial.case.counts) >= _CARDS_NOT_MISSED_BY_CHANCE
    ]
    for name, (has_shape, fewest) in _SHAPES.items():
        if max(players, default=0) >= fewest and all(
            not printout.crash and has_shape(printout.readings[0].values, case)
            for case, printout in trials
        ):
            return name
    return None


def address_in(trials: Sequence[Trial]) -> str | None:
    """What some languages print for a whole array, if that is all there is."""
    lines = [line.strip() for trial in trials for line in trial.printout.lines]
    return lines[0] if all(_ADDRESS.fullmatch(line[:200]) for line in lines) else None
