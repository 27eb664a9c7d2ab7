"""Who may put a picture of their own before a server."""

import discord

from bot.preferences import Publishers
from bot.replying.replies import InteractionReply
from core.errors import InputError


def refusal_of_publisher(reply: InteractionReply) -> InputError | None:
    preferred, member = reply.preferences, reply.interaction.user
    role = preferred.publisher_role if preferred.publishers is Publishers.ROLE else None
    if role and isinstance(member, discord.Member):
        has_role = role in (each.id for each in member.roles)
        return None if has_role else InputError("puzzle-role-only", role=f"<@&{role}>")
    is_open = preferred.publishers is Publishers.EVERYONE
    return None if is_open else InputError("puzzle-nobody-publishes")
