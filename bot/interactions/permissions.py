"""The permissions that the bot needs in a channel."""

import discord

from bot.interactions.replies import InteractionReply
from bot.ui.translator import Translator
from core.errors import InputError

_FOR_INVITE = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


def invite(application_id: int) -> str:
    """Return the link that adds the bot to a server."""
    return discord.utils.oauth_url(application_id, permissions=_FOR_INVITE)


def check_here(reply: InteractionReply) -> None:
    """Raise `InputError` unless the bot can edit and repost a shared board in this channel."""
    interaction = reply.interaction
    if interaction.guild_id and not reply.is_user_install:
        in_thread = isinstance(interaction.channel, discord.Thread)
        check(reply.tr, interaction.app_permissions, in_thread=in_thread)


def check(tr: Translator, granted: discord.Permissions, *, in_thread: bool = False) -> None:
    """Raise `InputError`, naming each needed permission that is not granted."""
    if lacking := missing(granted, in_thread=in_thread):
        raise InputError("bot-missing-permissions", permissions=named(tr, lacking))


def named(tr: Translator, permissions: list[str]) -> str:
    """Return a list of permissions as Discord's app names them."""
    return tr.list(tr("bot-permission", permission=name) for name in permissions)


def missing(granted: discord.Permissions, *, in_thread: bool = False) -> list[str]:
    """Return the needed permissions that are not granted."""
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    needed = () if granted.administrator else ("view_channel", sending, "attach_files")
    return [name for name in needed if not getattr(granted, name)]
