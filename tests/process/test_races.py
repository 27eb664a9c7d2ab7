"""Many presses at once, under slow responses that overtake each other."""

import asyncio
from random import Random

from sqlalchemy import update

from bot.features.concentration import queries as records
from bot.games.quotas import MAX_IN_A_CHANNEL
from bot.storage.schema import servers
from core.contest.files import read_case, write_case
from tests.support.classes import hand_in_together
from tests.support.crashes import shows_stored_game
from tests.support.messages import buttons, text
from tests.support.pads import join, plain_cells
from tests.support.payloads import GUILD, USER
from tests.support.running import Running, SeatedMatch, until
from tests.support.standin import StandIn
from tests.support.world import a_pair


async def acknowledged(presses):
    """A press whose move is already on its way to the board gets no other answer."""
    await until(lambda: all(each.acknowledged.is_set() for each in presses))


async def comes_to_rest(discord, is_right):
    """A late redraw could spoil a right board, and on a busy machine a pause is not the end."""
    seen = None
    while seen != len(discord.requests):
        seen = len(discord.requests)
        await until(is_right)
        await asyncio.sleep(0.4)
    assert is_right()


async def test_ten_players_press_at_once(discord, tmp_path, database_url):
    rng, people = Random(2), range(USER, USER + 10)
    async with Running(discord, tmp_path, DATABASE_URL=database_url) as bot:
        table = await SeatedMatch.open(discord, people, cards=24)
        discord.lag = lambda: rng.uniform(0, 0.12)
        for _ in range(5):
            cards = [name for name in buttons(table.board) if name.startswith("🎴")]
            # Three different cards each, so that whoever is to move completes a move.
            picks = zip(*(rng.sample(cards, 3) for _ in people), strict=True)
            presses = [
                await table.press(card, person)
                for each in picks
                for person, card in zip(people, each, strict=True)
            ]
            await acknowledged(presses)
            await comes_to_rest(discord, lambda: shows_stored_game(bot, table))
        match = bot.stored(table.key).state
        assert len(match.flips) >= 10
        assert read_case(write_case(match.transcript)).counts == tuple(match.table.counts)
        assert "Traceback" not in bot.log


async def test_a_quick_second_flip_counts_and_a_doubled_last_one_counts_once(
    discord, tmp_path, database_url
):
    async with Running(discord, tmp_path, DATABASE_URL=database_url) as bot:
        table = await SeatedMatch.open(discord, (USER, 1002), cards=4)
        delays = iter([0.5] + [0.1] * 99)  # The first redraw lands after the second.
        discord.lag = lambda: next(delays)
        for times in (1, 2):
            first, second = a_pair(bot.stored(table.key).state.table)
            presses = [await table.flip(card) for card in [first] + [second] * times]
            await acknowledged(presses)
            await comes_to_rest(discord, lambda: shows_stored_game(bot, table))
        assert bot.stored(table.key).state.table.counts == [4, 0]
        with bot.engine.begin() as connection:
            record = records.of_person(connection, GUILD, USER)
        assert (record.games, record.wins, record.rated_games) == (1, 1, 1)


async def test_puzzle_presses_at_the_same_time_all_count(discord, tmp_path, database_url):
    async with Running(discord, tmp_path, DATABASE_URL=database_url) as bot:
        board = await (await discord.command("puzzle new", rows=5, seed=1)).answer()
        people, rng = range(USER, USER + 15), Random(3)
        pads = [await join(discord, board, user=person) for person in people]
        discord.lag = lambda: rng.uniform(0, 0.1)
        presses = [
            await discord.press(pad, plain_cells(pad)[number], user=USER + number)
            for number, pad in enumerate(pads)
        ]
        await acknowledged(presses)
        key = buttons(board)["Play"]["custom_id"].split(":")[1]
        await until(lambda: len(bot.stored(key).state.colours) == len(people))
        percent = bot.stored(key).state.percent
        await comes_to_rest(discord, lambda: f"{percent}% done" in text(board))


async def test_two_processes_share_one_postgresql_and_one_is_killed(tmp_path, postgres):
    guilds, url = (GUILD, GUILD + (1 << 22)), postgres.new_database()
    async with StandIn(guilds=guilds, shards=2) as discord:
        bots = [
            Running(discord, tmp_path, DATABASE_URL=url, SHARD_COUNT="2", SHARD_IDS=n) for n in "01"
        ]
        try:
            await asyncio.gather(*(bot.start() for bot in bots))
            assert len(discord.registrations) == 1
            for guild in guilds:
                panel = await (await discord.command("settings", guild=guild)).answer()
                await (await discord.press(panel, "settings:daily", [str(guild + 2)])).answer()
            await until(lambda: all(discord.in_channel(guild + 2) for guild in guilds))
            tables = [
                await SeatedMatch.open(discord, (USER, 1002), guild=guild, cards=24, turn_seconds=5)
                for guild in guilds
            ]
            await bots[1].kill()

            await until(lambda: bots[0].stored(tables[0].key).state.flips)
            await asyncio.sleep(0.5)
            assert len(bots[0].stored(tables[0].key).state.flips) == 2
            assert not bots[0].stored(tables[1].key).state.flips

            # As if it had died between posting the daily and noting that it had.
            with bots[0].engine.begin() as connection:
                unnoted = update(servers).filter_by(id=guilds[1])
                connection.execute(
                    unnoted.values(
                        announced_day=None, announced_in=None, announcement_id=None, announce_at=0
                    )
                )
            await bots[1].start()
            await (await tables[1].press("🎴A1")).answer()
            assert bots[1].stored(tables[1].key).state.flips == ((1, 1),)
            await until(
                lambda: discord.requests.count(f"POST /channels/{guilds[1] + 2}/messages") == 2
            )
            assert [len(discord.in_channel(guild + 2)) for guild in guilds] == [1, 1]
            assert not [bot for bot in bots if "Traceback" in bot.log]
        finally:
            await asyncio.gather(*(bot.__aexit__() for bot in bots))


async def test_two_requests_for_the_board_leave_one_board(discord, bot):
    table = await SeatedMatch.open(discord)
    discord.lag = lambda: 0.1
    for asked in [await discord.command("concentration board") for _ in range(2)]:
        await asked.answered.wait()
    await comes_to_rest(discord, lambda: len(discord.in_channel(table.board["channel_id"])) == 1)
    assert shows_stored_game(bot, table)


async def test_one_member_who_sends_thirty_commands_at_once_gets_a_few_boards(discord, bot):
    asked = [await discord.command("puzzle new", rows=5, seed=1) for _ in range(30)]
    await asyncio.gather(*(each.answer() for each in asked))
    assert sum("Play" in buttons(each.message) for each in asked) == MAX_IN_A_CHANNEL


async def test_forty_learners_who_hand_in_together_are_all_graded(discord, bot):
    told, post = await hand_in_together(discord, 40)
    assert all("counts pairs" in each for each in told)
    await until(lambda: "40 handed in" in text(discord.messages[post["id"]]))
