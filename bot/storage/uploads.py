"""Grids and contest files that people sent, kept so that the buttons on the answers work."""

from sqlalchemy import Connection, delete, func, insert, select

from bot.storage.schema import uploads
from core.errors import InputError
from core.text import MIB

MOST_BYTES_PER_USER = 25 * MIB
_ROW_BYTES = 500
"""Counted for each upload beside its data, so that tiny ones are bounded too."""


def keep(
    connection: Connection, key: str, server_id: int, user_id: int, data: bytes, now: float
) -> None:
    size = func.sum(func.length(uploads.c.data) + _ROW_BYTES)
    kept = connection.scalar(select(size).where(uploads.c.user_id == user_id)) or 0
    if kept + len(data) > MOST_BYTES_PER_USER:
        raise InputError("bot-user-bytes", limit=MOST_BYTES_PER_USER // MIB)
    values = {"server_id": server_id, "user_id": user_id, "data": data, "created_at": now}
    connection.execute(insert(uploads), {"id": key, **values})


def find(connection: Connection, key: str) -> bytes | None:
    data: bytes | None = connection.scalar(select(uploads.c.data).filter_by(id=key))
    return data


def erase(connection: Connection, user_id: int) -> None:
    connection.execute(delete(uploads).filter_by(user_id=user_id))


def find_own(connection: Connection, key: str, user_id: int) -> bytes | None:
    data: bytes | None = connection.scalar(
        select(uploads.c.data).filter_by(id=key, user_id=user_id)
    )
    return data
