"""A program that is ready to run: a source file built in a scratch folder, or a command."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from bot.judging import processes
from bot.judging.languages import LANGUAGES, Language, java_names, language_of
from bot.judging.processes import Limits
from core.archive import Files
from core.contest.diagnosis.quoting import Quote, quote_line
from core.contest.examining.entries import imports
from core.contest.examining.observations import Ending
from core.errors import InputError, Remark
from core.text import MIB, decode

BUILD_LIMITS = Limits(60, 4096 * MIB)

_HEADERS = (".h", ".hpp")
_SHELL_WORDS = {"|", "||", "&&", ";", "<", ">", ">>", "2>&1", "&"}
_DECLARED_ENCODING = re.compile(r"\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+")  # coding: cp932
_SANITIZING = {"ASAN_OPTIONS": "detect_leaks=0:handle_abort=1", "UBSAN_OPTIONS": "halt_on_error=1"}


@dataclass(frozen=True)
class Source:
    name: str
    text: str
    language: Language | None
    helpers: Mapping[str, str] = field(default_factory=dict)
    """The files beside it that it brings in."""

    is_converted: bool = False
    """Whether it was saved as something other than plain UTF-8."""

    @classmethod
    def among(cls, files: Files, path: str, others: Collection[str] = ()) -> "Source":
        """The programs of `others` are never taken for its helpers."""
        folder, _, name = path.rpartition("/")
        text, kinds = _text_of(files[path]), (Path(name).suffix, *_HEADERS)
        beside = [p for p in files if p.rpartition("/")[0] == folder and p.endswith(kinds)]
        unused, found = {*beside} - {*others}, {path: text}
        while new := [
            p for p in unused - found.keys() if any(imports(t, p) for t in found.values())
        ]:
            found |= {each: _text_of(files[each]) for each in new}
        helpers = {p.rpartition("/")[2]: each for p, each in found.items() if p != path}
        return cls(
            name, text, language_of(name), helpers, files[path] != text.encode(errors="replace")
        )

    @property
    def companions(self) -> list[str]:
        """The helpers that a compiler must be given too: Java's, and those behind a header."""
        texts = self.text + "".join(self.helpers.values())
        return sorted(
            name
            for name in self.helpers
            if name.endswith((".java", ".c", ".cc", ".cpp", ".cxx")) and f'"{name}"' not in texts
        )

    @property
    def built_as(self) -> str:
        """Some compilers are particular about a file's name."""
        if self.language is None:
            return self.name
        suffix = Path(self.name).suffix.lower()
        return java_names(self.text)[0] if suffix == ".java" else f"main{suffix}"

    def quote(self, report: str) -> Quote | None:
        """Only a line of this very file."""
        is_named = self.built_as in report
        return quote_line(report, self.text, self.built_as) if is_named else None


@dataclass(frozen=True)
class Program:
    command: list[str]
    environment: Mapping[str, str] = field(default_factory=dict)

    def run(self, given: str, limits: Limits) -> Ending:
        try:
            return processes.run(self.command, limits, given, environment=self.environment)
        except OSError as error:
            reason = error.strerror or ""
            raise InputError("judge-cannot-run", name=self.command[0], reason=reason) from None


def build(source: Source, folder: Path, *, is_checked: bool = False) -> Program | Ending:
    """If it fails, how the compiler ended."""
    if not (language := source.language):
        known = ", ".join(f".{each.suffixes.split()[0]}" for each in LANGUAGES)
        raise InputError("judge-unknown-language", name=source.name, known=known)
    places = {"folder": str(folder), "source": source.built_as, "main": java_names(source.text)[1]}
    options = f" {language.checks}" if is_checked else ""
    building = _command(language.build + options, language, places) + source.companions
    for name, text in {**source.helpers, source.built_as: source.text}.items():
        (folder / name).write_text(
            _DECLARED_ENCODING.sub(r"\1utf-8", text), encoding="utf-8", newline=""
        )
    built = processes.run(building, BUILD_LIMITS, folder=folder)
    if built.exit_code:
        return built
    running = _command(language.run, language, {**places, "told": built.output.strip()})
    return Program(running, _SANITIZING if is_checked else {})


def from_command(command: str, folders: list[Path]) -> Program:
    """It will run elsewhere, so a word that names a file in one of these folders is made whole."""
    try:
        words = shlex.split(command.replace("\\", "/") if sys.platform == "win32" else command)
    except ValueError:
        words = []
    if not words or _SHELL_WORDS.intersection(words):
        raise InputError("judge-bad-command", found=command)

    def whole(word: str) -> str:
        paths = (folder.absolute() / word for folder in folders if word)
        return next(filter(os.path.exists, map(str, paths)), word)

    tool = shutil.which(words[0]) if "/" not in words[0] else None
    tool = tool or whole(words[0])
    if not Path(tool).is_file():
        raise InputError("judge-no-command", name=words[0])
    classes = os.pathsep.join(str(folder.absolute()) for folder in folders)  # For `java Main`.
    return Program([tool, *map(whole, words[1:])], {"CLASSPATH": classes})


def _command(template: str, language: Language, places: Mapping[str, str]) -> list[str]:
    tools, *words = template.split()
    names = [each.format(**places) for each in tools.split("|")]
    if not (tool := next(filter(None, map(shutil.which, names)), None)):
        raise InputError("judge-no-tool", name=names[0], language=language.name)
    return [tool, *(word.format(**places) for word in words)]


def _text_of(data: bytes | Remark) -> str:
    if isinstance(data, Remark):
        raise InputError(data.kind, data.line, **data.facts)
    return decode(data)
