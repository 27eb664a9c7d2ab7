"""Every press and every form is routed here by its `custom_id`, so none depends on memory."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from bot.shell.replies import InteractionReply, answering
from bot.shell.services import Interaction
from core.errors import InputError

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


class Answers(Enum):
    """How a route usually answers. Discord must be told that before slow work is done."""

    IN_PLACE = auto()
    PRIVATELY = auto()
    PUBLICLY = auto()
    AS_ASKED = auto()
    """Privately if the pressed message is private, or the ID ends in `private`."""


class _Route(NamedTuple):
    handler: Callable[..., Awaitable[None]]
    answers: Answers


ROUTES: dict[str, _Route] = {}


def route(name: str, answers: Answers = Answers.IN_PLACE) -> Callable[[Handler], Handler]:
    """The handler gets the reply, then the ID's other parts as strings."""

    def register(handler: Handler) -> Handler:
        ROUTES[name] = _Route(handler, answers)
        return handler

    return register


async def dispatch(interaction: Interaction) -> None:
    name, *arguments = _data(interaction)["custom_id"].split(":")
    handler, answers = ROUTES.get(name, _Route(_unknown, Answers.PRIVATELY))
    pressed, updates = interaction.message, answers is Answers.IN_PLACE
    was_private = arguments[-1:] == ["private"] or bool(pressed and pressed.flags.ephemeral)
    private = answers is Answers.PRIVATELY or (answers is Answers.AS_ASKED and was_private)
    async with answering(InteractionReply(interaction, private=private, updates=updates)) as reply:
        await handler(reply, *arguments)


def picked(reply: InteractionReply) -> list[str]:
    """The values chosen in a menu."""
    return list(_data(reply.interaction).get("values", ()))


def typed(reply: InteractionReply) -> dict[str, str]:
    """The text in each field of a form."""
    entries = (each.get("component", {}) for each in _data(reply.interaction)["components"])
    return {entry["custom_id"]: entry.get("value") or "" for entry in entries if entry}


def _data(interaction: Interaction) -> dict[str, Any]:
    return dict(interaction.data or {})


async def _unknown(reply: InteractionReply, *_: str) -> None:
    raise InputError("bot-expired")
