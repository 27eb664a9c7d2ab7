"""The folders of a class, and the level at which each is one person's."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from core.items import Content, Item, Place

# Whole names, and none that a person could have.
_TESTS = re.compile(
    r"(?i)(tests?|test.?(cases?|data)|cases|samples|examples|problems|solutions?|answer.?key"
    r"|テスト(ケース)?|サンプル|問題|課題|(模範)?解答|正解)(\.zip)?"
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
        above = [replace(each, is_above_learners=True) for each in folders if each not in groups]
        folders = above + [part for group in groups for part in group.parts]
    return folders


def shared_start(places: Iterable[Place]) -> Place:
    levels = takewhile(lambda names: len(set(names)) == 1, zip(*places, strict=False))
    return tuple(names[0] for names in levels)


def _groups(folders: list[Folder], may_be_tests: Callable[[Folder], bool]) -> list[Folder]:
    """Folders such as `submissions` or `room A`, if all the work here is in such folders.

    A group has several folders of outputs and none of its own. A name in it that is also used
    elsewhere, such as `results`, is a part of someone's work and not a person.
    """
    level = [each for each in folders if not each.is_above_learners]
    names = Counter(part.place[-1] for each in level for part in each.parts[1:])

    def is_group(folder: Folder) -> bool:
        own, *parts = folder.parts
        people = [part for part in parts if part.outputs and names[part.place[-1]] == 1]
        return len(people) > 1 and not own.outputs

    groups = [each for each in level if is_group(each) and not each.says_it_is_tests]
    rest = [
        each for each in level if each.outputs and not (each in groups or each.says_it_is_tests)
    ]
    return groups if len(rest) <= 1 and all(map(may_be_tests, rest)) else []
