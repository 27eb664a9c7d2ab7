"""One short message for a server that has just added the bot."""

import discord

from bot.features.help import screens
from bot.gateway.outbox.senders import Channel
from bot.locales import Language, Say
from bot.replying import permissions
from bot.services import Services


async def greet(services: Services, guild: discord.Guild) -> None:
    preferred = await services.servers.preferences(guild.id)
    say = Say(preferred.language or Language.of_locale(guild.preferred_locale.value))
    subject = f"the welcome of {guild.id}"

    async def post(channel: Channel) -> None:
        await channel.post(screens.welcome(say), subject)

    if place := _place(guild):
        services.outbox.queue(place.id, subject, post, is_live=True)


def _place(guild: discord.Guild) -> discord.TextChannel | None:
    """Where the bot may post. One where members may too is better than the rules or a log."""
    usable = [
        channel
        for channel in (guild.system_channel, *guild.text_channels)
        if channel and guild.me and not permissions.missing(channel.permissions_for(guild.me))
    ]
    open_to_all = (
        channel for channel in usable if channel.permissions_for(guild.default_role).send_messages
    )
    return next(open_to_all, usable[0] if usable else None)
