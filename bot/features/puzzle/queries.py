"""Each day's puzzle, who solved it, and the puzzles that someone can resume. Days are ordinals."""

from contextlib import suppress
from dataclasses import replace
from functools import cache

from sqlalchemy import Connection, Integer, Select, bindparam, cast, exists, func, select, update

from bot.games import queries as stored
from bot.games.queries import Stored
from bot.preferences import Sanction
from bot.storage import sanctions
from bot.storage.schema import NO_SERVER, daily_puzzles, daily_results, games, players, put, servers
from bot.storage.shards import Schedule
from core.errors import InputError
from core.grid.playing.challenge import Challenge, digest
from core.grid.playing.daily import DAYS_WITHOUT_REPEAT, PODIUM, Finish, ServerDay
from core.grid.playing.play import Fresh, Play
from core.grid.puzzle import Level, Puzzle

ANNOUNCEMENTS = Schedule(servers.c.announce_at, servers.c.id, servers.c.id)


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


def recent_artworks(connection: Connection, day: int) -> set[str]:
    """Later days count too: a server further east may have begun tomorrow's already."""
    columns = daily_puzzles.c
    query = select(columns.artwork).where(columns.day >= day - DAYS_WITHOUT_REPEAT)
    return set(filter(None, connection.scalars(query)))


def count_result(connection: Connection, server_id: int, play: Play) -> None:
    enter(connection, server_id, play)
    if play.challenge and play.ended_at is not None and play.is_solved:

        def solved(challenge: Challenge) -> Challenge:
            return challenge.solved_by(play.host)

        with suppress(InputError):  # The challenge has expired.
            stored.change(connection, play.challenge, solved, play.ended_at)


def prepare_post(
    connection: Connection, draft_key: str, channel_id: int, title: str, now: float
) -> str:
    """Its key. Publishing again in one channel moves the post, and mends its title."""

    def retitled(challenge: Challenge) -> Challenge:
        if challenge.is_closed:
            raise InputError("puzzle-make-again")
        return challenge if challenge.title == title else replace(challenge, title=title)

    def channel_of(key: str) -> int | None:
        return connection.scalars(select(games.c.channel_id).filter_by(id=key)).first()

    key = digest(draft_key)  # The post must not tell the key of the draft.
    if channel_of(key) not in (None, channel_id):
        key = digest(f"{draft_key} {channel_id}")
    if channel_of(key):
        stored.change(connection, key, retitled, now)
    return key


def end_plays(connection: Connection, challenge_key: str, now: float) -> None:
    def removed(play: Play) -> Play:
        return play if play.is_over else play.removed(now)

    plays = select(games.c.id).where(games.c.id.startswith(f"{challenge_key}-"), ~games.c.is_over)
    for key in connection.scalars(plays).all():
        stored.change(connection, key, removed, now)


def taken_down(connection: Connection, server_id: int) -> list[Challenge]:
    query = select(games.c.id).filter_by(server_id=server_id, kind=Challenge.kind, is_over=True)
    return [stored.load(connection, key).state for key in connection.scalars(query).all()]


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
    """The day's results and the reader's streak. Outside a server there is only their own."""
    own = {"server_id": NO_SERVER, "user_id": reader}
    whose = own if server_id == NO_SERVER else {"server_id": server_id}
    return _finishes(connection, day, **whose), _streak(connection, day, **own)


def server_day(connection: Connection, server_id: int, day: int, today: Fresh) -> ServerDay:
    here = {"server_id": server_id}
    return ServerDay(
        day,
        today,
        _finishes(connection, day, **here),
        puzzle_of(connection, day - 1),
        _finishes(connection, day - 1, PODIUM, **here),
        _streak(connection, day, **here) or _streak(connection, day - 1, **here),
    )


def note_share(connection: Connection, user_id: int, day: int, channel_id: int | None) -> bool:
    """False if that is where the result was last shared. None takes a failed share back."""
    own = update(daily_results).filter_by(server_id=NO_SERVER, day=day, user_id=user_id)
    elsewhere = own.where(daily_results.c.shared_in.is_distinct_from(channel_id))
    return bool(connection.execute(elsewhere.values(shared_in=channel_id)).rowcount)


def claim_announcement(
    connection: Connection, server_id: int, now: float, retry_at: float
) -> int | None:
    """The last day announced (0 for none), or None if the post is not ours to make."""
    claim = update(servers).where(servers.c.id == server_id, servers.c.announce_at <= now)
    last = func.coalesce(servers.c.announced_day, 0)
    day: int | None = connection.scalar(claim.values(announce_at=retry_at).returning(last))
    return day


def note_announcement(connection: Connection, server_id: int, day: int, message_id: int) -> None:
    row = update(servers).filter_by(id=server_id)
    connection.execute(row.values(announced_day=day, announcement_id=message_id))


def release_announcement(
    connection: Connection, server_id: int, claimed_until: float, next_at: float | None
) -> None:
    """If the settings changed meanwhile, their new time stands."""
    row = update(servers).filter_by(id=server_id, announce_at=claimed_until)
    connection.execute(row.values(announce_at=next_at))


def announcement_id(connection: Connection, server_id: int, day: int) -> int | None:
    query = select(servers.c.announcement_id).filter_by(id=server_id, announced_day=day)
    message_id: int | None = connection.scalar(query)
    return message_id


def resumable(
    connection: Connection, user_id: int, channel_id: int, most: int
) -> list[Stored[Play]]:
    """The user's private puzzles and the channel's shared ones, the latest to change first.

    One whose board was deleted is only for its players.
    """
    going = select(games.c.changed_at, games.c.id).where(
        games.c.kind == Play.kind, ~games.c.is_over
    )
    own = going.join(players).where(games.c.is_private, players.c.user_id == user_id)
    is_player = exists().where(players.c.game_id == games.c.id, players.c.user_id == user_id)
    here = going.where(
        ~games.c.is_private, games.c.channel_id == channel_id, ~games.c.is_deleted | is_player
    )
    latest = sorted(map(tuple, connection.execute(own.union_all(here))), reverse=True)[:most]
    return [stored.load(connection, key) for _, key in latest]


def _finishes(
    connection: Connection, day: int, most: int | None = None, **whose: int
) -> list[Finish]:
    """Fewest hints first, and then the fastest."""
    columns = daily_results.c
    query = select(columns.user_id, columns.seconds, columns.hints).filter_by(day=day, **whose)
    query = query.where(
        columns.user_id.not_in(sanctions.members(whose["server_id"], Sanction.UNLISTED))
    )
    ranked = query.order_by(columns.hints, columns.seconds, columns.user_id).limit(most)
    return [Finish(*row) for row in connection.execute(ranked)]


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
