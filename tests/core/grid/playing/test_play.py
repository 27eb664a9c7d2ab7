from dataclasses import replace
from random import Random

import pytest
from pydantic import TypeAdapter

from core.errors import InputError
from core.grid.explaining.hints import hints
from core.grid.playing.challenge import MAX_NAMED_SOLVERS, Challenge
from core.grid.playing.play import MAX_UNDO_MOVES, Brush, Move, Play, strokes_of
from core.grid.position import Position
from core.grid.puzzle import Level, Puzzle, colours_of
from tests.support.samples import GRID, GRID_SOLUTION

START = Play(Puzzle(GRID), GRID_SOLUTION, 1, 0)
RIGHT = colours_of(GRID_SOLUTION)
FILLED = [cell for cell, is_filled in RIGHT.items() if is_filled]
EMPTY = [cell for cell, is_filled in RIGHT.items() if not is_filled]
LARGEST = Play(Puzzle.uniform(15, 15, 0), ("#" * 15,) * 15, 1, 0)
CODEC = TypeAdapter(Play)


def hinted(play):
    return play.give_hint(1, next(hints(play.position_to_hint)))


def followed(play):
    return play.paint(1, strokes_of(play.hinted_colours(play.hint_for(1))), 0)


def undone(play, player, now=0):
    return play.undo(player, play.last_move(player).name, now)


def test_the_filled_cells_alone_finish_it_but_not_with_one_too_many():
    assert START.paint(1, strokes_of(dict.fromkeys(FILLED, True)), 7).ended_at == 7
    assert not START.paint(1, strokes_of(dict.fromkeys(FILLED[1:], True)), 7).is_over
    assert not START.paint(1, strokes_of(dict.fromkeys([*FILLED, EMPTY[0]], True)), 7).is_over


def test_a_puzzle_with_no_filled_cell_is_not_solved_by_giving_up():
    assert not Play(Puzzle(("0",)), (".",), 1, 0).give_up(1, 5).is_solved


def test_an_undo_that_leaves_the_solution_finishes_the_puzzle():
    play = START.paint(2, strokes_of({EMPTY[0]: True}), 0).paint(
        1, strokes_of(dict.fromkeys(FILLED, True)), 0
    )
    assert undone(play, 2, 9).ended_at == 9


def test_the_empty_cells_around_a_met_clue_show_by_themselves_and_go_with_it():
    play = Play(Puzzle(("1...0",)), ("#....",), 1, 0).paint(1, strokes_of({(1, 2): True}), 0)
    assert play.shown == {(1, 1): False, (1, 2): True, (1, 4): False, (1, 5): False}
    assert undone(play, 1).shown == {(1, 4): False, (1, 5): False}


def test_undo_brings_back_anothers_right_cell_but_not_their_mistake():
    theirs = START.paint(2, strokes_of({EMPTY[0]: True, FILLED[0]: True}), 0)
    assert undone(theirs.clear(1, 0), 1).colours == {FILLED[0]: True}
    with pytest.raises(InputError, match="puzzle-host-only"):
        theirs.clear(2, 0)
    assert undone(theirs.clear(2, 0, is_moderator=True), 2).colours == theirs.colours


def test_the_same_hint_is_charged_once_whatever_comes_between():
    first = hinted(START)
    again = hinted(undone(followed(hinted(first)), 1))
    assert (again.hint_for(1), again.hints) == (first.hint_for(1), 1)
    assert hinted(followed(again)).hints == 2


def test_the_same_check_is_charged_once():
    checked = START.paint(1, strokes_of({EMPTY[0]: True}), 0).count_check()
    assert (checked.mistakes, checked.hints) == (1, 1)
    assert hinted(hinted(checked).count_check()).count_check().hints == 2
    assert checked.paint(1, strokes_of({FILLED[0]: True}), 0).count_check().hints == 2


def test_erasing_cells_and_checking_again_is_no_free_way_to_read_the_answer():
    checked = START.paint(1, strokes_of({EMPTY[0]: True, FILLED[0]: True}), 0).count_check()
    assert checked.paint(1, [(FILLED[0], Brush.ERASE)], 0).count_check().hints == 2
    assert START.count_check().hints == 0


def test_a_hint_mends_a_wrong_cell():
    wrong = START.paint(1, strokes_of({EMPTY[0]: True}), 0)
    assert followed(hinted(wrong)).colours == {EMPTY[0]: False}


def test_pasted_progress_is_credited_to_nobody():
    pasted = Position(START.puzzle, dict.fromkeys(FILLED[1:], True))
    play = Play.from_position(pasted, GRID_SOLUTION, 1, 0)
    assert play.paint(2, strokes_of(dict.fromkeys(FILLED, True)), 0).scores() == [(2, 1)]


def test_whoever_only_cleared_a_cell_has_a_score_until_they_are_forgotten():
    play = START.paint(2, strokes_of({EMPTY[0]: True}), 0).paint(
        1, strokes_of(dict.fromkeys(FILLED, True)), 0
    )
    for won in undone(play, 2), play.paint(2, [(EMPTY[0], Brush.ERASE)], 0):
        assert (won.is_solved, won.scores()) == (True, [(1, len(FILLED)), (2, 0)])
        assert (won.people, won.without(2, 0).people) == ({1, 2}, {1})


@pytest.mark.parametrize(("day", "seconds"), [(None, 60 + 20), (5, 9020)])
def test_only_the_daily_counts_the_time_away(day, seconds):
    play = replace(START, day=day).paint(1, strokes_of({FILLED[0]: True}), 60)
    play = play.paint(1, strokes_of({FILLED[1]: True}), 8900).resumed(9000)
    assert play.paint(1, strokes_of(dict.fromkeys(FILLED, True)), 9020).seconds == seconds


def test_progress_runs_from_0_whatever_the_zeros_give_away():
    play = Play(Puzzle(("0.2.2",)), ("...##",), 1, 0)
    assert [play.percent, play.paint(1, strokes_of({(1, 4): True}), 0).percent] == [0, 33]
    assert Play(Puzzle(("0",)), (".",), 1, 0).percent == 0


def test_what_is_stored_stops_growing_and_the_board_is_as_if_it_had_not():
    rng, cells = Random(0), LARGEST.puzzle.whole.cells()
    play, expected, sizes = LARGEST, {}, []
    for number in range(1000):
        size = rng.choice((1, 5, 100, 224)) if number % 200 < 100 else 1
        strokes = {cell: rng.choice([*Brush]) for cell in rng.sample(cells, size)}
        play = play.paint(10**18 + number, strokes.items(), 0)
        expected |= strokes
        sizes.append(len(CODEC.dump_json(play)))
    assert play.colours == {
        c: b is Brush.FILLED for c, b in expected.items() if b is not Brush.ERASE
    }
    assert max(sizes) < 20_000


def test_starting_over_and_undoing_it_for_ever_stores_no_more():
    play = LARGEST.paint(2, strokes_of(dict.fromkeys(LARGEST.puzzle.whole.cells()[1:], True)), 0)
    for _ in range(MAX_UNDO_MOVES):
        play = undone(play.clear(1, 0), 1)
    assert (len(play.colours), len(CODEC.dump_json(play)) < 10_000) == (224, True)


def test_a_long_stored_game_shrinks_at_its_next_move():
    cells = LARGEST.puzzle.whole.cells()[1:]
    moves = (
        Move(1, tuple((cell, brush) for cell in cells)) for brush in (Brush.FILLED, Brush.EMPTY)
    )
    play = replace(LARGEST, moves=tuple(moves) * 500).paint(2, strokes_of({(1, 1): False}), 0)
    assert play.colours == dict.fromkeys([(1, 1), *cells], False)
    assert len(CODEC.dump_json(play)) < 10_000


def test_undo_goes_back_as_far_as_it_says_and_merged_moves_keep_their_credit():
    play, cells = LARGEST, LARGEST.puzzle.whole.cells()
    for cell in cells[: MAX_UNDO_MOVES + 3]:
        play = play.paint(5, strokes_of({cell: True}), 0)
    for _ in range(MAX_UNDO_MOVES):
        play = undone(play, 5)
    with pytest.raises(InputError, match="puzzle-nothing-to-undo"):
        play.undo(5, "", 0)
    assert (play.scores(), play.without(5, 0).people) == ([(5, 3)], {1})


def test_a_challenge_counts_everyone_but_its_maker_and_names_only_the_first():
    challenge = Challenge(START.puzzle, GRID_SOLUTION, Level.EASY, maker=1)
    for person in [*range(1, 31), 2]:
        challenge = challenge.solved_by(person)
    assert (challenge.solved, challenge.first_solvers) == (
        29,
        tuple(range(2, 2 + MAX_NAMED_SOLVERS)),
    )
