from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings

from core.grid import Puzzle, parse, solve
from core.grid.making.generator import generate
from core.grid.puzzle import Level, colours_of
from tests.support.grids import (
    check_steps,
    clues_of,
    colourings,
    explain,
    forces,
    is_satisfiable,
    random_grid,
    small_grids,
)


def with_what_is_known(steps):
    known = {}
    for step in steps:
        yield step, dict(known)
        known |= step.colours


@pytest.fixture(scope="module")
def hard_steps():
    puzzles = [generate(7, 7, Level.HARD, seed) for seed in range(8)]
    puzzles += [Puzzle(random_grid(7, 7, 0.5, seed)) for seed in range(40)]
    walks = ((puzzle, with_what_is_known(explain(puzzle).steps)) for puzzle in puzzles)
    return [(p, step, known) for p, steps in walks for step, known in steps if len(step.clues) > 2]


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
def test_each_step_is_taken_only_when_fewer_clues_settle_nothing(seed):
    puzzle = generate(6, 6, Level.HARD, seed)
    rows, explanation = puzzle.rows, explain(puzzle)
    assert check_steps(rows, explanation.steps) == colours_of(solve(puzzle).solutions[0])
    assert explanation.grade == "hard"
    for step, known in with_what_is_known(explanation.steps):
        for fewer in range(1, min(3, len(step.clues))):
            groups = combinations(clues_of(rows), fewer)
            near = (
                g for g in groups if max(abs(a - b) for a, b in zip(g[0], g[-1], strict=True)) < 3
            )
            assert not any(settle_something(rows, group, known) for group in near)


def test_a_sum_can_be_met_only_by_the_colours_that_it_gives(hard_steps):
    sums = [each for each in hard_steps if each[1].rule == "several-clues"]
    assert {len(step.clues) for _, step, _ in sums} >= {3, 4}
    for puzzle, step, known in sums:
        weights, total = Counter(), 0
        for term in step.terms:
            block = puzzle.block(term.clue)
            weights.update({cell: term.sign for cell in block if cell not in known})
            total += term.sign * (puzzle.clue(term.clue) - sum(known.get(c, 0) for c in block))
        assert total == sum(weight for weight in weights.values() if weight > 0)
        assert step.colours == {cell: weight > 0 for cell, weight in weights.items() if weight}


def test_a_trial_is_a_chain_to_a_clue_that_cannot_be_met(hard_steps):
    trials = [each for each in hard_steps if each[1].chain]
    assert len(trials) > 3
    for puzzle, trial, known in trials:
        supposed = known | {cell: not is_filled for cell, is_filled in trial.colours.items()}
        supposed = check_steps(puzzle.rows, trial.chain, supposed)
        assert not is_satisfiable(puzzle.rows, [trial.clash.clue], supposed)


def test_a_trial_with_no_chain_has_no_clue_to_spare():
    puzzle = parse("..3./.2../...1/....")
    trial = explain(puzzle).steps[0]
    ((cell, red),) = trial.colours.items()
    assert (trial.rule, trial.chain, trial.clash) == ("trial", (), None)
    assert forces(puzzle.rows, trial.clues, {}, cell, red)
    assert not any(forces(puzzle.rows, {*trial.clues} - {c}, {}, cell, red) for c in trial.clues)


def test_the_first_step_is_the_one_that_is_easiest_to_see():
    assert explain(parse("4....../......./....0../.......")).steps[0].clues == ((3, 5),)


def test_one_clue_logic_cannot_start_this_one():
    explanation = explain(parse(".3./.3./.3."))
    assert (explanation.steps[0].rule, explanation.grade) == ("two-clues", "medium")


def test_steps_that_run_out_of_budget_say_so():
    explanation = explain(Puzzle.uniform(), lambda: False)
    assert (len(explanation.steps), explanation.is_complete) == (1, False)
