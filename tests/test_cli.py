import json

import pytest
from PIL import Image

from core.grid import parse
from tests.support.grids import hard_grid
from tests.support.samples import GRID, GRID_SOLUTION, ORIGINAL, WORKED_EXAMPLE, unzipped, zipped


def test_help_and_version(masume):
    assert masume("--version")[1] == masume("score", "--version")[1] == "masume 1.0.0\n"
    assert "--time-limit" in masume("solve-grid", "--help")[1]
    assert "採点" in masume("--help", language="ja_JP.UTF-8")[1]


@pytest.mark.parametrize(
    "arguments", [["nonsense"], ["solve-grid", "--clue", "10"], ["solve-grid", "a", "--rows", "3"]]
)
def test_bad_usage_exits_2(masume, arguments):
    assert masume(*arguments)[:2] == (2, "")


def test_the_original_puzzle(masume, tmp_path):
    status, out, _ = masume("solve-grid", "--steps", "--png", "a.png")
    assert status == 0
    assert "\n".join(ORIGINAL).replace("#", "🟥").replace(".", "⬛") in out
    assert "Grade: easy" in out
    assert Image.open(tmp_path / "a.png").format == "PNG"


def test_a_picture_never_replaces_the_puzzle(masume, tmp_path):
    assert masume("solve-grid", "a", "--png", "a", a="0")[0] == 1
    assert (tmp_path / "a").read_text() == "0"


def test_json_has_one_line_a_file_refused_ones_too(masume):
    files = {
        "unique": "\n".join(GRID),
        "many": "4../.../...",
        "none": "0../.9./...",
        "bad": "12\n1\n12",
    }
    status, out, err = masume(
        "solve-grid", "--json", "--steps", *files, "missing", "-", given="0", **files
    )
    unique, many, none, bad, missing, piped = map(json.loads, out.splitlines())
    assert status == 1
    assert (unique["file"], unique["solutions"], unique["grade"]) == (
        "unique",
        [list(GRID_SOLUTION)],
        "medium",
    )
    assert set(unique["steps"][0]) == {"rule", "clues", "red", "black", "text"}
    assert (many["status"], many["count"], many["count_is_exact"]) == ("multiple", 32, True)
    assert many["unsettled"] == [[1, 3], [2, 3], [3, 1], [3, 2], [3, 3]]
    assert (none["clash"], none["fixes"][0]) == ([[1, 1], [2, 2]], {"clue": [1, 1], "value": 4})
    assert "solutions" not in none
    assert (bad["status"], missing["status"], piped["status"]) == ("error", "error", "unique")
    assert "line 2" in bad["error"]
    assert "line 2" in err


def test_a_hint_gives_away_nothing_more(masume):
    assert (
        masume("solve-grid", "-", "--hint", given=".3./.3./.3./R../.../...")[1]
        == "A1 is the wrong colour.\n"
    )
    found = json.loads(
        masume("solve-grid", "-", "--hint", "--json", given=".3./.3./.3./.../B../...")[1]
    )
    assert found["hint"] == {"wrong": [2, 1]}


def test_out_of_time_is_an_answer(masume):
    status, out, _ = masume("solve-grid", "a", "--json", "--time-limit", "0.3", a=hard_grid())
    found = json.loads(out)
    assert (status, found["status"]) == (0, "timeout")
    assert set("".join(found["settled"])) == set("#.?")


def test_score_prints_exactly_the_contests_output(masume):
    assert masume("score", given=WORKED_EXAMPLE) == (0, "6\n0\n", "")
    status, out, err = masume("score", "a", "--replay", a="1 2 1\n1 1\n1\n1 1 1 2\n")
    assert (status, out) == (0, "2\n")
    assert "line 1: N is 1" in err
    assert "1. Line 4 (`1 1 1 2`): player 1 flips 1 and 1, a match. Counts: 2" in err
    assert masume("score", "a", "--strict")[:2] == (1, "")


def test_score_refuses_in_the_users_language(masume):
    assert masume("score", given="2 3 2\n1 2 x")[::2] == (
        1,
        "line 2: `x` is not a whole number that I can use.\n",
    )
    assert masume("score", given="2 3 2\n1 2 x", language="ja")[2].startswith("2行目")


def test_score_judges(masume):
    assert masume("score", "a", "--answer", "b", a=WORKED_EXAMPLE, b="6\r\n0")[0] == 0
    status, out, err = masume("score", "a", "--answer", "-", given="3\n0\n")
    assert (status, out) == (1, "6\n0\n")
    assert "counts pairs" in err


def test_suspects_that_print_the_same_are_not_said_to_be_told_apart(masume):
    game = "2 2 2/1 2/2 1/4/1 1 1 2/1 1 1 2/1 1 2 2/1 2 2 1"
    err = masume("score", "a", "--answer", "-", a=game, given="0\n0")[2]
    together = "to a player 0, or wraps late, giving a turn to a player N+1"
    assert together in err
    assert "above shows it too" in err


def test_an_empty_output_is_named(masume):
    assert "printed nothing" in masume("score", "a", "--answer", "-", a=WORKED_EXAMPLE)[2]


def test_score_loads_nothing_heavy(masume):
    loaded = masume("score", given=WORKED_EXAMPLE, before=("-X", "importtime", "-m", "bot"))[2]
    assert " typer\n" in loaded
    assert not [
        name for name in ("discord", "sqlalchemy", "PIL", "pysat") if f" {name}\n" in loaded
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


def test_make_puzzle_in_every_form(masume, tmp_path):
    line = ["make-puzzle", "--rows", "5", "--columns", "7", "--level", "hard", "--seed", "3"]
    rows = tuple(json.loads(masume(*line, "--json", "--png", "a.png")[1])["rows"])
    assert (len(rows), len(rows[0])) == (5, 7)
    assert parse(masume(*line)[1]).rows == parse(masume(*line, "--tatham")[1]).rows == rows
    assert Image.open(tmp_path / "a.png").width > Image.open(tmp_path / "a.png").height


def test_the_demo_says_how_to_install_its_extra(masume):
    without = "import sys; sys.modules['simcord'] = None; import bot.cli; bot.cli.main()"
    status, _, err = masume("demo", before=("-c", without))
    assert status == 1
    assert 'pip install ".[demo]"' in err
