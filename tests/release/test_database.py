"""What each release stored must open, whole, in every later one."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert, select

from bot.features.concentration import queries as records
from bot.features.concentration.screens.table import board
from bot.features.puzzle import daily_queries as daily
from bot.games import queries as games
from bot.games.kinds import KINDS
from bot.runtime.language import Language
from bot.runtime.preferences import Theme
from bot.storage import remembered, uploads
from bot.storage.database import Database, make_engine
from bot.storage.migrating import migrate
from bot.storage.schema import metadata
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from core.concentration.computers import choose
from core.concentration.state import Skill, layout_of
from core.grid import parse
from core.grid.playing.play import strokes_of
from core.grid.position import Position
from core.grid.puzzle import colours_of
from tests.support import releases
from tests.support.samples import GRID

SENT = releases.controls()
SERVER, USER = SENT["server"], SENT["user"]


GONE = {"daily_help", "is_helped", "digests", "is_barred", "volunteers"}
GONE |= {"pace", "brush", "advice", "is_black_on_white", "undone", "rule", "needs"}
"""The tables, columns and fields that are dropped, as the changelog says."""


def is_within(old, new):
    """Return whether the new JSON has all of the old but `GONE`, with only keys added."""
    if isinstance(old, dict):
        return all(is_within(value, new[key]) for key, value in old.items() if key not in GONE)
    if isinstance(old, list):
        old = [each for each in old if not (isinstance(each, dict) and each.get("undone"))]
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


@pytest.mark.parametrize("schema", [1, 2, 3, 4, 5])
def test_every_unfinished_game_can_be_played_on(tmp_path, schema):
    engine = make_engine(f"sqlite:///{releases.restore(tmp_path / 'old.db', schema)}")
    migrate(engine)
    played = set()
    with engine.begin() as connection:
        for (key,) in connection.exec_driver_sql("SELECT id FROM games WHERE NOT is_over").all():
            game = games.load(connection, key).state
            if game.kind == "puzzle":
                after = games.change(connection, key, solve, 0).state
                assert (after.is_solved, after.is_over) == (True, True)
            elif game.kind == "concentration":
                after = games.change(connection, key, play_out, 0).state
                assert (after.phase, after.flips[: len(game.flips)]) == ("finished", game.flips)
            else:
                continue
            played.add(game.kind)
    assert played == {"puzzle", "concentration"}
    engine.dispose()


def solve(play):
    return play.paint(play.host, strokes_of(colours_of(play.solution)), play.started_at + 60)


def play_out(match):
    """Finish a match from wherever it was left, by keypad, and draw it at every step."""
    context = RenderContext(Translator(Language.ENGLISH), Theme.STANDARD, "key")
    host, rng = match.acting_host, Random(0)
    match = match.resume(host, 0) if match.phase == "paused" else match
    match = match if match.deal else match.start(host, 0, rng)
    while board(context, match) and not match.is_over:
        if match.awaits_person:
            seen = [(card, match.table.rank(card)) for card in match.flips]
            card = choose(Skill.HARD, match.table.face_down(), seen, rng)
            row, column = next(at for at, it in layout_of(match.deal).cards.items() if it == card)
            person, moves = match.mover.person, match.moves_made
            match = match.tap(person, (0, column), moves, 0).tap(person, (row, 0), moves, 0)
        else:
            match = match.tick(match.deadline, 0, rng)
    return match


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
                daily.Finish(USER, 0, 0, 1)
            ]
            assert daily.own_result(connection, SERVER, day, USER)[1] == 1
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


def upgraded(database_url, state, players):
    """Store a puzzle at schema 5 and migrate it. Check its columns, and return its state."""
    base = {"puzzle": {"rows": ["1..0"]}, "solution": ["#..."], "host": 1, "started_at": 0}
    state = base | {"day": None, "moves": [], "hints": 1, "ended_at": None} | state
    row = {"id": "k", "kind": "puzzle", "server_id": 1, "channel_id": 1, "language": "en"}
    row |= {"is_private": False, "is_over": False, "version": 1, "changed_at": 9}
    engine = make_engine(database_url)
    with engine.begin() as connection:
        tables = releases.at_schema(connection, "5").tables
        connection.execute(insert(tables["games"]), row | {"state": json.dumps(state)})
        listed = [{"game_id": "k", "user_id": each} for each in players]
        connection.execute(insert(tables["players"]), listed)
    migrate(engine)
    with engine.begin() as connection:
        play = games.load(connection, "k").state
        assert connection.scalar(select(tables["games"].c.is_over)) == play.is_over
        assert set(connection.scalars(select(tables["players"].c.user_id))) == play.people
    engine.dispose()
    return play


def move(player, column, brush):
    return {"player": player, "strokes": [[[1, column], brush]]}


def test_a_solved_daily_that_was_left_going_ends_at_its_last_move(database_url):
    moves = [move(1, 2, "red"), move(1, 1, "red"), move(1, 2, "erase")]
    play = upgraded(database_url, {"day": 5, "moves": moves}, [1])
    assert (play.ended_at, play.is_solved, play.is_solo) == (9, True, True)


def test_someone_whose_only_move_was_undone_leaves_no_trace(database_url):
    undo = {"strokes": [], "undone": [[1, 1]]}
    moves = [move(2, 3, "black"), {"player": 2, **undo}, {"player": 3, **undo}]
    play = upgraded(database_url, {"moves": moves}, [1, 2, 3])
    assert (play.people, play.colours, play.is_over) == ({1, 2}, {(1, 3): False}, False)


def test_a_shared_hint_goes_to_the_host_and_is_still_free_for_the_others(database_url):
    play = upgraded(
        database_url, {"moves": [move(2, 2, "red")], "advice": {"cell": [1, 2]}}, [1, 2]
    )
    assert play.pending_hint(1).cell == (1, 2)
    assert play.give_hint(2, play.pending_hint(1)).hints == 1


def test_a_check_is_still_free_to_repeat(database_url):
    play = upgraded(database_url, {"moves": [move(1, 2, "red")], "advice": {"mistakes": 1}}, [1])
    assert play.count_check().hints == 1
