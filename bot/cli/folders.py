"""A folder on disk, in the same form as an unpacked zip."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from bot.cli.terminal import read_file
from core import archive
from core.errors import InputError, Remark


class Folder(Mapping[str, bytes | Remark]):
    """Each file is read only when it is asked for."""

    def __init__(self, root: Path) -> None:
        found = (
            path.relative_to(root).as_posix() + ("/" if path.is_dir() else "")
            for path in root.rglob("*")
            if path.is_dir() or path.is_file()
        )
        self._files: dict[str, Path | bytes | Remark] = {}
        for name in archive.without_clutter(found):
            if name.lower().endswith(".zip"):
                self._files |= archive.opened(name, partial(_unpack, root / name))
            else:
                self._files[name] = root / name

    def __getitem__(self, name: str) -> bytes | Remark:
        file = self._files[name]
        try:
            return read_file(file) if isinstance(file, Path) else file
        except InputError as error:
            return error.remark

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


class Beside(Mapping[str, bytes | Remark]):
    """One file and those next to it, by name. A fault in reading one is raised."""

    def __init__(self, path: Path) -> None:
        self._folder = path.parent

    def __getitem__(self, name: str) -> bytes:
        return read_file(self._folder / name)

    def __iter__(self) -> Iterator[str]:
        return (path.name for path in self._folder.glob("*") if path.is_file())

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _unpack(path: Path) -> archive.Files:
    return archive.unpack(read_file(path))
