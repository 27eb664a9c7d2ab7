import json

from PIL import Image

from tests.support.grids import hard_grid
from tests.support.samples import GRID, GRID_SOLUTION, ORIGINAL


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
        == "A1 is the wrong colour: it cannot be filled.\n"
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
