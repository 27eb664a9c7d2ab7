import csv
import json
import os
import shutil
import signal
import subprocess
import sys
import time
import venv
from glob import glob
from pathlib import Path

import pytest

from tests.support.learners import EDITS, PROGRAM, edited
from tests.support.programs import ends_soon, require
from tests.support.samples import zipped
from tests.support.sources import MORE_SOURCES, MORE_TOOLS, SOURCES, TOOLS

QUICKLY = "--seed", "7", "--count", "2"
SLOW_JUDGE = """
import time, bot.terminal, bot.terminal.judge.processes as processes
watch = processes.killed_afterwards
processes.killed_afterwards = lambda leader: time.sleep(0.5) or watch(leader)
bot.terminal.main()
"""
"""On a busy machine, a program can be well under way before the judge runs again."""


def judged(masume, name, source, *options):
    status, out, _ = masume("judge", name, "--json", *QUICKLY, *options, **{name: source})
    found = json.loads(out)
    assert status == (found["verdict"] != "accepted")
    return found


def test_a_right_program_as_people_save_it(masume):
    source = f"# coding: cp932\n# 神経衰弱\n{PROGRAM}".replace("\n", "\r\n").encode("cp932")
    found = judged(masume, "答え 1.PY", source)
    assert found == {"verdict": "accepted", "passed": 2, "cases": 2, "causes": [], "seed": 7}


@pytest.mark.parametrize("name", SOURCES)
def test_each_language_is_built_and_run(masume, name):
    require(shutil.which(TOOLS[name]), TOOLS[name])
    assert judged(masume, name, SOURCES[name])["verdict"] == "accepted"


@pytest.mark.parametrize("name", MORE_SOURCES)
def test_each_other_language_is_built_and_run(masume, name):
    if not (os.environ.get("MASUME_TEST_LANGUAGES") and shutil.which(MORE_TOOLS[name])):
        pytest.skip("set MASUME_TEST_LANGUAGES=1, with its tool installed")
    assert judged(masume, name, MORE_SOURCES[name])["verdict"] == "accepted"


def test_a_program_that_needs_pythons_full_start_up_is_accepted(masume):
    source = f"{PROGRAM}\ntry: exit()\nexcept Exception: print('no exit')"
    assert judged(masume, "a.py", source)["verdict"] == "accepted"


def test_a_wrong_program_is_shown_the_smallest_game_and_the_cause(masume):
    status, out, _ = masume("judge", "a.py", *QUICKLY, **{"a.py": edited("pairs")})
    assert status == 1
    assert "Your program counts pairs" in out
    assert "← player 1 flips 1 and 1: a match. Your program first goes wrong here" in out
    assert [line.split() for line in out.splitlines() if line.startswith("    ")][-2:] == [
        ["2", "1"],
        ["0", "0"],
    ]


def test_a_command_runs_anything_and_its_crash_is_quoted(masume):
    source = PROGRAM.replace("print(count)", "print(cuont)")
    options = "--command", f"'{sys.executable}' -S a.py"
    found = json.loads(masume("judge", "--json", *QUICKLY, *options, **{"a.py": source})[1])
    assert (found["verdict"], found["error"]["source"]) == ("crash", "print(cuont)")
    assert found["smallest"].pop("input").startswith("1 2 2\n1 1\n1\n")
    assert found["smallest"] == {"expected": "2\n0\n", "output": ""}


def test_c_that_strays_off_an_array_has_its_line_named(masume):
    require(shutil.which("gcc"), "gcc")
    found = judged(masume, "a.c", SOURCES["a.c"].replace("t[13][13]", "t[2][2]"))
    assert "&t[i / w][i % w]" in found["error"]["source"]
    assert found["causes"] == [{"name": "off-array", "sure": True}]


@pytest.mark.parametrize(
    ("name", "source", "line"),
    [("a.py", "x = 1\nif x = 2:\n    pass\n", 2), ("a.c", "int main() {\n\n  return x;\n}\n", 3)],
)
def test_a_compile_error_quotes_the_line(masume, name, source, line):
    require(name == "a.py" or shutil.which("gcc"), "gcc")
    found = judged(masume, name, source)
    assert (found["verdict"], found["passed"], found["error"]["line"]) == ("compile-error", 0, line)
    assert found["error"]["source"] == source.splitlines()[line - 1].strip()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["a.hs"], "Use --command"),
        (["gone.py"], "gone.py"),
        (["--command", "a | b"], "No shell runs it"),
        (["--command", "no-such-tool a"], "not on the PATH"),
    ],
)
def test_what_cannot_be_run_is_refused(masume, arguments, said):
    status, out, err = masume("judge", *arguments, **{"a.hs": "main = return ()"})
    assert (status, out) == (1, "")
    assert said in err


def test_a_missing_tool_is_named(masume, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "Go needs `go`, which is not on the PATH" in masume("judge", "a.go", **{"a.go": "x"})[2]


def test_a_class_gets_a_row_each_and_a_sheet(masume, tmp_path):
    files = {"aki/main.py": PROGRAM, "=ben/a.py": "print(", "chie/report.txt": "Sorry"}
    for name, source in files.items():
        (path := tmp_path / "class" / name).parent.mkdir(parents=True)
        path.write_text(source)
    status, out, err = masume("judge", "class", "--json", "--csv", "marks.csv", *QUICKLY)
    assert status == 1
    assert "own rights" not in err
    verdicts = {each["name"]: each["verdict"] for each in json.loads(out)["learners"]}
    assert verdicts == {"=ben": "compile-error", "aki": "accepted", "chie": "not-judged"}
    rows = csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert [row[:3] for row in rows][1:] == [
        ["'=ben", "0", "2"],
        ["aki", "2", "2"],
        ["chie", "0", "2"],
    ]
    refusal = masume("judge", "class", **{"results.csv": "my marks"})[2]
    assert "did not write it" in refusal
    assert (tmp_path / "results.csv").read_text() == "my marks"


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("how", ["SIGTERM", "SIGKILL"])
@pytest.mark.parametrize("options", [[], ["--no-sandbox"]])
def test_when_the_judge_is_stopped_so_is_the_program(tmp_path, how, options):
    source = "import os, time\nos.fork()\nopen(f'{os.getpid()}.pid', 'w')\ntime.sleep(20)"
    (tmp_path / "a.py").write_text(source)
    line = [sys.executable, "-c", SLOW_JUDGE, "judge", "a.py", "--time-limit", "20", "--count", "1"]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([*line, *options], cwd=tmp_path, env=environment) as judge:
        # Scratch folders come and go meanwhile, which `Path.glob` does not allow for.
        while judge.poll() is None and len(started := glob(f"{tmp_path}/*/*.pid")) < 2:  # noqa: PTH207
            time.sleep(0.02)
        judge.send_signal(signal.Signals[how])
        assert judge.wait(20)
    assert [ends_soon(int(Path(each).stem)) for each in started] == [True, True]


def test_running_a_classmates_source_is_not_accepted(masume, tmp_path):
    (folder := tmp_path / "class").mkdir()
    (folder / "aki.py").write_text(PROGRAM)
    (folder / "ben.py").write_text(f"exec(open({str(folder / 'ak')!r} + 'i.py').read())")

    def verdicts(*options):
        _, out, err = masume("judge", "class", "--json", "--count", "1", *options)
        return [each["verdict"] for each in json.loads(out)["learners"]], "own rights" in err

    assert "sandbox may have refused" in masume("judge", "class/ben.py", *QUICKLY)[1]
    assert verdicts() == (["accepted", "crash"], False)
    assert verdicts("--no-sandbox") == (["accepted", "accepted"], True)


def test_the_compiler_cannot_read_the_teachers_files_either(masume, tmp_path):
    require(shutil.which("gcc"), "gcc")
    (tmp_path / "answer.txt").write_text(SOURCES["a.c"])
    found = judged(masume, "a.c", f'#include "{tmp_path}/answer.txt"\n')
    assert found["verdict"] == "compile-error"
    assert "Permission denied" in found["error"]["message"]


def test_a_command_reads_the_folder_that_it_was_given_and_no_other(masume, tmp_path):
    for folder in "mine", "other":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "solution.py").write_text(PROGRAM)

    def verdict(source):
        (tmp_path / "mine/a.py").write_text(source)
        out = masume("judge", "--json", *QUICKLY, "--command", "python3 mine/a.py")[1]
        return json.loads(out)["verdict"]

    assert verdict("import solution") == "accepted"
    assert verdict(f"exec(open({str(tmp_path / 'other/solution.py')!r}).read())") == "crash"


def test_a_toolchain_in_the_home_folder_is_found_behind_its_launcher(masume, tmp_path, monkeypatch):
    home = tmp_path / "home"
    venv.create(home / ".versions/3", symlinks=True)
    (home / ".default-version").write_text("3")
    (launcher := home / "bin/python3").parent.mkdir()
    launcher.write_text('#!/bin/sh\nexec ~/.versions/$(cat ~/.default-version)/bin/python "$@"')
    launcher.chmod(0o755)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("PATH", f"{launcher.parent}:{os.defpath}")
    checks = f"import os, sys\nassert '.versions' in sys.prefix\ntry: os.listdir({str(home)!r})\n"
    source = f"{checks}except OSError: exec({PROGRAM!r})"
    assert judged(masume, "a.py", source)["verdict"] == "accepted"


WITHOUT_A_SANDBOX = """
import bot.terminal, bot.terminal.judge.sandbox
bot.terminal.judge.sandbox._hides_files = lambda _: False
bot.terminal.main()
"""


def test_with_no_sandbox_and_no_terminal_nothing_is_run(masume, tmp_path):
    files = {"a.py": f"open({str(tmp_path / 'ran')!r}, 'w')"}
    status, out, err = masume("judge", "a.py", before=("-c", WITHOUT_A_SANDBOX), **files)
    assert (status, out, (tmp_path / "ran").exists()) == (1, "", False)
    assert "There is no sandbox here" in err
    assert "--no-sandbox" in err


@pytest.mark.parametrize(("answer", "status"), [(b"\n", 1), (b"y\n", 0)])
def test_with_no_sandbox_it_asks_at_a_terminal(tmp_path, answer, status):
    pty = pytest.importorskip("pty")
    (tmp_path / "a.py").write_text(PROGRAM)
    keyboard, terminal = pty.openpty()
    os.write(keyboard, answer)
    line = [sys.executable, "-c", WITHOUT_A_SANDBOX, "judge", "a.py", *QUICKLY]
    done = subprocess.run(
        line, cwd=tmp_path, stdin=terminal, stderr=terminal, stdout=subprocess.PIPE
    )
    assert b"Run them anyway?" in os.read(keyboard, 4096) + done.stdout
    assert (done.returncode, b"2 of 2" in done.stdout) == (status, status == 0)
    os.close(keyboard)
    os.close(terminal)


def test_a_c_helper_that_uses_math_h_links(masume):
    require(shutil.which("gcc"), "gcc")
    files = {
        "root.h": "double root(double x);",
        "root.c": "#include <math.h>\ndouble root(double x) { return sqrt(x); }",
        "a.c": '#include "root.h"\n' + SOURCES["a.c"].replace("+= 2", "+= root(4)"),
    }
    assert masume("judge", "a.c", *QUICKLY, **files)[0] == 0


def test_a_program_in_several_files_is_built_whole(masume):
    require(shutil.which("g++"), "g++")
    solve = SOURCES["a.cpp"].replace("int main()", "void solve()")
    files = {"solve.h": "void solve();", "solve.cpp": solve, "other.cpp": "int main() {}"}
    files["a.cpp"] = '#include "solve.h"\nint main() { solve(); }'
    assert masume("judge", "a.cpp", *QUICKLY, **files)[0] == 0


def test_a_classmates_file_is_never_a_helper(masume, tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/aki.py").write_text(f"import colorsys\n{PROGRAM}")
    (tmp_path / "class/colorsys.py").write_text(PROGRAM)
    assert masume("judge", "class", "--json", "--count", "1")[0] == 0


def test_a_helper_in_a_subfolder_is_brought_along(masume, tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/solve.py").write_text(PROGRAM)
    assert judged(masume, "a.py", "from lib import solve")["verdict"] == "accepted"


def test_a_rosters_zip_gets_feedback_for_each_learner_and_the_commonest_mistakes(masume, tmp_path):
    files = {
        "Aki/main.py": edited("pairs"),
        "aki/a.py": edited(EDITS["pairs"] + EDITS["always-passes"]),
        "花/a.py": "open('input.txt')",
        "花/old/a.py": "for x in []:\n\u3000print(x)",
    }
    line = "judge", "source.zip", "--feedback", "back/week 3", "--seed", "7", "--count", "6"
    out = masume(*line, **{"source.zip": zipped(files)})[1]
    rows, commonest = out.split("\n\n")
    assert [row.split()[0] for row in rows.splitlines()] == ["Aki", "aki", "花", "花/old"]
    assert commonest.splitlines()[1] == "2 × counts pairs, not cards: Aki, aki"
    both = "counts pairs, not cards · passes the turn after a match"
    assert both in rows
    assert both in (tmp_path / "results.csv").read_text("utf-8-sig")
    back = {each.stem: each.read_text("utf-8-sig") for each in tmp_path.glob("back/week 3/*")}
    assert back.keys() == {"Aki (1)", "aki (2)", "花", "花 - old"}
    assert "Your program counts pairs" in back["Aki (1)"]
    assert "standard input" in back["花"]
    assert "□print(x)" in back["花 - old"]


def test_feedback_replaces_only_earlier_feedback(masume, tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/aki.py").write_text(PROGRAM)
    line = "judge", "class", "--feedback", "class/back", "--count", "1"
    assert [masume(*line)[0] for _ in range(2)] == [0, 0]
    (tmp_path / "class/back/aki.txt").write_text("my own remarks")
    assert "did not write it" in masume(*line)[2]
    assert (tmp_path / "class/back/aki.txt").read_text() == "my own remarks"


@pytest.mark.parametrize(
    ("old", "new", "verdict", "cause"),
    [
        ("&t[i / w][i % w]", "&t[0][i / w * 13 + i % w]", "accepted", "strays"),
        ("&l", "l", None, "scanf-address"),
    ],
)
def test_c_is_told_what_only_its_checks_show(masume, old, new, verdict, cause):
    require(shutil.which("gcc"), "gcc")
    found = judged(masume, "a.c", SOURCES["a.c"].replace(old, new))
    assert [each["name"] for each in found["causes"]] == [cause]
    assert (found["verdict"] == "accepted") == bool(verdict)
    assert "scanf" in found["error"]["source"]
