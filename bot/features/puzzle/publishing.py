"""Who may put a picture of their own before a server, and which pictures may not come back."""

import discord

from bot.features.puzzle import queries
from bot.preferences import Publishers
from bot.replying.replies import InteractionReply
from core.errors import InputError
from core.grid.playing.challenge import Challenge


def refusal_of_publisher(reply: InteractionReply) -> InputError | None:
    preferred, member = reply.preferences, reply.interaction.user
    role = preferred.publisher_role if preferred.publishers is Publishers.ROLE else None
    if role and isinstance(member, discord.Member):
        has_role = role in (each.id for each in member.roles)
        return None if has_role else InputError("puzzle-role-only", role=f"<@&{role}>")
    is_open = preferred.publishers is Publishers.EVERYONE
    return None if is_open else InputError("puzzle-nobody-publishes")


async def check_not_barred(reply: InteractionReply, draft: Challenge) -> None:
    """A moderator may publish it, which is how a mistaken take-down is undone."""
    if reply.server_id and not reply.is_moderator:
        closed = await reply.services.database.run(queries.taken_down, reply.server_id)
        if any(each.is_barred and draft.repeats(each) for each in closed):
            raise InputError("puzzle-barred")
