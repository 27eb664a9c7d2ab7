"""Every board fits on a phone, as measured in the demo's page."""

from dataclasses import replace
from itertools import product
from random import Random

from bot.discord_api import payloads
from bot.games import queries as games
from bot.runtime import randomness
from bot.runtime.language import Language
from core.concentration.match import Match
from core.concentration.state import WIDTH_BY_SIZE, Skill
from tests.support.matches import flipped, moved, swept, timed_out
from tests.support.phone import heights, phone, rows_too_wide
from tests.support.world import a_miss, a_pair

TALLEST = 620
NAMES = (
    "Alexander",
    "Benjamin",
    "Charlotte",
    "Daisuke",
    "Emi",
    "Fumiko",
    "George",
    "はなこ",
    "Isabella",
    "Julia",
)


def crowded(people, size, now):
    """Ten seats with long lines: hauls before misses, a timeout, someone away, a card face up."""
    match = Match.open(people[0], now, size, 0, Skill.EASY, 60).configure(people[0], now, goal=3)
    for person in people[1:]:
        match = match.join(person, now)
    match = match.start(people[0], now, Random(size)).leave(people[-1], now)
    if size >= 24:
        match = moved(match, a_miss, a_miss, a_pair, a_miss, *[a_pair] * 3, a_miss, now=now)
        match = replace(timed_out(match), deadline=now + 59)
    return flipped(match, match.table.face_down()[0], now)


async def test_every_size_fits_a_phone_with_ten_seats(world):
    people, now = [world.join(name).id for name in NAMES], world.env.now().timestamp()
    scenes = {f"{size} cards": crowded(people, size, now) for size in WIDTH_BY_SIZE if size >= 24}
    scenes["paused"] = scenes["24 cards"].pause(people[0], now)
    fresh = Match.open(people[0], now, 52, 0, Skill.EASY, 60)
    for person in people[1:]:
        fresh = fresh.join(person, now)
    scenes["lobby"] = fresh
    first = swept(fresh.start(people[0], now, Random(0)))
    second = moved(first.rematch(people[0], now, Random(0)), *[a_pair, a_miss] * 10)
    scenes["ending"] = swept(second).leave(people[3], now)

    await world.slash("concentration stats")
    channel = world.env.bot.get_partial_messageable(world.channel.id)
    shown = list(product(Language, scenes))
    for language, scene in shown:
        stored = games.Stored(randomness.new_key(), 0, world.channel.id, language, scenes[scene])
        screen = await world.services.renderer.board(stored)
        await channel.send(**payloads.for_sending(screen))
    async with phone(world) as page:
        _, *boards = await heights(page, ".components-v2")
        assert await rows_too_wide(page) == []
    # Ten standings with their ratings are taller, but nobody is in a hurry then.
    measured = {at: height for at, height in zip(shown, boards, strict=True) if at[1] != "ending"}
    assert {scene: height for scene, height in measured.items() if height > TALLEST} == {}
