import pytest

from bot.features.score.words import is_all_fine, output_files
from core.contest import batch, results
from core.contest.cases import make_files
from core.errors import InputError, Message
from core.intake import take_in_folder
from tests.support.learners import INPUTS, outputs_of
from tests.support.samples import THREE_PLAYERS, WORKED_EXAMPLE

TWO = {"1.in": WORKED_EXAMPLE, "2.in": THREE_PLAYERS}
RIGHT = {"1.out": "6\n0\n", "2.out": "0\n6\n2\n"}
HALVED = {"1.out": "3\n0\n", "2.out": "0\n3\n1\n"}


def under(folder, files, ending=None):
    renamed = {name.replace(".out", ending or ".out"): text for name, text in files.items()}
    return {f"{folder}/{name}": text for name, text in renamed.items()}


def score_all(files):
    return batch.score_all(take_in_folder(files))


def scored(*parts):
    return score_all({name: text.encode() for part in parts for name, text in part.items()})


def rows(report):
    return [(each.name, each.passed, each.size) for each in report.rows]


def left(report):
    return [each.name for each in report.not_graded]


@pytest.mark.parametrize(
    ("given", "output"),
    [
        ("1.in", "1.out"),
        ("deep/er/data1.in", "deep/er/data1.ans"),
        ("B.IN", "B.OUT"),
        ("in/1.txt", "out/1.txt"),
        ("x/in/sub/case", "x/out/sub/case"),
        ("input/1.in", "output/1.out"),
        ("1.in.txt", "1.out.txt"),
        ("input01.txt", "output01.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("1_in.csv", "1.out"),
        ("in/case.v2.txt", "out/case.v2.txt"),
        ("test_in/1.txt", "test_out/1.txt"),
        ("old answers/1.txt", "old answers/1.out"),
        *(("1.in", f"1.{ending}") for ending in ("ok", "exp", "sol")),
        ("tests/01", "tests/01.a"),
        ("入力例1.txt", "出力例1.txt"),
    ],
)
def test_inputs_are_paired_with_their_outputs(given, output):
    others = {
        "README.txt": b"hello",
        "main.py": b"print()",
        "main.cpp.txt": b"int main() {}",
        "a.out": b"\x7fELF",
        "in/README.md": b"",
    }
    report = score_all({given: WORKED_EXAMPLE.encode(), output: b"6\n0\n"} | others)
    (result,) = report.results
    assert (report.has_sets, set(left(report))) == (False, set(others))
    assert (result.name, result.verdict) == (given, "accepted")


def test_no_output_goes_unjudged_without_a_word():
    files = {"1.in": WORKED_EXAMPLE.encode(), "1.out": b"6\n0", "1.ans": b"3\n0", "01.out": b"6\n0"}
    case, stray = score_all(files).results
    assert (case.verdict, stray.name, stray.error.kind) == (
        "wrong-answer",
        "01.out",
        "score-no-input",
    )


def test_output_names_are_safe_to_unpack_and_distinct():
    names = ["../../a.in", "/a.txt", "C:/b.in"]
    results = score_all(dict.fromkeys(names, WORKED_EXAMPLE.encode())).results
    assert sorted(output_files(results)) == ["C/b.out", "a.out", "a_2.out"]


def test_no_cases_is_an_error():
    with pytest.raises(InputError, match="score-no-cases"):
        score_all({"main.py": b""})


def test_all_the_cases_give_one_diagnosis():
    (row,) = scored(under("t", INPUTS), outputs_of("wraps-early", "t")).rows
    assert row.diagnosis.mistake == "wraps-early"
    assert 0 < row.passed < 20


@pytest.mark.parametrize(
    "parts",
    [
        (TWO, under("Hana", RIGHT), under("taro", HALVED)),
        (TWO, RIGHT, under("Hana", RIGHT), under("taro", HALVED)),
        (under("c/tests", TWO | RIGHT), under("c/s/Hana", RIGHT), under("c/s/taro", HALVED)),
        (
            under("in", TWO),
            under("expected", RIGHT),
            under("Hana/out", RIGHT),
            under("taro", HALVED),
        ),
        (under("week 1", TWO), under("Hana", RIGHT, ".txt"), under("taro", HALVED, ".txt")),
        (under("tests", TWO), under("Hana/tests", RIGHT), under("taro/tests", TWO | HALVED)),
    ],
)
def test_a_class_in_any_usual_layout(parts):
    report = scored(*parts)
    assert rows(report) == [("Hana", 2, 2), ("taro", 0, 2)]
    assert [each.diagnosis.mistake for each in report.rows] == [None, "pairs"]
    assert not [each for each in report.results if each.has_failed]


def test_missing_outputs_are_never_filled_in_by_the_expected_ones():
    report = scored(TWO, RIGHT, {"aki/1.out": "6\n0", "ben/main.py": "", "slides/a.pptx": ""})
    assert rows(report) == [("aki", 1, 2)]
    assert report.has_failed
    assert left(report)[:2] == ["ben", "slides"]


def test_a_learners_own_case_is_asked_of_nobody_else():
    own = {"aki/mine.in": WORKED_EXAMPLE, "aki/mine.out": "6\n0"}
    assert rows(scored(TWO, under("aki", RIGHT), own, under("ben", RIGHT))) == [
        ("aki", 2, 2),
        ("ben", 2, 2),
    ]


@pytest.mark.parametrize(
    ("files", "is_fine"),
    [
        (make_files(3, 0), True),
        (TWO, False),
        (TWO | {"1.out": "6\n0"}, False),
        (TWO | RIGHT | {"notes.txt": "see you on Monday"}, False),
        ({"1.in": "1 2 1\n1 1\n1\n1 1 1 2", "1.out": "2"}, False),
    ],
)
def test_all_fine_means_that_everything_was_judged_and_valid(files, is_fine):
    report = scored(files)
    assert (is_all_fine(report), report.has_failed) == (is_fine, False)


def test_a_damaged_case_is_refused_and_a_stray_archive_is_skipped():
    files = {
        "1.txt": b"2 3 2\n1 2",
        "2.txt": THREE_PLAYERS.encode(),
        "old.zip": Message("text-zip-damaged"),
    }
    report = score_all(files)
    assert ([bool(each.error) for each in report.results], left(report)) == (
        [True, False],
        ["old.zip"],
    )


@pytest.mark.parametrize("size", [10, 150])
def test_names_that_collide_cost_one_judging_an_output(size, monkeypatch):
    judged, read_run = [], results.read_run
    monkeypatch.setattr(results, "read_run", lambda *pair: judged.append(pair) or read_run(*pair))
    stems = ["a" + "_" * number for number in range(size)]
    report = scored(
        {f"{stem}.in": WORKED_EXAMPLE for stem in stems}, {f"{s}.out": "6\n0" for s in stems}
    )
    assert (len(judged), is_all_fine(report)) == (size, True)


def test_a_case_whose_name_speaks_of_an_output_is_still_a_case():
    (result,) = scored({"sample-with-output.txt": WORKED_EXAMPLE}).results
    assert result.counts == (6, 0)
