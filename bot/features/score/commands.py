"""`/score`, with the message menu, the boxes and the replay."""

from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot import randomness
from bot.features.score import jobs, sending
from bot.features.score.handing_in import make_tests
from bot.features.score.screens import forms
from bot.games import queries as games
from bot.games.kinds import KINDS
from bot.gateway.material import Attached, Material
from bot.replying import keeping
from bot.replying.answering import responding
from bot.replying.downloads import download, room_for
from bot.replying.replies import InteractionReply, Reply
from bot.replying.routing import Responds, route, typed
from bot.services import Interaction
from bot.storage.uploads import UploadKind
from bot.ui import Screen
from core.archive import is_zip
from core.contest.contents import unfolded
from core.contest.diagnosis.probes import probes
from core.contest.files import write_case
from core.errors import InputError, Refusals, Remark
from core.intake import Sent

_LARGEST_QUICK_CASE = 8192
"""Bytes: any case within the constraints, even in UTF-16. A page takes a millisecond or two."""


@app_commands.command(name="score")
@app_commands.rename(answer_file="answer-file")
async def score(
    interaction: Interaction,
    file: discord.Attachment | None = None,
    answer: str | None = None,
    answer_file: discord.Attachment | None = None,
    private: bool = False,
) -> None:
    async with responding(interaction, private=private) as reply:
        if answer is not None and answer_file:
            raise InputError("score-one-answer")
        if file is None and answer_file:
            raise InputError("score-needs-file")
        answer = answer and unfolded(answer)
        if file is None:
            await reply.ask(forms.paste(reply.say, private=private, answer=answer or ""))
            return
        files = [Attached.of(each) for each in (file, answer_file) if each]
        if any(each.is_picture for each in files):
            raise InputError("score-is-picture")
        async with room_for(reply, files), keeping.refusing(reply) as refusals:
            given, *outputs = [(each.name, await download(reply, each)) for each in files]
            if outputs and is_zip(given[1]):
                await _score_sent(reply, Sent(outputs), Sent([given]), refusals)
            else:
                await _score(reply, given[1], given[0], outputs[0][1] if outputs else answer)


@app_commands.context_menu(name="Score file")
async def score_message(interaction: Interaction, message: discord.Message) -> None:
    async with responding(interaction, private=True) as reply:
        await _score_material(reply, keeping.read(reply, message))


@route("help-score", Responds.PRIVATELY)
async def open_form(reply: InteractionReply) -> None:
    await reply.ask(forms.paste(reply.say, private=True))


@route("score-submit", Responds.AS_ASKED)
async def submit(reply: InteractionReply, _audience: str) -> None:
    fields = typed(reply)
    answer = unfolded(fields.get("answer", ""))
    await _score(reply, fields["input"], None, answer if answer.strip() else None)


@route("score-check", Responds.PRIVATELY)
async def check(reply: InteractionReply, key: str) -> None:
    await reply.ask(forms.check(reply.say, key))


@route("score-judge", Responds.PRIVATELY)
async def judge(reply: InteractionReply, key: str) -> None:
    await _score(
        reply,
        await keeping.find(reply, UploadKind.CONTEST_INPUT, key),
        None,
        unfolded(typed(reply)["answer"]),
    )


@route("score-test", Responds.PRIVATELY)
async def open_test(reply: InteractionReply, probe: str, earlier: str) -> None:
    await reply.ask(forms.probe(reply.say, int(probe), earlier))


@route("score-tested", Responds.PRIVATELY)
async def tested(reply: InteractionReply, probe: str, earlier: str) -> None:
    fields = typed(reply)
    before = await keeping.find(reply, UploadKind.TRIALS, earlier) if earlier else None
    # On a phone, the case is easily cut instead of copied.
    given = fields.get("input") or write_case(probes()[int(probe)])
    answer = unfolded(fields.get("answer", ""))
    job = jobs.score_test, reply.say, randomness.new_key(), before, given, answer
    await sending.send(reply, await reply.in_worker(*job))


@route("score-example", Responds.PRIVATELY)
async def example(reply: InteractionReply, mistake: str) -> None:
    await reply.send(await reply.in_worker(jobs.example, reply.say, mistake))


@route("score-replay", Responds.PRIVATELY)
async def replay(reply: InteractionReply, key: str) -> None:
    await reply.send(await _replay_page(reply, key, 1))


@route("score-replay-at", Responds.PRIVATELY)
async def replay_at(reply: InteractionReply, key: str, move: str) -> None:
    await reply.send(await _replay_page(reply, key, int(move)))


@route("score-page")
async def turn_page(reply: InteractionReply, key: str, move: str, _: str) -> None:
    await reply.update(await _replay_page(reply, key, int(move)))


@route("score-trace", Responds.PRIVATELY)
async def trace(reply: InteractionReply, key: str) -> None:
    data = await _contest_file(reply, key)
    await reply.send(await reply.in_worker(jobs.trace, reply.say, data))


async def _score(
    reply: Reply, data: str | bytes, name: str | None, answer: str | bytes | None
) -> None:
    job = jobs.score, reply.say, randomness.new_key(), name, data, answer
    await sending.send(reply, await reply.in_worker(*job))


async def _score_material(reply: Reply, material: Material) -> None:
    pictures, others = material.pictures, material.without_pictures
    async with keeping.refusing(reply) as refusals, room_for(reply, others.files):
        refusals.found += [(each.name, Remark("score-is-picture")) for each in pictures]
        await _score_sent(reply, await keeping.fetch(reply, others, refusals), Sent(), refusals)


async def _score_sent(reply: Reply, sent: Sent, earlier: Sent, refusals: Refusals) -> None:
    answers = await reply.in_worker(jobs.score_sent, reply.say, randomness.new_key(), sent, earlier)
    await sending.send_all(reply, answers, refusals)
    if not answers.scored and not refusals.found:
        raise InputError("score-empty")


async def _replay_page(reply: Reply, key: str, move: int) -> Screen:
    """Workers are rationed, and someone tapping through a replay must not be told to wait."""
    data = await _contest_file(reply, key)
    if len(data) <= _LARGEST_QUICK_CASE:
        return jobs.replay(reply.say, key, data, move)
    return await reply.in_worker(jobs.replay, reply.say, key, data, move)


async def _contest_file(reply: Reply, key: str) -> bytes:
    """An upload, or the record of a finished game."""
    with suppress(InputError):
        return await keeping.find(reply, UploadKind.CONTEST_INPUT, key)
    state = (await reply.run(games.load, key)).state
    as_upload = KINDS[state.kind].as_upload
    if not (data := as_upload and as_upload(state)):
        raise InputError("bot-expired")
    return data


COMMANDS: tuple[Any, ...] = (
    score,
    score_message,
    make_tests,
)
