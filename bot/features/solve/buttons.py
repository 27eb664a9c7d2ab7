"""The buttons on an answer, and the small boxes that some of them open."""

from bot import ui
from bot.features.solve import forms, jobs
from bot.features.solve.given import editable
from bot.features.solve.jobs import Show
from bot.features.solve.sending import (
    ask_again,
    send_corrected,
    send_new,
    send_stored,
    stored,
)
from bot.replying.replies import InteractionReply
from bot.replying.routing import Responds, picked, route, typed
from bot.ui.look import Look
from core.errors import InputError
from core.grid.position import MEANINGS, Position, Side


@route("grid-own", Responds.PRIVATELY)
async def own(reply: InteractionReply) -> None:
    await reply.ask(forms.paste(reply.say))


@route("grid-edit", Responds.PRIVATELY)
async def edit(reply: InteractionReply, key: str) -> None:
    text = editable(Position.from_text(await stored(reply, key)))
    if len(text) > ui.MAX_BOX_TEXT:
        file = ui.File("grid.txt", text.encode())
        await reply.send(ui.screen(reply.say("grid-edit-file"), file))
    else:
        await reply.ask(forms.paste(reply.say, text))


@route("grid-fix", Responds.PRIVATELY)
async def fix(reply: InteractionReply, key: str) -> None:
    await reply.ask(forms.corrections(reply.say, key, Position.from_text(await stored(reply, key))))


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


@route("grid-show", Responds.PRIVATELY)
async def show_privately(
    reply: InteractionReply, key: str, asker: str, show: str, near: str
) -> None:
    if reply.user_id != int(asker):
        raise InputError("grid-not-yours")
    await send_stored(reply, reply.look(key), Show(show), near)


@route("grid-more", Responds.PRIVATELY)
async def more(reply: InteractionReply, key: str) -> None:
    await send_stored(reply, reply.look(key), Show.MENU)


@route("grid-reveal", Responds.PRIVATELY)
async def reveal(reply: InteractionReply, key: str) -> None:
    await send_stored(reply, reply.look(key), Show.SOLUTION)


@route("grid-image", Responds.PRIVATELY)
async def image(reply: InteractionReply, key: str, revealed: str) -> None:
    show = Show.SOLUTION if revealed == "1" else Show.CLUES
    await send_stored(reply, reply.look(key, as_picture=True), show)


@route("grid-hint", Responds.PRIVATELY)
async def hint(reply: InteractionReply, key: str) -> None:
    await send_stored(reply, reply.look(key), Show.HINT)


@route("grid-next-hint")
async def next_hint(reply: InteractionReply, key: str, as_picture: str, number: str) -> None:
    await _turn(reply, reply.look(key, as_picture=as_picture == "1"), Show.HINT, int(number))


@route("grid-steps", Responds.PRIVATELY)
async def steps(reply: InteractionReply, key: str) -> None:
    await send_stored(reply, reply.look(key), Show.STEPS)


@route("grid-page")
async def turn_page(reply: InteractionReply, key: str, as_picture: str, page: str, _: str) -> None:
    await _turn(reply, reply.look(key, as_picture=as_picture == "1"), Show.STEPS, int(page))


@route("grid-jump", Responds.PRIVATELY)
async def jump(reply: InteractionReply, key: str, as_picture: str, pages: str) -> None:
    await reply.ask(forms.page(reply.say, key, as_picture, int(pages)))


@route("grid-jumped")
async def jumped(reply: InteractionReply, key: str, as_picture: str, pages: str) -> None:
    page = typed(reply)["page"].strip()
    if not (page.isdecimal() and 1 <= int(page) <= int(pages)):
        raise InputError("grid-no-such-page", found=page, pages=int(pages))
    await _turn(reply, reply.look(key, as_picture=as_picture == "1"), Show.STEPS, int(page))


@route("grid-near", Responds.PRIVATELY)
async def near(reply: InteractionReply, key: str) -> None:
    await reply.ask(forms.near(reply.say, key))


@route("grid-near-cell", Responds.PRIVATELY)
async def near_cell(reply: InteractionReply, key: str) -> None:
    await send_stored(reply, reply.look(key), Show.HINT, typed(reply)["cell"])


@route("grid-near-page")
async def turn_near(
    reply: InteractionReply, key: str, as_picture: str, cell: str, number: str, _: str
) -> None:
    await _turn(reply, reply.look(key, as_picture=as_picture == "1"), Show.HINT, int(number), cell)


async def _turn(
    reply: InteractionReply, look: Look, show: Show, number: int, cell: str = ""
) -> None:
    found = await ask_again(reply, look, show, number, cell)
    # One reader of a public answer must not spoil it for the others.
    if reply.is_on_private_message or reply.is_direct_message:
        await reply.update(found.screen)
    else:
        await reply.send(found.screen)
