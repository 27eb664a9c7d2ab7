"""A process sees only its own shards' servers."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, select

_SHARD_UNIT = 1 << 22


class Shards(NamedTuple):
    ids: Collection[int]
    total: int

    def own(self, server_id: ColumnElement[int]) -> ColumnElement[bool]:
        return (server_id // _SHARD_UNIT % self.total).in_(self.ids)


class Schedule(NamedTuple):
    """The columns of a table that say when something is due, for what, and on which server."""

    at: ColumnElement[Any]
    subject: ColumnElement[Any]
    server: ColumnElement[Any]

    def around(
        self, connection: Connection, shards: Shards, now: float, most: int
    ) -> list[tuple[Any, Any]]:
        """The next one to come, and the latest of those that are due."""
        own = select(self.at, self.subject).where(shards.own(self.server))
        coming = own.where(self.at > now).order_by(self.at).limit(1)
        due = own.where(self.at <= now).order_by(self.at.desc()).limit(most)
        return [(at, of) for query in (coming, due) for at, of in connection.execute(query)]
