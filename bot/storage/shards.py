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

    def earliest(self, connection: Connection, shards: Shards, most: int) -> list[tuple[Any, Any]]:
        query = select(self.at, self.subject).where(self.at.is_not(None), shards.own(self.server))
        return [(at, of) for at, of in connection.execute(query.order_by(self.at).limit(most))]
