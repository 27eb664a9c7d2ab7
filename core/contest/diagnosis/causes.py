"""What can be said of one program, from everything that it printed."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple

from core.contest.diagnosis.crashes import Crash, Fault
from core.contest.diagnosis.hypotheses import (
    Beliefs,
    CaseRun,
    Hypothesis,
    by_mistake,
    forecast,
    weigh,
)
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.diagnosis.printout import Clutter
from core.contest.diagnosis.programs import RIGHT, Outcome
from core.contest.files import Case
from core.errors import Argument

# What is plain to see in a program's outputs, even where the mistake behind it is not.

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


def shape_of(runs: Sequence[CaseRun]) -> str | None:
    """What every output looks like, if a wrong one is large enough for that to mean something."""
    players = [
        len(run.case.counts)
        for run in runs
        if not run.has_right_counts and sum(run.case.counts) >= _CARDS_NOT_MISSED_BY_CHANCE
    ]
    for name, (has_shape, fewest) in _SHAPES.items():
        if max(players, default=0) >= fewest and all(
            not printout.crash and has_shape(printout.readings[0].values, case)
            for case, printout in runs
        ):
            return name
    return None


def address_in(runs: Sequence[CaseRun]) -> str | None:
    """What some languages print for a whole array, if that is all there is."""
    lines = [line.strip() for run in runs for line in run.printout.lines]
    return lines[0] if all(_ADDRESS.fullmatch(line[:200]) for line in lines) else None


# What can be said of one program, from everything that it printed.

SURE = 0.98
_LIKELY, _AS_LIKELY_AS_NOT = 0.8, 0.5
_WORTH_NAMING = 0.08
_MAX_POSSIBLE = 3
_PLAIN_IN_ANY_OUTPUT = ("colour", "editor-line")


@dataclass(frozen=True)
class Cause:
    """A mistake, a kind of crash, or clutter around the counts."""

    name: str
    is_sure: bool = True
    arguments: Mapping[str, Argument] = field(default_factory=dict)
    is_effect: bool = False
    """Whether it goes away once the mistake is mended, and so needs no advice of its own."""
    is_clutter: bool = False


class Divergence(NamedTuple):
    """The first move that a mistake gets wrong."""

    run: int
    move: int
    right: Outcome
    wrong: Outcome | None
    """None if the program never gets through the move."""


@dataclass(frozen=True)
class Diagnosis:
    causes: tuple[Cause, ...] = ()
    """What is known, the most useful first."""
    possible: tuple[Cause, ...] = ()
    """A few mistakes that fit, if it is probably one of them but the outputs cannot tell which."""
    divergence: Divergence | None = None
    is_settled: bool = True
    """False if another case might tell more."""
    beliefs: Beliefs = field(default_factory=dict, repr=False)

    @property
    def lead(self) -> Cause | None:
        """The cause to give if there is room for only one. Clutter explains no wrong count."""
        first = self.causes[0] if self.causes else None
        return first if first and (self.is_settled or not first.is_clutter) else None

    @property
    def mistake(self) -> str | None:
        """The mistake that is known to be behind the outputs, if any is."""
        is_known = self.is_settled and self.causes and self.causes[0].name in MISTAKES
        return self.causes[0].name if is_known else None


def diagnose(runs: Sequence[CaseRun], among: Collection[str] = MISTAKES) -> Diagnosis:
    """`among` holds the mistakes to look for."""
    crashes = [*_crash_causes(runs)]
    if all(run.has_right_counts for run in runs):
        return Diagnosis(_distinct([*crashes, *_clutter(runs, None)]))
    if any(cause.name in (Fault.SOURCE, Fault.UNSTARTED) for cause in crashes):
        return Diagnosis(_distinct(crashes))
    if address := address_in(runs):
        return Diagnosis((Cause("prints-address", arguments={"found": address}),))
    if not any(run.printout.crash or run.printout.readings[0].values for run in runs):
        return Diagnosis((Cause("no-counts"),))

    beliefs = weigh(runs, among)
    chances = by_mistake(beliefs)
    sure = [name for name, chance in chances.items() if chance >= SURE]
    if "unset" in sure and any(map(_has_wild_number, runs)):
        sure = []  # An address or a wrong format prints the same.
    if not sure:
        known = _distinct([*crashes, *_symptoms(runs), *_clutter(runs, None)])
        if known and known[0] == Cause("never-matches"):
            return Diagnosis(known, beliefs=beliefs)
        named = {cause.name for cause in known}
        possible = tuple(each for each in _possible(chances, len(runs)) if each.name not in named)
        return Diagnosis(known, possible, is_settled=False, beliefs=beliefs)
    serious = _serious(beliefs)
    orders = {hypothesis.program.order for hypothesis in serious}
    arguments = {"order": " ".join(orders.pop()) if len(orders) == 1 else "unknown"}
    mistakes = [Cause(name, arguments=arguments if name == "order" else {}) for name in sure]
    # Lines that the mistake itself may have printed are not blamed on anything else.
    clutter = min((_distinct([*_clutter(runs, hypothesis)]) for hypothesis in serious), key=len)
    effects = [replace(crash, is_effect=True) for crash in crashes]
    causes = _distinct([*mistakes, *effects, *clutter])
    return Diagnosis(causes, divergence=_agreed_divergence(runs, serious), beliefs=beliefs)


def _has_wild_number(run: CaseRun) -> bool:
    return (run.printout.garbage or "").lstrip("-").isdecimal()


def _possible(chances: dict[str, float], runs: int) -> tuple[Cause, ...]:
    """After several cases, the likeliest few are worth a look even if others fit as well."""
    likeliest = [name for name in chances if chances[name] > _WORTH_NAMING][:_MAX_POSSIBLE]
    if runs > 1:
        is_worth_listing = sum(chances.values()) > _AS_LIKELY_AS_NOT
    else:
        is_worth_listing = sum(chances[name] for name in likeliest) >= _LIKELY
    if not is_worth_listing:
        return ()
    return tuple(Cause(name, False, {"order": "unknown"}) for name in likeliest)


def _crash_causes(runs: Sequence[CaseRun]) -> Iterator[Cause]:
    for run in runs:
        if crash := run.printout.crash:
            name = _crash_name(run, crash)
            is_sure = crash.is_certain and name != "no-such-player"  # It may be a row's number.
            yield Cause(name, is_sure, {"found": crash.message, "key": crash.key or 0})


def _crash_name(run: CaseRun, crash: Crash) -> str:
    is_after_counts = run.has_right_counts and run.printout.is_crash_last
    if is_after_counts and crash.fault in (Fault.INDEX, Fault.KEY):
        return "crashes-printing"
    # Players count from 0 or from 1, so a key just past either end is a player too many.
    players = len(run.case.counts)
    return "no-such-player" if crash.key in (-1, 0, players, players + 1) else crash.fault.value


def _symptoms(runs: Sequence[CaseRun]) -> Iterator[Cause]:
    wrong = [run for run in runs if not run.has_right_counts]
    if garbage := next(filter(None, (run.printout.garbage for run in wrong)), None):
        yield Cause("garbage", arguments={"found": garbage})
    if shape := shape_of(runs):
        # This one names a cause, where the others only say what is there to see.
        yield Cause(shape, is_sure=len(runs) > 1 and shape != "never-passes")


def _clutter(runs: Sequence[CaseRun], hypothesis: Hypothesis | None) -> Iterator[Cause]:
    """What stands around the counts. That does not depend on whether they are right."""
    for run in runs:
        values, printout = run.right, run.printout
        if hypothesis and run.is_evidence:
            values = forecast(run.case.transcript).of(hypothesis).lines
        reading = printout.reading(values)
        found = reading.clutter if reading else _clutter_beside_unknown_counts(run)
        if reading and not (found or hypothesis or printout.crash or printout.lines == values):
            found = [Clutter("spacing")]
        yield from (Cause(each.name, arguments=each.arguments, is_clutter=True) for each in found)


def _clutter_beside_unknown_counts(run: CaseRun) -> Sequence[Clutter]:
    """Among bare numbers, or before a crash, nothing shows which lines are meant as the counts."""
    printout = run.printout
    is_bare = all(line.strip().isdecimal() for line in printout.lines)
    if not (is_bare or printout.crash) and (reading := printout.reading_for(len(run.right))):
        return reading.clutter
    return [each for each in printout.readings[0].clutter if each.name in _PLAIN_IN_ANY_OUTPUT]


def _serious(beliefs: Beliefs) -> list[Hypothesis]:
    most = max(beliefs.values())
    return [hypothesis for hypothesis, belief in beliefs.items() if belief > most / 20]


def _agreed_divergence(runs: Sequence[CaseRun], hypotheses: list[Hypothesis]) -> Divergence | None:
    """In the shortest case that went wrong, and only if every form that fits slips there."""
    wrong = [n for n, run in enumerate(runs) if run.is_evidence and not run.has_right_counts]
    if not wrong:
        return None
    number = min(wrong, key=lambda each: len(runs[each].case.transcript.moves))
    divergences = {_first_divergence(number, runs[number], hypothesis) for hypothesis in hypotheses}
    return divergences.pop() if len(divergences) == 1 else None


def _first_divergence(number: int, run: CaseRun, hypothesis: Hypothesis) -> Divergence | None:
    transcript = run.case.transcript
    theirs = hypothesis.program.outcomes(transcript, hypothesis.arrays)
    for move, (right, wrong) in enumerate(zip_longest(RIGHT.outcomes(transcript), theirs), 1):
        if right and right != wrong:
            return Divergence(number, move, right, wrong)
    return None


def _distinct(causes: Sequence[Cause]) -> tuple[Cause, ...]:
    firsts: dict[str, Cause] = {}
    for cause in causes:
        firsts.setdefault(cause.name, cause)
    if firsts.keys() & {"debug-lines", "too-many-counts"}:  # In a short case, there may be one.
        firsts.pop("extra-line", None)
    return tuple(firsts.values())
