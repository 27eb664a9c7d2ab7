import json

from core.contest.diagnosis.games import probes
from core.contest.files import write_case
from tests.support.learners import INPUTS, outputs_of
from tests.support.samples import WORKED_EXAMPLE, unzipped, zipped


def test_score_prints_exactly_the_contests_output(masume):
    assert masume("score", given=WORKED_EXAMPLE) == (0, "6\n0\n", "")
    status, out, err = masume("score", "a", "--replay", a="1 2 1\n1 1\n1\n1 1 1 2\n")
    assert (status, out) == (0, "2\n")
    assert "line 1: N is 1" in err
    assert "1. Input line 4 (`1 1 1 2`): player 1 flips 1 and 1, a match. Cards so far" in err
    assert err.endswith(": 2\n")
    assert masume("score", "a", "--strict")[:2] == (1, "")


def test_score_refuses_in_the_users_language(masume):
    status, _, err = masume("score", given="2 3 2\n1 2 x")
    assert (status, err.partition(".")[0]) == (1, "line 2: I cannot read `x` as a whole number")
    assert masume("score", given="2 3 2\n1 2 x", language="ja")[2].startswith("2行目")


def test_score_judges(masume):
    assert masume("score", "a", "--answer", "b", a=WORKED_EXAMPLE, b="6\r\n0")[0] == 0
    status, out, err = masume("score", "a", "--answer", "-", given="3\n0\n")
    assert (status, out) == (1, "6\n0\n")
    assert "counts pairs" in err


def test_a_case_that_cannot_tell_gives_one_that_can(masume):
    err = masume("score", "a", "--answer", "-", a="1 2 2/6 6/1/1 1 1 2", given="0\n0")[2]
    assert "cannot tell" in err
    case = write_case(probes()[0]).split()
    assert err.split()[-len(case) :] == case


def test_json_for_one_case(masume):
    assert json.loads(masume("score", "--json", given=WORKED_EXAMPLE)[1]) == {"counts": [6, 0]}
    status, out, _ = masume("score", "a", "--answer", "-", "--json", a=WORKED_EXAMPLE, given="3\n0")
    causes = [{"name": "pairs", "sure": True}]
    assert status == 1
    assert json.loads(out) == {"counts": [6, 0], "verdict": "wrong-answer", "causes": causes}


def test_a_class_as_json_and_as_rows_without_escape_codes(masume):
    files = INPUTS | outputs_of([], "Hana\x1b[2J") | outputs_of("pairs", "taro")
    status, out, _ = masume("score", "a", "--json", a=zipped(files | {"\x1b[2J.md": ""}))
    assert status == 1
    assert json.loads(out)["learners"] == [
        {"name": "Hana\x1b[2J", "passed": 20, "cases": 20, "causes": []},
        {"name": "taro", "passed": 0, "cases": 20, "causes": [{"name": "pairs", "sure": True}]},
    ]
    _, rows, err = masume("score", "a")
    assert "taro 0/20 · counts pairs" in rows
    assert "\x1b" not in out + rows + err


def test_an_empty_output_is_named(masume):
    assert "printed nothing" in masume("score", "a", "--answer", "-", a=WORKED_EXAMPLE)[2]


def test_score_loads_nothing_heavy(masume):
    loaded = masume("score", given=WORKED_EXAMPLE, before=("-X", "importtime", "-m", "bot"))[2]
    assert " click\n" in loaded
    assert not [
        name
        for name in ("discord", "sqlalchemy", "PIL", "pysat", "bs4", "babel")
        if f" {name}\n" in loaded
    ]


def test_made_tests_score_as_a_folder_and_nothing_is_overwritten(masume, tmp_path):
    assert masume("make-tests", "t", "--count", "3", "--seed", "1")[0] == 0
    assert len(list((tmp_path / "t").iterdir())) == 6
    status, out, _ = masume("score", "t", "--strict")
    assert (status, out.count("Accepted")) == (0, 3)
    assert masume("make-tests", "t", "--seed", "2")[0] == 1
    assert len(list((tmp_path / "t").iterdir())) == 6


def test_one_bad_case_fails_a_zip_without_stopping_it(masume, tmp_path):
    cases = zipped({"1.in": b"\x89PNG", "2.in": WORKED_EXAMPLE})
    assert masume("score", "a", "--outputs", "out.zip", a=cases)[0] == 1
    assert unzipped((tmp_path / "out.zip").read_bytes()) == {"2.out": "6\n0\n"}


def test_outputs_replace_earlier_outputs_but_never_the_cases(masume, tmp_path):
    cases = zipped({"1.in": WORKED_EXAMPLE})
    assert masume("score", "a", "--outputs", "a", a=cases)[0] == 1
    assert (tmp_path / "a").read_bytes() == cases
    assert masume("score", "a", "--outputs", "b", b=zipped({"old.out": "1"}))[0] == 0
    assert "no folder `nowhere`" in masume("score", "a", "--outputs", "nowhere/b")[2]


def test_the_table_of_a_zip_is_the_released_one(masume):
    cases = zipped({"1.in": WORKED_EXAMPLE, "1.out": "3\n0", "2.in": WORKED_EXAMPLE})
    status, out, err = masume("score", "a", a=cases)
    assert status == 1
    assert out.splitlines() == [
        "Case  Result        Output",
        "1.in  Wrong answer  6 0",
        "2.in  Scored        6 0",
    ]
    assert "the right output, not your program's" in err


def test_tests_names_the_cases_for_a_download_that_has_none(masume):
    download = zipped(outputs_of([], "hana") | outputs_of("pairs", "taro") | {"mio/": ""})
    assert "--tests" in masume("score", "a", a=download)[2]
    masume("make-tests", "t", "--seed", "3")
    for tests in "t", "b":
        status, out, _ = masume("score", "a", "--tests", tests, "--json", b=zipped(INPUTS))
        found = json.loads(out)
        assert [(row["name"], row["passed"]) for row in found["learners"]] == [
            ("hana", 20),
            ("taro", 0),
        ]
        assert found["not_graded"] == [
            {"name": "mio", "reason": "I found no outputs in this folder."}
        ]
        assert status == 1


def test_an_empty_code_block_is_judged_as_an_empty_output(masume):
    def judged(output):
        return masume("score", "a", "--answer", "-", "--json", a=WORKED_EXAMPLE, given=output)

    assert judged("```\n```") == judged("```python\n```") == judged("")
    assert json.loads(judged("```\n```")[1])["causes"] == [{"name": "no-counts", "sure": True}]


def test_a_folder_with_only_source_has_no_row_and_is_listed(masume, tmp_path):
    (tmp_path / "hana").mkdir()
    (tmp_path / "hana" / "main.py").write_text("print(input())")
    report = json.loads(masume("score", "hana", "--tests", "t", "--json", t=zipped(INPUTS))[1])
    assert report["learners"] == []
    assert "hana" in [each["name"] for each in report["not_graded"]]
