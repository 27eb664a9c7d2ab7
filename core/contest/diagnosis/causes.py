"""Diagnose a program from all its outputs: its mistakes, its crashes and its clutter."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from core.concentration.rules import Transcript
from core.contest.diagnosis.crashes import IN_READING, Crash, Fault
from core.contest.diagnosis.fitting import MAX_RUNS, Hypothesis, blamed, fitting, predict
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.diagnosis.model import RIGHT, UNSET
from core.contest.judge import CaseRun, Cause

_SELF_EXPLAINING = {Fault.SOURCE, Fault.WIDE, Fault.SCANF, Fault.FILE, Fault.MAP, Fault.UNSTARTED}
_SELF_EXPLAINING |= {Fault.ARGUMENTS, Fault.UNSIZED}
_VAGUE = (Fault.INDEX, Fault.CARD, Fault.PLAYER, Fault.KEY, "no-breaks")
"""Causes that leave open which move goes wrong, and why."""
_SAMPLE_OUTPUT = ("6", "0")
_MIN_PASSED = 3


class Contrast(NamedTuple):
    """That one measure is at least `least` in every game that failed, and in none that passed."""

    trait: str
    least: int


@dataclass(frozen=True)
class Diagnosis:
    """What is known of why one program's outputs are wrong."""

    causes: tuple[Cause, ...] = ()  # The most useful first.
    is_settled: bool = True  # Whether they surely explain every wrong count.
    shown: int | None = None  # The index of the shortest run with wrong counts.
    divergence: int | None = None  # The first move of that run that the mistake gets wrong.
    contrast: Contrast | None = None
    hypotheses: Sequence[Hypothesis] = field(default=(), repr=False)

    @property
    def lead(self) -> Cause | None:
        """The cause to give if there is room for only one. Clutter explains no wrong count."""
        first = self.causes[0] if self.causes else None
        return first if first and (self.is_settled or not first.is_clutter) else None

    @property
    def is_in_doubt(self) -> bool:
        """Whether the learner has still to find the mistake, by following the moves."""
        return not self.is_settled and (not self.lead or self.lead.name in _VAGUE)

    @property
    def needs_probe(self) -> bool:
        """Whether to advise Test my program, whose cases may lack what sets failed ones apart."""
        return not (self.is_settled or self.contrast)

    @property
    def to_fix(self) -> list[Cause]:
        return [each for each in self.causes if not each.is_effect]

    @property
    def mistake(self) -> str | None:
        """The known mistake that is surely or probably behind the outputs, if any is."""
        return self.lead.name if self.lead and self.lead.name in MISTAKES else None


def diagnose(runs: Sequence[CaseRun]) -> Diagnosis:
    """Find the causes of one program's wrong outputs."""
    crashes = [_crash_cause(run, run.printout.crash) for run in runs if run.printout.crash]
    if not (wrong := [run for run in runs if not run.has_right_counts]):
        return Diagnosis(_distinct([*crashes, *_clutter(runs)]))
    if plain := [each for each in crashes if each.name in _SELF_EXPLAINING] or _no_counts(runs):
        return Diagnosis(_distinct([*plain, *crashes]))

    shown = runs.index(min(wrong, key=_length))
    telling = _telling(runs)
    hypotheses = fitting(telling) if runs[shown].is_diagnosable else []
    if len(crashes) == len(wrong) and not hypotheses and crashes[0].name in IN_READING:
        return Diagnosis(_distinct(crashes))
    names = blamed(hypotheses, telling) if hypotheses else {}
    if any((run.printout.garbage or "").lstrip("-").isdecimal() for run in wrong):
        names.pop("unset", None)  # An address or a wrong format also prints a huge number.
    found = [Cause(name, is_sure) for name, is_sure in names.items()] or _symptoms(runs, wrong)
    found += [crash._replace(is_effect=bool(names)) for crash in crashes]
    found += _clutter(telling, hypotheses[0]) if names else _clutter(runs)
    if found and found[0].is_sure and found[0].name in MISTAKES:
        return Diagnosis(_distinct(found), True, shown, _divergence(runs[shown], hypotheses))
    failed = {run.case.transcript for run in wrong}
    common = contrast(failed, {run.case.transcript for run in runs} - failed)
    return Diagnosis(_distinct(found), False, shown, None, common, hypotheses)


def contrast(failed: Collection[Transcript], passed: Collection[Transcript]) -> Contrast | None:
    """Return the first trait that sets the failed games apart, or None if none does."""
    for trait in _measures(next(iter(failed))) if len(passed) >= _MIN_PASSED else ():
        least = min(_measures(game)[trait] for game in failed)
        if all(_measures(game)[trait] < least for game in passed):
            return Contrast(trait, int(least))
    return None


@lru_cache(maxsize=1024)
def _measures(game: Transcript) -> dict[str, int]:
    """Measure a game, with 1 for yes."""
    table, rows, columns = game.play(), len(game.deal), len(game.deal[0])
    misses = sum(not turn.is_match for turn in table.turns)
    return {
        "miss": misses > 0,
        "wrap": misses >= game.players,
        "oblong": rows != columns,
        "taller": rows > columns,
        "wider": rows < columns,
        "two-digit-rank": max(map(max, game.deal)) >= 10,
        "empty-handed": 0 in table.counts,
        "last-player-scores": table.counts[-1] > 0,
        "rows": rows,
        "columns": columns,
        "players": game.players,
        "moves": len(game.moves),
    }


def _telling(runs: Sequence[CaseRun]) -> list[CaseRun]:
    """Return the runs to compare, with the short wrong ones first, which rule out the most."""
    distinct = {(run.case.transcript, run.printout.lines): run for run in runs}.values()
    usable = sorted((run for run in distinct if run.is_diagnosable), key=_length)
    right = [run for run in usable if run.has_right_counts]
    wrong = [run for run in usable if not run.has_right_counts]
    return [*wrong[: MAX_RUNS - min(len(right), MAX_RUNS // 2)], *right][:MAX_RUNS]


def _crash_cause(run: CaseRun, crash: Crash) -> Cause:
    is_after_counts = run.has_right_counts and run.printout.is_crash_last
    if is_after_counts and crash.fault in (Fault.INDEX, Fault.KEY):
        return Cause("crashes-printing")
    return Cause(crash.fault.value, crash.is_certain, {"found": crash.message})


def _no_counts(runs: Sequence[CaseRun]) -> list[Cause]:
    """Return why no output has counts that belong to its case, if that is so."""
    first, outputs = runs[0].printout, {run.printout.values for run in runs}
    if all(run.printout.is_address for run in runs):
        return [Cause("prints-address", arguments={"found": first.lines[0].strip()})]
    if len(outputs) > 1 or any(run.printout.crash for run in runs):
        return []
    if not first.values:
        return [Cause("no-counts")]
    # Zeros, or one pair, may be all that a program which does read its input ever finds.
    is_bold = not {*first.values} <= {"0", "1", "2", UNSET}
    is_fixed = is_bold and len({len(run.right) for run in runs}) > 2
    is_sample = first.values == _SAMPLE_OUTPUT and len(runs[0].right) > len(_SAMPLE_OUTPUT)
    return [Cause("ignores-input", is_fixed)] if is_fixed or is_sample else []


def _symptoms(runs: Sequence[CaseRun], wrong: Sequence[CaseRun]) -> list[Cause]:
    """Return what is plain to see in the outputs, even where the mistake behind it is not."""
    is_large = any(len(run.right) > 2 and sum(run.case.counts) >= 6 for run in wrong)
    if is_large and not any(run.printout.crash for run in runs):  # Else many mistakes look alike.
        for name in _shapes(runs[0]):
            if all(_shapes(run)[name] for run in runs):
                is_repeated = name == "never-matches" and len({run.right for run in wrong}) > 1
                return [Cause(name, is_sure=is_repeated or name not in MISTAKES)]
    garbage = filter(None, (run.printout.garbage for run in wrong))
    return [Cause("garbage", arguments={"found": each}) for each in garbage]


def _shapes(run: CaseRun) -> dict[str, bool]:
    """Return whether an output has each shape that is plain to see."""
    values, players, cards = run.printout.values, len(run.right), sum(run.case.counts)
    line = run.printout.lines[0] if len(run.printout.lines) == 1 else ""
    return {
        "never-matches": values == ("0",) * players,
        "never-passes": values == (str(cards), *["0"] * (players - 1)),
        "no-breaks": line.isdecimal() and players <= len(line) <= 2 * players,
        "one-number": line.isdecimal() and len(line) <= 2,
        "line-a-move": len(values) == _length(run),
    }


def _clutter(runs: Sequence[CaseRun], hypothesis: Hypothesis | None = None) -> Iterator[Cause]:
    """Yield what stands around the counts: the right ones, or those that `hypothesis` predicts."""
    for run in runs:
        values = predict(hypothesis, run.case.transcript).lines if hypothesis else run.right
        printout, parsed = run.printout, run.printout.interpret_as(values)
        found = parsed.clutter if parsed else printout.sure_clutter(len(run.right))
        if parsed and not (found or hypothesis or printout.crash or printout.lines == values):
            found = (Cause.clutter("spacing"),)
        yield from found


def _divergence(run: CaseRun, hypotheses: Sequence[Hypothesis]) -> int | None:
    """Return the first move that goes wrong, if all the hypotheses agree on it."""
    game = run.case.transcript
    right, found = RIGHT.trace(game), set()
    for _, model, arrays in hypotheses:
        theirs = model.trace(game, arrays)
        found.add(next((n for n in range(1, len(right) + 1) if theirs[:n] != right[:n]), None))
    return found.pop() if len(found) == 1 else None


def _length(run: CaseRun) -> int:
    return len(run.case.transcript.moves)


def _distinct(causes: Iterable[Cause]) -> tuple[Cause, ...]:
    """Keep the first cause of each name."""
    firsts: dict[str, Cause] = {}
    for cause in causes:
        firsts.setdefault(cause.name, cause)
    if firsts.keys() & {"debug-lines", "too-many-counts"}:  # In a short case, there may be one.
        firsts.pop("extra-line", None)
    return tuple(firsts.values())
