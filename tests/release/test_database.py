"""What each release stored must open, whole, in every later one."""

import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert, select

from bot.features.concentration import queries as records
from bot.features.puzzle import daily_queries as daily
from bot.games import queries as games
from bot.games.kinds import KINDS
from bot.storage import remembered, uploads
from bot.storage.database import Database, make_engine
from bot.storage.migrating import migrate
from bot.storage.schema import metadata
from core.grid import parse
from core.grid.playing.daily import Finish
from core.grid.position import Position
from tests.support import releases
from tests.support.samples import GRID

SENT = releases.controls()
SERVER, USER = SENT["server"], SENT["user"]


GONE = {"daily_help", "is_helped", "digests", "is_barred"}
"""The tables, columns and fields that a migration drops, as the changelog says."""


def is_within(old, new):
    """Whether the new JSON has all of the old, with nothing added but keys."""
    if isinstance(old, dict):
        return all(is_within(value, new[key]) for key, value in old.items() if key not in GONE)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


@pytest.mark.parametrize("schema", [3, 4, 5])
def test_every_row_and_every_game_is_kept(database_url, tmp_path, schema):
    old = make_engine(f"sqlite:///{releases.restore(tmp_path / 'old.db', schema)}")
    new = make_engine(database_url)
    with old.begin() as reading, new.begin() as writing:
        tables = releases.at_schema(writing, str(schema)).sorted_tables
        before = {
            table: [*map(dict, reading.execute(select(table)).mappings())] for table in tables
        }
        for table in filter(before.get, tables):
            writing.execute(insert(table), before[table])
    migrate(new)
    with new.begin() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        for table, rows in before.items():
            for row in rows if table.name not in GONE else ():
                key = {column.name: row[column.name] for column in table.primary_key}
                query = select(metadata.tables[table.name]).filter_by(**key)
                after = dict(connection.execute(query).mappings().one())
                if table.name == "games":
                    state = games.load(connection, row["id"]).state
                    after["state"] = json.loads(KINDS[row["kind"]].codec.dump_json(state))
                    row["state"] = json.loads(row["state"])
                if row.get("is_helped"):
                    row["hints"] = row["hints"] or 1
                assert is_within(row, after)
    assert sum(map(len, before.values())) > 50
    old.dispose()
    new.dispose()


def test_the_first_database_opens_whole(tmp_path):
    path = releases.restore(tmp_path / "old.db")
    with closing(sqlite3.connect(path)) as old:
        states = dict(old.execute("SELECT id, state FROM games"))
    with closing(Database(f"sqlite:///{path}")) as database:
        migrate(database.engine)
        with database.engine.begin() as connection:
            for key, state in states.items():
                game = games.load(connection, key)
                games.save(connection, game, 0)
                saved = connection.exec_driver_sql("SELECT state FROM games WHERE id = ?", (key,))
                assert is_within(json.loads(state), json.loads(saved.scalar_one()))
            chosen = remembered.of_server(connection, SERVER)
            assert (chosen.theme, chosen.time_zone) == ("colour-blind", "Asia/Tokyo")
            record = records.of_person(connection, SERVER, USER)
            assert (record.games, record.wins, record.rated_games) == (4, 3, 3)
            assert records.bests(connection, SERVER, USER) == {4: 2}
            day = int(SENT["controls"]["daily-board"]["custom_id"].split(":")[1])
            assert daily.puzzle_of(connection, day).level == "medium"
            assert daily.results(connection, SERVER, day, day, USER).finishes == [
                Finish(USER, 0, 0)
            ]
            assert daily.own_result(connection, day, USER)[1] == 1
            key = SENT["controls"]["grid-hint"]["custom_id"].split(":")[1]
            assert parse(uploads.find(connection, uploads.UploadKind.GRID, key).data).rows == GRID
    assert len(states) == 12


def test_a_database_of_schema_2_opens_whole(tmp_path):
    path = releases.restore(tmp_path / "old.db", schema=2)
    with closing(Database(f"sqlite:///{path}")) as database:
        migrate(database.engine)
        with database.engine.begin() as connection:
            stored = connection.exec_driver_sql("SELECT id, kind, state FROM games").all()
            for key, kind, state in stored:
                again = KINDS[kind].codec.dump_json(games.load(connection, key).state)
                assert is_within(json.loads(state), json.loads(again))
            assert remembered.of_server(connection, SERVER).zone.utcoffset(None).seconds == 19800
            posted = daily.announcement(connection, SERVER)
            assert posted.channel_id == remembered.of_server(connection, SERVER).daily_channel
            (grid,) = connection.exec_driver_sql(
                "SELECT data FROM uploads WHERE id LIKE 'g%' LIMIT 1"
            )
            assert Position.from_text(grid.data.decode()).puzzle.rows
    assert (len(stored), {kind for _, kind, _ in stored}) == (
        9,
        {"concentration", "puzzle", "challenge"},
    )
