"""Which of the files that someone sent for a set of tests are outputs of their own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from core.contest.judge import Verdict
from core.contest.results import Result
from core.contest.roster import shared_start
from core.errors import InputError
from core.items import Content, Item


class Submission(NamedTuple):
    outputs: list[Item]
    of_the_tests: int
    """How many were set aside, since they cannot be told from those that came with the tests."""


def submission_in(sent: Sequence[Item], tests: Sequence[Item]) -> Submission:
    """No input that was sent is ever used. One that contradicts the tests is refused."""
    cases = {each.stem: Result.of(each) for each in tests if each.content is Content.INPUT}
    copies = [each for each in sent if each.content is Content.INPUT and each.stem in cases]
    for copy in copies:
        theirs, ours = Result.of(copy).case, cases[copy.stem].case
        if theirs and ours and theirs.transcript != ours.transcript:
            raise InputError("score-other-tests", name=copy.path)
    beside_inputs = {(each.place, each.folder, each.stem) for each in copies}

    def may_be_the_tests(output: Item) -> bool:
        place = () if output.is_loose else output.place
        lies_so = (place, output.folder, output.stem) in beside_inputs and output.path.endswith(
            ".out"
        )
        return lies_so and cases[output.stem].judging([output]).verdict is Verdict.ACCEPTED

    outputs = [each for each in sent if each.content is Content.OUTPUT]
    own = [each for each in outputs if not may_be_the_tests(each)]
    return Submission(_in_folders_of_their_own(own), len(outputs) - len(own))


def _in_folders_of_their_own(outputs: list[Item]) -> list[Item]:
    """They are one person's, unless all lie in several folders side by side."""
    above = len(shared_start(each.place for each in outputs))
    is_one_persons = any(len(each.place) == above for each in outputs)
    owner = ("",) if is_one_persons else ()
    return [replace(each, place=owner + each.place[above:]) for each in outputs]
