"""Which sandbox this machine has, and running a command in it."""

import json
import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path

from bot.judging import processes
from bot.judging.processes import Command, Launcher, Limits, Process, scratch_folder
from bot.judging.toolchains import toolchain_paths
from core.contest.examining.observations import Ending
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


@dataclass(frozen=True)
class Sandbox:
    launch: Launcher
    judged: Path
    """The file or folder that is being judged, which is never taken for part of a toolchain."""

    def toolchain(self, *tools: str) -> set[Path]:
        return toolchain_paths(tools, self.judged)

    def run(self, command: Command, scratch: Path, limits: Limits, given: str = "") -> Ending:
        try:
            return processes.run(self.launch, command, scratch, limits, given)
        except OSError as error:
            reason = error.strerror or ""
            raise InputError("judge-cannot-run", name=command.words[0], reason=reason) from None


def no_sandbox(judged: Path) -> Sandbox:
    """Programs run with the user's own rights."""
    return Sandbox(processes.launch_unconfined, judged)


def find_sandbox(judged: Path) -> Sandbox:
    """Return this machine's sandbox once it has been seen to work, or raise `InputError`."""
    if sys.platform == "linux" and find_spec("sandlock"):
        from bot.judging.linux import SandlockProcess

        sandbox, lacking = Sandbox(SandlockProcess, judged), "landlock"
    elif sys.platform == "darwin":
        sandbox, lacking = Sandbox(_launch_in_seatbelt, judged), "seatbelt"
    else:
        sandbox, lacking = None, "sandlock" if sys.platform == "linux" else "linux"
    if sandbox is None or not _hides_files(sandbox):
        raise InputError("judge-no-sandbox", lacking=lacking)
    return sandbox


def _hides_files(sandbox: Sandbox) -> bool:
    with scratch_folder() as scratch, scratch_folder() as outside:
        (outside / "file").touch()
        words = ["/bin/sh", "-c", 'true <"$0" || echo hidden', str(outside / "file")]
        try:
            ending = sandbox.run(Command(words, sandbox.toolchain()), scratch, _PROBE_LIMITS)
        except InputError:
            return False
    return ending.output == "hidden\n"


def _launch_in_seatbelt(command: Command, scratch: Path, limits: Limits) -> Process:
    """The sandbox on macOS."""

    def rules(paths: Iterable[Path]) -> str:
        quoted = (json.dumps(str(each.resolve()), ensure_ascii=False) for each in paths)
        return " ".join(f"(subpath {each})" for each in quoted)

    profile = _SEATBELT_PROFILE.format(
        readable=rules(command.readable), writable=rules([scratch, *command.writable])
    )
    words = ["/usr/bin/sandbox-exec", "-p", profile, *command.words]
    return processes.launch_unconfined(replace(command, words=words), scratch, limits)
