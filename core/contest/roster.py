"""Who is in a class, and which cases they were set.

Every folder or zip at the learners' level is a learner, unless it is the tests. The cases are the
inputs that the class answered, wherever they lie. No output is trusted, since answers are computed.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

from core.contest.files import Case
from core.contest.folders import Folder, folders_of, shared_start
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


def roster_of(items: Sequence[Item], cases: Cases) -> Roster | None:
    """None if this is no class, but only cases that each have their outputs beside them."""
    if not cases:
        return None
    evidence = _Evidence(items, cases)
    folders = folders_of(items, evidence.may_be_tests)
    supplied = _supplied(folders, evidence)
    tests = [each for each in folders if _is_tests(each, folders, supplied, evidence)]
    learners = _learners(folders, tests)

    offered = {evidence.identity(given): given for inputs in supplied.values() for given in inputs}
    originals = set(offered.values())
    copies = [each for folder in folders for each in folder.inputs if each not in originals]
    # Where a name fits two inputs, it means the one that others have too.
    shared = [each for each in originals if evidence.support(each) > 1]
    found = pair_up(shared, evidence.printed, copies) | pair_up(originals, evidence.printed, copies)
    asked = _asked(offered, folders, tests, found, evidence)
    paired = {o: asked[case] for o, i in found.items() if (case := evidence.identity(i)) in asked}

    answers = [output for folder in learners for output in folder.outputs if output in paired]
    is_apart = any(found[output].place != output.place for output in answers)
    # With every output beside its input, these may be only several sets of cases that overlap.
    copied = sum(evidence.copies(each) > 1 for each in originals)
    seem_people = len(learners) > 2 or not all(map(evidence.has_no_wrong_output, learners))
    if not (is_apart or (answers and copied > (0 if seem_people else len(offered) / 2))):
        return None
    tests = [each for each in tests if each not in learners]
    return Roster([*asked.values()], paired, found.keys() - paired, _named(learners), tests)


class _Evidence:
    """A quick look at what was printed, by name alone. The verdicts come later."""

    def __init__(self, items: Sequence[Item], cases: Cases) -> None:
        self._cases = cases
        self.printed = {
            each: (sought_by(each), tuple(each.text.split()))
            for each in items
            if each.content is Content.OUTPUT
        }
        slots = {(given.place, given.stem) for given in cases}
        apart = (each for each in self.printed if (each.place, each.stem) not in slots)
        self._times_printed = Counter(self.printed[each] for each in apart)
        self._copies = Counter(map(self.identity, cases))
        self._right = {answer for given in cases for answer in self._answers(given)}

    def identity(self, given: Item) -> Hashable:
        """The same for an input and its copies."""
        return (given.stem, self._cases[given].transcript) if given in self._cases else given

    def support(self, given: Item) -> int:
        """How many copies of it there are, and right outputs that came without one."""
        right = sum(self._times_printed[answer] for answer in self._answers(given))
        return right + self.copies(given)

    def copies(self, given: Item) -> int:
        return self._copies[self.identity(given)]

    def has_no_wrong_output(self, folder: Folder) -> bool:
        return all(self.printed[each] in self._right for each in folder.outputs)

    def may_be_tests(self, folder: Folder) -> bool:
        is_a_key = folder.has_only_outputs_with_inputs and self.has_no_wrong_output(folder)
        return folder.says_it_is_tests or is_a_key

    def _answers(self, given: Item) -> list[tuple[Hashable, tuple[str, ...]]]:
        case = self._cases.get(given)
        return [(name, tuple(map(str, case.counts))) for name in names_of(given)] if case else []


def _supplied(folders: list[Folder], evidence: _Evidence) -> dict[Folder, list[Item]]:
    """The set of inputs that fits the other folders' outputs best, and any sets that add to it."""
    answering: dict[Hashable, set[Folder]] = defaultdict(set)
    mirroring: dict[Place, set[Folder]] = defaultdict(set)
    sets: dict[tuple[Folder, str], list[Item]] = defaultdict(list)
    for folder in folders:
        for output in folder.outputs:
            answering[sought_by(output)].add(folder)
            mirroring[output.place[-1:]].add(folder)
        for given in folder.inputs:
            sets[folder, given.folder].append(given)
    may_be_tests = {folder for folder in folders if evidence.may_be_tests(folder)}

    at_work = {each for each in folders if each.outputs and not each.says_it_is_tests}

    def sought_by_others(folder: Folder, given: Item) -> set[Hashable]:
        return {name for name in names_of(given) if answering[name] - {folder}}

    def fit(key: tuple[Folder, str]) -> tuple[int, ...]:
        folder, inputs = key[0], sets[key]
        support: dict[Hashable, int] = {}
        for given in inputs:
            for name in sought_by_others(folder, given):
                support[name] = max(support.get(name, 0), evidence.support(given))
        return (
            bool(support) and folder.says_it_is_tests,
            sum(support.values()),
            max(Counter(map(_series, inputs)).values()),
            -len(inputs[0].place),
            folder in may_be_tests,
            not folder.has_source,
            not folder.outputs,
            len(inputs),
        )

    supplied: dict[Folder, list[Item]] = {}
    names: set[Hashable] = set()
    for key in sorted(sets, key=fit, reverse=True):
        folder, inputs = key[0], sets[key]
        is_new = names.isdisjoint(each.stem for each in inputs)
        others = at_work - {folder}
        new_names = {name for each in inputs for name in names_of(each)} - names
        answerers = {each for name in new_names for each in answering[name]}
        if not is_new:  # Such as `tests/old`, unless the outputs lie in folders named alike.
            answerers = mirroring[inputs[0].place[-1:]]
        adds_cases = 2 * len(answerers & others) > len(others)
        if folder in supplied:
            is_taken = adds_cases or (is_new and folder in may_be_tests)
        else:
            is_taken = not supplied or (is_new and adds_cases and folder in may_be_tests)
        if is_taken:
            supplied.setdefault(folder, []).extend(inputs)
            names.update(name for each in inputs for name in names_of(each))
    return supplied


def _asked(
    offered: Mapping[Hashable, Item],
    folders: list[Folder],
    tests: list[Folder],
    found: Mapping[Item, Item],
    evidence: _Evidence,
) -> dict[Hashable, Item]:
    """Without the cases that a learner made up, which are asked of nobody else.

    A case was set if it is in the tests, if all who have inputs have it, if someone answered it
    without having it, or if it is numbered like such cases.
    """
    held = {each: set(map(evidence.identity, each.inputs)) for each in folders if each.inputs}
    certain = set.intersection(*held.values()).union(*(held.get(each, ()) for each in tests))
    for folder in folders:
        answered = map(evidence.identity, filter(None, map(found.get, folder.outputs)))
        certain |= set(answered) - held.get(folder, set())
    holders = Counter(case for cases in held.values() for case in cases)
    shared = {case for case in offered if holders[case] > 1}
    series = {_series(offered[case]) for case in (certain & offered.keys()) or shared} - {None}
    return {
        case: given
        for case, given in offered.items()
        if case in certain or (_series(given) in series if series else case in shared)
    }


def _series(given: Item) -> str | None:
    """What comes before its number: `case`, for `case12`."""
    return re.split("[0-9]", given.stem)[0] if given.numbers else None


def _is_tests(
    folder: Folder, folders: list[Folder], supplied: Mapping[Folder, object], evidence: _Evidence
) -> bool:
    if folder.says_it_is_tests:
        is_key = folder in supplied or evidence.has_no_wrong_output(folder)
        return folder.is_above_learners or is_key
    if folder not in supplied or not evidence.may_be_tests(folder):
        return False
    # With outputs, it may be a learner who got all right. Unless it is plainly one person's own
    # check of their outputs against their cases, a row with a note does less harm than none.
    others = [each for each in folders if each.outputs and each not in supplied]
    is_own_check = len(others) <= 1 and not any(each.inputs for each in others)
    return not folder.outputs or (is_own_check and not folder.has_source)


def _learners(folders: list[Folder], tests: list[Folder]) -> list[Folder]:
    learners = [each for each in folders if each not in tests]
    if any(each.outputs for each in learners):
        return learners
    # With nobody else, outputs apart from the expected ones are somebody's, whatever their name.
    has_expected = any(each.inputs and each.outputs for each in tests)
    apart = (each for each in tests if each.outputs and not each.inputs)
    return [each for each in apart if has_expected or not each.is_above_learners]


def _named(learners: list[Folder]) -> dict[str, Folder]:
    """By short names, unless two learners would then share one."""
    above = len(shared_start(each.place[:-1] for each in learners))
    whole = {"/".join(each.place[above:]): each for each in learners}
    above = len(shared_start(each.name[:-1] for each in learners))
    short = {"/".join(each.name[above:]).removesuffix(".zip"): each for each in learners}
    return short if len(short) == len(whole) else whole
