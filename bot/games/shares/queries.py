"""The games that someone opened."""

from sqlalchemy import Connection, exists, select

from bot.storage.schema import games, players
from core.errors import InputError

MOST_OPEN, MOST_IN_A_CHANNEL = 30, 5
COUNTED_SECONDS = 24 * 60 * 60
"""From its opening, so that a puzzle that others keep playing does not count for ever."""


def check_room(connection: Connection, user_id: int, public_in: int | None, now: float) -> None:
    """Refuse one more game, if it would be too many. A private one is public in no channel."""
    query = select(games.c.channel_id, games.c.is_private).filter_by(
        opener_id=user_id, is_over=False
    )
    places = connection.execute(query.where(games.c.opened_at > now - COUNTED_SECONDS)).all()
    if places.count((public_in, False)) >= MOST_IN_A_CHANNEL:
        raise InputError("bot-channel-games", limit=MOST_IN_A_CHANNEL)
    if len(places) >= MOST_OPEN:
        raise InputError("bot-user-games", limit=MOST_OPEN)


def public_keys(connection: Connection, server_id: int, user_id: int, now: float) -> list[str]:
    """Their open boards, and the last day's endings that nobody else had a part in."""
    has_others = exists().where(players.c.game_id == games.c.id, players.c.user_id != user_id)
    is_recent = games.c.opened_at > now - COUNTED_SECONDS
    query = select(games.c.id).filter_by(server_id=server_id, opener_id=user_id, is_private=False)
    shown = query.where(~games.c.is_over | (is_recent & ~has_others & ~games.c.is_deleted))
    return list(connection.scalars(shown))
