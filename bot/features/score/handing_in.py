"""`/make-tests`, and what its post's buttons do."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

from discord import app_commands
from discord.app_commands import Range

from bot import clock, randomness
from bot.features.score import post_jobs, queries, sending
from bot.features.score.post_jobs import Submitted
from bot.features.score.posts import Post, Tally
from bot.features.score.screens import forms
from bot.features.score.screens import post as post_screens
from bot.gateway.failures import NETWORK_ERRORS
from bot.gateway.material import Material
from bot.replying.answering import responding
from bot.replying.downloads import download, room_for
from bot.replying.opening import allow_post
from bot.replying.replies import InteractionReply
from bot.replying.routing import Responds, route
from bot.services import Interaction
from bot.storage.erasure import HAND_IN_DAYS
from bot.storage.remembered import remember_language
from core.contest.cases import DEFAULT_COUNT
from core.errors import InputError
from core.intake import Sent

MOST_TESTS = 500

_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
"""One hand-in a post at a time, so that an older tally never lands on a newer one."""


@app_commands.command(name="make-tests")
async def make_tests(
    interaction: Interaction,
    count: Range[int, 1, MOST_TESTS] = DEFAULT_COUNT,
    seed: int | None = None,
) -> None:
    async with responding(interaction) as reply:
        await _post(reply, count, seed)


@route("score-make-tests", Responds.PUBLICLY)
async def make_usual_tests(reply: InteractionReply) -> None:
    await _post(reply, DEFAULT_COUNT, None)


@route("score-ask-outputs", Responds.PRIVATELY)
async def ask_for_outputs(reply: InteractionReply, count: str, seed: str) -> None:
    await reply.ask(forms.outputs(reply.say, int(count), int(seed)))


@route("score-outputs", Responds.PRIVATELY)
async def check_outputs(reply: InteractionReply, count: str, seed: str) -> None:
    """For a post with no roster. Nobody else ever sees the result."""
    tests = await reply.in_worker(post_jobs.tests_zip, int(count), int(seed))
    await sending.send(reply, (await _judge(reply, tests, is_handed_in=False)).scored)


@route("score-hand-in", Responds.PRIVATELY)
async def ask_for_hand_in(reply: InteractionReply, *post: str) -> None:
    await reply.ask(forms.hand_in(reply.say, Post.of(*post)))


@route("score-handed-in")
async def hand_in(reply: InteractionReply, *arguments: str) -> None:
    post = Post.of(*arguments)
    tests = await reply.in_worker(post_jobs.tests_zip, post.cases, post.seed)
    scored, grade = await _judge(reply, tests, is_handed_in=True)
    if grade:
        async with _turns.setdefault(post.key, asyncio.Lock()):
            handing_in = post, reply.server_id, reply.user_id, grade, clock.now()
            tally = await reply.run(queries.hand_in, *handing_in)
            with suppress(*NETWORK_ERRORS):  # The learner's verdict matters more.
                await reply.update(post_screens.tests(post, tests, tally))
    await sending.send(reply, scored)


@route("score-roster", Responds.PRIVATELY)
async def show_roster(reply: InteractionReply, *arguments: str) -> None:
    post = Post.of(*arguments)
    if reply.user_id != post.maker:
        raise InputError("score-roster-private")
    hand_ins = await reply.run(queries.roster, post)
    names = await reply.services.names.as_written(reply.server_id, (h.learner for h in hand_ins))
    await reply.send(post_screens.roster(reply.say, post, hand_ins, names, HAND_IN_DAYS))


async def _post(reply: InteractionReply, count: int, seed: int | None) -> None:
    await allow_post(reply)
    await reply.run(remember_language, reply.user_id, reply.own_language, clock.now())
    seed = randomness.short_seed() if seed is None else seed
    post = Post(randomness.new_key(), reply.user_id, count, seed, reply.say.language)
    tests = await reply.in_worker(post_jobs.tests_zip, count, seed)
    tally = None if reply.is_direct_message else Tally()
    await reply.post(post_screens.tests(post, tests, tally))


async def _judge(reply: InteractionReply, tests: bytes, *, is_handed_in: bool) -> Submitted:
    """If any file is refused, all are, so that a part is never taken for the whole."""
    material = Material.of_form(reply.interaction)
    if material.pictures:
        raise InputError("score-no-outputs")
    async with room_for(reply, material.files):
        sent = Sent([(each.name, await download(reply, each)) for each in material.files])
        job = post_jobs.judge, reply.say, randomness.new_key(), sent, tests
        return await reply.in_worker(*job, is_handed_in=is_handed_in)
