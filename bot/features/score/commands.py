"""`/score` and `/make-tests`, with their menus, buttons and modals."""

import json

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.discord_api.message_content import MessageContent, RemoteFile
from bot.discord_api.outbox import Token
from bot.features.score import jobs, queries
from bot.features.score.posts import Post, Work
from bot.features.score.screens import case as case_screens
from bot.features.score.screens import post as post_screens
from bot.features.score.screens import verdict
from bot.interactions import attachments
from bot.interactions.attachments import download, room_for
from bot.interactions.boards import allow_post
from bot.interactions.errors import responding
from bot.interactions.replies import InteractionReply, Reply
from bot.interactions.routing import Responds, route, typed
from bot.interactions.services import Interaction
from bot.runtime import clock
from bot.runtime.randomness import new_key, short_seed
from bot.storage.remembered import remember_language
from bot.storage.uploads import UploadKind
from bot.ui.components import Screen, screen
from core.archive import is_zip
from core.contest.contents import expand_slashes
from core.contest.diagnosis.games import probes
from core.contest.files import DEFAULT_COUNT, write_case
from core.errors import InputError, Message, Refusals
from core.intake import Sent

MAX_TESTS = 500
_MAX_INLINE_BYTES = 8192
"""Enough for any case within the constraints, even in UTF-16. Its page takes about 2 ms."""


# `/score`, and the buttons and modals of its answers.


@app_commands.command(name="score")
@app_commands.rename(answer_file="answer-file")
async def score(
    interaction: Interaction,
    file: discord.Attachment | None = None,
    answer: str | None = None,
    answer_file: discord.Attachment | None = None,
    tests: discord.Attachment | None = None,
    private: bool = False,
) -> None:
    async with responding(interaction, private=private) as reply:
        if sum(each is not None for each in (answer, answer_file, tests)) > 1:
            raise InputError("score-one-answer")
        if file is None and (answer_file or tests):
            raise InputError("score-needs-file")
        answer = answer and expand_slashes(answer)
        if file is None:
            await reply.ask(case_screens.paste(reply.tr, private=private, answer=answer or ""))
            return
        files = [RemoteFile.of(each) for each in (file, answer_file, tests) if each]
        if any(each.is_picture for each in files):
            raise InputError("score-is-picture")
        async with room_for(reply, files), attachments.refusing(reply) as refusals:
            first, *second = [(each.name, await download(reply, each)) for each in files]
            if tests:
                job = jobs.score_against, reply.tr, new_key(), Sent([first]), Sent(second)
                await _send(reply, await reply.in_worker(*job))
            elif second and any(is_zip(data) for _, data in (first, *second)):
                await _score_sent(reply, Sent([first, *second]), refusals)
            else:
                await _score(reply, first[1], first[0], second[0][1] if second else answer)


@app_commands.context_menu(name="Score file")
async def score_message(interaction: Interaction, message: discord.Message) -> None:
    async with responding(interaction, private=True) as reply:
        content = attachments.read(reply, message)
        pictures, others = content.pictures, content.without("image/")
        async with attachments.refusing(reply) as refusals, room_for(reply, others.files):
            refusals += [(each.name, Message("score-is-picture")) for each in pictures]
            sent = await attachments.fetch(reply, others, refusals)
            await _score_sent(reply, sent, refusals)


@route("help-score", Responds.PRIVATELY)
async def ask_for_case(reply: InteractionReply) -> None:
    await reply.ask(case_screens.paste(reply.tr, private=True))


@route("score-submit", Responds.AS_ASKED)
async def score_pasted(reply: InteractionReply, _audience: str) -> None:
    fields = typed(reply)
    answer = expand_slashes(fields.get("answer", ""))
    await _score(reply, fields["input"], None, answer if answer.strip() else None)


@route("score-check", Responds.PRIVATELY)
async def ask_for_output(reply: InteractionReply, key: str) -> None:
    await reply.ask(case_screens.check(reply.tr, key))


@route("score-judge", Responds.PRIVATELY)
async def judge_output(reply: InteractionReply, key: str) -> None:
    data = await attachments.find(reply, UploadKind.CONTEST_INPUT, key)
    await _score(reply, data, None, expand_slashes(typed(reply)["answer"]))


@route("score-replay", Responds.PRIVATELY)
async def open_replay(reply: InteractionReply, key: str, move: str = "1") -> None:
    await reply.send(await _replay_page(reply, key, int(move)))


@route("score-page")
async def turn_page(reply: InteractionReply, key: str, move: str, _: str) -> None:
    await reply.update(await _replay_page(reply, key, int(move)))


@route("score-trace", Responds.PRIVATELY)
async def send_trace(reply: InteractionReply, key: str) -> None:
    data = await attachments.find(reply, UploadKind.CONTEST_INPUT, key)
    await reply.send(await reply.in_worker(case_screens.trace, reply.tr, data))


async def send_answers(reply: Reply, answers: jobs.Answers, refusals: Refusals) -> None:
    """Send each of the screens, and add the answers' refusals to `refusals`."""
    for scored in answers.scored:
        await _send(reply, scored)
    refusals += answers.refusals


async def _send(reply: Reply, scored: jobs.Scored) -> None:
    """Store what a screen's buttons will need, and send it."""
    if (data := scored.case) is not None:
        stored = data.encode() if isinstance(data, str) else data
        await attachments.keep(reply, UploadKind.CONTEST_INPUT, scored.key, stored)
    await reply.send(scored.screen)


async def _score(
    reply: Reply, data: str | bytes, name: str | None, answer: str | bytes | None
) -> None:
    await _send(reply, await reply.in_worker(jobs.score, reply.tr, new_key(), name, data, answer))


async def _score_sent(reply: Reply, sent: Sent, refusals: Refusals) -> None:
    answers = await reply.in_worker(jobs.score_sent, reply.tr, new_key(), sent)
    await send_answers(reply, answers, refusals)
    if not answers.scored and not refusals:
        raise InputError("score-empty")


async def _replay_page(reply: Reply, key: str, move: int) -> Screen:
    """Draw a page, without a worker if the case is small, so that paging never has to queue."""
    data = await attachments.find(reply, UploadKind.CONTEST_INPUT, key)
    if len(data) <= _MAX_INLINE_BYTES:
        return case_screens.replay_page(reply.tr, key, data, move)
    return await reply.in_worker(case_screens.replay_page, reply.tr, key, data, move)


# Test my program.


@route("score-test", Responds.PRIVATELY)
async def show_probe(reply: InteractionReply, probe: str, earlier: str) -> None:
    await reply.ask(verdict.probe(reply.tr, int(probe) % len(probes()), earlier))


@route("score-tested", Responds.PRIVATELY)
async def judge_probe(reply: InteractionReply, probe: str, earlier: str) -> None:
    """Judge a round of Test my program. `earlier` is the key of the rounds before it, if any."""
    fields, key = typed(reply), new_key()
    before = await attachments.find(reply, UploadKind.TRIALS, earlier) if earlier else "[]"
    # On a phone, the case is easily cut instead of copied.
    given = fields.get("input") or write_case(probes()[int(probe) % len(probes())])
    rounds = [*json.loads(before), (given, expand_slashes(fields.get("answer", "")))]
    shown, case = await reply.in_worker(verdict.on_rounds, reply.tr, key, rounds)
    await attachments.keep(reply, UploadKind.TRIALS, key, json.dumps(rounds).encode())
    await _send(reply, jobs.Scored(shown, key, case))


# `/make-tests`, and its post's buttons.


@app_commands.command(name="make-tests")
async def make_tests(
    interaction: Interaction,
    count: Range[int, 1, MAX_TESTS] = DEFAULT_COUNT,
    seed: int | None = None,
) -> None:
    async with responding(interaction) as reply:
        await _post(reply, count, seed)


@route("score-make-tests", Responds.PUBLICLY)
async def make_default_tests(reply: InteractionReply) -> None:
    await _post(reply, DEFAULT_COUNT, None)


@route("score-problem", Responds.PRIVATELY)
async def show_problem(reply: InteractionReply) -> None:
    await reply.send(screen(*post_screens.problem(reply.tr)))


@route("score-hand-in", Responds.PRIVATELY)
async def ask_for_hand_in(reply: InteractionReply, *post: str) -> None:
    await reply.ask(post_screens.hand_in(reply.tr, Post.of(*post)))


@route("score-handed-in")
async def hand_in(reply: InteractionReply, *arguments: str) -> None:
    """Judge a learner's files, record their work, and update the post's counts."""
    post = Post.of(*arguments)
    content = MessageContent.of_modal(reply.interaction).without("image/")
    reply.admit(is_brief=True)
    async with room_for(reply, content.files):
        # If any file is refused all are, so that no part is taken for the whole.
        sent = Sent([(each.name, await download(reply, each)) for each in content.files])
        scored, work = await reply.in_worker(jobs.hand_in, reply.tr, new_key(), sent, post)
    if not post.maker or work == Work():
        await _send(reply, scored)
        return
    await reply.run(queries.hand_in, post, reply.server_id, reply.user_id, work, clock.now())
    await reply.acknowledge()  # The verdict then follows at once, and the post can be edited later.
    await _send(reply, scored)
    services, pressed = reply.services, reply.interaction.message

    async def redraw(token: Token) -> None:
        tests = await services.solving.work(reply.user_id, jobs.tests_zip, post.cases, post.seed)
        counts = await services.database.run(queries.count, post)
        await token.edit(token.message_id, post_screens.tests(post, tests, *counts))

    if pressed:
        services.outbox.queue_through(reply.token(pressed.id), f"the post {post.key}", redraw)


@route("score-roster", Responds.PRIVATELY)
async def show_roster(reply: InteractionReply, *arguments: str) -> None:
    post = Post.of(*arguments)
    if reply.user_id != post.maker:
        raise InputError("score-roster-private")
    hand_ins = await reply.run(queries.roster, post)
    names = await reply.services.names.as_written(reply.server_id, (h.learner for h in hand_ins))
    sources = {each.learner: each.work.source for each in hand_ins if each.work.source}
    first, *more = await reply.in_worker(jobs.source_zips, sources, names) if sources else [b""]
    await reply.send(post_screens.roster(reply.tr, post, hand_ins, names, first))
    for source in more:
        await reply.send(screen(*post_screens.source_parts(reply.tr, post, source)))


async def _post(reply: InteractionReply, count: int, seed: int | None) -> None:
    """Generate tests and post them, with a roster unless this is a direct message."""
    await allow_post(reply)
    await reply.run(remember_language, reply.user_id, reply.own_language, clock.now())
    seed = short_seed() if seed is None else seed
    maker = 0 if reply.is_direct_message else reply.user_id
    post = Post(new_key(), maker, count, seed, reply.tr.language)
    tests = await reply.in_worker(jobs.tests_zip, count, seed)
    await reply.post(post_screens.tests(post, tests, handed_in=0, passed=0))
