"""`/help`, the privacy notice, `/forget-me`, and the greeting to a new server."""

import discord
from discord import app_commands

from bot.discord_api.outbox import Channel
from bot.features.help import screens
from bot.games import queries as games
from bot.interactions import permissions
from bot.interactions.errors import responding
from bot.interactions.replies import InteractionReply, Reply
from bot.interactions.routing import Responds, route
from bot.interactions.services import Interaction, Services
from bot.runtime import clock
from bot.runtime.language import Language
from bot.storage import erasure, uploads
from bot.storage.database import StorageError
from bot.ui import components as ui
from bot.ui.translator import Translator


@app_commands.command(name="help")
async def help_command(interaction: Interaction) -> None:
    async with responding(interaction, private=True) as reply:
        await send_help(reply)


async def send_help(reply: Reply) -> None:
    """Send the help page. Discord's policy requires that it say where to report a problem."""
    application, url = reply.services.client.application, reply.services.settings.support_url
    assert application
    owner = (application.team and application.team.owner) or application.owner
    # Someone who shares no server with the owner may see the mention as a raw ID.
    operator = reply.tr("help-operator", owner=ui.mention(owner.id), name=owner.name)
    support = reply.tr("help-support", url=url) if url else operator
    await reply.send(screens.help_page(reply.tr, support))


@route("help-topic", Responds.PRIVATELY)
async def show_topic(reply: InteractionReply, name: str) -> None:
    await reply.send(screens.topic(reply.tr, name))


@app_commands.command(name="forget-me")
async def forget_me(interaction: Interaction) -> None:
    async with responding(interaction, private=True) as reply:
        await reply.send(screens.confirm_forgetting(reply.tr))


@route("forget")
async def forget(reply: InteractionReply, what: str = "everything") -> None:
    """Erase everything of the user's, or only their `uploads`, and wipe it from the disk."""
    services, database = reply.services, reply.services.database
    await database.run(erasure.stop_requests, reply.user_id, clock.stamp())
    if what == "uploads":
        await database.run(uploads.erase, reply.user_id)
    else:
        services.boards.erased(await database.run(games.forget, reply.user_id, clock.now()))
        services.deadlines.expect(clock.now())
    try:
        await database.compact()
    except StorageError:
        await reply.update(ui.screen(reply.tr("help-not-wiped")))
    else:
        await reply.update(ui.screen(reply.tr("help-forgotten", what=what)))


async def greet(services: Services, guild: discord.Guild) -> None:
    """Post the welcome on a server that has just added the bot."""
    preferences = await services.servers.preferences(guild.id)
    tr = Translator(preferences.language or Language.of_locale(guild.preferred_locale.value))
    subject = f"the welcome of {guild.id}"

    async def post(channel: Channel) -> None:
        await channel.post(screens.welcome(tr), subject)

    if target := _welcome_channel(guild):
        services.outbox.queue(target.id, subject, post, is_live=True)


def _welcome_channel(guild: discord.Guild) -> discord.TextChannel | None:
    """Return a channel where the bot may post, if possible one where members may too."""
    usable = [
        channel
        for channel in (guild.system_channel, *guild.text_channels)
        if channel and guild.me and not permissions.missing(channel.permissions_for(guild.me))
    ]
    public = (each for each in usable if each.permissions_for(guild.default_role).send_messages)
    return next(public, usable[0] if usable else None)
