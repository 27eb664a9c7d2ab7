"""The games that someone opened and that are not over."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, select

from bot.storage.schema import games
from core.errors import InputError

MOST_OPEN, MOST_IN_A_CHANNEL = 30, 5
COUNTED_SECONDS = 24 * 60 * 60
"""From its opening, so that a puzzle that others keep playing does not count for ever."""


def check_room(
    connection: Connection, user_id: int, keys: Collection[str], public_in: int | None, now: float
) -> None:
    """Refuse one more game. `keys` are those known to be theirs, even if they were forgotten."""
    query = select(games.c.channel_id, games.c.is_private).where(
        _open_of(user_id, keys), games.c.opened_at > now - COUNTED_SECONDS
    )
    places = connection.execute(query).all()
    if places.count((public_in, False)) >= MOST_IN_A_CHANNEL:
        raise InputError("bot-channel-games", limit=MOST_IN_A_CHANNEL)
    if len(places) >= MOST_OPEN:
        raise InputError("bot-user-games", limit=MOST_OPEN)


def public_keys(
    connection: Connection, server_id: int, user_id: int, keys: Collection[str]
) -> list[str]:
    query = select(games.c.id).filter_by(server_id=server_id, is_private=False)
    return list(connection.scalars(query.where(_open_of(user_id, keys))))


def _open_of(user_id: int, keys: Collection[str]) -> ColumnElement[bool]:
    return ((games.c.opener_id == user_id) | games.c.id.in_(keys)) & ~games.c.is_over
