"""Screens and forms as discord.py wants them, and Discord's failures as we want them."""

import io
from enum import Enum, auto
from typing import Any

import aiohttp
import discord

from bot.screens.ui import Form, Screen

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)


class Failure(Enum):
    MESSAGE_GONE = auto()
    SHUT_OUT = auto()
    """The channel is gone, or closed to us. Trying again would only count against the bot."""
    THREAD_CLOSED = auto()
    REJECTED = auto()
    """The request itself is at fault, or its token has lapsed."""
    PASSING = auto()


_BY_CODE = {
    10008: Failure.MESSAGE_GONE,
    10003: Failure.SHUT_OUT,
    50001: Failure.SHUT_OUT,
    50013: Failure.SHUT_OUT,
    50007: Failure.SHUT_OUT,
    50278: Failure.SHUT_OUT,
    50083: Failure.THREAD_CLOSED,
    160005: Failure.THREAD_CLOSED,
    30046: Failure.PASSING,
}
TOO_LATE, ALREADY_ANSWERED = 10062, 40060


def classify(error: Exception) -> Failure:
    if not isinstance(error, discord.HTTPException):
        return Failure.PASSING
    is_passing = error.status == 429 or error.status >= 500
    return _BY_CODE.get(error.code, Failure.PASSING if is_passing else Failure.REJECTED)


def for_sending(screen: Screen) -> dict[str, Any]:
    return {"view": _View(screen), "files": _files(screen), "allowed_mentions": _pings(screen)}


def for_editing(screen: Screen) -> dict[str, Any]:
    return {
        "view": _View(screen),
        "attachments": _files(screen),
        "allowed_mentions": _pings(screen),
    }


def modal(form: Form) -> discord.ui.Modal:
    return _Modal(form)


class _View(discord.ui.LayoutView):
    """Ready-made components. Being finished keeps it out of discord.py's store of live views."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._ready_made = screen.components
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._ready_made

    def has_components_v2(self) -> bool:
        return True


class _Modal(discord.ui.Modal):
    def __init__(self, form: Form) -> None:
        super().__init__(title=form.title, custom_id=form.custom_id)
        self._ready_made = form.components
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._ready_made


def _files(screen: Screen) -> list[discord.File]:
    return [discord.File(io.BytesIO(file.data), file.name) for file in screen.files]


def _pings(screen: Screen) -> discord.AllowedMentions:
    users = [discord.Object(person) for person in screen.pings]
    return discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)
