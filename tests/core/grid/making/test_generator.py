import pytest

from core.grid import InputError, Puzzle, solve
from core.grid.making.generator import generate
from core.grid.puzzle import Level
from tests.support.grids import changed, clues_of, explain


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("rows", "columns"), [(5, 5), (5, 9), (10, 10), (18, 6)])
def test_puzzles_are_unique_and_of_their_level(rows, columns, level):
    for seed in range(3):
        puzzle = generate(rows, columns, level, seed)
        assert (puzzle.height, puzzle.width) == (rows, columns)
        assert solve(puzzle).status == "unique"
        assert explain(puzzle).grade == level


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_no_clue_could_go_at_that_level(level):
    rows, levels = generate(8, 8, level, 7).rows, list(Level)
    for cell in clues_of(rows):
        fewer = Puzzle(changed(rows, cell, "."))
        assert explain(fewer).grade in (None, *levels[levels.index(level) + 1 :])


@pytest.mark.parametrize(
    ("level", "rows"),
    [
        ("easy", "....../.420.0/4..01./..32.1/....3./4..2.."),
        ("medium", "....0./.420../4.101./4..2.1/....3./4..2.."),
        ("hard", "1...../.236.6/.3.57./3.3.4./3...5./.34..."),
    ],
)
def test_a_seed_gives_the_same_puzzle_everywhere(level, rows):
    assert "/".join(generate(6, 6, Level(level), 2005).rows) == rows


def test_the_largest_has_one_solution_and_few_clues():
    puzzle = generate(50, 50, Level.EASY, 1)
    assert solve(puzzle).status == "unique"
    assert len(puzzle.clues()) < 1000


@pytest.mark.parametrize("side", [4, 51])
def test_sizes_past_the_limits_are_refused(side):
    with pytest.raises(InputError, match="puzzle-size"):
        generate(side, 5, Level.EASY, 1)
