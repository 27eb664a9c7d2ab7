"""Route every press and modal by its `custom_id`, so that none depends on memory."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from copy import deepcopy
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

import discord
from pydantic import TypeAdapter

from bot.games import queries as games
from bot.interactions import attachments, boards
from bot.interactions.errors import answering
from bot.interactions.replies import InteractionReply, Reply
from bot.interactions.services import Interaction
from bot.runtime import randomness
from bot.storage import uploads
from bot.storage.database import StorageError
from bot.ui import components as ui
from core.errors import InputError, Message

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


class Responds(Enum):
    """How a route usually responds. Discord must be told that when slow work is deferred."""

    IN_PLACE = auto()
    """By changing the pressed message. Any new message, other than a board, is private."""
    PRIVATELY = auto()
    PUBLICLY = auto()
    AS_ASKED = auto()
    """As the ID's last part says, `private` or `public`, or else like the pressed message."""


class _Route(NamedTuple):
    handler: Callable[..., Awaitable[None]]
    responds: Responds


ROUTES: dict[str, _Route] = {}
_locks: WeakValueDictionary[tuple[int, int], asyncio.Lock] = WeakValueDictionary()
"""They keep one person's changes to one message in order."""
SAMPLE_ROUTE = "sample"
"""The route of every control on the screens that `masume check` posts."""
_MODAL = TypeAdapter(ui.Modal)
_CAUSE = "⚠️ "


def route(name: str, responds: Responds = Responds.IN_PLACE) -> Callable[[Handler], Handler]:
    """Register a handler. It is given the reply, and then the ID's other parts as strings."""

    def register(handler: Handler) -> Handler:
        if name in ROUTES:
            raise ValueError(f"the route {name} is registered twice")
        ROUTES[name] = _Route(handler, responds)
        return handler

    return register


async def dispatch(interaction: Interaction) -> None:
    """Run the handler of a press or a submitted modal."""
    data: dict[str, Any] = dict(interaction.data or {})
    name, *arguments = data["custom_id"].split(":")
    handler, responds = _find_route(name, arguments, has_message=bool(interaction.message))
    pressed, updates = interaction.message, responds is Responds.IN_PLACE
    audience = {"private": True, "public": False}
    was_private = audience.get("".join(arguments[-1:]), bool(pressed and pressed.flags.ephemeral))
    is_public = responds is Responds.PUBLICLY or (responds is Responds.AS_ASKED and not was_private)
    reply = InteractionReply(interaction, is_private=not is_public, updates=updates)
    lock_key = pressed.id if pressed else 0, reply.user_id
    async with answering(reply):
        try:
            async with _locks.setdefault(lock_key, asyncio.Lock()) if updates else nullcontext():
                await handler(reply, *arguments)
        except InputError as error:
            if interaction.type is not discord.InteractionType.modal_submit or not typed(reply):
                raise
            await refuse(reply, error.message, _filled_in(reply))


def _find_route(name: str, arguments: list[str], *, has_message: bool) -> _Route:
    with suppress(KeyError, TypeError):
        inspect.signature(ROUTES[name].handler).bind(None, *arguments)
        return ROUTES[name]
    return _Route(_unknown, Responds.IN_PLACE if has_message else Responds.PRIVATELY)


async def _unknown(reply: InteractionReply, key: str = "", *_: str) -> None:
    """Show the control's game as it is now, or say that the control has expired."""
    game, pressed = await reply.run(games.load, key), reply.interaction.message
    if pressed and (game.is_private or pressed.id == game.message_id):
        await boards.show(reply, game, even_if_shown=True)
    else:
        await reply.send(await reply.services.renderer.board(game))


@route("form-edit", Responds.PRIVATELY)
async def _edit_modal(reply: InteractionReply, key: str) -> None:
    if not (kept := await reply.run(uploads.find, uploads.UploadKind.MODAL, key, reply.user_id)):
        raise InputError("bot-expired")
    await reply.ask(_MODAL.validate_json(kept.data))


@route("show-answer", Responds.PRIVATELY)
async def _show_answer(reply: InteractionReply, key: str) -> None:
    if not (kept := await reply.run(uploads.find, uploads.UploadKind.SCREEN, key, reply.user_id)):
        raise InputError("bot-not-yours")
    await reply.send(attachments.SCREEN.validate_json(kept.data)[0])


@route("cancel")
async def _cancel(reply: InteractionReply) -> None:
    await reply.update(ui.notice(reply.tr("bot-cancelled")))


@route(SAMPLE_ROUTE, Responds.PRIVATELY)
async def _press_sample(reply: InteractionReply, _number: str) -> None:
    await reply.send(ui.notice(reply.tr("check-sample")))


def picked(reply: InteractionReply) -> list[str]:
    """Return the values that were picked in a select menu."""
    return list(reply.data.get("values", ()))


def typed(reply: InteractionReply) -> dict[str, str]:
    """Return the text in each of a modal's inputs, by ID."""
    entries = (each.get("component", {}) for each in reply.data["components"])
    inputs = (each for each in entries if each.get("type") == ui.ComponentType.TEXT_INPUT)
    return {each["custom_id"]: each.get("value") or "" for each in inputs}


def _filled_in(reply: InteractionReply) -> ui.Modal:
    """Return the submitted modal as it was typed. After a restart, its labels are generic."""
    custom_id, values = reply.data["custom_id"], typed(reply)
    title, about = reply.tr("bot-button-edit"), reply.tr("bot-edit-help")
    bare = [ui.text_input(name, title, about, required=False) for name in values]
    shown = reply.services.modals.get((reply.user_id, custom_id), ui.Modal(title, custom_id, bare))
    modal = deepcopy(shown)
    for entry in (each["component"] for each in modal.components if "component" in each):
        entry.pop("value", None)
        if value := values.get(entry["custom_id"]):
            entry["value"] = value
    return modal


async def refuse(reply: Reply, message: Message, modal: ui.Modal) -> None:
    """Refuse a modal, with an Edit button that opens it again as it was typed."""
    key, edit = randomness.new_key(), None
    fields = [each for each in modal.components if not str(each.get("content")).startswith(_CAUSE)]
    # On a phone, only the top of the modal is in view, and it covers the refusal.
    fields.sort(key=lambda each: "value" not in each.get("component", {}))
    if len(fields) < ui.MAX_MODAL_PARTS:
        fields.insert(1, ui.text(_CAUSE + reply.tr.message(message)))
    modal = replace(modal, components=fields)
    with suppress(InputError, StorageError):
        await attachments.keep(reply, uploads.UploadKind.MODAL, key, _MODAL.dump_json(modal))
        edit = ui.button(reply.tr("bot-button-edit"), "form-edit", key, style=ui.Style.PRIMARY)
    await reply.refuse(message, edit)
