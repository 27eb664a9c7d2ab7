"""Cropping a picture or recolouring an app never turns a true hint into a false one."""

from collections import Counter
from dataclasses import replace
from itertools import permutations, product
from random import Random

import numpy as np
import pytest
from PIL import Image

from bot.workers.searches import picture_budget
from core.grid import solve
from core.grid.explaining.hints import WrongCell, hints
from core.grid.making.generator import generate
from core.grid.puzzle import Level, colours_of
from core.vision.reader import read_picture
from tests.support.crops import Outcome, outcome_of, zoomed
from tests.support.drawn_grids import STYLES, Board, drawn, saved

PUZZLE = generate(12, 12, Level.MEDIUM, 1)
SOLUTION = colours_of(solve(PUZZLE).solutions[0])
PITCH = 26


def played(share, *, fills_only=False):
    done = sorted(SOLUTION, key=sum)[: round(share * len(SOLUTION))]
    return Board(PUZZLE.rows, {c: SOLUTION[c] for c in done if SOLUTION[c] or not fills_only})


def position_in(data):
    return read_picture(data, picture_budget).position


def read(board, style):
    return position_in(saved(drawn(board, style, PITCH)))


def test_no_crop_gets_a_false_hint_or_a_dead_end():
    middles, outcomes = [(1.5 + n) * PITCH for n in range(12)], Counter()
    for seed, style in enumerate([*STYLES.values()] * 5):
        whole = drawn(played(Random(seed).random()), style, PITCH)
        outcomes[outcome_of(zoomed(whole, middles, middles, seed), PUZZLE.rows, SOLUTION)] += 1
    assert outcomes.keys() <= {Outcome.TRUE_HINTS, Outcome.NO_HINT}
    assert outcomes[Outcome.TRUE_HINTS] > outcomes.total() / 2


@pytest.mark.parametrize("paints", [*permutations(["#ffffff", "#3a3a3a", "#86d116"])])
def test_any_colour_may_have_any_meaning(paints):
    style = replace(
        STYLES["crossed"], **dict(zip(("open", "filled", "empty"), paints, strict=True))
    )
    for share in 0.25, 0.93:
        assert read(played(share), replace(style, mark=None)).progress == played(share).progress


def test_a_board_of_fills_with_a_few_to_go_has_no_mistake():
    board = played(0.95, fills_only=True)
    assert read(board, STYLES["print"]).progress == board.progress


def test_one_wrong_cell_among_many_right_ones_is_found():
    board = played(0.5)
    for cell in (2, 2), (3, 5), (6, 1):
        slipped = Board(board.rows, board.progress | {cell: not board.progress[cell]})
        assert next(hints(read(slipped, STYLES["tinted"]))) == WrongCell(cell)


def test_marks_that_break_most_clues_are_doubted_and_not_blamed():
    rows = ("........", ".2..1.2.", "..3.....", "....0.1.", ".2.1....", "........")
    crossed = dict.fromkeys(list(product(range(1, 7), range(1, 9)))[3:], False)
    position = position_in(saved(drawn(Board(rows, crossed), STYLES["crossed"], margin=0)))
    assert not isinstance(next(hints(position)), WrongCell)


def test_a_first_mark_that_could_be_right_is_asked_about_and_not_called_wrong():
    cell = next(each for each, is_filled in SOLUTION.items() if not is_filled)
    position = read(Board(PUZZLE.rows, {cell: True}), STYLES["crossed"])
    assert not isinstance(next(hints(position)), WrongCell)
    assert [paint.cells for paint in position.paints if not paint.is_sure] == [{cell}]


def test_a_mistake_is_never_blamed_on_a_colour_in_doubt():
    cursor = next(cell for cell in reversed(SOLUTION) if PUZZLE.clue(cell) is None)
    board = played(0.5)
    image = drawn(
        Board(board.rows, board.progress | {(3, 5): not SOLUTION[3, 5]}), STYLES["tinted"], PITCH
    )
    corner = [round(each * PITCH) + 3 for each in cursor[::-1]]
    image.paste("#ff00a0", (*corner, corner[0] + PITCH - 4, corner[1] + PITCH - 4))
    given = hints(position_in(saved(image)))
    assert [each for each in given if isinstance(each, WrongCell)] == [WrongCell((3, 5))]


def test_a_fragment_of_one_colour_has_no_marks():
    sparse = Board(("0..0..0.", "........", "..0...1.", "0...0...", "..1...0.", "0...0..."), {})
    position = position_in(saved(drawn(sparse, margin=0)))
    assert (position.progress, len(position.cut)) == ({}, 4)


def test_a_chequered_board_is_no_photograph():
    board = played(0.4)
    pixels = np.array(drawn(board, STYLES["tinted"], PITCH))
    cells = pixels[PITCH:-PITCH, PITCH:-PITCH]
    is_shaded = (np.indices(cells.shape[:2]) // PITCH).sum(0) % 2 == 1
    cells[is_shaded] -= np.minimum(cells[is_shaded], 7)
    assert position_in(saved(Image.fromarray(pixels))).progress == board.progress
