"""Copies of a SQLite database, and who may read its files."""

import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Engine

from bot.storage.database import StorageError, make_engine
from core.errors import InputError

OWNER_ONLY = 0o600


def file_of(engine: Engine) -> Path | None:
    """Return the database's file, or None for PostgreSQL."""
    return Path(engine.url.database or "") if engine.dialect.name == "sqlite" else None


def back_up(url: str, destination: Path) -> None:
    """Write a copy, even while the bot runs. It replaces an earlier backup, and no other file."""
    if not (source := file_of(make_engine(url))):
        raise InputError("cli-needs-sqlite")
    if not source.is_file():
        raise InputError("cli-no-database", name=str(source))
    if destination.exists() and (destination.samefile(source) or not _is_backup(destination)):
        raise InputError("cli-not-a-backup", name=str(destination))
    if not destination.parent.is_dir():
        raise InputError("cli-no-folder", name=str(destination.parent))
    write_copy(source, destination.resolve())


def write_copy(source: Path, destination: Path) -> None:
    """Copy the live rows only. The destination is replaced only once the copy is on the disk."""
    with tempfile.TemporaryDirectory(prefix=".masume-", dir=destination.parent) as folder:
        (copy := Path(folder, "copy.db")).touch(OWNER_ONLY)
        try:
            with closing(sqlite3.connect(source)) as live:
                live.execute("VACUUM INTO ?", [str(copy.absolute())])
        except sqlite3.Error as error:
            raise StorageError(str(error)) from None
        with copy.open("r+b") as written:
            os.fsync(written.fileno())
        copy.replace(destination)


def copy_before_migration(file: Path, schema: str) -> Path:
    """Return where the database is copied before it is migrated from this schema."""
    return file.with_name(f"{file.stem}-schema-{schema}{file.suffix}")


def delete_copies_before_migration(file: Path, older_than: float) -> None:
    """Delete old copies, since they hold what has expired or been erased since."""
    for each in file.parent.iterdir():
        schema = each.name.removesuffix(file.suffix).rpartition("-")[2]
        is_ours = schema.isdecimal() and each == copy_before_migration(file, schema)
        if is_ours and each.stat().st_mtime < older_than:
            each.unlink()


def keep_from_others(file: Path) -> None:
    """Let only its owner read the database and the files that SQLite keeps beside it."""
    for suffix in "", "-wal", "-shm":
        with suppress(OSError):  # It is missing, or this kind of disk has no permissions.
            Path(f"{file.resolve()}{suffix}").chmod(OWNER_ONLY)


def _is_backup(file: Path) -> bool:
    """Return whether this is a Masume database that no bot runs on, so has no write-ahead log."""
    read_only = f"{file.absolute().as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(read_only, uri=True)) as found:
        found.execute("SELECT * FROM daily_puzzles LIMIT 0")
        return bool(found.execute("PRAGMA journal_mode").fetchone() != ("wal",))
    return False
