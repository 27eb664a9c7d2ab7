"""Jobs behind `/make-tests`: making the cases, and judging what is submitted for them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.score import jobs
from bot.features.score.jobs import Scored
from bot.features.score.posts import Grade
from bot.locales import Say
from core import archive
from core.contest.batch import score_all
from core.contest.cases import make_files
from core.contest.submissions import submission_in
from core.errors import InputError, Remark
from core.intake import Sent, take_in, take_in_beside
from core.items import Content, Item

TESTS = "tests.zip"


class Submitted(NamedTuple):
    scored: Scored
    grade: Grade | None
    """None if it was not one person's outputs."""


def tests_zip(count: int, seed: int) -> bytes:
    return archive.pack(make_files(count, seed))


def judge(say: Say, key: str, sent: Sent, tests: bytes, *, is_handed_in: bool) -> Submitted:
    inputs = _inputs_in(tests)
    items = take_in_beside(sent, inputs)
    outputs, of_the_tests = submission_in(items, inputs)
    if not outputs:
        raise _no_outputs(items, of_the_tests)
    report = score_all([*inputs, *outputs])
    learner = report.only_learner if report.is_class else None
    if len(report.learners) <= 1 and not (learner and learner.judged):
        raise InputError("score-names-differ", name=outputs[0].path)
    notes = [say("score-set-aside", count=of_the_tests)] if of_the_tests else []
    notes += jobs.first_crash(
        say, outputs, [each for each in items if each.content is Content.SOURCE]
    )
    if is_handed_in:
        notes.append(say("score-handed-in" if learner else "score-not-handed-in"))
    scored = jobs.reported(say, key, report, notes)
    return Submitted(scored, Grade(learner.passed, learner.diagnosis.lead) if learner else None)


def answers_tests(sent: Sent, tests: bytes) -> bool:
    """Whether a reply to a post is about its cases, and not about something else."""
    inputs = _inputs_in(tests)
    outputs = (each for each in take_in_beside(sent, inputs) if each.content is Content.OUTPUT)
    return not {each.stem for each in inputs}.isdisjoint(each.stem for each in outputs)


def _inputs_in(tests: bytes) -> list[Item]:
    return [each for each in take_in(Sent([(TESTS, tests)])) if each.content is Content.INPUT]


def _no_outputs(items: Sequence[Item], of_the_tests: int) -> InputError:
    if of_the_tests:
        return InputError("score-only-tests")
    for item in items:
        if item.content is Content.UNOPENED and isinstance(item.data, Remark):
            return InputError(item.data.kind, item.data.line, **item.data.facts)
    has_source = any(each.content is Content.SOURCE for each in items)
    return InputError("score-only-source" if has_source else "score-no-outputs")
