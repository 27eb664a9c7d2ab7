"""The schema. Times are seconds since the epoch, and server 0 stands for direct messages."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, false, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.schema import Column, ForeignKey, ForeignKeyConstraint, Index, MetaData, Table
from sqlalchemy.types import BigInteger, Boolean, Double, Integer, LargeBinary, Text

NO_SERVER = 0
_SHARD_UNIT = 1 << 22

metadata = MetaData()

servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("preferences", Text, nullable=False),
    Column("announced_day", Integer),
    Column("announce_at", Double, index=True),
    Column("left_at", Double, index=True),
    Column("announcement_id", BigInteger),
    Column("announced_in", BigInteger),
)
users = Table(
    "users",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("language", Text, nullable=False),
    Column("seen_at", Double, nullable=False, index=True),
)
uploads = Table(
    "uploads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, primary_key=True, server_default="unsorted"),
    Column("server_id", BigInteger, nullable=False, index=True),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("data", LargeBinary, nullable=False),
    Column("created_at", Double, nullable=False, index=True),
    Column("is_private", Boolean, nullable=False, server_default=false()),
    Column("is_spoiler", Boolean, nullable=False, server_default=false()),
)
upload_authors = Table(  # Whose data is in an upload, besides that of the user who stored it.
    "upload_authors",
    metadata,
    Column("upload_id", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    ForeignKeyConstraint(["upload_id", "kind"], ["uploads.id", "uploads.kind"], ondelete="CASCADE"),
)
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("server_id", BigInteger, nullable=False, index=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("message_id", BigInteger),
    Column("is_deleted", Boolean, nullable=False, server_default=false()),
    Column("is_private", Boolean, nullable=False),
    Column("language", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("wake_at", Double, index=True),
    Column("changed_at", Double, nullable=False, index=True),
    Column("reminder_id", BigInteger),
    Column("opener_id", BigInteger, index=True),
    Column("opened_at", Double),
    # A channel also holds a month of everyone's private dailies.
    Index("ix_games_open_in_channel", "channel_id", "is_private", "is_over"),
)
players = Table(
    "players",
    metadata,
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
)
records = Table(
    "records",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("games", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("matches", Integer, nullable=False),
    Column("rated_games", Integer, nullable=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
)
solo_bests = Table(
    "solo_bests",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("cards", Integer, primary_key=True),
    Column("moves", Integer, nullable=False),
)
daily_puzzles = Table(
    "daily_puzzles",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("clues", Text, nullable=False),
    Column("solution", Text, nullable=False),
    Column("level", Text, nullable=False),
    Column("artwork", Text),
)
daily_results = Table(
    "daily_results",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("seconds", Integer, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("shared_in", BigInteger),
)
erasures = Table(
    "erasures",
    metadata,
    Column("bucket", Integer, primary_key=True, autoincrement=False),
    Column("erased_at", Double, nullable=False),
)
sanctions = Table(
    "sanctions",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("member_id", BigInteger, primary_key=True),  # `/forget-me` erases by `user_id` only.
    Column("kind", Text, primary_key=True),
)
hand_ins = Table(
    "hand_ins",
    metadata,
    Column("post_id", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("server_id", BigInteger, nullable=False, index=True),
    Column("maker_id", BigInteger, nullable=False, index=True),
    Column("passed", Integer),  # Null if only source was handed in.
    Column("cause", Text),
    Column("is_sure", Boolean, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("handed_in_at", Double, nullable=False, index=True),
    Column("source", LargeBinary),  # A zip.
)
registrations = Table(
    "registrations",
    metadata,
    Column("application_id", BigInteger, primary_key=True, autoincrement=False),
    Column("digest", Text, nullable=False),
)


def put(connection: Connection, table: Table, *, replace: bool, **values: object) -> bool:
    """Insert a row, or else replace these values or leave it be. Return whether it wrote."""
    dialect = postgresql if connection.dialect.name == "postgresql" else sqlite
    insert = dialect.insert(table).values(values)
    key = list(table.primary_key)
    if replace:
        statement = insert.on_conflict_do_update(index_elements=key, set_=values)
    else:
        statement = insert.on_conflict_do_nothing(index_elements=key)
    return connection.execute(statement.execution_options(preserve_rowcount=True)).rowcount > 0


class Shards(NamedTuple):
    """The shards that one process runs. It sees only their servers."""

    ids: Collection[int]
    total: int

    def own(self, server_id: ColumnElement[int]) -> ColumnElement[bool]:
        """Return the SQL condition that a server is on one of these shards."""
        return (server_id // _SHARD_UNIT % self.total).in_(self.ids)


class Schedule(NamedTuple):
    """The columns of a table that say when something is due, for what, and on which server."""

    name: str
    at: ColumnElement[Any]
    subject: ColumnElement[Any]
    server: ColumnElement[Any]

    def around(
        self, connection: Connection, shards: Shards, now: float, most: int
    ) -> list[tuple[Any, Any]]:
        """Return the next deadline to come, and up to `most` of the latest that are due."""
        own = select(self.at, self.subject).where(shards.own(self.server))
        coming = own.where(self.at > now).order_by(self.at).limit(1)
        due = own.where(self.at <= now).order_by(self.at.desc()).limit(most)
        return [(at, of) for query in (coming, due) for at, of in connection.execute(query)]
