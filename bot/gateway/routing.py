"""Every press and every form is routed here by its `custom_id`, so none depends on memory."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from bot.gateway.replies import InteractionReply, answering
from core.errors import InputError

if TYPE_CHECKING:
    from bot.services import Interaction

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


class Responds(Enum):
    """How a route usually responds. Discord must be told that when slow work is deferred."""

    IN_PLACE = auto()
    PRIVATELY = auto()
    PUBLICLY = auto()
    AS_ASKED = auto()
    """Privately if the pressed message is private, or the ID ends in `private`."""


class _Route(NamedTuple):
    handler: Callable[..., Awaitable[None]]
    responds: Responds


ROUTES: dict[str, _Route] = {}


def route(name: str, responds: Responds = Responds.IN_PLACE) -> Callable[[Handler], Handler]:
    """The handler gets the reply, then the ID's other parts as strings."""

    def register(handler: Handler) -> Handler:
        if name in ROUTES:
            raise ValueError(f"the route {name} is registered twice")
        ROUTES[name] = _Route(handler, responds)
        return handler

    return register


async def dispatch(interaction: Interaction) -> None:
    name, *arguments = _data(interaction)["custom_id"].split(":")
    handler, responds = ROUTES.get(name, _Route(_unknown, Responds.PRIVATELY))
    pressed, updates = interaction.message, responds is Responds.IN_PLACE
    was_private = arguments[-1:] == ["private"] or bool(pressed and pressed.flags.ephemeral)
    private = responds is Responds.PRIVATELY or (responds is Responds.AS_ASKED and was_private)
    async with answering(InteractionReply(interaction, private=private, updates=updates)) as reply:
        await handler(reply, *arguments)


def picked(reply: InteractionReply) -> list[str]:
    """The values picked in a menu."""
    return list(_data(reply.interaction).get("values", ()))


def typed(reply: InteractionReply) -> dict[str, str]:
    """The text in each field of a form."""
    entries = (each.get("component", {}) for each in _data(reply.interaction)["components"])
    return {entry["custom_id"]: entry.get("value") or "" for entry in entries if entry}


def _data(interaction: Interaction) -> dict[str, Any]:
    return dict(interaction.data or {})


async def _unknown(reply: InteractionReply, *_: str) -> None:
    raise InputError("bot-expired")
