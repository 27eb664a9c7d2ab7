"""Every press and every form is routed here by its `custom_id`, so none depends on memory."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

import discord
from pydantic import TypeAdapter

from bot.interactions import attachments
from bot.interactions.errors import answering
from bot.interactions.replies import InteractionReply, Reply
from bot.interactions.services import Interaction
from bot.runtime import randomness
from bot.storage import uploads
from bot.storage.database import StorageError
from bot.storage.uploads import UploadKind
from bot.ui import components as ui
from bot.ui.components import Modal, Style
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
_turns: WeakValueDictionary[tuple[int, int], asyncio.Lock] = WeakValueDictionary()
SAMPLE_ROUTE = "sample"
"""That of every control on the screens that `masume check` posts."""


def route(name: str, responds: Responds = Responds.IN_PLACE) -> Callable[[Handler], Handler]:
    """The handler gets the reply, then the ID's other parts as strings."""

    def register(handler: Handler) -> Handler:
        if name in ROUTES:
            raise ValueError(f"the route {name} is registered twice")
        ROUTES[name] = _Route(handler, responds)
        return handler

    return register


async def dispatch(interaction: Interaction) -> None:
    data: dict[str, Any] = dict(interaction.data or {})
    name, *arguments = data["custom_id"].split(":")
    handler, responds = ROUTES.get(name, _Route(_unknown, Responds.PRIVATELY))
    pressed, updates = interaction.message, responds is Responds.IN_PLACE
    audience = {"private": True, "public": False}
    was_private = audience.get("".join(arguments[-1:]), bool(pressed and pressed.flags.ephemeral))
    is_public = responds is Responds.PUBLICLY or (responds is Responds.AS_ASKED and not was_private)
    reply = InteractionReply(interaction, is_private=not is_public, updates=updates)
    async with answering(reply):
        try:
            async with _turn_on(pressed, reply.user_id) if updates else nullcontext():
                await handler(reply, *arguments)
        except InputError as error:
            if interaction.type is not discord.InteractionType.modal_submit or not typed(reply):
                raise
            filled_in, custom_id = reply.services.modals.filled_in, data["custom_id"]
            modal = filled_in(reply.tr, reply.user_id, custom_id, typed(reply))
            await refuse(reply, error.message, modal)


def _turn_on(message: discord.Message | None, user_id: int) -> asyncio.Lock:
    """One person's changes to one message go in order, so a slow one never lands on a later one."""
    return _turns.setdefault((message.id if message else 0, user_id), asyncio.Lock())


@route("form-edit", Responds.PRIVATELY)
async def _edit_modal(reply: InteractionReply, key: str) -> None:
    if not (kept := await reply.run(uploads.find, UploadKind.MODAL, key, reply.user_id)):
        raise InputError("bot-expired")
    await reply.ask(CODEC.validate_json(kept.data))


@route("show-answer", Responds.PRIVATELY)
async def _show_answer(reply: InteractionReply, key: str) -> None:
    await reply.send(await attachments.find_screen(reply, key))


@route("cancel")
async def _cancel(reply: InteractionReply) -> None:
    await reply.update(ui.notice(reply.tr("bot-cancelled")))


@route(SAMPLE_ROUTE, Responds.PRIVATELY)
async def _press_sample(reply: InteractionReply, _number: str) -> None:
    await reply.send(ui.notice(reply.tr("check-sample")))


def picked(reply: InteractionReply) -> list[str]:
    """The values picked in a menu."""
    return list(reply.data.get("values", ()))


def typed(reply: InteractionReply) -> dict[str, str]:
    """The text in each box of a form."""
    entries = (each.get("component", {}) for each in reply.data["components"])
    boxes = (each for each in entries if each.get("type") == discord.ComponentType.text_input.value)
    return {box["custom_id"]: box.get("value") or "" for box in boxes}


async def _unknown(reply: InteractionReply, *_: str) -> None:
    raise InputError("bot-expired")


# A refused form comes with Edit, which opens it again as it was typed, under the cause.

CODEC = TypeAdapter(Modal)
_CAUSE = "⚠️ "


async def refuse(reply: Reply, message: Message, modal: Modal) -> None:
    """If the form cannot be kept, the refusal still goes out."""
    key, edit = randomness.new_key(), None
    fields = [each for each in modal.components if not each.get("content", "").startswith(_CAUSE)]
    if len(fields) < ui.MAX_MODAL_PARTS:  # On a phone, the form covers the refusal.
        modal = replace(modal, components=[ui.text(_CAUSE + reply.tr.message(message)), *fields])
    with suppress(InputError, StorageError):
        await attachments.keep(reply, UploadKind.MODAL, key, CODEC.dump_json(modal))
        label = reply.tr("bot-button-edit")
        edit = ui.button(label, ui.custom_id("form-edit", key), Style.PRIMARY)
    await reply.refuse(message, edit)
