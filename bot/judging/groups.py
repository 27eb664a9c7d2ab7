"""Process groups: what is in one, and killing it, even once the judge itself has been killed."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

import psutil

_WATCHDOG = "while read -r line; do groups=$line; done; kill -s KILL -- $groups"
"""Reads which groups are running. When the judge ends, its input closes, and it kills them."""

_running: set[int] = set()
_lock = threading.Lock()


def members(leader: int) -> dict[int, int]:
    """Return the ID of each live process in this leader's group, with the bytes that it uses."""
    sizes = {}
    for pid in _pids_in_group(leader):
        with suppress(psutil.Error):
            sizes[pid] = psutil.Process(pid).memory_info().rss
    return {pid: size for pid, size in sizes.items() if size}  # One that has ended uses nothing.


@contextmanager
def killed_afterwards(leader: int) -> Iterator[None]:
    """Kill the group when the block ends, or when the judge does, however that happens."""
    try:
        with _lock:
            _running.add(leader)
            _tell_watchdog()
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

    def _tell_watchdog() -> None:
        print(*(-leader for leader in _running), file=_watchdog().stdin, flush=True)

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
