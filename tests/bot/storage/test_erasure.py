import re

import pytest
from sqlalchemy import select

from bot.storage.schema import metadata
from tests.support.messages import text
from tests.support.pads import type_in
from tests.support.samples import WORKED_EXAMPLE
from tests.support.world import a_pair

DAY = 24 * 60 * 60


def everything_stored(world):
    with world.services.database.engine.begin() as connection:
        return {
            name: connection.execute(select(table)).all() for name, table in metadata.tables.items()
        }


async def test_forget_me_erases_a_user_and_the_others_play_on(world):
    async def game_won_by(winner):
        board = await world.slash("concentration start", cards=4)
        await world.click(board, "Join", world.ben)
        await world.click(board, "Start")
        for _ in range(2 if winner else 0):
            for card in a_pair((await world.state(board)).table):
                await world.flip(board, card)
        return board

    finished, going = await game_won_by(world.aki), await game_won_by(None)
    puzzle = await world.slash("puzzle new")
    await type_in(world, await world.click(puzzle, "Play"), red="A1")
    await world.slash("puzzle daily")
    await world.slash("solve-grid")
    assert str(world.aki.id) in str(everything_stored(world))

    bens_pad = await world.click(puzzle, "Play", world.ben)
    await type_in(world, bens_pad, world.ben, red="C1")
    await world.click(await world.slash("forget-me"), "Erase my data")
    assert str(world.aki.id) not in str(everything_stored(world))
    assert "A former player" in text(going)
    assert "games 1" in text(await world.slash("concentration stats", world.ben))
    await world.env.advance_time(3.5)
    assert (await world.state(going)).flips
    assert "Replay" in text(await world.click(finished, "Replay", world.ben))
    await type_in(world, bens_pad, world.ben, red="B1")
    assert len((await world.state(puzzle)).colours) == 3


async def test_names_are_never_stored(world):
    await world.slash("concentration start")
    await world.slash("score", file=("secret-name.txt", WORKED_EXAMPLE.encode()))
    assert not re.search("Aki|secret-name", str(everything_stored(world)))


@pytest.mark.parametrize(("days", "expected"), [(29, "page 1 of"), (31, "expired")])
async def test_uploads_expire(world, days, expected):
    answer = await world.slash("solve-grid")
    await world.restart(downtime=days * DAY)
    await world.env.advance_time(120)
    assert expected in text(await world.click(answer, "Steps"))


async def test_a_restart_does_not_put_off_a_games_expiry(world):
    await world.click(await world.slash("concentration start"), "Leave")
    for days in (20, 11):
        await world.restart(downtime=days * DAY)
        await world.env.advance_time(120)
    assert not everything_stored(world)["games"]
