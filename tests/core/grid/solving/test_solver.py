from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.grid import Puzzle, parse, solve
from core.grid.explaining.clash import find_clash
from core.grid.explaining.typos import Fix, clues_near, find_fixes
from core.grid.making.generator import generate
from core.grid.puzzle import Level, colours_of
from core.grid.solving.solver import Count, count_solutions, find_unsettled
from tests.support.grids import (
    changed,
    clues_of,
    colourings,
    is_satisfiable,
    random_grid,
    small_grids,
)
from tests.support.samples import ORIGINAL


def checks(allowed):
    """A budget that runs out after being asked so many times."""
    asked = count()
    return lambda: next(asked) < allowed


@pytest.mark.parametrize(
    ("text", "solution"),
    [
        ("3x3:d9d", "###/###/###"),
        ("4x3:b2a47d4a", "#.#./#.#./####"),
        (".3./.3./.3.", ".../###/..."),
        ("44444444/" * 8, "/".join(ORIGINAL)),
    ],
)
def test_known_unique_puzzles(text, solution):
    answer = solve(parse(text))
    assert (answer.status, answer.solutions) == ("unique", (tuple(solution.split("/")),))


@pytest.mark.parametrize(("side", "status"), [(7, "none"), (9, "none"), (11, "unique")])
def test_all_fours(side, status):
    assert solve(Puzzle.uniform(side, side)).status == status


@pytest.mark.parametrize(("clue", "solutions"), [(1, 28), (2, 126), (3, 28)])
def test_known_counts(clue, solutions):
    assert count_solutions(Puzzle.uniform(clue=clue)) == Count(solutions, is_exact=True)


def test_counting_stops_at_a_thousand():
    assert count_solutions(parse("." * 9)) == Count(512, is_exact=True)
    assert count_solutions(parse("." * 10)) == Count(1000, is_exact=False)


@settings(max_examples=400)
@given(small_grids())
def test_everything_agrees_with_brute_force(rows):
    puzzle, truth = Puzzle(rows), list(colourings(rows))
    answer = solve(puzzle)
    assert answer.status == ["none", "unique", "multiple"][min(2, len(truth))]
    assert len(set(answer.solutions)) == min(2, len(truth))
    assert all(colours_of(picture) in truth for picture in answer.solutions)
    if len(truth) > 1:
        assert count_solutions(puzzle) == Count(min(len(truth), 1000), len(truth) <= 1000)
        varying = [cell for cell in truth[0] if any(each[cell] != truth[0][cell] for each in truth)]
        assert find_unsettled(puzzle, answer.solutions).cells == tuple(varying)
    if not truth:
        assert_minimal_clash(rows, find_clash(puzzle).clues)


@settings(max_examples=60)
@given(small_grids(most_cells=9))
def test_the_fixes_are_the_smallest_that_brute_force_finds(rows):
    puzzle, clues = Puzzle(rows), clues_of(rows)
    answer = solve(puzzle)
    if answer.status == "unique":
        return
    true_fixes = [
        Fix(cell, value)
        for cell in clues
        for value in range(10)
        if len(list(colourings(changed(rows, cell, value)))) == 1
    ]
    found = fixes_of(puzzle)
    sizes = [[abs(fix.value - clues[fix.clue]) for fix in fixes] for fixes in (found, true_fixes)]
    assert set(found) <= set(true_fixes)
    assert sizes[0] == sorted(sizes[1])[:10]


def fixes_of(puzzle):
    answer = solve(puzzle)
    if answer.status == "none":
        return find_fixes(puzzle, find_clash(puzzle).clues).fixes
    unsettled = find_unsettled(puzzle, answer.solutions).cells
    return find_fixes(puzzle, clues_near(puzzle, unsettled)).fixes


def assert_minimal_clash(rows, clash):
    assert not is_satisfiable(rows, clash)
    assert all(is_satisfiable(rows, set(clash) - {clue}) for clue in clash)


@pytest.mark.parametrize(
    ("text", "clash"), [("5../.../...", [(1, 1)]), ("0../.9./...", [(1, 1), (2, 2)])]
)
def test_known_clashes(text, clash):
    assert list(find_clash(parse(text)).clues) == clash


def test_a_clash_that_spans_a_large_grid():
    puzzle = Puzzle.uniform(100, 100)
    clash = find_clash(puzzle)
    assert clash.is_minimal
    assert solve(Puzzle.from_clues(100, 100, dict.fromkeys(clash.clues, 4))).status == "none"
    assert len(clash.clues) < 100


def test_typos_in_a_real_size_puzzle_are_found():
    rows, rng = generate(20, 20, Level.MEDIUM, 1).rows, Random(0)
    clues, statuses = clues_of(rows), set()
    for cell in rng.sample(sorted(clues), 12):
        typo = Puzzle(changed(rows, cell, abs(clues[cell] - 1)))
        if (status := solve(typo).status) != "unique":
            statuses.add(status)
            assert Fix(cell, clues[cell]) in fixes_of(typo)
    assert statuses == {"none", "multiple"}


def test_out_of_time_gives_what_is_settled_and_that_is_right():
    puzzle = Puzzle(random_grid(20, 20, 0.6, seed=3))
    full, hurried = solve(puzzle), solve(puzzle, checks(0))
    settled = colours_of(hurried.settled)
    assert hurried.status == "timeout"
    assert 0 < len(settled) < 400
    assert all(settled.items() <= colours_of(each).items() for each in full.solutions)


@given(st.integers(0, 30))
def test_partial_results_are_true_and_say_that_they_are_partial(allowed):
    several, broken = Puzzle.uniform(clue=2), Puzzle.uniform(7, 7)
    counted = count_solutions(several, checks(allowed))
    assert not counted.is_exact
    assert 2 <= counted.solutions < 126
    unsettled = find_unsettled(several, solve(several).solutions, checks(allowed))
    assert all(row % 3 and column % 3 for row, column in unsettled.cells)
    assert len(unsettled.cells) == 36 or not unsettled.is_complete
    clash = find_clash(broken, checks(allowed))
    assert not clash.is_minimal
    assert not is_satisfiable(broken.rows, clash.clues)
