import os
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from bot.storage import backups, remembered
from bot.storage.database import Database
from bot.storage.migrating import migrate
from core.errors import InputError
from tests.support.releases import restore


@pytest.fixture
def live(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path / 'live.db'}")) as database:
        migrate(database.engine)
        yield database


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return sorted(connection.iterdump())


async def test_a_backup_is_whole_and_replaces_the_one_before(live, tmp_path):
    for server in 1, 2:
        await live.run(remembered.of_server, server)
        backups.back_up(str(live.engine.url), tmp_path / "copy.db")
        assert dump(tmp_path / "copy.db") == dump(tmp_path / "live.db")
    assert [each.name for each in tmp_path.iterdir() if "live" not in each.name] == ["copy.db"]


@pytest.mark.parametrize("name", ["live.db", "live.db-wal", "notes.txt", "other.db", "bot.db"])
def test_a_backup_replaces_no_other_file(live, tmp_path, name):
    (tmp_path / "notes.txt").write_text("mine")
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE games (x)")
    with closing(Database(f"sqlite:///{tmp_path / 'bot.db'}")) as another_bot:
        migrate(another_bot.engine)
    with live.engine.begin() as connection:
        remembered.of_server(connection, 1)
    before = (tmp_path / name).read_bytes()
    with pytest.raises(InputError, match="cli-not-a-backup"):
        backups.back_up(str(live.engine.url), tmp_path / name)
    assert (tmp_path / name).read_bytes() == before


def test_a_migration_makes_a_copy_first_which_goes_when_it_is_old(tmp_path):
    before = dump(path := restore(tmp_path / "masume.db", 5))
    (tmp_path / "masume-5.db").touch()
    for _ in range(2):
        with closing(Database(f"sqlite:///{path}")) as database:
            migrate(database.engine)
        backups.delete_copies_before_migration(path, older_than=time.time() - 60)
        assert dump(tmp_path / "masume-schema-5.db") == before
    backups.delete_copies_before_migration(path, older_than=time.time() + 60)
    assert sorted(each.name for each in tmp_path.iterdir()) == ["masume-5.db", "masume.db"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
@pytest.mark.parametrize("is_old", [False, True])
async def test_only_the_owner_can_read_any_of_the_files(tmp_path, is_old):
    before = os.umask(0o022)
    path = restore(tmp_path / "a.db", 5) if is_old else tmp_path / "a.db"
    with closing(Database(f"sqlite:///{path}")) as database:
        migrate(database.engine)
        await database.run(remembered.of_server, 1)
        backups.back_up(f"sqlite:///{path}", tmp_path / "backup.db")
        modes = {each.name: each.stat().st_mode & 0o777 for each in tmp_path.iterdir()}
    os.umask(before)
    assert (set(modes.values()), "a.db-wal" in modes) == ({0o600}, True)
