import os
import sys
from pathlib import Path

import pytest

from bot.terminal.judge.processes import Command, Limits, launch_unconfined, scratch_folder
from bot.terminal.judge.sandbox import Sandbox, find_sandbox
from core.errors import InputError
from core.text import MIB
from tests.support.programs import require

PYTHON = os.path.realpath(sys.executable)


def python_in(choose_sandbox):
    try:
        sandbox = choose_sandbox(Path())
    except InputError:
        require(None, "A sandbox")

    def run(source, seconds=20, memory=100 * MIB):
        command = Command([PYTHON, "-S", "-c", source], sandbox.toolchain(PYTHON))
        with scratch_folder() as scratch:
            return sandbox.run(command, scratch, Limits(seconds, memory), "given")

    return run


def no_sandbox(judged):
    return Sandbox(launch_unconfined, judged)


@pytest.fixture
def unconfined():
    return python_in(no_sandbox)


@pytest.fixture(params=["this system", "Debian 12"] if sys.platform == "linux" else ["this system"])
def sandboxed(request, monkeypatch):
    if request.param == "Debian 12":  # Its Linux 6.1 has only the first of Landlock's guards.
        sandlock = pytest.importorskip("sandlock")
        lacking = [each for each in sandlock.Protection if each.name != "FS_REFER"]
        make = sandlock.Sandbox
        older = {"allow_degraded": [], "disable": lacking}
        monkeypatch.setattr(sandlock, "Sandbox", lambda **policy: make(**policy | older))
        monkeypatch.setattr(sandlock, "landlock_abi_version", lambda: 2)
    return python_in(find_sandbox)


@pytest.fixture(params=[find_sandbox, no_sandbox])
def ran(request):
    return python_in(request.param)
