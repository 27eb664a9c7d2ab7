"""Run one command within limits, and leave nothing of it running."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import IO, NamedTuple, Protocol

import psutil

from core.contest.diagnosis.search import Ending
from core.contest.judge import Verdict
from core.text import MIB

MAX_OUTPUT = MIB
MAX_PROCESSES = 64
INPUT, OUTPUT, ERRORS = ".input", ".output", ".errors"
"""The files in a command's scratch folder that are its standard streams."""

_KEPT_OF_OUTPUT, _KEPT_OF_FLOOD = 200_000, 2000
_POLL_SECONDS = 0.02
_GRACE_SECONDS = 0.3
"""A helper process that ends this soon after the program was not left behind."""
_PASSED_ON = re.compile(
    r"""(?!MASUME|DISCORD|DATABASE)(
      # What tools need to find their own parts: PATH, JAVA_HOME, PYENV_ROOT, SYSTEMROOT
      \w*(PATH|PATHEXT|HOME|ROOT|APPDATA) | \w+_(VERSION|TOOLCHAIN) | USER(PROFILE)?
      # Rust finds Microsoft's linker and its libraries by these.
    | LIB | INCLUDE | PROGRAM(DATA|W6432|FILES.*) | V[CS]\w*INSTALLDIR | VSCMD_\w+
    | WINDOWSSDK\w+ | WINDIR | SYSTEMDRIVE | COMSPEC | PROCESSOR_ARCHITECTURE
    )""",
    re.VERBOSE,
)
_FIXED = {
    "LC_ALL": "C.UTF-8",
    "PYTHONUTF8": "1",
    "PYTHONDONTWRITEBYTECODE": "1",
    "OPENBLAS_NUM_THREADS": "1",  # Or NumPy allocates a large buffer for every processor.
}
_WINDOWS_CRASHES = {
    0xC0000005: "Segmentation fault (access violation)",
    0xC00000FD: "Segmentation fault (stack overflow)",
    0xC0000094: "Floating point exception (division by zero)",
}
_LOWEST_WINDOWS_CRASH = 0xC0000000

_WATCHDOG = "while read -r line; do groups=$line; done; kill -s KILL -- $groups"
"""Reads which groups are running. When the judge ends, its input closes, and it kills them."""

_running: set[int] = set()
_lock = threading.Lock()
interrupted = threading.Event()
"""Set it to end whatever is running, on any thread."""


class Limits(NamedTuple):
    seconds: float
    memory: int


@dataclass(frozen=True)
class Command:
    """A command line, and what it may use besides its scratch folder."""

    words: Sequence[str]
    readable: Collection[Path] = ()
    writable: Collection[Path] = ()
    environment: Mapping[str, str] = field(default_factory=dict)
    is_sanitized: bool = False
    """A sanitizer maps terabytes that it never touches, so only what it uses can be limited."""


class Process(Protocol):
    """The part of `Popen` that the judge needs. On POSIX, it leads a process group."""

    pid: int

    def wait(self, timeout: float | None = None) -> int: ...


Launcher = Callable[[Command, Path, Limits], Process]
"""Starts a command in its scratch folder, in one kind of sandbox or in none."""


def launch_unconfined(command: Command, scratch: Path, _limits: Limits) -> Process:
    """Start a command with the user's own rights."""
    with (
        (scratch / INPUT).open("rb") as given,
        (scratch / OUTPUT).open("ab") as output,
        (scratch / ERRORS).open("ab") as errors,
        _lock,
    ):
        process = subprocess.Popen(
            command.words,
            stdin=given,
            stdout=output,
            stderr=errors,
            cwd=scratch,
            env=command.environment,
            start_new_session=True,
            preexec_fn=_announcing_itself(),
        )
        _running.add(process.pid)
        return process


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="masume-", ignore_cleanup_errors=True) as folder:
        yield Path(folder).resolve()


def run(launch: Launcher, command: Command, scratch: Path, limits: Limits, given: str) -> Ending:
    """Run the command in `scratch`, with `given` as its input."""
    inherited = {name: value for name, value in os.environ.items() if _PASSED_ON.fullmatch(name)}
    temporary = dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(scratch))
    environment = {**inherited, **_FIXED, **temporary, **command.environment}
    (scratch / INPUT).write_bytes(given.encode())
    # Opened beforehand, since the program could put a link to any file in their place.
    with (scratch / OUTPUT).open("w+b") as output, (scratch / ERRORS).open("w+b") as errors:
        process = launch(replace(command, environment=environment), scratch, limits)
        try:
            with killed_afterwards(process.pid):
                breach = _watch(process, limits, (output, errors))
        finally:
            code = process.wait()
        kept = _KEPT_OF_FLOOD if breach is Verdict.OUTPUT_LIMIT else _KEPT_OF_OUTPUT
        return Ending(_text(output, kept), _text(errors, kept), code, crash_name(code), breach)


def crash_name(exit_code: int) -> str:
    """Return what the system calls the crash that gave this code, or "" for an ordinary exit."""
    if exit_code >= _LOWEST_WINDOWS_CRASH:
        return _WINDOWS_CRASHES.get(exit_code, f"Aborted (0x{exit_code:X})")
    return signal.strsignal(-exit_code) or "" if exit_code < 0 else ""


def _watch(process: Process, limits: Limits, streams: Sequence[IO[bytes]]) -> Verdict | None:
    """Wait until the process ends or breaks a limit, and return the limit that it broke."""
    deadline, code = time.monotonic() + limits.seconds, None
    while True:
        with suppress(subprocess.TimeoutExpired):
            code = process.wait(_POLL_SECONDS)
        if sum(os.fstat(each.fileno()).st_size for each in streams) > MAX_OUTPUT:
            return Verdict.OUTPUT_LIMIT
        if code is not None and sys.platform != "win32" and code == -signal.SIGKILL:
            return Verdict.MEMORY_LIMIT  # That is how the sandbox and the kernel stop it.
        if code is not None:
            return Verdict.LEFT_RUNNING if _has_left_children(process.pid) else None
        if time.monotonic() > deadline or interrupted.is_set():
            return Verdict.TIME_LIMIT
        if len(group := members(process.pid)) > MAX_PROCESSES:
            return Verdict.LEFT_RUNNING
        if sum(group.values()) > limits.memory:
            return Verdict.MEMORY_LIMIT


def _has_left_children(leader: int) -> bool:
    deadline = time.monotonic() + _GRACE_SECONDS
    while members(leader).keys() - {leader}:
        if time.monotonic() > deadline:
            return True
        time.sleep(_POLL_SECONDS)
    return False


def _text(stream: IO[bytes], most: int) -> str:
    """Return up to `most` bytes from the start of a stream, as text."""
    stream.seek(0)
    return stream.read(most).decode(errors="replace")


# Process groups


def members(leader: int) -> dict[int, int]:
    """Return the ID of each live process in this leader's group, with the bytes that it uses."""
    sizes = {}
    for pid in _pids_in_group(leader):
        with suppress(psutil.Error):
            sizes[pid] = psutil.Process(pid).memory_info().rss
    return {pid: size for pid, size in sizes.items() if size}  # One that has ended uses nothing.


def kill_with_judge(leader: int) -> None:
    """Have this group killed if the judge ends, however that happens. Call it before it runs."""
    with _lock:
        _running.add(leader)
        _tell_watchdog()


@contextmanager
def killed_afterwards(leader: int) -> Iterator[None]:
    """Kill the group when the block ends."""
    try:
        yield
    finally:
        _kill(leader)
        with _lock:
            _running.discard(leader)
            _tell_watchdog()


if sys.platform == "win32":  # It has no such groups, so the leader's descendants stand in.

    def _pids_in_group(leader: int) -> list[int]:
        with suppress(psutil.Error):
            return [leader, *(each.pid for each in psutil.Process(leader).children(recursive=True))]
        return []

    def _kill(leader: int) -> None:
        for pid in _pids_in_group(leader):
            with suppress(psutil.Error):
                psutil.Process(pid).kill()

    def _tell_watchdog() -> None:
        pass

    def _announcing_itself() -> None:
        return None

else:

    def is_in_group(pid: int, leader: int) -> bool:
        try:
            return os.getpgid(pid) == leader
        except OSError:
            return False

    def _pids_in_group(leader: int) -> list[int]:
        return [pid for pid in psutil.pids() if is_in_group(pid, leader)]

    def _kill(leader: int) -> None:
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)

    def _tell_watchdog(*starting: int) -> None:
        print(*(-leader for leader in (*_running, *starting)), file=_watchdog().stdin, flush=True)

    def _announcing_itself() -> Callable[[], None]:
        """Return what a new process calls, before it runs anything, to be killed with the judge."""
        _watchdog()  # It must be the judge's child, and not that process's.
        return lambda: _tell_watchdog(os.getpid())

    @cache
    def _watchdog() -> subprocess.Popen[str]:
        return subprocess.Popen(
            ["/bin/sh", "-c", _WATCHDOG],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            text=True,
            start_new_session=True,
        )
