"""Find the programs among a class's files, and the helper files that each one imports."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from bot.terminal.judge.languages import LANGUAGES, ProgrammingLanguage, java_names, language_of
from core.archive import Files
from core.contest.diagnosis.crashes import Quote, quote_line
from core.contest.pairing import natural_order, read_names
from core.contest.sets import shared_start, short_names
from core.errors import InputError, Message
from core.items import Content, Place
from core.text import decode

_HEADERS = (".h", ".hpp")
_IMPORT = re.compile(r"\b(?:import|from|require\w*|include\w*|mod)\b[^\n(]*(?:\([^)]*\))?.*")
_COMMENT = re.compile(r'(?:#(?! *include)|//).*|(?s:/\*.*?\*/|""".*?""")')
_HAS_MAIN = re.compile(r"__name__ *==|require\.main")  # It can be run, as well as imported.
_CASE = re.compile(r"\.(in|out)$|(?i:readme)[^/]*$")
_PACKAGE_FILES = ("__init__", "index")
"""They are imported by their folder's name."""
_INSTALLED = {"node_modules", "site-packages", "venv", "CMakeFiles"}
_MAX_TRIES = 2
"""A folder with more programs than this, and nothing beside it, is a class and not a learner."""


class Entry(NamedTuple):
    """A row of a class's report: a program, or a learner's folder that has none."""

    name: str
    path: str | None
    helpers: Collection[str] = ()


@dataclass(frozen=True)
class SourceFile:
    """A learner's source, with the text of each helper by its path from the source's folder."""

    name: str
    text: str
    helpers: Mapping[str, str] = field(default_factory=dict)
    is_copied: bool = True
    """False if a command runs it where it lies."""

    @classmethod
    def read(cls, files: Files, path: str, helpers: Collection[str]) -> "SourceFile":
        name = PurePosixPath(path).name
        texts = {each[len(path) - len(name) :]: _text_of(files[each]) for each in helpers}
        return cls(name, _text_of(files[path]), texts)

    @property
    def language(self) -> ProgrammingLanguage:
        if language := language_of(self.name):
            return language
        known = ", ".join(f".{each.suffixes.split()[0]}" for each in LANGUAGES)
        raise InputError("judge-unknown-language", name=self.name, known=known)

    @property
    def companions(self) -> list[str]:
        """The helpers that a compiler must be given too: Java's, and those behind a header."""
        texts = self.text + "".join(self.helpers.values())
        compiled = (p for p in self.helpers if p.endswith((".java", ".c", ".cc", ".cpp", ".cxx")))
        return sorted(path for path in compiled if f'{Path(path).name}"' not in texts)

    @property
    def built_as(self) -> str:
        """The name that the file gets in the scratch folder, which some compilers care about."""
        if not self.is_copied:
            return self.name
        suffix = Path(self.name.removesuffix(".txt")).suffix.lower()
        return java_names(self.text)[0] if suffix == ".java" else f"main{suffix}"

    def quote(self, report: str) -> Quote | None:
        """Return the line of this file that an error report points to, if any."""
        return quote_line(report, self.text, self.built_as) if self.built_as in report else None


def helpers_of(files: Files, path: str) -> set[str]:
    """Return the files, in a program's folder or below it, whose whole path its imports name."""
    folder, kinds = path.removesuffix(PurePosixPath(path).name), (Path(path).suffix, *_HEADERS)
    needs = {}
    for each in files:
        if each.startswith(folder) and each.endswith(kinds) and each != path:
            *folders, stem = PurePosixPath(each.removeprefix(folder)).with_suffix("").parts
            needs[each] = {*folders} if folders and stem in _PACKAGE_FILES else {*folders, stem}
    helpers, named = set[str](), _imported_names(files, path)
    while new := {each for each in needs.keys() - helpers if needs[each] <= named}:
        helpers |= new
        named = named.union(*(_imported_names(files, each) for each in new))
    return {each for each in helpers if Path(each).stem.lower() != "main"}


def entries_of(files: Files) -> list[Entry]:
    """Return a row for each source that no other imports, and for each learner who has none."""
    paths = [path for path in files if _INSTALLED.isdisjoint(path.split("/"))]
    helpers = {path: helpers_of(files, path) for path in paths if language_of(path)}
    top = shared_start(map(_folder, paths))
    loose = {path for path in helpers if _folder(path) == top}
    if top and len(loose & _programs(helpers)) <= _MAX_TRIES:
        loose = set()
    for path in loose:  # The sources beside these are classmates' programs.
        helpers[path] = {each for each in helpers[path] if each.endswith(_HEADERS)}
    programs = _programs(helpers) | {it for it in helpers if _HAS_MAIN.search(_code(files[it]))}
    beside = Counter(map(_folder, programs))
    stems = Counter(Path(each).stem for each in loose)
    stems.update({name for path in paths for name in _folder(path)[len(top) :]})
    places: dict[Place, str | None] = dict.fromkeys(_without_source(paths, top, programs))
    for each in read_names(paths) if loose else ():  # Beside them, each file is someone's too.
        is_work = each.content in (Content.SOURCE, Content.UNOPENED) and _folder(each.path) == top
        if is_work and not (each.path in helpers or each.path.endswith(_HEADERS)):
            places[*top, each.file_name] = None
    for path in programs:
        folder, name, stem = _folder(path), PurePosixPath(path).name, PurePosixPath(path).stem
        if path in loose:
            places[*folder, stem if stems[stem] == 1 else name] = path
        else:
            places[folder if beside[folder] == 1 else (*folder[:-1], f"{folder[-1]}/{name}")] = path
    names = short_names([(place, "/".join(place)) for place in places])
    named = zip(names, places.values(), strict=True)
    entries = (Entry(name, path, helpers.get(path or "", ())) for name, path in named)
    return sorted(entries, key=lambda entry: natural_order(entry.name))


def _programs(helpers: Mapping[str, set[str]]) -> set[str]:
    """Return the sources that are no helper, except of their own helpers."""
    imported = (h for p, some in helpers.items() for h in some if p not in helpers.get(h, ()))
    return helpers.keys() - imported


def _without_source(paths: list[str], top: Place, programs: set[str]) -> set[Place]:
    """Return the folders that lie beside learners' folders, but hold no program, nor only tests."""

    def folders(some: Collection[str]) -> set[Place]:
        places = (_folder(re.sub(r"(?i)\.zip$", "\\g<0>/", path)) for path in some)
        return {place[:end] for place in places for end in range(len(top) + 1, len(place) + 1)}

    learners = Counter(each[:-1] for each in folders(programs))
    taken = folders([p for p in paths if language_of(p) or p.endswith(_HEADERS)])
    others = folders([path for path in paths if not _CASE.search(path)]) - taken
    return {each for each in others if each[:-1] == top or learners[each[:-1]] > 1}


def _imported_names(files: Files, path: str) -> set[str]:
    """Return the words in a source's imports. Java needs no import, so there any word counts."""
    text = _code(files[path])
    if path.endswith(".java"):
        return {*re.findall(r"\w+", text)} - {*re.findall(r"\bclass\s+(\w+)", text)}
    return {*re.findall(r"[\w-]+", " ".join(_IMPORT.findall(text)))}


def _code(data: bytes | Message) -> str:
    """Return a source without its comments."""
    with suppress(InputError):  # Its own row will say why it cannot be read.
        return _COMMENT.sub("", _text_of(data))
    return ""


def _folder(path: str) -> Place:
    return tuple(path.split("/")[:-1])


def _text_of(data: bytes | Message) -> str:
    if isinstance(data, Message):
        raise InputError.of(data)
    return decode(data)
