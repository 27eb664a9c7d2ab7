from itertools import combinations
from random import Random

import pytest

from core.grid import InputError, Puzzle, solve
from core.grid.making.from_picture import changes_for_no_twin, make_from_picture
from core.grid.puzzle import Level, Window, colours_of
from tests.support.grids import changed, explain

BOAT = ("...#....", "...##...", ".#.###..", "##.####.", "...#....", "########", ".######.")


def painted(height, width, is_filled):
    return tuple(
        "".join(".#"[is_filled(row, column)] for column in range(width)) for row in range(height)
    )


def is_unique_with_every_clue(filled, height, width):
    blank = Puzzle.from_clues(height, width, {})
    clues = {cell: len(filled.intersection(blank.block(cell))) for cell in blank.whole.cells()}
    return solve(Puzzle.from_clues(height, width, clues)).status == "unique"


def nearly_waves(height, width, rng):
    """Stripes or plaid with some noise, which have twins far more often than chance pictures."""
    is_plaid, noise = rng.random() < 0.5, rng.choice([0.1, 0.3, 0.5])
    return {
        (row, column)
        for row, column in Window(1, 1, height, width).cells()
        if (row % 3 == 1) ^ (is_plaid and column % 3 == 1) ^ (rng.random() < noise)
    }


@pytest.mark.parametrize("level", Level)
def test_the_picture_is_the_only_solution_at_the_level_asked(level):
    made = make_from_picture(BOAT, level, 1)
    assert solve(made.puzzle).solutions == (made.solution,) == (BOAT,)
    assert explain(made.puzzle).grade == made.level == level
    assert made.changed == ()
    assert made == make_from_picture(BOAT, level, 1) != make_from_picture(BOAT, level, 2)


def test_no_clue_of_an_easy_puzzle_could_go():
    puzzle = make_from_picture(BOAT, Level.EASY, 1).puzzle
    for cell in puzzle.clues():
        assert explain(Puzzle(changed(puzzle.rows, cell, "."))).grade is not Level.EASY


@pytest.mark.parametrize(
    ("picture", "asked", "level"),
    [
        (painted(8, 5, lambda *_: True), Level.HARD, Level.EASY),
        (painted(5, 11, lambda *_: True), Level.MEDIUM, Level.EASY),
        (painted(6, 6, lambda _, column: column % 2), Level.EASY, Level.MEDIUM),
        (painted(50, 50, lambda row, column: row > column), Level.EASY, Level.EASY),
    ],
)
def test_the_level_is_the_nearest_that_the_picture_allows(picture, asked, level):
    made = make_from_picture(picture, asked, 1)
    assert solve(made.puzzle).solutions == (picture,)
    assert explain(made.puzzle).grade == made.level == level


@pytest.mark.parametrize("side", [5, 8, 11, 14])
def test_each_ambiguous_row_costs_one_pixel(side):
    picture = painted(6, side, lambda _, column: column % 3 == 0)
    made = make_from_picture(picture, Level.MEDIUM, 1)
    assert solve(made.puzzle).solutions == (made.solution,)
    differing = colours_of(picture).items() - colours_of(made.solution).items()
    assert made.changed == tuple(sorted(cell for cell, _ in differing))
    assert [row for row, _ in made.changed] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("size", [(5, 5), (5, 6), (7, 8), (8, 5), (11, 8), (6, 7)])
def test_twins_are_found_exactly_where_the_solver_finds_a_second_solution(size):
    rng = Random(1)
    for _ in range(30):
        filled = nearly_waves(*size, rng)
        assert bool(changes_for_no_twin(filled, *size)) != is_unique_with_every_clue(filled, *size)
        assert is_unique_with_every_clue(filled ^ changes_for_no_twin(filled, *size), *size)


def test_fewer_changes_would_not_do():
    rng, checked = Random(2), 0
    for _ in range(40):
        filled = nearly_waves(5, 5, rng)
        if 1 <= (count := len(changes_for_no_twin(filled, 5, 5))) <= 3:
            checked += 1
            for fewer in combinations(Window(1, 1, 5, 5).cells(), count - 1):
                assert changes_for_no_twin(filled ^ set(fewer), 5, 5)
    assert checked > 20


@pytest.mark.parametrize("size", [(4, 5), (5, 51)])
def test_sizes_past_the_limits_are_refused(size):
    with pytest.raises(InputError, match="puzzle-size"):
        make_from_picture(painted(*size, lambda *_: True), Level.EASY, 1)
