"""Grids and contest files that people sent, kept so that the buttons on the answers work."""

from sqlalchemy import Connection, insert, select

from bot.storage.schema import uploads


def keep(
    connection: Connection, key: str, server_id: int, user_id: int, data: bytes, now: float
) -> None:
    values = {"server_id": server_id, "user_id": user_id, "data": data, "created_at": now}
    connection.execute(insert(uploads), {"id": key, **values})


def find(connection: Connection, key: str) -> bytes | None:
    data: bytes | None = connection.scalar(select(uploads.c.data).filter_by(id=key))
    return data
