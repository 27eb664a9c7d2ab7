"""Sending what was scored, and keeping what its buttons need."""

from bot.features.score.jobs import Answers, Scored
from bot.replying import keeping
from bot.replying.replies import Reply
from bot.storage.uploads import UploadKind
from core.errors import Refusals


async def send(reply: Reply, scored: Scored) -> None:
    for kind, data in (UploadKind.CONTEST_INPUT, scored.case), (UploadKind.TRIALS, scored.trials):
        if data is not None:
            stored = data.encode() if isinstance(data, str) else data
            await keeping.keep(reply, kind, scored.key, stored)
    await reply.send(scored.screen)


async def send_all(reply: Reply, answers: Answers, refusals: Refusals) -> None:
    for scored in answers.scored:
        await send(reply, scored)
    refusals.found += answers.refusals.found
