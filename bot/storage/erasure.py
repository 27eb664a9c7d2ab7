"""Everything that deletes: expiry, a server that removed the bot, and a user who asks."""

from collections.abc import Collection, Iterable

from sqlalchemy import Connection, bindparam, delete, select, tuple_, update

from bot.runtime.days import HAND_IN_DAYS, KEEP_DAYS, LANGUAGE_DAYS
from bot.storage import schema
from bot.storage.schema import Shards, erasures, games, hand_ins, put, servers, uploads, users
from bot.storage.uploads import erase as erase_uploads
from core.errors import InputError

_DAY = 24 * 60 * 60
KEEP_SECONDS = KEEP_DAYS * _DAY
_BATCH = 500
"""Rows a transaction, so that no press waits long for a sweep."""
_BUCKETS = 997
"""An erasure is noted under the ID's remainder by this, which millions of other IDs share."""
_MAX_REQUEST_SECONDS = 60 * 60
_ERASED_AT = select(erasures.c.erased_at).filter_by(bucket=bindparam("bucket"))


def expire(connection: Connection, now: float) -> bool:
    """Delete a batch of what has expired, and return whether there may be more."""
    cutoff, deleted = now - KEEP_SECONDS, 0
    for table, is_old in (
        (uploads, uploads.c.created_at < cutoff),
        (games, games.c.changed_at < cutoff),
        (users, users.c.seen_at < now - LANGUAGE_DAYS * _DAY),
        (hand_ins, hand_ins.c.handed_in_at < now - HAND_IN_DAYS * _DAY),
        (erasures, erasures.c.erased_at < now - _MAX_REQUEST_SECONDS),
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
    """Record when the bot left a server, or None if it is there."""
    connection.execute(update(servers).filter_by(id=server_id).values(left_at=left_at))


def note_absences(
    connection: Connection, shards: Shards, present: Collection[int], now: float
) -> None:
    """Catch up with servers that removed or added the bot while it was down."""
    known = select(servers.c.id, servers.c.left_at).where(shards.own(servers.c.id))
    for server_id, left_at in connection.execute(known).all():
        if (server_id in present) != (left_at is None):
            note_presence(connection, server_id, None if server_id in present else now)


def stop_requests(connection: Connection, user_id: int, now: float) -> None:
    """Keep requests that are already running, in any process, from storing this user's data."""
    put(connection, erasures, replace=True, bucket=user_id % _BUCKETS, erased_at=now)


def has_recent(connection: Connection) -> bool:
    """Return whether anyone's data was erased in the last hour or two."""
    return connection.execute(select(erasures)).first() is not None


def check_not_erased(connection: Connection, people: Iterable[int], since: float) -> None:
    """Raise `InputError` if one of these people may have erased their data since that time."""
    for person in people:
        if (connection.scalar(_ERASED_AT, {"bucket": person % _BUCKETS}) or 0) > since:
            raise InputError("bot-erased-meanwhile")


def forget(connection: Connection, user_id: int) -> None:
    """Delete every row of a user's. `games.queries.forget` deals with their games first."""
    erase_uploads(connection, user_id)
    # A daily post that is due, and is there already, is drawn again.
    ranked_on = select(schema.daily_results.c.server_id).filter_by(user_id=user_id)
    connection.execute(update(servers).where(servers.c.id.in_(ranked_on)).values(announce_at=0))
    _delete_where(connection, "user_id", user_id)
    _delete_where(connection, "maker_id", user_id)
    connection.execute(delete(users).filter_by(id=user_id))


def _delete_where(connection: Connection, column: str, value: int) -> None:
    """Delete from every table that has this column, so that a new one cannot be overlooked."""
    for table in schema.metadata.sorted_tables:
        if column in table.c:
            connection.execute(delete(table).where(table.c[column] == value))
