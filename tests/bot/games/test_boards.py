"""Boards, whatever Discord does. Concentration stands for any game with a clock."""

import pytest

from bot.discord_api.outbox import TOKEN_SECONDS
from bot.games import queries
from bot.storage.database import StorageError
from core.concentration.state import Phase
from tests.support import matches
from tests.support.messages import buttons, menus, text
from tests.support.pads import own_puzzle, tap
from tests.support.world import a_miss


async def begin(world, **options):
    board = await world.slash("concentration start", cards=24, **options)
    await world.click(board, "Join", world.ben)
    return await world.click(board, "Start")


async def miss(world, board, person=None):
    for card in a_miss((await world.state(board)).table):
        await world.flip(board, card, person)


def requests(world, method, start):
    return [r for r in world.env.http_requests if r.method == method and r.path.startswith(start)]


@pytest.mark.parametrize(("seconds", "start"), [(60, "/webhooks"), (1800, "/channels")])
async def test_a_timer_draws_through_the_last_press_while_that_lasts(world, seconds, start):
    board = await begin(world, turn_seconds=seconds)
    await world.env.advance_time(seconds + 1)
    assert "Out of time" in text(board)
    assert requests(world, "PATCH", start) == requests(world, "PATCH", "/") != []


async def test_a_token_that_discord_refuses_gives_way_to_the_channel(world):
    board = await begin(world)
    world.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await world.env.advance_time(61)
    assert "Out of time" in text(board)
    assert len(requests(world, "PATCH", "/webhooks")) == 1


@pytest.mark.parametrize("code", [50001, 50013, 50083, 160005])
async def test_a_game_goes_on_where_only_presses_reach(world, code):
    board = await begin(world, turn_seconds=1000, computers=1)
    world.env.inject_error("*", "/channels/*", status=403, code=code, times=None)
    await miss(world, board)
    await miss(world, board, world.ben)
    await world.env.advance_time(100)
    match = await world.state(board)
    assert (match.phase, match.table.player) == (Phase.PLAYING, 1)
    assert f"{world.aki.mention} to move" in text(board)

    await world.env.advance_time(TOKEN_SECONDS + 3600)
    paused = await world.state(board)
    assert paused.phase is Phase.PAUSED
    assert len(paused.flips) == len(match.flips) + 2  # Only the turn that was shown ran out.
    assert len(requests(world, "PATCH", "/channels")) == 1
    await world.click(board, "More…")
    assert "Resume" in buttons(board)


async def test_a_deleted_channel_ends_the_game_with_no_retry_storm(world):
    board = await begin(world, turn_seconds=1000)
    world.env.inject_error("*", "/channels/*", status=404, code=10003, times=None)
    await world.env.advance_time(3 * 3600)
    assert (await world.state(board)).is_over
    assert len(requests(world, "PATCH", "/")) == 1


@pytest.mark.parametrize(("status", "code"), [(503, 0), (429, 30046)])
async def test_a_redraw_that_fails_transiently_is_retried_and_costs_no_time(world, status, code):
    board = await begin(world, turn_seconds=1000)
    await world.env.advance_time(999)
    world.env.inject_error("PATCH", "/channels/*", status=status, code=code)
    await world.env.advance_time(2)
    assert "Out of time" not in text(board)
    await world.env.advance_time(14.1)
    assert "Out of time" in text(board)
    left = (await world.state(board)).deadline - world.env.now().timestamp()
    assert left == pytest.approx(1000, abs=0.5)


async def test_in_a_crowded_channel_no_turn_runs_before_it_is_shown(world, no_quotas):
    boards = [await begin(world, turn_seconds=5) for _ in range(8)]
    await world.restart(downtime=60)  # No tokens are left, so every redraw needs the channel.
    before, shown = len(world.env.http_requests), set()
    for _ in range(60):
        for board in boards:
            game = await world.services.database.run(queries.load, world.key(board))
            screen, moves = await world.services.renderer.board(game), len(game.state.table.turns)
            if text(board) == text({"components": screen.components}):
                shown.add((board.id, moves))
            assert moves not in (1, 2) or (board.id, moves - 1) in shown  # Then computers play.
        await world.env.advance_time(1)
    assert {(board.id, 1) for board in boards} <= shown
    assert len(world.env.http_requests) - before <= 52


async def test_a_refused_pick_can_be_picked_again(world):
    lobby = await world.slash("concentration start")
    ids = [menus(lobby)[0]["id"]]
    for _ in range(2):
        refusal = await world.choose(lobby, menus(lobby)[0]["custom_id"], ["8"], world.ben)
        assert "Only the host" in text(refusal)
        ids.append(menus(lobby)[0]["id"])
    assert len(set(ids)) == 3


async def test_a_channel_with_no_access_is_not_tried_on_every_puzzle_move(world):
    _, pad = await own_puzzle(world, [".3.", ".3.", ".3."])
    world.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    await world.env.advance_time(TOKEN_SECONDS + 1)
    for _ in range(20):
        await tap(world, pad, (1, 1))
        await world.env.advance_time(2)
    assert len(requests(world, "PATCH", "/channels")) <= 1


async def test_one_database_blip_does_not_freeze_a_board(world, monkeypatch):
    board = await matches.begin(world, cards=24, computers=1)
    await miss(world, board)
    real, shown, failures = queries.resume_clock, text(board), [StorageError("locked")]

    def fails_once(*arguments, **options):
        if failures:
            raise failures.pop()
        return real(*arguments, **options)

    monkeypatch.setattr(queries, "resume_clock", fails_once)
    await world.env.advance_time(20)
    assert (failures, text(board) != shown) == ([], True)


async def test_a_slow_games_ping_survives_one_503(world):
    board = await begin(world, pace="slow")
    world.env.inject_error("POST", "/channels/*", status=503, code=0)
    await miss(world, board)
    await world.env.advance_time(600)
    assert [m for m in world.messages() if m.id != board.id and world.ben.mention in text(m)]
