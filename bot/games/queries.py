"""Stored games of any kind. A change is: lock and read, apply, and write the next version."""

from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection, Row, bindparam, delete, exists, insert, or_, select, update

from bot.games.kinds import KINDS, G
from bot.runtime.language import Language
from bot.storage import erasure
from bot.storage.database import ConflictError
from bot.storage.schema import Schedule, Shards, games, players, put
from core.errors import InputError
from core.game import Game

G_co = TypeVar("G_co", bound=Game, covariant=True)

SCHEDULE = Schedule("game", games.c.wake_at, games.c.id, games.c.server_id)

_REDRAW_AFTER_SECONDS = 120
_UNSURE_SECONDS = 30
"""A change this close to the last one before a crash may not have been drawn."""
_CHANGING = "message_id", "is_deleted", "reminder_id", "opener_id", "version"
"""The fields of `Stored` that a write may change. Each has a column of that name."""
_READ = select(games).where(games.c.id == bindparam("key"))
# Without the lock, one of many presses at once could lose the race for the row again and again.
_READ_AND_LOCK = _READ.with_for_update(key_share=True)
_SET_WAKE_AT = update(games).where(games.c.id == bindparam("key")).values(wake_at=bindparam("at"))
_CLAIM = _SET_WAKE_AT.where(games.c.wake_at <= bindparam("now"))
_WRITE = update(games).where(games.c.id == bindparam("key"), games.c.version == bindparam("read"))


@dataclass(frozen=True)
class Stored(Generic[G_co]):
    """A game, and where its board is."""

    key: str
    server_id: int
    channel_id: int
    language: Language
    state: G_co
    is_private: bool = False
    message_id: int | None = None
    version: int = 0
    is_deleted: bool = False
    """Whether someone deleted its board."""
    opener_id: int | None = None
    """Whose quota of open games it counts against, for as long as they are in it."""
    reminder_id: int | None = None
    """The message that is reminding a player to move."""

    # What the write that made this version brought about. None of it is stored.
    spent_reminder_id: int | None = None
    news: Hashable | None = None

    @property
    def link(self) -> str:
        place = self.server_id or "@me"
        return f"https://discord.com/channels/{place}/{self.channel_id}/{self.message_id}"


def create(connection: Connection, game: Stored[G], now: float) -> Stored[G]:
    """Store a game. If its key is taken, the game that has it is resumed in this place instead."""
    place = {"server_id": game.server_id, "channel_id": game.channel_id, "language": game.language}
    fixed = {"id": game.key, "kind": game.state.kind, "is_private": game.is_private}
    row = fixed | place | _changing_columns(game, now)
    if not put(connection, games, replace=False, opened_at=now, **row):
        connection.execute(update(games).filter_by(id=game.key).values(place))
        return load(connection, game.key)
    _list_players(connection, game)
    return game


def find(connection: Connection, key: str, *, to_change: bool = False) -> Stored[Any] | None:
    """Return a game, locked if it is `to_change`, or None if there is none or it has expired."""
    row = connection.execute(_READ_AND_LOCK if to_change else _READ, {"key": key}).first()
    return _from_row(row) if row else None


def load(connection: Connection, key: str, *, to_change: bool = False) -> Stored[Any]:
    """Return a game as `find` does, but raise `InputError` if there is none."""
    if not (game := find(connection, key, to_change=to_change)):
        raise InputError("bot-expired")
    return game


def change(connection: Connection, key: str, transition: Callable[[G], G], now: float) -> Stored[G]:
    """Apply a transition to a game, and save the result if it is new."""
    before: Stored[G] = load(connection, key, to_change=True)
    state = transition(before.state)
    return before if state is before.state else save(connection, before, now, state=state)


def press(
    connection: Connection,
    key: str,
    transition: Callable[[G], G],
    now: float,
    pressed_id: int | None,
    is_public: bool,
) -> Stored[G]:
    """Apply a press on that message. A game whose board is deleted can be ended, but not played."""
    before: Stored[G] = load(connection, key, to_change=True)
    state = transition(before.state)
    # An old board that we failed to delete will serve, and so will one that only we cannot see.
    if before.is_deleted and (is_public or pressed_id == before.message_id):
        return save(connection, before, now, state=state, message_id=pressed_id, is_deleted=False)
    if state is before.state:
        return before
    if before.is_deleted and not state.is_over:
        raise InputError("bot-board-deleted", game=state.kind)
    return save(connection, before, now, state=state)


def save(connection: Connection, before: Stored[G], now: float, **changes: Any) -> Stored[G]:
    """Write the next version. A result is counted here, in the one write that ends its game."""
    after = replace(before, version=before.version + 1, **changes)
    kind, has_ended = KINDS[after.state.kind], after.state.is_over and not before.state.is_over
    if has_ended and kind.count_result:
        counted = kind.count_result(connection, after.server_id, after.state)
        after = replace(after, state=counted or after.state)
    is_spent = after.is_deleted or after.state.reminder != before.state.reminder
    after = replace(after, reminder_id=None) if is_spent else after
    after = after if after.opener_id in after.state.people else replace(after, opener_id=None)
    values = _changing_columns(after, now) | {"key": before.key, "read": before.version}
    if not connection.execute(_WRITE, values).rowcount:
        raise ConflictError
    if after.state.people != before.state.people:
        connection.execute(delete(players).where(players.c.game_id == after.key))
        _list_players(connection, after)
    if has_ended and kind.end_dependants:
        kind.end_dependants(connection, after.key, now)
    spent = before.reminder_id if is_spent else None
    return replace(after, spent_reminder_id=spent, news=after.state.news(before.state))


def note_reminder(
    connection: Connection, key: str, reason: Hashable, message_id: int
) -> Stored[Game]:
    """Store the ID of a reminder, unless it is no longer wanted, and return the game."""
    game = load(connection, key, to_change=True)
    if game.state.reminder != reason or game.reminder_id or game.is_deleted:
        return game
    connection.execute(update(games).filter_by(id=key).values(reminder_id=message_id))
    return replace(game, reminder_id=message_id)


def remove(connection: Connection, keys: Collection[str], now: float) -> list[Stored[Game]]:
    """End these games for a moderator, and mark their boards as deleted."""
    removed = []
    for key in sorted(keys):
        game = load(connection, key, to_change=True)
        removed.append(save(connection, game, now, state=game.state.removed(now), is_deleted=True))
    return removed


def move_to(
    connection: Connection, key: str, message_id: int, now: float, *, is_asked_for: bool
) -> tuple[Stored[Game], int | None]:
    """Make the later of two messages the board. Return the game, and the other message's ID.

    A board that was deleted comes back only if it is asked for.
    """
    game = load(connection, key, to_change=True)
    if game.message_id == message_id:
        return game, None
    if (game.message_id or 0) > message_id or (game.is_deleted and not is_asked_for):
        return game, message_id
    spare = None if game.is_deleted else game.message_id
    return save(connection, game, now, message_id=message_id, is_deleted=False), spare


def mark_deleted(
    connection: Connection, channel_id: int, message_ids: Collection[int], now: float
) -> list[Stored[Game]]:
    """Record that these messages were deleted, and return the open games that lost a board."""
    going_on = select(games.c.id).filter_by(
        channel_id=channel_id, is_private=False, is_over=False, is_deleted=False
    )
    keys = connection.scalars(going_on.where(games.c.message_id.in_(message_ids))).all()
    lost = [load(connection, key, to_change=True) for key in sorted(keys)]
    return [
        save(connection, game, now, state=game.state.deleted(now), is_deleted=True)
        for game in lost
        if game.message_id in message_ids
    ]


def shown_by(connection: Connection, channel_id: int, message_id: int) -> Stored[Game] | None:
    """Return the public game whose board is this message, if there is one."""
    query = select(games).filter_by(channel_id=channel_id, is_private=False, message_id=message_id)
    row = connection.execute(query).first()
    return _from_row(row) if row else None


def latest_in(
    connection: Connection, channel_id: int, kind: str, *, is_over: bool, limit: int | None = None
) -> list[Stored[Any]]:
    """Return the channel's public games of one kind, the latest to change first."""
    public = select(games).filter_by(channel_id=channel_id, is_private=False)
    query = public.filter_by(is_over=is_over, kind=kind)
    latest = query.order_by(games.c.changed_at.desc()).limit(limit)
    return [_from_row(row) for row in connection.execute(latest)]


def of_member(connection: Connection, server_id: int, user_id: int) -> tuple[list[str], list[str]]:
    """Return the keys of a member's own public boards, and of the games where they have a seat."""
    in_it = exists().where(players.c.game_id == games.c.id)
    with_seats = games.c.kind.in_([name for name, kind in KINDS.items() if kind.has_seats])
    is_shared = with_seats & in_it.where(players.c.user_id != user_id)
    public = select(games.c.id).filter_by(server_id=server_id, is_private=False)
    is_gone = games.c.is_over & games.c.is_deleted
    own = public.filter_by(opener_id=user_id).where(~is_shared, ~is_gone)
    seats = public.where(is_shared, ~games.c.is_over, in_it.where(players.c.user_id == user_id))
    return list(connection.scalars(own)), list(connection.scalars(seats))


def wake(
    connection: Connection, key: str, tick: Callable[[Stored[Game]], Game], now: float
) -> tuple[Stored[Game], Stored[Game]] | None:
    """Tick a game, and return it as it was and as it is, or None if it is no longer due.

    Its next deadline is postponed until `resume_clock`. If we die first, it wakes to be redrawn.
    """
    postponed = {"key": key, "at": now + _REDRAW_AFTER_SECONDS}
    if not connection.execute(_CLAIM, postponed | {"now": now}).rowcount:
        return None
    game = before = load(connection, key)
    if (state := tick(before)) is not before.state:
        game = save(connection, before, now, state=state)
    connection.execute(_SET_WAKE_AT, postponed)
    return before, game


def resume_clock(
    connection: Connection, key: str, version: int, lost: float, now: float
) -> Stored[Game] | None:
    """Store a version's deadline, later by `lost` seconds. Return None if the game has changed."""
    game = load(connection, key, to_change=True)
    if game.version != version:
        return None
    if lost and (state := game.state.delayed(lost)) is not game.state:
        return save(connection, game, now, state=state)
    connection.execute(_SET_WAKE_AT, {"key": key, "at": game.state.wakes_at})
    return game


def redraw_at(connection: Connection, key: str, moment: float) -> None:
    """Have the game woken, and so redrawn, by that moment at the latest."""
    later = or_(games.c.wake_at.is_(None), games.c.wake_at > moment)
    connection.execute(update(games).where(games.c.id == key, later).values(wake_at=moment))


def redraw_the_last_changed(connection: Connection, shards: Shards, now: float) -> None:
    """Wake the games that these shards saved last, which a crash may have left undrawn."""
    own = shards.own(games.c.server_id)
    latest = select(games.c.changed_at).where(own).order_by(games.c.changed_at.desc()).limit(1)
    if (last := connection.scalar(latest)) is not None:
        unsure = own, ~games.c.is_private, games.c.changed_at > last - _UNSURE_SECONDS
        connection.execute(update(games).where(*unsure).values(wake_at=now))


def forget(connection: Connection, user_id: int, now: float) -> list[Stored[Game]]:
    """Erase a user, and return the games that went with them. Those that others are in go on."""
    theirs = select(games.c.id, games.c.changed_at).join(players).filter_by(user_id=user_id)
    erased = []
    for key, changed_at in connection.execute(theirs.order_by(games.c.id)).all():
        game = load(connection, key, to_change=True)
        if game.is_private or not game.state.outlives(user_id):
            connection.execute(delete(games).filter_by(id=key))
            erased.append(game)
        else:
            # Nobody moved, so the game is kept for no longer than before.
            save(connection, game, changed_at, state=game.state.without(user_id, now))
            redraw_at(connection, key, now)
    erasure.forget(connection, user_id)
    return erased


def _changing_columns(game: Stored[Game], now: float) -> dict[str, object]:
    return {name: getattr(game, name) for name in _CHANGING} | {
        "state": KINDS[game.state.kind].codec.dump_json(game.state).decode(),
        "is_over": game.state.is_over,
        "wake_at": game.state.wakes_at,
        "changed_at": now,
    }


def _list_players(connection: Connection, game: Stored[Game]) -> None:
    if rows := [{"game_id": game.key, "user_id": person} for person in game.state.people]:
        connection.execute(insert(players), rows)


def _from_row(row: Row[Any]) -> Stored[Any]:
    state, language = KINDS[row.kind].codec.validate_json(row.state), Language(row.language)
    others = {name: getattr(row, name) for name in ("is_private", *_CHANGING)}
    return Stored(row.id, row.server_id, row.channel_id, language, state, **others)
