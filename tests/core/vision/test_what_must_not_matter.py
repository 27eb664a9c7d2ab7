"""Whatever the crop, the colours and the mistakes, what is read with no doubt shown is true."""

from collections import Counter
from dataclasses import replace
from itertools import permutations
from random import Random

import numpy as np
import pytest
from PIL import Image

from bot.workers.searches import picture_budget
from core.grid import Puzzle, Status, solve
from core.grid.explaining.hints import hints
from core.grid.making.generator import generate
from core.grid.puzzle import Level, colours_of
from core.vision.reader import read_picture
from tests.support import crops
from tests.support.crops import Outcome, outcome_of, zoomed
from tests.support.drawn_grids import STYLES, Board, Style, drawn, saved

PUZZLE = generate(12, 12, Level.MEDIUM, 1)
SOLUTION = colours_of(solve(PUZZLE).solutions[0])
PITCH = 26
GREY_EMPTIES = Style(empty="#d3d3d3", mark=None)


def played(share, *, fills_only=False):
    done = sorted(SOLUTION, key=sum)[: round(share * len(SOLUTION))]
    return Board(PUZZLE.rows, {c: SOLUTION[c] for c in done if SOLUTION[c] or not fills_only})


def position_in(data):
    return read_picture(data, picture_budget).position


def read(board, style):
    return position_in(saved(drawn(board, style, PITCH)))


def with_mistakes(board, *cells):
    return Board(board.rows, board.progress | {cell: not SOLUTION[cell] for cell in cells})


def test_nothing_false_is_read_in_silence_from_wholes_and_crops_with_mistakes():
    middles, outcomes = [(1.5 + n) * PITCH for n in range(12)], Counter()
    for seed, style in enumerate([*STYLES.values(), GREY_EMPTIES] * 2):
        board = Board(PUZZLE.rows, crops.played(SOLUTION, Random(seed)))
        whole = drawn(board, style, PITCH)
        for data in saved(whole), zoomed(whole, middles, middles, seed):
            outcomes[outcome_of(data, *board)] += 1
    assert outcomes.keys() <= {Outcome.RIGHT, Outcome.MENDED, Outcome.MISSED}
    assert outcomes[Outcome.RIGHT] > 0.7 * outcomes.total()


@pytest.mark.parametrize("paints", [*permutations(["#ffffff", "#3a3a3a", "#86d116"])])
def test_any_colour_may_have_any_meaning(paints):
    style = replace(
        STYLES["crossed"], **dict(zip(("open", "filled", "empty"), paints, strict=True))
    )
    for share in 0.25, 0.93:
        assert read(played(share), replace(style, mark=None)).progress == played(share).progress


def test_a_board_of_fills_with_a_few_to_go_has_no_empties():
    board = played(0.95, fills_only=True)
    assert read(board, STYLES["print"]).progress == board.progress


@pytest.mark.parametrize("style", [GREY_EMPTIES, STYLES["tinted"]])
def test_three_mistakes_among_the_first_marks_are_read_as_they_stand(style):
    board = with_mistakes(played(0.12), (2, 1), (3, 2), (1, 4))
    position = read(board, style)
    assert (position.progress, position.readings) == (board.progress, ())


def test_black_that_lies_only_on_empty_cells_is_asked_about_and_not_taken_for_empty():
    cells = [cell for cell, is_filled in SOLUTION.items() if not is_filled][:7]
    position = read(Board(PUZZLE.rows, dict.fromkeys(cells, True)), STYLES["crossed"])
    assert (position.progress, set(position.readings)) == ({}, {(None, True), (None, False)})


def test_a_crop_with_no_open_cell_keeps_its_fills_and_one_answer_gives_the_rest():
    whole = drawn(played(1), GREY_EMPTIES, PITCH)
    position = position_in(saved(whole.crop((3 * PITCH - 9, 3 * PITCH - 9, 295, 295))))
    marks = {(r, c): SOLUTION[r + 2, c + 2] for r, c in position.puzzle.whole.cells()}
    assert position.progress == {cell: True for cell in marks if marks[cell]}
    assert position.painted(position.readings[0]).progress == marks


def test_a_part_that_is_unique_by_itself_gets_hints_that_are_true_or_say_what_they_assume():
    rows = (".23...", ".....2", "2.....", ".0..6.", "1...44", "..10..")
    image = drawn(Board(rows, {}), pitch=PITCH)
    position = position_in(saved(image.crop((0, 0, image.width, 5 * PITCH + 1))))
    alone, whole = solve(position.puzzle), solve(Puzzle(rows))
    assert alone.status is Status.UNIQUE
    assert alone.solutions[0] != whole.solutions[0][:4]
    truth, steps = colours_of(whole.solutions[0]), [*hints(position)]
    assert all(step.assumes_edges or step.colours.items() <= truth.items() for step in steps)
    assert [step.assumes_edges for step in steps] == sorted(step.assumes_edges for step in steps)
    assert {step.assumes_edges for step in steps} == {False, True}


def test_a_cursor_is_no_mark_and_hides_no_mistake():
    cursor = next(cell for cell in reversed(SOLUTION) if PUZZLE.clue(cell) is None)
    board = with_mistakes(played(0.5), (3, 5))
    image = drawn(board, STYLES["tinted"], PITCH)
    corner = [round(each * PITCH) + 3 for each in cursor[::-1]]
    image.paste("#ff00a0", (*corner, corner[0] + PITCH - 4, corner[1] + PITCH - 4))
    assert position_in(saved(image)).progress == board.progress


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
