"""Diagnose a program from all its outputs: its mistakes, its crashes and its clutter."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple

from core.contest.diagnosis.crashes import Crash, Fault
from core.contest.diagnosis.hypotheses import Beliefs, Hypothesis, forecast, weigh
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.diagnosis.model import RIGHT, MoveResult
from core.contest.diagnosis.printout import CaseRun, Clutter
from core.errors import Argument

_SURE = 0.98
_LIKELY, _AS_LIKELY_AS_NOT = 0.8, 0.5
_WORTH_NAMING = 0.08
_MAX_POSSIBLE = 3
_PLAIN_IN_ANY_OUTPUT = ("colour", "editor-line")
_MIN_CARDS_FOR_SHAPE = 6
_MIN_PLAYERS_FOR_SHAPE = {"never-matches": 2, "never-passes": 4, "one-number": 3, "line-a-move": 2}
"""In a smaller case, other mistakes often print the same."""
_ADDRESS = re.compile(
    r"""
      \[+[A-Z][\w.;]*@[0-9a-f]+          # [I@1b6d3586
    | System\.[\w.`]+\[[\w.,]*\]         # System.Int32[]
    | <.*\ at\ 0x[0-9A-Fa-f]+>           # <generator object <genexpr> at 0x7f3a5c>
    | 0x[0-9a-f]{6,} | \[object\ \w+\] | Array
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class Cause:
    """A mistake, a kind of crash, or clutter around the counts."""

    name: str
    is_sure: bool = True
    arguments: Mapping[str, Argument] = field(default_factory=dict)
    is_effect: bool = False
    """Whether it goes away once the mistake is fixed, and so needs no advice of its own."""
    is_clutter: bool = False


class Divergence(NamedTuple):
    """The first move that a mistake gets wrong. `run` is an index into the diagnosed runs."""

    run: int
    move: int
    right: MoveResult
    wrong: MoveResult | None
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
    def shown(self) -> int | None:
        """The index of the run that is shown as an example, and that Replay opens."""
        return self.divergence.run if self.divergence else None

    @property
    def mistake(self) -> str | None:
        """The mistake that is known to be behind the outputs, if any is."""
        is_known = self.is_settled and self.causes and self.causes[0].name in MISTAKES
        return self.causes[0].name if is_known else None


def diagnose(runs: Sequence[CaseRun], among: Collection[str] = MISTAKES) -> Diagnosis:
    """Find the causes of a program's wrong outputs, looking for the mistakes `among`."""
    crashes = [_crash_cause(run, run.printout.crash) for run in runs if run.printout.crash]
    if all(run.has_right_counts for run in runs):
        return Diagnosis(_distinct([*crashes, *_clutter(runs, None)]))
    if any(cause.name in (Fault.SOURCE, Fault.UNSTARTED) for cause in crashes):
        return Diagnosis(_distinct(crashes))
    if address := address_in(runs):
        return Diagnosis((Cause("prints-address", arguments={"found": address}),))
    if not any(run.printout.crash or run.printout.values for run in runs):
        return Diagnosis((Cause("no-counts"),))

    beliefs = weigh(runs, among)
    chances = _chances_by_mistake(beliefs)
    sure = [name for name, chance in chances.items() if chance >= _SURE]
    if "unset" in sure and any((r.printout.garbage or "").lstrip("-").isdecimal() for r in runs):
        sure = []  # An address or a wrong format also prints a huge number.
    if not sure:
        known = _distinct([*crashes, *_symptoms(runs), *_clutter(runs, None)])
        if known and known[0] == Cause("never-matches"):
            return Diagnosis(known, beliefs=beliefs)
        named = {cause.name for cause in known}
        possible = tuple(each for each in _possible(chances, len(runs)) if each.name not in named)
        return Diagnosis(known, possible, is_settled=False, beliefs=beliefs)
    least = max(beliefs.values()) / 20
    plausible = [hypothesis for hypothesis, belief in beliefs.items() if belief > least]
    orders = {hypothesis.model.order for hypothesis in plausible}
    arguments = {"order": " ".join(orders.pop()) if len(orders) == 1 else "unknown"}
    mistakes = [Cause(name, arguments=arguments if name == "order" else {}) for name in sure]
    # Lines that the mistake itself may have printed are not blamed on anything else.
    clutter = min((_distinct(_clutter(runs, each)) for each in plausible), key=len)
    effects = [replace(crash, is_effect=True) for crash in crashes]
    causes = _distinct([*mistakes, *effects, *clutter])
    return Diagnosis(causes, divergence=_agreed_divergence(runs, plausible), beliefs=beliefs)


def address_in(runs: Sequence[CaseRun]) -> str | None:
    """Return the first line, if every line is what some language prints for a whole array."""
    lines = [line.strip() for run in runs for line in run.printout.lines]
    return lines[0] if all(_ADDRESS.fullmatch(line[:200]) for line in lines) else None


def _chances_by_mistake(beliefs: Beliefs) -> dict[str, float]:
    """Return the probability of each mistake, the highest first."""
    totals: dict[str, float] = defaultdict(float)
    for hypothesis, belief in beliefs.items():
        for name in hypothesis.names:
            totals[name] += belief
    return dict(sorted(totals.items(), key=lambda item: -item[1]))


def _possible(chances: dict[str, float], cases: int) -> tuple[Cause, ...]:
    """Return the likeliest few mistakes, if together they are likely enough to list."""
    likeliest = [name for name in chances if chances[name] > _WORTH_NAMING][:_MAX_POSSIBLE]
    if cases > 1:
        is_worth_listing = sum(chances.values()) > _AS_LIKELY_AS_NOT
    else:
        is_worth_listing = sum(chances[name] for name in likeliest) >= _LIKELY
    return tuple(Cause(name, False, {"order": "unknown"}) for name in likeliest if is_worth_listing)


def _crash_cause(run: CaseRun, crash: Crash) -> Cause:
    name, is_sure, players = crash.fault.value, crash.is_certain, len(run.case.counts)
    is_after_counts = run.has_right_counts and run.printout.is_crash_last
    if is_after_counts and crash.fault in (Fault.INDEX, Fault.KEY):
        name = "crashes-printing"
    elif crash.key in (-1, 0, players, players + 1):  # Just past either end, from 0 or from 1.
        name, is_sure = "no-such-player", False  # It may be a row's number.
    return Cause(name, is_sure, {"found": crash.message, "key": crash.key or 0})


def _symptoms(runs: Sequence[CaseRun]) -> Iterator[Cause]:
    """Yield what is plain to see in the outputs, even where the mistake behind it is not."""
    wrong = [run for run in runs if not run.has_right_counts]
    if garbage := next(filter(None, (run.printout.garbage for run in wrong)), None):
        yield Cause("garbage", arguments={"found": garbage})
    if shape := _shared_shape(runs):
        # This one names a cause, where the others only say what is there to see.
        yield Cause(shape, is_sure=len(runs) > 1 and shape != "never-passes")


def _shared_shape(runs: Sequence[CaseRun]) -> str | None:
    """Name what every output looks like, if a wrong one is large enough for that to matter."""
    if any(run.printout.crash for run in runs):
        return None
    wrong = (run.case.counts for run in runs if not run.has_right_counts)
    players = max((len(each) for each in wrong if sum(each) >= _MIN_CARDS_FOR_SHAPE), default=0)
    for name, min_players in _MIN_PLAYERS_FOR_SHAPE.items():
        if players >= min_players and all(_shapes(run)[name] for run in runs):
            return name
    return None


def _shapes(run: CaseRun) -> dict[str, bool]:
    """Return whether an output has each shape that is plain to see."""
    values, players, cards = run.printout.values, len(run.case.counts), sum(run.case.counts)
    return {
        "never-matches": values == ("0",) * players,
        "never-passes": values == (str(cards), *["0"] * (players - 1)),
        # All of the cards on one line may come from leaving out the zeros instead.
        "one-number": len(values) == 1 and values[0].isdecimal() and int(values[0]) < cards,
        "line-a-move": len(values) == len(run.case.transcript.moves),
    }


def _clutter(runs: Sequence[CaseRun], hypothesis: Hypothesis | None) -> Iterator[Cause]:
    """Yield what stands around the counts: the right ones, or those that `hypothesis` predicts."""
    for run in runs:
        values, printout = run.right, run.printout
        if hypothesis and run.is_diagnosable:
            values = forecast(run.case.transcript).of(hypothesis).lines
        parsed = printout.interpret_as(values)
        found = parsed.clutter if parsed else _clutter_beside_unknown_counts(run)
        if parsed and not (found or hypothesis or printout.crash or printout.lines == values):
            found = [Clutter("spacing")]
        yield from (Cause(each.name, arguments=each.arguments, is_clutter=True) for each in found)


def _clutter_beside_unknown_counts(run: CaseRun) -> Sequence[Clutter]:
    """Return the clutter that is certain in an output whose counts are unexplained."""
    printout = run.printout
    # Among bare numbers, or before a crash, nothing shows which lines are meant as the counts.
    is_bare = all(line.strip().isdecimal() for line in printout.lines)
    fitting = [each for each in printout.interpretations if len(each.values) == len(run.right)]
    if fitting and not (is_bare or printout.crash):
        return fitting[0].clutter
    literal = printout.interpretations[0]
    return [each for each in literal.clutter if each.name in _PLAIN_IN_ANY_OUTPUT]


def _agreed_divergence(runs: Sequence[CaseRun], hypotheses: list[Hypothesis]) -> Divergence | None:
    """Return the first divergence in the shortest wrong case, if all the hypotheses agree on it."""
    wrong = [n for n, run in enumerate(runs) if run.is_diagnosable and not run.has_right_counts]
    if not wrong:
        return None
    number = min(wrong, key=lambda each: len(runs[each].case.transcript.moves))
    divergences = {_first_divergence(number, runs[number], each) for each in hypotheses}
    return divergences.pop() if len(divergences) == 1 else None


def _first_divergence(number: int, run: CaseRun, hypothesis: Hypothesis) -> Divergence | None:
    game = run.case.transcript
    theirs = hypothesis.model.move_results(game, hypothesis.arrays)
    for move, (right, wrong) in enumerate(zip_longest(RIGHT.move_results(game), theirs), 1):
        if right and right != wrong:
            return Divergence(number, move, right, wrong)
    return None


def _distinct(causes: Iterable[Cause]) -> tuple[Cause, ...]:
    """Keep the first cause of each name."""
    firsts: dict[str, Cause] = {}
    for cause in causes:
        firsts.setdefault(cause.name, cause)
    if firsts.keys() & {"debug-lines", "too-many-counts"}:  # In a short case, there may be one.
        firsts.pop("extra-line", None)
    return tuple(firsts.values())
