"""What people sent or made, kept so that the buttons on the answers work."""

from enum import StrEnum

from sqlalchemy import Connection, delete, func, select

from bot.storage.schema import put, uploads
from core.errors import InputError
from core.text import MIB

MOST_BYTES_PER_USER = 25 * MIB
_ROW_BYTES = 500
"""Counted for each upload beside its data, so that tiny ones are bounded too."""
_MOMENT = 0.001
_UNSORTED = "unsorted"
"""The kind of what schemas 1 and 2 kept without saying what it was."""


class UploadKind(StrEnum):
    GRID = "grid"
    """As `Position.to_text` gives it."""
    CONTEST_INPUT = "input"
    """As it was sent."""
    TRIALS = "trials"
    """The cases and outputs of Test my program so far."""
    DRAFT = "draft"
    SIZES = "sizes"
    """JSON: the picture of a draft at each size that it can have."""
    FORM = "form"


def keep(
    connection: Connection,
    kind: UploadKind,
    key: str,
    server_id: int,
    user_id: int,
    data: bytes,
    now: float,
) -> None:
    size = func.sum(func.length(uploads.c.data) + _ROW_BYTES)
    theirs = select(size, func.max(uploads.c.created_at)).where(uploads.c.user_id == user_id)
    kept, latest_at = connection.execute(theirs).one()
    if (kept or 0) + len(data) > MOST_BYTES_PER_USER:
        raise InputError("bot-user-bytes", limit=MOST_BYTES_PER_USER // MIB)
    created_at = max(now, (latest_at or 0) + _MOMENT)  # In order, whatever the clock does.
    owner = {"server_id": server_id, "user_id": user_id, "created_at": created_at}
    put(connection, uploads, replace=True, id=key, kind=kind, data=data, **owner)


def find(
    connection: Connection, kind: UploadKind, key: str, owner: int | None = None
) -> bytes | None:
    whose = {"user_id": owner} if owner else {}
    kinds = [kind] if kind is UploadKind.TRIALS else [kind, _UNSORTED]
    query = select(uploads.c.data).filter_by(id=key, **whose).where(uploads.c.kind.in_(kinds))
    data: bytes | None = connection.scalar(query)
    return data


def latest(connection: Connection, kind: UploadKind, server_id: int, user_id: int) -> str | None:
    """Its key."""
    theirs = select(uploads.c.id).filter_by(kind=kind, server_id=server_id, user_id=user_id)
    newest_first = theirs.order_by(uploads.c.created_at.desc(), uploads.c.id.desc())
    key: str | None = connection.scalar(newest_first.limit(1))
    return key


def erase(connection: Connection, user_id: int) -> None:
    connection.execute(delete(uploads).filter_by(user_id=user_id))
