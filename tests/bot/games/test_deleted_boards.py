"""A deleted board stays deleted, and nobody loses by it."""

import pytest

from core.concentration.state import DAY, Phase
from tests.support.matches import begin, move
from tests.support.messages import buttons, text
from tests.support.pads import own_puzzle, tap
from tests.support.world import a_miss


async def by_hand(world, board):
    await world.manager.delete(board)


async def in_bulk(world, board):
    other = await world.chie.send(world.channel, "spam")
    world.env.backend.bulk_delete_messages(world.channel.id, [other.id, board.id])
    await world.env.settle()


async def after_a_restart(world, board):
    await world.env.advance_time(40)
    await world.slash("concentration start", world.manager)  # Only this one is redrawn at start.
    await world.restart()
    await world.manager.delete(world.messages()[-1])
    await world.manager.delete(board)


async def while_down(world, board):
    world.delete_unnoticed(board)
    await world.restart()


any_way = pytest.mark.parametrize("delete", [by_hand, in_bulk, after_a_restart, while_down])


@any_way
async def test_a_match_waits_until_one_of_its_players_asks_for_it(world, delete):
    board = await begin(world, world.ben, turn_seconds=300)
    await move(world, board, a_miss)
    key = world.key(board)
    await delete(world, board)
    await world.env.advance_time(1000)
    await world.restart(downtime=20 * DAY)
    assert "was deleted" in text(await world.slash("concentration board", world.chie))
    assert not world.messages()

    back = await world.slash("concentration board", world.ben)
    match = await world.state(back)
    assert (world.key(back), match.phase, len(match.flips)) == (key, Phase.PAUSED, 2)
    await world.click(back, "Resume", world.ben)
    assert f"{world.ben.mention} to move" in text(back)
    assert "no games" in text(await world.slash("concentration stats", world.ben))


async def test_a_deletion_that_was_missed_is_found_before_time_runs_out(world):
    board = await begin(world, world.ben, pace="slow")
    await world.restart(downtime=DAY - 600)
    await world.env.advance_time(60)  # The last reminder has gone out.
    await world.slash("puzzle new")
    world.delete_unnoticed(board)
    await world.restart()
    await world.env.advance_time(3600)
    assert not (await world.state(await world.slash("concentration board"))).flips


async def test_its_ping_goes_with_it_and_it_can_still_be_stopped(world):
    await world.manager.delete(await begin(world, world.ben, pace="slow"))
    assert not world.messages()
    question = await world.slash("concentration stop")
    await world.click(question, next(iter(buttons(question))))
    assert "No game" in text(await world.slash("concentration board"))
    assert not world.messages()


@any_way
async def test_a_shared_puzzle_waits_too(world, delete):
    board, pad = await own_puzzle(world, [".3.", ".3.", ".3."])
    await delete(world, board)
    await tap(world, pad, (1, 1))
    assert "</puzzle resume:" in text(pad)
    assert "no unfinished" in text(await world.slash("puzzle resume", world.chie))
    assert not (await world.state(pad)).colours
    assert [each for each in world.messages() if "Cells" in text(each)] == []

    await world.slash("puzzle resume")
    await tap(world, pad, (1, 1))
    assert "11% done" in text(world.messages()[-1])


@any_way
async def test_a_published_puzzle_is_taken_down(world, delete):
    modal = await world.aki.slash(world.channel, "puzzle make", title="Post")
    preview = (await world.aki.submit_modal(modal, {"art": "#.#\n###", "title": "Post"})).response
    post = await world.click(preview, "Publish")
    key = world.key(post)
    await delete(world, post)
    assert (await world.stored(key)).state.is_closed
    assert not world.messages()
