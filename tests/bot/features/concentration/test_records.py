import re

from tests.support.matches import begin, move, sweep
from tests.support.messages import text
from tests.support.world import a_miss, a_pair


async def test_results_reach_the_stats_and_the_leaderboard(world):
    await sweep(world, await begin(world, world.ben, cards=4))
    await sweep(world, await begin(world, cards=6))
    stats = text(await world.slash("concentration stats"))
    assert "games 2 · wins 1 · accuracy 100%" in stats
    assert "Best solo game with 6 cards: 3 moves" in stats
    leaders = text(await world.slash("concentration leaderboard"))
    assert leaders.index("**1.** Aki") < leaders.index("**2.** Ben")


async def test_the_leaderboard_has_pages(world):
    for _ in range(2):
        await sweep(world, await begin(world, *[world.join("Guest") for _ in range(6)], cards=4))
    page = await world.click(await world.slash("concentration leaderboard"), "▶")
    assert re.findall(r"\*\*(\d+)\.", text(page)) == ["8", "8", "8"]  # Equal ratings share a place.
    assert "accuracy" not in text(page)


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
    assert f"### {world.ben.mention} wins!" in text(board)
    assert f"**2.** {world.aki.mention} 💤: 8 cards" in text(board)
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
    assert "**2.** A former player 💤: 8 cards" in text(board)
    assert "wins 1" in text(await world.slash("concentration stats", world.ben))


async def test_no_loss_is_announced_for_someone_who_has_no_record(world):
    board = await begin(world, world.ben)
    await forget(world, world.ben)
    assert "counts for nobody" in text(await world.click(board, "Stop"))
