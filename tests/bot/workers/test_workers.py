import asyncio
import logging
import os
import time
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing

import psutil
import pytest
from pebble import ProcessPool

from bot.terminal.run import RedactingFormatter
from bot.workers import fairness
from bot.workers.fairness import FairLane, Memory
from bot.workers.pool import Lane
from core.errors import InputError
from core.text import MIB
from tests.support.running import until

PID_AFTER_A_LONG_JOB = "__import__('time').sleep(0.5) or __import__('os').getpid()"


async def test_a_job_that_overruns_is_killed_and_the_lane_goes_on():
    with closing(Lane(1, niceness=0, kill_after=0.3)) as lane:
        with pytest.raises(InputError, match="bot-job-timeout"):
            await lane.run(time.sleep, 60)
        assert await lane.run(abs, -1) == 1


@pytest.mark.parametrize("breaks_first", [False, True])
async def test_a_job_cut_off_by_closing_says_so_however_the_pool_ends(monkeypatch, breaks_first):
    lane, join = Lane(1, niceness=0), ProcessPool.join

    def break_and_join(pool):
        """What pebble does when its channel closes under the thread that reads it."""
        pool._pool_manager.handle_broken_pool(BrokenProcessPool())
        join(pool)

    if breaks_first:
        monkeypatch.setattr(ProcessPool, "join", break_and_join)
    await lane.run(abs, 1)
    job = asyncio.create_task(lane.run(time.sleep, 60))
    await asyncio.sleep(0.1)
    await asyncio.to_thread(lane.close)
    for cut_off in (job, lane.run(abs, 1)):
        with pytest.raises(InputError, match="bot-restarting"):
            await cut_off


async def test_workers_do_not_load_discord_or_the_database(workers):
    loaded = await workers.solving.run(eval, "[*__import__('sys').modules]")
    assert "pysat" in loaded
    assert not {"discord", "sqlalchemy"} & set(loaded)


async def test_one_users_backlog_does_not_hold_up_another(workers):
    lane, finished = FairLane("test", workers.solving), []

    async def ask(user):
        await lane.run(user, time.sleep, 0.02)
        finished.append(user)

    *_, refused, _ = await asyncio.gather(*map(ask, [1] * 11 + [2]), return_exceptions=True)
    assert finished == [1, 2] + [1] * 9
    assert refused.kind == "bot-slow-down"


async def test_the_queue_is_bounded(workers):
    lane, users = FairLane("test", workers.solving), range(fairness.QUEUE_PER_WORKER + 1)
    *done, refused = await asyncio.gather(
        *(lane.run(u, abs, u) for u in users), return_exceptions=True
    )
    assert done == list(users)[:-1]
    assert refused.kind == "bot-busy"


async def test_a_class_that_hands_in_at_once_is_not_refused(workers):
    lane = FairLane("test", workers.solving)

    async def hand_in(user):
        with lane.admitting(user, is_brief=True):
            return await lane.work(user, abs, user)

    assert await asyncio.gather(*map(hand_in, range(40))) == list(range(40))


async def test_a_request_that_only_waits_for_discord_holds_up_nobody(workers):
    lane = FairLane("test", workers.solving)
    with ExitStack() as waiting:
        for user in range(2 * fairness.QUEUE_PER_WORKER):
            waiting.enter_context(lane.admitting(user))
        assert await lane.run(0, abs, -1) == 1


async def test_memory_goes_round_and_small_files_do_not_wait():
    memory, order = Memory(workers=1), []

    async def send(user, *sizes):
        for size in sizes:
            async with memory.reserved(user, size * MIB):
                order.append(user)
                await asyncio.sleep(0)

    await asyncio.gather(send(1, 25, 25, 25), send(2, 25, 25), send(3, 1))
    assert order == [1, 3, 2, 1, 2, 1]


def test_logs_lose_tokens_and_passwords():
    line = (
        "t0ken /webhooks/1/hook/messages /interactions/2/press/callback postgresql://me:pw@host/db"
    )
    logged = RedactingFormatter("t0ken").format(logging.makeLogRecord({"msg": line}))
    assert logged.endswith(
        "… /webhooks/1/…/messages /interactions/2/…/callback postgresql://me:…@host/db"
    )


async def test_an_idle_worker_is_ended_and_a_fresh_one_kept_ready(monkeypatch):
    monkeypatch.setattr("bot.workers.pool.IDLE_SECONDS", 0.3)
    with closing(Lane(2, niceness=0)) as lane:
        lane.keep_one_ready()
        used = await asyncio.gather(*(lane.run(eval, PID_AFTER_A_LONG_JOB) for _ in range(2)))
        await until(lambda: not any(map(psutil.pid_exists, used)))
        assert await lane.run(os.getpid) not in used
    assert len(set(used)) == 2
