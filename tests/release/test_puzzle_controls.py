import json

import pytest

from tests.support.messages import buttons, menus, text
from tests.support.pads import cell_buttons
from tests.support.releases import controls
from tests.support.samples import GRID

USER = controls()["user"]
FIRST_MOVE = [[[1, 1], "red"]]


def strokes(state):
    return [move["strokes"] for move in state["moves"] if move["strokes"]]


def newest_puzzle(query):
    ((state,),) = query("SELECT state FROM games ORDER BY rowid DESC LIMIT 1")
    return json.loads(state)


async def test_painting(use):
    painted = await use("puzzle-paint", values=["2:4"])
    assert strokes(painted.state) == [FIRST_MOVE, [[[2, 4], "red"]]]
    assert strokes((await use("puzzle-typed")).state)[-1] == [[[2, 2], "black"]]


async def test_undo_and_then_completing_a_clue(use):
    assert strokes((await use("puzzle-undo")).state) == []
    (move,) = strokes((await use("puzzle-complete")).state)
    assert sorted(move) == [[[row, column], "black"] for row in (1, 2) for column in (1, 2, 3)]


async def test_the_brush_opens_a_pad_that_holds_it_and_the_box_still_opens(use):
    await use("puzzle-paint", values=["2:4"])
    brush = controls()["controls"]["puzzle-brush"]["custom_id"].replace("red", "erase")
    used = await use("puzzle-brush", custom_id=brush)
    assert ("a tap clears" in used.said, used.state["brush"]) == (True, "red")
    assert set((await use("puzzle-type")).form) == {"red", "black", "erase"}


async def test_check_and_hint(use):
    assert "One cell is wrong" in (await use("puzzle-check")).said
    hinted = (await use("puzzle-hint")).state
    assert (hinted["own_hints"], hinted["hints"]) == ([[USER, {"cell": [1, 1]}]], 2)


async def test_a_stored_hint_is_applied(use):
    (move,) = strokes((await use("puzzle-apply")).state)
    assert move == [[[row, column], "black"] for row in (1, 2) for column in (1, 2)]


async def test_giving_up_asks_and_then_ends(use):
    asked = await use("puzzle-give-up")
    assert ("Give up" in asked.said, asked.state["ended_at"]) == (True, None)
    assert (await use("puzzle-reveal")).state["ended_at"]


async def test_another_puzzle_is_of_the_same_size_and_level(use, query):
    await use("puzzle-again")
    new = newest_puzzle(query)
    assert (len(new["solution"]), new["level"], new["ended_at"]) == (5, "easy", None)


async def test_a_stored_grid_is_played(use, query):
    await use("grid-play")
    assert tuple(newest_puzzle(query)["puzzle"]["rows"]) == GRID


async def test_the_daily_is_the_stored_one(use, query):
    await use("daily-play", 77)
    ((clues,),) = query("SELECT clues FROM daily_puzzles")
    new = newest_puzzle(query)
    assert (new["host"], new["puzzle"]["rows"]) == (77, clues.split())


@pytest.mark.parametrize("route", ["daily-board", "daily-share"])
async def test_a_daily_result(use, route):
    assert "⏱️ 0:00 · hints 0" in (await use(route)).said


async def test_a_refused_pick_leaves_a_pad_on_which_to_go_on(use, world):
    control = controls()["controls"]["puzzle-complete"] | {"values": ["1:2", "5:2"]}
    result, board = await world.press_unseen(USER, **control)
    (pad,) = result.followups
    assert ("Not decided yet: B1, B5" in text(pad), len(cell_buttons(pad))) == (True, 25)
    assert (menus(board), "Play" in buttons(board)) == ([], True)
    assert len(strokes((await use("puzzle-undo", 77)).state)) == 1


async def test_the_stored_daily_reopens_as_its_ending(use):
    assert "Solved in 0:00" in (await use("daily-play")).said
