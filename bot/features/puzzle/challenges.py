"""A puzzle from someone's own picture: publishing it, playing it and taking it down."""

from dataclasses import replace
from functools import partial

import discord

from bot.features.puzzle import drafts, queries
from bot.features.puzzle.screens import challenge as challenge_screens
from bot.features.puzzle.showing import screen_of
from bot.games import queries as games
from bot.games.kinds import Kind, register
from bot.interactions import boards
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, route, typed
from bot.runtime import clock
from bot.runtime.preferences import Publishers
from bot.ui import components as ui
from bot.ui.grid.printing import print_sheet
from core.errors import InputError
from core.grid.playing.challenge import Challenge, checked_title
from core.grid.playing.play import Fresh, Play
from core.grid.puzzle import Puzzle

# Who may put a picture of their own before a server.


def refusal_of_publisher(reply: InteractionReply) -> InputError | None:
    preferred, member = reply.preferences, reply.interaction.user
    role = preferred.publisher_role if preferred.publishers is Publishers.ROLE else None
    if role and isinstance(member, discord.Member):
        has_role = role in (each.id for each in member.roles)
        return None if has_role else InputError("puzzle-role-only", role=f"<@&{role}>")
    is_open = preferred.publishers is Publishers.EVERYONE
    return None if is_open else InputError("puzzle-nobody-publishes")


# A puzzle from someone's own picture: publishing it, playing it and taking it down.

register(
    Kind(
        Challenge,
        challenge_screens.board,
        reveal=challenge_screens.hidden_picture,
        end_dependants=queries.end_plays,
        shows_names=True,
    )
)


@route("challenge-publish", Responds.PUBLICLY)
async def publish(reply: InteractionReply, key: str) -> None:
    """From the preview's button, and then from the form if that had to ask for a title."""
    if refusal := refusal_of_publisher(reply):
        raise refusal
    draft = await drafts.load(reply, key)
    if reply.interaction.type is discord.InteractionType.modal_submit:
        draft = replace(draft, title=checked_title(typed(reply)["title"]))
    elif not draft.title:
        await reply.ask(challenge_screens.title_modal(reply.tr, key))
        return
    await boards.allow_board(reply, is_private=False)
    key = await reply.run(queries.prepare_post, key, reply.channel_id, draft.title, clock.now())
    await boards.open_board(reply, draft, key, is_private=False)


@route("challenge-play")
async def play(reply: InteractionReply, key: str) -> None:
    """The challenge is redrawn too, so that this press's token can later count a solver on it."""

    def opened(challenge: Challenge, _: float) -> Challenge:
        return challenge.opened_by(reply.user_id)

    challenge = (await boards.press(reply, key, opened)).state
    if not challenge.is_closed:
        fresh = Fresh(challenge.puzzle, challenge.solution, challenge.level)
        own = replace(Play.begin(fresh, reply.user_id, clock.now()), is_solo=True, challenge=key)
        own_key, draw = f"{key}-{reply.user_id}", partial(screen_of, reply)
        await boards.open_board(reply, own, own_key, draw, is_private=True)


@route("challenge-close", Responds.PRIVATELY)
async def ask_to_close(reply: InteractionReply, key: str) -> None:
    challenge: Challenge = (await reply.run(games.load, key)).state
    challenge.close(reply.user_id, is_moderator=reply.is_moderator)
    await reply.send(challenge_screens.confirm_close(reply.context(key), challenge))


@route("challenge-close-now")
async def close(reply: InteractionReply, key: str) -> None:
    def closed(challenge: Challenge, _: float) -> Challenge:
        return challenge.close(reply.user_id, is_moderator=reply.is_moderator)

    await boards.press(reply, key, closed)
    await reply.update(ui.notice(reply.tr("puzzle-closed")))


@route("challenge-print-draft", Responds.PRIVATELY)
async def print_draft(reply: InteractionReply, key: str) -> None:
    draft = await drafts.load(reply, key)
    await _print(reply, draft.puzzle, draft.title)


@route("puzzle-print", Responds.PRIVATELY)
async def print_game(reply: InteractionReply, key: str) -> None:
    game: Challenge | Play = (await reply.run(games.load, key)).state
    if game.is_closed if isinstance(game, Challenge) else game.is_removed:
        raise InputError("puzzle-closed")
    await _print(reply, game.puzzle, game.title if isinstance(game, Challenge) else None)


async def _print(reply: InteractionReply, puzzle: Puzzle, title: str | None) -> None:
    sheet = await reply.in_worker(print_sheet, reply.tr, puzzle, title)
    await reply.send(ui.screen(ui.File("puzzle.png", sheet, reply.tr("puzzle-sheet"))))
