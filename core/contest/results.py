"""What scoring finds: for one input, for one set of outputs, and for all that was sent."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from core.contest.diagnosis.causes import Diagnosis, diagnose
from core.contest.files import Case, read_case, strict_errors
from core.contest.judge import CaseRun, Verdict, read_run
from core.errors import InputError, Message
from core.items import Item, group_by


@dataclass(frozen=True)
class Result:
    """One input, and the verdict on its output if it has one."""

    item: Item
    case: Case | None = None
    run: CaseRun | None = None
    """The worst of the outputs that came with it, if any did."""
    notes: tuple[Message, ...] = ()
    error: Message | None = None

    @classmethod
    def of(cls, given: Item, *, strict: bool = False) -> Self:
        """Read an input. If it is refused, the result holds the error."""
        try:
            case = read_case(given.raw)
        except InputError as error:
            return cls(given, error=error.message)
        if strict and isinstance(given.data, bytes) and (found := strict_errors(given.data, case)):
            return cls(given, case, notes=tuple(found[1:]), error=found[0])
        return cls(given, case, notes=case.notes)

    def with_outputs(self, outputs: Sequence[Item]) -> Self:
        """Return this result with the worst of these outputs judged."""
        if self.error or not self.case:
            return self
        with suppress(InputError):
            runs = [read_run(self.case, each.raw) for each in outputs]
            return replace(self, run=max(runs, key=lambda run: run.verdict.severity))
        return replace(self, error=Message("score-output-unreadable"))

    @property
    def name(self) -> str:
        return self.item.path or "message.txt"

    @property
    def counts(self) -> tuple[int, ...]:
        return self.case.counts if self.case else ()

    @cached_property
    def verdict(self) -> Verdict | None:
        return self.run and self.run.verdict

    @property
    def has_failed(self) -> bool:
        return bool(self.error) or self.verdict not in (None, Verdict.ACCEPTED)


Inputs = Mapping[Item, Result]


@dataclass(frozen=True)
class GradedSet:
    """A set of outputs with its verdicts: one row of a report."""

    cases: Inputs
    answered: Inputs
    outputs: list[Item]
    strays: list[Item]
    """Its outputs that are for none of the cases."""
    name: str = ""
    notes: tuple[Message, ...] = ()
    """Why its score may not mean what it seems to."""

    @classmethod
    def of(cls, cases: Inputs, outputs: Collection[Item], paired: Mapping[Item, Item]) -> Self:
        """Judge each output against the case that it is `paired` with."""
        own = [each for each in outputs if each in paired]
        by_case = group_by(paired.__getitem__, own)
        answered = {i: cases[i].with_outputs(each) for i, each in by_case.items() if cases[i].case}
        return cls(cases, answered, own, [each for each in outputs if each not in paired])

    @cached_property
    def size(self) -> int:
        """The number of cases that could be scored."""
        return sum(each.case is not None for each in self.cases.values())

    @property
    def judged(self) -> list[Result]:
        """The results that have an output, in the order of `runs`."""
        return [result for result in self.answered.values() if result.run]

    @property
    def runs(self) -> list[CaseRun]:
        return [result.run for result in self.answered.values() if result.run]

    @cached_property
    def diagnosis(self) -> Diagnosis:
        return diagnose(self.runs)

    @property
    def passed(self) -> int:
        return sum(result.verdict is Verdict.ACCEPTED for result in self.answered.values())

    @property
    def missing(self) -> int:
        return self.size - len(self.answered)

    @property
    def is_all_right(self) -> bool:
        """Whether every output that it has is right."""
        return self.passed == len(self.answered)


class Reason(StrEnum):
    """Why something has no row. A file that cannot be read has its own error instead."""

    EMPTY = "score-why-empty"
    ANSWERS = "score-why-answers"
    OTHER_TESTS = "score-why-other-tests"
    WHICH_TESTS = "score-why-which-tests"
    NAMES = "score-why-names"
    UNPAIRED = "score-why-unpaired"
    TESTS = "score-why-tests"
    COPY = "score-why-copy"
    INPUT = "score-why-input"
    SOURCE = "score-why-source"
    FILE = "score-why-file"


class NotGraded(NamedTuple):
    name: str
    reason: Message

    @property
    def may_be_work(self) -> bool:
        """Whether someone may have meant it to be graded, or has nothing that could be."""
        expected = Reason.TESTS, Reason.COPY, Reason.INPUT, Reason.SOURCE, Reason.FILE
        return self.reason.kind not in expected


@dataclass(frozen=True)
class Report:
    """Everything that was found in one zip, folder or message."""

    results: list[Result]
    """Each case with the output that lies beside it, and then any outputs that have no case."""
    rows: list[GradedSet]
    not_graded: list[NotGraded]
    has_sets: bool = False
    """False for cases with only their own outputs, which make one row with no name."""
    notes: Sequence[Message] = ()

    @property
    def only_row(self) -> GradedSet | None:
        return self.rows[0] if len(self.rows) == 1 else None

    @property
    def has_failed(self) -> bool:
        """Whether anything was refused, missing or not accepted."""
        is_short = not self.rows or any(row.passed < row.size for row in self.rows)
        is_incomplete = is_short or any(each.may_be_work for each in self.not_graded)
        return (self.has_sets and is_incomplete) or any(each.has_failed for each in self.results)
