import io
import re

import pytest
from PIL import Image, ImageStat

from bot.games import queries
from bot.games.boards import MESSAGES_TO_SCROLL_AWAY
from bot.runtime.language import Language
from bot.ui.components import Style
from bot.ui.grid.words import mosaic_link
from bot.ui.translator import Translator
from core.grid.playing.play import Brush
from core.grid.puzzle import Puzzle, colours_of
from tests.support.messages import buttons, text
from tests.support.pads import (
    cell_buttons,
    follow_hint,
    own_puzzle,
    styled,
    take_hint,
    tap,
    to_top_left,
    tool,
    type_in,
    type_solution,
)
from tests.support.perfect_player import perfect_taps
from tests.support.samples import GRID_SOLUTION

COLUMN = [".3.", ".3.", ".3."]
"""Its middle row is filled."""


async def colours(world, pad):
    return (await world.state(pad)).colours


def labels(pad):
    return "".join(each["label"] for each in cell_buttons(pad).values()).replace("\u2009", "")


async def test_the_perfect_players_taps_solve_a_medium_puzzle_on_the_real_pad(world):
    pad = await world.slash("puzzle new", level="medium", rows=10, seed=0, private=True)
    taps = perfect_taps(await world.state(pad))
    await tap(world, pad, *taps)
    assert {"right", "down"} <= set(taps)
    assert "Solved in" in text(pad)


async def test_the_rules_stay_until_each_player_has_used_them(world):
    board, akis = await own_puzzle(world)
    await tap(world, akis, min(cell_buttons(akis)))
    await take_hint(world, akis)
    assert "Tap to fill" in text(akis)
    await type_in(world, akis, black="A1-E1")
    assert "Tap to fill" not in text(akis)
    assert "Tap to fill" in text(await world.click(board, "Play", world.ben))


async def test_a_shared_board_follows_a_run_of_taps_within_seconds_and_the_end_at_once(world):
    board, pad = await own_puzzle(world, COLUMN)
    await tap(world, pad, (1, 1), (2, 2), (3, 3), (3, 3))
    assert "11% done" in text(board)
    await world.env.advance_time(3.1)
    assert "22% done" in text(board)
    await tap(world, pad, (1, 1), (2, 1), (2, 3))
    assert "Solved in" in text(board)


async def test_a_tap_fills_one_cell_and_the_next_clears_it(world):
    board, pad = await own_puzzle(world, COLUMN)
    assert (board.ephemeral, pad.ephemeral) == (False, True)
    await tap(world, pad, (1, 1), (2, 2), (3, 3), (3, 3))
    assert await colours(world, pad) == {(1, 1): True, (2, 2): True}
    assert (styled(pad, Style.PRIMARY), labels(pad)) == ([(1, 1), (2, 2)], "■３ᶜ¹ᴬ²３ᶜ²ᴬ³３ᶜ³")
    await world.click(pad, "Mark ✕")
    await tap(world, pad, (1, 1), (1, 1), (1, 2))
    assert (labels(pad)[:2], "a tap marks a cell as empty" in text(pad)) == ("✕③", True)


async def test_a_zero_is_crossed_out_and_nothing_of_it_looks_filled(world):
    _, pad = await own_puzzle(world, ["0.2.2"])
    assert (labels(pad), styled(pad, Style.PRIMARY)) == ("⓪✕２ᴰ¹２", [])
    assert "in a circle" in text(pad)
    await tap(world, await world.click(pad, "Mark ✕"), (1, 2))
    assert (await colours(world, pad), "B1 is still marked empty" in text(pad)) == ({}, True)
    await tap(world, pad, (1, 4), (1, 4))
    assert "still marked" not in text(pad)
    shown = Image.open(io.BytesIO(world.file(pad, "grid.png"))).convert("RGB")
    assert ImageStat.Stat(shown.convert("L").crop((30, 26, 190, 100))).median[0] == 255


async def test_any_button_sent_twice_does_what_it_does_once(world):
    pad = await to_top_left(world, await world.slash("puzzle new", rows=10, seed=1, private=True))
    await tap(world, pad, (1, 1), (1, 2))
    for label in "Undo", "ᴬ²", "Hint", "Mark ✕":
        custom_id, states = buttons(pad)[label]["custom_id"], []
        for _ in range(2):
            await world.press_again(pad, custom_id)
            states.append(await world.state(pad))
        assert states[0] == states[1]


@pytest.mark.parametrize("grid", [COLUMN, ["2.2.0"]])
async def test_a_tap_follows_a_hint_and_a_second_tap_clears_the_cell(world, grid):
    _, pad = await own_puzzle(world, grid)
    await take_hint(world, pad)
    cell, solution = styled(pad, Style.GOOD)[0], colours_of((await world.state(pad)).solution)
    await tap(world, pad, cell)
    assert await colours(world, pad) == {cell: solution[cell]}
    await tap(world, pad, cell)
    assert await colours(world, pad) == {}


@pytest.mark.parametrize("seed", range(4))
async def test_a_new_easy_puzzle_opens_at_0_percent_on_a_step_that_it_explains(world, seed):
    pad = await world.slash(
        "puzzle new", private=True, **{"seed": seed, "rows": 12} if seed else {}
    )
    assert "· 0% done" in text(pad)
    column, row = re.search(r"Start with the \d at ([A-O])(\d+)", text(pad)).groups()
    play = await world.state(pad)
    grey = {*play.puzzle.block((int(row), ord(column) - 64))} - {*play.shown}
    await tap(world, pad, *grey)
    play = await world.state(pad)
    assert (len(play.colours), play.mistakes) == (len(grey), 0) != (0, 0)


async def test_a_partner_whose_winning_tap_clears_a_cell_is_in_the_ending(world):
    board, akis = await own_puzzle(world, COLUMN)
    await tap(world, akis, (1, 1), (2, 1), (2, 2), (2, 3))
    await tap(world, await world.click(board, "Play", world.ben), (1, 1), person=world.ben)
    assert f"3 cells right\n{world.ben.mention} helped too" in text(board)


async def test_undo_takes_back_one_move_and_shows_where_even_if_pressed_twice(world):
    pad = await to_top_left(world, await world.slash("puzzle new", rows=15, seed=1, private=True))
    await tap(world, pad, (1, 1), "right", "right", "down", "down", "left", "up")
    assert (min(cell_buttons(pad)), "D3 to H6" in text(pad)) == ((3, 4), True)
    await tap(world, pad, (3, 4), "down", "right")
    undo = buttons(pad)["Undo"]["custom_id"]
    for note in "took back your move at D3", "Undo changed nothing":
        await world.press_again(pad, undo)
        assert note in text(pad)
        assert (min(cell_buttons(pad)), await colours(world, pad)) == ((3, 4), {(1, 1): True})
    await world.click(pad, "Undo")
    assert (min(cell_buttons(pad)), await colours(world, pad)) == ((1, 1), {})
    assert "no move to undo" in text(await world.click(pad, "Undo"))


async def test_undo_names_the_first_cells_of_a_typed_move(world):
    _, pad = await own_puzzle(world)
    await type_in(world, pad, black="A1-E1")
    assert "your move at A1, B1, C1 and 2 more" in text(await world.click(pad, "Undo"))


async def test_each_player_has_their_own_brush_frame_and_hint(world):
    board = await world.slash("puzzle new", rows=10, seed=1)
    akis, bens = await world.click(board, "Play"), await world.click(board, "Play", world.ben)
    await to_top_left(world, akis)
    await to_top_left(world, bens, world.ben)
    await world.click(bens, "Mark ✕", world.ben)
    await tap(world, bens, "down", (6, 4), person=world.ben)
    await take_hint(world, bens, world.ben)
    await tap(world, akis, (1, 1))
    assert await colours(world, board) == {(1, 1): True, (6, 4): False}
    assert (min(cell_buttons(akis)), styled(akis, Style.GOOD)) == ((1, 1), [])
    await world.click(bens, "Mark ✕", world.ben)
    assert ("💡" in text(bens), "💡" in text(board)) == (True, False)


async def test_a_tap_on_a_pad_that_is_behind_never_spoils_what_another_player_did(world):
    board, akis = await own_puzzle(world, ["0.2.2"])
    bens = await world.click(board, "Play", world.ben)
    await tap(world, akis, (1, 4))
    await tap(world, bens, (1, 4), person=world.ben)
    assert await colours(world, board) == {(1, 4): True}
    await tap(world, akis, (1, 4))
    await tap(world, bens, (1, 4), person=world.ben)
    assert await colours(world, board) == {}


async def test_undo_says_so_if_someone_else_has_already_erased_that_move(world):
    board, akis = await own_puzzle(world, COLUMN)
    await tap(world, akis, (2, 1), (2, 2))
    await tap(world, await world.click(board, "Play", world.ben), (2, 2), person=world.ben)
    assert "Undo changed nothing" in text(await world.click(akis, "Undo"))
    assert await colours(world, board) == {(2, 1): True}


async def test_the_warning_names_the_clue_that_the_mistake_overfilled(world):
    _, pad = await own_puzzle(world, [".210."])
    await tap(world, pad, (1, 4))
    assert styled(pad, Style.DANGER) == [(1, 2), (1, 4)]
    assert "0 at D1 is red because too many" in text(pad)
    await take_hint(world, pad)
    assert ("💡" in text(pad), "is red because" in text(pad)) == (True, True)


@pytest.mark.parametrize(("rows", "has_arrows"), [(5, False), (6, True)])
async def test_the_arrows_are_explained_only_where_there_are_some(world, rows, has_arrows):
    pad = await world.slash("puzzle new", rows=rows, seed=1, private=True)
    assert ("arrows" in text(pad)) == has_arrows


async def test_a_puzzle_that_counts_for_nothing_opens_in_mosaic(world):
    _, pad = await own_puzzle(world, COLUMN)
    link = buttons(await world.click(pad, "☰"))["Play on the web"]["url"]
    assert link.endswith("/mosaic.html#3x3:a3b3b3a")
    assert "Exactly one solution" in text(await world.slash("solve-grid", puzzle=link))
    daily = await world.slash("puzzle daily")
    assert "Play on the web" not in buttons(await world.click(daily, "☰"))


@pytest.mark.parametrize(("side", "has_link"), [(20, True), (21, False)])
async def test_ones_own_grid_opens_in_mosaic_if_it_fits_a_link(world, side, has_link):
    answer = await world.slash(
        "solve-grid", puzzle="/".join(["0" * side] * side + ["0" * (side - 1) + "."])
    )
    assert ("Play on the web" in buttons(await world.click(answer, "More"))) == has_link


@pytest.mark.parametrize(("side", "has_link"), [(100, True), (101, False)])
def test_a_sparse_grid_gets_no_link_if_it_is_too_large_for_mosaic(side, has_link):
    puzzle = Puzzle.from_clues(side, side, {(1, 1): 0})
    assert bool(mosaic_link(Translator(Language.ENGLISH), puzzle)) == has_link


async def test_people_solve_together_across_a_restart_and_each_is_credited(world):
    board, akis = await own_puzzle(world)
    filled = [cell for cell, is_filled in colours_of(GRID_SOLUTION).items() if is_filled]
    bens = await world.click(board, "Play", world.ben)
    await type_in(world, bens, world.ben, red=f"{chr(64 + filled[0][1])}{filled[0][0]}")
    await world.restart()
    await type_solution(world, akis)
    assert f"got {len(filled) - 1} cells right\n{world.ben.mention} got 1 cell" in text(board)
    await tap(world, bens, min(cell_buttons(bens)), person=world.ben)
    assert "Solved in" in text(bens)


async def test_a_full_but_wrong_board_says_so_and_a_hint_mends_it(world):
    board, pad = await own_puzzle(world, COLUMN)
    await type_in(world, pad, red="A2 B2", black="A1-C1 C2 A3-C3")
    assert "there is a mistake" in text(board)
    assert "3 at B1 is red because too few" in text(pad)
    await tool(world, pad, "Check")
    assert "One cell is wrong" in text(pad)
    await take_hint(world, pad)
    assert (styled(pad, Style.GOOD), "mistake: C2 must be filled" in text(pad)) == (
        [(2, 3)],
        True,
    )
    await follow_hint(world, pad)
    assert "Solved in 0:00 with 2 hints" in text(board)


async def test_starting_over_asks_first_and_can_be_undone(world):
    board, pad = await own_puzzle(world, COLUMN)
    bens = await world.click(board, "Play", world.ben)
    await type_in(world, pad, black="A1-C1")
    assert "no move to undo" in text(await world.click(bens, "Undo", world.ben))
    assert "Only the person who started" in text(await tool(world, bens, "Start over", world.ben))
    await type_in(world, pad, erase="B1")
    assert "cells of everyone" in text(await tool(world, pad, "Start over"))
    assert await colours(world, pad)
    await world.click(pad, "Start over")
    assert await colours(world, pad) == {}
    await world.click(pad, "Undo")
    assert await colours(world, pad) == {(1, 1): False, (1, 3): False}


async def test_a_mistyped_cell_colours_nothing(world):
    board, pad = await own_puzzle(world)
    assert "`Z9` is not a cell" in text(await type_in(world, pad, red="a1 z9"))
    await world.fill_in(pad, "Type cells", black="ａ１ - b2、c3")
    assert len(await colours(world, board)) == 5


@pytest.mark.parametrize("from_pad", [False, True])
async def test_giving_up_asks_first_and_shows_the_picture(world, from_pad):
    board, pad = await own_puzzle(world)
    assert "Only the person who started" in text(await world.click(board, "Give up", world.ben))
    question = await (tool(world, pad, "Give up") if from_pad else world.click(board, "Give up"))
    assert (question.ephemeral, "for everyone" in text(question)) == (True, True)
    assert [*buttons(question)] == ["Back", "Give up"]
    assert not (await world.state(board)).is_over
    await world.click(question, "Give up")
    assert all("ended with **Give up**" in text(each) for each in (board, question))


async def test_another_shared_puzzle_is_begun_from_the_board_and_not_from_a_pad(world):
    board = await world.slash("puzzle new", seed=1)
    pad = await type_solution(world, await world.click(board, "Play"))
    assert ("Solved in" in text(pad), [*buttons(pad)]) == (True, [])
    assert not (await world.click(board, "Another")).ephemeral


async def test_the_largest_puzzle_is_played_and_a_hint_moves_the_pad_to_itself(world):
    _, pad = await own_puzzle(
        world, ["4" + "6" * 13 + "4", *["6" + "9" * 13 + "6"] * 13, "4" + "6" * 13 + "4"]
    )
    await type_in(world, pad, red="A1-O12 A13-L15")
    await take_hint(world, pad)
    assert styled(pad, Style.GOOD)
    assert min(cell_buttons(pad)) > (9, 9)
    await tap(world, pad, "left", "left")
    assert "Follow the green arrow" in text(pad)
    assert len(world.file(pad, "grid.png")) < 12_000


async def test_an_apps_puzzle_keeps_its_progress(world):
    _, pad = await own_puzzle(world, [*COLUMN, "⬜🟦🟦", "⬛⬛🟦", "🟦🟦🟦"])
    assert await colours(world, pad) == {(1, 1): False, (2, 1): True, (2, 2): True}
    assert [cell_buttons(pad)[row, 1]["label"] for row in (1, 2, 3)] == ["✕", "■", "ᴬ³"]


async def test_a_board_that_has_scrolled_away_is_posted_again(world):
    board, pad = await own_puzzle(world, COLUMN)
    for _ in range(MESSAGES_TO_SCROLL_AWAY):
        last = await world.chie.send(world.channel, "chatter")
    await tap(world, pad, (1, 1))
    (moved,) = [each for each in world.messages() if "% done" in text(each)]
    assert board.id < last.id < moved.id


async def test_a_hint_for_a_board_that_has_changed_is_dropped(world, monkeypatch):
    board, pad = await own_puzzle(world, COLUMN)
    services, work = world.services, world.services.playing.run

    async def while_someone_moves(*job):
        def paint(play):
            return play.paint(world.ben.id, [((1, 1), Brush.FILLED)], 0)

        await services.database.run(queries.change, world.key(board), paint, 0)
        return await work(*job)

    monkeypatch.setattr(services.playing, "run", while_someone_moves)
    assert "💡" not in text(await world.click(pad, "Hint"))
    play = await world.state(pad)
    assert (play.hints, play.colours) == (0, {(1, 1): True})


async def test_a_hint_comes_in_stages_that_count_once_and_only_the_last_marks_the_pad(world):
    pad = await world.slash("puzzle new", level="medium", rows=5, seed=1, private=True)
    assert "Look at the blue" in text(await world.click(pad, "Hint"))
    assert "💡" not in text(await world.click(pad, "Back"))
    await world.click(pad, "Hint")
    why = text(await world.click(pad, "Why?"))
    assert "must be" not in why
    assert "3×3 block" in text(await world.click(pad, "Learn this trick"))
    assert "must be" in text(await world.click(pad, "Show the cells"))
    assert (await world.state(pad)).hints == 1


async def test_a_puzzle_with_nothing_to_fill_is_not_offered_for_play(world):
    answer = await world.slash("solve-grid", puzzle=".../.0./...")
    assert ("Exactly one solution" in text(answer), "Play" in buttons(answer)) == (True, False)
