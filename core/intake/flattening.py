"""Attachments, zips and folders as one list of files. A zip is a folder, and so is a bundle."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from core import archive
from core.archive import Files
from core.contest import bundles
from core.contest.names import Name, read_names
from core.errors import InputError, Remark


class File(NamedTuple):
    name: Name
    read: Callable[[], bytes | Remark]
    """Most files in a learner's folder are known by name, and need never be read."""
    is_loose: bool = False


def flatten(attached: Sequence[tuple[str, bytes]], seen: Counter[str]) -> list[File]:
    """A name that is repeated, or was `seen` before, is given a number, to tell them apart."""
    files: list[File] = []
    has_one_zip = sum(archive.is_zip(data) for _, data in attached) == 1
    times_given = Counter(given for given, _ in attached)
    for given, data in attached:
        seen[given] += 1
        shown = given if seen[given] == times_given[given] == 1 else f"{given} ({seen[given]})"
        if archive.is_zip(data):
            files += _in_zip(shown, data, prefix="" if has_one_zip else f"{shown}/")
        elif bundled := bundles.unbundle(data):
            files += _inside(shown, in_folder(bundled), prefix="")
        else:
            (name,) = read_names([given.removeprefix("SPOILER_")])
            files.append(File(name._replace(path=shown, place=()), partial(bytes, data), True))
    return files


def in_folder(files: Files) -> list[File]:
    readers = {path: partial(files.__getitem__, path) for path in files}
    for path in [each for each in readers if f"/{each}".endswith(f"/{bundles.NAME}")]:
        if isinstance(data := files[path], bytes) and (bundled := bundles.unbundle(data)):
            del readers[path]
            folder = path.removesuffix(".txt")
            readers |= {f"{folder}/{name}": partial(bytes, bundled[name]) for name in bundled}
    return [File(name, readers[name.path]) for name in read_names(readers)]


def _in_zip(shown: str, data: bytes, prefix: str) -> Iterator[File]:
    try:
        inside = in_folder(archive.unpack(data))
    except InputError as error:
        remark = error.remark
        yield File(Name.of_archive(shown, ()), lambda: remark, True)
        return
    yield from _inside(shown, inside or in_folder({"/": b""}), prefix)


def _inside(shown: str, files: list[File], prefix: str) -> Iterator[File]:
    for name, read, _ in files:
        yield File(name._replace(path=prefix + name.path, place=(shown, *name.place)), read)
