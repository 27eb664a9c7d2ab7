"""`/solve-grid`, its context menu, and the handlers of the buttons and modals on its answers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import methodcaller
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.discord_api.message_content import MessageContent, RemoteFile
from bot.features.solve import controls, jobs
from bot.features.solve.analysis import Show
from bot.features.solve.screens import FIRST_VIEW, View, lesson, menu
from bot.interactions import attachments
from bot.interactions.errors import responding
from bot.interactions.replies import InteractionReply, Reply
from bot.interactions.routing import Responds, picked, refuse, route, typed
from bot.interactions.services import Interaction
from bot.runtime.randomness import new_key
from bot.storage.uploads import UploadKind, latest
from bot.ui import components as ui
from bot.ui.grid.reasons import Stage, Technique
from core.errors import InputError
from core.grid.corrections import NO_CELLS, Cells, cells_in, cells_in_caption, corrected
from core.grid.position import Position, Side, read_meanings
from core.grid.puzzle import MAX_SIDE, Puzzle

_MAX_NEAR_LENGTH = 100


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
        if sum(source is not None for source in (puzzle, file, uniform or None)) > 1:
            raise InputError("grid-one-source")
        cells = Cells(near=near or "")
        if file:
            async with attachments.downloaded(reply, RemoteFile.of(file)) as data:
                await answer(reply, data, Show(show or Show.CLUES), cells)
        elif puzzle is not None:
            await answer(reply, puzzle, Show(show or Show.CLUES), cells)
        else:
            await _send_new(reply, Puzzle.uniform(**uniform), Show(show or Show.SOLUTION), cells)


@app_commands.context_menu(name="Solve grid")
async def solve_message(interaction: Interaction, message: discord.Message) -> None:
    async with responding(interaction, private=True) as reply:
        content = attachments.read(reply, message)
        cells = cells_in_caption(content.text) if content.files else None
        await attachments.for_each(reply, content, partial(answer, reply, cells=cells))


async def answer(
    reply: Reply, source: str | bytes, show: Show = Show.CLUES, cells: Cells | None = None
) -> None:
    """Answer a file's bytes or a typed text. `cells` is what was said about its cells."""
    reply.admit()
    cells = cells or NO_CELLS
    if isinstance(source, str) and (asked := cells_in(source)):
        await answer_cells(reply, asked)
        return
    try:
        await _send_new(reply, source, show, cells)
    except InputError as error:
        if isinstance(source, bytes) or not source.strip() or len(source) > ui.MAX_INPUT_TEXT:
            raise
        modal = controls.grid_modal(reply.tr, source, cells.near[:_MAX_NEAR_LENGTH], show)
        await refuse(reply, error.message, modal)


async def answer_cells(reply: Reply, cells: Cells, key: str | None = None) -> None:
    """Answer `C4=7`, `near K8` or `hint`, for the grid under `key` or the user's latest."""
    key = key or await reply.run(latest, UploadKind.GRID, reply.server_id, reply.user_id)
    if not key:
        raise InputError("grid-none-yet")
    if cells.corrections:
        await _send_changed(reply, key, partial(corrected, text=cells.corrections), cells.near)
    else:
        await _send_stored(reply, key, Show.HINT, cells.near, View(Stage.ANSWER))


# Sending a new grid


@route("grid-original", Responds.PRIVATELY)
async def _solve_original(reply: InteractionReply) -> None:
    """Solve the 2005 newspaper puzzle that inspired the bot: 8×8, with every clue a 4."""
    await _send_new(reply, Puzzle.uniform(), Show.SOLUTION)


@route("grid-own", Responds.PRIVATELY)
async def _ask_for_grid(reply: InteractionReply) -> None:
    await reply.ask(controls.grid_modal(reply.tr))


@route("grid-submit", Responds.AS_ASKED)
async def _submit_grid(reply: InteractionReply, show: str) -> None:
    fields, files = typed(reply), MessageContent.of_modal(reply.interaction).files
    if not files:
        cells = Cells(near=fields.get("near", "").strip())
        await _send_new(reply, fields["puzzle"], Show(show), cells)
    elif fields["puzzle"].strip():
        raise InputError("grid-file-or-text")
    else:
        async with attachments.downloaded(reply, files[0]) as data:
            await _send_new(reply, data, Show(show))


# Changing a stored grid


@route("grid-edit", Responds.PRIVATELY)
async def _edit(reply: InteractionReply, key: str) -> None:
    text = controls.editable_text(Position.from_text(await _load(reply, key)))
    if len(text) > ui.MAX_INPUT_TEXT:
        await reply.send(ui.screen(reply.tr("grid-edit-file"), ui.File("grid.txt", text.encode())))
    else:
        await reply.ask(controls.grid_modal(reply.tr, text))


@route("grid-fix", Responds.PRIVATELY)
async def _ask_for_corrections(reply: InteractionReply, key: str) -> None:
    position = Position.from_text(await _load(reply, key))
    await reply.ask(controls.corrections_modal(reply.tr, key, position))


@route("grid-fixed", Responds.AS_ASKED)
@route("grid-fix-typo", Responds.AS_ASKED)
async def _correct(reply: InteractionReply, key: str, corrections: str = "") -> None:
    """Take a button's or the modal's corrections."""
    await _send_changed(reply, key, partial(corrected, text=corrections or typed(reply)["cells"]))


@route("grid-cut", Responds.AS_ASKED)
async def _cut(reply: InteractionReply, key: str, sides: str = "") -> None:
    """Take a button's or the menu's word for the sides beyond which the puzzle goes on."""
    named = sides.split() or picked(reply)
    cut = frozenset(() if controls.NO_SIDES in named else map(Side, named))
    await _send_changed(reply, key, partial(replace, cut=cut, assumed_edges=frozenset()))


@route("grid-read-as", Responds.PRIVATELY)
async def _read_as(reply: InteractionReply, key: str, answer: str = "") -> None:
    """Take a button's or a menu's word for what a picture's colours mean, and answer again."""
    meanings = read_meanings(answer or picked(reply)[0])
    await _send_changed(reply, key, methodcaller("painted", meanings))


# Showing a stored grid


@route("grid-more", Responds.PRIVATELY)
async def _show_menu(reply: InteractionReply, key: str) -> None:
    await reply.send(await reply.in_worker(menu, reply.context(key), await _load(reply, key)))


@route("grid-image", Responds.PRIVATELY)
async def _show_as_picture(reply: InteractionReply, key: str, revealed: str) -> None:
    show = Show.SOLUTION if revealed == "1" else Show.CLUES
    await _send_stored(reply, key, show, view=View(as_picture=True))


@route("grid-stage")
async def _turn_hint(reply: InteractionReply, key: str, as_picture: str, stage: str) -> None:
    await _turn(reply, key, Show.HINT, "", View(Stage(stage), as_picture=as_picture == "1"))


@route("grid-page")
async def _turn_page(
    reply: InteractionReply, key: str, as_picture: str, near: str, page: str, _slot: str
) -> None:
    await _turn(reply, key, Show.STEPS, near, View(page=int(page), as_picture=as_picture == "1"))


@route("grid-why-wrong", Responds.PRIVATELY)
async def _prove_wrong(reply: InteractionReply, key: str, as_picture: str, cell: str) -> None:
    await _send_stored(reply, key, Show.HINT, cell, View(as_picture=as_picture == "1"))


@route("grid-lesson", Responds.PRIVATELY)
async def _teach(reply: InteractionReply, technique: str) -> None:
    await reply.send(await reply.in_worker(lesson, reply.context(""), Technique(technique)))


@route("grid-other-lesson")
async def _teach_another(reply: InteractionReply) -> None:
    await reply.update(await reply.in_worker(lesson, reply.context(""), Technique(*picked(reply))))


@route("grid-near", Responds.PRIVATELY)
async def _ask_for_cell(reply: InteractionReply, key: str) -> None:
    await reply.ask(controls.near_modal(reply.tr, key))


@route("grid-near-cell", Responds.PRIVATELY)
async def _submit_cell(reply: InteractionReply, key: str) -> None:
    await _send_stored(reply, key, Show.HINT, typed(reply)["cell"])


# Running a job and sending its screen


async def _send_new(
    reply: Reply, source: str | bytes | Puzzle, show: Show, cells: Cells = NO_CELLS
) -> None:
    context = reply.context(new_key())
    await _send(reply, await reply.in_worker(jobs.answer, context, source, show, cells))


async def _send_changed(
    reply: Reply, key: str, change: Callable[[Position], Position], near: str = ""
) -> None:
    job = partial(jobs.answer_changed, reply.context(new_key()), change, near)
    first, last = await _load(reply, controls.first_key(key)), await _load(reply, key)
    await _send(reply, await reply.in_worker(job, first, last))


async def _send_stored(
    reply: Reply, key: str, show: Show, near: str = "", view: View = FIRST_VIEW
) -> None:
    text, context = await _load(reply, key), reply.context(key)
    await _send(reply, await reply.in_worker(jobs.answer_stored, context, text, show, near, view))


route("grid-reveal", Responds.PRIVATELY)(partial(_send_stored, show=Show.SOLUTION))
route("grid-hint", Responds.PRIVATELY)(partial(_send_stored, show=Show.HINT))
route("grid-steps", Responds.PRIVATELY)(partial(_send_stored, show=Show.STEPS))


async def _turn(reply: InteractionReply, key: str, show: Show, near: str, view: View) -> None:
    """Show another page or hint, in place unless that would spoil a public answer for others."""
    text, context = await _load(reply, key), reply.context(key)
    rendered = await reply.in_worker(jobs.answer_stored, context, text, show, near, view)
    await _store(reply, rendered)
    is_in_place = reply.is_on_private_message or reply.is_direct_message
    await (reply.update if is_in_place else reply.send)(rendered.screen)


async def _send(reply: Reply, rendered: jobs.Rendered) -> None:
    """Send a screen at once, and edit in counts, unsettled cells and typos when they are ready."""
    await _store(reply, rendered)
    await reply.send(rendered.screen)
    if rendered.finish:
        await reply.revise(await reply.in_worker(rendered.finish))


async def _store(reply: Reply, rendered: jobs.Rendered) -> None:
    for key, text in rendered.to_store.items():
        await attachments.keep(reply, UploadKind.GRID, key, text.encode())


async def _load(reply: Reply, key: str) -> str:
    return (await attachments.find(reply, UploadKind.GRID, key)).decode()
