"""Each day's puzzle, who solved it, and each server's latest post. Days are ordinals."""

from collections import defaultdict
from datetime import UTC, tzinfo
from functools import cache
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Integer,
    Select,
    bindparam,
    cast,
    exists,
    func,
    select,
    update,
)

from bot.runtime.days import day_at, has_ended, running_days, week_up_to
from bot.runtime.preferences import Sanction
from bot.storage import remembered, sanctions
from bot.storage.schema import NO_SERVER, Schedule, daily_puzzles, daily_results, put, servers
from core.grid.playing.daily import (
    DAYS_WITHOUT_REPEAT,
    PODIUM,
    Finish,
    Regular,
    Results,
    ServerDay,
)
from core.grid.playing.play import Fresh, Play
from core.grid.puzzle import Level, Puzzle

ANNOUNCEMENTS = Schedule(servers.c.announce_at, servers.c.id, servers.c.id)

_REGULARS_SHOWN = 5


class Announcement(NamedTuple):
    """Zeros, if there has been none."""

    day: int = 0
    channel_id: int = 0
    message_id: int = 0


def puzzle_of(connection: Connection, day: int) -> Fresh | None:
    row = connection.execute(select(daily_puzzles).filter_by(day=day)).first()
    if row is None:
        return None
    puzzle = Puzzle(tuple(row.clues.split()))
    return Fresh(puzzle, tuple(row.solution.split()), Level(row.level), row.artwork)


def keep(connection: Connection, day: int, made: Fresh) -> Fresh:
    """Store the day's puzzle, unless one was stored first. Returns the one that stands."""
    values = {"clues": str(made.puzzle), "solution": "\n".join(made.solution), "level": made.level}
    put(connection, daily_puzzles, replace=False, day=day, artwork=made.artwork, **values)
    return puzzle_of(connection, day) or made


def artworks_around(connection: Connection, day: int) -> list[str]:
    """The nearest first. Later days count too, since days are made in any order."""
    away = func.abs(daily_puzzles.c.day - day)
    query = select(daily_puzzles.c.artwork).where(away <= DAYS_WITHOUT_REPEAT).order_by(away)
    return [*filter(None, connection.scalars(query))]


def enter(connection: Connection, server_id: int, play: Play) -> bool:
    """Put a daily in a server's results and the player's own history, if it was solved in time."""
    if play.day is None or play.ended_at is None or not play.is_solved:
        return False
    zone = remembered.of_server(connection, server_id).zone if server_id else UTC
    if has_ended(play.day, play.ended_at, zone):
        return False
    result = {"seconds": round(play.ended_at - play.started_at), "hints": play.hints}
    for place in sorted({NO_SERVER, server_id}):
        key = {"server_id": place, "day": play.day, "user_id": play.host}
        put(connection, daily_results, replace=False, **key, **result)
    return True


def own_result(connection: Connection, day: int, person: int) -> tuple[Finish | None, int]:
    """With the streak that it made."""
    own = {"server_id": NO_SERVER, "user_id": person}
    return next(iter(_finishes(connection, day, **own)), None), _streak(connection, day, **own)


def results(connection: Connection, server_id: int, day: int, today: int, reader: int) -> Results:
    """Outside a server there are only the reader's own."""
    own = {"server_id": NO_SERVER, "user_id": reader}
    whose = own if server_id == NO_SERVER else {"server_id": server_id}
    return Results(
        day,
        _finishes(connection, day, **whose),
        _week(connection, server_id, week_up_to(day)) if server_id else (),
        _running_streak(connection, today, **own),
        is_solved=bool(_finishes(connection, day, **own)),
    )


def server_day(
    connection: Connection, server_id: int, day: int, today: Fresh, now: float
) -> ServerDay:
    return ServerDay(
        day,
        today,
        _finishes(connection, day, server_id=server_id),
        puzzle_of(connection, day - 1),
        _finishes(connection, day - 1, PODIUM, server_id=server_id),
        _running_streak(connection, day, server_id=server_id),
        is_yesterday_running=day - 1 in running_days(now),
    )


def note_share(connection: Connection, user_id: int, day: int, channel_id: int | None) -> bool:
    """False if that is where the result was last shared. None takes a failed share back."""
    own = update(daily_results).filter_by(server_id=NO_SERVER, day=day, user_id=user_id)
    elsewhere = own.where(daily_results.c.shared_in.is_distinct_from(channel_id))
    return bool(connection.execute(elsewhere.values(shared_in=channel_id)).rowcount)


def announcement(connection: Connection, server_id: int) -> Announcement:
    columns = servers.c.announced_day, servers.c.announced_in, servers.c.announcement_id
    row = connection.execute(select(*columns).filter_by(id=server_id)).first()
    return Announcement(*(each or 0 for each in row or ()))


def today(connection: Connection, server_id: int, zone: tzinfo, now: float) -> int:
    """A day that has been posted stays, even if the time zone is moved west."""
    return max(announcement(connection, server_id).day, day_at(now, zone))


def claim_announcement(connection: Connection, server_id: int, now: float, retry_at: float) -> bool:
    """False if the post is not ours to make."""
    claim = update(servers).where(servers.c.id == server_id, servers.c.announce_at <= now)
    return bool(connection.execute(claim.values(announce_at=retry_at)).rowcount)


def note_announcement(connection: Connection, server_id: int, made: Announcement) -> None:
    row, (day, channel_id, message_id) = update(servers).filter_by(id=server_id), made
    connection.execute(
        row.values(announced_day=day, announced_in=channel_id, announcement_id=message_id)
    )


def release_announcement(
    connection: Connection, server_id: int, claimed_until: float, next_at: float | None
) -> None:
    """If the settings changed meanwhile, their new time stands."""
    row = update(servers).filter_by(id=server_id, announce_at=claimed_until)
    connection.execute(row.values(announce_at=next_at))


def _finishes(
    connection: Connection, day: int, most: int | None = None, **whose: int
) -> list[Finish]:
    """The least help first, and then the fastest."""
    columns = daily_results.c
    query = select(columns.user_id, columns.seconds, columns.hints)
    query = query.filter_by(day=day, **whose).where(_is_listed(whose["server_id"]))
    ranked = query.order_by(columns.hints, columns.seconds, columns.user_id)
    return [Finish(*row) for row in connection.execute(ranked.limit(most))]


def _week(connection: Connection, server_id: int, days: range) -> list[Regular]:
    """Those who solved the most days, with the least help."""
    medals = defaultdict(list)
    for day in days:
        for place, finish in enumerate(_finishes(connection, day, PODIUM, server_id=server_id), 1):
            if not finish.hints:
                medals[finish.person].append(place)
    columns, solved = daily_results.c, func.count()
    query = select(columns.user_id, solved).filter_by(server_id=server_id).group_by(columns.user_id)
    query = query.where(columns.day.between(days[0], days[-1]), _is_listed(server_id))
    totals = map(func.sum, (columns.hints, columns.seconds))
    best = query.order_by(solved.desc(), *totals, columns.user_id).limit(_REGULARS_SHOWN)
    return [Regular(who, n, tuple(sorted(medals[who]))) for who, n in connection.execute(best)]


def _is_listed(server_id: int) -> ColumnElement[bool]:
    return daily_results.c.user_id.not_in(sanctions.members(server_id, Sanction.UNLISTED))


def _running_streak(connection: Connection, today: int, **whose: int) -> int:
    """It lasts until today ends unsolved."""
    return _streak(connection, today, **whose) or _streak(connection, today - 1, **whose)


def _streak(connection: Connection, day: int, **whose: int) -> int:
    """How many days in a row were solved, up to and including `day`."""
    first_missed: int = connection.execute(_walk_back(*whose), {"day": day, **whose}).scalar_one()
    return day - first_missed


@cache
def _walk_back(*columns: str) -> Select[int]:
    """One look-up by key for each day of the streak, however many others solved those days."""
    days = select(cast(bindparam("day"), Integer).label("day")).cte(recursive=True)
    theirs = (daily_results.c[name] == bindparam(name) for name in columns)
    was_solved = exists().where(daily_results.c.day == days.c.day, *theirs)
    return select(func.min(days.union_all(select(days.c.day - 1).where(was_solved)).c.day))
