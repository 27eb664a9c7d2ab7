"""The least that the bot needs in a channel."""

import discord

from bot.gateway.replies import InteractionReply
from bot.locales import Say
from core.errors import InputError

FOR_INVITE = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


def invite(reply: InteractionReply) -> str:
    return discord.utils.oauth_url(reply.interaction.application_id, permissions=FOR_INVITE)


def require_channel(reply: InteractionReply) -> None:
    """For what outlasts a press's token, such as a ping on the next day."""
    if not reply.can_use_channel:
        raise InputError("bot-guest", invite=invite(reply))


def check_here(reply: InteractionReply) -> None:
    """Answers need no permission, but a shared board is also edited and reposted on its own."""
    interaction = reply.interaction
    if interaction.guild_id and not reply.is_guest:
        in_thread = isinstance(interaction.channel, discord.Thread)
        check(reply.say, interaction.app_permissions, in_thread=in_thread)


def check(say: Say, granted: discord.Permissions, *, in_thread: bool = False) -> None:
    if lacking := missing(granted, in_thread=in_thread):
        names = say.list(say("bot-permission", permission=name) for name in lacking)
        raise InputError("bot-missing-permissions", permissions=names)


def missing(granted: discord.Permissions, *, in_thread: bool = False) -> list[str]:
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    needed = () if granted.administrator else ("view_channel", sending, "attach_files")
    return [name for name in needed if not getattr(granted, name)]
