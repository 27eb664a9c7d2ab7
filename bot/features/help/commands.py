"""`/help`, the privacy notice and `/forget-me`."""

from typing import Any

from discord import app_commands

from bot import clock, ui
from bot.features.help import screens
from bot.games import queries as games
from bot.replying.answering import responding
from bot.replying.replies import InteractionReply
from bot.replying.routing import Responds, route
from bot.services import Interaction
from bot.storage import erasure, uploads


@app_commands.command(name="help")
async def help_command(interaction: Interaction) -> None:
    async with responding(interaction, private=True) as reply:
        await reply.send(screens.help_page(reply.say, reply.services.support))


@route("help-commands", Responds.PRIVATELY)
async def list_commands(reply: InteractionReply) -> None:
    await reply.send(screens.commands(reply.say))


@route("help-formats", Responds.PRIVATELY)
async def formats(reply: InteractionReply) -> None:
    await reply.send(screens.formats(reply.say))


@route("privacy", Responds.PRIVATELY)
async def privacy(reply: InteractionReply) -> None:
    days = {"language_days": erasure.LANGUAGE_DAYS, "hand_in_days": erasure.HAND_IN_DAYS}
    await reply.send(ui.screen(reply.say("help-privacy", days=erasure.KEEP_DAYS, **days)))


@app_commands.command(name="forget-me")
async def forget_me(interaction: Interaction) -> None:
    async with responding(interaction, private=True) as reply:
        await reply.send(screens.confirm_forgetting(reply.say))


@route("forget")
async def forget(reply: InteractionReply) -> None:
    services, database = reply.services, reply.services.database
    await database.run(erasure.stop_requests, reply.user_id, clock.stamp())
    services.boards.erased(await database.run(games.forget, reply.user_id, clock.now()))
    services.deadlines.expect(clock.now())
    await database.compact()
    await reply.update(ui.screen(reply.say("help-forgotten")))


@route("forget-uploads")
async def forget_uploads(reply: InteractionReply) -> None:
    database = reply.services.database
    await database.run(erasure.stop_requests, reply.user_id, clock.stamp())
    await database.run(uploads.erase, reply.user_id)
    await database.compact()
    await reply.update(ui.screen(reply.say("help-forgotten-uploads")))


COMMANDS: tuple[Any, ...] = (
    help_command,
    forget_me,
)
