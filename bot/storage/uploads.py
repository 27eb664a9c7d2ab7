"""What people sent or made, kept so that the buttons on the answers work."""

import operator
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select, tuple_

from bot.storage.schema import put, upload_authors, uploads
from core.errors import InputError
from core.text import MIB

MAX_BYTES_PER_USER = 25 * MIB
_ROW_BYTES = 500
"""Counted for each upload beside its data, so that tiny ones are bounded too."""
_MOMENT = 0.001
_UNSORTED = "unsorted"
"""The kind of what schemas 1 and 2 kept without saying what it was."""


class UploadKind(StrEnum):
    GRID = "grid"
    """The text of `Position.to_text`."""
    CONTEST_INPUT = "input"
    """The file as it was sent."""
    TRIALS = "trials"
    """The cases and outputs of Test my program so far."""
    DRAFT = "draft"
    SIZES = "sizes"
    """JSON: the picture of a draft at each size that it can have."""
    MODAL = "form"
    SCREEN = "screen"
    """A private answer to a public message."""


class Origin(NamedTuple):
    """Where some data came from. Whatever is made from that data has the same origin."""

    authors: frozenset[int] = frozenset()
    """The people who sent it. It is erased when any of them asks to be forgotten."""
    is_private: bool = False
    is_spoiler: bool = False

    def joined(self, other: "Origin") -> "Origin":
        """Return the origin of what is made from both: all their authors, and either's flags."""
        return Origin._make(map(operator.or_, self, other))


class Upload(NamedTuple):
    server_id: int
    user_id: int
    data: bytes
    origin: Origin


def keep(connection: Connection, kind: UploadKind, key: str, upload: Upload, now: float) -> None:
    """Store an upload, or raise `InputError` if the user has no room left."""
    server_id, user_id, data, origin = upload
    size = func.sum(func.length(uploads.c.data) + _ROW_BYTES)
    theirs = select(size, func.max(uploads.c.created_at)).where(uploads.c.user_id == user_id)
    kept, latest_at = connection.execute(theirs).one()
    if (kept or 0) + len(data) > MAX_BYTES_PER_USER:
        raise InputError("bot-user-bytes", limit=MAX_BYTES_PER_USER // MIB)
    created_at = max(now, (latest_at or 0) + _MOMENT)  # In order, whatever the clock does.
    owner = {"server_id": server_id, "user_id": user_id, "created_at": created_at}
    flags = {"is_private": origin.is_private, "is_spoiler": origin.is_spoiler}
    put(connection, uploads, replace=True, id=key, kind=kind, data=data, **owner, **flags)
    for author in origin.authors - {user_id}:
        put(connection, upload_authors, replace=False, upload_id=key, kind=kind, user_id=author)


def find(
    connection: Connection, kind: UploadKind, key: str, owner: int | None = None
) -> Upload | None:
    """Return an upload, or None if there is none under this key (and of this owner, if given)."""
    whose = {"user_id": owner} if owner else {}
    kinds = [kind] if kind is UploadKind.TRIALS else [kind, _UNSORTED]
    query = select(uploads).filter_by(id=key, **whose).where(uploads.c.kind.in_(kinds))
    if not (row := connection.execute(query).first()):
        return None
    others = select(upload_authors.c.user_id).filter_by(upload_id=key, kind=row.kind)
    authors = frozenset({row.user_id, *connection.scalars(others)})
    origin = Origin(authors, row.is_private, row.is_spoiler)
    return Upload(row.server_id, row.user_id, row.data, origin)


def latest(connection: Connection, kind: UploadKind, server_id: int, user_id: int) -> str | None:
    """Return the key of the user's newest upload of this kind on this server."""
    theirs = select(uploads.c.id).filter_by(kind=kind, server_id=server_id, user_id=user_id)
    newest_first = theirs.order_by(uploads.c.created_at.desc(), uploads.c.id.desc())
    return connection.execute(newest_first.limit(1)).scalar()


def erase(connection: Connection, user_id: int) -> None:
    """Delete the user's uploads, and those that other people made from them."""
    derived = select(upload_authors.c.upload_id, upload_authors.c.kind).filter_by(user_id=user_id)
    connection.execute(delete(uploads).where(tuple_(uploads.c.id, uploads.c.kind).in_(derived)))
    connection.execute(delete(uploads).filter_by(user_id=user_id))
