"""A group is never stuck, and never left untold."""

import re

from tests.support.matches import begin, move, sweep
from tests.support.messages import buttons, text
from tests.support.world import a_miss

DAY = 24 * 60 * 60


def calls(world):
    return [text(each) for each in world.messages() if not buttons(each)]


async def test_a_reminder_follows_its_board_and_is_deleted_even_after_restarts(world):
    await begin(world, world.ben, pace="slow", cards=12)
    for _ in range(2):
        board = await world.slash("concentration board")
        (ping,) = calls(world)
        assert f"/{board.id})" in ping
        await world.restart()
    await move(world, board, a_miss)
    (ping,) = calls(world)
    assert ping.startswith(f"{world.ben.mention}, it is your turn")


async def test_a_slow_game_tells_who_is_away_and_that_it_paused_and_that_it_ended(world):
    aki, ben = world.aki.mention, world.ben.mention
    board = await begin(world, world.ben, pace="slow", cards=52)
    while (await world.state(board)).phase == "playing":
        await world.env.advance_time(
            (await world.state(board)).wakes_at - world.env.now().timestamp()
        )
    away, paused = calls(world)
    gone, last = (ben, aki) if (await world.state(board)).seats[1].is_away else (aki, ben)
    assert away.startswith(f"{gone}, you missed two moves")
    assert paused.startswith(f"{last}, your game of concentration is paused")
    assert "a loss for" in paused
    await world.env.advance_time(7 * DAY)
    assert calls(world)[1].startswith(f"{aki}, {ben}, your game of concentration is over")
    for _ in range(2):
        assert [f"/{board.id})" in each for each in calls(world)] == [False, True]
        await world.env.advance_time(5)
        board = await world.slash("concentration board")
    await world.env.advance_time(5)
    panel = await world.manager.context_menu(world.channel, "Moderate board", board)
    await world.click(panel.response, "Remove", world.manager)
    assert calls(world) == [away]


async def test_a_slow_game_whose_board_was_deleted_posts_nothing(world):
    await world.manager.delete(await begin(world, world.ben, pace="slow"))
    await world.click(await world.slash("concentration stop"), "Stop")
    assert not world.messages()


async def test_with_no_clock_the_last_player_can_go_on_and_then_stop(world):
    board = await begin(world, world.ben, world.chie, turn_seconds=0, cards=52)
    while (match := await world.state(board)).acting_host != world.chie.id:
        await world.env.advance_time(31)
        if match.mover.person == world.chie.id:
            await move(world, board, a_miss, world.chie)
        elif match.mover.is_present:
            assert not (await world.click(board, "Skip", world.chie)).ephemeral
    await world.click(await world.more(board, "Stop", world.chie), "Stop", world.chie)
    assert "was stopped" in text(board)


async def test_leave_asks_first_and_any_card_brings_an_away_player_back(world):
    board = await begin(world, world.ben, cards=12)
    question = await world.more(board, "Leave", world.ben)
    assert (question.ephemeral, "come last" in text(question)) == (True, True)
    await world.click(question, "Cancel", world.ben)
    assert ("💤" in text(board), buttons(question)) == (False, {})
    await world.leave(board, world.ben)
    assert "💤" in text(board)
    await world.flip(board, (1, 1), world.ben)
    assert ("💤" in text(board), (await world.state(board)).flips) == (False, ())


async def test_board_brings_the_ending_between_rounds(world):
    board = await begin(world, cards=4)
    await sweep(world, board)
    await sweep(world, board := await world.rematch(board))
    ending = await world.slash("concentration board")
    assert ("Cleared" in text(ending), "Rematch" in buttons(ending)) == (True, True)
    assert board.id not in [each.id for each in world.messages()]
    assert "to move" in text(await world.rematch(ending))


async def test_board_offers_a_choice_of_two_games_with_ones_own_first(world):
    await begin(world, cards=12)
    await world.slash("concentration start", world.ben)
    choice = await world.slash("concentration board")
    assert choice.ephemeral
    assert re.findall(r"<@\d+>", text(choice)) == [world.aki.mention, world.ben.mention]
    lobby = await world.click(choice, "Choose 2")
    assert ("Start" in buttons(lobby), len(world.messages())) == (True, 2)


async def test_the_contest_file_numbers_the_players_as_the_scorer_does(world):
    board = await begin(world, world.ben, cards=12)
    await move(world, board, a_miss)
    await sweep(world, board, world.ben)
    file = await world.click(await world.click(board, "Replay"), "Get it as a file")
    assert f"Player 2, {world.ben.mention}: 12" in text(file)
    scored = await world.slash("score", file=("game.txt", world.file(file, "game.txt")))
    assert re.search(r"Player 2\D+12", text(scored))


async def test_the_lobby_invites_and_does_not_warn(world):
    said = text(await world.slash("concentration start"))
    assert ("Press **Join**" in said, "loss" in said) == (True, False)


async def test_forgetting_can_be_cancelled(world):
    await sweep(world, await begin(world, cards=4))
    question = await world.slash("forget-me")
    assert [label for label, it in buttons(question).items() if it["style"] == 2] == ["Cancel"]
    await world.click(question, "Cancel")
    assert "games 1" in text(await world.slash("concentration stats"))


async def test_someone_who_walked_off_cannot_be_beaten_again_and_again(world):
    board = await begin(world, world.ben, cards=4)
    for _ in range(12):
        if (await world.state(board)).mover.person == world.aki.id:
            await sweep(world, board)
        else:
            await world.click(await world.more(board, "Stop"), "Stop")
        await world.env.advance_time(15)
        board = await world.rematch(board)
    assert (await world.state(board)).present == [world.aki.id]
    assert "games 1 ·" in text(await world.slash("concentration stats", world.ben))


async def test_an_erased_game_takes_its_reminder_with_it_even_after_a_restart(world):
    await begin(world, computers=1, pace="slow")
    assert len(calls(world)) == 1
    await world.restart()
    await world.click(await world.slash("forget-me"), "Erase my data")
    assert not world.messages()
