"""Each day's puzzle, and who solved it. Days are date ordinals."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from bot.screens.puzzle import Finish
from bot.storage.tables import NO_SERVER, daily_puzzles, daily_results, put
from core.grid.daily import streak
from core.grid.play import Play
from core.grid.puzzle import Level, Picture, Puzzle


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
    """Put a solved daily on a server's board, and in the player's own history."""
    if play.day is None or play.ended_at is None or not play.is_solved:
        return
    result = {"seconds": round(play.ended_at - play.started_at), "hints": play.hints}
    for board in sorted({NO_SERVER, server_id}):
        key = {"server_id": board, "day": play.day, "user_id": play.host}
        put(connection, daily_results, replace=False, **key, **result)


def board(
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
