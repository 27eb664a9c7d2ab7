"""The least that the bot needs in a channel."""

import discord

from bot.interactions.replies import InteractionReply
from bot.ui.translator import Translator
from core.errors import InputError

_FOR_INVITE = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


def invite(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=_FOR_INVITE)


def require_channel(reply: InteractionReply) -> None:
    """For what outlasts a press's token, such as a ping on the next day."""
    if not reply.can_use_channel:
        raise InputError("bot-guest", invite=invite(reply.interaction.application_id))


def check_here(reply: InteractionReply) -> None:
    """Answers need no permission, but a shared board is also edited and reposted on its own."""
    interaction = reply.interaction
    if interaction.guild_id and not reply.is_user_install:
        in_thread = isinstance(interaction.channel, discord.Thread)
        check(reply.tr, interaction.app_permissions, in_thread=in_thread)


def check(tr: Translator, granted: discord.Permissions, *, in_thread: bool = False) -> None:
    if lacking := missing(granted, in_thread=in_thread):
        raise InputError("bot-missing-permissions", permissions=named(tr, lacking))


def named(tr: Translator, permissions: list[str]) -> str:
    return tr.list(tr("bot-permission", permission=name) for name in permissions)


def missing(granted: discord.Permissions, *, in_thread: bool = False) -> list[str]:
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    needed = () if granted.administrator else ("view_channel", sending, "attach_files")
    return [name for name in needed if not getattr(granted, name)]
