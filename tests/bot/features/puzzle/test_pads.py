import io

import pytest
from PIL import Image

from bot.games import queries
from bot.games.boards import MESSAGES_TO_BURY
from bot.ui import Style
from core.grid.playing.play import Brush
from core.grid.puzzle import colours_of
from tests.support.messages import text
from tests.support.pads import cell_buttons, own_puzzle, tap, tool, type_in, type_solution
from tests.support.perfect_player import perfect_taps
from tests.support.samples import GRID_SOLUTION

COLUMN = [".3.", ".3.", ".3."]
"""Its middle row is filled."""


async def colours(world, pad):
    return (await world.state(pad)).colours


async def test_the_perfect_players_taps_solve_a_medium_puzzle_on_the_real_pad(world):
    pad = await world.slash("puzzle new", level="medium", rows=10, seed=0, private=True)
    taps = perfect_taps(await world.state(pad))
    await tap(world, pad, *taps)
    assert {"across", "down"} <= set(taps)
    assert "Solved in" in text(pad)


async def test_a_new_pad_points_out_a_decided_clue_also_to_someone_who_joins_late(world):
    board, akis = await own_puzzle(world, ["0.2.2"])
    assert ("The blue 0" in text(akis), cell_buttons(akis)[1, 1]["style"]) == (True, Style.PRIMARY)
    await tap(world, akis, (1, 1))
    assert "blue" not in text(akis)
    bens = await world.click(board, "Play", world.ben)
    assert ("The blue 2" in text(bens), cell_buttons(bens)[1, 3]["style"]) == (True, Style.PRIMARY)
    assert "The buttons are the cells" in text((await own_puzzle(world, COLUMN))[1])


async def test_a_tap_colours_a_cell_and_the_next_mends_it(world):
    board, pad = await own_puzzle(world, COLUMN)
    assert (board.ephemeral, pad.ephemeral) == (False, True)
    for mark in "🟥⬛🟥":
        await tap(world, pad, (1, 1))
        assert cell_buttons(pad)[1, 1]["label"][0] == mark
    assert "Cells 1/9" in text(board)


async def test_an_undecided_clue_is_held_and_then_compared_coloured_or_let_go(world):
    _, pad = await own_puzzle(world, COLUMN)
    await tap(world, pad, (1, 2))
    assert cell_buttons(pad)[1, 2]["style"] == Style.PRIMARY
    await tap(world, pad, (3, 2))
    assert "settle nothing" in text(pad)
    assert await colours(world, pad) == {}
    assert all(cell_buttons(pad)[row, 2]["disabled"] for row in (1, 2, 3))
    await world.click(await world.click(pad, "More"), "Back")
    assert cell_buttons(pad)[1, 2]["disabled"]
    await tap(world, pad, (2, 1))
    await world.click(pad, "Undo")
    await tap(world, pad, (1, 2), (2, 2))
    assert await colours(world, pad) == {(3, 1): False, (3, 2): False, (3, 3): False}
    await tap(world, pad, (1, 2))
    await world.click(pad, "Cancel")
    await tap(world, pad, (1, 2), (1, 2))
    assert (await colours(world, pad))[1, 2] is True


async def test_each_player_has_their_own_brush_and_window(world):
    board = await world.slash("puzzle new", rows=10, seed=1)
    akis, bens = await world.click(board, "Play"), await world.click(board, "Play", world.ben)
    await tool(world, bens, "⬛ Empty", world.ben)
    await tap(world, bens, "down", person=world.ben)
    lower, upper = (
        next(cell for cell, each in cell_buttons(pad).items() if "-cell" in each["custom_id"])
        for pad in (akis, bens)
    )
    await tap(world, akis, lower)
    await tap(world, bens, upper, person=world.ben)
    assert await colours(world, board) == {lower: True, upper: False}
    assert (min(cell_buttons(akis)), min(cell_buttons(bens))) == ((6, 1), (1, 1))


async def test_a_tap_on_a_pad_that_is_behind_never_spoils_what_another_player_did(world):
    board, akis = await own_puzzle(world, ["0.2.2"])
    pads = [await world.click(board, "Play", person) for person in (world.ben, world.chie)]
    await tap(world, akis, (1, 1), (1, 4))
    await tap(world, pads[0], (1, 1), person=world.ben)
    await tap(world, pads[1], (1, 4), person=world.chie)
    assert await colours(world, board) == {(1, 1): False, (1, 2): False, (1, 4): True}


async def test_people_solve_together_across_a_restart_and_each_is_credited(world):
    board, akis = await own_puzzle(world)
    reds = [cell for cell, red in colours_of(GRID_SOLUTION).items() if red]
    bens = await world.click(board, "Play", world.ben)
    await type_in(world, bens, world.ben, red=f"{chr(64 + reds[0][1])}{reds[0][0]}")
    await world.restart()
    await type_solution(world, akis)
    assert f"{world.aki.mention}: {len(reds) - 1} cells\n{world.ben.mention}: 1 cell" in text(board)
    await tap(world, bens, (1, 1), person=world.ben)
    assert "Solved in" in text(bens)


async def test_a_full_but_wrong_board_says_so_and_a_hint_mends_it(world):
    board, pad = await own_puzzle(world, COLUMN)
    await type_in(world, pad, red="A2 B2", black="A1-C1 C2 A3-C3")
    assert all("full, but not right" in text(each) for each in (board, pad))
    await tool(world, pad, "Check")
    assert "One cell is wrong" in text(pad)
    await world.click(pad, "Hint")
    assert cell_buttons(pad)[2, 3]["style"] == Style.DANGER
    await world.click(pad, "Do it")
    assert "Solved in 0:00 · hints 2" in text(board)


async def test_undo_the_eraser_and_starting_over(world):
    board, pad = await own_puzzle(world, COLUMN)
    bens = await world.click(board, "Play", world.ben)
    await type_in(world, pad, black="A1-C1")
    assert "no move to undo" in text(await world.click(bens, "Undo", world.ben))
    assert "Only whoever started" in text(await tool(world, bens, "Start over", world.ben))
    await tool(world, pad, "⬜ Erase")
    await tap(world, pad, (1, 2))
    await tool(world, pad, "Start over")
    assert await colours(world, pad) == {}
    await world.click(pad, "Undo")
    assert await colours(world, pad) == {(1, 1): False, (1, 3): False}


async def test_a_mistyped_cell_colours_nothing(world):
    board, pad = await own_puzzle(world)
    assert "`Z9` is not a cell" in text(await type_in(world, pad, red="a1 z9"))
    await world.fill_in(pad, "Type", black="ａ１ - b2、c3")
    assert "Cells 5/30" in text(board)


@pytest.mark.parametrize("from_pad", [False, True])
async def test_giving_up_asks_first_and_shows_the_picture(world, from_pad):
    board, pad = await own_puzzle(world)
    assert "Only whoever started" in text(await world.click(board, "Give up", world.ben))
    question = await (tool(world, pad, "Give up") if from_pad else world.click(board, "Give up"))
    assert question.ephemeral
    assert not (await world.state(board)).is_over
    await world.click(question, "Give up")
    assert all("Given up" in text(each) for each in (board, question))


async def test_the_largest_puzzle_is_played_and_a_hint_moves_the_pad_to_itself(world):
    _, pad = await own_puzzle(
        world, ["4" + "6" * 13 + "4", *["6" + "9" * 13 + "6"] * 13, "4" + "6" * 13 + "4"]
    )
    await type_in(world, pad, red="A1-O12 A13-L15")
    await world.click(pad, "Hint")
    assert max(cell_buttons(pad)) == (15, 15)
    assert len(world.file(pad, "grid.png")) < 12_000


async def test_a_finished_window_is_left_for_one_with_work(world):
    _, pad = await own_puzzle(world, ["2333333332"])
    await type_in(world, pad, red="A1-E1")
    await tap(world, pad, (1, 5))
    assert min(cell_buttons(pad)) == (1, 6)


async def test_an_apps_puzzle_keeps_its_progress_and_its_own_colours(world):
    _, pad = await own_puzzle(world, [*COLUMN, "⬜🟦🟦", "⬛⬛🟦", "🟦🟦🟦"])
    assert await colours(world, pad) == {(1, 1): False, (2, 1): True, (2, 2): True}
    assert [cell_buttons(pad)[row, 1]["label"][0] for row in (1, 2, 3)] == ["⬜", "⬛", "🟦"]
    shown = Image.open(io.BytesIO(world.file(pad, "grid.png"))).convert("RGB")
    assert (0, 0, 0) in {colour for _, colour in shown.getcolors()}


async def test_a_buried_board_comes_down(world):
    board, pad = await own_puzzle(world, COLUMN)
    for _ in range(MESSAGES_TO_BURY):
        last = await world.chie.send(world.channel, "chatter")
    await tap(world, pad, (1, 1))
    (moved,) = [each for each in world.messages() if "Cells" in text(each)]
    assert board.id < last.id < moved.id


async def test_a_hint_for_a_board_that_has_changed_is_dropped(world, monkeypatch):
    board, pad = await own_puzzle(world, COLUMN)
    services, work = world.services, world.services.playing.run

    async def while_someone_moves(*job):
        def paint(play):
            return play.paint(world.ben.id, [((1, 1), Brush.RED)], 0)

        await services.database.run(queries.change, world.key(board), paint, 0)
        return await work(*job)

    monkeypatch.setattr(services.playing, "run", while_someone_moves)
    await world.click(pad, "Hint")
    play = await world.state(pad)
    assert (play.hints, play.colours) == (0, {(1, 1): True})
