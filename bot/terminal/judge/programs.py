"""A program that is ready to run: a source file built in a scratch folder, or a command."""

import errno
import os
import re
import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bot.terminal.judge.languages import TOOLS, java_names
from bot.terminal.judge.processes import Command, Limits
from bot.terminal.judge.sandbox import Sandbox, find_tool
from bot.terminal.judge.sources import SourceFile
from core.contest.diagnosis.search import Ending
from core.errors import InputError
from core.text import MIB

_BUILD = Limits(60, 4096 * MIB)
_SHELL_WORDS = {"|", "||", "&&", ";", "<", ">", ">>", "2>&1", "&"}
_DECLARED_ENCODING = re.compile(r"\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+")  # coding: cp932
_SANITIZING = {"ASAN_OPTIONS": "detect_leaks=0:handle_abort=1", "UBSAN_OPTIONS": "halt_on_error=1"}


def build(
    sandbox: Sandbox, source: SourceFile, folder: Path, *, is_checked: bool = False
) -> tuple[Command, Ending]:
    """Build the source in `folder`. Return the command that runs it, and how the compiler ended."""
    language = source.language
    template = language.build.replace(" -w ", f" {language.checks} " if is_checked else " -w ")
    building, running = _words(template, source, folder), _words(language.run, source, folder)
    for name, text in {**source.helpers, source.built_as: source.text}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(
            _DECLARED_ENCODING.sub(r"\1utf-8", text), encoding="utf-8", newline=""
        )
    # Rust links with `cc`, and Kotlin's compiler runs on `java`.
    tools = [building[0], running[0], *filter(None, [find_tool("cc")])]
    compiler = Command(building, sandbox.toolchain(*tools), environment=_first_on_path(tools))
    compiler = _with_cache(compiler) if language.name == "Go" else compiler
    readable, environment = {folder, *compiler.readable}, _SANITIZING if is_checked else {}
    program = Command(running, readable, environment=environment, is_sanitized=is_checked)
    return program, sandbox.run(compiler, folder, _BUILD)


def from_command(sandbox: Sandbox, text: str, source: Path | None) -> Command:
    """Parse `--command`. It will run elsewhere, so each word that names a file is made absolute."""
    try:
        words = shlex.split(text.replace("\\", "/") if sys.platform == "win32" else text)
    except ValueError:
        words = []
    if not words or _SHELL_WORDS.intersection(words):
        raise InputError("judge-bad-command", found=text)
    folders = [Path.cwd(), *([source.parent.absolute()] if source else [])]

    def file_named(word: str) -> Path | None:
        return next(filter(os.path.exists, (folder / word for folder in folders if word)), None)

    name, *arguments = words
    installed = find_tool(name) if "/" not in name else None
    if not (tool := installed or str(file_named(name) or "")) or not Path(tool).is_file():
        raise InputError("judge-no-command", name=name)
    if not os.access(tool, os.X_OK):
        raise InputError("judge-cannot-run", name=name, reason=os.strerror(errno.EACCES))
    named = [*filter(None, map(file_named, arguments))]
    given = {each if each.is_dir() else each.parent for each in named} | {*folders[1:]}
    if not named:  # As in `java Main`, or in `./main`.
        given.add(folders[0] if arguments else Path(tool).parent)
    is_script = not installed or Path(tool).stem not in TOOLS  # It may call any of the usual tools.
    tools = [tool, *filter(None, map(find_tool, TOOLS if is_script else ()))]
    environment = {
        **_first_on_path(tools),
        "CLASSPATH": os.pathsep.join(map(str, folders)),
        "JAVA_TOOL_OPTIONS": "-Xms16m",  # By default, it begins with a share of all memory.
    }
    return Command(
        [tool, *(str(file_named(word) or word) for word in arguments)],
        {*sandbox.toolchain(*tools), *(path for each in given for path in _contents(each))},
        environment=environment,
    )


def _contents(folder: Path) -> list[Path]:
    """Return what a command may read of a folder: all of it, unless it holds the user's home."""
    if Path.home().resolve().is_relative_to(folder.resolve()):
        return [each for each in folder.glob("[!.]*") if each.is_file()]
    return [folder.resolve()]


def _first_on_path(tools: Sequence[str]) -> dict[str, str]:
    """Put these tools' folders first on the PATH, so that one finds another and no launcher."""
    own = (str(Path(each).parent) for each in tools if not each.startswith("/usr/bin/"))
    return {"PATH": os.pathsep.join([*own, os.environ.get("PATH", os.defpath)])}


def _with_cache(go: Command) -> Command:
    """Give Go a cache, without which it would compile its standard library for each program."""
    cache = Path.home() / ".cache/masume/go"
    with suppress(OSError):
        cache.mkdir(parents=True, exist_ok=True)
    # C code could include a file of the cache, which has classmates' programs in it.
    settings = {"GOCACHE": str(cache), "CGO_ENABLED": "0"}
    return replace(go, writable=[cache], environment={**go.environment, **settings})


def _words(template: str, source: SourceFile, folder: Path) -> list[str]:
    """Fill in one of a language's commands."""
    places = {"folder": str(folder), "source": source.built_as, "main": java_names(source.text)[1]}
    tools, *rest = template.split()
    if "{folder}" in tools:
        return [tools.format(**places)]
    names = tools.split("|")
    if not (tool := next(filter(None, map(find_tool, names)), None)):
        raise InputError("judge-no-tool", name=names[0], language=source.language.name)
    words = [tool]
    for word in rest:
        is_list = word == "{sources}"
        words += [source.built_as, *source.companions] if is_list else [word.format(**places)]
    return words
