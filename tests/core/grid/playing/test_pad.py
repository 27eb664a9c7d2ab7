import pytest

from bot.features.puzzle.jobs import for_day, from_gallery, from_seed
from core.errors import InputError
from core.grid.playing.pad import Pad
from core.grid.playing.play import Brush, Play
from core.grid.puzzle import Level, Puzzle
from tests.support.perfect_player import perfect_taps

MONDAY = 739621


@pytest.mark.parametrize("side", range(1, 16))
def test_the_arrows_reach_every_cell_with_a_full_window_and_come_back(side):
    puzzle, pad, seen = Puzzle.uniform(side, side), Pad(), set()
    for _ in range(6):
        for _ in range(6):
            cells = pad.window(puzzle).cells()
            assert len(cells) == min(5, side) ** 2
            seen.update(cells)
            pad = pad.across(puzzle)
        pad = pad.down(puzzle)
    assert (seen, pad) == (set(puzzle.whole.cells()), Pad())


@pytest.mark.parametrize(
    ("text", "pad"),
    [
        ("6.1.red", Pad(6, 1)),
        ("11.6.erase.12.7", Pad(11, 6, Brush.ERASE, (12, 7))),
        ("1.1.black.missed", Pad(brush=Brush.BLACK, has_missed=True)),
    ],
)
def test_the_form_in_which_sent_buttons_carry_a_pad(text, pad):
    assert (Pad.from_text(text), pad.to_text()) == (pad, text)


def test_the_pad_goes_to_a_decided_clue_and_else_to_what_is_unfinished():
    play = Play(Puzzle(("1.......0......",)), ("#" + "." * 14,), 1, 0)
    assert Pad().at_work(play) == Pad(1, 6)
    play = play.complete(1, [(1, 9)], 0)
    assert Pad(1, 6).at_work(play) == Pad(1, 6)
    assert Pad(1, 6).at_work(play.colour(1, {(1, 6): False, (1, 7): False}, 0)) == Pad()


@pytest.mark.parametrize("seed", [0, 22, 27, 31])
@pytest.mark.parametrize("is_picture", [True, False])
def test_a_perfect_game_of_a_medium_ten_by_ten_takes_at_most_sixty_taps(seed, is_picture):
    wanted = 10, 10, Level.MEDIUM, seed
    fresh = from_gallery(*wanted, None) if is_picture else from_seed(*wanted)
    assert fresh.level is Level.MEDIUM
    assert len(perfect_taps(Play.begin(fresh, 1, 0))) <= 60


@pytest.mark.parametrize("seed", range(10))
def test_tapping_every_unfinished_clue_in_turn_does_not_solve_mondays_daily(seed):
    play, pad = Play.begin(for_day(MONDAY, (), seed), 1, 0), Pad()
    for clue in [*play.puzzle.clues()] * 20:
        if pad.stroke_on(play, clue) is None and not pad.has_missed:
            try:
                play = pad.tap_clue(play, 1, clue, 0)
                pad = pad.after_clue(play, clue)
            except InputError:
                pad = pad.refused().released()
    assert (pad.has_missed, play.is_solved) == (True, False)
