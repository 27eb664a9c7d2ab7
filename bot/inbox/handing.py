"""Fetch what a message holds, and hand each thing to the feature that takes its kind."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from bot.features.score import jobs as score_jobs
from bot.features.score.sending import send_all
from bot.features.solve import commands as solve
from bot.gateway.material import Material
from bot.inbox import jobs
from bot.randomness import new_key
from bot.replying import keeping
from bot.replying.downloads import room_for
from bot.replying.replies import Reply
from bot.storage.uploads import UploadKind
from core.errors import InputError, Refusals, Remark
from core.grid.corrections import Cells, cells_in, cells_in_caption
from core.intake import Sent, take_in
from core.items import Content, Item
from core.text import is_picture


class Context(NamedTuple):
    """What the message replied to offers."""

    material: Material
    is_ours: bool = False
    input_key: str | None = None
    grid_key: str | None = None


async def hand_over(reply: Reply, own: Material, context: Context, refusals: Refusals) -> bool:
    """False if there was nothing for any feature."""
    pictures, cells = own.pictures, (cells_in_caption if own.files else cells_in)(own.text)
    if context.input_key:  # A picture in reply to a result is of an output, and not of a grid.
        refusals.found += [(each.name, Remark("score-is-picture")) for each in pictures]
        pictures = []
    own, before = own.without_pictures, _without_media(context.material)
    if pictures and not own.files:
        # Words beside a screenshot are only about it, unless they hold a contest input.
        typed = take_in(Sent(text=own.text))
        has_input = any(each.content is Content.INPUT for each in typed)
        own, before = own if has_input else Material([]), Material([])

    async with room_for(reply, own.files + before.files):
        is_answered = await _answer_together(reply, own, before, context, cells, refusals)
    if not (is_answered or pictures or own.files):
        pictures = context.material.pictures
    for picture in pictures:
        await keeping.hand_to(partial(solve.answer, reply, cells=cells), reply, picture, refusals)
    is_answered = bool(is_answered or pictures or refusals.found)
    if cells and not is_answered:
        await solve.answer_cells(reply, cells, context.grid_key)
    return is_answered or bool(cells)


async def score_dropped(reply: Reply, material: Material) -> None:
    material = _without_media(material)
    with suppress(InputError):  # Too busy, and the files may have been nothing of ours.
        async with room_for(reply, material.files), keeping.refusing(reply) as refusals:
            if (sent := await keeping.fetch(reply, material, Refusals())).files:
                answers = await reply.in_worker(jobs.score_dropped, reply.say, new_key(), sent)
                await send_all(reply, answers, refusals)


async def _answer_together(
    reply: Reply,
    own: Material,
    before: Material,
    context: Context,
    cells: Cells | None,
    refusals: Refusals,
) -> bool:
    """All but the pictures. False if none of it was a grid or for scoring."""
    sent = await keeping.fetch(reply, own, refusals)
    # If the earlier message only supplies the input, do not report its errors.
    earlier = await keeping.fetch(reply, before, Refusals() if own.files else refusals)
    if key := context.input_key:
        earlier = Sent([("", await keeping.find(reply, UploadKind.CONTEST_INPUT, key))])
    answers, items = await _take_in_and_score(reply, sent, earlier, context.is_ours)
    await send_all(reply, answers, refusals)
    grids = [each for each in items if each.content is not Content.CELLS]
    for grid in grids:
        with refusals.about(grid.path):
            await solve.answer(reply, grid.raw, cells=cells)
    return bool(answers.scored or grids)


async def _take_in_and_score(
    reply: Reply, sent: Sent, earlier: Sent, is_ours: bool
) -> tuple[score_jobs.Answers, list[Item]]:
    """Text is short enough to be classified here, so that mere talk needs no worker."""
    say, key = reply.say, new_key()
    unnamed_pictures = [
        Item(n, data, Content.PICTURE) for n, data in sent.files if is_picture(data)
    ]
    others = sent._replace(files=[each for each in sent.files if not is_picture(each[1])])
    if others.files or earlier.files:
        job = jobs.hand_over
        answers, left = await reply.in_worker(job, say, key, others, earlier, only_supplies=is_ours)
        return answers, left + unnamed_pictures
    items = unnamed_pictures or take_in(sent, earlier, only_supplies=is_ours)
    answers = score_jobs.Answers([], Refusals())
    if any(map(score_jobs.is_for_scoring, items)):
        answers = await reply.in_worker(score_jobs.score_items, say, key, items)
    return answers, [each for each in items if not score_jobs.is_for_scoring(each)]


def _without_media(material: Material) -> Material:
    media = ("image/", "video/", "audio/")
    files = [each for each in material.files if not each.media_type.startswith(media)]
    return material._replace(files=files)
