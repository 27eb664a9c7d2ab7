"""The folders of a class, and the level at which each is one person's."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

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


@dataclass(frozen=True, eq=False)
class Folder:
    """With all that it holds, at any depth."""

    place: Place
    items: Sequence[Item]
    is_above_learners: bool = False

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
        """By its name, or by where it lies."""
        return self.is_above_learners or bool(_TESTS.fullmatch(self.place[-1]))

    @cached_property
    def has_only_outputs_with_inputs(self) -> bool:
        stems = {(each.place, each.stem) for each in self.inputs}
        return all((each.place, each.stem) in stems for each in self.outputs)

    @cached_property
    def parts(self) -> list["Folder"]:
        """What lies in it directly, and then each folder in it."""
        held: dict[Place, list[Item]] = {self.place: []}
        for item in self.items:
            held.setdefault(item.place[: len(self.place) + 1], []).append(item)
        return [Folder(place, items, place == self.place) for place, items in held.items()]


def folders_of(items: Sequence[Item], may_be_tests: Callable[[Folder], bool]) -> list[Folder]:
    """Start where the contest files first part ways, and go down through any mere groups."""
    contest = (each for each in items if each.content in (Content.INPUT, Content.OUTPUT))
    top = shared_start(each.place for each in contest)
    folders = Folder(top, [each for each in items if each.place[: len(top)] == top]).parts
    while groups := _groups(folders, may_be_tests):
        # Beside a group, only a folder with some work in it can be a learner's.
        beside = [
            each if each.outputs or each.has_source else replace(each, is_above_learners=True)
            for each in folders
            if each not in groups
        ]
        folders = beside + [part for group in groups for part in group.parts]
    return folders


def shared_start(places: Iterable[Place]) -> Place:
    levels = takewhile(lambda names: len(set(names)) == 1, zip(*places, strict=False))
    return tuple(names[0] for names in levels)


def _groups(folders: list[Folder], may_be_tests: Callable[[Folder], bool]) -> list[Folder]:
    """Folders such as `submissions` or `room A`, which hold several people's work.

    One is known by its name, or by holding more people than there are folders beside it. Or else
    every folder here holds several, with no outputs of its own.
    """
    level = [each for each in folders if not each.says_it_is_tests]
    at_work = [each for each in level if each.outputs]
    people = {folder: _people_in(folder, folders) for folder in at_work}
    plain = [
        each
        for each in level
        if (_GROUP.fullmatch(each.place[-1]) and each.parts[1:])
        or people.get(each, 0) > len(at_work) + (1 if each.parts[0].outputs else 0)
    ]
    rooms = [each for each in at_work if people[each] > 1 and not each.parts[0].outputs]
    rest = [each for each in at_work if each not in rooms]
    return plain or (rooms if len(rest) <= 1 and all(map(may_be_tests, rest)) else [])


def _people_in(folder: Folder, folders: list[Folder]) -> int:
    """Its folders of outputs, apart from those named like a try, the tests or a part of them."""
    parts = (part for part in folder.parts[1:] if part.outputs and not part.says_it_is_tests)
    names = {part.place[-1] for part in parts if not _PART_OF_WORK.search(part.place[-1])}
    others = (each.folders_of_inputs for each in folders if each is not folder)
    return len(names.difference(*others)) if names else 0
