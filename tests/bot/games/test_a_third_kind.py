"""A game that `bot` has never heard of is stored, drawn, timed, restarted and forgotten."""

from dataclasses import dataclass, replace

import pytest

from bot.games import kinds, queries
from bot.interactions import boards, routing
from bot.runtime import clock
from bot.runtime.language import Language
from bot.ui import components as ui
from core.errors import InputError
from core.game import Game
from tests.support.messages import text


@dataclass(frozen=True)
class Fuse(Game):
    """Whoever pressed last when the fuse burns out wins."""

    kind = "fuse"

    holder: int | None
    ends_at: float | None

    @property
    def people(self):
        return frozenset({self.holder} - {None})

    @property
    def is_over(self):
        return self.ends_at is None

    @property
    def wakes_at(self):
        return self.ends_at

    def tick(self, now, awake_since, rng):
        return replace(self, ends_at=None) if self.ends_at and now >= self.ends_at else self

    def removed(self, now):
        return replace(self, ends_at=None)

    def without(self, person, now):
        return replace(self, holder=None)


def draw(context, fuse):
    grab = None if fuse.is_over else ui.button("Grab", "fuse-grab", context.key)
    return ui.screen(f"{'Won' if fuse.is_over else 'Held'} by {fuse.holder}", ui.row(grab))


async def grab(reply, key):
    await boards.press(reply, key, lambda _, now: Fuse(reply.user_id, now + 10))


@pytest.fixture
def winners():
    counted = []
    kinds.register(kinds.Kind(Fuse, draw, count_result=lambda _, __, f: counted.append(f.holder)))
    routing.route("fuse-grab")(grab)
    yield counted
    del kinds.KINDS["fuse"], routing.ROUTES["fuse-grab"]


async def test_its_whole_life(winners, world):
    fuse = Fuse(None, clock.now() + 10)
    game = queries.Stored("f", world.guild.id, world.channel.id, Language.ENGLISH, fuse)
    await world.services.database.run(queries.create, game, clock.now())
    await world.restart()
    (board,) = world.messages()
    await world.click(board, "Grab")
    assert text(board) == f"Held by {world.aki.id}"

    await world.restart()
    await world.click(board, "Grab", world.ben)
    await world.env.advance_time(11)
    assert (text(board), winners) == (f"Won by {world.ben.id}", [world.ben.id])

    await world.click(await world.slash("forget-me", world.ben), "Erase my data", world.ben)
    with pytest.raises(InputError, match="bot-expired"):
        await world.stored("f")


def test_nothing_can_be_registered_twice(winners):
    with pytest.raises(ValueError, match="twice"):
        kinds.register(kinds.Kind(Fuse, draw))
    with pytest.raises(ValueError, match="twice"):
        routing.route("fuse-grab")(grab)
