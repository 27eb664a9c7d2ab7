"""What a file's name says: whether it is an input or an output, and of which case."""

import re
from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple, Self

from core.items import Place

_INPUT_MARKS = {"in", "input", "inputs", "入力", "入力例"}
_OUTPUT_MARKS = {
    "out",
    "ans",
    "output",
    "outputs",
    "answer",
    "answers",
    "expected",
    "actual",
    "result",
    "stdout",
    "出力",
    "出力例",
}
_MARKS = _INPUT_MARKS | _OUTPUT_MARKS
_MARK = re.compile(rf"(?<![a-z])({'|'.join(sorted(_MARKS, reverse=True))})(?![a-z])")  # 1_in
_OUTPUT_ENDING = re.compile(r"\.(ok|exp|sol|res)$|(?<=\d)\.a$")  # 1.ok    01.a
_SOURCE_ENDINGS = {"c", "cpp", "cs", "go", "java", "js", "kt", "php", "py", "rb", "rs", "sh", "ts"}
_ARCHIVE_ENDINGS = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".lzh")
_NEVER_CASES = ("readme", "license", "makefile")
_TEXT_ENDING = re.compile(r"\.(txt|csv|tsv|dat|log)$")  # 1.in.txt


class Role(Enum):
    INPUT = auto()
    OUTPUT = auto()
    UNMARKED = auto()
    """Text, such as `1.txt`, that may be either."""
    SOURCE = auto()
    ARCHIVE = auto()
    OTHER = auto()


class Name(NamedTuple):
    path: str
    role: Role
    place: Place
    stem: str

    @classmethod
    def of_archive(cls, path: str, place: Place) -> Self:
        """One that could not be opened is a folder all the same."""
        return cls(path, Role.ARCHIVE, (*place, path.rpartition("/")[2]), "")


def read_names(paths: Collection[str]) -> list[Name]:
    """In the order in which people count: 2 before 10."""
    twins = _twin_folders(paths)
    return [_read_name(path, twins) for path in sorted(paths, key=natural_order)]


def _twin_folders(paths: Collection[str]) -> set[str]:
    """Names such as `test_in` and `test_out`. Alone, `old answers` says nothing of its files."""
    names = {folder for path in paths for folder in path.lower().split("/")[:-1]}
    marked = {name: marks for name in names if (marks := set(_MARK.findall(name)))}
    of_inputs = {_unmarked(name) for name, marks in marked.items() if marks & _INPUT_MARKS}
    of_outputs = {_unmarked(name) for name, marks in marked.items() if marks & _OUTPUT_MARKS}
    both = of_inputs & of_outputs
    return {name for name in marked if name in _MARKS or _unmarked(name) in both}


def _read_name(path: str, twins: set[str]) -> Name:
    *folders, name = path.split("/")
    marked = [folder.lower() for folder in folders if folder.lower() in twins]
    unmarked = (_unmarked(each.lower()) if each.lower() in twins else each for each in folders)
    place = tuple(filter(None, unmarked))
    if not name:
        return Name(path, Role.OTHER, place, "")
    if name.lower().endswith(_ARCHIVE_ENDINGS):
        return Name.of_archive(path, place)
    name, is_text = _TEXT_ENDING.subn("", name.lower())
    name = _OUTPUT_ENDING.sub(".out", name)
    stem, dot, ending = name.rpartition(".")
    is_marked = ending in _MARKS
    if dot and ending in _SOURCE_ENDINGS:
        return Name(path, Role.SOURCE, place, stem)
    if (dot and not (is_text or is_marked or ending.isdigit())) or name.startswith(_NEVER_CASES):
        return Name(path, Role.OTHER, place, stem)
    # The ending says most about a file's role, then its folder, then the rest of its name.
    marks = [ending] if is_marked else _MARK.findall("/".join([name, *marked]))
    role = (Role.OUTPUT if marks[-1] in _OUTPUT_MARKS else Role.INPUT) if marks else Role.UNMARKED
    return Name(path, role, place, _unmarked(stem if is_marked else name))


def _unmarked(name: str) -> str:
    return _MARK.sub("", name).strip("._- ")


def natural_order(path: str) -> list[str]:
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path)]
