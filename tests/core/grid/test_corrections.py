import pytest

from core.grid import InputError, Puzzle
from core.grid.corrections import (
    cell_named,
    cells_in,
    cells_in_caption,
    corrected,
    is_only_about_cells,
)
from core.grid.position import Position

BEFORE = Position(Puzzle(("12", "3.")), {(1, 1): True}, doubtful=frozenset({(1, 1), (1, 2)}))


@pytest.mark.parametrize(
    "text",
    [
        "B2=7 A2=. A1=open B1=filled B2=empty A1=1",
        "b2 = 7, a2=-;a1=?\nb1=# b2=X a1=1",
        "Ｂ２＝７、Ａ２＝。　A1=未定 B1=塗る B2=塗らない A1=1",
    ],
)
def test_clues_and_progress_are_corrected_and_a_confirmed_clue_is_no_longer_in_doubt(text):
    assert cells_in(text).corrections
    assert corrected(BEFORE, text) == Position(
        Puzzle(("12", ".7")), {(1, 2): True, (2, 2): False}, doubtful=frozenset({(1, 2)})
    )


@pytest.mark.parametrize(
    ("text", "kind", "found"),
    [
        ("A1=10", "grid-correction", "A1=10"),
        ("A1=1 B2", "grid-correction", "B2"),
        ("A1=black", "grid-correction", "A1=BLACK"),
        ("A1=1B1=2", "grid-correction", "A1=1B1=2"),
        ("C1=1", "grid-no-such-cell", "C1"),
        ("A0=1", "grid-no-such-cell", "A0"),
    ],
)
def test_a_bad_correction_is_named(text, kind, found):
    with pytest.raises(InputError) as refused:
        corrected(BEFORE, text)
    assert (refused.value.kind, refused.value.arguments["found"]) == (kind, found)


@pytest.mark.parametrize(
    "text", ["ab3", " Near AB3", "ＡＢ３の近く", "Near AB3?", "AB3付近。", "AB 3", "near ab-3"]
)
def test_a_cell_past_column_z(text):
    assert cell_named(text, Puzzle.uniform(3, 30)) == (3, 28)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "x3",
        ".3./.3.",
        "g1=[[1, 2], [3, 4]]",
        "3x3:d9d",
        "xx x3",
        "Day B2\n4.",
        "python3 hi",
        "A1 or B2?",
        "I am stuck at a 3",
        "x 3",
    ],
)
def test_a_grid_is_never_taken_for_a_request(text):
    assert cells_in(text) is None


@pytest.mark.parametrize(
    ("text", "corrections", "near"),
    [
        ("near C3", "", "c3"),
        ("near E 8", "", "e8"),
        ("stuck at E 8", "", "e8"),
        ("E 8=7", "e8=7", ""),
        ("I am stuck at C4", "", "c4"),
        ("Ｃ４で詰まりました", "", "c4"),
        ("AB3付近。", "", "ab3"),
        ("sorry, D6=5", "d6=5", ""),
        ("D6 = 5 near B2", "d6 = 5", "b2"),
    ],
)
def test_words_about_cells(text, corrections, near):
    assert cells_in(text) == (corrections, near)


@pytest.mark.parametrize(
    ("caption", "cells"),
    [
        ("C3", ("", "c3")),
        ("help please\nnear C3", ("", "c3")),
        ("stuck on this 10x10 near C3, D6=5", ("d6=5", "c3")),
        ("10x10、C3付近です", ("", "c3")),
        ("day 12 on my PS5", None),
    ],
)
def test_words_that_come_with_a_grid(caption, cells):
    assert cells_in_caption(caption) == cells


def test_talk_that_names_a_cell_is_not_only_about_cells():
    texts = "D6=5", "near C3?", "thanks, B2 was the one I missed", "lol I did this on my PS5"
    assert [*map(is_only_about_cells, texts)] == [True, True, False, False]
