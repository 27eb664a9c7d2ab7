"""Finding someone's latest grid among their uploads."""

import time

from sqlalchemy import Connection, select

from bot.games.queries import new_key
from bot.storage.schema import uploads

_GRID = "g"
"""Starts a grid's key. The keys of other uploads are hexadecimal."""


def new_grid_key() -> str:
    """Later keys sort later."""
    return f"{_GRID}{time.time_ns():x}{new_key()}"


def latest_grid(connection: Connection, server_id: int, user_id: int) -> str | None:
    """Its key."""
    theirs = select(uploads.c.id).filter_by(server_id=server_id, user_id=user_id)
    grids = theirs.where(uploads.c.id.startswith(_GRID))
    key: str | None = connection.scalar(grids.order_by(uploads.c.id.desc()).limit(1))
    return key
