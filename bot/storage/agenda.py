"""What is due when. A process sees only its own shards' servers, and claims work by writing."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, or_, select, update

from bot.storage import games as stored_games
from bot.storage.database import ConflictError
from bot.storage.games import Game, State
from bot.storage.tables import games, servers
from core.concentration.match import Match

_SHARD_UNIT = 1 << 22
_UNSURE_SECONDS = 30


class Shards(NamedTuple):
    ids: Collection[int]
    total: int

    def own(self, server_id: ColumnElement[int]) -> ColumnElement[bool]:
        return (server_id // _SHARD_UNIT % self.total).in_(self.ids)


class Appointment(NamedTuple):
    at: float
    subject: str | int
    """A game's key, or the ID of a server whose daily puzzle is to be announced."""


def upcoming(connection: Connection, shards: Shards, most: int) -> list[Appointment]:
    def first(
        at: ColumnElement[Any], subject: ColumnElement[Any], server: ColumnElement[Any]
    ) -> list[Appointment]:
        query = select(at, subject).where(at.is_not(None), shards.own(server))
        return [Appointment(*row) for row in connection.execute(query.order_by(at).limit(most))]

    found = first(games.c.wake_at, games.c.id, games.c.server_id)
    found += first(servers.c.announce_at, servers.c.id, servers.c.id)
    return sorted(found, key=lambda appointment: appointment.at)


def wake(
    connection: Connection, key: str, tick: Callable[[Match], Match], now: float
) -> tuple[Game[State], Game[State]] | None:
    """The game before and after its deadline, or None if something else came first."""
    if (
        connection.scalar(select(games.c.id).where(games.c.id == key, games.c.wake_at <= now))
        is None
    ):
        return None
    before = stored_games.load(connection, key, to_change=True)
    state = tick(before.state) if isinstance(before.state, Match) else before.state
    if state is not before.state:
        return before, stored_games.save(connection, before, now, state=state)
    # Only a redraw was due. That is no change, and must not put off the game's expiry.
    unchanged = update(games).where(
        games.c.id == key, games.c.version == before.version, games.c.wake_at <= now
    )
    if not connection.execute(unchanged.values(wake_at=before.wakes_at)).rowcount:
        raise ConflictError
    return before, before


def redraw_at(connection: Connection, key: str, moment: float) -> None:
    later = or_(games.c.wake_at.is_(None), games.c.wake_at > moment)
    connection.execute(update(games).where(games.c.id == key, later).values(wake_at=moment))


def redraw_the_last_changed(connection: Connection, shards: Shards, now: float) -> None:
    """The process that had these shards may have died between saving a move and showing it."""
    own = shards.own(games.c.server_id)
    latest = select(games.c.changed_at).where(own).order_by(games.c.changed_at.desc()).limit(1)
    if (last := connection.scalar(latest)) is not None:
        unsure = update(games).where(
            own, ~games.c.is_private, games.c.changed_at > last - _UNSURE_SECONDS
        )
        connection.execute(unsure.values(wake_at=now))


def claim_announcement(
    connection: Connection, server_id: int, now: float, retry_at: float
) -> int | None:
    """The last day announced (0 for none), or None if the post is not ours to make."""
    claim = update(servers).where(servers.c.id == server_id, servers.c.announce_at <= now)
    last = func.coalesce(servers.c.announced_day, 0)
    day: int | None = connection.scalar(claim.values(announce_at=retry_at).returning(last))
    return day


def finish_announcement(
    connection: Connection, server_id: int, day: int, claimed_until: float, next_at: float | None
) -> None:
    row = update(servers).filter_by(id=server_id)
    connection.execute(row.values(announced_day=day))
    # If the settings changed meanwhile, their new time stands.
    connection.execute(row.filter_by(announce_at=claimed_until).values(announce_at=next_at))
