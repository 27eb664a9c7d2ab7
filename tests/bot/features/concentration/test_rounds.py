import re
from collections import Counter
from random import Random

from bot.runtime.language import Language
from core.concentration.computers import choose as remembered
from core.concentration.state import Skill
from tests.support.matches import DECKS, begin, choose, move, next_deadline, sweep
from tests.support.messages import buttons, text
from tests.support.world import a_miss, a_pair


async def test_a_rematch_starts_with_the_next_player(world):
    board = await begin(world, world.ben, cards=4)
    await sweep(world, board)
    again = await world.rematch(board, world.ben)
    assert f"{world.ben.mention} to move" in text(again)
    assert "Rematch" not in buttons(board)


async def test_people_come_and_go_between_rounds_and_the_tally_stays(world):
    aki, ben, chie = world.aki, world.ben, world.chie
    first = await begin(world, ben, cards=4)
    await sweep(world, first)
    assert "Press **Join**" in text(await world.rematch(first, chie))
    await world.click(first, "Join", chie)
    await world.click(first, "Leave")
    assert f"round: {chie.mention}\n-# Not in the next round: {aki.mention}" in text(first)

    second = await world.rematch(first, chie)
    assert (await world.state(second)).present == [ben.id, chie.id]
    assert set(buttons(first)) == {"Replay"}
    await sweep(world, second, ben)
    third = await world.rematch(second, ben)
    await move(world, third, a_miss, chie)
    await sweep(world, third, ben)
    tally = f"Round 3 · a ⭐ for each win\n⭐⭐ {ben.mention}\n⭐ {aki.mention}"
    assert tally in text(third)


async def test_an_evening_goes_on_after_a_stopped_round(world):
    first = await begin(world, world.ben, cards=4)
    await sweep(world, first)
    second = await world.rematch(first)
    await world.click(await world.more(second, "Stop"), "Stop")
    third = await world.rematch(second)
    await sweep(world, third)
    assert f"Round 2 · a ⭐ for each win\n⭐⭐ {world.aki.mention}" in text(third)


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
    await world.click(await world.more(board, "Stop"), "Stop")

    replay = await world.click(board, "Replay", world.chie)
    assert replay.ephemeral
    assert f"No match: G6\u00a0{DECKS[match.deck][match.table.rank(last) - 1]}" in text(replay)
    await world.click(replay, "▶", world.chie)
    assert "move 2 of 2" in text(replay)
    assert f"👉 {world.ben.mention}: **2**" in text(replay)
    assert "🎴" not in text(replay)


async def play_round(world, board, people, rng):
    """People play from what the table has shown. Anyone who is not among them stays silent."""
    people = {each.id: each for each in people}
    while not (match := await world.state(board)).is_over:
        if person := people.get(match.mover.person):
            seen = [(card, match.table.rank(card)) for card in match.flips]
            card = remembered(Skill.HARD, match.table.face_down(), seen, rng)
            assert not (await world.flip(board, card, person)).ephemeral
        else:
            await next_deadline(world, board)


async def test_an_evening_to_three_wins_has_a_tally_a_champion_and_a_fresh_start(world):
    people, wins, rng = [world.aki, world.ben], Counter(), Random(0)
    board = await world.slash("concentration start", computers=2, cards=6, level="hard")
    await choose(world, board, "goal", 3)
    await world.click(board, "Join", world.ben)
    await world.click(board, "Start")
    for number in range(1, 20):
        assert f"Round {number} · first to win 3 rounds" in text(board)
        lines = re.findall(r"(<@\d+>|🤖\s\w+): \*\*0\*\* ?(⭐*)×?(\d*)", text(board))
        assert +Counter({who: int(count or len(stars)) for who, stars, count in lines}) == wins
        await play_round(world, board, people, rng)
        wins.update(re.findall(r"🥇 (.*):", text(board)))
        (leader, most), (_, second) = [*wins.most_common(), ("", 0)][:2]
        if most >= 3 and most > second:
            break
        assert "champion" not in text(board)
        await world.env.advance_time(15)
        board = await world.rematch(board, label="Next round")
    assert f"🏆 {leader} is the champion!" in text(board)
    assert number >= 3
    again = text(await world.rematch(board))
    assert ("Round 1 · first to win 3" in again, again.count("⭐")) == (True, 1)


async def test_a_silent_friend_costs_half_a_minute_and_is_told_who_plays_for_them(world):
    board, waited = await begin(world, world.ben, cards=52), 0
    while not (match := await world.state(board)).seats[1].is_away:
        if match.mover.person == world.aki.id:
            await move(world, board, a_miss)
        else:
            waited += match.wakes_at - world.env.now().timestamp()
            await next_deadline(world, board)
    assert round(waited) == 30
    assert f"{world.ben.mention}, you missed two moves" in text(world.messages()[-1])
    await play_round(world, board, [world.aki], Random(0))
    assert f"{world.aki.mention} wins!" in text(board)
    assert f"Not in the next round: {world.ben.mention}" in text(board)


async def test_ten_seats_play_on_while_one_is_blocked_and_one_erased(world):
    guests = [world.join(f"Guest with a long name {number}") for number in range(5)]
    people = [world.aki, world.ben, world.chie, *guests]
    first = await begin(world, *people[1:], computers=2, cards=12)
    await play_round(world, first, people, Random(0))
    board = await world.rematch(first, world.chie)
    panel = await world.slash("moderate", world.manager, member=world.chie)
    for label in "Remove all and block", "Block":
        await world.click(panel, label, world.manager)
    await world.click(await world.slash("forget-me", world.ben), "Erase my data", world.ben)
    assert text(board).count("A former player 💤:") == 2
    assert "not in this game" in text(await world.flip(board, (1, 1), world.chie))
    await play_round(world, board, people, Random(0))
    await world.env.advance_time(5)
    assert len((await world.state(await world.rematch(board))).seats) == 8


async def test_a_lead_that_is_shared_at_the_goal_is_explained(world):
    board = await world.slash("concentration start", cards=8)
    await choose(world, board, "goal", 2)
    await world.click(board, "Join", world.ben)
    await world.click(board, "Start")
    for first, second in (world.aki, world.ben), (world.ben, world.aki):
        if "Next round" in buttons(board):
            assert "lead is shared" not in text(board)
            board = await world.rematch(board, label="Next round")
        for cards in a_pair, a_pair, a_miss:
            await move(world, board, cards, first)
        await sweep(world, board, second)
    assert ("lead is shared" in text(board), "champion" in text(board)) == (True, False)


async def test_someone_who_plays_alone_is_promised_no_stars(world):
    board = await begin(world, cards=4)
    await sweep(world, board)
    assert "⭐" not in text(await world.rematch(board))
