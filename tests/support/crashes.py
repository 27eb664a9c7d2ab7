"""Kill the bot in the middle of play, and check what it had shown against what it had stored."""

import asyncio
from contextlib import suppress

from bot.features.concentration.screens.table import board
from bot.runtime.preferences import Theme
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from tests.support.running import SeatedMatch, until
from tests.support.world import a_miss, a_pair

PEOPLE = (1001, 1002)


def shows_stored_game(bot, table):
    game = bot.stored(table.key)
    shown = (
        table.discord.messages.get(str(game.message_id))
        and table.discord.as_sent[str(game.message_id)]
    )
    return (
        shown
        == board(
            RenderContext(Translator(game.language), Theme.STANDARD, game.key), game.state
        ).components
    )


async def kill_during_play(discord, bot, rng, kills, tables=4):
    """Returns how many flips were shown, and how many were saved but not shown before a kill."""
    going, shown_in_all, unshown = {}, 0, 0
    for _ in range(kills):
        for channel in range(discord.guilds[0] + 1, discord.guilds[0] + 1 + tables):
            if channel not in going or bot.stored(going[channel].key).state.is_over:
                going[channel] = await SeatedMatch.open(discord, PEOPLE, cards=24, channel=channel)
        matches = {table: bot.stored(table.key).state for table in going.values()}
        sent = {table: list(match.flips) for table, match in matches.items()}
        shown = {table: len(match.flips) for table, match in matches.items()}
        playing = [
            asyncio.create_task(_play(t, m, rng, sent[t], shown)) for t, m in matches.items()
        ]
        await asyncio.sleep(rng.uniform(0.02, 0.3))
        await bot.kill()
        await asyncio.sleep(0.05)
        for task in playing:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

        for table, match in matches.items():
            flips = list(bot.stored(table.key).state.flips)
            assert flips == sent[table][: len(flips)], "a flip was counted twice, or altered"
            assert len(flips) >= shown[table], "a flip that was shown is lost"
            shown_in_all += shown[table] - len(match.flips)
            unshown += len(flips) - shown[table]
        await bot.start()
        await until(lambda: all(shows_stored_game(bot, table) for table in going.values()))
    return shown_in_all, unshown


def next_card(match, rng):
    """Mostly misses, so that a game lasts about as long as one between people."""
    ranks_left = {match.table.rank(card) for card in match.table.face_down()}
    choose = a_miss if len(ranks_left) > 1 and rng.random() < 0.7 else a_pair
    return next(card for card in choose(match.table) if card != match.face_up)


async def _play(table, match, rng, sent, shown):
    while not match.is_over:
        card = next_card(match, rng)
        person = match.mover.person
        match = match.tap(person, card, len(match.table.turns), 0)
        sent.append(card)
        await (await table.flip(card, person)).answered.wait()
        shown[table] = len(sent)
