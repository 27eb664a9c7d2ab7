"""Read and write the files and folders that a command names."""

import sys
from collections import UserDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from bot.terminal.options import tr
from bot.ui.translator import plain
from core import archive
from core.errors import InputError, Message
from core.text import MAX_PICTURE_BYTES, file_kind

STDIN = "-"

_MAX_NAME_LENGTH = 4096
_REASONS = {FileNotFoundError: "missing", IsADirectoryError: "folder", PermissionError: "denied"}


def shown_name(name: str) -> str:
    """Return a file's name with any terminal escape codes made harmless."""
    return plain(name, _MAX_NAME_LENGTH)


def read_file(name: str | Path) -> bytes:
    """Read a file, or standard input for `-`, up to one byte past the largest limit."""
    with file_errors(name):
        if name == STDIN:
            return sys.stdin.buffer.read(MAX_PICTURE_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(MAX_PICTURE_BYTES + 1)


def write_file(path: Path, data: bytes, made_from: str | Path = "") -> None:
    """Write a result. It may replace an earlier one, but not the input or another kind of file."""
    with file_errors(path):
        if not path.parent.is_dir():
            raise InputError("cli-no-folder", name=str(path.parent))
        if path.is_file() and path.stat().st_size:
            if Path(made_from).is_file() and path.samefile(made_from):
                raise InputError("cli-is-input", name=str(path))
            if file_kind(read_file(path)) != file_kind(data):
                raise InputError("cli-would-replace", name=str(path))
        path.write_bytes(data)


@contextmanager
def file_errors(name: str | Path) -> Iterator[None]:
    """Turn an `OSError` into an `InputError` that names the file."""
    try:
        yield
    except OSError as error:
        key = _REASONS.get(type(error))
        reason = tr(f"cli-file-{key}") if key else error.strerror or ""
        raise InputError("cli-file", name=str(name), reason=reason) from None


class Folder(UserDict[str, Any]):
    """A folder in the same form as an unpacked zip. Each file is read when it is asked for."""

    def __init__(self, root: Path) -> None:
        found = (
            path.relative_to(root).as_posix() + ("/" if path.is_dir() else "")
            for path in root.rglob("*")
            if path.is_dir() or path.is_file()
        )
        self.data = {}
        for name in archive.without_clutter(found):
            if name.lower().endswith(".zip"):
                self.data |= archive.opened(name, partial(_unpack, root / name))
            else:
                self.data[name] = root / name

    def __getitem__(self, name: str) -> bytes | Message:
        file = self.data[name]
        try:
            return read_file(file) if isinstance(file, Path) else file
        except InputError as error:
            return error.message


class Beside(Folder):
    """A file and the others in its folder, down to two subfolders deep, with no zip opened."""

    def __init__(self, path: Path) -> None:
        found = (each for depth in range(3) for each in path.parent.glob("[!.]*/" * depth + "*.*"))
        self.data = {each.relative_to(path.parent).as_posix(): each for each in found}
        self.data[path.name] = path


def _unpack(path: Path) -> archive.Files:
    return archive.unpack(read_file(path))
