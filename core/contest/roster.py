"""Work out who is in a class and which cases they were set, and grade each learner.

The cases are the inputs that best fit the class's outputs. Every folder or zip at the learners'
level is a learner, unless it is the tests. No output is trusted, since answers are computed.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from core.contest.files import Case
from core.contest.pairing import case_key, case_keys, pair_up
from core.contest.results import Result, count_accepted
from core.errors import Message
from core.items import Content, Item, Place

# Whole names, and none that a person could have.
_TESTS = re.compile(
    r"(?i)(tests?|test.?(cases?|data)|cases|samples?|secret|subtask.?\d+|examples|problems"
    r"|solutions?|answer.?key|テスト(ケース)?|サンプル"
    r"|問題|課題|(模範)?解答|正解)( \(\d+\))?(\.zip)?"
)
_GROUP = re.compile(
    r"(?i)(submissions?|submitted.files|students|learners|class|late|提出(物|ファイル)?)(\.zip)?"
)
_PART_OF_WORK = re.compile(  # old, v2, Version 1, 2nd try, hana_old
    r"(?i)(?<![a-z])(old|new|final|first|second|fixed|backup|bak|copy|draft|try|attempt|te?mp"
    r"|work|run|results?|out|outputs?|mine|v|ver|version|part|python|java|cpp)(?![a-z])|旧|最終|結果|修正"
)
_MAX_NOTED = 3

Cases = Mapping[Item, Case]
"""The inputs that could be read."""


@dataclass(frozen=True, eq=False)
class Subtree:
    """A folder or zip, with all that it holds at any depth."""

    place: Place
    items: Sequence[Item]
    is_above_learners: bool = False
    """Whether these are the loose files beside the learners' folders, which are nobody's."""

    @cached_property
    def inputs(self) -> list[Item]:
        return [each for each in self.items if each.content is Content.INPUT]

    @cached_property
    def outputs(self) -> list[Item]:
        return [each for each in self.items if each.content is Content.OUTPUT]

    @cached_property
    def folders_of_inputs(self) -> set[str]:
        return {name for given in self.inputs for name in given.place[-1:]}

    @property
    def name(self) -> Place:
        """Its place, without folders such as `submissions` that tell nothing of whose it is."""
        return (*(each for each in self.place[:-1] if not _GROUP.fullmatch(each)), *self.place[-1:])

    @property
    def has_source(self) -> bool:
        return any(each.content is Content.SOURCE for each in self.items)

    @property
    def says_it_is_tests(self) -> bool:
        """Whether its name or its place marks it as the tests."""
        return self.is_above_learners or bool(_TESTS.fullmatch(self.place[-1]))

    @cached_property
    def has_outputs_apart(self) -> bool:
        """Whether any output lies away from its input, as a set of tests never has it."""
        beside = {(each.place, each.stem) for each in self.inputs}
        return any((each.place, each.stem) not in beside for each in self.outputs)

    @cached_property
    def parts(self) -> list["Subtree"]:
        """What lies in it directly, and then each folder in it."""
        held: dict[Place, list[Item]] = {self.place: []}
        for item in self.items:
            held.setdefault(item.place[: len(self.place) + 1], []).append(item)
        return [Subtree(place, items, place == self.place) for place, items in held.items()]


@dataclass(frozen=True)
class Roster:
    """A class: its cases, its learners, and the folders that are neither."""

    inputs: list[Item]
    """One for each case that was set."""
    paired: dict[Item, Item]
    """The case of each output that answers one."""
    for_other_inputs: set[Item]
    """Outputs of inputs that were not set, such as a learner's own."""
    learners: dict[str, Subtree]
    tests: list[Subtree]
    groups: list[Subtree]


def roster_of(items: Sequence[Item], cases: Cases) -> Roster | None:
    """Return the class, or None if these are only cases with their outputs beside them."""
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
    not_set = found.keys() - paired
    return Roster([*asked.values()], paired, not_set, by_name(learners), tests, groups)


def folders_of(items: Sequence[Item], top: Place) -> tuple[list[Subtree], list[Subtree]]:
    """Return the folders at the learners' level below `top`, and the groups opened to reach it."""
    folders = Subtree(top, [each for each in items if each.place[: len(top)] == top]).parts
    opened: list[Subtree] = []
    while groups := _groups(folders):
        opened += groups
        parts = [part for group in groups for part in group.parts]
        folders = [each for each in folders if each not in groups] + parts
    return folders, opened


def by_name(learners: list[Subtree]) -> dict[str, Subtree]:
    """Name each learner briefly, or by their whole path if two would then share a name."""
    above = len(shared_start(each.place[:-1] for each in learners))
    whole = {"/".join(each.place[above:]): each for each in learners}
    above = len(shared_start(each.name[:-1] for each in learners))
    short = {"/".join(each.name[above:]).removesuffix(".zip"): each for each in learners}
    return short if len(short) == len(whole) else whole


def shared_start(places: Iterable[Place]) -> Place:
    """Return the longest prefix that the places share."""
    levels = takewhile(lambda names: len(set(names)) == 1, zip(*places, strict=False))
    return tuple(names[0] for names in levels)


def _groups(folders: list[Subtree]) -> list[Subtree]:
    """Return the folders, such as `submissions` or `room A`, that hold several people's work.

    Some say so by name. Others are looked into if that at least doubles the size of the class.
    """
    level = [each for each in folders if not each.says_it_is_tests]
    if named := [each for each in level if _GROUP.fullmatch(each.place[-1]) and each.parts[1:]]:
        return named
    people = {each: _people_in(each, folders) for each in level if each.outputs}
    # One folder with its outputs beside its inputs may be the tests, which are nobody.
    may_be_tests = any(count == 1 and not each.has_outputs_apart for each, count in people.items())
    nobody = 1 if may_be_tests else 0
    is_doubled = sum(people.values()) - nobody >= 2 * (len(people) - nobody)
    return [each for each, count in people.items() if count > 1 and is_doubled]


def _people_in(folder: Subtree, folders: list[Subtree]) -> int:
    """Count a folder's people: one, unless a subfolder of outputs is named like a person."""
    own, *parts = folder.parts
    others = [each for each in folders if each is not folder]
    with_work = (each for each in parts if each.outputs or each.has_source)
    at_work = {each.place[-1]: each for each in with_work if not each.says_it_is_tests}
    for name in set().union(*(each.folders_of_inputs for each in others)):
        at_work.pop(name, None)
    names = {name for name, each in at_work.items() if each.outputs}
    names -= {part.place[-1] for each in others for part in each.parts[1:]}
    has_person = not all(map(_PART_OF_WORK.search, names))
    # A stray file among people's folders is not the work of one person who owns them all.
    return len(at_work) if has_person and len(own.outputs) < len(at_work) else 1


class _Census:
    """Which folders have each input, and which answer it. Names decide; the verdicts come later."""

    def __init__(self, folders: list[Subtree], cases: Cases) -> None:
        self._cases = cases
        self._holding: dict[Hashable, set[Subtree]] = defaultdict(set)
        self._answering: dict[Hashable, set[Subtree]] = defaultdict(set)
        self._printing: dict[Hashable, set[Subtree]] = defaultdict(set)
        for folder in folders:
            for given in folder.inputs:
                self._holding[self.identity(given)].add(folder)
            for output in folder.outputs:
                self._answering[case_key(output)].add(folder)
                self._printing[_printed(output)].add(folder)
        self._right = {answer for given in cases for answer in self._answers(given)}

    def identity(self, given: Item) -> Hashable:
        """Return a key that is the same for an input and its copies."""
        return (given.stem, self._cases[given].transcript) if given in self._cases else given

    def holding(self, given: Item) -> set[Subtree]:
        return self._holding[self.identity(given)]

    def answering(self, names: Iterable[Hashable]) -> set[Subtree]:
        return {folder for name in names for folder in self._answering[name]}

    def votes(self, given: Item) -> int:
        """Count two for each other folder with a copy or the right output, one for any output."""
        right = {folder for answer in self._answers(given) for folder in self._printing[answer]}
        has_seen = right | self.holding(given)
        has_tried = has_seen | self.answering(case_keys(given))
        return (len(has_seen) - 1) + (len(has_tried) - 1)  # Its own folder has no vote.

    def fit(self, holder: Subtree, inputs: list[Item]) -> tuple[int, ...]:
        """Return a sort key: a folder named as the tests wins, and otherwise the most votes."""
        votes, depth = sum(map(self.votes, inputs)), inputs[0].path.count("/")
        is_named = votes > 0 and holder.says_it_is_tests
        return is_named, votes, len(inputs), -depth, -len(holder.items)

    def has_wrong_output(self, folder: Subtree) -> bool:
        return any(_printed(each) not in self._right for each in folder.outputs)

    def _answers(self, given: Item) -> list[Hashable]:
        case = self._cases.get(given)
        return [(name, *map(str, case.counts)) for name in case_keys(given)] if case else []


def _printed(output: Item) -> Hashable:
    return case_key(output), *output.text.split()


def _supplied(folders: list[Subtree], census: _Census) -> dict[Subtree, list[Item]]:
    """Return the cases by folder: the series that fits best, and any that add new cases to it."""
    # A series lies together and is named alike up to its numbers, as `case1` and `case2` are.
    series: dict[tuple[Subtree, str, str | None], list[Item]] = defaultdict(list)
    for folder in folders:
        for given in folder.inputs:
            start = re.split("[0-9]", given.stem)[0] if given.numbers else None
            series[folder, given.folder, start].append(given)
    found = [(holder, inputs) for (holder, _, _), inputs in series.items()]
    (holder, inputs), *rest = sorted(found, key=lambda each: census.fit(*each), reverse=True)

    at_work = {each for each in folders if each.outputs and not each.says_it_is_tests}
    mirroring: dict[Place, set[Subtree]] = defaultdict(set)
    for folder in at_work:
        for output in folder.outputs:
            mirroring[output.place[-1:]].add(folder)

    supplied, taken = {holder: inputs}, {name for given in inputs for name in case_keys(given)}
    for holder, inputs in rest:
        names = {name for given in inputs for name in case_keys(given)}
        is_new = taken.isdisjoint(each.stem for each in inputs)
        # Where names repeat, as in `tests/old`, only outputs in a folder of that name are for it.
        mirrors = mirroring[inputs[0].place[-1:]]
        answering = census.answering(names - taken) if is_new else mirrors
        is_common = 2 * len(answering & at_work - {holder}) > len(at_work - {holder})
        is_new_test = is_new and _is_tests(holder, inputs, census)
        # Two of these three are enough, since any one alone is also true of a learner's extras.
        if sum([holder in supplied, is_common, is_new_test]) >= 2:
            supplied.setdefault(holder, []).extend(inputs)
            taken |= names
    return supplied


def _is_tests(folder: Subtree, supplied: list[Item], census: _Census) -> bool:
    """Return whether a folder says it is the tests, or supplied the cases and shows no work."""
    if folder.says_it_is_tests:
        return folder.is_above_learners or bool(supplied) or not census.has_wrong_output(folder)
    if not supplied or folder.has_source or folder.has_outputs_apart:
        return False
    # Where several folders have the inputs and the right outputs, we cannot tell. Each gets a row.
    is_alone = all(census.holding(each) == {folder} for each in supplied)
    return not folder.outputs or (is_alone and not census.has_wrong_output(folder))


def _have_the_same_cases(learners: list[Subtree], inputs: set[Item], census: _Census) -> bool:
    """Return whether folders share enough inputs to be people, unlike `small` and `large`."""
    copied = sum(len(census.holding(each)) > 1 for each in inputs)
    seem_people = len(learners) > 2 or any(map(census.has_wrong_output, learners))
    return copied > (0 if seem_people else len(inputs) / 2)


def _learners(folders: list[Subtree], tests: list[Subtree]) -> list[Subtree]:
    learners = [each for each in folders if each not in tests]
    if any(each.outputs for each in learners):
        return learners
    # With nobody else, outputs apart from the expected ones are somebody's, whatever their name.
    has_expected = any(each.inputs and each.outputs for each in tests)
    apart = (each for each in tests if each.outputs and not each.inputs)
    return [each for each in apart if has_expected or not each.is_above_learners]


# Grading one learner.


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
        return count_accepted(self.results.values())

    @property
    def may_be_expected(self) -> bool:
        return self.lies_with_inputs and self.passed == len(self.results)

    @property
    def rank(self) -> tuple[bool, int, int]:
        """A sort key, of which the least is graded. Between equals, the lower grade counts."""
        return self.may_be_expected, self.first.path.count("/"), self.passed


def grade(
    folder: Subtree, roster: Roster, scored: Mapping[Item, Result]
) -> tuple[list[Result], list[Message]]:
    """Return a result for each case, and notes on whatever could have given another grade.

    The outputs nearest the top count, leaving aside any that may have come with the tests.
    """
    graded: list[_Try] = []
    notes: list[Message] = []
    for best, *others in _tries(folder, roster, scored):
        graded.append(best)
        if others:
            notes.append(Message("score-note-graded", arguments={"name": _shown(best, folder)}))
        for other in others[:_MAX_NOTED]:
            name, passed = _shown(other, folder), other.passed
            notes.append(Message("score-note-also", arguments={"name": name, "passed": passed}))
    results = {given: result for each in graded for given, result in each.results.items()}
    notes += _doubts(folder, roster, graded)
    return [results.get(given, scored[given]) for given in roster.inputs], notes


def _tries(folder: Subtree, roster: Roster, scored: Mapping[Item, Result]) -> list[list[_Try]]:
    """Return the learner's tries at each folder of cases, with the one to grade first."""
    found: dict[tuple[Place, str], dict[Item, list[Item]]] = defaultdict(lambda: defaultdict(list))
    for output in folder.outputs:
        if given := roster.paired.get(output):
            found[given.place, output.folder][given].append(output)
    copied = {(each.place, each.stem) for each in folder.inputs}
    tries = defaultdict(list)
    for (place, _), outputs in found.items():
        results = {given: scored[given].with_outputs(each) for given, each in outputs.items()}
        is_beside = any((each[0].place, given.stem) in copied for given, each in outputs.items())
        tries[place].append(_Try(outputs, results, is_beside))
    return [sorted(each, key=lambda it: it.rank) for each in tries.values()]


def _doubts(folder: Subtree, roster: Roster, graded: list[_Try]) -> Iterator[Message]:
    were_handed_out = any(each.outputs for each in roster.tests)
    if any(each.may_be_expected for each in graded):
        yield Message("score-note-may-be-tests")
    elif were_handed_out and any(each.lies_with_inputs and each.passed for each in graded):
        yield Message("score-note-with-tests")
    printed = ({o.text.strip() for o in same} for each in graded for same in each.outputs.values())
    if doubled := sum(len(texts) > 1 for texts in printed):
        yield Message("score-note-doubled", arguments={"count": doubled})
    if uncounted := sum(each not in roster.paired for each in folder.outputs):
        yield Message("score-note-uncounted", arguments={"count": uncounted})
    unopened = [each for each in folder.items if each.content is Content.UNOPENED]
    for item in unopened[:_MAX_NOTED]:
        yield Message("score-note-unopened", arguments={"name": item.path.rpartition("/")[2]})


def _shown(attempt: _Try, folder: Subtree) -> str:
    """Return a try's folder, from the learner's own on: `hana/old/`."""
    own, path = "".join(folder.place[-1:]), attempt.first.folder
    start = f"/{path}/".find(f"/{own}/")
    return f"{path[start:]}/" if start >= 0 else f"{own}/{path}/".replace("//", "/")
