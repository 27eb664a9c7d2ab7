"""Games of concentration, played in the core or through the bot."""

from random import Random

from bot.features.concentration.screens.cards import FACES as DECKS
from core.concentration.match import Match
from core.concentration.state import Deck, Skill, layout_of
from tests.support.world import a_pair

FACES = DECKS[Deck.MIXED]


def started(*guests, size=12, seed=0, computers=0, seconds=60):
    """Person 1 hosts, and the time is 0."""
    match = Match.open(1, 0, size, computers, Skill.EASY, seconds)
    for guest in guests:
        match = match.join(guest, 0)
    return match.start(1, 0, Random(seed))


def place_of(match, card):
    return next(place for place, each in layout_of(match.deal).cards.items() if each == card)


def flipped(match, card, now=0):
    return match.tap(match.mover.person, place_of(match, card), match.moves_made, now)


def moved(match, *choices, now=0):
    for choose in choices:
        for card in choose(match.table):
            match = flipped(match, card, now)
    return match


def swept(match):
    return moved(match, *[a_pair] * (match.table.cards_left // 2))


def woken(match):
    return match.tick(match.wakes_at, -99, Random(0))


def timed_out(match):
    return match.tick(match.deadline, -99, Random(0))


async def choose(world, lobby, setting, value, person=None):
    return await world.choose(lobby, f"game-set:{world.key(lobby)}:{setting}", [f"{value}"], person)


async def next_deadline(world, board):
    wakes_at = (await world.state(board)).wakes_at
    await world.env.advance_time(wakes_at - world.env.now().timestamp() + 0.01)


async def begin(world, *guests, **options):
    board = await world.slash("concentration start", **options)
    for guest in guests:
        await world.click(board, "Join", guest)
    return await world.click(board, "Start")


async def move(world, board, choose, person=None):
    cards = choose((await world.state(board)).table)
    for card in cards:
        await world.flip(board, card, person)
    return cards


async def sweep(world, board, person=None):
    while not (await world.state(board)).is_over:
        await move(world, board, a_pair, person)
