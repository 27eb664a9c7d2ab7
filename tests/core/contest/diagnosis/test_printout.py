import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.contest.diagnosis.causes import diagnose
from core.contest.diagnosis.crashes import find_crash
from core.contest.files import read_case
from core.contest.judge import read_run
from tests.support.samples import THREE_PLAYERS

CASE = read_case(THREE_PLAYERS)
TRACEBACK = """Traceback (most recent call last):
  File "/home/aki/main.py", line 6, in <module>
    counts[0] += 2  # KeyError: 6
IndexError: list index out of range"""


@pytest.mark.parametrize(
    "output",
    [
        *("0\n6\n2\n", "0\n6\n2", "0\r\n6\r\n2\r\n", "0\r6\r2", "```\n0\n6\n2\n```"),
        *("0\n6\n2\n".encode(encoding) for encoding in ("utf-8-sig", "utf-16")),
    ],
)
def test_accepted(output):
    run = read_run(CASE, output)
    assert (run.verdict, diagnose([run]).causes) == ("accepted", ())


@pytest.mark.parametrize(
    ("output", "clutter"),
    [
        *((each, "one-line") for each in ("0 6 2", "[0, 6, 2]", "0,6,2,", "Answer: 0 6 2")),
        *((each, "spacing") for each in ("0 \n6\n2", "0\n\n6\n2", "０\n６\n２", "00\n06\n02")),
        ("[\n  0, 6,\n  2\n]", "one-line"),
        ("0.0\n6.0\n2.0", "decimals"),
        *((each, "no-breaks") for each in ("062", "0\\n6\\n2\\n", "0¥n6¥n2¥n", "0/n6/n2")),
        ("\x1b[33m0\x1b[39m\n\x1b[33m6\x1b[39m\n\x1b[33m2\x1b[39m", "colour"),
        ("[33m0[39m\n[33m6[39m\n[33m2[39m", "colour"),
        ("H W N? Row 1: Row 2: L: Move 8: 0\n6\n2", "prompts"),
        ("Player 1: 0\nPlayer 2: 6\nPlayer 3: 2", "labels"),
        ("Player 1 0\nPlayer 2 6\nPlayer 3 2", "labels"),
        ("0 0\n1 6\n2 2", "labels"),
        ("0枚\n6枚\n2枚", "labels"),
        ("0 cards for player 1\n6 cards for player 2\n2 cards for player 3", "labels"),
        ("{1: 0, 2: 6, 3: 2}", "whole-map"),
        ("Counter({2: 6, 3: 2})", "whole-map"),
        ("Map(3) { 0 => 0, 1 => 6, 2 => 2 }", "whole-map"),
        ("map[1:0 2:6 3:2]", "whole-map"),
        ("0\n6\n2\n0", "extra-line"),
        ("0\n0\n6\n2", "extra-line"),
        ("0\n6\n2\nNone", "extra-line"),
        ("Result\n0\n6\n2", "extra-line"),
        ("1\n1\n2\n0\n1\n0\n6\n2", "debug-lines"),
        ("[1, 12, 5, 7]\n[7, 5, 12, 1]\n0\n6\n2\nwinner: 2", "debug-lines"),
        ("p 1\n0\np 2\n6\np 3\n2", "debug-lines"),
        ("0\n6\n2\n\nProcess finished with exit code 0", "editor-line"),
        ("aki@laptop:~/b12$ ./a.out < 1.in\n0\n6\n2\naki@laptop:~/b12$", "editor-line"),
        ("0\n6\n2\n[Done] exited with code=0 in 0.093 seconds", "editor-line"),
    ],
)
def test_right_counts_are_found_and_the_clutter_is_named(output, clutter):
    run = read_run(CASE, output)
    assert run.verdict == "wrong-layout"
    assert [cause.name for cause in diagnose([run]).causes] == [clutter]


@pytest.mark.parametrize(
    "output",
    ["", "6", "6\n0\n2", "zero\n6\n2", "0\n6\n2\n2\n4\n2", "[0, 6, 2]\n0\n3\n1", "0\n-6\n2"],
)
def test_wrong_counts_are_not_called_right(output):
    assert read_run(CASE, output).verdict == "wrong-answer"


def test_numbers_in_a_traceback_are_not_counts():
    assert read_run(CASE, TRACEBACK).printout.values == ()
    assert read_run(CASE, f"6\n2\n{TRACEBACK}").printout.values == ("6", "2")


@pytest.mark.parametrize(
    ("fault", "report"),
    [
        ("off-array", TRACEBACK),
        ("no-such-player", TRACEBACK.replace("  # KeyError: 6", "\n    ~~~~~~^^^")),
        ("off-table", TRACEBACK.replace("counts[0] += 2", "if t[a][b] == t[A][B]:")),
        ("off-array", TRACEBACK.replace("counts[0] += 2", "t[i][j] = row[j]")),
        ("past-input", TRACEBACK.replace("counts[0] += 2", "a, b = lines[i].split()")),
        ("opens-file", "FileNotFoundError: [Errno 2] No such file or directory: 'input.txt'"),
        ("full-width", "SyntaxError: invalid character '（' (U+FF08)"),
        ("full-width", "Main.java:5: error: illegal character: '\\u3000'"),
        ("full-width", "a.c:3:1: error: stray '\\343' in program"),
        ("off-array", "java.lang.ArrayIndexOutOfBoundsException: Index 2 out of bounds"),
        ("off-array", "a.rb:5:in `<main>': undefined method `[]' for nil:NilClass (NoMethodError)"),
        ("off-array", "TypeError: Cannot read properties of undefined (reading '1')"),
        ("off-array", "panic: runtime error: index out of range [3] with length 3"),
        ("off-array", "thread 'main' panicked at a.rs:4:9:\nindex out of bounds: the len is 3"),
        ("off-array", "Unhandled exception. System.IndexOutOfRangeException: Index was outside"),
        ("off-array", "PHP Warning:  Undefined array key 3 in /a.php on line 9"),
        ("off-array", "Fatal error: Index out of range"),
        ("off-array", "terminate called after throwing an instance of 'std::out_of_range'"),
        ("off-array?", "Segmentation fault (core dumped)"),
        ("off-array?", "Process finished with exit code 139"),
        ("past-input", "EOFError: EOF when reading a line"),
        ("past-input", 'Exception in thread "main" java.util.NoSuchElementException'),
        ("past-input", "a.rb:7:in `<main>': undefined method `split' for nil (NoMethodError)"),
        ("past-input?", "ValueError: invalid literal for int() with base 10: ''"),
        ("not-a-number", "ValueError: invalid literal for int() with base 10: '1 2'"),
        ("not-a-number", "TypeError: list indices must be integers or slices, not str"),
        ("not-a-number", 'java.lang.NumberFormatException: For input string: "1 2"'),
        ("wrong-line", "ValueError: too many values to unpack (expected 3)"),
        ("missing-key", "KeyError: 4"),
        ("missing-key", "System.Collections.Generic.KeyNotFoundException: The given key '3'"),
        ("in-source", "ReferenceError: k is not defined"),
        ("in-source", "  File \"a.py\", line 3\n    if x\n        ^\nSyntaxError: expected ':'"),
        ("in-source", "Main.java:5: error: cannot find symbol"),
        ("in-source", "a.c:3:5: error: expected ';' before 'int'"),
        ("in-source", "error[E0425]: cannot find value `k` in this scope"),
        ("in-source", "./a.go:9:2: undefined: k"),
        ("in-source", "a.rb:2:in `<main>': undefined local variable or method `k' (NameError)"),
        ("other-error", "ZeroDivisionError: integer modulo by zero"),
        ("other-error", "Floating point exception (core dumped)"),
    ],
)
def test_crashes_are_sorted(fault, report):
    crash = find_crash(report.splitlines())
    assert crash.fault + "?" * (not crash.is_certain) == fault


@given(st.lists(st.sampled_from([*"0126-.: \n\n[]x", "NaN", "KeyError: ", "9" * 5000, "²", "٣"])))
def test_any_output_gets_a_diagnosis(pieces):
    run = read_run(CASE, "".join(pieces))
    diagnosis = diagnose([run])
    assert run.verdict == "accepted" or diagnosis.causes or not diagnosis.is_settled
