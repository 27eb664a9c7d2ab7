import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.grid import InputError, Puzzle, parse
from core.grid.position import Position, Side
from core.grid.reading.reader import read
from core.grid.reading.tatham import game_id
from tests.support.grids import random_grid

ROWS = ("..2.0", "3....", ".4..1", "....2")
CLEAN = "\n".join(ROWS)
NUMBERS = [[int(char) if char != "." else -1 for char in row] for row in ROWS]
ID = "5x4:b2a03e4b1d2"


def joined(separator, blank=".", before="", after="", rows=ROWS):
    return "\n".join(
        before + separator.join(c.replace(".", blank) for c in row) + after for row in rows
    )


def numbered(text, separator, first):
    return "\n".join(f"{n}{separator}{row}" for n, row in enumerate(text.split("\n"), first))


BRACKETED = (
    "(1)",
    "【1】",
    "(5x4)",
    "(2005-02-05)",
    "[1] https://example.org/a",
    "Source: (2005) Asahi",
    "出典：（2005年2月5日）",
)
AS_LONG_AS_A_ROW = ("No.12", "Day 12", "初級 123", "Lv: 12")
FORMS = [
    *(CLEAN.replace(".", mark) for mark in "-_?*xX#·・□ー　 "),
    *(joined(separator) for separator in (" ", "  ", ",", ", ", ";", "\t", "|", " | ", "、")),
    *(joined(separator, "") for separator in (",", ";", "\t", ", ")),
    *(
        CLEAN.replace("\n", end)
        for end in ("/", " / ", " ", ",", ";", "|", "\\n", "\n\n", ",\n", " \n")
    ),
    joined(" ", "-1"),
    joined(",", "None"),
    joined(",", ".", after=","),
    joined("|", " ", "|", "|"),
    joined('","', "", '"', '"'),
    joined("", ".", '"', '",'),
    joined("", ".", "\t"),
    joined("", ".", "    "),
    joined(" ").replace("\n", " / "),
    joined(",").replace("\n", ";"),
    joined(",", "").replace("2", "2.0"),
    "+-+-+-+-+-+\n" + joined("|", " ", "|", "|\n+-+-+-+-+-+"),
    "┌─────┐\n" + joined("", ".", "│", "│") + "\n└─────┘",
    CLEAN.replace("...", "…"),
    *(
        f"{title}\n{CLEAN}"
        for title in (
            "Puzzle 12 (easy)",
            "問題１",
            "# from the paper",
            "Mosaic [12]",
            "Daily 2026/12/25 10:30",
        )
    ),
    *(f"{size}\n{CLEAN}" for size in ("4 5", "5x4", "5 × 4", "4,5")),
    f"Sunday\n4 5\n{joined(' ', '-')}\n\nThanks!",
    f"4 5\n{joined('', ' ')}",
    f"My grid,,,,\n{joined(',', '')}",
    f"sep=;\n{joined(';', '')}",
    ",0,1,2,3,4\n" + "\n".join(f"{n},{row}" for n, row in enumerate(joined(",", "").split("\n"))),
    "  A B C D E\n" + "\n".join(f"{n} {row}" for n, row in enumerate(joined(" ").split("\n"), 1)),
    str(NUMBERS),
    f"grid = {NUMBERS};",
    f"int[][] grid = {NUMBERS};".replace("[[", "{{").replace("]]", "}}").replace("], [", "},\n{"),
    str(NUMBERS).replace(",", "").replace("] [", "]\n ["),
    str(NUMBERS).replace("-1", "None"),
    str([list(row) for row in ROWS]),
    str([["" if char == "." else char for char in row] for row in ROWS]),
    str(list(ROWS)),
    str(ROWS),
    "\n".join(map(str, NUMBERS)),
    json.dumps(NUMBERS, indent=2).replace("-1", "null"),
    json.dumps(ROWS, indent=2),
    json.dumps({"name": "a", "rows": ROWS, "solution": ["#####"] * 4}),
    json.dumps({"Width": 5, "Height": 4, "Cells": [n for row in NUMBERS for n in row]}),
    json.dumps({"puzzle": CLEAN}),
    json.dumps({"rows": 4, "columns": 5, "grid": NUMBERS}),
    "please solve " + "/".join(ROWS) + " thanks",
    f"solve this: {CLEAN} thanks",
    f"これ解いて {joined(' ')}",
    f'grid = """{CLEAN}"""',
    f'grid = """\n{CLEAN}\n"""',
    f"Mosaic\n=====\n-----\n{CLEAN}\n-----",
    f"Puzzle 1,,,,\n{joined(',', '')}",
    "| | | | | |\n|-|-|-|-|-|\n" + joined("|", " ", "|", "|"),
    "1,2,3,4,5\n" + joined(",", ""),
    "\n".join(f"{n}. {row}" for n, row in enumerate(ROWS, 1)),
    joined("", ".", "- "),
    joined("", ".", "「", "」"),
    joined(",", "N/A"),
    f"int[][] g = new int[][]{NUMBERS};".replace("[[", "{{").replace("]]", "}}"),
    joined(", ", "_", "row([", "])."),
    f"(1) Sunday :)\n{CLEAN}",
    f"int g[4][5] = {NUMBERS};",
    str(NUMBERS).replace("-1", "").replace(" ", ""),
    *(f"{title}\n{CLEAN}" for title in ("Q1", "#12", "2024/1/5", "5x4: Sunday", "Puzzle 12345")),
    *(f"{title}\n{CLEAN}" for title in BRACKETED + AS_LONG_AS_A_ROW),
    *(f"{CLEAN}\n{credit}" for credit in BRACKETED),
    *(f"{title}\n{NUMBERS}\n{title}" for title in BRACKETED),
    *(f"{title}\n{CLEAN}" for title in ("★★☆", "5x4:", "# 5x4")),
    *(f"{title}\n{CLEAN}" for title in ("Owl", "Bill", "www")),
    "(1)\n" + CLEAN.replace(".", "x"),
    "Sunday's\n--------\n" + CLEAN.replace(".", "-"),
    "  1 2 3 4 5\n" + numbered(joined(" "), " ", 1),
    "  0 1 2 3 4\n" + numbered(joined(" "), " ", 0),
    " 12345\n" + numbered(CLEAN, "", 1),
    "0,1,2,3,4\n" + joined(",", ""),
    "| | | | | |\n|-|-|-|-|-|\n" + joined(" | ", "-", "| ", " |"),
    "[" + joined(" ", "-1") + "]",
    "A = [" + joined(" ", "-1").replace("\n", "; ") + "];",
    "int g[] = {\n" + joined(",", "-1", "  ", ",") + "\n};",
    re.sub(r"(\d)", r"\1.", str(NUMBERS)).replace(",", ""),
    re.sub(r"(\d)", r"\1.000000000000000000e+00", joined(" ", "-1")),
    "[\n  # [1, 1, 1, 1, 1],\n" + joined(", ", "-1", "  [", "],  # a row (of five)") + "\n]",
    "{\n  // {1, 1, 1, 1, 1},\n" + joined(", ", "-1", "  {", "},") + "\n}",
    "rows:\n" + joined(", ", "null", "  - [", "]"),
    "rows:\n" + joined("", ".", '  - "', '"'),
    f"4 5\n{NUMBERS}",
    f"H = 4\nW = 5\n_ = -1\ngrid = {NUMBERS}",
    f"© 2005\n{NUMBERS}\n5x4",
    "[\n" + joined(" ", "#") + "\n]",
    *(label + CLEAN for label in ("Q1: ", "(1) ", "【1】")),
    f"// .1.1.\n{CLEAN}",
    f"Cut right from the newspaper\n{CLEAN}",
    f"Grille d'été\n{CLEAN}".encode("cp1252"),
    CLEAN.replace(".", "･").encode("cp932"),
    f"{ID} please.",
    f"[mine](https://example.org/js/mosaic.html#{ID})",
    ID,
    ID.replace(":", "h0:"),
    f"Transcript ID: {ID}",
    f"<https://example.org/mosaic.html#{ID.replace(':', '%3A')}>",
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :6:Mosaic\n"
    f"PARAMS  :3:5x4\nCPARAMS :3:9x9\nSEED    :3:123\nDESC    :11:{ID[4:]}\n",
]


@pytest.mark.parametrize("text", FORMS)
def test_every_form_reads_the_same(text):
    assert parse(text).rows == ROWS


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("0", ("0",)),
        ("0 0\n0 0", ("00", "00")),
        ("4 4 4\n4 4 4", ("444", "444")),
        ("  44\n  44", ("44", "44")),
        ("3\n.3.\n.3.\n.3.", (".3.",) * 3),
        (" 3 \n 3 \n 3 ", (".3.",) * 3),
        ("4  \n   \n  0", ("4..", "...", "..0")),
        ("4,,\n,,\n,,0", ("4..", "...", "..0")),
        ("4\t\t\n\t\t\n\t\t0\n", ("4..", "...", "..0")),
        ("4--\n---\n--0", ("4..", "...", "..0")),
        ("4 4\n   \n4 4", ("4.4", "...", "4.4")),
        ("1\n1", ("1", "1")),
        ("2\n2\n2", ("2", "2", "2")),
        ("2005年2月5日\n4664\n4664", ("4664", "4664")),
        ("2024.05.06\n4........4", ("4........4",)),
        ("2024/5/6 初級\n4........4", ("4........4",)),
        ("Seed: 75236\n4........4", ("4........4",)),
        ("シード：604217\n4........4", ("4........4",)),
        ("No.123\n4..4\n4..4", ("4..4", "4..4")),
        ("Sunday\n----\n4--4", ("....", "4..4")),
        ("12345\r\n4...4", ("12345", "4...4")),
        ("[. 2]\n[3 .]", (".2", "3.")),
        ("[2.]\n[2.]", ("2.", "2.")),
        ("(1)\n.2\n..", (".2", "..")),
        ("#33\n4#4\n#21", (".33", "4.4", ".21")),
        (",3,,2\n1,,,\n,,,1\n,,1,", (".3.2", "1...", "...1", "..1.")),
        (",2,3\n1,,\n,,1", (".23", "1..", "..1")),
        ("4 6 4\nx 9 x\n4 x 4", ("464", ".9.", "4.4")),
        ("[4, 6, 4]", ("464",)),
        ("3:d9d", ("...", ".9.", "...")),
        ("4️⃣⬜\n:white_large_square::four:", ("4.", ".4")),
    ],
)
def test_forms_that_could_be_mistaken(text, rows):
    assert parse(text).rows == rows


@pytest.mark.parametrize(
    ("text", "kind", "line"),
    [
        ("..2.0\n3...\n.4..1", "ragged", 2),
        ("..2.\n3....\n.4..1", "ragged", 1),
        ("1 2 3\n1 2\n1 2 3", "ragged", 2),
        ("1,,\n1,\n1,,", "ragged", 2),
        ("[[1, 2],\n [1],\n [1, 2]]", "ragged", 2),
        ("..2.O\n3....\n.4..1", "cell", 1),
        ("..ab0\n3....\n.4..1", "cell", 1),
        ("..2.0\n3....\n.4あ.1", "cell", 3),
        ("..2.0\nand then\n.4..1", "cell", 2),
        ("..2.0\n3.B..\n.4..1\n.....", "cell", 2),
        ("1 2 3\n1 12 3", "clue", 2),
        ("  2 0\n3\n 4  1", "spaces", 2),
        ("1   2\n  3  ", "spaces", 1),
        ("2 2\n1 1\n1 1", "size-or-row", 1),
        (f"5 5\n{CLEAN}", "size-line", 1),
        (f"{CLEAN}\n\n*.*..\n.....\n.....\n.....", "progress-cell", 6),
        (f"{CLEAN}\n_._..", "mixed-marks", 5),
        (f"{CLEAN}\n\nRB...\n.....", "progress", 6),
        (f"{CLEAN}\n\nRB...\n..7..\n.....\n.....", "progress-cell", 7),
        (f"{CLEAN}\ncut: middle", "cut", 5),
        ('{"rows":\n["1",]}', "json", 2),
        ("5x4:b2a", "id-length", 1),
        (f"{ID}\n3x3:d9d", "several", 2),
        ("https://example.org/range.html#3x3:d9d", "other-game", 1),
        ("[[4, 6],\n[4, 6],\n[4", "brackets", 3),
        ("[[4, 6],\n[],\n[4, 6]]", "empty", 2),
        ("[4 6 4\n 6 9\n 4 6 4]", "ragged", 2),
        (",,#REF!\n1,,2\n,3,", "cell", 1),
        ("(1) .3.\n(2) .3.\n(3) .3.", "empty", None),
        ("[4, 6, 4]\n[6, nul, 6]\n[4, 6, 4]", "cell", 2),
        ("[4 6 4]\n[6 nul 6]\n[4 6 4]", "cell", 2),
        ("[4 6 4\n6 9 6", "brackets", 2),
        ("[[4, 6),\n[4, 6]]", "brackets", 2),
        ("[" * 100_000 + "4", "brackets", 1),
        ('{"rows": ' + "[" * 100_000, "json", 1),
        ("[4, 6]" * 100_000, "too-long", None),
        ("—1-\n4-—", "mixed-marks", 1),
        ("8x8", "size-only", 1),
        ("4/" * 100_000, "too-long", None),
        ("https://example.org/mosaic.html#5x4%2312345", "seed-only", 1),
        ("201x2:a", "size", None),
        ("0\n" * 201, "size", None),
        ("", "empty", None),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_is_unclear_is_refused_with_its_line(text, kind, line):
    with pytest.raises(InputError) as refused:
        parse(text)
    assert (refused.value.kind, refused.value.line) == (f"grid-{kind}", line)


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n\nMy progress:\n"])
@pytest.mark.parametrize(
    "marks", [".....\nRb...\n.....\n....B", "⬜⬜⬜⬜⬜\n🟥⬛⬜⬜⬜\n⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬛"]
)
@pytest.mark.parametrize("clues", [CLEAN, ID, joined(" "), joined(",", ""), str(NUMBERS)])
def test_progress_follows_the_clues(clues, between, marks):
    position = read(clues + between + marks).position
    assert position == Position(Puzzle(ROWS), {(2, 1): True, (2, 2): False, (4, 5): False})


def test_untouched_progress_is_not_taken_for_more_rows():
    assert read(CLEAN + "\n\n" + ".....\n" * 4).position == Position(Puzzle(ROWS))


def test_what_was_passed_over_is_noted():
    notes = read("Sunday\n..2.0\n3....\n\n.4..1\n....2").notes
    assert [(note.kind, note.line) for note in notes] == [("grid-title", 1), ("grid-gap", 5)]


@pytest.mark.parametrize(
    "text",
    [
        f"Sunday,,,,\n,,,,\n{joined(',', '')}",
        f"Sunday\t\t\t\t\n\t\t\t\t\n\t\t\t\t\n{joined(chr(9), '')}",
        "Daily\n-----\n" + CLEAN.replace(".", "-"),
    ],
)
def test_what_parts_a_title_from_the_grid_is_no_row(text):
    position, notes, _ = read(text)
    assert position.puzzle.rows == ROWS
    assert [(note.kind, note.line) for note in notes] == [("grid-title", 1), ("grid-spacer", 2)]


def test_empty_fields_at_the_edge_are_cells_and_that_is_noted():
    reading = read("4,,\n,1,\n")
    assert (reading.position.puzzle.rows, reading.notes[0].kind) == (
        ("4..", ".1."),
        "grid-empty-edge",
    )


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("[4, 6]\n[4, 6]\n4, 6", "title"),
        (f"Sunday 5x4\n{CLEAN}", "title"),
        (f"Count each 3x3 block\n{CLEAN}", "title"),
        ("  4 1\n   2 ", "empty-edge"),
        ("44 \n   \n   ", "empty-edge"),
        ("   \n   \n464", "empty-edge"),
    ],
)
def test_signs_of_a_lost_or_added_row_are_noted(text, kind):
    assert [note.kind for note in read(text).notes] == [f"grid-{kind}"]


@pytest.mark.parametrize(
    "line",
    [
        "切れ目：上と左",
        "切れ目 上 左",
        "切れ目は上と左です。",
        "cut top left",
        "Cut at top and left.",
    ],
)
def test_cut_sides_as_people_write_them(line):
    assert read(f"{CLEAN}\n{line}").position.cut == {Side.TOP, Side.LEFT}


@st.composite
def positions(draw):
    height, width = draw(st.integers(1, 6)), draw(st.integers(1, 30))
    row = st.text("0123456789......", min_size=width, max_size=width)
    puzzle = Puzzle(tuple(draw(row) for _ in range(height)))
    progress = draw(st.dictionaries(st.sampled_from(puzzle.whole.cells()), st.booleans()))
    return Position(puzzle, progress, draw(st.frozensets(st.sampled_from(Side))))


@given(positions())
def test_what_we_write_reads_back(position):
    assert read(position.to_text()).position == position
    assert parse(game_id(position.puzzle)) == position.puzzle


@given(
    st.builds(random_grid, st.integers(3, 8), st.integers(4, 8), st.just(0.6), st.integers()),
    st.sampled_from(["", " ", ", ", "\t", " | "]),
    st.sampled_from(".x_?"),
    st.sampled_from(["", "[]", '""']),
    st.sampled_from(["", "Sunday\n", "(1)\n", "問題１\n\n"]),
)
def test_any_grid_in_any_layout_reads_the_same(rows, separator, blank, ends, title):
    assert parse(title + joined(separator, blank, *ends, rows=rows)).rows == rows


PIECES = [*'0149. \n\n,;|/\t[]{}"xRB#:-', "2x2:", "cut:", "rows", "null", "A B", "🟥", "²", "٣"]


@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_anything_gives_a_puzzle_or_our_own_error(source):
    try:
        rows = parse(source).rows
    except InputError:
        return
    assert len(set(map(len, rows))) == 1
    assert set("".join(rows)) <= set("0123456789.")


@pytest.mark.parametrize("title", ["[x] done", "see [x](https://example.org)", "from (4, 5, 6)"])
def test_brackets_in_a_title_are_not_the_grid(title):
    assert parse(f"{title}\n.3.\n.3.\n.3.").rows == (".3.",) * 3
