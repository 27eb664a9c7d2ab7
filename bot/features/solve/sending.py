"""Running a job for someone, keeping the grid for the buttons, and sending the screen."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from bot.features.solve import jobs, screens
from bot.features.solve.jobs import Show, Shown
from bot.randomness import new_key
from bot.replying import keeping
from bot.replying.replies import Reply
from bot.storage.uploads import UploadKind
from bot.ui.look import Look

P = ParamSpec("P")


async def stored(reply: Reply, key: str) -> str:
    return (await keeping.find(reply, UploadKind.GRID, key)).decode()


async def send_new(
    reply: Reply,
    show: Show,
    job: Callable[Concatenate[Look, P], Shown],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Answer a new or a changed grid. Only the grid is kept, never what it was read from."""
    look = reply.look(new_key())
    first = await reply.in_worker(job, look, *args, **kwargs)
    await keeping.keep(reply, UploadKind.GRID, look.key, first.text.encode())
    await _keep_followed(reply, first)
    await _send(reply, look, first, show)


async def send_corrected(reply: Reply, key: str, corrections: str, near: str = "") -> None:
    text = await stored(reply, key)
    await send_new(reply, Show.CLUES, jobs.answer_corrected, text, corrections, near)


async def send_stored(reply: Reply, look: Look, show: Show, near: str = "") -> None:
    await _send(reply, look, await ask_again(reply, look, show, near=near), show)


async def ask_again(
    reply: Reply, look: Look, show: Show, number: int | None = None, near: str = ""
) -> Shown:
    text = await stored(reply, look.key)
    shown = await reply.in_worker(jobs.answer_stored, look, text, show, number, near)
    await _keep_followed(reply, shown)
    return shown


async def _keep_followed(reply: Reply, shown: Shown) -> None:
    if shown.followed:
        key, text = shown.followed
        await keeping.keep(reply, UploadKind.GRID, key, text.encode())


async def _send(reply: Reply, look: Look, first: Shown, show: Show) -> None:
    """The answer at once; counts, unsettled cells and typos when they are ready."""
    if reply.is_for_asker_alone(first.screen) and not reply.can_be_private:
        show = Show.HINT if first.followed else show
        await reply.send(screens.behind_a_button(look, reply.user_id, show, first.near))
        return
    await reply.send(first.screen)
    if first.unfinished:
        await reply.revise(await reply.in_worker(jobs.finish_answer, look, first, show))
