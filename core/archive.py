"""Zip files in memory, within limits that hold whatever the zip claims about itself."""

import io
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping
from typing import TypeGuard

from core.errors import InputError, Remark
from core.text import MAX_TEXT_BYTES, MIB, check_size, file_kind, to_text

MAX_ZIP_BYTES = 10 * MIB
MAX_ENTRIES = 1000

_ENCRYPTED, _UTF8_NAMES = 0x1, 0x800
_ARCHIVE_ENDINGS = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".lzh")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OSError, OverflowError)


def is_zip(data: str | bytes) -> TypeGuard[bytes]:
    return isinstance(data, bytes) and file_kind(data) == "zip"


def check_zip_size(size: int) -> None:
    if size > MAX_ZIP_BYTES:
        raise InputError("text-zip-too-large", limit=MAX_ZIP_BYTES // MIB)


def is_clutter(path: str) -> bool:
    """What operating systems and editors leave in folders."""
    return any(
        part in ("__MACOSX", "Thumbs.db", "desktop.ini") or (part[:1] == "." and part.strip("."))
        for part in path.split("/")
    )


def unpack(data: bytes) -> dict[str, bytes | Remark]:
    """Each file by its path: its bytes, or why that one file cannot be used."""
    check_zip_size(len(data))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            named = ((_name(entry), entry) for entry in archive.infolist())
            entries = [(n, e) for n, e in named if not n.endswith("/") and not is_clutter(n)]
            if len(entries) > MAX_ENTRIES:
                raise InputError("text-zip-entries", entries=len(entries), limit=MAX_ENTRIES)
            # An entry is never read past the size that it claims, so the claims bound the work.
            sizes = (entry.file_size for _, entry in entries)
            check_zip_size(sum(size for size in sizes if size <= MAX_TEXT_BYTES))
            files = {name: _read(archive, entry, name) for name, entry in entries}
            if len(files) < len(entries):
                raise InputError("text-zip-same-name")
            return files
    except InputError:
        raise
    except (*_DAMAGE, NotImplementedError):
        raise InputError("text-zip-damaged") from None


def pack(files: Mapping[str, str | bytes]) -> bytes:
    """The same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str) -> bytes | Remark:
    if entry.flag_bits & _ENCRYPTED:
        raise InputError("text-zip-encrypted")
    if name.lower().endswith(_ARCHIVE_ENDINGS):
        return Remark("text-zip-nested")
    # Python cannot bound what one read of bzip2 or LZMA data expands to.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("text-zip-method")
    try:
        check_size(entry.file_size)
    except InputError as error:
        return error.remark
    with archive.open(entry) as file:
        content = file.read(MAX_TEXT_BYTES + 1)
    return Remark("text-zip-nested") if file_kind(content) in ("zip", "archive") else content


def _name(entry: zipfile.ZipInfo) -> str:
    name = entry.orig_filename
    if not entry.flag_bits & _UTF8_NAMES:
        # Unmarked names are UTF-8 from macOS and cp932 from Japanese Windows; zipfile read cp437.
        name = to_text(name.encode("cp437"))
    return unicodedata.normalize("NFC", name).replace("\\", "/")
