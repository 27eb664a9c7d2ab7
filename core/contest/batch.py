"""Score many cases at once, for one learner or a whole class."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from core.contest.diagnosis.hypotheses import MAX_CACHED_FORECASTS
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.files import write_output
from core.contest.judge import Verdict
from core.contest.pairing import by_input, pair_up
from core.contest.results import Learner, Result
from core.contest.roster import Roster, grade, roster_of, shared_start
from core.errors import InputError, Message
from core.items import Content, Item

_MAX_SEPARATE_SEARCHES = 30
"""The most learners to diagnose when they cannot share forecasts. More would time out."""


@dataclass(frozen=True)
class Report:
    """Everything that was found in one zip, folder or message."""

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
        """Whether everything was judged, accepted and valid."""
        is_complete = self.learners and not any(learner.missing for learner in self.learners)
        has_notes = any(r.notes for r in self.results) or any(each.notes for each in self.learners)
        return bool(is_complete) and not (self.has_failed or has_notes or self.skipped)


def score_all(items: Sequence[Item], *, strict: bool = False) -> Report:
    """Score every input, and judge every output that can be paired with one."""
    outputs = [each for each in items if each.content is Content.OUTPUT]
    scored = {i: Result.of(i, strict=strict) for i in items if i.content is Content.INPUT}
    if not scored:
        raise InputError("score-only-outputs" if outputs else "score-no-cases")
    contest = (Content.INPUT, Content.OUTPUT)
    skipped = [i.path for i in items if i.content not in contest and i.path[-1:] not in "/"]
    if roster := roster_of(items, {i: each.case for i, each in scored.items() if each.case}):
        return _class_report(roster, scored, outputs, skipped)
    paired = pair_up(scored, outputs)
    results = [scored[given].with_outputs(each) for given, each in by_input(scored, paired).items()]
    learners = [Learner.of("", results, MISTAKES)] if any(each.run for each in results) else []
    return Report(results + _unpaired(o for o in outputs if o not in paired), learners, skipped)


def own_outputs(sent: Sequence[Item], tests: Sequence[Item]) -> tuple[list[Item], int]:
    """Return the outputs that someone sent for these tests, and how many more were set aside.

    A right `.out` beside a copy of its input may have come with the tests, so it is set aside.
    No input that was sent is ever used, and one that contradicts the tests is refused.
    """
    cases = {each.stem: Result.of(each) for each in tests if each.content is Content.INPUT}
    copies = [each for each in sent if each.content is Content.INPUT and each.stem in cases]
    for copy in copies:
        theirs, ours = Result.of(copy).case, cases[copy.stem].case
        if theirs and ours and theirs.transcript != ours.transcript:
            raise InputError("score-other-tests", name=copy.path)
    beside_inputs = {(each.place, each.folder, each.stem) for each in copies}

    def may_be_from_tests(output: Item) -> bool:
        return (
            (() if output.is_loose else output.place, output.folder, output.stem) in beside_inputs
            and output.path.endswith(".out")
            and cases[output.stem].with_outputs([output]).verdict is Verdict.ACCEPTED
        )

    outputs = [each for each in sent if each.content is Content.OUTPUT]
    own = [each for each in outputs if not may_be_from_tests(each)]
    # They go in one learner's folder, unless all lie in several folders side by side.
    above = len(shared_start(each.place for each in own))
    owner = ("",) if any(len(each.place) == above for each in own) else ()
    return [replace(o, place=owner + o.place[above:]) for o in own], len(outputs) - len(own)


def output_files(results: Iterable[Result]) -> dict[str, str]:
    """Return the right output of each scored case, under a name that is safe to unpack."""
    files: dict[str, str] = {}
    for number, result in enumerate(results, 1):
        if result.counts:
            parts = [part for part in re.split(r"[/:]", result.name) if part.strip(". ")]
            stem = re.sub(r"(?i)\.(in|txt)$", "", "/".join(parts))
            while f"{stem}.out" in files:
                stem += f"_{number}"
            files[f"{stem}.out"] = write_output(result.counts)
    return files


def _class_report(
    roster: Roster, scored: dict[Item, Result], outputs: list[Item], skipped: list[str]
) -> Report:
    of_tests = (o for folder in roster.tests for o in folder.outputs if o in roster.paired)
    expected = by_input(roster.inputs, {output: roster.paired[output] for output in of_tests})
    results = [scored[given].with_outputs(each) for given, each in expected.items()]
    unpaired = (o for o in outputs if o not in roster.paired and o not in roster.for_other_inputs)

    learners = []
    for number, (name, folder) in enumerate(roster.learners.items()):
        # With a few cases, the learners share the search. With many, each needs one of their own.
        is_searched = len(results) <= MAX_CACHED_FORECASTS or number < _MAX_SEPARATE_SEARCHES
        graded, notes = grade(folder, roster, scored)
        learners.append(Learner.of(name, graded, MISTAKES if is_searched else (), notes))
    skipped += [each.path for each in scored if each.is_loose and each not in expected]
    shown = (f.inputs + f.outputs if f.is_above_learners else f.items for f in roster.tests)
    tests = _folder_names(item for items in shown for item in items if item.folder)
    sources, groups = _folder_names(roster.inputs), [f"{f.place[-1]}/" for f in roster.groups]
    return Report(results + _unpaired(unpaired), learners, skipped, sources, tests, groups)


def _unpaired(outputs: Iterable[Item]) -> list[Result]:
    return [Result(each, error=Message("score-no-input")) for each in outputs]


def _folder_names(items: Iterable[Item]) -> list[str]:
    """Name the folders that hold these items, or their zip, or a loose file itself."""

    def shown(item: Item) -> str:
        if item.is_loose:
            return Result(item).name
        return f"{item.folder}/" if item.folder else "".join(item.place[:1]) or "./"

    return [*dict.fromkeys(map(shown, items))]
