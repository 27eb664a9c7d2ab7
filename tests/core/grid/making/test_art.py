import json

import pytest

from core.grid import InputError
from core.grid.making.art import read_art

PICTURE = (".##..", "#..#.", ".....", "##..#")
TEXT = "\n".join(PICTURE)


def drawn(filled, empty, between="", around="{}"):
    rows = (between.join(filled if mark == "#" else empty for mark in row) for row in PICTURE)
    return "\n".join(map(around.format, rows))


@pytest.mark.parametrize(
    "source",
    [
        *(drawn(*marks) for marks in ["#.", "■□", "10", "１０", "●○", "XO", "o.", "＃・", "█░"]),
        *(drawn(*marks) for marks in ["⬛⬜", "🟥⬛", "🟩⬜", "🟦🟨", "⚫⚪"]),
        drawn("⬛\ufe0f", "⬜\ufe0f"),
        drawn(":red_square:", ":black_large_square:", " "),
        *(drawn("1", "0", between) for between in [" ", ",", ", ", ";", "\t"]),
        drawn("1.0", "0.0", ","),
        drawn("1.", "0.", " ", " [{}]"),
        drawn("x", "", ","),
        drawn("x", "", "\t"),
        drawn("x", " ", " | ", "| {} |").replace("\n", "\n|---|---|---|---|---|\n", 1),
        drawn("#", " "),
        drawn("#", " ", " "),
        drawn("██", "  "),
        drawn("■", "\u3000"),
        drawn("#", ".", around="\t{}  "),
        drawn("#", ".", around='    "{}",'),
        " ##\n#  #\n\n##  #\n",
        "/".join(PICTURE),
        " / ".join(PICTURE),
        " ".join(PICTURE),
        json.dumps(PICTURE),
        json.dumps([[int(mark == "#") for mark in row] for row in PICTURE]),
        f"```text\n{TEXT}\n```",
        TEXT.replace("...", "…"),
        TEXT.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        drawn("■", "□").encode("utf-16"),
        drawn("■", "□").encode("cp932"),
    ],
)
def test_every_way_of_drawing_gives_the_same_picture(source):
    assert read_art(source) == PICTURE


@pytest.mark.parametrize(
    ("source", "picture"),
    [("⬛⬛\n⬛⬛", ("##", "##")), ("00\n00", ("..", "..")), ("🟥⬜⬛\n⬜🟨⬜", ("#.#", ".#."))],
)
def test_one_mark_or_many(source, picture):
    assert read_art(source) == picture


@pytest.mark.parametrize(
    ("source", "kind", "line", "arguments"),
    [
        (" \n", "making-no-art", None, {}),
        ("#.#\n\n#?#", "making-mark", 3, {"found": "?"}),
        (f"My cat\n{TEXT}", "making-mark", 1, {"found": "M"}),
        ("1,0,1\n1,10,1", "making-mark", 2, {"found": "10"}),
        ("#.\n#.#\n.#.", "making-ragged", 1, {"row": 1, "cells": 2, "expected": 3}),
        ("#" + "\n" * 500 + "#", "grid-size", None, {"rows": 501, "columns": 1, "limit": 200}),
    ],
)
def test_what_is_not_art_is_refused_with_the_cause(source, kind, line, arguments):
    with pytest.raises(InputError) as error:
        read_art(source)
    assert (error.value.kind, error.value.line, error.value.arguments) == (kind, line, arguments)
