"""`/score` and `/make-tests`, with the message menu, the paste box and the replay."""

import re
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.features.score import jobs, screens
from bot.games import queries as games
from bot.games.kinds import KINDS
from bot.gateway import uploads
from bot.gateway.downloads import Material, download
from bot.gateway.replies import InteractionReply, Reply, responding
from bot.gateway.routing import Responds, route, typed
from bot.seeds import short_seed
from bot.services import Interaction
from bot.ui import Screen
from core.archive import MAX_ENTRIES
from core.contest.cases import DEFAULT_COUNT
from core.contest.pairing import pair_up
from core.errors import InputError

MOST_TESTS = MAX_ENTRIES // 2
"""So that the zip can be sent back to `/score`."""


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
        answer = answer and _unfolded(answer)
        if file is None:
            await reply.ask(screens.form(reply.say, private=private, answer=answer or ""))
            return
        reply.services.solving.check(reply.user_id)
        data = await download(file, may_be_zip=True)
        output = await download(answer_file) if answer_file else answer
        await score_data(reply, data, file.filename, output)


@app_commands.context_menu(name="Score file")
async def score_message(interaction: Interaction, message: discord.Message) -> None:
    async with responding(interaction, private=True) as reply:
        await judge_pairs_then(reply, Material.of(message), partial(score_data, reply))


@app_commands.command(name="make-tests")
async def make_tests(
    interaction: Interaction,
    count: Range[int, 1, MOST_TESTS] = DEFAULT_COUNT,
    seed: int | None = None,
) -> None:
    async with responding(interaction) as reply:
        seed = short_seed() if seed is None else seed
        run = reply.services.solving.run
        await reply.send(await run(reply.user_id, jobs.make_tests, reply.say, count, seed))


async def score_data(
    reply: Reply, data: str | bytes, name: str | None = None, answer: str | bytes | None = None
) -> None:
    key, run = games.new_key(), reply.services.solving.run
    scored = await run(reply.user_id, jobs.score, reply.say, key, name, data, answer)
    if scored.has_buttons:
        await uploads.keep(reply, key, data.encode() if isinstance(data, str) else data)
    await reply.send(scored.screen)


async def judge_pairs_then(reply: Reply, material: Material, answer: uploads.FileHandler) -> None:
    """Judge each input that came with its output. `answer` takes whatever else there is."""
    files = {attachment.filename: attachment for attachment in material.attachments}
    cases, strays = pair_up(files)
    done: list[discord.Attachment] = []
    for name, outputs in cases.items():
        # With one input, every output is meant for it, whatever its name.
        if outputs := outputs + (strays if len(cases) == 1 else []):
            done += await _judge_files(reply, files[name], [files[each] for each in outputs])
    rest = [each for each in material.attachments if each not in done]
    if rest or not done:
        await uploads.for_each(reply, material._replace(attachments=rest), answer)


async def _judge_files(
    reply: Reply, case: discord.Attachment, outputs: list[discord.Attachment]
) -> list[discord.Attachment]:
    """The files that were answered. Names can mislead, so the contents have the last word."""
    run, judged = reply.services.solving.run, []
    async with uploads.naming_errors(reply, case):
        reply.services.solving.check(reply.user_id)
        data = await download(case, may_be_zip=True)
        if not await run(reply.user_id, jobs.is_for_scoring, data):
            return []
        for output in outputs:
            async with uploads.naming_errors(reply, output):
                printed = await download(output)
                if await run(reply.user_id, jobs.is_for_scoring, printed):
                    continue
                await score_data(reply, data, f"{case.filename} → {output.filename}", printed)
            judged.append(output)
        return [case, *judged] if judged else []
    return [case, *outputs]  # The input was refused.


@route("score-submit", Responds.AS_ASKED)
async def submit(reply: InteractionReply, _audience: str) -> None:
    fields = typed(reply)
    answer = fields.get("answer", "")
    await score_data(reply, fields["input"], answer=answer if answer.strip() else None)


@route("score-check", Responds.PRIVATELY)
async def check(reply: InteractionReply, key: str) -> None:
    await reply.ask(screens.answer_form(reply.say, key))


@route("score-judge", Responds.PRIVATELY)
async def judge(reply: InteractionReply, key: str) -> None:
    data, run = await uploads.find(reply, key), reply.services.solving.run
    scored = await run(
        reply.user_id, jobs.score, reply.say, key, None, data, typed(reply)["answer"]
    )
    await reply.send(scored.screen)


@route("score-replay", Responds.PRIVATELY)
async def replay(reply: InteractionReply, key: str) -> None:
    await reply.send(await _replay_page(reply, key, 1))


@route("score-page")
async def turn_page(reply: InteractionReply, key: str, move: str, _: str) -> None:
    await reply.update(await _replay_page(reply, key, int(move)))


@route("score-trace", Responds.PRIVATELY)
async def trace(reply: InteractionReply, key: str) -> None:
    data = await _contest_file(reply, key)
    await reply.send(await reply.services.solving.run(reply.user_id, jobs.trace, reply.say, data))


async def _replay_page(reply: Reply, key: str, move: int) -> Screen:
    data = await _contest_file(reply, key)
    return await reply.services.solving.run(reply.user_id, jobs.replay, reply.say, key, data, move)


async def _contest_file(reply: Reply, key: str) -> bytes:
    """An upload, or the record of a finished game."""
    with suppress(InputError):
        return await uploads.find(reply, key)
    state = (await reply.services.database.run(games.load, key)).state
    as_upload = KINDS[state.kind].as_upload
    if not (data := as_upload and as_upload(state)):
        raise InputError("bot-expired")
    return data


def _unfolded(answer: str) -> str:
    """Not every client can put a line break in an option, so a slash stands for one.

    Beside letters it is left alone, since it may be part of a path in an error message.
    """
    return answer if re.search(r"[A-Za-z\n]", answer) else re.sub(r" ?[/／] ?", "\n", answer)


COMMANDS: tuple[Any, ...] = (
    score,
    score_message,
    make_tests,
)
