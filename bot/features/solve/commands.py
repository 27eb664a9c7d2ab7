"""`/solve-grid`, its message menu, and the buttons and modals on its answers."""

from collections.abc import Callable
from functools import partial
from typing import Any, Concatenate, Literal, ParamSpec

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.discord_api.message_content import MessageContent, RemoteFile
from bot.features.solve import (
    jobs,
    modals,
)
from bot.features.solve.jobs import Show, Shown, editable
from bot.interactions import attachments
from bot.interactions.attachments import downloaded
from bot.interactions.errors import responding
from bot.interactions.replies import InteractionReply, Reply
from bot.interactions.routing import Responds, picked, refuse, route, typed
from bot.interactions.services import Interaction
from bot.runtime.randomness import new_key
from bot.storage import uploads
from bot.storage.uploads import UploadKind
from bot.ui import components as ui
from bot.ui.context import RenderContext
from core.errors import InputError
from core.grid.corrections import Cells, cells_in, cells_in_caption
from core.grid.position import MEANINGS, Position, Side
from core.grid.puzzle import MAX_SIDE, Puzzle

# The ways in: `/solve-grid`, its message menu, its paste box, and a message to the bot.

_LONGEST_NEAR = 100


@app_commands.command(name="solve-grid")
async def solve_grid(
    interaction: Interaction,
    file: discord.Attachment | None = None,
    puzzle: str | None = None,
    show: Literal["solution", "steps", "hint"] | None = None,
    near: str | None = None,
    private: bool = False,
    rows: Range[int, 1, MAX_SIDE] | None = None,
    columns: Range[int, 1, MAX_SIDE] | None = None,
    clue: Range[int, 0, 9] | None = None,
) -> None:
    # Steps and hints spoil a puzzle, and only one person can page through them.
    private = private or show in ("steps", "hint") or bool(near)
    async with responding(interaction, private=private) as reply:
        options = {"rows": rows, "columns": columns, "clue": clue}
        uniform = {name: value for name, value in options.items() if value is not None}
        if len([each for each in (puzzle, file, uniform or None) if each is not None]) > 1:
            raise InputError("grid-one-source")
        if file:
            async with downloaded(reply, RemoteFile.of(file)) as data:
                await answer(reply, data, Show(show or Show.CLUES), near or "")
        elif puzzle is not None:
            await answer(reply, puzzle, Show(show or Show.CLUES), near or "")
        else:
            await _answer(reply, Puzzle.uniform(**uniform), Show(show or Show.SOLUTION), near or "")


@app_commands.context_menu(name="Solve grid")
async def solve_message(interaction: Interaction, message: discord.Message) -> None:
    async with responding(interaction, private=True) as reply:
        content = attachments.read(reply, message)
        cells = cells_in_caption(content.text) if content.files else None
        await attachments.for_each(reply, content, partial(answer, reply, cells=cells))


@route("grid-original", Responds.PRIVATELY)
async def solve_original(reply: InteractionReply) -> None:
    await _answer(reply, Puzzle.uniform(), Show.SOLUTION)


@route("grid-submit", Responds.AS_ASKED)
async def submit(reply: InteractionReply) -> None:
    text, file = (
        typed(reply)["puzzle"],
        next(iter(MessageContent.of_modal(reply.interaction).files), None),
    )
    if file and text.strip():
        raise InputError("grid-file-or-text")
    if file:
        async with downloaded(reply, file) as data:
            await _answer(reply, data)
    else:
        near = typed(reply).get("near", "").strip()
        await _answer(reply, text, near=near)


async def answer(
    reply: Reply,
    source: str | bytes,
    show: Show = Show.CLUES,
    near: str = "",
    cells: Cells | None = None,
) -> None:
    """Answer a file's bytes or a typed text. `cells` are from the words that came with it."""
    reply.admit()
    if isinstance(source, str) and (asked := cells_in(source)):
        await answer_cells(reply, asked)
        return
    try:
        await send_new(reply, show, jobs.answer, source, show, near, cells)
    except InputError as error:
        if isinstance(source, bytes) or not source.strip() or len(source) > ui.MAX_INPUT_TEXT:
            raise
        await refuse(reply, error.message, modals.paste(reply.tr, source, near[:_LONGEST_NEAR]))


async def answer_cells(reply: Reply, cells: Cells, key: str | None = None) -> None:
    """Words about a grid that was sent before: the one under this key, or else the latest."""
    whose = reply.server_id, reply.user_id
    if not (key := key or await reply.run(uploads.latest, UploadKind.GRID, *whose)):
        raise InputError("grid-none-yet")
    if cells.corrections:
        await send_corrected(reply, key, cells.corrections, cells.near)
    else:
        await send_stored(reply, reply.context(key), Show.HINT, cells.near)


async def _answer(
    reply: Reply, source: str | bytes | Puzzle, show: Show = Show.CLUES, near: str = ""
) -> None:
    await send_new(reply, show, jobs.answer, source, show, near)


COMMANDS: tuple[Any, ...] = (
    solve_grid,
    solve_message,
)


# The buttons on an answer, and the small boxes that some of them open.


@route("grid-own", Responds.PRIVATELY)
async def own(reply: InteractionReply) -> None:
    await reply.ask(modals.paste(reply.tr))


@route("grid-edit", Responds.PRIVATELY)
async def edit(reply: InteractionReply, key: str) -> None:
    text = editable(Position.from_text(await stored(reply, key)))
    if len(text) > ui.MAX_INPUT_TEXT:
        file = ui.File("grid.txt", text.encode())
        await reply.send(ui.screen(reply.tr("grid-edit-file"), file))
    else:
        await reply.ask(modals.paste(reply.tr, text))


@route("grid-fix", Responds.PRIVATELY)
async def fix(reply: InteractionReply, key: str) -> None:
    await reply.ask(modals.corrections(reply.tr, key, Position.from_text(await stored(reply, key))))


@route("grid-fixed", Responds.AS_ASKED)
async def fixed(reply: InteractionReply, key: str) -> None:
    await send_corrected(reply, key, typed(reply)["cells"])


@route("grid-fix-typo", Responds.AS_ASKED)
async def fix_typo(reply: InteractionReply, key: str, correction: str) -> None:
    await send_corrected(reply, key, correction)


@route("grid-part", Responds.AS_ASKED)
async def part(reply: InteractionReply, key: str) -> None:
    await send_new(reply, Show.CLUES, jobs.answer_recut, await stored(reply, key), frozenset(Side))


@route("grid-whole", Responds.AS_ASKED)
async def whole(reply: InteractionReply, key: str) -> None:
    await send_new(reply, Show.CLUES, jobs.answer_recut, await stored(reply, key), frozenset())


@route("grid-cut", Responds.PRIVATELY)
async def cut(reply: InteractionReply, key: str) -> None:
    sides = frozenset(map(Side, picked(reply)))
    await send_new(reply, Show.CLUES, jobs.answer_recut, await stored(reply, key), sides)


@route("grid-paint", Responds.PRIVATELY)
async def paint(reply: InteractionReply, key: str, index: str, meant: str) -> None:
    meaning = next(each for each, word in MEANINGS.items() if word == meant)
    text = await stored(reply, key)
    await send_new(reply, Show.CLUES, jobs.answer_repainted, text, int(index), meaning)


@route("grid-more", Responds.PRIVATELY)
async def more(reply: InteractionReply, key: str) -> None:
    await send_stored(reply, reply.context(key), Show.MENU)


@route("grid-reveal", Responds.PRIVATELY)
async def reveal(reply: InteractionReply, key: str) -> None:
    await send_stored(reply, reply.context(key), Show.SOLUTION)


@route("grid-image", Responds.PRIVATELY)
async def image(reply: InteractionReply, key: str, revealed: str) -> None:
    show = Show.SOLUTION if revealed == "1" else Show.CLUES
    await send_stored(reply, reply.context(key, as_picture=True), show)


@route("grid-hint", Responds.PRIVATELY)
async def hint(reply: InteractionReply, key: str) -> None:
    await send_stored(reply, reply.context(key), Show.HINT)


@route("grid-next-hint")
async def next_hint(reply: InteractionReply, key: str, as_picture: str, number: str) -> None:
    await _turn(reply, reply.context(key, as_picture=as_picture == "1"), Show.HINT, int(number))


@route("grid-steps", Responds.PRIVATELY)
async def steps(reply: InteractionReply, key: str) -> None:
    await send_stored(reply, reply.context(key), Show.STEPS)


@route("grid-page")
async def turn_page(reply: InteractionReply, key: str, as_picture: str, page: str, _: str) -> None:
    await _turn(reply, reply.context(key, as_picture=as_picture == "1"), Show.STEPS, int(page))


@route("grid-jump", Responds.PRIVATELY)
async def jump(reply: InteractionReply, key: str, as_picture: str, pages: str) -> None:
    await reply.ask(modals.page(reply.tr, key, as_picture, int(pages)))


@route("grid-jumped")
async def jumped(reply: InteractionReply, key: str, as_picture: str, pages: str) -> None:
    page = typed(reply)["page"].strip()
    if not (page.isdecimal() and 1 <= int(page) <= int(pages)):
        raise InputError("grid-no-such-page", found=page, pages=int(pages))
    await _turn(reply, reply.context(key, as_picture=as_picture == "1"), Show.STEPS, int(page))


@route("grid-near", Responds.PRIVATELY)
async def near(reply: InteractionReply, key: str) -> None:
    await reply.ask(modals.near(reply.tr, key))


@route("grid-near-cell", Responds.PRIVATELY)
async def near_cell(reply: InteractionReply, key: str) -> None:
    await send_stored(reply, reply.context(key), Show.HINT, typed(reply)["cell"])


@route("grid-near-page")
async def turn_near(
    reply: InteractionReply, key: str, as_picture: str, cell: str, number: str, _: str
) -> None:
    await _turn(
        reply, reply.context(key, as_picture=as_picture == "1"), Show.HINT, int(number), cell
    )


async def _turn(
    reply: InteractionReply, context: RenderContext, show: Show, number: int, cell: str = ""
) -> None:
    found = await ask_again(reply, context, show, number, cell)
    # One reader of a public answer must not spoil it for the others.
    if reply.is_on_private_message or reply.is_direct_message:
        await reply.update(found.screen)
    else:
        await reply.send(found.screen)


# Running a job for someone, keeping the grid for the buttons, and sending the screen.

P = ParamSpec("P")


async def stored(reply: Reply, key: str) -> str:
    return (await attachments.find(reply, UploadKind.GRID, key)).decode()


async def send_new(
    reply: Reply,
    show: Show,
    job: Callable[Concatenate[RenderContext, P], Shown],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Answer a new or a changed grid. Only the grid is kept, never what it was read from."""
    context = reply.context(new_key())
    first = await reply.in_worker(job, context, *args, **kwargs)
    await attachments.keep(reply, UploadKind.GRID, context.key, first.text.encode())
    await _keep_followed(reply, first)
    await _send(reply, context, first, show)


async def send_corrected(reply: Reply, key: str, corrections: str, near: str = "") -> None:
    text = await stored(reply, key)
    await send_new(reply, Show.CLUES, jobs.answer_corrected, text, corrections, near)


async def send_stored(reply: Reply, context: RenderContext, show: Show, near: str = "") -> None:
    await _send(reply, context, await ask_again(reply, context, show, near=near), show)


async def ask_again(
    reply: Reply, context: RenderContext, show: Show, number: int | None = None, near: str = ""
) -> Shown:
    text = await stored(reply, context.key)
    shown = await reply.in_worker(jobs.answer_stored, context, text, show, number, near)
    await _keep_followed(reply, shown)
    return shown


async def _keep_followed(reply: Reply, shown: Shown) -> None:
    if shown.followed:
        key, text = shown.followed
        await attachments.keep(reply, UploadKind.GRID, key, text.encode())


async def _send(reply: Reply, context: RenderContext, first: Shown, show: Show) -> None:
    """The answer at once; counts, unsettled cells and typos when they are ready."""
    await reply.send(first.screen)
    if first.unfinished:
        await reply.revise(await reply.in_worker(jobs.finish_answer, context, first, show))
