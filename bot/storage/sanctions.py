"""What a server's moderators have decided about its members."""

from sqlalchemy import Connection, Select, delete, select

from bot.runtime.preferences import Sanction
from bot.storage.schema import put, sanctions


def impose(connection: Connection, server_id: int, member_id: int, kind: Sanction) -> bool:
    """Impose a sanction, and return whether it is new."""
    row = {"server_id": server_id, "member_id": member_id, "kind": kind}
    return put(connection, sanctions, replace=False, **row)


def lift(connection: Connection, server_id: int, member_id: int, kind: Sanction) -> None:
    row = delete(sanctions).filter_by(server_id=server_id, member_id=member_id, kind=kind)
    connection.execute(row)


def of_member(connection: Connection, server_id: int, member_id: int) -> set[Sanction]:
    query = select(sanctions.c.kind).filter_by(server_id=server_id, member_id=member_id)
    return set(map(Sanction, connection.scalars(query)))


def of_server(connection: Connection, server_id: int) -> dict[Sanction, list[int]]:
    return {kind: sorted(connection.scalars(members(server_id, kind))) for kind in Sanction}


def members(server_id: int, kind: Sanction) -> Select[int]:
    """Return a query for the members who are under this sanction."""
    return select(sanctions.c.member_id).filter_by(server_id=server_id, kind=kind)
