"""`/help`, the privacy notice and `/forget-me`."""

from typing import Any

from discord import app_commands

from bot import clock, ui
from bot.features.help import screens
from bot.features.score import screens as score_screens
from bot.games import queries as games
from bot.games.presses import open_board
from bot.gateway.answering import responding
from bot.gateway.replies import InteractionReply
from bot.gateway.routing import Responds, route
from bot.services import Interaction
from bot.storage import erasure, uploads
from core.concentration.computers import Skill
from core.concentration.match import Match
from core.concentration.state import DEFAULT_TURN_SECONDS


@app_commands.command(name="help")
async def help_command(interaction: Interaction) -> None:
    async with responding(interaction, private=True) as reply:
        await reply.send(screens.help_page(reply.say, reply.services.support))


@route("help-formats", Responds.PRIVATELY)
async def formats(reply: InteractionReply) -> None:
    await reply.send(screens.formats(reply.say))


@route("help-score", Responds.PRIVATELY)
async def score(reply: InteractionReply) -> None:
    await reply.ask(score_screens.form(reply.say, private=True))


@route("help-concentration", Responds.PUBLICLY)
async def concentration(reply: InteractionReply) -> None:
    """With a computer in it, so that one person can start at once."""
    lobby = Match.open(reply.user_id, clock.now(), None, 1, Skill.EASY, DEFAULT_TURN_SECONDS)
    await open_board(reply, lobby)


@route("privacy", Responds.PRIVATELY)
async def privacy(reply: InteractionReply) -> None:
    days = {"days": erasure.KEEP_DAYS, "language_days": erasure.LANGUAGE_DAYS}
    await reply.send(ui.screen(reply.say("help-privacy", **days)))


@app_commands.command(name="forget-me")
async def forget_me(interaction: Interaction) -> None:
    async with responding(interaction, private=True) as reply:
        await reply.send(screens.confirm_forgetting(reply.say))


@route("forget")
async def forget(reply: InteractionReply) -> None:
    now = clock.now()
    await reply.services.database.run(games.forget, reply.user_id, now)
    reply.services.deadlines.expect(now)
    await reply.update(ui.screen(reply.say("help-forgotten")))


@route("forget-uploads")
async def forget_uploads(reply: InteractionReply) -> None:
    await reply.services.database.run(uploads.erase, reply.user_id)
    await reply.update(ui.screen(reply.say("help-forgotten-uploads")))


COMMANDS: tuple[Any, ...] = (
    help_command,
    forget_me,
)
