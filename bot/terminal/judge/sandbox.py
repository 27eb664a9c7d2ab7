"""Which sandbox this machine has, and which toolchains it shows to a command."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from bot.terminal.judge import processes
from bot.terminal.judge.processes import Command, Launcher, Limits, Process, scratch_folder
from core.contest.diagnosis.search import Ending
from core.errors import InputError
from core.text import MIB

_SEATBELT_PROFILE = """
    (version 1)
    (deny default)
    (allow process-exec process-fork sysctl-read file-read-metadata)
    (allow signal process-info* (target same-sandbox))
    (allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
    (allow file-read* file-map-executable (literal "/") (subpath "/private/var/select") {readable})
    (allow file-read* file-write* file-ioctl (regex #"^/dev/(null|zero|u?random|fd/[012])$"))
    (allow file-read* file-write* file-map-executable {writable})
"""
_PROBE_LIMITS = Limits(30, 100 * MIB)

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


@dataclass(frozen=True)
class Sandbox:
    """Runs commands under one kind of confinement, or none."""

    launch: Launcher
    judged: Path
    """The file or folder that is being judged, which is never taken for part of a toolchain."""

    def toolchain(self, *tools: str) -> set[Path]:
        """Return the paths of the system's own software, and of these tools' installations."""
        user_folder = Path.home() / ".local"
        personal = [each.resolve() for each in (user_folder, Path.cwd(), self.judged)]
        paths = {*_system_paths(), user_folder / "lib"}  # `pip install --user` writes there.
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
        return {each for each in paths if os.path.exists(each)}  # noqa: PTH110 (never raises)

    def run(self, command: Command, scratch: Path, limits: Limits, given: str = "") -> Ending:
        try:
            return processes.run(self.launch, command, scratch, limits, given)
        except OSError as error:
            reason = error.strerror or ""
            raise InputError("judge-cannot-run", name=command.words[0], reason=reason) from None


def find_sandbox(judged: Path) -> Sandbox:
    """Return this machine's sandbox once it has been seen to work, or raise `InputError`."""
    if sys.platform == "linux" and find_spec("sandlock"):
        from bot.terminal.judge.linux import SandlockProcess

        sandbox, lacking = Sandbox(SandlockProcess, judged), "landlock"
    elif sys.platform == "darwin":
        sandbox, lacking = Sandbox(_launch_in_seatbelt, judged), "seatbelt"
    else:
        sandbox, lacking = None, "sandlock" if sys.platform == "linux" else "linux"
    if sandbox is None or not _hides_files(sandbox):
        raise InputError("judge-no-sandbox", lacking=lacking)
    return sandbox


def _hides_files(sandbox: Sandbox) -> bool:
    """Return whether a command in the sandbox is really refused a file outside it."""
    with scratch_folder() as scratch, scratch_folder() as outside:
        (outside / "file").touch()
        words = ["/bin/sh", "-c", 'true <"$0" || echo hidden', str(outside / "file")]
        try:
            ending = sandbox.run(Command(words, sandbox.toolchain()), scratch, _PROBE_LIMITS)
        except InputError:
            return False
    return ending.output == "hidden\n"


def _launch_in_seatbelt(command: Command, scratch: Path, limits: Limits) -> Process:
    """Start a command under macOS's `sandbox-exec`."""

    def rules(paths: Iterable[Path]) -> str:
        quoted = (json.dumps(str(each.resolve()), ensure_ascii=False) for each in paths)
        return " ".join(f"(subpath {each})" for each in quoted)

    profile = _SEATBELT_PROFILE.format(
        readable=rules(command.readable), writable=rules([scratch, *command.writable])
    )
    words = ["/usr/bin/sandbox-exec", "-p", profile, *command.words]
    return processes.launch_unconfined(replace(command, words=words), scratch, limits)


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


@cache
def _system_paths() -> list[Path]:
    return [path for pattern in _SYSTEM for path in Path("/").glob(pattern)]
