"""Each day's puzzle, and who solved it. Days are date ordinals."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select, update

from bot.storage.schema import NO_SERVER, daily_puzzles, daily_results, put, servers
from bot.storage.shards import Schedule
from core.grid.playing.daily import Finish, streak
from core.grid.playing.play import Play
from core.grid.puzzle import Level, Picture, Puzzle

ANNOUNCEMENTS = Schedule(servers.c.announce_at, servers.c.id, servers.c.id)


class Daily(NamedTuple):
    puzzle: Puzzle
    solution: Picture
    level: Level


def puzzle_of(connection: Connection, day: int) -> Daily | None:
    row = connection.execute(select(daily_puzzles).filter_by(day=day)).first()
    if row is None:
        return None
    return Daily(Puzzle(tuple(row.clues.split())), tuple(row.solution.split()), Level(row.level))


def keep(connection: Connection, day: int, made: Daily) -> Daily:
    """Store the day's puzzle, unless one was stored first. Returns the one that stands."""
    values = {"clues": str(made.puzzle), "solution": "\n".join(made.solution), "level": made.level}
    put(connection, daily_puzzles, replace=False, day=day, **values)
    return puzzle_of(connection, day) or made


def enter(connection: Connection, server_id: int, play: Play) -> None:
    """Put a solved daily in a server's results, and in the player's own history."""
    if play.day is None or play.ended_at is None or not play.is_solved:
        return
    result = {"seconds": round(play.ended_at - play.started_at), "hints": play.hints}
    for place in sorted({NO_SERVER, server_id}):
        key = {"server_id": place, "day": play.day, "user_id": play.host}
        put(connection, daily_results, replace=False, **key, **result)


def results(
    connection: Connection, server_id: int, day: int, reader: int
) -> tuple[list[Finish], int]:
    """The day's results, fewest hints and then fastest first, and the reader's streak."""
    columns = daily_results.c
    query = select(columns.user_id, columns.seconds, columns.hints).filter_by(
        server_id=server_id, day=day
    )
    if server_id == NO_SERVER:
        query = query.filter_by(user_id=reader)
    rows = connection.execute(query.order_by(columns.hints, columns.seconds, columns.user_id))
    finishes = [Finish(*row) for row in rows]
    days = connection.scalars(select(columns.day).filter_by(server_id=NO_SERVER, user_id=reader))
    return finishes, streak(set(days), day)


def claim_announcement(
    connection: Connection, server_id: int, now: float, retry_at: float
) -> int | None:
    """The last day announced (0 for none), or None if the post is not ours to make."""
    claim = update(servers).where(servers.c.id == server_id, servers.c.announce_at <= now)
    last = func.coalesce(servers.c.announced_day, 0)
    day: int | None = connection.scalar(claim.values(announce_at=retry_at).returning(last))
    return day


def finish_announcement(
    connection: Connection, server_id: int, day: int, claimed_until: float, next_at: float | None
) -> None:
    row = update(servers).filter_by(id=server_id)
    connection.execute(row.values(announced_day=day))
    # If the settings changed meanwhile, their new time stands.
    connection.execute(row.filter_by(announce_at=claimed_until).values(announce_at=next_at))
