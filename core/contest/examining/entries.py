"""Find each learner's program among the source files of a class."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from core.contest.pairing import natural_order
from core.contest.roster import by_name, folders_of, shared_start
from core.items import Content, Item


class Entry(NamedTuple):
    """A program to judge, and the name of its row."""

    name: str
    path: str | None
    """None for a learner who has no source file."""


def entries_of(
    paths: Collection[str], sources: Collection[str], read: Callable[[str], str]
) -> list[Entry]:
    """Return the programs. Learners are found as for `/score`, with sources in place of outputs."""
    items = []
    for path in sorted(paths, key=natural_order):
        content = Content.OUTPUT if path in sources else Content.OTHER
        items.append(Item(path, b"", content, tuple(path.split("/")[:-1]), is_loose=False))
    folders, _ = folders_of(items, shared_start(each.place for each in items))
    loose = [each.path for folder in folders if folder.is_above_learners for each in folder.outputs]
    entries = _named_by_file(loose)
    # A folder with cases and no source is the tests, whatever its name.
    kept = (f for f in folders if f.outputs or not any(i.path.endswith(".in") for i in f.items))
    learners = [each for each in kept if not each.says_it_is_tests]
    for name, folder in by_name(learners).items():
        programs = _programs([each.path for each in folder.outputs], read)
        if len(programs) > 1:
            entries += [Entry(f"{name}/{path.rpartition('/')[2]}", path) for path in programs]
        else:
            entries.append(Entry(name, next(iter(programs), None)))
    return entries


def imports(source: str, path: str) -> bool:
    """Return whether a source file imports the file at this path, or uses it as a Java class."""
    stem, suffix = map(re.escape, _stem_and_suffix(path))
    if suffix == "java":
        is_defined_here = re.search(rf"class {stem}\b", source)
        return not is_defined_here and bool(re.search(rf"\b{stem}[.(]", source))
    return bool(re.search(rf"\b(import|from|require\w*|include\w*|mod)\b.*\b{stem}\b", source))


def _programs(paths: list[str], read: Callable[[str], str]) -> list[str]:
    """Return the topmost files named `main`, or else those that no other imports."""
    top = min((path.count("/") for path in paths), default=0)
    nearest = [path for path in paths if path.count("/") == top]
    mains = [path for path in nearest if _stem_and_suffix(path)[0].lower() == "main"]
    return mains or [path for path in nearest if not _is_helper(path, nearest, read)] or nearest


def _is_helper(path: str, beside: list[str], read: Callable[[str], str]) -> bool:
    suffix = _stem_and_suffix(path)[1]
    others = (each for each in beside if each != path and each.endswith(suffix))
    return any(imports(read(each), path) for each in others)


def _named_by_file(paths: list[str]) -> list[Entry]:
    """Name each file without its extension, or by its path if two would then share a name."""
    short = {_stem_and_suffix(path)[0]: path for path in paths}
    names = short if len(short) == len(paths) else {path: path for path in paths}
    return [Entry(*each) for each in names.items()]


def _stem_and_suffix(path: str) -> tuple[str, str]:
    stem, _, suffix = path.rpartition("/")[2].rpartition(".")
    return stem, suffix
