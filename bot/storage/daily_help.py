"""Who has had help with a daily whose day still runs somewhere, and so can earn no medal for it.

`/forget-me` leaves these rows, or it would give a second try. They hold no ID, and go with the day.
"""

from hashlib import blake2s

from sqlalchemy import Connection, select

from bot.days import running_days
from bot.storage.schema import daily_help, daily_puzzles, put


def note(connection: Connection, day: int, user_id: int) -> None:
    put(connection, daily_help, replace=False, day=day, digest=_digest(day, user_id))


def is_helped(connection: Connection, day: int, user_id: int) -> bool:
    query = select(daily_help).filter_by(day=day, digest=_digest(day, user_id))
    return connection.execute(query).first() is not None


def running_clues(connection: Connection, now: float) -> dict[int, str]:
    columns = daily_puzzles.c
    running = select(columns.day, columns.clues).where(columns.day.in_(running_days(now)))
    return {row.day: row.clues for row in connection.execute(running)}


def _digest(day: int, user_id: int) -> str:
    return blake2s(f"{day} {user_id}".encode(), digest_size=4).hexdigest()
