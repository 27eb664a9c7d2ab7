"""Which outputs in a learner's folder are graded.

They are those nearest the top, leaving aside any that may have come with a copy of the tests.
Whatever else could have given another grade is noted.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from core.contest.folders import Folder
from core.contest.results import Result, accepted
from core.contest.roster import Roster
from core.errors import Remark
from core.items import Content, Item, Place

_MOST_NOTED = 3


@dataclass(frozen=True, eq=False)
class _Try:
    """The outputs in one folder."""

    outputs: dict[Item, list[Item]]
    results: dict[Item, Result]
    lies_with_inputs: bool

    @property
    def first(self) -> Item:
        return next(iter(self.outputs.values()))[0]

    @property
    def passed(self) -> int:
        return accepted(self.results.values())

    @property
    def may_be_expected(self) -> bool:
        return self.lies_with_inputs and self.passed == len(self.results)

    @property
    def rank(self) -> tuple[bool, int, int]:
        """The least is graded. Between equals, a grade is better too low than too high."""
        return self.may_be_expected, self.first.path.count("/"), self.passed


def grade(
    folder: Folder, roster: Roster, scored: Mapping[Item, Result]
) -> tuple[list[Result], list[Remark]]:
    """A result for each case that was set, and the notes for the learner's row."""
    graded: list[_Try] = []
    notes: list[Remark] = []
    for best, *others in _tries(folder, roster, scored):
        graded.append(best)
        if others:
            notes.append(Remark("score-note-graded", facts={"name": _shown(best, folder)}))
        for other in others[:_MOST_NOTED]:
            facts: dict[str, int | str] = {"name": _shown(other, folder), "passed": other.passed}
            notes.append(Remark("score-note-also", facts=facts))
    results = {given: result for each in graded for given, result in each.results.items()}
    notes += _doubts(folder, roster, graded)
    return [results.get(given, scored[given]) for given in roster.inputs], notes


def _tries(folder: Folder, roster: Roster, scored: Mapping[Item, Result]) -> list[list[_Try]]:
    """For each folder of cases, the learner's tries at it, with the one to grade first."""
    found: dict[tuple[Place, str], dict[Item, list[Item]]] = defaultdict(lambda: defaultdict(list))
    for output in folder.outputs:
        if given := roster.paired.get(output):
            found[given.place, output.folder][given].append(output)
    copied = {(each.place, each.stem) for each in folder.inputs}
    tries = defaultdict(list)
    for (place, _), outputs in found.items():
        results = {given: scored[given].judging(each) for given, each in outputs.items()}
        is_beside = any((each[0].place, given.stem) in copied for given, each in outputs.items())
        tries[place].append(_Try(outputs, results, is_beside))
    return [sorted(each, key=lambda it: it.rank) for each in tries.values()]


def _doubts(folder: Folder, roster: Roster, graded: list[_Try]) -> Iterator[Remark]:
    were_handed_out = any(each.outputs for each in roster.tests)
    if any(each.may_be_expected for each in graded):
        yield Remark("score-note-may-be-tests")
    elif were_handed_out and any(each.lies_with_inputs and each.passed for each in graded):
        yield Remark("score-note-with-tests")
    printed = ({o.text.strip() for o in same} for each in graded for same in each.outputs.values())
    if doubled := sum(len(texts) > 1 for texts in printed):
        yield Remark("score-note-doubled", facts={"count": doubled})
    if uncounted := sum(each not in roster.paired for each in folder.outputs):
        yield Remark("score-note-uncounted", facts={"count": uncounted})
    unopened = [each for each in folder.items if each.content is Content.UNOPENED]
    for item in unopened[:_MOST_NOTED]:
        yield Remark("score-note-unopened", facts={"name": item.path.rpartition("/")[2]})


def _shown(attempt: _Try, folder: Folder) -> str:
    """Its folder, from the learner's own on: `hana/old/`."""
    own, path = "".join(folder.place[-1:]), attempt.first.folder
    start = f"/{path}/".find(f"/{own}/")
    return f"{path[start:]}/" if start >= 0 else f"{own}/{path}/".replace("//", "/")
