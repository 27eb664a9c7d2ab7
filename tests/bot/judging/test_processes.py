import json
import sys
import time
from pathlib import Path

import psutil
import pytest

from bot.judging.languages import java_names
from bot.judging.processes import Limits, run
from core.text import MIB

CHILD = (
    "import subprocess, sys\n"
    "sleep = [sys.executable, '-c', 'import time; time.sleep(60)']\n"
    "print(subprocess.Popen(sleep, {}).pid, flush=True)\n"
)


def ran(source, seconds=20):
    return run([sys.executable, "-S", "-c", source], Limits(seconds, 100 * MIB), "given")


def ends_soon(pid):
    """A killed process takes a moment to go."""
    for _ in range(100):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.02)
    return False


@pytest.mark.parametrize(
    ("source", "seconds", "breach"),
    [
        ("while True: pass", 0.2, "time-limit"),
        ("while True: print('x' * 999)", 20, "output-limit"),
        ("import sys\nwhile True: print('x' * 999, file=sys.stderr)", 20, "output-limit"),
        ("x = b'x' * 200_000_000\nwhile True: pass", 20, "memory-limit"),
    ],
)
def test_each_limit_has_its_verdict(source, seconds, breach):
    ending = ran(source, seconds)
    assert ending.breach == breach
    assert len(ending.output + ending.errors) < 5000


@pytest.mark.parametrize(
    "how", ["", "start_new_session=True, cwd='/'", "start_new_session=True, env={}"]
)
def test_a_child_that_is_left_behind_is_reported_and_ended(how):
    ending = ran(CHILD.format(how))
    assert ending.breach == "left-running"
    assert ends_soon(int(ending.output))


def test_it_runs_in_a_scratch_folder_without_the_bots_settings(monkeypatch):
    for name in "DISCORD_TOKEN", "DATABASE_URL", "MASUME_PATH", "AWS_SECRET_ACCESS_KEY":
        monkeypatch.setenv(name, "secret")
    ending = ran("import os, json; print(json.dumps([input(), os.getcwd(), dict(os.environ)]))")
    given, folder, environment = json.loads(ending.output)
    assert given == "given"
    assert not Path(folder).exists()
    assert "secret" not in environment.values()


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("class A { void f() {} } class B { static void main(String[] a) {} }", ("B.java", "B")),
        (
            'package x.y; /* class C */ public final class A { void main() { "{"; } }',
            ("A.java", "x.y.A"),
        ),
        (
            "public class A { class In {} } class B { static void main(String[] a) {} }",
            ("A.java", "B"),
        ),
    ],
)
def test_a_java_file_is_named_for_its_class(source, names):
    assert java_names(source) == names
