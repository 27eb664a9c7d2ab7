import json
from pathlib import Path

import pytest

from bot.terminal.judge.languages import java_names
from bot.terminal.judge.processes import crash_name
from tests.support.programs import ends_soon


@pytest.mark.parametrize(
    ("source", "seconds", "breach"),
    [
        ("import time; time.sleep(5)", 0.2, "time-limit"),
        ("for _ in range(2000): print('x' * 999)", 20, "output-limit"),
        ("import sys\nfor _ in range(2000): print('x' * 999, file=sys.stderr)", 20, "output-limit"),
        ("import time; x = b'x' * 120_000_000; time.sleep(5)", 20, "memory-limit"),
    ],
)
def test_each_limit_has_its_verdict(ran, source, seconds, breach):
    ending = ran(source, seconds)
    assert ending.breach == breach
    assert len(ending.output + ending.errors) < 5000


def test_a_child_that_is_left_behind_is_reported_and_ended(ran):
    ending = ran("import os, time\nif pid := os.fork(): print(pid)\nelse: time.sleep(10)")
    assert ending.breach == "left-running"
    assert ends_soon(int(ending.output))


def test_an_exit_code_and_a_crash_are_told_apart(ran):
    for code in 3, 137, 139:
        assert ran(f"raise SystemExit({code})")[2:5] == (code, "", None)
    assert ran("import os; os.abort()").signal.startswith("Abort")


@pytest.mark.parametrize(
    ("code", "name"),
    [(0xC0000005, "Segmentation fault"), (0xC0000409, "Aborted"), (1, ""), (255, "")],
)
def test_a_crash_on_windows_is_known_by_its_exit_code(code, name):
    assert crash_name(code).partition(" (")[0] == name


def test_what_the_microsoft_linker_needs_is_passed_on(ran, monkeypatch):
    needed = "LIB", "INCLUDE", "PROGRAMFILES", "VCINSTALLDIR", "SYSTEMROOT"
    for name in needed:
        monkeypatch.setenv(name, "somewhere")
    assert set(ran("import os; print(*os.environ)").output.split()) >= set(needed)


def test_it_runs_in_a_scratch_folder_without_the_bots_settings(ran, monkeypatch):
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
