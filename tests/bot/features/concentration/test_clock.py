import re

import pytest

from bot.interactions.replies import InteractionReply
from core.concentration.state import DAY, Phase
from tests.support.matches import begin, move, next_deadline, sweep
from tests.support.messages import buttons, text
from tests.support.world import a_miss, a_pair


async def test_a_restart_with_one_card_face_up(world):
    board = await begin(world, world.ben, turn_seconds=300)
    first, second = a_pair((await world.state(board)).table)
    await world.flip(board, first)
    before = await world.state(board)
    await world.restart(downtime=20)
    assert await world.state(board) == before
    await world.flip(board, second)
    assert (await world.state(board)).table.counts == [2, 0]


async def test_after_downtime_the_mover_gets_a_fresh_turn(world):
    board = await begin(world, world.ben)
    await world.restart(downtime=3600)
    match = await world.state(board)
    assert not match.flips
    assert match.deadline == pytest.approx(world.env.now().timestamp() + 20)


async def test_a_turn_limit_reminds_once_and_fires_once_on_time(world):
    board = await begin(world, world.ben, turn_seconds=45)
    await world.env.advance_time(44)
    (_, reminder) = world.messages()
    assert f"{world.aki.mention}, your move" in text(reminder)
    pings = [
        r.json["allowed_mentions"].get("users")
        for r in world.env.http_requests
        if r.path.endswith("/messages")
    ]
    assert pings == [[world.aki.id]]
    assert not (await world.state(board)).flips
    await world.env.advance_time(2)
    assert len((await world.state(board)).flips) == 2
    assert "Out of time" in text(board)
    assert len(world.messages()) == 1


async def test_a_timer_still_updates_the_board_after_the_press_has_lapsed(world):
    board = await begin(world, world.ben, turn_seconds=1800)
    await world.env.advance_time(1801)
    assert "Out of time" in text(board)


async def test_pausing_stops_the_clock(world):
    board = await begin(world, world.ben)
    await world.more(board, "Pause")
    await world.env.advance_time(600)
    await world.click(board, "Resume", world.ben)
    match = await world.state(board)
    assert (match.phase, match.flips) == (Phase.PLAYING, ())


@pytest.mark.parametrize("used", [20, 58])
async def test_the_host_cannot_renew_their_move_by_pausing(world, used):
    board = await begin(world, world.ben, turn_seconds=60)
    await world.env.advance_time(used)
    await world.more(board, "Pause")
    await world.restart(downtime=600)
    await world.click(board, "Resume")
    await world.env.advance_time(max(60 - used, 5) - 1)
    assert "Out of time" not in text(board)
    await world.env.advance_time(2)
    assert "Out of time" in text(board)


async def test_a_lobby_passes_on_its_hosting_and_expires(world):
    board = await world.slash("concentration start")
    await world.click(board, "Join", world.ben)
    await world.click(board, "Leave")
    assert f"{world.ben.mention} picks the settings below" in text(board)
    await world.env.advance_time(15 * 60 + 1)
    assert "Nobody started" in text(board)
    assert not buttons(board)


async def test_a_computer_leaves_each_miss_up_for_two_seconds_and_each_pair_for_one(world):
    board, waits = await begin(world, computers=9, level="hard", cards=52), set()
    await move(world, board, a_miss)
    while not (match := await world.state(board)).awaits_person:
        is_pair = match.table.turns[-1].is_match
        waits.add((is_pair, round(match.deadline - world.env.now().timestamp())))
        assert ("No match" in text(board)) != is_pair
        await next_deadline(world, board)
        assert (await world.state(board)).moves_made == match.moves_made + 1
    assert waits == {(False, 2), (True, 1)}


async def test_a_game_finished_by_a_timeout_reminds_nobody_afterwards(world):
    board = await begin(world, world.ben, cards=4)
    await move(world, board, a_pair)
    await world.env.advance_time(61)
    assert [each.id for each in world.messages()] == [board.id]
    assert "wins" in text(board)


def pings(world):
    posts = (r.json for r in world.env.http_requests if r.path.endswith("/messages"))
    return [int(person) for post in posts for person in post["allowed_mentions"].get("users", ())]


async def test_a_phone_call_pauses_a_game_against_computers(world):
    board = await begin(world, computers=1, cards=52)
    await world.env.advance_time(600)
    assert f"Paused, waiting for {world.aki.mention}" in text(board)
    await world.click(board, "Resume")
    assert f"{world.aki.mention} to move" in text(board)
    assert "no games" in text(await world.slash("concentration stats"))


async def test_im_back_from_the_person_whom_the_game_waits_for_resumes_it(world):
    board = await begin(world, world.ben, cards=52)
    await world.env.advance_time(900)
    match = await world.state(board)
    waited_for = world.aki if match.present == [world.aki.id] else world.ben
    await world.click(board, "I'm back", waited_for)
    assert f"{waited_for.mention} to move" in text(board)


async def test_a_game_that_everyone_ignores_waits_a_day_and_closes(world):
    board = await begin(world, world.ben, cards=52)
    await world.env.advance_time(900)
    assert re.search(r"ends <t:\d+:R>. It counts as a loss for", text(board))
    await world.env.advance_time(DAY)
    assert "left unfinished" in text(board)


async def test_with_no_clock_the_deadline_is_shown_and_the_host_can_skip(world):
    board = await begin(world, world.ben, turn_seconds=0)
    await move(world, board, a_miss)
    assert re.search(r"If nobody moves, I pause <t:\d+:R>", text(board))
    assert "skip them in 30 seconds" in text(await world.click(board, "Skip"))
    await world.env.advance_time(30)
    await world.click(board, "Skip")
    assert (await world.state(board)).timed_out == (1,)
    assert ("Skipped. " in text(board), "Out of time" in text(board)) == (True, False)


async def test_a_stand_ins_move_is_never_said_to_be_out_of_time(world):
    board = await begin(world, world.ben, cards=52)
    await world.leave(board)
    await world.click(board, "I'm back")
    assert (await world.state(board)).assisted == (0,)
    assert "Out of time" not in text(board)


async def test_a_slow_game_pings_when_the_turn_passes_and_once_more(world):
    aki, ben = world.aki, world.ben
    board = await world.slash("concentration start", pace="slow", cards=12)
    await world.env.advance_time(DAY - 60)
    await world.click(board, "Join", ben)
    await world.click(board, "Start")
    await move(world, board, a_pair)
    assert (pings(world), len(world.messages())) == ([aki.id], 1)

    for _ in range(8):
        await world.chie.send(world.channel, "chatter")
    await move(world, board, a_miss)
    (_, ping) = world.messages()
    assert f"{ben.mention}, it is your turn" in text(ping)
    assert f"/{world.guild.id}/{world.channel.id}/{board.id})" in text(ping)
    await world.env.advance_time(DAY - 1)
    (_, ping) = world.messages()
    assert re.search(rf"{ben.mention}, your move. Time runs out <t:\d+:R>", text(ping))
    await sweep(world, board, ben)
    assert (pings(world), len(world.messages())) == ([aki.id, ben.id, ben.id, aki.id, ben.id], 2)

    await world.env.advance_time(5)
    again = await world.rematch(board)
    assert pings(world)[5:] == [ben.id]
    assert f"/{again.id})" in text(world.messages()[-1])


async def test_a_slow_game_is_refused_with_a_clock_or_where_it_cannot_ping(world, monkeypatch):
    refusal = await world.slash("concentration start", pace="slow", turn_seconds=30)
    assert "a day for each move" in text(refusal)
    monkeypatch.setattr(InteractionReply, "can_use_channel", False)
    refusal = await world.slash("concentration start", pace="slow")
    assert "oauth2/authorize" in text(refusal)
    assert not world.messages()
