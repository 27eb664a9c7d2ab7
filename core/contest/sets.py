"""Sort a download's outputs into sets, find the tests among its inputs, and name the sets.

A set is one file of outputs under `== NAME.in` headings, or the outputs that lie in one folder.
Nothing here decides who is a learner, or which of their tries counts.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from core.contest.pairing import case_key, case_keys, natural_order
from core.contest.results import Inputs
from core.items import Content, Item, Place, group_by


class OutputSet(NamedTuple):
    place: Place
    """Where it lies. A file with the usual name, `outputs.txt`, is known by its folder."""
    path: str
    """Its file or folder, or `mio/*.out` if it is one of several sets in a folder."""
    outputs: list[Item]


def sets_of(outputs: Iterable[Item], tests: Collection[Item]) -> list[OutputSet]:
    """Group the outputs. Subfolders that copy those of the tests, such as `small`, are one set."""
    subfolders = {name for given in tests for name in given.place[-1:]}

    def home(output: Item) -> tuple[Place, str]:
        if len(subfolders) > 1 and not subfolders.isdisjoint(output.place[-1:]):
            return output.place[:-1], output.folder.rpartition("/")[0]
        return output.place[: -1 if output.place[-1:] == ("outputs.txt",) else None], output.folder

    sets = []
    for (place, folder), held in group_by(home, outputs).items():
        if len({(each.folder, each.stem) for each in held}) == len(held):
            sets.append(OutputSet(place, folder or "".join(place[:1]), held))
        else:  # Both `1.out` and `1.txt` answer one case, and neither is chosen over the other.
            sets += [OutputSet(place, *it) for it in group_by(lambda o: o.pattern, held).items()]
    return sorted(sets, key=lambda each: natural_order("/".join(each.place)))


def in_tests_folder(inputs: Collection[Item], outputs: Iterable[Item]) -> list[Item]:
    """Return the inputs under `tests`, if it is at the top. Of two with one name, the higher."""
    top = len(shared_start(each.place for each in (*inputs, *outputs)))
    folders = group_by(lambda each: "".join(each.place[top : top + 1]).lower(), inputs)
    named = folders.get("tests") or folders.get("tests.zip", [])
    depths = group_by(lambda each: each.stem, sorted(named, key=lambda each: len(each.place)))
    return [each for each in named if len(each.place) == len(depths[each.stem][0].place)]


def most_answered(inputs: Inputs, items: Sequence[Item]) -> list[Item]:
    """Return the folder of inputs for which most outputs elsewhere are named, if one stands out.

    A name that few sets have, such as someone's own `sample`, does not make their copy the tests.
    """
    places_of: dict[Hashable, set[Place]] = defaultdict(set)
    for output in (each for each in items if each.content is Content.OUTPUT):
        places_of[case_key(output)].add(output.place)
    usual = max(map(len, places_of.values()), default=0)
    places_of = {name: places for name, places in places_of.items() if 2 * len(places) > usual}
    has_source = {each.place for each in items if each.content is Content.SOURCE}
    folders = group_by(lambda each: each.place, inputs)

    def rank(place: Place) -> tuple[int, int, bool, bool]:
        names = (case_keys(given) for given in folders[place])
        answered = sum(any(places_of.get(name, set()) - {place} for name in it) for it in names)
        return answered, -len(place), place[-1:] == ("tests",), place not in has_source

    (answered, *_), places = max(group_by(rank, folders).items())
    best = [folders[place] for place in places]
    versions = {(each.stem, inputs[each].case) for folder in best for each in folder}
    if (len(folders) > 1 and not answered) or len(versions) > len(dict(versions)):
        return []
    # These are copies of each other. Take a whole one, without anyone's `sample.in` added.
    return max(best, key=lambda folder: (_longest_series(folder), -len(folder)))


def short_names(rows: Sequence[tuple[Place, str]]) -> list[str]:
    """Name each row by its place, less what all the places share, or else by its whole path."""
    places = [place for place, _ in rows]
    start = len(shared_start(place[:-1] for place in places))
    end = len(shared_start(place[:start:-1] for place in places)) if len(places) > 1 else 0
    parts = (place[start : len(place) - end] for place in places)
    names = ["/".join(part.removesuffix(".zip") for part in each) for each in parts]
    times = Counter(names)
    named = zip(names, rows, strict=True)
    return [name if name and times[name] == 1 else path for name, (_, path) in named]


def shared_start(places: Iterable[Place]) -> Place:
    """Return the longest prefix that the places share."""
    levels = takewhile(lambda names: len(set(names)) == 1, zip(*places, strict=False))
    return tuple(names[0] for names in levels)


def _longest_series(inputs: Iterable[Item]) -> int:
    """Count the most inputs that are named alike up to a number, as `case1` and `case2` are."""
    starts = (re.split("[0-9]", each.stem)[0] if each.numbers else None for each in inputs)
    return max(Counter(starts).values())
