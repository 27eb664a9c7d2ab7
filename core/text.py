"""Decoding bytes to text, and text to normalised lines that keep their numbers."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from core.errors import InputError

MIB = 1024 * 1024
MAX_TEXT_BYTES = MIB
MAX_PICTURE_BYTES = 20 * MIB

_ENCODINGS = ("utf-8", "cp932", "cp1252", "latin-1")  # Tried in order, with no byte-order mark.
# Longer than the signatures in libraries, which take a title such as `BMW` or `GIFT` for a picture.
_SIGNATURES = {
    "image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\0|MM\0\*|BM....\0{4}",
    "workbook": rb"\xd0\xcf\x11\xe0|PK\x03\x04.{26}mimetype[\w/.]*opendocument\.spreadsheet",
    "pdf": rb"%PDF",
    "document": rb"\{\\rtf|PK\x03\x04.{26}mimetype[\w/.]*opendocument\.(text|pres)",
    "zip": rb"PK(\x03\x04|\x05\x06)",
    "archive": rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY|.{257}ustar",
}
# An office file is a zip, known by a name in its directory.
_OFFICE_PARTS = {"workbook": rb"xl/w|Index/Doc", "document": rb"word/doc|ppt/pres"}
_LINE_END = re.compile(r"\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")  # `\r\n`, or a doubled `\r\r\n`
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")  # A bell, but not a tab or an escape.
# `> `, ```` ```python3 ```` or `~~~`. But `xx11` straight after a fence is a row of a grid.
_MARKDOWN = re.compile(r"^>+(?: |$)|(?:```+|^~~~+)(?:(?![xXRB]+3?$)[A-Za-z][A-Za-z+#]*3? ?$)?|`")
_HIDDEN_BREAK = re.compile(r"\d[\u200b-\u200f\u2060\ufeff]+\d")  # `1`, a zero-width space, `2`
_LOOK_ALIKES = {"−": "-", "“": '"', "”": '"', "‘": "'", "’": "'", "、": ",", "\u2800": " "}


class Line(NamedTuple):
    """A line of text and its number in the file, from 1."""

    number: int
    text: str


def read_lines(source: str | bytes) -> list[Line]:
    """Return the non-empty lines, without Markdown and with look-alike characters normalised.

    Spaces are kept, since they may be cells of a grid.
    """
    text = decode(source).rstrip("\x1a")  # DOS's end-of-file mark
    if not text.isascii():
        text = text.translate({ord(char): _normalise(char) for char in set(text)})
    lines = enumerate(split_lines(text), 1)
    return [Line(n, plain) for n, line in lines if line and (plain := _MARKDOWN.sub("", line))]


def decode(source: str | bytes) -> str:
    """Return the text, or raise `InputError` if it is too large, binary or another format."""
    if isinstance(source, bytes) and (kind := file_kind(source)):
        raise InputError(f"text-{kind}")
    if len(source.encode(errors="replace") if isinstance(source, str) else source) > MAX_TEXT_BYTES:
        raise InputError("text-too-large", limit=MAX_TEXT_BYTES // MIB)
    if isinstance(source, str):
        return source
    text = to_text(source)
    # A few control characters are typos, which the parser can report with their line.
    if len(_CONTROL.findall(text)) > 1 + len(text) // 50:
        raise InputError("text-binary")
    return text


def to_text(data: bytes) -> str:
    """Decode bytes by their byte-order mark, or else by the first encoding that fits."""
    if (plain := data.removeprefix(codecs.BOM_UTF8)).isascii():
        return plain.decode()
    from bs4.dammit import UnicodeDammit  # It takes longer to load than most commands take to run.

    return UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup or ""


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(text)


def hidden_break(text: str) -> Line | None:
    """Find two digits with only zero-width characters between, which look like one number."""
    found = _HIDDEN_BREAK.search(text)
    return Line(len(split_lines(text[: found.start()])), found[0]) if found else None


def file_kind(data: bytes) -> str | None:
    """Return the kind of file, such as "zip", if the bytes have a well-known signature."""
    kinds = (kind for kind, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL))
    if (kind := next(kinds, None)) != "zip":
        return kind
    # Only the directory at the end counts: an uncompressed zip may hold such a file whole.
    end = data.rfind(b"PK\5\6")
    directory = data[end - int.from_bytes(data[end + 12 : end + 16], "little") : end]
    entries = {kind: rb"(?s)PK\x01\x02.{42}(%b)" % name for kind, name in _OFFICE_PARTS.items()}
    return next((kind for kind, entry in entries.items() if re.search(entry, directory)), "zip")


def is_picture(data: str | bytes) -> bool:
    return isinstance(data, bytes) and bool(re.match(_SIGNATURES["image"], data, re.DOTALL))


def is_invisible(char: str) -> bool:
    return char != " " and unicodedata.category(char)[0] in "CZ"


def visible(text: str) -> str:
    """Return the text on one line, without invisible characters such as emoji joiners."""
    kept = "".join(char for char in text if char.isspace() or not is_invisible(char))
    return " ".join(kept.split())


def _normalise(char: str) -> str:
    """Return the plain form of a character, such as `1` for a full-width `１`."""
    category = unicodedata.category(char)
    if category == "Cf" or char in "\ufe0e\ufe0f\u20e3":
        return ""  # Zero-width marks, and what turns a digit into a keycap emoji.
    if category == "Zs":
        return " "
    if category == "No":
        return char  # Folding would read 1² as 12.
    return _LOOK_ALIKES.get(char) or unicodedata.normalize("NFKC", char)
