from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, insert, select

from bot.features.puzzle import queries
from bot.storage.database import make_engine
from bot.storage.migrating import migrate
from bot.storage.schema import daily_results
from tests.support import releases

SENT = releases.controls()
DAY = int(SENT["controls"]["daily-board"]["custom_id"].split(":")[1])


def copy_at_the_first_schema(old, new):
    """Returns the tables as that schema has them."""
    tables = MetaData()
    with old.begin() as reading, new.begin() as writing:
        config = Config(attributes={"connection": writing})
        config.set_main_option("script_location", "bot.storage:migrations")
        command.upgrade(config, "1")
        tables.reflect(writing, only=lambda name, _: name != "alembic_version")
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
            assert set(after.execute(select(table))) == set(before.execute(select(table)))
        today = queries.puzzle_of(after, DAY)
        assert (today.artwork, queries.recent_artworks(after, DAY)) == (None, set())
        assert queries.server_day(after, SENT["server"], DAY + 1, today).streak == 1
        assert queries.announcement_id(after, SENT["server"], DAY) is None
        shares = [queries.note_share(after, SENT["user"], DAY, 2**62) for _ in range(2)]
        assert shares == [True, False]
        assert len(queries.resumable(after, SENT["user"], SENT["channel"], 25)) == 2
    old.dispose()
    new.dispose()


def test_a_streak_ends_at_a_gap_and_is_ones_own(database_url):
    migrate(engine := make_engine(database_url))
    solved = [(1, day) for day in (1, 2, 4, 5, 6)] + [(2, 3)]
    rows = [{"server_id": 0, "user_id": u, "day": d, "seconds": 1, "hints": 0} for u, d in solved]
    with engine.begin() as connection:
        connection.execute(insert(daily_results), rows)
        assert [queries.results(connection, 0, day, 1)[1] for day in (2, 3, 6)] == [2, 0, 3]
    engine.dispose()
