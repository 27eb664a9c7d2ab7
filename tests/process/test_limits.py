"""Under Discord's rate limits, over a slow line, and where the bot is only a guest."""

import asyncio
import signal
from random import Random

from tests.support.crashes import shows_stored_game
from tests.support.forking import now
from tests.support.messages import pictures, text
from tests.support.payloads import CHANNEL, GUILD, USER
from tests.support.running import SeatedMatch, until
from tests.support.standin import EPHEMERAL
from tests.support.world import a_miss

GUEST = {"guest": True, "guild": GUILD + (7 << 22), "channel": 55}


async def miss(bot, match, user=USER):
    for card in a_miss(bot.stored(match.key).state.table):
        await (await match.flip(card, user)).answer()


async def test_redraws_after_a_restart_keep_below_the_limits(discord, bot):
    crowded = [await SeatedMatch.open(discord, [2000 + n], turn_seconds=0) for n in range(7)]
    spread = await asyncio.gather(
        *(
            SeatedMatch.open(discord, [3000 + n], turn_seconds=0, channel=CHANNEL + 1 + n)
            for n in range(60)
        )
    )
    await bot.kill()
    await asyncio.sleep(1)  # No real restart is so quick that two logins share a second.
    discord.as_sent.clear()
    rng = Random(0)
    discord.lag = lambda: rng.uniform(0, 0.03)
    await bot.start()
    await until(lambda: all(each.board["id"] in discord.as_sent for each in crowded + spread))
    assert not discord.limits.refused


async def test_a_slow_upload_is_acknowledged_in_time_and_arrives(discord, bot):
    await (await discord.command("make-tests", count=1)).answer()  # The worker is warm now.
    discord.upload_seconds = 3.1
    asked = await discord.command("make-tests", count=1)
    assert "test case" in text(await asked.answer())
    assert len(discord.in_channel(CHANNEL)) == 2


async def test_as_a_users_own_install_nothing_needs_the_channel(discord, bot):
    for guild in (0, GUILD + (7 << 22)):
        place = {"guest": True, "guild": guild, "channel": guild + 55}
        for name, expected in (("solve-grid", "Exactly one"), ("make-tests", "test case")):
            assert expected in text(await (await discord.command(name, **place)).answer())
        for name in ("puzzle new", "puzzle daily"):
            assert pictures(await (await discord.command(name, **place)).answer())
    assert "only on a server" in text(await (await discord.command("settings", **place)).answer())

    match = await SeatedMatch.open(discord, computers=1, cards=24, **place)
    await miss(bot, match)
    await until(lambda: len(bot.stored(match.key).state.flips) > 2)
    await until(lambda: shows_stored_game(bot, match))
    private = [text(each) for each in discord.messages.values() if each["flags"] & EPHEMERAL]
    assert [each for each in private if "oauth2/authorize?client_id=900" in each]
    assert not [line for line in discord.requests if "/channels/" in line]
    (registered,) = discord.registrations
    for command in registered:
        needs_a_server = command["name"] in ("settings", "moderate", "Moderate board")
        assert command["integration_types"] == ([0] if needs_a_server else [0, 1])
        assert command["contexts"] == ([0] if needs_a_server else [0, 1, 2])


async def test_a_suspended_process_gives_a_fresh_turn(discord, bot):
    match = await SeatedMatch.open(discord, (USER, 1002), turn_seconds=5)
    before = bot.stored(match.key).state
    bot.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(6)
    bot.process.send_signal(signal.SIGCONT)
    after = await until(lambda: (now := bot.stored(match.key).state) != before and now)
    assert not after.flips
    assert after.deadline > before.deadline + 5


async def test_a_user_installs_board_moves_only_into_sight_and_outlives_a_restart(discord, bot):
    match = await SeatedMatch.open(discord, (USER, 1002), turn_seconds=600, **GUEST)
    discord.forces_private = True
    await (await discord.command("concentration board", user=1003, **GUEST)).answer()
    discord.forces_private = False
    await miss(bot, match)
    assert "<@1002> to move" in text(match.board)

    await (await discord.command("concentration board", **GUEST)).answer()
    await until(lambda: match.board["id"] not in discord.messages)
    assert not [line for line in discord.requests if "/channels/" in line]

    await bot.kill()
    await bot.start()
    await until(lambda: "50001" in bot.log)
    await (await discord.command("help")).answer()
    assert bot.stored(match.key).state.phase == "playing"


async def test_a_slow_response_costs_the_next_player_nothing(discord, bot):
    match = await SeatedMatch.open(discord, (USER, 1002), turn_seconds=20)
    first, second = a_miss(bot.stored(match.key).state.table)
    await (await match.flip(first)).answer()
    discord.fail("/interactions/", 500, times=2)  # discord.py sleeps for 1 s and 3 s.
    pressed_at = now().timestamp()
    await match.flip(second)
    await until(lambda: bot.stored(match.key).state.deadline > pressed_at + 23)
    await until(lambda: shows_stored_game(bot, match))
