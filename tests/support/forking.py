"""`masume` as a real process, but forked from one that has loaded it, which saves a second."""

import asyncio
import multiprocessing
import os
import sys
from datetime import UTC, datetime
from random import Random

import discord

from bot.runtime import randomness

_AGO = datetime.now(UTC) - datetime(2026, 1, 1, 12, tzinfo=UTC)


def now(ago=_AGO):
    """The time in a forked bot. It runs at the real pace, from the same day in every run."""
    return datetime.now(UTC) - ago


class Forked:
    """Like a subprocess of asyncio's. Its chance and date are fixed, and its workers start late."""

    def __init__(self, arguments, environment, folder, log):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["bot.terminal.run", __name__])
        seed = randomness.new_key()
        self._process = context.Process(
            target=_run, args=(arguments, environment, folder, log, seed, _AGO)
        )
        self._process.start()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def wait(self):
        while self._process.exitcode is None:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return self._process.exitcode


def _run(arguments, environment, folder, log, seed, ago):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    for stream in 1, 2:
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), stream)
    randomness.source, sys.argv = Random(seed), ["masume", *arguments]
    discord.utils.utcnow = lambda: now(ago)

    from bot import terminal
    from bot.workers import pool

    pool.SOLVERS_NICENESS, pool.Workers.start = 0, lambda _: None
    terminal.main()
