import json

from PIL import Image

from core.gallery.pictures import gallery
from core.grid import parse, solve
from tests.support.drawings import enlarged, saved


def test_make_puzzle_in_every_form(masume, tmp_path):
    line = ["make-puzzle", "--rows", "5", "--columns", "7", "--level", "hard", "--seed", "3"]
    rows = tuple(json.loads(masume(*line, "--json", "--png", "a.png")[1])["rows"])
    assert (len(rows), len(rows[0])) == (5, 7)
    assert parse(masume(*line)[1]).rows == parse(masume(*line, "--tatham")[1]).rows == rows
    assert Image.open(tmp_path / "a.png").width > Image.open(tmp_path / "a.png").height


def test_an_image_becomes_a_puzzle_and_a_sheet(masume, tmp_path):
    duck = gallery()["duck"].picture
    line = ["make-puzzle", "--picture", "duck", "--seed", "1", "--png"]
    code, out, err = masume(*line, "a.png", "--title", "あひる", duck=saved(enlarged(duck, 8)))
    assert (code, err) == (0, "")
    assert solve(parse(out)).solutions == (duck,)
    assert Image.open(tmp_path / "a.png").size == (1654, 2339)

    code, _, err = masume(*line, "duck")
    assert (code, "is the file being read" in err) == (1, True)
    assert Image.open(tmp_path / "duck").size == (80, 80)


def test_changed_pixels_and_another_level_are_reported(masume):
    line = ["make-puzzle", "--picture", "-", "--level", "hard", "--seed", "1", "--json"]
    _, out, err = masume(*line, given="#..#.\n" + ".....\n" * 5)
    made = json.loads(out)
    [cell] = made["changed"]
    assert f"so I changed 1 cell: {cell}" in err
    assert f"for this picture is {made['level'].title()}" in err
    assert made["level_asked"] == "hard"
    assert solve(parse(made["id"])).solutions == (tuple(made["solution"]),)
