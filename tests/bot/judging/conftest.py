import os
import sys
from pathlib import Path

import pytest

from bot.judging.processes import Command, Limits, scratch_folder
from bot.judging.sandbox import find_sandbox, no_sandbox
from core.errors import InputError
from core.text import MIB
from tests.support.programs import require

PYTHON = os.path.realpath(sys.executable)


def python_in(sandbox):
    def run(source, seconds=20, memory=100 * MIB):
        command = Command([PYTHON, "-S", "-c", source], sandbox.toolchain(PYTHON))
        with scratch_folder() as scratch:
            return sandbox.run(command, scratch, Limits(seconds, memory), "given")

    return run


@pytest.fixture
def unconfined():
    return python_in(no_sandbox(Path()))


@pytest.fixture
def sandboxed():
    try:
        return python_in(find_sandbox(Path()))
    except InputError:
        return require(None, "A sandbox")


@pytest.fixture(params=["sandboxed", "unconfined"])
def ran(request):
    return request.getfixturevalue(request.param)
