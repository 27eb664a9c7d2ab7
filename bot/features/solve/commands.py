"""`/solve-grid`, its message menu, its paste box and the buttons on its answers."""

from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot import ui
from bot.features.solve import jobs, screens
from bot.features.solve.jobs import Show
from bot.games.queries import new_key
from bot.gateway import uploads
from bot.gateway.downloads import Material, download
from bot.gateway.replies import InteractionReply, Reply, responding
from bot.gateway.routing import Responds, route, typed
from bot.services import Interaction
from bot.ui.look import Look
from core.errors import InputError
from core.grid.puzzle import MAX_SIDE, Puzzle


@app_commands.command(name="solve-grid")
async def solve_grid(
    interaction: Interaction,
    puzzle: str | None = None,
    file: discord.Attachment | None = None,
    rows: Range[int, 1, MAX_SIDE] | None = None,
    columns: Range[int, 1, MAX_SIDE] | None = None,
    clue: Range[int, 0, 9] | None = None,
    show: Literal["solution", "steps", "hint"] | None = None,
    private: bool = False,
) -> None:
    # Steps and hints spoil a puzzle, and only one person can page through them.
    async with responding(interaction, private=private or show in ("steps", "hint")) as reply:
        options = {"rows": rows, "columns": columns, "clue": clue}
        uniform = {name: value for name, value in options.items() if value is not None}
        if (puzzle is not None) + (file is not None) + bool(uniform) > 1:
            raise InputError("grid-one-source")
        source = await download(file) if file else puzzle
        if source is not None:
            await answer(reply, source, Show(show or Show.CLUES))
        else:
            await answer(reply, str(Puzzle.uniform(**uniform)), Show(show or Show.SOLUTION))


@app_commands.context_menu(name="Solve grid")
async def solve_message(interaction: Interaction, message: discord.Message) -> None:
    async with responding(interaction, private=True) as reply:
        await uploads.for_each(reply, Material.of(message), lambda data, _: answer(reply, data))


async def answer(reply: Reply, source: str | bytes, show: Show = Show.CLUES) -> None:
    look = _look(reply, new_key())
    first = await reply.services.solving.run(reply.user_id, jobs.answer, look, source, show)
    reply.private |= first.is_hint  # A fragment gets a hint without asking for one.
    await uploads.keep(reply, look.key, first.text.encode())
    await _send(reply, look, first, show)


@route("grid-submit", Responds.AS_ASKED)
async def submit(reply: InteractionReply) -> None:
    await answer(reply, typed(reply)["puzzle"])


@route("grid-own", Responds.PRIVATELY)
async def own(reply: InteractionReply) -> None:
    await reply.ask(screens.form(reply.say))


@route("grid-edit", Responds.PRIVATELY)
async def edit(reply: InteractionReply, key: str) -> None:
    data = await uploads.find(reply, key)
    if len(data) > ui.MAX_BOX_TEXT:
        await reply.send(ui.screen(reply.say("grid-edit-file"), ui.File("grid.txt", data)))
    else:
        await reply.ask(screens.form(reply.say, text=data.decode()))


@route("grid-reveal", Responds.PRIVATELY)
async def reveal(reply: InteractionReply, key: str) -> None:
    await _show_stored(reply, _look(reply, key), Show.SOLUTION)


@route("grid-image", Responds.PRIVATELY)
async def image(reply: InteractionReply, key: str, revealed: str) -> None:
    show = Show.SOLUTION if revealed == "1" else Show.CLUES
    await _show_stored(reply, _look(reply, key, "1"), show)


@route("grid-steps", Responds.PRIVATELY)
async def steps(reply: InteractionReply, key: str) -> None:
    await _show_stored(reply, _look(reply, key), Show.STEPS)


@route("grid-hint", Responds.PRIVATELY)
async def hint(reply: InteractionReply, key: str) -> None:
    await _show_stored(reply, _look(reply, key), Show.HINT)


@route("grid-page")
async def turn_page(reply: InteractionReply, key: str, as_picture: str, page: str, _: str) -> None:
    found = await _ask_again(reply, _look(reply, key, as_picture), Show.STEPS, int(page))
    await reply.update(found.screen)


@route("grid-next-hint")
async def next_hint(reply: InteractionReply, key: str, as_picture: str, number: str) -> None:
    found = await _ask_again(reply, _look(reply, key, as_picture), Show.HINT, int(number))
    # A hint asked for by message is public, and one reader must not spoil it for the others.
    if reply.is_on_private_message or not reply.server_id:
        await reply.update(found.screen)
    else:
        reply.private = True
        await reply.send(found.screen)


def _look(reply: Reply, key: str, as_picture: str = "0") -> Look:
    return Look(reply.say, reply.preferences.theme, key, as_picture == "1")


async def _ask_again(reply: Reply, look: Look, show: Show, number: int = 1) -> jobs.Shown:
    text = (await uploads.find(reply, look.key)).decode()
    return await reply.services.solving.run(
        reply.user_id, jobs.answer_stored, look, text, show, number
    )


async def _show_stored(reply: Reply, look: Look, show: Show) -> None:
    await _send(reply, look, await _ask_again(reply, look, show), show)


async def _send(reply: Reply, look: Look, first: jobs.Shown, show: Show) -> None:
    """The answer at once; counts, unsettled cells and typos when they are ready."""
    await reply.send(first.screen)
    if first.unfinished:
        follow_up = reply.services.solving.follow_up
        await reply.revise(await follow_up(reply.user_id, jobs.finish_answer, look, first, show))


COMMANDS: tuple[Any, ...] = (
    solve_grid,
    solve_message,
)
