"""Everything that deletes: expiry, a server that removed the bot, and a user who asks."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, select, tuple_, update

from bot.days import running_days
from bot.storage.schema import (
    daily_help,
    games,
    hand_ins,
    metadata,
    servers,
    uploads,
    users,
)
from bot.storage.shards import Shards

_DAY = 24 * 60 * 60
KEEP_DAYS = 30
"""For uploads, for games since their last move, and for a server since it removed the bot."""
LANGUAGE_DAYS = 180
HAND_IN_DAYS = 180
"""A term, with time to mark it."""
_BATCH = 500
"""Rows a transaction, so that no press waits long for a sweep."""


def expire(connection: Connection, now: float) -> bool:
    """Delete some of what is past its time. True if there may be more."""
    cutoff, deleted = now - KEEP_DAYS * _DAY, 0
    for table, is_old in (
        (uploads, uploads.c.created_at < cutoff),
        (games, games.c.changed_at < cutoff),
        (users, users.c.seen_at < now - LANGUAGE_DAYS * _DAY),
        (hand_ins, hand_ins.c.handed_in_at < now - HAND_IN_DAYS * _DAY),
        (daily_help, daily_help.c.day < running_days(now).start),
    ):
        some = select(*table.primary_key).where(is_old).limit(_BATCH)
        is_among = tuple_(*table.primary_key).in_(some)
        deleted += connection.execute(delete(table).where(is_among)).rowcount
    gone = connection.scalar(select(servers.c.id).where(servers.c.left_at < cutoff).limit(1))
    if gone is not None:
        _delete_where(connection, "server_id", gone)
        connection.execute(delete(servers).filter_by(id=gone))
    return deleted >= _BATCH or gone is not None


def note_presence(connection: Connection, server_id: int, left_at: float | None) -> None:
    connection.execute(update(servers).filter_by(id=server_id).values(left_at=left_at))


def note_absences(
    connection: Connection, shards: Shards, present: Collection[int], now: float
) -> None:
    """Catch up with servers that removed or added the bot while it was down."""
    known = select(servers.c.id, servers.c.left_at).where(shards.own(servers.c.id))
    for server_id, left_at in connection.execute(known).all():
        if (server_id in present) != (left_at is None):
            note_presence(connection, server_id, None if server_id in present else now)


def forget(connection: Connection, user_id: int) -> None:
    _delete_where(connection, "user_id", user_id)
    _delete_where(connection, "maker_id", user_id)
    connection.execute(delete(users).filter_by(id=user_id))


def _delete_where(connection: Connection, column: str, value: int) -> None:
    """From every table that has this column, so that a new table cannot be overlooked."""
    for table in metadata.sorted_tables:
        if column in table.c:
            connection.execute(delete(table).where(table.c[column] == value))
