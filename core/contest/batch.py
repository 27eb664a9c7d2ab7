"""Many cases at once, for one learner or a whole class."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from core.contest.diagnosis.causes import Diagnosis, diagnose
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.diagnosis.suspects import FORECASTS_KEPT, Trial
from core.contest.files import Case, read_case, write_output
from core.contest.judge import Verdict, severity, trial_of, verdict_on
from core.contest.pairing import Files, Outputs, Pairing, pair_up
from core.contest.strict import faults
from core.errors import InputError, Remark

_MOST_SEPARATE_SEARCHES = 30
"""No more learners than this can each have over 32 outputs in one zip."""


@dataclass(frozen=True)
class Result:
    """One input, and what came of its output."""

    name: str
    case: Case | None = None
    trial: Trial | None = None
    """The worst of the outputs that came with it, if any did."""
    notes: tuple[Remark, ...] = ()
    error: Remark | None = None

    @property
    def counts(self) -> tuple[int, ...]:
        return self.case.counts if self.case else ()

    @property
    def verdict(self) -> Verdict | None:
        return self.trial and verdict_on(self.trial)

    @property
    def has_failed(self) -> bool:
        return bool(self.error) or self.verdict not in (None, Verdict.ACCEPTED)


@dataclass(frozen=True)
class Learner:
    name: str
    results: list[Result]
    """One for each case that could be scored."""
    diagnosis: Diagnosis

    @property
    def passed(self) -> int:
        return sum(result.verdict is Verdict.ACCEPTED for result in self.results)

    @property
    def judged(self) -> list[Result]:
        """In the order of the trials behind the diagnosis."""
        return [result for result in self.results if result.trial]

    @property
    def trials(self) -> list[Trial]:
        return [result.trial for result in self.results if result.trial]

    @property
    def missing(self) -> int:
        return sum(not result.trial and not result.error for result in self.results)


@dataclass(frozen=True)
class Report:
    results: list[Result]
    """Each input with the outputs beside it, then the outputs that have no input."""
    learners: list[Learner]
    """Outside a class: one with no name, if there were any outputs."""
    is_class: bool
    skipped: list[str]

    @property
    def only_learner(self) -> Learner | None:
        return self.learners[0] if len(self.learners) == 1 else None

    @property
    def rows(self) -> list[Result]:
        """Each case with the learner's output, and never with an expected one instead."""
        if not (self.is_class and self.only_learner):
            return self.results
        return self.only_learner.results + [each for each in self.results if not each.case]

    @property
    def has_failed(self) -> bool:
        is_short = self.is_class and any(each.passed < len(each.results) for each in self.learners)
        return is_short or any(result.has_failed for result in self.results)

    @property
    def is_all_fine(self) -> bool:
        """Everything was judged, accepted and valid."""
        is_complete = self.learners and not any(learner.missing for learner in self.learners)
        has_notes = any(result.notes for result in self.results)
        return bool(is_complete) and not (self.has_failed or has_notes or self.skipped)


def score_all(files: Files, pairing: Pairing | None = None, *, strict: bool = False) -> Report:
    pairing = pairing or pair_up(files)
    if not pairing.outputs:
        raise InputError("score-only-outputs" if pairing.strays else "score-no-cases")
    scored = {path: _score(path, files[path], strict) for path in pairing.outputs}

    def judged(outputs: Outputs) -> list[Result]:
        return [_judge(scored[path], [files[p] for p in paths]) for path, paths in outputs.items()]

    results = judged(pairing.outputs)
    # With a few cases, the learners share the search. With many, each may need one of their own.
    most = len(pairing.learners) if len(scored) <= FORECASTS_KEPT else _MOST_SEPARATE_SEARCHES
    learners = [
        _learner(name, judged(outputs), MISTAKES if number < most else ())
        for number, (name, outputs) in enumerate(pairing.learners.items())
    ]
    if not learners and any(result.trial for result in results):
        learners = [_learner("", results, MISTAKES)]
    strays = [Result(path, error=Remark("score-no-input")) for path in pairing.strays]
    return Report(results + strays, learners, bool(pairing.learners), pairing.skipped)


def holds_cases(files: Files) -> bool:
    return any(_score(path, files[path], False).case for path in pair_up(files).outputs)


def output_files(results: Iterable[Result]) -> dict[str, str]:
    """The right output of each case that was scored, under a name that is safe to unpack."""
    files: dict[str, str] = {}
    for number, result in enumerate(results, 1):
        if result.counts:
            parts = [part for part in re.split(r"[/:]", result.name) if part.strip(". ")]
            stem = re.sub(r"(?i)\.(in|txt)$", "", "/".join(parts))
            while f"{stem}.out" in files:
                stem += f"_{number}"
            files[f"{stem}.out"] = write_output(result.counts)
    return files


def _score(name: str, data: bytes | Remark, strict: bool) -> Result:
    if isinstance(data, Remark):
        return Result(name, error=data)
    try:
        case = read_case(data)
    except InputError as error:
        return Result(name, error=error.remark)
    if strict and (found := faults(data, case)):
        return Result(name, case, notes=tuple(found[1:]), error=found[0])
    return Result(name, case, notes=case.notes)


def _judge(scored: Result, outputs: list[bytes | Remark]) -> Result:
    if scored.error or not scored.case or not outputs:
        return scored
    with suppress(InputError):
        trials = [trial_of(scored.case, each) for each in outputs if isinstance(each, bytes)]
        if len(trials) == len(outputs):
            return replace(scored, trial=max(trials, key=severity))
    return replace(scored, error=Remark("score-output-unreadable"))


def _learner(name: str, results: list[Result], among: Collection[str]) -> Learner:
    trials = [result.trial for result in results if result.trial]
    return Learner(name, [result for result in results if result.case], diagnose(trials, among))
