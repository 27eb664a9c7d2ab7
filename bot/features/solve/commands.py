"""The ways in: `/solve-grid`, its message menu, its paste box, and a message to the bot."""

from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot import ui
from bot.features.solve import buttons, forms, jobs  # noqa: F401 (buttons adds its routes)
from bot.features.solve.jobs import Show
from bot.features.solve.sending import look_for, send_corrected, send_new, send_stored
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
from core.grid.corrections import is_correction, is_near_request
from core.grid.puzzle import MAX_SIDE, Puzzle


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
        if (puzzle is not None) + (file is not None) + bool(uniform) > 1:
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
        await keeping.for_each(reply, Material.of(message), lambda data, _: answer(reply, data))


@route("grid-submit", Responds.AS_ASKED)
async def submit(reply: InteractionReply) -> None:
    text, file = typed(reply)["puzzle"], next(iter(Material.of_form(reply.interaction).files), None)
    if file and text.strip():
        raise InputError("grid-file-or-text")
    if file:
        async with downloaded(reply, file) as data:
            await _answer(reply, data)
    else:
        await _answer(reply, text)


async def answer(
    reply: Reply, source: str | bytes, show: Show = Show.CLUES, near: str = ""
) -> None:
    """Answer a file's bytes or a typed text. A refused text is offered back in the paste box."""
    reply.admit()
    if isinstance(source, bytes) or not 0 < len(source.strip()) <= len(source) <= ui.MAX_BOX_TEXT:
        await _answer(reply, source, show, near)
    elif is_correction(source):
        await send_corrected(reply, await _latest_grid(reply), source)
    elif is_near_request(source):
        reply.private = True
        await send_stored(reply, look_for(reply, await _latest_grid(reply)), Show.HINT, source)
    else:
        try:
            await _answer(reply, source, show, near)
        except InputError as error:
            await refuse(reply, error.remark, forms.paste(reply.say, source))


async def _answer(
    reply: Reply, source: str | bytes | Puzzle, show: Show = Show.CLUES, near: str = ""
) -> None:
    await send_new(reply, show, jobs.answer, source, show, near)


async def _latest_grid(reply: Reply) -> str:
    run = reply.services.database.run
    key = await run(uploads.latest, UploadKind.GRID, reply.server_id, reply.user_id)
    if key is None:
        raise InputError("grid-none-yet")
    return key


COMMANDS: tuple[Any, ...] = (
    solve_grid,
    solve_message,
)
