"""Each day's puzzle, who solved it, and each server's latest post. Days are ordinals."""

from datetime import UTC, date, tzinfo
from functools import cache
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy import Connection, func, select, update

from bot.runtime.days import day_at, running_days
from bot.runtime.preferences import Sanction
from bot.storage import remembered, sanctions
from bot.storage.schema import NO_SERVER, Schedule, daily_puzzles, daily_results, put, servers
from core.grid.playing.daily import PODIUM_SIZE, DailyPost, Finish, Leader, Results
from core.grid.playing.play import Play
from core.grid.puzzle import GeneratedPuzzle, Level, Puzzle

ANNOUNCEMENTS = Schedule("daily", servers.c.announce_at, servers.c.id, servers.c.id)

DAYS_WITHOUT_REPEAT = 92
_MAX_WEEK_ROWS = 5


class Announcement(NamedTuple):
    """A server's latest daily post. It is all zeros if there has been none."""

    day: int = 0
    channel_id: int = 0
    message_id: int = 0


def puzzle_of(connection: Connection, day: int) -> GeneratedPuzzle | None:
    row = connection.execute(select(daily_puzzles).filter_by(day=day)).first()
    if row is None:
        return None
    puzzle = Puzzle(tuple(row.clues.split()))
    return GeneratedPuzzle(puzzle, tuple(row.solution.split()), Level(row.level), row.artwork)


def save_puzzle(connection: Connection, day: int, made: GeneratedPuzzle) -> GeneratedPuzzle:
    """Store the day's puzzle unless it has one already, and return the one that is stored."""
    values = {"clues": str(made.puzzle), "solution": "\n".join(made.solution), "level": made.level}
    put(connection, daily_puzzles, replace=False, day=day, artwork=made.artwork, **values)
    return puzzle_of(connection, day) or made


def artworks_around(connection: Connection, day: int) -> list[str]:
    """Return the gallery keys used on nearby days, before or after, nearest first."""
    away = func.abs(daily_puzzles.c.day - day)
    query = select(daily_puzzles.c.artwork).where(away <= DAYS_WITHOUT_REPEAT).order_by(away)
    return [*filter(None, connection.scalars(query))]


def save_result(connection: Connection, server_id: int, play: Play) -> bool:
    """Record a daily solved in time, for the server and the player. Return whether it was one."""
    if play.day is None or play.ended_at is None or not play.is_solved:
        return False
    zone = remembered.of_server(connection, server_id).zone if server_id else UTC
    if play.day < day_at(play.ended_at, zone):
        return False
    result = {"seconds": play.seconds, "hints": play.hints}
    for place in sorted({NO_SERVER, server_id}):
        key = {"server_id": place, "day": play.day, "user_id": play.host}
        put(connection, daily_results, replace=False, **key, **result)
    return True


def own_result(
    connection: Connection, server_id: int, day: int, person: int
) -> tuple[Finish | None, int]:
    """Return the person's result, with any place on this server's podium, and their streak."""
    own = {"server_id": NO_SERVER, "user_id": person}
    podium = _finishes(connection, day, PODIUM_SIZE, server_id=server_id) if server_id else []
    unplaced = (each._replace(place=0) for each in _finishes(connection, day, **own))
    finish = next((each for each in (*podium, *unplaced) if each.person == person), None)
    return finish, _streak(connection, day, **own)


def results(connection: Connection, server_id: int, day: int, today: int, reader: int) -> Results:
    """Return the day's results on a server, or outside a server only the reader's own."""
    own = {"server_id": NO_SERVER, "user_id": reader}
    own_finishes = _finishes(connection, day, **own)
    finishes = _finishes(connection, day, server_id=server_id) if server_id else own_finishes
    week = _week(connection, server_id, day) if server_id else []
    streak = _current_streak(connection, today, **own)
    return Results(day, today, finishes, week, streak, bool(own_finishes))


def daily_post(
    connection: Connection, server_id: int, day: int, today: GeneratedPuzzle, now: float
) -> DailyPost:
    return DailyPost(
        day,
        today,
        _finishes(connection, day, server_id=server_id),
        puzzle_of(connection, day - 1),
        _finishes(connection, day - 1, PODIUM_SIZE, server_id=server_id),
        _current_streak(connection, day, server_id=server_id),
        is_yesterday_running=day - 1 in running_days(now),
    )


def set_shared_in(connection: Connection, user_id: int, day: int, channel_id: int | None) -> bool:
    """Record the channel where a result was last shared, and return whether that changed."""
    own = update(daily_results).filter_by(server_id=NO_SERVER, day=day, user_id=user_id)
    elsewhere = own.where(daily_results.c.shared_in.is_distinct_from(channel_id))
    return bool(connection.execute(elsewhere.values(shared_in=channel_id)).rowcount)


def announcement(connection: Connection, server_id: int) -> Announcement:
    columns = servers.c.announced_day, servers.c.announced_in, servers.c.announcement_id
    row = connection.execute(select(*columns).filter_by(id=server_id)).first()
    return Announcement(*(each or 0 for each in row or ()))


def today(connection: Connection, server_id: int, zone: tzinfo, now: float) -> int:
    """Return the server's current day, which never goes back before its latest post."""
    return max(announcement(connection, server_id).day, day_at(now, zone))


def claim_announcement(connection: Connection, server_id: int, now: float, retry_at: float) -> bool:
    """Put a due post off until `retry_at`, and return whether this caller is to make it."""
    claim = update(servers).where(servers.c.id == server_id, servers.c.announce_at <= now)
    return bool(connection.execute(claim.values(announce_at=retry_at)).rowcount)


def save_announcement(connection: Connection, server_id: int, post: Announcement) -> None:
    place = {"announced_in": post.channel_id, "announcement_id": post.message_id}
    row = update(servers).filter_by(id=server_id)
    connection.execute(row.values(announced_day=post.day, **place))


def release_announcement(
    connection: Connection, server_id: int, claimed_until: float, next_at: float | None
) -> None:
    """Schedule the next post, unless a change of settings has done so since the claim."""
    row = update(servers).filter_by(id=server_id, announce_at=claimed_until)
    connection.execute(row.values(announce_at=next_at))


def _finishes(
    connection: Connection, day: int, limit: int | None = None, **filters: int
) -> list[Finish]:
    """Return the day's ranking: by fewest hints, and then by time."""
    person, seconds, hints = daily_results.c["user_id", "seconds", "hints"]
    query = select(person, seconds, hints).filter_by(day=day, **filters)
    listed = query.where(_is_listed(filters["server_id"]))
    rows = connection.execute(listed.order_by(hints, seconds, person).limit(limit))
    return [Finish._make((*row, place)) for place, row in enumerate(rows, 1)]


def _week(connection: Connection, server_id: int, last_day: int) -> list[Leader]:
    """Return the leaders since Monday: by most days, then fewest hints, then least time."""
    monday, solved = last_day - date.fromordinal(last_day).weekday(), func.count()
    person, day, hints, seconds = daily_results.c["user_id", "day", "hints", "seconds"]
    query = select(person, solved).filter_by(server_id=server_id).group_by(person)
    query = query.where(day.between(monday, last_day), _is_listed(server_id))
    best = query.order_by(solved.desc(), func.sum(hints), func.sum(seconds), person)
    days = range(monday, last_day + 1)
    podiums = [f for d in days for f in _finishes(connection, d, PODIUM_SIZE, server_id=server_id)]
    return [
        Leader(who, count, [each for each in podiums if each.person == who])
        for who, count in connection.execute(best.limit(_MAX_WEEK_ROWS))
    ]


def _is_listed(server_id: int) -> sa.ColumnElement[bool]:
    return daily_results.c.user_id.not_in(sanctions.members(server_id, Sanction.UNLISTED))


def _current_streak(connection: Connection, today: int, **filters: int) -> int:
    """Return the streak up to today, or up to yesterday if today is still unsolved."""
    return _streak(connection, today, **filters) or _streak(connection, today - 1, **filters)


def _streak(connection: Connection, day: int, **filters: int) -> int:
    """Return how many days in a row were solved, up to and including `day`."""
    query = _first_missed_day(*filters)
    first_missed: int = connection.execute(query, {"day": day, **filters}).scalar_one()
    return day - first_missed


@cache
def _first_missed_day(*columns: str) -> sa.Select[int]:
    """Build a query that walks back from `day` to an unsolved one, with one key look-up a day."""
    days = select(sa.cast(sa.bindparam("day"), sa.Integer).label("day")).cte(recursive=True)
    theirs = (daily_results.c[name] == sa.bindparam(name) for name in columns)
    was_solved = sa.exists().where(daily_results.c.day == days.c.day, *theirs)
    return select(func.min(days.union_all(select(days.c.day - 1).where(was_solved)).c.day))
