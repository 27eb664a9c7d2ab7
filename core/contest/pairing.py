"""Which files are inputs, which outputs go with them, and whose outputs they are.

Each output goes to one input at most, and is found by looking it up, so the work is linear.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile

from core.contest.files import looks_like_case
from core.contest.names import Name, Role, read_names
from core.errors import InputError, Remark
from core.text import decode

Files = Mapping[str, bytes | Remark]
"""By path with forward slashes: a file's bytes, or why they could not be had."""
Outputs = dict[str, list[str]]
"""The paths of the outputs for each input's path."""
_Place = tuple[str, ...]

_SETTERS_FOLDER = re.compile(r"(?i)test|case|sample|problem|data|テスト|問題|課題")  # testcases
_LINE_OF_NUMBERS = re.compile(r"(?m)^[ \t]*\d[\d \t,]*\r?$")  # 2 3 2


@dataclass(frozen=True)
class Pairing:
    outputs: Outputs
    """Every input, with the outputs beside it. In a class, those are the expected ones."""
    learners: dict[str, Outputs] = field(default_factory=dict)
    """In a class: for each learner, every input that they should have an output for."""
    strays: list[str] = field(default_factory=list)
    """Outputs that belong to no one input."""
    skipped: list[str] = field(default_factory=list)


def pair_up(files: Files) -> Pairing:
    names = _with_roles_settled(read_names(files), files)
    inputs = [name for name in names if name.role is Role.INPUT]
    originals = _originals(inputs, files)
    by_place: dict[_Place, Outputs] = defaultdict(lambda: defaultdict(list))
    strays, skipped, is_class = [], [], _are_copies(inputs, originals)
    for name, given in _with_their_inputs(names, originals):
        if given:
            is_class |= name.place != given.place
            by_place[name.place][given.path].append(name.path)
        # `a.out` is more likely a compiled program than an output.
        elif name.role is Role.OUTPUT and name.path.rpartition("/")[2] != "a.out":
            strays.append(name.path)
        else:
            skipped.append(name.path)

    places = _learners_places(by_place, inputs) if is_class else {}
    if not places:
        originals = {name.path: name for name in inputs}
    beside: Outputs = {original.path: [] for original in originals.values()}
    theirs: dict[_Place, Outputs] = {place: {} for place in places}
    for place, outputs in by_place.items():
        for path, paths in outputs.items():
            theirs.get(place, beside).setdefault(originals[path].path, []).extend(paths)
    theirs |= {place: {} for place in _without_outputs(names, places)}
    return Pairing(beside, _learners(theirs, originals), strays, skipped)


def _with_roles_settled(names: list[Name], files: Files) -> list[Name]:
    """Where a name leaves it open, the content decides."""
    unmarked = [name for name in names if name.role is Role.UNMARKED]
    cases = {name.path for name in unmarked if looks_like_case(_text(files[name.path]))}
    stems = {name.stem for name in names if name.role is Role.INPUT or name.path in cases}

    def role(name: Name) -> Role:
        if name.role is Role.OUTPUT and name.stem not in stems:  # sample-with-output.txt
            return Role.INPUT if looks_like_case(_text(files[name.path])) else Role.OUTPUT
        if name.role is not Role.UNMARKED:
            return name.role
        if name.path not in cases and name.stem in stems:
            return Role.OUTPUT
        # A damaged case must be refused, and not passed over as somebody's notes.
        is_case = name.path in cases or _LINE_OF_NUMBERS.search(_text(files[name.path]))
        return Role.INPUT if is_case or name.stem.isdigit() else Role.OTHER

    return [name._replace(role=role(name)) for name in names]


def _text(data: bytes | Remark) -> str:
    with suppress(InputError):
        return decode(data) if isinstance(data, bytes) else ""
    return ""


def _originals(inputs: list[Name], files: Files) -> dict[str, Name]:
    """For each input, the one that it is a copy of, which may be itself."""
    first: dict[Hashable, Name] = {}
    originals = {}
    for name in sorted(inputs, key=lambda each: (not _is_setters(each.place), len(each.place))):
        content = tuple(_text(files[name.path]).split()) or name.path
        originals[name.path] = first.setdefault((name.exact_stem, content), name)
    return {name.path: originals[name.path] for name in inputs}


def _are_copies(inputs: list[Name], originals: dict[str, Name]) -> bool:
    """Whether there are several folders, each with the same inputs."""
    held = defaultdict(set)
    for name in inputs:
        held[name.place].add(originals[name.path].path)
    return len(held) > 1 and len(set(map(frozenset, held.values()))) == 1


def _with_their_inputs(
    names: list[Name], originals: dict[str, Name]
) -> Iterator[tuple[Name, Name | None]]:
    """Every file but the inputs. An output goes to the nearest input that is alone in its name."""
    index = defaultdict(list)
    for name in names:
        if name.role is Role.INPUT:
            keys = _keys(name)
            for key in keys if originals[name.path] is name else keys[:2]:
                index[key].append(name)
    for name in names:
        if name.role is Role.OUTPUT:
            found = (index.get(key, []) for key in _keys(name))
            yield name, next((each[0] for each in found if len(each) == 1), None)
        elif name.role is not Role.INPUT:
            yield name, None


def _keys(name: Name) -> list[Hashable]:
    return [
        ("exact", name.place, name.exact_stem),
        ("beside", name.place, name.stem),
        ("same folder name", name.place[-1:], name.stem),
        ("anywhere", name.stem),
    ]


def _is_setters(place: _Place) -> bool:
    return not place or bool(_SETTERS_FOLDER.search(place[-1]))


def _learners_places(by_place: Mapping[_Place, Outputs], inputs: list[Name]) -> dict[_Place, None]:
    """Outputs that lie with the shared inputs, or above other folders, are the expected ones."""
    above = {place[:depth] for place in by_place for depth in range(len(place))} | {()}
    shared = {name.place for name in inputs}
    if len(shared) > 1:  # Some of them may be learners, with copies or with cases of their own.
        setters = [place for place in shared if _is_setters(place)]
        depths = Counter(map(len, setters))
        shared = {each for each in setters if len(each) == min(depths) and depths[len(each)] == 1}
    return dict.fromkeys(place for place in by_place if place not in above and place not in shared)


def _without_outputs(names: list[Name], places: Mapping[_Place, None]) -> list[_Place]:
    """Folders beside the learners' that hold a program and no output."""
    parents = {place[:-1] for place in places}
    used = {
        name.place[:depth]
        for name in names
        if name.role in (Role.INPUT, Role.OUTPUT)
        for depth in range(len(name.place) + 1)
    }
    return [
        name.place
        for name in names
        if name.role is Role.SOURCE and name.place[:-1] in parents and name.place not in used
    ]


def _learners(theirs: dict[_Place, Outputs], originals: dict[str, Name]) -> dict[str, Outputs]:
    users = Counter(path for outputs in theirs.values() for path in outputs)
    # An input that only one learner has, in their own folder, is asked of nobody else.
    shared = {
        name.path: None
        for name in originals.values()
        if name.place not in theirs or users[name.path] > 1
    }
    folders = {
        name.place[-1] for name in originals.values() if name.place not in theirs and name.place
    }
    learners: dict[str, Outputs] = {}
    for place, name in _names(list(theirs), folders).items():
        learners.setdefault(name, {path: [] for path in shared}).update(theirs[place])
    return learners


def _names(places: list[_Place], input_folders: set[str]) -> dict[_Place, str]:
    """Each learner's folder, without what is above all of them or mirrors the inputs' folders."""
    own = [each[:-1] if each[1:] and each[-1] in input_folders else each for each in places]
    above = len([*takewhile(_are_same, zip(*(each[:-1] for each in own), strict=False))])
    is_one_folder_enough = len({each[above] for each in own}) == len(set(own))
    end = above + 1 if is_one_folder_enough else None
    return {place: "/".join(each[above:end]) for place, each in zip(places, own, strict=True)}


def _are_same(folders: tuple[str, ...]) -> bool:
    return len(set(folders)) == 1
