"""Games of either kind. A change is: lock and read, apply, and write the next version."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from bot.locales import Language
from bot.storage import daily, records
from bot.storage.database import ConflictError
from bot.storage.tables import games, players, put
from core.concentration.match import Match
from core.errors import InputError
from core.grid.play import Play

State = Match | Play
S_co = TypeVar("S_co", bound=State, covariant=True)
S = TypeVar("S", bound=State)

# A state is stored as JSON under its fields' names, so renaming a field takes a migration.
_CODECS: dict[str, TypeAdapter[Any]] = {each.kind: TypeAdapter(each) for each in (Match, Play)}
_READ = select(games).where(games.c.id == bindparam("key"))
# Without the lock, one of many presses at once could lose the race for the row again and again.
_READ_AND_LOCK = _READ.with_for_update(key_share=True)
_WRITE = update(games).where(games.c.id == bindparam("key"), games.c.version == bindparam("read"))


@dataclass(frozen=True)
class Game(Generic[S_co]):
    key: str
    server_id: int
    channel_id: int
    language: Language
    state: S_co
    is_private: bool = False
    message_id: int | None = None
    version: int = 0

    @property
    def wakes_at(self) -> float | None:
        return self.state.wakes_at if isinstance(self.state, Match) else None


def new_key() -> str:
    return secrets.token_hex(8)


def create(connection: Connection, game: Game[S], now: float) -> Game[S]:
    """Store a game. If its key is taken, the game that has it is resumed in this place instead."""
    place = {"server_id": game.server_id, "channel_id": game.channel_id, "language": game.language}
    is_new = put(
        connection,
        games,
        replace=False,
        id=game.key,
        kind=game.state.kind,
        is_private=game.is_private,
        **place,
        **_changing_columns(game, now),
    )
    if not is_new:
        connection.execute(update(games).filter_by(id=game.key).values(place))
        return load(connection, game.key)
    _list_players(connection, game)
    return game


def load(connection: Connection, key: str, *, to_change: bool = False) -> Game[Any]:
    row = connection.execute(_READ_AND_LOCK if to_change else _READ, {"key": key}).first()
    if row is None:
        raise InputError("bot-expired")
    return _game(row)


def change(connection: Connection, key: str, transition: Callable[[S], S], now: float) -> Game[S]:
    before: Game[S] = load(connection, key, to_change=True)
    state = transition(before.state)
    return before if state is before.state else save(connection, before, now, state=state)


def save(connection: Connection, before: Game[S], now: float, **changes: Any) -> Game[S]:
    """Write the next version. A result is counted here, in the one write that ends its game."""
    after = replace(before, version=before.version + 1, **changes)
    values = _changing_columns(after, now) | {"key": before.key, "read": before.version}
    if not connection.execute(_WRITE, values).rowcount:
        raise ConflictError
    state = after.state
    if state.people != before.state.people:
        connection.execute(delete(players).where(players.c.game_id == after.key))
        _list_players(connection, after)
    if state.is_over and not before.state.is_over:
        if isinstance(state, Match):
            records.count(connection, after.server_id, state)
        elif isinstance(state, Play):
            daily.enter(connection, after.server_id, state)
    return after


def move_to(
    connection: Connection, key: str, message_id: int, now: float
) -> tuple[Game[State], int | None]:
    """The game on the later of its message and this one, and the ID of the one left over."""
    game = load(connection, key, to_change=True)
    if game.message_id and game.message_id >= message_id:
        return game, message_id if game.message_id > message_id else None
    return save(connection, game, now, message_id=message_id), game.message_id


def rematch(
    connection: Connection, key: str, deal_again: Callable[[Match], Match], now: float
) -> tuple[Game[Match], Game[Match]]:
    """The old game, which can have no second rematch, and the new one."""
    old: Game[Match] = load(connection, key, to_change=True)
    new = Game(new_key(), old.server_id, old.channel_id, old.language, deal_again(old.state))
    marked = save(connection, old, now, state=replace(old.state, has_rematch=True))
    return marked, create(connection, new, now)


def going_on_in(connection: Connection, channel_id: int, kind: str) -> list[Game[Any]]:
    """The channel's games of one kind that are not over, the latest to change first."""
    query = select(games).where(
        games.c.channel_id == channel_id, games.c.kind == kind, ~games.c.is_over
    )
    return [_game(row) for row in connection.execute(query.order_by(games.c.changed_at.desc()))]


def _changing_columns(game: Game[State], now: float) -> dict[str, object]:
    return {
        "message_id": game.message_id,
        "version": game.version,
        "state": _CODECS[game.state.kind].dump_json(game.state).decode(),
        "is_over": game.state.is_over,
        "wake_at": game.wakes_at,
        "changed_at": now,
    }


def _list_players(connection: Connection, game: Game[State]) -> None:
    if rows := [{"game_id": game.key, "user_id": person} for person in game.state.people]:
        connection.execute(insert(players), rows)


def _game(row: Row[Any]) -> Game[Any]:
    return Game(
        row.id,
        row.server_id,
        row.channel_id,
        Language(row.language),
        _CODECS[row.kind].validate_json(row.state),
        row.is_private,
        row.message_id,
        row.version,
    )
