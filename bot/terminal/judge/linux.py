"""The sandbox on Linux: Landlock and seccomp, by way of sandlock. It needs no privileges."""

import errno
import os
import resource
import signal
import socket
import subprocess
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

import sandlock
from sandlock.handler import Handler, HandlerCtx, NotifAction

from bot.terminal.judge import processes
from bot.terminal.judge.processes import ERRORS, INPUT, MAX_PROCESSES, OUTPUT, Command, Limits

ALLOCATION_FACTOR = 3
"""The cap on what a program allocates, over the limit on what it uses. Runtimes such as Node and
Ruby allocate hundreds of megabytes that they never touch."""

_DEVICES = ("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom")
_MACHINE = ("/proc", "/sys/devices/system/cpu")
"""sandlock's /proc shows no process outside the sandbox."""
_SHELL = f'ulimit -c 0; (exec "$@" <{INPUT} >>{OUTPUT} 2>>{ERRORS}); exit'
"""The group's leader."""
_KILLED_BY = 128

_DENIED = (
    *("pidfd_send_signal", "setpriority", "ioprio_set"),
    *("sched_setaffinity", "sched_setattr", "sched_setparam", "sched_setscheduler"),
    # Landlock guards a file's contents, but not its owner, times or attributes.
    *("chown", "fchown", "lchown", "fchownat", "utime", "utimes", "futimesat"),
    *("setxattr", "lsetxattr", "fsetxattr", "setxattrat", "file_setattr", "fchmodat2"),
    *("removexattr", "lremovexattr", "fremovexattr", "removexattrat"),
    "truncate",  # It guards this only from Linux 6.2.
)
_CHANGING_MODE = ("fchmod", "fchmodat", "utimensat", *["chmod"] * (os.uname().machine == "x86_64"))
"""These are allowed in the scratch folder, where a linker or a copy of a file needs them."""
_LEAVING_THE_GROUP = ("setsid", "setpgid")
_SIGNALS = ("kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo")
_SIGNALS_BY_OWNERSHIP = {"fcntl": (8, 15), "ioctl": (0x8901, 0x8902)}
"""F_SETOWN, F_SETOWN_EX, FIOSETOWN and SIOCSPGRP, which have the kernel signal a file's owner."""
ABI_WITH_SIGNAL_SCOPE = 6
"""Landlock itself confines signals only from Linux 6.12."""
_SOCKET_TYPE_MASK = 0xF
_AT_FDCWD = -100 & 0xFFFFFFFF


class _SyscallRule(Handler):  # type: ignore[misc]
    def __init__(self, decide: Callable[[HandlerCtx], NotifAction]) -> None:
        self.handle = decide


def _allowing(is_allowed: Callable[[HandlerCtx], bool]) -> _SyscallRule:
    allow, deny = NotifAction.continue_(), NotifAction.errno(errno.EPERM)
    return _SyscallRule(lambda call: allow if is_allowed(call) else deny)


def _denying(operations: tuple[int, ...]) -> _SyscallRule:
    return _allowing(lambda call: _as_int(call.args[1]) not in operations)


def _is_private_pair(call: HandlerCtx) -> bool:
    """Return whether a socket pair reaches only itself. A datagram socket could reach others."""
    return call.args[1] & _SOCKET_TYPE_MASK in (socket.SOCK_STREAM, socket.SOCK_SEQPACKET)


def _as_int(argument: int) -> int:
    """Return an argument as the kernel reads an `int`: its low 32 bits."""
    return argument & 0xFFFFFFFF


class SandlockProcess:
    """A command that runs in the sandbox, under a shell that leads its process group."""

    def __init__(self, command: Command, scratch: Path, limits: Limits) -> None:
        self.pid, self._exit_code = 0, -signal.SIGKILL.value
        self._chosen_codes: set[int] = set()
        self._scratch, self._largest_file = scratch, limits.memory
        self._started, self._ended = threading.Event(), threading.Event()
        cap = ALLOCATION_FACTOR * limits.memory
        sandbox = sandlock.Sandbox(
            fs_readable=[*map(str, command.readable), *_MACHINE],
            fs_writable=[str(scratch), *map(str, command.writable), *_DEVICES],
            cwd=str(scratch),
            clean_env=True,
            env=command.environment,
            max_memory=None if command.is_sanitized else cap,
            max_processes=MAX_PROCESSES,
            extra_deny_syscalls=_DENIED,
            allow_degraded=list(sandlock.Protection),  # Debian 12 and Ubuntu 24.04 lack some.
        )
        words = ["/bin/sh", "-c", _SHELL, "sh", *command.words]
        self._thread = threading.Thread(target=self._run, args=(sandbox, words))
        self._thread.start()
        self._started.wait()
        if not self.pid:
            raise OSError(errno.EPERM, os.strerror(errno.EPERM))

    def wait(self, timeout: float | None = None) -> int:
        if timeout is None:
            self._thread.join()
        elif not self._ended.wait(timeout):
            raise subprocess.TimeoutExpired("", timeout)
        return self._exit_code

    def _run(self, sandbox: sandlock.Sandbox, words: list[str]) -> None:
        rules = [
            ("prlimit64", _allowing(self._note_limit)),
            # Landlock guards TCP only from Linux 6.7, and abstract sockets from 6.12.
            ("socket", _allowing(lambda _: False)),
            ("socketpair", _allowing(_is_private_pair)),
            ("exit_group", _SyscallRule(self._note_exit)),
            *((name, _allowing(lambda _: False)) for name in _LEAVING_THE_GROUP),
        ]
        rules += [(name, _allowing(partial(self._is_own_file, name))) for name in _CHANGING_MODE]
        if sandlock.landlock_abi_version() < ABI_WITH_SIGNAL_SCOPE:
            rules += [(name, _allowing(self._is_aimed_inside)) for name in _SIGNALS]
            rules += [(name, _denying(each)) for name, each in _SIGNALS_BY_OWNERSHIP.items()]
        try:
            sandbox.run_with_handlers(words, rules)
        finally:
            self._started.set()
            self._ended.set()

    def _note_limit(self, call: HandlerCtx) -> bool:
        """Allow a process only its own limits. The first to ask is the leader, with `ulimit`."""
        if not self.pid:
            self.pid = call.pid  # sandlock has no other way to tell.
            resource.prlimit(self.pid, resource.RLIMIT_FSIZE, (self._largest_file,) * 2)
            processes.kill_with_judge(self.pid)
            self._started.set()
        return self._is_aimed_inside(call)

    def _note_exit(self, call: HandlerCtx) -> NotifAction:
        """Record the leader's exit code, and hold it until the judge has looked at its group."""
        status = call.args[0] & 0xFF
        if call.pid != self.pid:
            self._chosen_codes.add(status)
            return NotifAction.continue_()
        # The shell gives 137 both for a program that was killed, and for one that chose that code.
        is_signal = status not in self._chosen_codes and 0 < status - _KILLED_BY < signal.SIGRTMIN
        self._exit_code = _KILLED_BY - status if is_signal else status
        self._ended.set()
        return NotifAction.hold()

    def _is_aimed_inside(self, call: HandlerCtx) -> bool:
        target = _as_int(call.args[0])
        return target == 0 or (target < 2**31 and processes.is_in_group(target, self.pid))

    def _is_own_file(self, name: str, call: HandlerCtx) -> bool:
        descriptor = _as_int(call.args[0])
        start = "cwd" if name == "chmod" or descriptor == _AT_FDCWD else f"fd/{descriptor}"
        is_by_descriptor = name == "fchmod" or (name == "utimensat" and not call.args[1])
        path = "" if is_by_descriptor else call.read_path(0 if name == "chmod" else 1)
        file = Path(f"/proc/{call.pid}", start, path or "").resolve()
        return path is not None and file.is_relative_to(self._scratch)
