"""Hints stay true for a player who has made mistakes, on a whole puzzle and on a part of one."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, islice
from random import Random

import pytest

from core.grid import Puzzle
from core.grid.explaining.hints import WrongAmong, WrongCell, followed, hints
from core.grid.explaining.steps import Step
from core.grid.position import Position, Side
from core.grid.puzzle import colours_of
from core.grid.reading.reader import read
from tests.support.grids import clues_of, colourings, random_grid
from tests.support.mistaken import fits, mistaken_game, untruths
from tests.support.samples import GRID, GRID_SOLUTION


@pytest.mark.parametrize("mistakes", range(6))
def test_nothing_stated_as_certain_is_false_and_what_the_clues_expose_is_found(mistakes):
    for seed in range(25):
        position, truth = mistaken_game(100 * mistakes + seed, mistakes)
        typed = read(position.to_text()).position
        assert (typed.progress, typed.cut) == (position.progress, position.cut)
        assert untruths(typed, truth) == [], seed


def test_the_games_above_reach_every_kind_of_hint():
    games = (mistaken_game(300 + seed, 3)[0] for seed in range(25))
    kinds = Counter(
        (type(hint), getattr(hint, "rests_on_marks", None))
        for game in games
        for hint in hints(game)
    )
    assert set(kinds) == {(WrongCell, None), (WrongAmong, None), (Step, True), (Step, False)}


def test_marks_that_are_wrong_only_together_are_named_together():
    marks = {(1, 1): True, (1, 2): True, (1, 4): True}
    assert next(hints(Position(Puzzle(("1...",)), marks))) == WrongAmong(((1, 1), (1, 2)))


def test_no_fewer_marks_than_a_group_has_are_wrong_together():
    checked = 0
    for seed in range(150):
        rng, puzzle = Random(-1 - 7 * seed), Puzzle(random_grid(3, 5, 0.3, seed))
        game = Position(puzzle, {cell: rng.random() < 0.5 for cell in puzzle.whole.cells()})
        if isinstance(group := next(hints(game), None), WrongAmong):
            marks, checked = game.progress, checked + 1
            assert not fits(game, {cell: marks[cell] for cell in group.cells})
            ways = [*colourings(puzzle.rows, clues_of(puzzle.rows))]
            agreed = [{c for c in marks if way.get(c, marks[c]) == marks[c]} for way in ways]
            for fewer in combinations(marks, len(group.cells) - 1):
                assert any(each.issuperset(fewer) for each in agreed)
    assert checked > 30


def test_a_step_that_the_clues_prove_comes_before_an_easier_one_that_rests_on_marks():
    position = Position(Puzzle(("1.......", "........", "....52..", "........")), {(1, 1): True})
    first, second = islice(hints(position), 2)
    assert (first.rule, first.rests_on_marks) == ("two-clues", False)
    assert (second.rule, second.rests_on_marks) == ("one-clue", True)


def test_a_step_that_holds_whether_or_not_the_grid_goes_on_comes_first():
    puzzle = Puzzle(("4.....", "......", "...52.", "......"))
    position = Position(puzzle, assumed_edges=frozenset({Side.TOP}))
    first, second = islice(hints(position), 2)
    assert (first.rule, first.assumes_edges) == ("two-clues", False)
    assert (second.clues, second.assumes_edges) == (((1, 1),), True)
    assert next(hints(replace(position, progress={(1, 2): False}))) == WrongCell((1, 2), True)


def test_following_the_hints_mends_the_mistakes_and_solves_the_puzzle():
    solution = colours_of(GRID_SOLUTION)
    position = Position(Puzzle(GRID), {(1, 1): not solution[1, 1], (1, 2): solution[1, 2]})
    assert next(hints(position)) == WrongCell((1, 1))
    while hint := next(hints(position), None):
        position = followed(position, hint)
    assert position.is_finished


def test_a_trial_that_breaks_one_clue_at_once_comes_before_a_sum_of_six():
    clues = ("2.3...32", "35.4...3", ".4.66.4.", "3434...3", "2.23.4.2")
    marks = colours_of(("#...??#?", "???##?#?", "#???.???", "?.?????.", "?#.?????"))
    first = next(hints(Position(Puzzle(clues), marks)))
    assert (len(first.clues), first.chain, first.clash is not None) == (1, (), True)
