"""The folders of a class, and the level at which each is one person's."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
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
    def has_work(self) -> bool:
        return (bool(self.outputs) or self.has_source) and not self.says_it_is_tests

    @property
    def says_it_is_tests(self) -> bool:
        """By its name, or by where it lies."""
        return self.is_above_learners or bool(_TESTS.fullmatch(self.place[-1]))

    @cached_property
    def has_outputs_apart(self) -> bool:
        """Whether any output lies away from its input, as a set of tests never has it."""
        beside = {(each.place, each.stem) for each in self.inputs}
        return any((each.place, each.stem) not in beside for each in self.outputs)

    @cached_property
    def parts(self) -> list["Folder"]:
        """What lies in it directly, and then each folder in it."""
        held: dict[Place, list[Item]] = {self.place: []}
        for item in self.items:
            held.setdefault(item.place[: len(self.place) + 1], []).append(item)
        return [Folder(place, items, place == self.place) for place, items in held.items()]


def folders_of(items: Sequence[Item], top: Place) -> tuple[list[Folder], list[Folder]]:
    """Those at the learners' level below `top`, and the groups looked into to reach it."""
    folders = Folder(top, [each for each in items if each.place[: len(top)] == top]).parts
    opened: list[Folder] = []
    while groups := _groups(folders):
        opened += groups
        parts = [part for group in groups for part in group.parts]
        folders = [each for each in folders if each not in groups] + parts
    return folders, opened


def by_name(learners: list[Folder]) -> dict[str, Folder]:
    """By short names, unless two learners would then share one."""
    above = len(shared_start(each.place[:-1] for each in learners))
    whole = {"/".join(each.place[above:]): each for each in learners}
    above = len(shared_start(each.name[:-1] for each in learners))
    short = {"/".join(each.name[above:]).removesuffix(".zip"): each for each in learners}
    return short if len(short) == len(whole) else whole


def shared_start(places: Iterable[Place]) -> Place:
    levels = takewhile(lambda names: len(set(names)) == 1, zip(*places, strict=False))
    return tuple(names[0] for names in levels)


def _groups(folders: list[Folder]) -> list[Folder]:
    """Folders such as `submissions` or `room A`, which hold several people's work.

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


def _people_in(folder: Folder, folders: list[Folder]) -> int:
    """One, unless a folder of outputs in it has a name that is like no try and no one else's."""
    own, *parts = folder.parts
    others = [each for each in folders if each is not folder]
    at_work = {each.place[-1]: each for each in parts if each.has_work}
    for name in set().union(*(each.folders_of_inputs for each in others)):
        at_work.pop(name, None)
    names = {name for name, each in at_work.items() if each.outputs}
    names -= {part.place[-1] for each in others for part in each.parts[1:]}
    has_person = not all(map(_PART_OF_WORK.search, names))
    # A stray file among people's folders is not the work of one person who owns them all.
    return len(at_work) if has_person and len(own.outputs) < len(at_work) else 1
