"""Packing and unpacking zips in memory, within limits that hold whatever a zip claims."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import TypeGuard

from core.errors import InputError, Message
from core.text import MAX_TEXT_BYTES, MIB, file_kind, visible

MAX_ZIP_BYTES = 20 * MIB
MAX_UNPACKED_BYTES = 10 * MIB
"""Only what may be text is unpacked, so slides and screenshots do not count."""
MAX_ENTRIES = 5000
"""Enough for a class of a hundred, each with a copy of twenty cases and their own outputs."""

Files = Mapping[str, bytes | Message]
"""Each file's bytes, or why it could not be read. A path that ends in `/` is an empty folder."""

_ENCRYPTED, _UTF8_NAMES = 0x1, 0x800
_SNIFFED_BYTES = 300
_MAX_DEPTH = 3  # A class's zip holds a learner's, which may hold a zip of their outputs.
_CLUTTER = re.compile(r"(?<![^/])(?:(?:__MACOSX|Thumbs\.db|desktop\.ini)(?![^/])|\.+[^./])")
_UNSAFE = re.compile(r'[<>:"/\\|?*]')
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)")  # Windows keeps these for itself.
_MAX_NAME_LENGTH = 80
_UNICODE_PATH = rb"(?s)up(..)\x01%b"  # An extra field: its length, and the checksum of the name.
_WESTERN_WORD = re.compile(r"[A-ZÇÄÅÉÆÖÜÑ]*[a-zß-öø-ÿ]*")  # Müller
_WIDE_IN_A_WORD = re.compile(r"[^\0-\x7f][a-z]|[a-z][^\0-\x7f]")  # M〕ler
_DAMAGE_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OSError, OverflowError)


def unpack(data: bytes) -> dict[str, bytes | Message]:
    """Return a zip's files by path. A nested zip becomes a folder, and shares the limits."""
    if len(data) > MAX_ZIP_BYTES:
        raise InputError("text-zip-too-large", limit=MAX_ZIP_BYTES // MIB)
    return _unpack(data, Counter(), depth=1)


def doubt_about_names(data: bytes) -> Message | None:
    """Return a note if a sound zip's names could as well be Japanese as Western."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        unmarked = _unmarked_names(archive)
    if len(encodings := _encodings_of(unmarked)) == 1:
        return None
    taken, other = (unmarked[0].decode(each) for each in encodings)
    return Message("text-zip-names", arguments={"name": taken, "found": other})


def pack(files: Mapping[str, str | bytes]) -> bytes:
    """Return a zip of the files. The same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def safe_path(path: str) -> str:
    """Return a path that stays inside the folder that it is unpacked to, on any system."""
    parts = (safe_name(part) for part in re.split(r"[/:\\]", path))
    return "/".join(filter(None, parts))


def safe_name(name: str) -> str:
    """Return a name that any system takes for one visible file or folder. It may be empty."""
    name = _UNSAFE.sub("_", visible(name))[:_MAX_NAME_LENGTH].strip(". ")
    return f"_{name}" if _DEVICE.match(name) else name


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


def _count(totals: Counter[str], **more: int) -> None:
    """Add to the `entries`, bytes of `text` and bytes of nested `zips`, within their limits."""
    after = totals + Counter(more)
    if after["entries"] > MAX_ENTRIES:
        raise InputError("text-zip-entries", entries=after["entries"], limit=MAX_ENTRIES)
    if after["text"] > MAX_UNPACKED_BYTES:
        raise InputError("text-zip-too-much-text", limit=MAX_UNPACKED_BYTES // MIB)
    if after["zips"] > 2 * MAX_ZIP_BYTES:
        raise InputError("text-zip-too-large", limit=MAX_ZIP_BYTES // MIB)
    totals.update(more)


def _unpack(data: bytes, totals: Counter[str], depth: int) -> dict[str, bytes | Message]:
    if (listed := data.count(b"PK\1\2")) > 20 * MAX_ENTRIES:  # Even their names would fill memory.
        raise InputError("text-zip-entries", entries=listed, limit=MAX_ENTRIES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            encoding, *_ = _encodings_of(_unmarked_names(archive))
            named = [(_name(entry, encoding), entry) for entry in archive.infolist()]
            paths = without_clutter(name for name, _ in named)
            files: dict[str, bytes | Message] = dict.fromkeys(paths, b"")
            entries = [(n, entry) for n, entry in named if n in files and not n.endswith("/")]
            if len(entries) > len(dict(entries)):
                raise InputError("text-zip-same-name")
            _count(totals, entries=len(paths))
            zips = {n: entry for n, entry in entries if n.lower().endswith(".zip")}
            errors = {n: _why_not_text(archive, entry) for n, entry in entries if n not in zips}
            # An entry is never read past the size that it claims, so the claims bound the work.
            texts = {n: entry for n, entry in entries if n not in zips and not errors[n]}
            _count(totals, text=sum(entry.file_size for entry in texts.values()))
            files |= {name: error or _read(archive, texts[name]) for name, error in errors.items()}
            for name, entry in zips.items():
                del files[name]
                files |= opened(name, partial(_unpack_entry, archive, entry, totals, depth + 1))
            return files
    except InputError:
        raise
    except (*_DAMAGE_ERRORS, NotImplementedError):
        raise InputError("text-zip-damaged") from None


def _unpack_entry(
    archive: zipfile.ZipFile, entry: zipfile.ZipInfo, totals: Counter[str], depth: int
) -> Files:
    """Unpack an entry that is itself a zip."""
    if depth > _MAX_DEPTH:
        raise InputError("text-zip-too-deep", limit=_MAX_DEPTH)
    _count(totals, zips=entry.file_size)
    return _unpack(_read(archive, entry), totals, depth)


def _why_not_text(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Message | None:
    """Return why an entry is not worth unpacking, going by its size and its first bytes."""
    if entry.file_size > MAX_TEXT_BYTES:
        return Message("text-too-large", arguments={"limit": MAX_TEXT_BYTES // MIB})
    kind = file_kind(_read(archive, entry, _SNIFFED_BYTES))
    return Message(f"text-{kind}") if kind else None


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, size: int | None = None) -> bytes:
    if entry.flag_bits & _ENCRYPTED:
        raise InputError("text-zip-encrypted")
    # Python cannot bound what one read of bzip2 or LZMA data expands to.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("text-zip-method")
    with archive.open(entry) as file:
        return file.read(size or entry.file_size + 1)


def _name(entry: zipfile.ZipInfo, encoding: str) -> str:
    """Return an entry's path, with forward slashes. `encoding` serves if the entry names none."""
    name = _stated_name(entry) or entry.orig_filename.encode("cp437").decode(encoding)
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _stated_name(entry: zipfile.ZipInfo) -> str | None:
    """Return an entry's path if it is in UTF-8: flagged, in an extra field, or as on macOS."""
    if entry.flag_bits & _UTF8_NAMES:
        return entry.orig_filename
    raw = entry.orig_filename.encode("cp437")  # That is how zipfile decoded it.
    checksum = re.escape(zlib.crc32(raw).to_bytes(4, "little"))
    # Each entry has a pattern of its own, which is slow to compile.
    if b"up" in entry.extra and (field := re.search(_UNICODE_PATH % checksum, entry.extra)):
        raw = entry.extra[field.end() : field.end(1) + int.from_bytes(field[1], "little")]
    with suppress(UnicodeDecodeError):
        return raw.decode()
    return None


def _unmarked_names(archive: zipfile.ZipFile) -> list[bytes]:
    unmarked = (each for each in archive.infolist() if _stated_name(each) is None)
    return [each.orig_filename.encode("cp437") for each in unmarked]


def _encodings_of(names: list[bytes]) -> list[str]:
    """Return the code pages that the names make sense in, the likelier first."""
    try:
        japanese = b"/".join(names).decode("cp932")
    except UnicodeDecodeError:
        return ["cp437"]
    western = re.split(r"[\0-@\[-`{-\x7f]", b"/".join(names).decode("cp437"))
    if not names or not all(word.isascii() or _WESTERN_WORD.fullmatch(word) for word in western):
        return ["cp932"]
    if not all(char.isascii() or char.isalpha() for char in japanese):
        return ["cp437"]
    return ["cp437", "cp932"] if _WIDE_IN_A_WORD.search(japanese) else ["cp932", "cp437"]
