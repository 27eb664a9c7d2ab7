from dataclasses import replace

import pytest

from core.grid import Puzzle, solve
from core.grid.explaining.hints import hints
from core.grid.explaining.walks import walk
from core.grid.making.generator import generate
from core.grid.position import Position, Side
from core.grid.puzzle import Level, colours_of
from tests.support.grids import check_steps
from tests.support.samples import GRID, GRID_SOLUTION

SOLVED = Position(Puzzle(GRID), colours_of(GRID_SOLUTION))
BEGUN = replace(SOLVED, progress=colours_of(GRID_SOLUTION[:2]))


@pytest.mark.parametrize("level", Level)
def test_the_steps_to_a_cell_are_sound_and_fewer_than_all(level):
    position = Position(generate(7, 7, level, 1))
    everything = len(walk(position).steps)
    for cell in (1, 1), (4, 4), (7, 2):
        near = walk(position, cell)
        steps = near.steps
        assert cell in steps[-1].colours
        assert len(steps) < everything
        check_steps(position.puzzle.rows, steps)


def test_with_no_progress_the_last_step_is_wanted_and_with_some_the_first():
    fresh, begun = (
        walk(Position(Puzzle(GRID)), (3, 4)),
        walk(replace(BEGUN, progress={(1, 1): True}), (3, 4)),
    )
    assert fresh.likeliest_wanted == len(fresh.steps) > 1
    assert begun.likeliest_wanted == 1 < len(begun.steps)


def test_a_marked_cell_gives_way_to_the_nearest_open_one():
    assert walk(BEGUN, (1, 4)).goal == (3, 4)
    assert walk(SOLVED, (1, 4)).goal is None


def test_a_cell_that_is_not_settled_has_no_steps():
    for position in (
        Position(Puzzle(("4..",) + ("...",) * 2)),
        Position(Puzzle(("1",)), cut={*Side}),
    ):
        explanation = walk(position, (position.puzzle.height,) * 2)
        assert (explanation.steps, explanation.is_complete) == ((), True)


def test_steps_start_from_the_progress_without_its_wrong_cells():
    found = walk(replace(BEGUN, progress=BEGUN.progress | {(1, 1): False, (2, 6): True}))
    coloured = [cell for step in found.steps for cell in step.colours]
    assert found.wrong == ((1, 1), (2, 6))
    assert sorted(coloured) == [*found.wrong, *SOLVED.puzzle.whole.cells()[12:]]
    assert found.after(len(coloured)) == SOLVED
    assert found.grade is None


def test_steps_start_without_marks_that_are_wrong_only_together():
    found = walk(Position(Puzzle(("1.",)), {(1, 1): True, (1, 2): True}))
    assert (found.wrong, found.wrong_among, found.start.progress) == ((), (((1, 1), (1, 2)),), {})


def test_filling_every_filled_cell_finishes_the_puzzle():
    filled = {
        cell: True for cell, red in colours_of(solve(SOLVED.puzzle).solutions[0]).items() if red
    }
    finished = replace(SOLVED, progress=filled)
    assert list(hints(finished)) == []
    assert next(hints(finished.without([(1, 1)])))
