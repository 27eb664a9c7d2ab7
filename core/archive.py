"""Packing and unpacking zips in memory, within limits that hold whatever a zip claims."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import TypeGuard

from core.errors import InputError, Message
from core.text import MAX_TEXT_BYTES, MIB, check_size, file_kind, to_text

MAX_ZIP_BYTES = 10 * MIB
MAX_ENTRIES = 5000
"""Enough for a class of a hundred, each with a copy of twenty cases and their own outputs."""

Files = Mapping[str, bytes | Message]
"""Each file's bytes, or why it could not be read. A path that ends in `/` is an empty folder."""

_ENCRYPTED, _UTF8_NAMES = 0x1, 0x800
_MAX_DEPTH = 3  # A class's zip holds a learner's, which may hold a zip of their outputs.
_CLUTTER = re.compile(r"(?<![^/])(?:(?:__MACOSX|Thumbs\.db|desktop\.ini)(?![^/])|\.+[^./])")
_DAMAGE_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OSError, OverflowError)


def unpack(data: bytes) -> dict[str, bytes | Message]:
    """Return a zip's files by path. A nested zip becomes a folder, and shares the limits."""
    _Totals().add(0, len(data))  # The zip itself has the same limit as its contents.
    return _unpack(data, _Totals(), depth=1)


def pack(files: Mapping[str, str | bytes]) -> bytes:
    """Return a zip of the files. The same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def opened(path: str, unpacking: Callable[[], Files]) -> Files:
    """Return a nested zip's files under `path`, or the error in their place if unpacking fails."""
    try:
        return {f"{path}/{name}": data for name, data in unpacking().items()} or {f"{path}/": b""}
    except InputError as error:
        return {path: error.message}


def is_zip(data: str | bytes) -> TypeGuard[bytes]:
    return isinstance(data, bytes) and file_kind(data) == "zip"


def without_clutter(paths: Iterable[str]) -> list[str]:
    """Return the paths of files and empty folders, without `.DS_Store` and the like."""
    kept = dict.fromkeys(_CLUTTER.split(path, maxsplit=1)[0] for path in paths)
    # In sorted order, a folder is followed by whatever it holds.
    holding = {a for a, b in pairwise(sorted(kept)) if a.endswith("/") and b.startswith(a)}
    return [path for path in kept if path and path not in holding]


@dataclass
class _Totals:
    """The entries and bytes unpacked so far."""

    entries: int = 0
    size: int = 0

    def add(self, entries: int, size: int) -> None:
        """Count these too, or raise `InputError` if that passes a limit."""
        if (total := self.entries + entries) > MAX_ENTRIES:
            raise InputError("text-zip-entries", entries=total, limit=MAX_ENTRIES)
        if self.size + size > MAX_ZIP_BYTES:
            raise InputError("text-zip-too-large", limit=MAX_ZIP_BYTES // MIB)
        self.entries, self.size = total, self.size + size


def _unpack(data: bytes, totals: _Totals, depth: int) -> dict[str, bytes | Message]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            named = [(_name(entry), entry) for entry in archive.infolist()]
            paths = without_clutter(name for name, _ in named)
            files: dict[str, bytes | Message] = dict.fromkeys(paths, b"")
            entries = [(n, entry) for n, entry in named if n in files and not n.endswith("/")]
            if len(entries) > len(dict(entries)):
                raise InputError("text-zip-same-name")
            # An entry is never read past the size that it claims, so the claims bound the work.
            sizes = (entry.file_size for n, entry in entries if entry.file_size <= MAX_TEXT_BYTES)
            totals.add(len(paths), sum(sizes))
            for name, entry in entries:
                if depth < _MAX_DEPTH and name.lower().endswith(".zip"):
                    del files[name]
                    files |= opened(name, partial(_unpack_entry, archive, entry, totals, depth + 1))
                else:
                    files[name] = _read_file(archive, entry)
            return files
    except InputError:
        raise
    except (*_DAMAGE_ERRORS, NotImplementedError):
        raise InputError("text-zip-damaged") from None


def _unpack_entry(
    archive: zipfile.ZipFile, entry: zipfile.ZipInfo, totals: _Totals, depth: int
) -> Files:
    """Unpack an entry that is itself a zip."""
    if entry.file_size > MAX_TEXT_BYTES:  # A smaller one has been counted already.
        totals.add(0, entry.file_size)
    return _unpack(_read(archive, entry), totals, depth)


def _read_file(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes | Message:
    """Return an entry's bytes, or an error message if it is too large or is an archive."""
    try:
        check_size(entry.file_size)
    except InputError as error:
        return error.message
    content = _read(archive, entry)
    return Message("text-zip-nested") if file_kind(content) in ("zip", "archive") else content


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & _ENCRYPTED:
        raise InputError("text-zip-encrypted")
    # Python cannot bound what one read of bzip2 or LZMA data expands to.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("text-zip-method")
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _name(entry: zipfile.ZipInfo) -> str:
    """Return an entry's path, decoded and with forward slashes."""
    name = entry.orig_filename
    if not entry.flag_bits & _UTF8_NAMES:
        # Unmarked names are UTF-8 from macOS and cp932 from Japanese Windows; zipfile read cp437.
        name = to_text(name.encode("cp437"))
    return unicodedata.normalize("NFC", name).replace("\\", "/")
