from sqlalchemy import insert, select

from bot.features.puzzle import daily_queries
from bot.features.puzzle.queries import resumable
from bot.storage import uploads
from bot.storage.database import make_engine
from bot.storage.migrating import migrate
from bot.storage.schema import daily_results
from bot.storage.uploads import UploadKind
from tests.support import releases

SENT = releases.controls()
DAY = int(SENT["controls"]["daily-board"]["custom_id"].split(":")[1])


def copy_at_the_first_schema(old, new):
    """Returns the tables as that schema has them."""
    with old.begin() as reading, new.begin() as writing:
        tables = releases.at_schema(writing, "1")
        for table in tables.sorted_tables:
            writing.execute(insert(table), [*map(dict, reading.execute(select(table)).mappings())])
    return tables.sorted_tables


def test_the_second_schema_keeps_every_row_of_the_first(database_url, tmp_path):
    old = make_engine(f"sqlite:///{releases.restore(tmp_path / 'old.db')}")
    new = make_engine(database_url)
    tables = copy_at_the_first_schema(old, new)
    migrate(new)
    with old.begin() as before, new.begin() as after:
        for table in tables:
            # tests/release compares the games' states, some of whose fields are dropped.
            rows = select(*(column for column in table.c if column.name != "state"))
            assert set(after.execute(rows)) == set(before.execute(rows))
        today = daily_queries.puzzle_of(after, DAY)
        assert (today.artwork, daily_queries.artworks_around(after, DAY)) == (None, [])
        assert daily_queries.daily_post(after, SENT["server"], DAY + 1, today, 0).streak == 1
        posted = daily_queries.announcement(after, SENT["server"])
        assert (posted.day, bool(posted.channel_id), posted.message_id) == (DAY, True, 0)
        shares = [daily_queries.set_shared_in(after, SENT["user"], DAY, 2**62) for _ in range(2)]
        assert shares == [True, False]
        assert len(resumable(after, SENT["user"], SENT["channel"], 25)) == 2
    old.dispose()
    new.dispose()


def test_a_streak_ends_at_a_gap_and_is_ones_own(database_url):
    migrate(engine := make_engine(database_url))
    solved = [(1, day) for day in (1, 2, 4, 5, 6)] + [(2, 3)]
    rows = [{"server_id": 0, "user_id": u, "day": d, "seconds": 1, "hints": 0} for u, d in solved]
    with engine.begin() as connection:
        connection.execute(insert(daily_results), rows)
        assert [daily_queries.own_result(connection, 0, day, 1)[1] for day in (2, 3, 6)] == [
            2,
            0,
            3,
        ]
    engine.dispose()


def test_the_third_schema_gives_each_upload_the_kind_that_its_key_spelt(database_url):
    engine, owner = make_engine(database_url), {"server_id": 1, "user_id": 2}
    keys = ["g0a", "0b", "0b-trials", "0c-1"]
    with engine.begin() as connection:
        rows = [{"id": k, "data": k.encode(), "created_at": n, **owner} for n, k in enumerate(keys)]
        connection.execute(insert(releases.at_schema(connection, "2").tables["uploads"]), rows)
    migrate(engine)
    with engine.begin() as connection:
        assert uploads.latest(connection, UploadKind.GRID, 1, 2) == "g0a"
        for kind, key, data in (
            (UploadKind.GRID, "g0a", b"g0a"),
            (UploadKind.CONTEST_INPUT, "0b", b"0b"),
            (UploadKind.TRIALS, "0b", b"0b-trials"),
            (UploadKind.TRIALS, "0c-1", None),
        ):
            assert getattr(uploads.find(connection, kind, key), "data", None) == data
    engine.dispose()
