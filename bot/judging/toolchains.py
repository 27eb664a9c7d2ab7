"""Where a compiler or an interpreter is installed, so that a sandbox can show only that."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

_PYTHON = ("-c", "import sys; print(sys.executable)"), "{}"
_SELF_REPORTS: dict[str, tuple[tuple[str, ...], str]] = {
    "python": _PYTHON,
    "python3": _PYTHON,
    "py": _PYTHON,
    "node": (("-p", "process.execPath"), "{}"),
    "ruby": (("-e", "puts RbConfig.ruby"), "{}"),
    "php": (("-r", "echo PHP_BINARY;"), "{}"),
    "go": (("env", "GOROOT"), "{}/bin/go"),
    "rustc": (("--print", "sysroot"), "{}/bin/rustc"),
    "java": (("-XshowSettings:properties", "-version"), "{}/bin/java"),
    "javac": (("-J-XshowSettings:properties", "-version"), "{}/bin/javac"),
}
"""The arguments that make a tool print where it is, and how that gives its executable."""

_SYSTEM = (
    *("bin", "sbin", "lib*", "usr/*-linux-*", "nix/store", "snap"),
    *(f"usr/{local}{part}" for local in ("", "local/") for part in ("bin", "include", "share")),
    *("usr/lib*", "usr/local/lib*"),
    *("System/Library", "Library/Developer", "Applications/Xcode*.app", "opt/homebrew"),
    # Not all of /etc, where root could read passwords and the bot's token.
    *("etc/ld.so*", "etc/alternatives", "etc/localtime", "etc/crypto-policies", "etc/ssl/*.cnf"),
    *(f"etc/{name}*" for name in ("R", "clang", "fpc", "java", "mono", "perl", "php", "python")),
    *("var/lib/ghc", "var/lib/gems"),
)


@cache
def find_tool(name: str) -> str | None:
    """Return the executable of a tool on the PATH, looking past a launcher such as pyenv's.

    A launcher reads the user's settings, which the sandbox hides, so the tool is asked here,
    outside it. Nothing of a learner's is involved.
    """
    found = shutil.which(name)
    if not found or found.startswith("/usr/bin/") or name not in _SELF_REPORTS:
        return found
    arguments, template = _SELF_REPORTS[name]
    with suppress(OSError, subprocess.SubprocessError), tempfile.TemporaryDirectory() as empty:
        ended = subprocess.run([found, *arguments], capture_output=True, cwd=empty, timeout=60)
        java_home = re.search(rb"java\.home = (.*)", ended.stderr)
        printed = os.fsdecode(java_home[1] if java_home else ended.stdout).strip()
        return shutil.which(template.format(printed)) or found
    return found


def toolchain_paths(tools: Iterable[str], judged: Path) -> set[Path]:
    """Return the system's own software, and the installation that each of these tools is in."""
    user_folder = Path.home() / ".local"
    personal = [each.resolve() for each in (user_folder, Path.cwd(), judged)]
    paths = {*_system_paths(), user_folder / "lib"}  # That is where `pip install --user` goes.
    for tool in (each for name in tools for each in (Path(name), Path(name).resolve())):
        paths.add(tool)
        prefix = tool.parent.parent.resolve()
        libraries = [*prefix.glob("lib"), *prefix.glob("lib64"), *prefix.glob("libexec")]
        if tool.parent.name not in ("bin", "shims") or not libraries:
            continue
        if prefix.name == "usr" or any(each.is_relative_to(prefix) for each in personal):
            paths |= {*libraries, prefix / "include", prefix / "pyvenv.cfg"}
        else:
            paths.add(prefix)
    return {each for each in paths if os.path.exists(each)}  # noqa: PTH110 (it never raises)


@cache
def _system_paths() -> list[Path]:
    return [path for pattern in _SYSTEM for path in Path("/").glob(pattern)]
