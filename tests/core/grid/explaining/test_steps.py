from itertools import combinations, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.grid import Puzzle, parse, solve
from core.grid.explaining.hints import WrongCell, hints
from core.grid.explaining.steps import explain
from core.grid.making.generator import generate
from core.grid.position import Position, Side
from core.grid.puzzle import Level, colours_of
from tests.support.grids import check_steps, clues_of, colourings, forces, random_grid, small_grids


def settle_something(rows, clues, known):
    ways = list(colourings(rows, clues, known))
    return any(len({way[cell] for way in ways}) == 1 for cell in ways[0].keys() - known.keys())


@settings(max_examples=150)
@given(small_grids())
def test_steps_reach_exactly_the_settled_cells(rows):
    if truth := list(colourings(rows)):
        settled = {c: red for c, red in truth[0].items() if all(each[c] == red for each in truth)}
        assert check_steps(rows, explain(Puzzle(rows)).steps) == settled


@pytest.mark.parametrize("seed", range(6))
def test_each_step_uses_the_easiest_rule_and_a_trial_has_no_clue_to_spare(seed):
    puzzle = generate(6, 6, Level.HARD, seed)
    rows, steps, known = puzzle.rows, explain(puzzle).steps, {}
    assert check_steps(rows, steps) == colours_of(solve(puzzle).solutions[0])
    for step in steps:
        for fewer in range(1, min(3, len(step.clues))):
            groups = combinations(clues_of(rows), fewer)
            near = (
                g for g in groups if max(abs(a - b) for a, b in zip(g[0], g[-1], strict=True)) < 3
            )
            assert not any(settle_something(rows, group, known) for group in near)
        if step.rule == "trial":
            ((cell, red),) = step.colours.items()
            assert not any(forces(rows, {*step.clues} - {c}, known, cell, red) for c in step.clues)
        known |= step.colours


def test_one_clue_logic_cannot_start_this_one():
    explanation = explain(parse(".3./.3./.3."))
    assert (explanation.steps[0].rule, explanation.grade) == ("two-clues", "medium")


def test_steps_that_run_out_of_budget_say_so():
    explanation = explain(Puzzle.uniform(), lambda: False)
    assert (len(explanation.steps), explanation.is_complete) == (1, False)


@given(st.integers(0, 50), st.data())
def test_a_hint_names_the_wrong_cell_if_there_is_one_and_else_a_step(seed, data):
    puzzle = generate(6, 6, Level.MEDIUM, seed)
    solution = colours_of(solve(puzzle).solutions[0])
    cells = data.draw(st.lists(st.sampled_from(sorted(solution)), min_size=1, max_size=30))
    progress = {cell: solution[cell] for cell in cells}
    step = next(hints(Position(puzzle, progress)))
    assert all(forces(puzzle.rows, step.clues, progress, *each) for each in step.colours.items())
    assert not step.colours.keys() & progress.keys()
    spoiled = progress | {cells[0]: not solution[cells[0]]}
    assert next(hints(Position(puzzle, spoiled))) == WrongCell(cells[0])


@given(st.integers(0, 10**6), st.frozensets(st.sampled_from(Side), min_size=1))
def test_hints_on_a_fragment_hold_in_the_whole_puzzle(seed, cut):
    rows = random_grid(8, 8, 0.9, seed)
    top, left = 2 * (Side.TOP in cut), 2 * (Side.LEFT in cut)
    bottom, right = 8 - 2 * (Side.BOTTOM in cut), 8 - 2 * (Side.RIGHT in cut)
    fragment = Puzzle(tuple(row[left:right] for row in rows[top:bottom]))
    solutions = [colours_of(each) for each in solve(Puzzle(rows)).solutions]
    for step in islice(hints(Position(fragment, cut=cut)), 8):
        for (row, column), red in step.colours.items():
            assert fragment.whole.holds((row, column))
            assert all(each[row + top, column + left] == red for each in solutions)
