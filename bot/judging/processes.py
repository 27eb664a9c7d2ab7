"""Run one command within limits, and leave nothing of it running. This is no sandbox."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

import psutil

from core.contest.examining.observations import Ending
from core.contest.judge import Verdict
from core.text import MIB

MOST_OUTPUT = MIB
_KEPT_OF_OUTPUT, _KEPT_OF_FLOOD = 200_000, 2000
_LOOK_EVERY = 0.02
_TIME_TO_FOLLOW = 0.3
"""In seconds. A helper process that ends this soon after the program was not left behind."""
_MARK = "JUDGE_SCRATCH"
# What tools need to find their own parts: PATH, JAVA_HOME, PYENV_ROOT, GOCACHE, SYSTEMROOT
_PASSED_ON = re.compile(
    r"(?!MASUME|DISCORD|DATABASE)"
    r"(\w*(PATH|PATHEXT|HOME|ROOT|APPDATA)|\w+_(VERSION|TOOLCHAIN)|GOCACHE|TE?MP(DIR)?|USER(PROFILE)?)"
)
_PLAIN_TEXT = {"LC_ALL": "C.UTF-8", "PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": "1"}

interrupted = threading.Event()
"""Set it to end whatever is running, on any thread."""


class Limits(NamedTuple):
    seconds: float
    memory: int


def run(
    command: Sequence[str],
    limits: Limits,
    given: str = "",
    folder: Path | None = None,
    environment: Mapping[str, str] | None = None,
) -> Ending:
    """Without a `folder`, it runs in an empty one."""
    with (
        tempfile.TemporaryDirectory(prefix="masume-", ignore_cleanup_errors=True) as scratch,
        tempfile.TemporaryFile() as output,
        tempfile.TemporaryFile() as errors,
    ):
        (input_file := Path(scratch, ".input")).write_bytes(given.encode())
        inherited = {
            name: value for name, value in os.environ.items() if _PASSED_ON.fullmatch(name)
        }
        family = _Family(os.path.realpath(scratch))
        with input_file.open("rb") as standard_input:
            process = subprocess.Popen(
                command,
                stdin=standard_input,
                stdout=output,
                stderr=errors,
                cwd=folder or scratch,
                env={**inherited, **_PLAIN_TEXT, **(environment or {}), _MARK: family.mark},
                start_new_session=True,
            )
        try:
            breach = _watch(process, family, limits, (output, errors))
        finally:
            family.end(process)
        kept = _KEPT_OF_FLOOD if breach is Verdict.OUTPUT_LIMIT else _KEPT_OF_OUTPUT
        code = process.returncode
        killed_by = signal.strsignal(-code) or "" if code < 0 else ""
        return Ending(_text(output, kept), _text(errors, kept), code, killed_by, breach)


class _Family:
    """A process and all that it starts. Those may leave its group, and outlive their parents."""

    def __init__(self, mark: str) -> None:
        self.mark = mark
        self._strangers = set(psutil.pids())

    def members(self) -> list[psutil.Process]:
        """The new processes that have its mark in their environment, or are in its folder."""
        members = []
        for pid in set(psutil.pids()) - self._strangers:
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                if self.mark in (process.environ().get(_MARK), process.cwd()):
                    members.append(process)
        return members

    def memory(self) -> int:
        total = 0
        for member in self.members():
            with suppress(psutil.Error):
                total += member.memory_info().rss
        return total

    def end(self, first: subprocess.Popen[bytes]) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(first.pid, signal.SIGKILL)
        first.kill()
        first.wait()
        give_up_at = time.monotonic() + 1
        while (members := self.members()) and time.monotonic() < give_up_at:
            for member in members:
                with suppress(psutil.Error):
                    member.kill()


def _watch(
    process: subprocess.Popen[bytes], family: _Family, limits: Limits, streams: Sequence[IO[bytes]]
) -> Verdict | None:
    """Until it ends, or breaks a limit."""
    deadline = time.monotonic() + limits.seconds
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(_LOOK_EVERY)
        if sum(os.fstat(each.fileno()).st_size for each in streams) > MOST_OUTPUT:
            return Verdict.OUTPUT_LIMIT
        if process.returncode is not None:
            return Verdict.LEFT_RUNNING if _lingers(family) else None
        if time.monotonic() > deadline or interrupted.is_set():
            return Verdict.TIME_LIMIT
        if family.memory() > limits.memory:
            return Verdict.MEMORY_LIMIT


def _lingers(family: _Family) -> bool:
    deadline = time.monotonic() + _TIME_TO_FOLLOW
    while family.members():
        if time.monotonic() > deadline:
            return True
        time.sleep(_LOOK_EVERY)
    return False


def _text(stream: IO[bytes], most: int) -> str:
    stream.seek(0)
    return stream.read(most).decode(errors="replace")
