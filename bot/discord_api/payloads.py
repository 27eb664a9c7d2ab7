"""Screens and forms as discord.py wants them."""

import io
from typing import Any

import discord

from bot.ui.components import Modal, Screen


def for_sending(screen: Screen) -> dict[str, Any]:
    return {"view": _View(screen), "files": _files(screen), "allowed_mentions": _pings(screen)}


def for_editing(screen: Screen) -> dict[str, Any]:
    return {
        "view": _View(screen),
        "attachments": _files(screen),
        "allowed_mentions": _pings(screen),
    }


class _View(discord.ui.LayoutView):
    """Ready-made components. Being finished keeps it out of discord.py's store of live views."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._ready_made = screen.components
        self.stop()

    def to_components(self) -> list[Any]:
        return self._ready_made

    def has_components_v2(self) -> bool:
        return True


class PreparedModal(discord.ui.Modal):
    def __init__(self, modal: Modal) -> None:
        super().__init__(title=modal.title, custom_id=modal.custom_id)
        self._ready_made = modal.components
        self.stop()

    def to_components(self) -> list[Any]:
        return self._ready_made


def _files(screen: Screen) -> list[discord.File]:
    return [discord.File(io.BytesIO(file.data), file.name) for file in screen.files]


def _pings(screen: Screen) -> discord.AllowedMentions:
    users = [discord.Object(person) for person in screen.pings]
    return discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)
