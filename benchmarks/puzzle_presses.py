"""What a press on a puzzle's pad costs the real `masume run`, beside a press on a card."""

import asyncio
import random
from functools import partial
from statistics import mean
from typing import Any, Self

from benchmarks.hosting import GUILDS, cpu_seconds, flat_out, seated, started
from bot.features.puzzle.jobs import from_seed
from core.grid.playing.play import Play
from core.grid.puzzle import Level
from tests.support.pads import button_for, join
from tests.support.perfect_player import perfect_taps
from tests.support.running import Running

SEED, PLAYERS, ROUNDS, PRESSES = 1, 20, 3, 200
PAUSES = {"Flat out": 0, "Two taps a second": 0.5}
SETTLING_SECONDS = 3.5
"""The redraws of shared boards that still wait are charged to the presses that caused them."""


class Solver:
    """Someone who plays a perfect game, and starts again when it ends."""

    def __init__(self, bot: Running, number: int, taps: list[Any], **options: Any) -> None:
        self._discord, self._taps, self._options = bot.discord, taps, options
        self._user, self._guild = 9000 + number, GUILDS[number % len(GUILDS)]

    async def begin(self) -> Self:
        who = {"user": self._user, "guild": self._guild, "channel": self._guild + self._user}
        asked = await self._discord.command(
            "puzzle new", level="medium", seed=SEED, **who, **self._options
        )
        self._pad, self._left = await asked.answer(), self._taps[::-1]
        if not self._options["private"]:
            self._pad = await join(self._discord, self._pad, user=self._user)
        return self

    async def press(self) -> None:
        if not self._left:
            await self.begin()
        custom_id = button_for(self._pad, self._left.pop())["custom_id"]
        await (await self._discord.press(self._pad, custom_id, user=self._user)).answer()


async def puzzles() -> None:
    """The kinds of press take turns, so that the machine's changing speed affects them alike."""
    async with started() as bot:
        entrants: dict[str, list[Any]] = {"card": await seated(bot, PLAYERS)}
        for side in (10, 15):
            taps = perfect_taps(Play.begin(from_seed(side, side, Level.MEDIUM, SEED), 1, 0))
            for private in (True, False):
                first = len(entrants) * PLAYERS
                entrants[f"{side}×{side}, {'private' if private else 'shared'}"] = [
                    await Solver(bot, first + number, taps, rows=side, private=private).begin()
                    for number in range(PLAYERS)
                ]
        await _round(bot, entrants, 0)  # To fill the caches.
        for title, pause in PAUSES.items():
            rounds = [await _round(bot, entrants, pause) for _ in range(ROUNDS)]
            card = mean(each["card"][0] for each in rounds)
            print(f"{title}: {ROUNDS * PRESSES} presses of each kind")
            for name in entrants:
                cost, upload = map(mean, zip(*(each[name] for each in rounds), strict=True))
                print(f"  {name:16}{cost:5.2f} ms of CPU  {cost / card:.1f}×  {upload:4.1f} kB")


async def _round(
    bot: Running, entrants: dict[str, list[Any]], pause: float
) -> dict[str, tuple[float, float]]:
    """For each kind of press, its processor milliseconds and its kilobytes of pictures."""

    async def press(player: Any) -> None:
        await asyncio.sleep(random.uniform(0.5, 1.5) * pause)
        await player.press()

    measured, uploads = {}, bot.discord.uploads
    for name, players in entrants.items():
        uploads.clear()
        before = cpu_seconds(bot)
        await flat_out(bot, [partial(press, each) for each in players], PRESSES)
        await asyncio.sleep(SETTLING_SECONDS)
        cost = (cpu_seconds(bot) - before) * 1000 / PRESSES
        measured[name] = cost, sum(map(len, uploads.values())) / PRESSES / 1000
    return measured
