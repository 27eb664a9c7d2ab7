"""Each test that takes a database runs on SQLite and on PostgreSQL."""

import asyncio
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, select

from bot.features.concentration import queries as records
from bot.features.puzzle import daily_queries as daily
from bot.features.score.posts import Post, Work
from bot.features.score.queries import hand_in
from bot.games import queries as games
from bot.runtime.language import Language
from bot.runtime.preferences import Sanction
from bot.storage import erasure, migrating, remembered, sanctions, uploads
from bot.storage.database import Database
from bot.storage.migrating import migrate
from bot.storage.schema import Shards, metadata
from core.concentration.match import Match
from core.concentration.records import Record
from core.concentration.state import Skill
from core.errors import InputError
from core.grid.playing.play import Play, strokes_of
from core.grid.puzzle import GeneratedPuzzle, Level, Puzzle
from tests.support.releases import restore
from tests.support.world import a_pair

SERVER, DAY = (2**62) | (5 << 22), 24 * 60 * 60
MIGRATE = """
import sys
from bot.storage import database, migrating
migrating.migrate(database.make_engine(sys.argv[1]))
"""
ALL = Shards([0], 1)


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        migrate(opened.engine)
        yield opened


async def new_game(database, key="a", server=SERVER):
    match = Match.open(1, 0, 4, 0, Skill.EASY, 60).join(2, 0).start(1, 0, Random(0))
    return await database.run(
        games.create, games.Stored(key, server, 7, Language.ENGLISH, match), 0
    )


def swept(match):
    while not match.is_over:
        for card in a_pair(match.table):
            match = match.tap(1, card, len(match.table.turns), 0)
    return match


def contents(engine):
    with engine.begin() as connection:
        return {
            n: sorted(connection.execute(select(t)), key=str) for n, t in metadata.tables.items()
        }


def test_migrations_make_the_tables_even_when_all_start_together(database_url):
    line = [sys.executable, "-c", MIGRATE, database_url]
    assert [each.wait() for each in [subprocess.Popen(line) for _ in range(3)]] == [0, 0, 0]
    with closing(Database(database_url)) as opened, opened.engine.begin() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


async def test_changes_at_the_same_time_queue_so_that_none_can_keep_losing(database):
    attempts = []

    def counted(match):
        attempts.append(match.turn_seconds)
        time.sleep(0.002)  # Long enough for another thread to read the same version.
        return replace(match, turn_seconds=match.turn_seconds + 1)

    await new_game(database)
    await asyncio.gather(*(database.run(games.change, "a", counted, 0) for _ in range(40)))
    assert attempts == list(range(60, 100))


async def test_changes_from_two_processes_are_all_kept(database, database_url):
    def counted(match):
        return replace(match, turn_seconds=match.turn_seconds + 1)

    await new_game(database)
    with closing(Database(database_url)) as other:
        await asyncio.gather(
            *(each.run(games.change, "a", counted, 0) for each in [database, other] * 10)
        )
    game = await database.run(games.load, "a")
    assert (game.version, game.state.turn_seconds) == (20, 80)


async def test_games_that_end_together_each_count_once(database):
    keys = [(await new_game(database, key)).key for key in "abcdef"]
    await asyncio.gather(*(database.run(games.change, key, swept, 0) for key in keys * 2))
    record = await database.run(records.of_person, SERVER, 1)
    assert (record.games, record.wins, record.moves, record.rated_games) == (6, 6, 12, 6)
    leaders, page, pages = await database.run(records.leaders, SERVER, 9, 1)
    assert ([each.person for _, each in leaders], page, pages) == ([2], 2, 2)


async def test_a_deadline_belongs_to_one_shard_and_is_claimed_once(database, database_url):
    await new_game(database)
    owner = (SERVER >> 22) % 3
    for shard in range(3):
        due = await database.run(games.SCHEDULE.around, Shards([shard], 3), 0, 5)
        assert due == ([(45, "a")] if shard == owner else [])

    def tick(game):
        return game.state.tick(60, -99, Random(0))

    await database.run(remembered.choose, SERVER, 60, daily_channel=7)
    with closing(Database(database_url)) as other:
        both = [database, other] * 3
        woken = await asyncio.gather(*(each.run(games.wake, "a", tick, 60) for each in both))
        claims = await asyncio.gather(
            *(e.run(daily.claim_announcement, SERVER, 60, 90) for e in both)
        )
    assert sum(each is not None for each in woken) == sum(claims) == 1


async def test_the_first_daily_stored_is_the_one_that_stands(database):
    first, second = (
        GeneratedPuzzle(Puzzle((clue,)), (cell,), Level.EASY) for clue, cell in ("0.", "1#")
    )
    assert (
        await database.run(daily.save_puzzle, 9, first)
        == await database.run(daily.save_puzzle, 9, second)
        == first
    )


GRID = uploads.UploadKind.GRID
POST = Post("post", 9, 20, 1, Language.ENGLISH)


async def fill(database, server):
    await database.run(hand_in, POST._replace(key=str(server)), server, 1, Work(3, None, b"zip"), 0)
    await database.run(remembered.of_server, server)
    await database.run(games.change, (await new_game(database, str(server), server)).key, swept, 0)
    await database.run(
        uploads.keep, GRID, str(server), uploads.Upload(server, 1, b"\0\xff", uploads.Origin()), 0
    )
    play = Play(Puzzle(("0",)), (".",), 1, 0, day=9)
    await database.run(daily.save_result, server, play.paint(1, strokes_of({(1, 1): True}), 5))


async def test_a_removed_server_is_erased_after_its_grace_and_no_other(database):
    for server in (SERVER, 77):
        await fill(database, server)
    await database.run(erasure.note_absences, ALL, {77}, 10 * DAY)
    await database.run(erasure.expire, 39 * DAY)
    left = contents(database.engine)
    assert not left["uploads"] + left["games"] + left["players"]
    assert len(left["records"]) == 4
    while await database.run(erasure.expire, 41 * DAY):
        pass
    left = contents(database.engine)
    assert str(SERVER) not in str(left)
    assert len(left["records"]) == 2


async def test_forgetting(database):
    await fill(database, SERVER)
    await database.run(games.forget, 1, 0)
    left = contents(database.engine)
    assert [
        row.user_id
        for name in ("players", "records", "uploads", "daily_results", "hand_ins")
        for row in left[name]
    ] == [2, 2]
    assert (await database.run(games.load, str(SERVER))).state.people == {2}


def test_a_newer_database_is_refused_untouched(database):
    with database.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'future'")
    with pytest.raises(InputError, match="cli-database-newer"):
        migrate(database.engine)
    with database.engine.begin() as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [("future",)]


def test_a_newer_sqlite_file_keeps_every_byte(tmp_path):
    path = restore(tmp_path / "a.db")
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'future'")
    before = path.read_bytes()
    with closing(Database(f"sqlite:///{path}")) as opened, pytest.raises(InputError):
        migrate(opened.engine)
    assert path.read_bytes() == before


async def test_a_refused_job_is_undone_alone_and_the_rest_share_one_commit(tmp_path):
    def block(connection, member):
        sanctions.impose(connection, SERVER, member, Sanction.BLOCKED)
        if member % 2:
            raise InputError("bot-expired")

    with closing(Database(f"sqlite:///{tmp_path / 'a.db'}")) as database:
        migrate(database.engine)
        commits = []
        event.listen(database.engine, "commit", commits.append)
        await asyncio.gather(*(database.run(block, n) for n in range(9)), return_exceptions=True)
        assert len(commits) <= 2  # The first job may not wait for the others.
        assert (await database.run(sanctions.of_server, SERVER))["blocked"] == [0, 2, 4, 6, 8]
        with database.engine.begin() as connection:
            assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


async def test_no_statement_needs_a_sqlite_newer_than_3_34(tmp_path):
    with closing(Database(f"sqlite:///{restore(tmp_path / 'a.db')}")) as database:
        run = []
        event.listen(database.engine, "before_cursor_execute", lambda *a: run.append(a[2]))
        migrate(database.engine)
        await fill(database, SERVER)
    assert run
    assert not [each for each in run if "RETURNING" in each or "DROP COLUMN" in each]


def test_every_row_is_copied_into_an_empty_postgresql_only(tmp_path, postgres):
    source, target = f"sqlite:///{restore(tmp_path / 'a.db')}", postgres.new_database()
    with closing(Database(source)) as old:
        migrate(old.engine)
        with old.engine.begin() as connection:
            sanctions.impose(connection, SERVER, 1, Sanction.BLOCKED)
            hand_in(connection, POST, SERVER, 1, Work(3, None, b"zip"), 0)
            uploads.keep(
                connection,
                GRID,
                "k",
                uploads.Upload(SERVER, 1, b"", uploads.Origin(frozenset({2}))),
                0,
            )
            erasure.stop_requests(connection, 1, 0)
    migrating.copy_to_postgres(source, target)
    with closing(Database(source)) as old, closing(Database(target)) as new:
        migrate(old.engine)
        assert contents(new.engine) == contents(old.engine)
        assert all(contents(new.engine).values())
    with pytest.raises(InputError, match="cli-target-not-empty"):
        migrating.copy_to_postgres(source, target)


async def test_equal_ratings_share_a_place_and_the_unlisted_have_none(database):
    def fill(connection):
        for person, mu in enumerate([30, 28, 28.001, 40, 20], 1):
            records._put(connection, SERVER, Record(person, rated_games=1, mu=mu), replace=True)
        sanctions.impose(connection, SERVER, 4, Sanction.UNLISTED)
        sanctions.impose(connection, SERVER + 1, 1, Sanction.UNLISTED)

    await database.run(fill)
    leaders, *_ = await database.run(records.leaders, SERVER, 1, 10)
    assert [(place, each.person) for place, each in leaders] == [(1, 1), (2, 2), (2, 3), (4, 5)]
