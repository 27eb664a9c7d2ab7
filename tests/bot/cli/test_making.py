import json

from PIL import Image

from core.grid import parse


def test_make_puzzle_in_every_form(masume, tmp_path):
    line = ["make-puzzle", "--rows", "5", "--columns", "7", "--level", "hard", "--seed", "3"]
    rows = tuple(json.loads(masume(*line, "--json", "--png", "a.png")[1])["rows"])
    assert (len(rows), len(rows[0])) == (5, 7)
    assert parse(masume(*line)[1]).rows == parse(masume(*line, "--tatham")[1]).rows == rows
    assert Image.open(tmp_path / "a.png").width > Image.open(tmp_path / "a.png").height
