"""Queries on stored puzzle games: counting results, publishing, and finding games to resume."""

from dataclasses import replace
from functools import partial
from hashlib import sha256

from sqlalchemy import Connection, exists, select

from bot.features.puzzle import daily_queries
from bot.games.queries import Stored, change, find, load, save
from bot.storage.schema import games, players
from core.errors import InputError
from core.grid.playing.challenge import Challenge
from core.grid.playing.play import Play


def count_result(connection: Connection, server_id: int, play: Play) -> None:
    """If the game was solved, add it to the daily's results or its challenge's solvers."""
    daily_queries.save_result(connection, server_id, play)
    if play.challenge and play.ended_at and play.is_solved and find(connection, play.challenge):
        add_solver = partial(Challenge.solved_by, person=play.host)
        change(connection, play.challenge, add_solver, play.ended_at)


def note_return(connection: Connection, key: str, now: float) -> None:
    """Keep the time away off a game's clock, if it is one that is played alone."""
    if (game := find(connection, key)) and game.state.is_solo:
        change(connection, key, partial(Play.resumed, now=now), now)


def key_of_post(connection: Connection, draft: str, channel_id: int, title: str, now: float) -> str:
    """Return the key to publish a draft under. If it is already in this channel, retitle it."""
    key = sha256(f"{draft} {channel_id}".encode()).hexdigest()[:16]  # It hides the draft's key.
    if post := find(connection, key, to_change=True):
        if post.state.is_closed:
            raise InputError("puzzle-make-again")
        save(connection, post, now, state=replace(post.state, title=title))
    return key


def end_plays(connection: Connection, challenge_key: str, now: float) -> None:
    """End every unfinished attempt at a challenge that has been taken down."""

    def removed(play: Play) -> Play:
        return play if play.is_over else play.removed(now)

    plays = select(games.c.id).where(games.c.id.startswith(f"{challenge_key}-"), ~games.c.is_over)
    for key in connection.scalars(plays).all():
        change(connection, key, removed, now)


def resumable(
    connection: Connection, user_id: int, channel_id: int, limit: int
) -> list[Stored[Play]]:
    """Return the user's private puzzles and the channel's shared ones, last changed first.

    A puzzle whose board was deleted is listed only for its players.
    """
    plays = select(games.c.changed_at, games.c.id).filter_by(kind=Play.kind)
    unfinished = plays.where(~games.c.is_over)
    own = unfinished.join(players).where(games.c.is_private, players.c.user_id == user_id)
    is_player = exists().where(players.c.game_id == games.c.id, players.c.user_id == user_id)
    here = unfinished.where(
        ~games.c.is_private, games.c.channel_id == channel_id, ~games.c.is_deleted | is_player
    )
    latest = sorted(map(tuple, connection.execute(own.union_all(here))), reverse=True)[:limit]
    return [load(connection, key) for _, key in latest]
