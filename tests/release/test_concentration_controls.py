import json

import pytest

from tests.support.releases import controls

HOST = controls()["user"]
GUEST, NEWCOMER = HOST + 1, 77


def people(state):
    return [seat["person"] for seat in state["seats"]]


async def test_the_lobby(use):
    assert people((await use("game-join", NEWCOMER)).state) == [HOST, NEWCOMER, None]
    assert people((await use("game-leave", NEWCOMER)).state) == [HOST, None]
    assert (await use("game-size", values=["8"])).state["size"] == 8
    assert (await use("game-size")).state["size"] is None
    started = (await use("game-start")).state
    assert (started["phase"], sum(map(len, started["deal"]))) == ("playing", 20)


async def test_a_flip_completes_the_stored_move(use):
    used = await use("game-flip")
    assert used.state["flips"] == [[1, 1], [1, 2]]
    assert f"<@{HOST}> took" in used.said


async def test_a_pick_flips_on_the_layout_that_was_dealt(use):
    used = await use("game-pick")
    assert (used.state["flips"], len(used.state["deal"])) == ([[1, 1]], 13)
    assert "` 1` 🍌🟦🟦🟦\n" in used.said
    assert "`13` 🟦🟦🟦🟦\n" in used.said


@pytest.mark.parametrize(
    ("route", "phase"),
    [("game-pause", "paused"), ("game-resume", "playing"), ("game-stop-now", "stopped")],
)
async def test_the_phase_changes(use, route, phase):
    assert (await use(route)).state["phase"] == phase


async def test_stop_only_asks(use):
    used = await use("game-stop")
    assert "Stop this game" in used.said
    assert used.state["phase"] == "playing"


async def test_a_rematch_deals_to_the_same_people(use, query):
    assert (await use("game-rematch")).state["has_rematch"]
    ((newest,),) = query("SELECT state FROM games ORDER BY rowid DESC LIMIT 1")
    assert (json.loads(newest)["phase"], people(json.loads(newest))) == ("playing", [GUEST, HOST])


async def test_the_leaderboard_turns(use):
    said = (await use("game-leaders")).said
    assert "page 2 of 2" in said
    assert "**12.**" in said
