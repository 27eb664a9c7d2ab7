"""Many cases at once, for one learner or a whole class."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from core.contest.diagnosis.hypotheses import FORECASTS_KEPT
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.files import write_output
from core.contest.pairing import by_input, pair_up
from core.contest.results import Learner, Result
from core.contest.roster import Roster, grade, roster_of
from core.errors import InputError, Message
from core.items import Content, Item

_MAX_SEPARATE_SEARCHES = 30
"""More would not fit in the time that a job has."""


@dataclass(frozen=True)
class Report:
    results: list[Result]
    """Each input with the outputs beside it, then the outputs that have no input."""
    learners: list[Learner]
    """Outside a class: one with no name, if there were any outputs."""
    skipped: list[str]
    sources: Sequence[str] = ()
    """In a class: the folders that the inputs were taken from."""
    tests: Sequence[str] = ()
    """In a class: the folders that have no row, since they were taken for the tests."""
    groups: Sequence[str] = ()
    """In a class: the folders that were taken to hold several learners."""

    @property
    def is_class(self) -> bool:
        return bool(self.sources)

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
        has_notes = any(r.notes for r in self.results) or any(each.notes for each in self.learners)
        return bool(is_complete) and not (self.has_failed or has_notes or self.skipped)


def score_all(items: Sequence[Item], *, strict: bool = False) -> Report:
    outputs = [each for each in items if each.content is Content.OUTPUT]
    scored = {i: Result.of(i, strict=strict) for i in items if i.content is Content.INPUT}
    if not scored:
        raise InputError("score-only-outputs" if outputs else "score-no-cases")
    contest = (Content.INPUT, Content.OUTPUT)
    skipped = [i.path for i in items if i.content not in contest and i.path[-1:] not in "/"]
    if roster := roster_of(items, {i: each.case for i, each in scored.items() if each.case}):
        return _of_class(roster, scored, outputs, skipped)
    paired = pair_up(scored, outputs)
    results = [scored[given].judging(each) for given, each in by_input(scored, paired).items()]
    learners = [Learner.of("", results, MISTAKES)] if any(each.run for each in results) else []
    return Report(results + _strays(o for o in outputs if o not in paired), learners, skipped)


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


def _of_class(
    roster: Roster, scored: dict[Item, Result], outputs: list[Item], skipped: list[str]
) -> Report:
    of_tests = (output for folder in roster.tests for output in folder.outputs)
    expected = by_input(
        roster.inputs, {o: roster.paired[o] for o in of_tests if o in roster.paired}
    )
    results = [scored[given].judging(each) for given, each in expected.items()]
    unpaired = (o for o in outputs if o not in roster.paired and o not in roster.for_other_inputs)

    learners = []
    for number, (name, folder) in enumerate(roster.learners.items()):
        # With a few cases, the learners share the search. With many, each needs one of their own.
        is_searched = len(results) <= FORECASTS_KEPT or number < _MAX_SEPARATE_SEARCHES
        graded, notes = grade(folder, roster, scored)
        learners.append(Learner.of(name, graded, MISTAKES if is_searched else (), notes))
    skipped += [each.path for each in scored if each.is_loose and each not in expected]
    shown = (
        each.inputs + each.outputs if each.is_above_learners else each.items
        for each in roster.tests
    )
    tests = (item for items in shown for item in items if item.folder)
    groups = [f"{each.place[-1]}/" for each in roster.groups]
    sources = _folders(roster.inputs)
    return Report(results + _strays(unpaired), learners, skipped, sources, _folders(tests), groups)


def _strays(outputs: Iterable[Item]) -> list[Result]:
    return [Result(each, error=Message("score-no-input")) for each in outputs]


def _folders(items: Iterable[Item]) -> list[str]:
    """A file at the top of a zip is shown by the zip, and a loose one by its own name."""

    def shown(item: Item) -> str:
        if item.is_loose:
            return Result(item).name
        return f"{item.folder}/" if item.folder else "".join(item.place[:1]) or "./"

    return [*dict.fromkeys(map(shown, items))]
