from random import Random

import pytest

from bot.features.puzzle.jobs import from_gallery, from_seed
from core.grid.playing.pad import Direction, Pad
from core.grid.playing.play import Brush, Play
from core.grid.puzzle import Level, Puzzle, colours_of
from tests.support.perfect_player import perfect_taps


def tapped(play, pad, cell):
    hinted = play.hinted_colours(play.hint_for(1))
    return play.paint(1, [(cell, pad.brush_for(cell, play.shown.get(cell), hinted))], 0)


@pytest.mark.parametrize(("height", "width"), [(1, 9), (5, 5), (5, 6), (7, 7), (10, 10), (15, 14)])
def test_the_arrows_bring_every_block_into_view_whole(height, width):
    puzzle, pads = Puzzle.uniform(height, width), [Pad()]
    for pad in pads:
        pads += {pad.moved(direction, puzzle) for direction in Direction} - {*pads}
    frames = [{*pad.frame(puzzle).cells()} for pad in pads]
    assert len({len(frame) for frame in frames}) == 1
    for cell in puzzle.whole.cells():
        assert any(frame.issuperset(puzzle.block(cell)) for frame in frames)


@pytest.mark.parametrize(
    ("text", "pad"),
    [
        ("6.1.red", Pad(6, 1)),
        ("11.6.erase.12.7", Pad(11, 6, Brush.ERASE)),
        ("1.1.black.missed", Pad(brush=Brush.EMPTY)),
    ],
)
def test_the_forms_in_which_sent_buttons_carry_a_pad(text, pad):
    assert Pad.parse(text) == pad == Pad.parse(str(pad))


@pytest.mark.parametrize("brush", [Brush.FILLED, Brush.EMPTY])
def test_on_any_board_one_tap_mends_a_wrong_cell_and_two_leave_no_new_mistake(brush):
    rng, pad = Random(0), Pad(brush=brush)
    blank = Play.begin(from_seed(7, 7, Level.MEDIUM, 0), 1, 0)
    right = colours_of(blank.solution)
    for _ in range(20):
        marks = {cell: rng.random() < 0.5 for cell in rng.sample([*right], 25)}
        play = blank.colour(1, marks, 0)
        for cell in right:
            once = tapped(play, pad, cell)
            assert {**once.colours, cell: None} == {**marks, cell: None}
            assert tapped(once, pad, cell).colours.get(cell) in (marks.get(cell), None)
            if marks.get(cell, right[cell]) != right[cell]:
                assert once.mistakes == play.mistakes - 1


@pytest.mark.parametrize("seed", [0, 7, 22, 31])
@pytest.mark.parametrize("is_picture", [True, False])
def test_a_perfect_game_of_a_medium_ten_by_ten_takes_at_most_ninety_taps(seed, is_picture):
    wanted = 10, 10, Level.MEDIUM, seed
    generated = from_gallery(*wanted, None) if is_picture else from_seed(*wanted)
    assert generated.level is Level.MEDIUM
    assert len(perfect_taps(Play.begin(generated, 1, 0))) <= 90
