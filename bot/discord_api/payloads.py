"""Turn screens and modals into the objects that discord.py sends."""

import io
from copy import deepcopy
from typing import Any

import discord

from bot.ui.components import MAX_TEXT, Component, Modal, Screen, walk
from bot.ui.translator import mention_commands

COMMAND_IDS: dict[str, int] = {}
"""The ID of each slash command, by name, once Discord has told them."""


def for_sending(screen: Screen) -> dict[str, Any]:
    """Return the keyword arguments of discord.py's `send`."""
    files = [discord.File(io.BytesIO(file.data), file.name) for file in screen.files]
    users = [discord.Object(person) for person in screen.pings]
    pings = discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)
    return {"view": _PreparedView(screen), "files": files, "allowed_mentions": pings}


def for_editing(screen: Screen) -> dict[str, Any]:
    """Return the keyword arguments of discord.py's `edit`."""
    arguments = for_sending(screen)
    arguments["attachments"] = arguments.pop("files")
    return arguments


def _with_tappable_commands(components: list[Component]) -> list[Component]:
    """Return the components with commands as mentions, unless the text would then be too long."""
    if not any("`/" in each.get("content", "") for each in walk(components)):
        return components
    copy = deepcopy(components)
    texts = [each for each in walk(copy) if "content" in each]
    for each in texts:
        each["content"] = mention_commands(each["content"], COMMAND_IDS)
    return copy if sum(len(each["content"]) for each in texts) <= MAX_TEXT else components


class _PreparedView(discord.ui.LayoutView):
    """Ready-made components. Being stopped keeps it out of discord.py's store of live views."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._ready_made = _with_tappable_commands(screen.components)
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
