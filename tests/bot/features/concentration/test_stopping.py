import re

import pytest

from bot.interactions.replies import InteractionReply
from tests.support.matches import begin, move, sweep
from tests.support.messages import buttons, text
from tests.support.world import a_miss, a_pair


async def stats(world, person):
    return text(await world.slash("concentration stats", person))


@pytest.mark.parametrize("way", ["Stop", "Leave", "/stop"])
async def test_every_way_of_stopping_asks_names_the_game_and_says_what_it_counts_as(world, way):
    board = await begin(world, world.ben, cards=12)
    await move(world, board, a_pair)
    await world.leave(board, world.ben)
    question = await (
        world.slash("concentration stop") if way == "/stop" else world.more(board, way)
    )
    assert question.ephemeral
    assert f"{world.aki.mention}, {world.ben.mention} 💤 · 12 cards" in text(question)
    assert f"/{board.id})" in text(question)
    assert f"a loss for {world.ben.mention} 💤, and nobody gets a win" in text(question)
    assert "to move" in text(board)

    await world.click(question, "Stop")
    assert not buttons(question)
    for message in (question, board):
        assert "was stopped" in text(message)
        assert f"a loss for {world.ben.mention}" in text(message)
    assert "no games" in await stats(world, world.aki)
    assert "games 1 · wins 0" in await stats(world, world.ben)


async def test_stopping_can_be_cancelled(world):
    board = await begin(world, world.ben)
    question = await world.click(await world.more(board, "Stop"), "Cancel")
    assert (buttons(question), (await world.state(board)).is_over) == ({}, False)


async def test_a_stop_that_would_now_count_differently_asks_again(world):
    board = await begin(world, world.ben)
    await move(world, board, a_miss)
    question = await world.more(board, "Stop")
    assert "Nobody gets a win or a loss" in text(question)
    await move(world, board, a_pair, world.ben)
    await world.click(question, "Stop")
    assert f"a loss for {world.aki.mention}" in text(question)
    assert "to move" in text(board)
    await world.click(question, "Stop")
    assert "games 1 · wins 0" in await stats(world, world.aki)
    assert "no games" in await stats(world, world.ben)


async def test_a_question_about_a_game_that_has_since_ended_loses_its_button(world):
    board = await begin(world, cards=4)
    question = await world.more(board, "Stop")
    await sweep(world, board)
    await world.click(question, "Stop")
    assert (text(question), buttons(question)) == ("This game is over.", {})


async def test_a_host_is_offered_their_own_game_and_a_moderator_every_game(world):
    boards = [await world.slash("concentration start", each) for each in (world.aki, world.ben)]
    assert "Only the host" in text(await world.slash("concentration stop", world.chie))
    assert world.ben.mention not in text(await world.slash("concentration stop"))
    question = await world.slash("concentration stop", world.manager)
    number = re.search(rf"(\d)\.\*\* {world.aki.mention}", text(question))[1]
    await world.click(
        await world.click(question, f"Choose {number}", world.manager), "Stop", world.manager
    )
    assert ["stopped before it started" in text(board) for board in boards] == [True, False]


async def test_a_moderator_is_asked_about_a_channels_only_game(world):
    board = await begin(world, world.ben)
    assert "Stop this game" in text(await world.slash("concentration stop", world.manager))
    assert "to move" in text(board)


async def test_a_question_about_many_full_games_keeps_discords_limits(world, no_quotas):
    for _ in range(10):
        await begin(world, computers=9)
    assert "Games not shown: 2" in text(await world.slash("concentration stop"))


async def test_a_lobby_that_its_last_player_leaves_was_never_a_game(world):
    board = await world.click(await world.slash("concentration start"), "Leave")
    assert "Nobody started this game" in text(board)
    assert "No game of concentration" in text(await world.slash("concentration stop"))


async def test_where_only_presses_reach_an_old_board_still_shows_its_ending(world, monkeypatch):
    monkeypatch.setattr(InteractionReply, "can_use_channel", False)
    world.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    board = await begin(world, world.ben)
    await world.more(board, "Pause")
    await world.env.advance_time(3600)
    await world.click(await world.more(board, "Stop"), "Stop")
    assert "was stopped" in text(board)


async def test_more_offers_each_person_only_what_they_may_do(world):
    async def offered(person):
        menu = buttons(await world.click(board, "More…", person))
        assert [*menu] == ["Pause", "Leave", "Stop"]
        return [label for label, button in menu.items() if not button.get("disabled")]

    board = await begin(world, world.ben)
    offers = [await offered(each) for each in (world.aki, world.ben, world.chie, world.manager)]
    assert offers == [["Pause", "Leave", "Stop"], ["Leave"], [], ["Stop"]]
    menu = await world.click(board, "More…")
    await world.leave(board)
    assert f"Only the host, {world.ben.mention}" in text(await world.click(menu, "Pause"))
    await world.more(board, "Pause", world.ben)
    assert await offered(world.ben) == ["Leave", "Stop"]


@pytest.mark.parametrize("was_asked", [False, True])
async def test_leaving_just_after_the_end_leaves_the_next_round_and_says_so(world, was_asked):
    board = await begin(world, world.ben, cards=4)
    menu = await world.click(board, "More…", world.ben)
    if was_asked:
        await world.click(menu, "Leave", world.ben)
    await sweep(world, board)
    await world.click(menu, "Leave", world.ben)
    assert ("not in the next round" in text(menu), buttons(menu)) == (True, {})
    assert f"Not in the next round: {world.ben.mention}" in text(board)


async def test_the_second_to_press_resume_is_not_told_to_wait_for_the_next_round(world):
    board = await begin(world, world.ben)
    await world.more(board, "Pause")
    resume = buttons(board)["Resume"]["custom_id"]
    await world.click(board, "Resume")
    refusal = await world.press_again(board, resume, world.ben)
    assert text(refusal.response) == "The game is already under way."
