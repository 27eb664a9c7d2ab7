"""How a source file in each language is built and run.

In a command, the first word lists the tools that will do. `{source}` is the file, `{sources}` is
that and the others to compile, `{folder}` is where it is built, and `{main}` is the class to run.
"""

import re
import sys
from typing import NamedTuple


class ProgrammingLanguage(NamedTuple):
    name: str
    suffixes: str
    build: str
    """For an interpreter, this only checks the syntax."""
    run: str
    checks: str = ""
    """Options to use instead of `-w`, with which the line that goes astray is named."""
    quick_start: str = ""
    """An option for `run` that skips setting up installed packages, which few programs use."""


_PYTHON = "py|python" if sys.platform == "win32" else "python3|python"
_CHECK_PYTHON = _PYTHON + " -S -c compile(open('{source}','rb').read(),'{source}','exec')"
_CHECK_RUBY = "ruby --disable-gems -c {source}"
_PROGRAM = "{folder}/program.exe"
_QUICK_JAVA = "java -Xms16m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData"
_QUICK_JAVA += " -Djava.io.tmpdir=."
_CHECKS = "-g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -Wformat"
_JAVAC = "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -nowarn -d . {sources}"
_KOTLINC = "kotlinc -nowarn -include-runtime -d program.jar {source}"
_CC = "gcc|clang|cc -w -o program.exe {sources} -lm"
_CXX = "g++|clang++|c++ -std=gnu++2a -w -o program.exe {sources}"
_RUSTC = "rustc -O --edition 2021 -A warnings -o program.exe {source}"
_SCRIPT = " {folder}/{source}"

LANGUAGES = (
    ProgrammingLanguage("Python", "py", _CHECK_PYTHON, _PYTHON + _SCRIPT, quick_start="-S"),
    ProgrammingLanguage("Java", "java", _JAVAC, _QUICK_JAVA + " -cp {folder} {main}"),
    ProgrammingLanguage("Kotlin", "kt", _KOTLINC, _QUICK_JAVA + " -jar {folder}/program.jar"),
    ProgrammingLanguage("C", "c", _CC, _PROGRAM, _CHECKS),
    ProgrammingLanguage("C++", "cpp cc cxx", _CXX, _PROGRAM, _CHECKS),
    ProgrammingLanguage("JavaScript", "js mjs cjs", "node --check {source}", "node" + _SCRIPT),
    ProgrammingLanguage("Ruby", "rb", _CHECK_RUBY, "ruby" + _SCRIPT, quick_start="--disable-gems"),
    ProgrammingLanguage("PHP", "php", "php -l {source}", "php" + _SCRIPT),
    ProgrammingLanguage("Go", "go", "go build -p 8 -o program.exe {source}", _PROGRAM),
    ProgrammingLanguage("Rust", "rs", _RUSTC, _PROGRAM),
)
TOOLS = {
    tool
    for each in LANGUAGES
    for command in (each.build, each.run)
    for tool in command.split()[0].split("|")
} - {_PROGRAM}
_BY_SUFFIX = {suffix: each for each in LANGUAGES for suffix in each.suffixes.split()}

_NOT_CODE = re.compile(r"""//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'""")
_JAVA_PARTS = re.compile(
    r"[{}]|\bpackage\s+(?P<package>[\w.]+)|\b(?P<main>void\s+main)\s*\("
    r"|\b(?P<public>public\s+(\w+\s+)*)?\b(class|interface|enum|record)\s+(?P<type>[\w$]+)"
)


def language_of(path: str) -> ProgrammingLanguage | None:
    """Return the programming language that a file's extension stands for."""
    stem, _, suffix = path.removesuffix(".txt").rpartition(".")  # Notepad adds that.
    return _BY_SUFFIX.get(suffix.lower()) if stem else None


def java_names(source: str) -> tuple[str, str]:
    """Return the name that Java wants the file to have, and the class whose `main` is run."""
    depth, package, latest, public, main = 0, "", "Main", None, None
    for part in _JAVA_PARTS.finditer(_NOT_CODE.sub(" ", source)):
        depth += {"{": 1, "}": -1}.get(part[0], 0)
        if part["package"]:
            package = f"{part['package']}."
        elif part["type"] and not depth:
            latest = part["type"]
            public = latest if part["public"] else public
        elif part["main"] and (not main or latest == public):
            main = latest
    return f"{public or main or latest}.java", package + (main or latest)
