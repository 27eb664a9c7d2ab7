"""The ways in: `/solve-grid`, its message menu, its paste box, and a message to the bot."""

from functools import partial
from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot import ui
from bot.features.solve import buttons, forms, jobs  # noqa: F401 (buttons adds its routes)
from bot.features.solve.jobs import Show
from bot.features.solve.sending import send_corrected, send_new, send_stored
from bot.gateway.material import Attached, Material
from bot.replying import keeping
from bot.replying.answering import responding
from bot.replying.downloads import downloaded
from bot.replying.forms import refuse
from bot.replying.replies import InteractionReply, Reply
from bot.replying.routing import Responds, route, typed
from bot.services import Interaction
from bot.storage import uploads
from bot.storage.uploads import UploadKind
from core.errors import InputError
from core.grid.corrections import Cells, cells_in, cells_in_caption
from core.grid.puzzle import MAX_SIDE, Puzzle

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
            async with downloaded(reply, Attached.of(file)) as data:
                await answer(reply, data, Show(show or Show.CLUES), near or "")
        elif puzzle is not None:
            await answer(reply, puzzle, Show(show or Show.CLUES), near or "")
        else:
            await _answer(reply, Puzzle.uniform(**uniform), Show(show or Show.SOLUTION), near or "")


@app_commands.context_menu(name="Solve grid")
async def solve_message(interaction: Interaction, message: discord.Message) -> None:
    async with responding(interaction, private=True) as reply:
        material = keeping.read(reply, message)
        cells = cells_in_caption(material.text) if material.files else None
        await keeping.for_each(reply, material, partial(answer, reply, cells=cells))


@route("grid-original", Responds.PRIVATELY)
async def solve_original(reply: InteractionReply) -> None:
    await _answer(reply, Puzzle.uniform(), Show.SOLUTION)


@route("grid-submit", Responds.AS_ASKED)
async def submit(reply: InteractionReply) -> None:
    text, file = typed(reply)["puzzle"], next(iter(Material.of_form(reply.interaction).files), None)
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
        if isinstance(source, bytes) or not source.strip() or len(source) > ui.MAX_BOX_TEXT:
            raise
        await refuse(reply, error.remark, forms.paste(reply.say, source, near[:_LONGEST_NEAR]))


async def answer_cells(reply: Reply, cells: Cells, key: str | None = None) -> None:
    """Words about a grid that was sent before: the one under this key, or else the latest."""
    whose = reply.server_id, reply.user_id
    if not (key := key or await reply.run(uploads.latest, UploadKind.GRID, *whose)):
        raise InputError("grid-none-yet")
    if cells.corrections:
        await send_corrected(reply, key, cells.corrections, cells.near)
    else:
        await send_stored(reply, reply.look(key), Show.HINT, cells.near)


async def _answer(
    reply: Reply, source: str | bytes | Puzzle, show: Show = Show.CLUES, near: str = ""
) -> None:
    await send_new(reply, show, jobs.answer, source, show, near)


COMMANDS: tuple[Any, ...] = (
    solve_grid,
    solve_message,
)
