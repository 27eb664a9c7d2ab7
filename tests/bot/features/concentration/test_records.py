import re

from bot.features.concentration import queries
from bot.features.concentration.screens.words import INDENT
from core.concentration.records import records_after
from tests.support.matches import begin, move, started, sweep, swept
from tests.support.messages import text
from tests.support.world import a_miss, a_pair


async def test_results_reach_the_stats_and_the_leaderboard(world):
    await sweep(world, await begin(world, world.ben, cards=4))
    await sweep(world, await begin(world, cards=6))
    stats = text(await world.slash("concentration stats"))
    assert "games 2 · wins 1 · 100% of moves found a pair" in stats
    assert "Best solo game with 6 cards: 3 moves" in stats
    leaders = text(await world.slash("concentration leaderboard"))
    assert leaders.index("**1.** Aki") < leaders.index("**2.** Ben")


async def test_the_leaderboard_has_pages(world):
    for _ in range(2):
        await sweep(world, await begin(world, *[world.join("Guest") for _ in range(6)], cards=4))
    page = await world.click(await world.slash("concentration leaderboard"), "▶")
    assert re.findall(r"\*\*(\d+)\.", text(page)) == ["2", "2", "2"]  # Equal ratings share a place.
    assert "of moves" not in text(page)


async def test_a_newcomers_stats_speak_only_of_the_newcomer(world):
    await sweep(world, await begin(world, world.ben, cards=4))
    said = text(await world.slash("concentration stats", world.chie))
    assert said == f"{world.chie.mention} has no games on record here yet."


async def test_a_leaver_with_the_most_cards_wins_neither_on_the_board_nor_on_record(world):
    board = await begin(world, world.ben, cards=12)
    for choose in (a_pair, a_pair, a_pair, a_pair, a_miss):
        await move(world, board, choose)
    await world.leave(board)
    await sweep(world, board, world.ben)
    assert f"### 👑 {world.ben.mention} wins!" in text(board)
    assert f"{world.aki.mention} 💤: **8** cards\n-# {INDENT} Away at the end" in text(board)
    assert "wins 1" in text(await world.slash("concentration stats", world.ben))
    assert "games 1 · wins 0" in text(await world.slash("concentration stats"))


async def forget(world, person):
    await person.click(await world.slash("forget-me", person), custom_id="forget")


async def test_someone_forgotten_in_the_middle_is_shown_as_away_and_comes_last(world):
    board = await begin(world, world.ben, cards=12)
    for choose in (a_pair, a_pair, a_pair, a_pair, a_miss):
        await move(world, board, choose)
    await forget(world, world.aki)
    await sweep(world, board, world.ben)
    assert "A former player 💤: **8** cards" in text(board)
    assert "wins 1" in text(await world.slash("concentration stats", world.ben))


async def test_when_the_leader_is_forgotten_near_the_end_nobody_wins_with_no_cards(world):
    board = await begin(world, world.ben, world.chie, cards=12)
    for _ in range(5):
        await move(world, board, a_pair)
    await forget(world, world.aki)
    assert "Nobody wins" in text(board)
    for person in world.ben, world.chie:
        assert "Rating 1000 · games 1 · wins 0" in text(
            await world.slash("concentration stats", person)
        )


async def test_the_ending_gives_each_change_in_rating_as_the_stats_have_it(world):
    ratings = {world.aki: 1000, world.ben: 1000}
    for _ in range(2):
        board = await begin(world, world.ben, cards=12)
        await move(world, board, a_pair)
        await move(world, board, a_miss)
        await sweep(world, board, world.ben)
        for person, before in ratings.items():
            stats = text(await world.slash("concentration stats", person))
            after = ratings[person] = int(re.search(r"Rating (\d+)", stats)[1])
            change = re.escape(f"Rating {after} ({after - before:+})")
            assert re.search(f"{person.mention}: .*\n-# {INDENT} {change}", text(board))
    assert ratings[world.ben] > 1000 > ratings[world.aki]


async def test_no_loss_is_announced_for_someone_who_has_no_record(world):
    board = await begin(world, world.ben)
    await forget(world, world.ben)
    assert "Nobody gets a win or a loss" in text(await world.more(board, "Stop"))


async def test_a_pause_does_not_wait_for_someone_who_cannot_come_back(world):
    board = await begin(world, world.ben)
    await world.more(board, "Pause")
    await forget(world, world.aki)
    assert "**Paused**" in text(board)


async def test_a_walkout_from_a_stopped_game_is_rated_against_the_rivals_real_ratings(world):
    run, server = world.services.database.run, world.guild.id
    await run(queries.count_result, server, swept(started(2, 3)))
    before = {person: await run(queries.of_person, server, person) for person in (1, 2, 3)}
    stopped = started(2, 3).leave(2, 0).leave(3, 0).stop(1, is_moderator=False)
    await run(queries.count_result, server, stopped)
    expected = {each.person: each for each in records_after(stopped, before)}
    assert await run(queries.of_person, server, 2) == expected[2]
    assert await run(queries.of_person, server, 1) == before[1]
