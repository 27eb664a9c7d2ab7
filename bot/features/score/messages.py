"""Scoring what a message holds, however it was sent: the downloads, the job and the replies."""

from bot.features.score import message_jobs
from bot.features.score.jobs import Scored
from bot.features.score.message_jobs import Asked, Sent
from bot.features.score.sorting import Item
from bot.games.queries import new_key
from bot.gateway.material import Attached, Material
from bot.replying import keeping
from bot.replying.downloads import download
from bot.replying.keeping import Refusals
from bot.replying.replies import Reply
from bot.storage.uploads import UploadKind
from core.errors import InputError

_NO_MESSAGE = Sent()


async def fetch(reply: Reply, material: Material, refusals: Refusals) -> Sent:
    files = []
    for file in material.files:
        with refusals.about(file.name):
            files.append(Item(file.name, await download_contest_file(reply, file)))
    return Sent(files, material.text)


async def download_contest_file(reply: Reply, file: Attached) -> bytes:
    if file.is_picture:
        raise InputError("score-is-picture")
    return await download(reply, file)


async def answer(
    reply: Reply,
    asked: Asked,
    sent: Sent,
    refusals: Refusals,
    before: Sent = _NO_MESSAGE,
    *,
    is_ours: bool = True,
) -> tuple[bool, list[Item]]:
    """Whether anything was scored, and what is left for the solver."""
    answers = await reply.in_worker(
        message_jobs.answer, reply.say, new_key(), asked, sent, before, is_ours
    )
    for scored in answers.scored:
        await send(reply, scored)
    refusals.found += answers.refused
    return bool(answers.scored), answers.grids


async def send(reply: Reply, scored: Scored) -> None:
    for kind, data in (UploadKind.CONTEST_INPUT, scored.case), (UploadKind.TRIALS, scored.trials):
        if data is not None:
            stored = data.encode() if isinstance(data, str) else data
            await keeping.keep(reply, kind, scored.key, stored)
    await reply.send(scored.screen)
