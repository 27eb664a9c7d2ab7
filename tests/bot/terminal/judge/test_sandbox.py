"""Each guard, tried by a harmless program on files, sockets and processes of the test's own.

The same program is then run with no sandbox, to show that only the guard stood in its way.
"""

import socket
import subprocess
import sys
import uuid

import pytest

from bot.terminal.judge.processes import MAX_PROCESSES
from core.text import MIB

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this guard")


@pytest.fixture
def is_stopped(sandboxed, unconfined):
    def check(action):
        program = f"import os, socket\ntry: {action}\nexcept OSError: print('refused')"
        return (sandboxed(program).output, unconfined(program)[:3]) == ("refused\n", ("", "", 0))

    return check


@pytest.fixture
def bystander():
    line = [sys.executable, "-S", "-c", "input()"]
    with subprocess.Popen(line, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        yield process


@pytest.mark.parametrize(
    "action",
    [
        "open(file).read()",
        "os.listdir(folder)",
        "open(file, 'a').write('x')",
        "open(folder + '/new', 'x')",
        "os.remove(file)",
        "os.rename(file, 'mine')",
        "os.link(file, 'mine')",
        "os.symlink(file, 'mine'); open('mine').read()",
        "os.truncate(file, 0)",
        "os.chmod(file, 0o666)",
        "os.symlink(file, 'mine'); os.chmod('mine', 0o666)",
        "os.utime(file, (0, 0))",
    ],
)
def test_the_users_files_are_out_of_reach(is_stopped, tmp_path, action):
    (tmp_path / "marks.txt").write_text("the teacher's")
    assert is_stopped(f"folder = {str(tmp_path)!r}; file = folder + '/marks.txt'; {action}")


def test_its_scratch_folder_is_its_own(sandboxed):
    ending = sandboxed(
        "import os, tempfile\n"
        "os.mkdir('a'); print(1, file=open('a/b', 'w')); os.chmod('a/b', 0o700)\n"
        "import shutil; shutil.copy2('a/b', 'c')\n"
        "tempfile.TemporaryFile().write(b'x')\n"
        "print(open('a/b').read().strip(), open('/dev/stdin').read())"
    )
    assert ending.output == "1 given\n"


def test_a_link_in_place_of_its_output_shows_nothing(sandboxed, tmp_path):
    (secret := tmp_path / "marks.txt").write_text("the teacher's")
    ending = sandboxed(f"import os; os.remove('.output'); os.symlink({str(secret)!r}, '.output')")
    assert ending[:3] == ("", "", 0)


def test_it_cannot_connect(is_stopped):
    with socket.create_server(("127.0.0.1", 0)) as server:
        assert is_stopped(f"socket.create_connection({server.getsockname()})")


def test_it_cannot_send_a_datagram(is_stopped):
    with socket.socket(type=socket.SOCK_DGRAM) as server:
        server.bind(("127.0.0.1", 0))
        address = server.getsockname()
        assert is_stopped(f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {address})")


@on_linux
@pytest.mark.parametrize("is_abstract", [False, True])
def test_it_cannot_reach_a_local_service(is_stopped, tmp_path, is_abstract):
    address = f"\0masume-test-{uuid.uuid4()}" if is_abstract else str(tmp_path / "socket")
    with socket.create_server(address, family=socket.AF_UNIX):
        assert is_stopped(f"socket.socket(socket.AF_UNIX).connect({address!r})")


@on_linux
def test_a_pair_of_sockets_reaches_only_itself(is_stopped, sandboxed):
    address = f"\0masume-test-{uuid.uuid4()}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as server:
        server.bind(address)
        assert is_stopped(f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {address!r})")
    assert sandboxed("import socket; socket.socketpair()")[:3] == ("", "", 0)


@on_linux
@pytest.mark.parametrize(
    "action",
    [
        "import signal; os.kill(pid, signal.SIGCONT)",
        "open(f'/proc/{pid}/environ').read()",
        "import resource; resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))",
        "os.setpriority(os.PRIO_PROCESS, pid, 19)",
    ],
)
def test_other_processes_are_out_of_reach(is_stopped, bystander, action):
    assert is_stopped(f"pid = {bystander.pid}; {action}")


@on_linux
def test_it_can_signal_its_own_child(sandboxed):
    ending = sandboxed(
        "import os, time\n"
        "if not (child := os.fork()): time.sleep(5)\n"
        "else: os.kill(child, 15); print(os.waitstatus_to_exitcode(os.wait()[1]))"
    )
    assert ending.output == "-15\n"


@on_linux
@pytest.mark.parametrize("leave", ["os.setsid()", "os.setpgid(0, 0)"])
def test_a_child_cannot_leave_the_group_that_is_killed(sandboxed, leave):
    ending = sandboxed(f"import os\nif os.fork(): os.wait()\nelse: {leave}")
    assert "PermissionError" in ending.errors


@on_linux
def test_processes_past_the_cap_are_never_started(sandboxed):
    ending = sandboxed(
        "import os, time\n"
        f"for count in range({MAX_PROCESSES + 4}):\n"
        "    try:\n"
        "        if not os.fork(): time.sleep(2); os._exit(0)\n"
        "    except OSError: print(count); break",
        memory=4000 * MIB,
    )
    assert MAX_PROCESSES - 4 < int(ending.output) < MAX_PROCESSES


@on_linux
def test_memory_past_the_cap_is_never_given(sandboxed):
    ending = sandboxed("import mmap; mmap.mmap(-1, 310 * 2**20); print('given')")
    assert (ending.output, ending.breach) == ("", "memory-limit")
