"""What came of one input, and of one learner's outputs."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from core.contest.diagnosis.causes import Diagnosis, diagnose
from core.contest.diagnosis.hypotheses import CaseRun
from core.contest.diagnosis.probes import probes
from core.contest.diagnosis.traits import Contrast, contrast
from core.contest.files import Case, faults, read_case
from core.contest.judge import Verdict, read_run, severity, verdict_on
from core.errors import InputError, Message
from core.items import Item


@dataclass(frozen=True)
class Result:
    """One input, and what came of its output."""

    item: Item
    case: Case | None = None
    run: CaseRun | None = None
    """The worst of the outputs that came with it, if any did."""
    notes: tuple[Message, ...] = ()
    error: Message | None = None

    @classmethod
    def of(cls, given: Item, *, strict: bool = False) -> Self:
        try:
            case = read_case(given.raw)
        except InputError as error:
            return cls(given, error=error.message)
        if strict and isinstance(given.data, bytes) and (found := faults(given.data, case)):
            return cls(given, case, notes=tuple(found[1:]), error=found[0])
        return cls(given, case, notes=case.notes)

    def judging(self, outputs: Sequence[Item]) -> Self:
        if self.error or not self.case or not outputs:
            return self
        with suppress(InputError):
            runs = [read_run(self.case, each.raw) for each in outputs]
            return replace(self, run=max(runs, key=severity))
        return replace(self, error=Message("score-output-unreadable"))

    @property
    def name(self) -> str:
        return self.item.path or "message.txt"

    @property
    def counts(self) -> tuple[int, ...]:
        return self.case.counts if self.case else ()

    @property
    def verdict(self) -> Verdict | None:
        return self.run and verdict_on(self.run)

    @property
    def has_failed(self) -> bool:
        return bool(self.error) or self.verdict not in (None, Verdict.ACCEPTED)


@dataclass(frozen=True)
class Learner:
    name: str
    results: list[Result]
    """One for each case that could be scored."""
    diagnosis: Diagnosis
    notes: Sequence[Message] = ()
    """Whatever else in their folder might have given another grade."""

    @classmethod
    def of(
        cls, name: str, results: list[Result], among: Collection[str], notes: Sequence[Message] = ()
    ) -> Self:
        """`among` are the mistakes to look for."""
        runs = [result.run for result in results if result.run]
        return cls(name, [each for each in results if each.case], diagnose(runs, among), notes)

    @property
    def passed(self) -> int:
        return accepted(self.results)

    @property
    def judged(self) -> list[Result]:
        """In the order of the runs behind the diagnosis."""
        return [result for result in self.results if result.run]

    @property
    def runs(self) -> list[CaseRun]:
        return [result.run for result in self.results if result.run]

    @cached_property
    def contrast(self) -> Contrast | None:
        """What is special about the cases with wrong counts, if the cause is still open."""
        if self.diagnosis.is_settled:
            return None
        runs = [each for each in self.runs if each.is_evidence]
        passed = {each.case.transcript for each in runs if each.has_right_counts}
        return contrast({each.case.transcript for each in runs} - passed, passed)

    @property
    def may_fail_probe(self) -> bool:
        return not self.contrast or self.contrast.is_in(probes()[0])

    @property
    def missing(self) -> int:
        return sum(not result.run and not result.error for result in self.results)


def accepted(results: Collection[Result]) -> int:
    return sum(result.verdict is Verdict.ACCEPTED for result in results)
