import re

import pytest

from bot.preferences import Theme
from core.grid.explaining.steps import explain
from core.grid.puzzle import colours_of
from tests.support.messages import buttons, menus, pictures, text
from tests.support.samples import GRID, GRID_SOLUTION

DAY = 24 * 60 * 60


async def type_solution(world, board, person=None):
    solution = colours_of((await world.state(board)).solution)
    names = {
        colour: " ".join(f"{chr(64 + c)}{r}" for (r, c), red in solution.items() if red is wanted)
        for colour, wanted in (("red", True), ("black", False))
    }
    return await world.fill_in(board, "Type", person, **names)


async def own_puzzle(world, grid=GRID):
    return await world.click(await world.slash("solve-grid", puzzle="/".join(grid)), "Play")


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
async def test_a_new_puzzle_is_of_its_level_and_hints_solve_it(world, level):
    board = await world.slash("puzzle new", level=level, rows=5, seed=1)
    assert explain((await world.state(board)).puzzle).grade == level
    while "Hint" in buttons(board):
        await world.click(board, "Hint")
        assert "💡" in text(board)
        await world.click(board, "Do it")
    assert "Solved in" in text(board)
    assert "5×5" in text(await world.click(board, "Another"))


async def test_the_largest_board_with_every_clue_fits_a_message(world):
    board = await own_puzzle(world, ["0" * 12] * 11 + ["0" * 11 + "."])
    offered = [option["label"] for menu in menus(board) for option in menu["options"]]
    assert len(offered) == 144 + 143
    await world.click(board, "Black")
    await world.pick(board, "puzzle-paint.*black", [(1, 1)])
    assert (await world.state(board)).colours == {(1, 1): False}


async def test_people_solve_together_across_a_restart_and_each_is_credited(world):
    board = await own_puzzle(world)
    solution = colours_of(GRID_SOLUTION)
    reds = [cell for cell, red in solution.items() if red and cell[0] <= 2]
    await world.pick(board, "puzzle-paint.*red", reds, world.ben)
    await world.restart()
    await type_solution(world, board)
    assert f"{world.ben.mention}: {len(reds)} cell" in text(board)
    assert f"{world.aki.mention}: {30 - len(reds)} cells" in text(board)


async def test_completing_clues_runs_on_from_one_to_the_next(world):
    board = await own_puzzle(world, ["44.", "...", "2.1"])
    assert "Not decided yet: B1" in text(await world.pick(board, "puzzle-complete", [(1, 2)]))
    await world.pick(board, "puzzle-complete", [(1, 2), (1, 1)])
    assert "Cells 6/9" in text(board)


async def test_check_hint_erase_and_undo(world):
    board = await own_puzzle(world)
    black = [cell for cell, red in colours_of(GRID_SOLUTION).items() if not red][:2]
    await world.pick(board, "puzzle-paint.*red", black)
    await world.click(board, "Check")
    assert "2 cells are wrong" in text(board)
    await world.click(board, "Hint")
    assert "is the wrong colour" in text(board)
    assert "no move to undo" in text(await world.click(board, "Undo", world.ben))
    await world.click(board, "Erase")
    await world.pick(board, "puzzle-paint", black[:1])
    assert "Cells 1/30 · hints 2" in text(board)
    await world.click(board, "Undo")
    assert "Cells 2/30" in text(board)


async def test_a_mistyped_cell_colours_nothing(world):
    board = await own_puzzle(world)
    assert "`Z9` is not a cell" in text(await world.fill_in(board, "Type", red="a1 z9"))
    await world.fill_in(board, "Type", black="ａ１-b2、c3")
    assert "Cells 5/30" in text(board)


@pytest.mark.parametrize("private", [False, True])
async def test_giving_up_asks_first_and_shows_the_solution(world, private):
    board = await world.slash("puzzle new", private=private)
    assert board.ephemeral == private
    if not private:
        assert "Only whoever started" in text(await world.click(board, "Give up", world.ben))
    question = await world.click(await world.click(board, "Give up"), "Give up")
    assert "Given up" in text(question)
    assert "Grid from A1 to G7" in pictures(question if private else board)[0]["description"]


async def test_the_daily_is_one_private_resumable_puzzle_for_everyone(world):
    mine, theirs = await world.slash("puzzle daily"), await world.slash("puzzle daily", world.ben)
    assert mine.ephemeral
    assert (await world.state(mine)).puzzle == (await world.state(theirs)).puzzle
    await world.fill_in(mine, "Type", red="A1")
    await world.restart()
    assert "Cells 1/" in text(await world.slash("puzzle daily"))
    assert "Cells 0/" in text(await world.slash("puzzle daily", world.ben))


async def test_finishing_the_daily_gives_a_place_a_streak_and_no_spoiler(world):
    for wait in (DAY, 0):
        board = await world.slash("puzzle daily")
        await world.env.advance_time(75)
        result = await type_solution(world, board)
        await world.env.advance_time(wait)
    assert f"**1.** {world.aki.mention} ⏱️ 1:15 · hints 0" in text(result)
    shared = await world.click(result, "Share")
    assert not shared.ephemeral
    assert not shared.attachments
    assert "Streak: 2 days" in text(shared)
    quicker = await type_solution(
        world, await world.click(shared, "Today's puzzle", world.ben), world.ben
    )
    assert re.findall(r"<@(\d+)>", text(quicker)) == [str(world.ben.id), str(world.aki.id)]
    await world.env.advance_time(2 * DAY)
    assert "Streak: 1 day" in text(await type_solution(world, await world.slash("puzzle daily")))


async def test_a_stored_daily_survives_a_change_of_generator(world, monkeypatch):
    first = await world.state(await world.slash("puzzle daily"))
    monkeypatch.setattr("bot.features.puzzle.daily.plan_for", lambda _: (5, first.level))
    assert (await world.state(await world.slash("puzzle daily", world.ben))).puzzle == first.puzzle


async def test_the_announcement_comes_once_a_day_at_the_servers_midnight(world):
    def days():
        return [re.search(r"2026-\d\d-\d\d", text(each))[0] for each in world.messages()]

    panel = await world.slash("settings", world.manager)
    await world.fill_in(panel, "Time zone", world.manager, zone="tokyo")
    await world.choose(panel, "settings-daily", [world.channel], world.manager)
    await world.restart()
    await world.env.advance_time(15 * 3600 - 5)
    assert days() == ["2026-01-01"]
    assert "2026-01-01" in text(await world.slash("puzzle daily"))
    world.env.inject_error("POST", "/channels/*", status=503)
    await world.env.advance_time(60)
    await world.restart()
    assert days() == ["2026-01-01", "2026-01-02"]
    assert "2026-01-02" in text(await world.slash("puzzle daily"))
    await world.restart(downtime=3 * DAY)
    assert days()[2:] == ["2026-01-05"]


async def test_an_undo_that_leaves_the_solution_finishes_the_puzzle(world):
    board = await own_puzzle(world, [".3.", ".3.", ".3."])
    await world.fill_in(board, "Type", black="A1")
    await world.fill_in(board, "Type", world.ben, red="A1")
    await world.fill_in(board, "Type", red="A2-C2", black="B1 C1 A3-C3")
    await world.click(board, "Undo", world.ben)
    assert "Solved" in text(board)


async def test_a_resumed_daily_follows_the_server_that_it_is_resumed_on(world):
    await world.aki.user.slash("puzzle daily")
    await world.services.servers.choose(world.guild.id, theme=Theme.COLOUR_BLIND)
    assert "🟡" in str(menus(await world.slash("puzzle daily")))


async def test_play_carries_on_from_the_pasted_progress(world):
    board = await own_puzzle(world, [".3.", ".3.", ".3.", "B..", "RR.", "..."])
    assert (await world.state(board)).colours == {(1, 1): False, (2, 1): True, (2, 2): True}
