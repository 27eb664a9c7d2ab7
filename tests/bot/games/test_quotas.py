"""What one member can open, and that it takes nothing from anyone else."""

from bot.games import quotas
from bot.games.quotas import BOARDS_AT_ONCE, COUNTED_SECONDS, MAX_IN_A_CHANNEL, SECONDS_PER_BOARD
from tests.bot.features.puzzle.test_challenges import drawn, published
from tests.support.matches import begin, sweep
from tests.support.messages import buttons, text


async def fill_channel(world, person=None):
    return [
        await world.slash("puzzle new", person, seed=1, rows=5) for _ in range(MAX_IN_A_CHANNEL)
    ]


async def test_a_member_has_a_few_boards_in_a_channel_and_others_have_their_own(world):
    first, *_ = await fill_channel(world)
    for refusal in await world.slash("concentration start"), await published(world):
        assert refusal.ephemeral
        assert "5 games open in this channel" in text(refusal)
    assert "Start" in buttons(await world.slash("concentration start", world.ben))
    assert "Hint" in buttons(await world.slash("puzzle daily"))
    elsewhere = await world.aki.slash(world.guild.create_text_channel("b"), "concentration start")
    assert "Start" in buttons(elsewhere.response)

    await world.click(await world.click(first, "Give up"), "Give up")
    assert "Start" in buttons(await world.slash("concentration start"))


async def test_being_forgotten_deletes_the_boards_that_nobody_else_is_in(world):
    await published(world), await world.slash("puzzle new"), await begin(world)
    await world.click(await world.slash("forget-me"), "Erase my data")
    assert world.messages() == []


async def test_a_board_stops_counting_after_a_day_or_when_its_opener_leaves(world):
    await fill_channel(world)
    await world.env.advance_time(COUNTED_SECONDS + 1)
    for _ in range(MAX_IN_A_CHANNEL + 1):
        lobby = await world.slash("concentration start")
        await world.click(lobby, "Join", world.ben)
        await world.click(lobby, "Leave")
    assert "Start" in buttons(await world.slash("concentration start", world.ben))


async def test_boards_come_only_so_fast_in_any_channel(world):
    async def open_one():
        channel = world.guild.create_text_channel("another")
        return (await world.aki.slash(channel, "concentration start")).response

    *opened, refusal = [await open_one() for _ in range(BOARDS_AT_ONCE + 1)]
    assert [each.ephemeral for each in (*opened, refusal)] == [False] * BOARDS_AT_ONCE + [True]
    assert f"try again in {SECONDS_PER_BOARD} s" in text(refusal)
    assert "Start" in buttons(await world.slash("concentration start", world.ben))
    await world.env.advance_time(SECONDS_PER_BOARD)
    assert "Start" in buttons(await open_one())


async def test_a_lively_evening_is_never_held_up(world):
    board = await begin(world, cards=4)
    for _ in range(2 * BOARDS_AT_ONCE):
        await world.env.advance_time(10)
        await sweep(world, board)
        board = await world.rematch(board)
    assert not board.ephemeral


async def test_playing_other_peoples_games_uses_up_nothing(world, monkeypatch):
    monkeypatch.setattr(quotas, "MAX_OPEN", 2)
    post = await world.click(await drawn(world, title="Heart"), "Publish")
    lobby = await world.slash("concentration start")
    assert "2 games open" in text(await world.slash("puzzle new", private=True))
    await world.click(post, "Play", world.ben)
    await world.slash("puzzle daily", world.ben)
    await world.click(lobby, "Join", world.ben)
    await world.click(lobby, "Leave")  # Ben is its host now.
    for _ in range(2):
        assert "Start" in buttons(await world.slash("concentration start", world.ben))
