from random import Random

import pytest

from bot.features.puzzle.jobs import from_gallery, from_seed
from core.grid.playing.pad import Direction, Pad, first_step
from core.grid.playing.play import Brush, Play, strokes_of
from core.grid.puzzle import Level, Puzzle, colours_of
from tests.support.perfect_player import perfect_taps


def tapped(play, pad, cell):
    return play.paint(1, [(cell, pad.brush_for(cell, play))], 0)


@pytest.mark.parametrize(("height", "width"), [(1, 9), (5, 5), (5, 6), (7, 7), (10, 10), (15, 14)])
def test_the_arrows_bring_every_block_into_view_whole(height, width):
    puzzle, pads = Puzzle.uniform(height, width), [Pad()]
    for pad in pads:
        pads += {pad.moved(direction, puzzle) for direction in Direction} - {*pads}
    frames = [{*pad.frame(puzzle).cells()} for pad in pads]
    assert len({len(frame) for frame in frames}) == 1
    for cell in puzzle.whole.cells():
        assert any(frame.issuperset(puzzle.block(cell)) for frame in frames)


@pytest.mark.parametrize("level", Level)
def test_a_first_step_is_right_and_only_a_hard_puzzle_may_lack_one(level):
    for seed in range(10):
        play = Play.begin(from_seed(7, 7, level, seed), 1, 0)
        if step := first_step(play):
            assert step.colours.items() <= colours_of(play.solution).items() - play.shown.items()
        assert step or level is Level.HARD


@pytest.mark.parametrize("brush", [Brush.FILLED, Brush.EMPTY])
def test_on_any_board_one_tap_mends_a_wrong_cell_and_a_second_clears_what_it_coloured(brush):
    rng, pad = Random(0), Pad(brush=brush)
    blank = Play.begin(from_seed(7, 7, Level.MEDIUM, 0), 1, 0)
    right = colours_of(blank.solution)
    for _ in range(20):
        marks = {cell: rng.random() < 0.5 for cell in rng.sample([*right], 25)}
        play = blank.paint(1, strokes_of(marks), 0)
        for cell in right:
            once = tapped(play, pad, cell)
            assert {**once.colours, cell: None} == {**marks, cell: None}
            if cell not in marks:
                assert tapped(once, pad, cell).colours == marks
            if marks.get(cell, right[cell]) != right[cell]:
                assert once.mistakes == play.mistakes - 1


@pytest.mark.parametrize("seed", [0, 7, 22, 31])
@pytest.mark.parametrize("is_picture", [True, False])
def test_a_perfect_game_of_a_medium_ten_by_ten_takes_at_most_ninety_taps(seed, is_picture):
    wanted = 10, 10, Level.MEDIUM, seed
    generated = from_gallery(*wanted, None) if is_picture else from_seed(*wanted)
    assert generated.level is Level.MEDIUM
    assert len(perfect_taps(Play.begin(generated, 1, 0))) <= 90
