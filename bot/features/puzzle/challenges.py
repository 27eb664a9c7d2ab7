"""Challenges, which are users' own puzzles: publishing, playing, printing and taking down."""

from dataclasses import replace
from functools import partial

import discord

from bot.features.puzzle import drafts, pads, queries
from bot.features.puzzle.screens import challenge as screens
from bot.features.puzzle.screens.board import solution_image
from bot.games import queries as games
from bot.games.kinds import Kind, register
from bot.games.queries import Stored
from bot.interactions import boards
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, route, typed
from bot.runtime import clock
from bot.runtime.preferences import Publishers
from bot.ui import components as ui
from bot.ui.grid.printing import printable_page
from core.errors import InputError
from core.grid.playing.challenge import Challenge, clean_title
from core.grid.playing.play import GeneratedPuzzle, Play
from core.grid.puzzle import Puzzle

register(
    Kind(
        Challenge,
        screens.board,
        reveal=solution_image,
        end_dependants=queries.end_plays,
        shows_names=True,
    )
)


def refusal_to_publish(reply: InteractionReply) -> InputError | None:
    """Return why the user may not show the server a picture of their own, or None if they may."""
    preferences, member = reply.preferences, reply.interaction.user
    role = preferences.publisher_role if preferences.publishers is Publishers.ROLE else None
    if role and isinstance(member, discord.Member):
        has_role = role in (each.id for each in member.roles)
        return None if has_role else InputError("puzzle-role-only", role=f"<@&{role}>")
    is_open = preferences.publishers is Publishers.EVERYONE
    return None if is_open else InputError("puzzle-nobody-publishes")


@route("challenge-publish", Responds.PUBLICLY)
async def publish(reply: InteractionReply, key: str) -> None:
    """Post a draft. If it has no title, ask for one in a modal, which comes back to this route."""
    if refusal := refusal_to_publish(reply):
        raise refusal
    draft = await drafts.load(reply, key)
    if reply.interaction.type is discord.InteractionType.modal_submit:
        draft = replace(draft, title=clean_title(typed(reply)["title"]))
    elif not draft.title:
        await reply.ask(screens.title_modal(reply.tr, key))
        return
    await boards.allow_board(reply, is_private=False)
    key = await reply.run(
        queries.key_to_publish_under, key, reply.channel_id, draft.title, clock.now()
    )
    await boards.open_board(reply, draft, key, is_private=False)


@route("challenge-play")
async def play(reply: InteractionReply, key: str) -> None:
    """Open the user's own attempt at a challenge."""
    user_id = reply.user_id
    # Redrawing the post keeps this press's token, with which a solver can later be added to it.
    post: Stored[Challenge] = await boards.press(reply, key, lambda c, _: c.opened_by(user_id))
    challenge = post.state
    if not challenge.is_closed:
        puzzle = GeneratedPuzzle(challenge.puzzle, challenge.solution, challenge.level)
        own = replace(Play.begin(puzzle, user_id, clock.now()), is_solo=True, challenge=key)
        own_key, draw = f"{key}-{user_id}", partial(pads.render, reply)
        await boards.open_board(reply, own, own_key, draw, is_private=True)


@route("challenge-close", Responds.PRIVATELY)
async def ask_to_close(reply: InteractionReply, key: str) -> None:
    challenge: Challenge = (await reply.run(games.load, key)).state
    challenge.close(reply.user_id, reply.is_moderator)  # Raises if refused.
    await reply.send(screens.confirm_close(reply.context(key), challenge))


@route("challenge-close-now")
async def close(reply: InteractionReply, key: str) -> None:
    await boards.press(reply, key, lambda post, _: post.close(reply.user_id, reply.is_moderator))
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
    sheet = await reply.in_worker(printable_page, reply.tr, puzzle, title)
    await reply.send(ui.screen(ui.File("puzzle.png", sheet, reply.tr("puzzle-sheet"))))
