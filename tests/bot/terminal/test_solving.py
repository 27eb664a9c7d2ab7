import json

from PIL import Image

from bot.terminal.samples import POSITION, screenshot
from tests.support.grids import hard_grid
from tests.support.programs import require_images
from tests.support.samples import GRID, GRID_SOLUTION, ORIGINAL


def test_the_original_puzzle(masume, tmp_path):
    status, out, _ = masume("solve-grid", "--steps", "--png", "a.png")
    assert status == 0
    assert "\n".join(ORIGINAL).replace("#", "🟥").replace(".", "⬛") in out
    assert "This puzzle is easy" in out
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
    assert set(unique["steps"][0]) == {"rule", "clues", "red", "black", "signs", "text"}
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
        == "A mistake\nYour mark at A1 is wrong. The numbers prove that A1 must be empty.\n"
    )
    found = json.loads(
        masume("solve-grid", "-", "--hint", "--json", given=".3./.3./.3./.../B../...")[1]
    )
    assert found["hint"] == {"wrong": [2, 1]}


def json_for(masume, grid, *flags):
    return json.loads(masume("solve-grid", "-", "--json", *flags, given=grid)[1])


def test_json_says_only_what_the_clues_prove(masume):
    together = json_for(masume, "1..1/....\n\n##../....", "--hint", "--steps")
    assert together["hint"] == {"wrong_among": [[1, 1], [1, 2]]}
    assert ("wrong" in together, together["wrong_among"]) == (False, [[[1, 1], [1, 2]]])
    assert json_for(masume, "1..1/....\n\n#.../....", "--hint")["hint"]["rests_on_marks"]


def test_json_gives_a_sum_its_signs_and_a_trial_its_chain(masume):
    several = json_for(masume, "......./.1.5.1./.......", "--hint")["hint"]
    assert (several["rule"], several["signs"]) == ("several-clues", [1, -1, -1])
    assert several["clues"] == [[2, 4], [2, 2], [2, 6]]
    trial = json_for(masume, "....1/..1../....2", "--hint")["hint"]
    assert [step["rule"] for step in trial["chain"]] == ["one-clue", "one-clue"]
    assert trial["clash"] in trial["clues"]


def test_a_hint_can_stop_at_where_or_why(masume):
    where, why, answer = (
        masume("solve-grid", "-", "--hint", "--stage", stage, given="0.1")[1].splitlines()
        for stage in ("where", "why", "answer")
    )
    assert where == ["Already full", "Look at the 0 at A1, and count the cells in its 3×3 block."]
    assert answer == [*why, "So A1, B1 must be empty."]


def test_out_of_time_is_an_answer(masume):
    status, out, _ = masume("solve-grid", "a", "--json", "--time-limit", "0.3", a=hard_grid())
    found = json.loads(out)
    assert (status, found["status"]) == (0, "timeout")
    assert set("".join(found["settled"])) == set("#.?")


def test_a_screenshot_is_read_back_corrected_and_never_overwritten(masume, tmp_path):
    require_images()
    shot = screenshot()
    status, out, _ = masume("solve-grid", "a.png", "--hint", "--fix", "A1=2", **{"a.png": shot})
    assert status == 0
    assert "     A  B  C  D  E  F  G  H  I  J\n  1  2  .  3  ." in out
    assert "  1 ⬜⬛⬜⬜⬜⬜⬜◽◽◽\n" in out
    assert out.endswith("So E8, F8 must be filled.\n")
    status, out, _ = masume("solve-grid", "a.png", "--json", "--png", "./a.png")
    found = json.loads(out)
    assert (status, (tmp_path / "a.png").read_bytes()) == (1, shot)
    assert (found["rows"], found["doubtful"]) == (list(POSITION.puzzle.rows), [])
    assert found["progress"] == list(POSITION.picture)


def test_near_and_a_cut(masume):
    files = {"whole": "/".join(GRID), "open": "4../.../.../.../..."}
    _, out, _ = masume("solve-grid", "--json", "--near", "c5", "--steps", *files, **files)
    whole, still_open = map(json.loads, out.splitlines())
    assert (whole["near"], whole["rows"]) == ([5, 3], list(GRID))
    assert [5, 3] in whole["hint"]["red"]
    assert whole["hint"] == whole["steps"][-1]
    assert not {"hint", "progress", "doubtful"} & set(still_open)
    assert "decide no more" in masume("solve-grid", "-", "--cut", "all", given="4./..")[1]


def test_escape_codes_in_names_and_contents_never_reach_the_terminal(masume):
    files = {"a\x1b[2J\x9b": "0", "b\x1b]0;x\x07": "T\x1b[31m\x9b\n00\n00", "c": "0\x1b[1m\n00"}
    for flags in [], ["--json"]:
        _, out, err = masume("solve-grid", *flags, *files, "gone\x1b[H", **files)
        assert not {"\x1b", "\x9b", "\x07"} & set(out + err)
    assert [json.loads(line)["file"] for line in out.splitlines()][:3] == list(files)


def test_a_fragment_gets_a_hint_unless_only_its_steps_are_asked_for(masume):
    def keys(*flags):
        _, out, _ = masume("solve-grid", "-", "--json", "--cut", "bottom", *flags, given="4./..")
        return {"steps", "hint"} & set(json.loads(out))

    assert keys() == {"hint"}
    assert keys("--steps") == {"steps"}
    assert keys("--steps", "--hint") == {"steps", "hint"}


def test_steps_from_progress_have_the_grade_of_the_whole_puzzle(masume):
    begun = "\n".join([*GRID, "", GRID_SOLUTION[0].replace(".", "x"), *["......"] * 4])
    found = json.loads(masume("solve-grid", "-", "--json", "--steps", given=begun)[1])
    assert (found["progress"][0], found["grade"]) == (GRID_SOLUTION[0], "medium")
