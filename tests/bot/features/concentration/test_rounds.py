from bot.runtime.language import Language
from tests.support.matches import FACES, begin, move, sweep
from tests.support.messages import buttons, text
from tests.support.world import a_miss, a_pair


async def test_a_rematch_starts_with_the_next_player(world):
    board = await begin(world, world.ben, cards=4)
    await sweep(world, board)
    again = await world.rematch(board, world.ben)
    assert f"{world.ben.mention} to move" in text(again)
    assert "Rematch" not in buttons(board)
    assert world.file(board, "game.txt")


async def test_people_come_and_go_between_rounds_and_the_tally_stays(world):
    aki, ben, chie = world.aki, world.ben, world.chie
    first = await begin(world, ben, cards=4)
    await sweep(world, first)
    assert "Press Join" in text(await world.rematch(first, chie))
    await world.click(first, "Join", chie)
    await world.click(first, "Leave")
    assert f"Next round: with {chie.mention} · without {aki.mention}" in text(first)

    second = await world.rematch(first, chie)
    assert (await world.state(second)).present == [ben.id, chie.id]
    assert set(buttons(first)) == {"Replay"}
    await sweep(world, second, ben)
    third = await world.rematch(second, ben)
    await move(world, third, a_miss, chie)
    await sweep(world, third, ben)
    tally = f"**Wins after 3 rounds**\n{ben.mention}:\u00a0**2** · {aki.mention}:\u00a0**1**"
    assert tally in text(third)


async def test_an_evening_goes_on_after_a_stopped_round(world):
    first = await begin(world, world.ben, cards=4)
    await sweep(world, first)
    second = await world.rematch(first)
    await world.click(await world.click(second, "Stop"), "Stop")
    third = await world.rematch(second)
    await sweep(world, third)
    assert f"after 2 rounds**\n{world.aki.mention}:\u00a0**2**" in text(third)


async def test_a_new_round_follows_the_servers_present_language(world):
    board = await begin(world, cards=4)
    await sweep(world, board)
    await world.services.servers.choose(world.guild.id, language=Language.JAPANESE)
    assert "の番です" in text(await world.rematch(board))


async def test_a_replay_has_the_games_own_faces_names_and_people(world):
    board = await begin(world, world.ben, cards=52)
    match = await world.state(board)
    last = (4, 13)
    other = next(
        c for c in match.table.face_down() if match.table.rank(c) != match.table.rank(last)
    )
    await move(world, board, lambda _: (last, other))
    await move(world, board, a_pair, world.ben)
    await world.click(await world.click(board, "Stop"), "Stop")

    replay = await world.click(board, "Replay", world.chie)
    assert replay.ephemeral
    assert f"{world.aki.mention} missed G6 {FACES[match.table.rank(last) - 1]}" in text(replay)
    await world.click(replay, "▶", world.chie)
    assert "move 2 of 2" in text(replay)
    assert f"{world.ben.mention} took A1" in text(replay)
    assert "🟦" not in text(replay)
