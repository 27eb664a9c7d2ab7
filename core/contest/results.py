"""The result of one input, and of all one learner's outputs."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from core.contest.diagnosis.causes import Diagnosis, diagnose
from core.contest.diagnosis.printout import CaseRun
from core.contest.files import Case, read_case, strict_errors
from core.contest.judge import Verdict, read_run, verdict_on
from core.errors import InputError, Message
from core.items import Item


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
        if self.error or not self.case or not outputs:
            return self
        with suppress(InputError):
            runs = [read_run(self.case, each.raw) for each in outputs]
            return replace(self, run=max(runs, key=lambda run: verdict_on(run).severity))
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
        """Diagnose a learner's results, looking for the mistakes `among`."""
        runs = [result.run for result in results if result.run]
        return cls(name, [each for each in results if each.case], diagnose(runs, among), notes)

    @property
    def passed(self) -> int:
        return count_accepted(self.results)

    @property
    def judged(self) -> list[Result]:
        """The results that have an output, in the order of `runs`."""
        return [result for result in self.results if result.run]

    @property
    def runs(self) -> list[CaseRun]:
        return [result.run for result in self.results if result.run]

    @property
    def missing(self) -> int:
        """The number of cases with no output."""
        return sum(not result.run and not result.error for result in self.results)


def count_accepted(results: Collection[Result]) -> int:
    return sum(result.verdict is Verdict.ACCEPTED for result in results)
