"""Noticing that a grid which someone wants help with is a daily that is still being played."""

from bot import clock
from bot.replying.replies import Reply
from bot.storage import daily_help
from core.grid.playing.resemblance import is_part_of
from core.grid.position import Position
from core.grid.puzzle import Puzzle

_LONGEST_DAILY = 3000
"""In characters, with its progress and its colours. A longer grid is not worth parsing here."""


async def note_if_daily(reply: Reply, position: str) -> bool:
    """If it is one, this user has had help with it."""
    if len(position) > _LONGEST_DAILY:
        return False
    puzzle, run = Position.from_text(position).puzzle, reply.services.database.run
    for day, clues in (await run(daily_help.running_clues, clock.now())).items():
        if is_part_of(puzzle, Puzzle(tuple(clues.split()))):
            await run(daily_help.note, day, reply.user_id)
            return True
    return False
