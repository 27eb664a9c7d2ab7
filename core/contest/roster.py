"""Who is in a class, and which cases they were set.

The cases are the inputs that best fit the class's outputs. Every folder or zip at the learners'
level is a learner, unless it is the tests. No output is trusted, since answers are computed.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from core.contest.files import Case
from core.contest.folders import Folder, by_name, folders_of, shared_start
from core.contest.pairing import names_of, pair_up, sought_by
from core.items import Content, Item, Place

Cases = Mapping[Item, Case]
"""The inputs that could be read."""


@dataclass(frozen=True)
class Roster:
    inputs: list[Item]
    """One for each case that was set."""
    paired: dict[Item, Item]
    """The case of each output that answers one."""
    for_other_inputs: set[Item]
    """Outputs of inputs that were not set, such as a learner's own."""
    learners: dict[str, Folder]
    tests: list[Folder]
    groups: list[Folder]


def roster_of(items: Sequence[Item], cases: Cases) -> Roster | None:
    """None if this is no class, but only cases that each have their outputs beside them."""
    if not cases:
        return None
    contest = (each for each in items if each.content in (Content.INPUT, Content.OUTPUT))
    folders, groups = folders_of(items, shared_start(each.place for each in contest))
    census = _Census(folders, cases)
    supplied = _supplied(folders, census)
    tests = [each for each in folders if _is_tests(each, supplied.get(each, []), census)]
    learners = _learners(folders, tests)

    asked = {census.identity(given): given for inputs in supplied.values() for given in inputs}
    originals = set(asked.values())
    copies = [each for folder in folders for each in folder.inputs if each not in originals]
    found = pair_up(originals, (each for folder in folders for each in folder.outputs), copies)
    paired = {o: asked[case] for o, i in found.items() if (case := census.identity(i)) in asked}

    answers = [output for folder in learners for output in folder.outputs if output in paired]
    is_apart = any(found[output].place != output.place for output in answers)
    if not (is_apart or (answers and _have_the_same_cases(learners, originals, census))):
        return None
    tests = [each for each in tests if each not in learners]
    return Roster(
        [*asked.values()], paired, found.keys() - paired, by_name(learners), tests, groups
    )


class _Census:
    """Which folders have each input, and which answer it. Names decide; the verdicts come later."""

    def __init__(self, folders: list[Folder], cases: Cases) -> None:
        self._cases = cases
        self._holding: dict[Hashable, set[Folder]] = defaultdict(set)
        self._answering: dict[Hashable, set[Folder]] = defaultdict(set)
        self._printing: dict[Hashable, set[Folder]] = defaultdict(set)
        for folder in folders:
            for given in folder.inputs:
                self._holding[self.identity(given)].add(folder)
            for output in folder.outputs:
                self._answering[sought_by(output)].add(folder)
                self._printing[_printed(output)].add(folder)
        self._right = {answer for given in cases for answer in self._answers(given)}

    def identity(self, given: Item) -> Hashable:
        """The same for an input and its copies."""
        return (given.stem, self._cases[given].transcript) if given in self._cases else given

    def holding(self, given: Item) -> set[Folder]:
        return self._holding[self.identity(given)]

    def answering(self, names: Iterable[Hashable]) -> set[Folder]:
        return {folder for name in names for folder in self._answering[name]}

    def votes(self, given: Item) -> int:
        """Two from each other folder with a copy or the right output, and one for any output."""
        right = {folder for answer in self._answers(given) for folder in self._printing[answer]}
        has_seen = right | self.holding(given)
        has_tried = has_seen | self.answering(names_of(given))
        return (len(has_seen) - 1) + (len(has_tried) - 1)  # Its own folder has no vote.

    def has_wrong_output(self, folder: Folder) -> bool:
        return any(_printed(each) not in self._right for each in folder.outputs)

    def _answers(self, given: Item) -> list[Hashable]:
        case = self._cases.get(given)
        return [(name, *map(str, case.counts)) for name in names_of(given)] if case else []


def _printed(output: Item) -> Hashable:
    return sought_by(output), *output.text.split()


@dataclass(frozen=True)
class _Series:
    """Inputs that lie together and are named alike up to their numbers, as `case1` and `case2`."""

    holder: Folder
    inputs: list[Item]

    @property
    def names(self) -> set[Hashable]:
        return {name for given in self.inputs for name in names_of(given)}

    def fit(self, census: _Census) -> tuple[int, ...]:
        """A folder named as the tests wins, and otherwise the most votes. The rest breaks ties."""
        votes = sum(map(census.votes, self.inputs))
        is_named = votes > 0 and self.holder.says_it_is_tests
        depth = self.inputs[0].path.count("/")
        return is_named, votes, len(self.inputs), -depth, -len(self.holder.items)


def _supplied(folders: list[Folder], census: _Census) -> dict[Folder, list[Item]]:
    """The series that fits best, and any that add new cases to it."""
    found: dict[Hashable, _Series] = {}
    for folder in folders:
        for given in folder.inputs:
            key = folder, given.folder, re.split("[0-9]", given.stem)[0] if given.numbers else None
            found.setdefault(key, _Series(folder, [])).inputs.append(given)
    best, *rest = sorted(found.values(), key=lambda each: each.fit(census), reverse=True)

    at_work = {each for each in folders if each.outputs and not each.says_it_is_tests}
    mirroring: dict[Place, set[Folder]] = defaultdict(set)
    for folder in at_work:
        for output in folder.outputs:
            mirroring[output.place[-1:]].add(folder)

    supplied, taken = {best.holder: best.inputs}, best.names
    for series in rest:
        holder, inputs = series.holder, series.inputs
        is_new = taken.isdisjoint(each.stem for each in inputs)
        # Where names repeat, as in `tests/old`, only outputs in a folder of that name are for it.
        mirrors = mirroring[inputs[0].place[-1:]]
        answering = census.answering(series.names - taken) if is_new else mirrors
        is_common = 2 * len(answering & at_work - {holder}) > len(at_work - {holder})
        is_new_test = is_new and _is_tests(holder, inputs, census)
        # Two of these three are enough, since any one alone is also true of a learner's extras.
        if sum([holder in supplied, is_common, is_new_test]) >= 2:
            supplied.setdefault(holder, []).extend(inputs)
            taken |= series.names
    return supplied


def _is_tests(folder: Folder, supplied: list[Item], census: _Census) -> bool:
    """It says so, or it supplied the cases and nothing in it looks like a learner's work."""
    if folder.says_it_is_tests:
        return folder.is_above_learners or bool(supplied) or not census.has_wrong_output(folder)
    if not supplied or folder.has_source or folder.has_outputs_apart:
        return False
    # Where several folders have the inputs and the right outputs, we cannot tell. Each gets a row.
    is_alone = all(census.holding(each) == {folder} for each in supplied)
    return not folder.outputs or (is_alone and not census.has_wrong_output(folder))


def _have_the_same_cases(learners: list[Folder], inputs: set[Item], census: _Census) -> bool:
    """Two right folders that share only a few, such as `small` and `large`, are sets of cases."""
    copied = sum(len(census.holding(each)) > 1 for each in inputs)
    seem_people = len(learners) > 2 or any(map(census.has_wrong_output, learners))
    return copied > (0 if seem_people else len(inputs) / 2)


def _learners(folders: list[Folder], tests: list[Folder]) -> list[Folder]:
    learners = [each for each in folders if each not in tests]
    if any(each.outputs for each in learners):
        return learners
    # With nobody else, outputs apart from the expected ones are somebody's, whatever their name.
    has_expected = any(each.inputs and each.outputs for each in tests)
    apart = (each for each in tests if each.outputs and not each.inputs)
    return [each for each in apart if has_expected or not each.is_above_learners]
