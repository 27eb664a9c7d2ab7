"""Published puzzles, and the puzzles that someone can resume."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from sqlalchemy import Connection, exists, select

from bot.features.puzzle import daily_queries
from bot.games import queries as stored
from bot.games.queries import Stored
from bot.storage.schema import games, players
from core.errors import InputError
from core.grid.playing.challenge import Challenge
from core.grid.playing.play import Play


def count_result(connection: Connection, server_id: int, play: Play) -> None:
    daily_queries.enter(connection, server_id, play)
    if play.challenge and play.ended_at is not None and play.is_solved:

        def solved(challenge: Challenge) -> Challenge:
            return challenge.solved_by(play.host)

        with suppress(InputError):  # The challenge has expired.
            stored.change(connection, play.challenge, solved, play.ended_at)


def prepare_post(
    connection: Connection, draft_key: str, channel_id: int, title: str, now: float
) -> str:
    """Its key. Publishing again in one channel moves the post, and mends its title."""

    def retitled(challenge: Challenge) -> Challenge:
        if challenge.is_closed:
            raise InputError("puzzle-make-again")
        return challenge if challenge.title == title else replace(challenge, title=title)

    def channel_of(key: str) -> int | None:
        return connection.scalars(select(games.c.channel_id).filter_by(id=key)).first()

    key = _digest(draft_key)  # The post must not tell the key of the draft.
    if channel_of(key) not in (None, channel_id):
        key = _digest(f"{draft_key} {channel_id}")
    if channel_of(key):
        stored.change(connection, key, retitled, now)
    return key


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def end_plays(connection: Connection, challenge_key: str, now: float) -> None:
    def removed(play: Play) -> Play:
        return play if play.is_over else play.removed(now)

    plays = select(games.c.id).where(games.c.id.startswith(f"{challenge_key}-"), ~games.c.is_over)
    for key in connection.scalars(plays).all():
        stored.change(connection, key, removed, now)


def resumable(
    connection: Connection, user_id: int, channel_id: int, most: int
) -> list[Stored[Play]]:
    """The user's private puzzles and the channel's shared ones, the latest to change first.

    One whose board was deleted is only for its players.
    """
    going = select(games.c.changed_at, games.c.id).where(
        games.c.kind == Play.kind, ~games.c.is_over
    )
    own = going.join(players).where(games.c.is_private, players.c.user_id == user_id)
    is_player = exists().where(players.c.game_id == games.c.id, players.c.user_id == user_id)
    here = going.where(
        ~games.c.is_private, games.c.channel_id == channel_id, ~games.c.is_deleted | is_player
    )
    latest = sorted(map(tuple, connection.execute(own.union_all(here))), reverse=True)[:most]
    return [stored.load(connection, key) for _, key in latest]
