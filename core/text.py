"""Bytes as people save them, turned into clean lines that keep their numbers."""

import logging
import re
import unicodedata
from typing import NamedTuple

from bs4.dammit import UnicodeDammit

from core.errors import InputError

MIB = 1024 * 1024
MAX_TEXT_BYTES = MIB
MAX_PICTURE_BYTES = 20 * MIB

_ENCODINGS = ("utf-8", "cp932", "cp1252", "latin-1")
# Longer than the signatures in libraries, which take a title such as `BMW` or `GIFT` for a picture.
_SIGNATURES = {
    "image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\0|MM\0\*|BM....\0{4}",
    "workbook": rb"\xd0\xcf\x11\xe0|PK\x03\x04.*(xl/w|opendocument\.spreadsheet|Index/Doc)",
    "pdf": rb"%PDF",
    "document": rb"\{\\rtf|PK\x03\x04.*(word/doc|ppt/pres|opendocument\.(text|pres))",
    "zip": rb"PK(\x03\x04|\x05\x06)",
    "archive": rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY|.{257}ustar",
}
_LINE_END = re.compile(r"\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")  # `\r\n`, or a doubled `\r\r\n`
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")  # A bell, but not a tab or an escape.
# `> `, ```` ```python3 ```` or `~~~`. But `xx11` straight after a fence is a row of a grid.
_MARKDOWN = re.compile(r"^>+(?: |$)|(?:```+|^~~~+)(?:(?![xXRB]+3?$)[A-Za-z][A-Za-z+#]*3? ?$)?|`")
_HIDDEN_BREAK = re.compile(r"\d[\u200b-\u200f\u2060\ufeff]+\d")  # `1`, a zero-width space, `2`
_LOOK_ALIKES = {"−": "-", "“": '"', "”": '"', "‘": "'", "’": "'", "、": ",", "\u2800": " "}
_LOOK_ALIKES |= {"ｷ": "·", "ﾗ": "×"}  # Western bytes that are also valid cp932.
# ASCII in UTF-16 or UTF-32 with no byte-order mark, where leaving out the NULs is exact.
_SPREAD_OUT = re.compile(r"(?:[^\0]\0)++|(?:\0[^\0])++|(?:[^\0]\0{3})++|(?:\0{3}[^\0])++")
# Some programs pad with NULs, and cp932 has no character for a no-break space.
_LEFT_BY_DECODING = {0: None, 0xF8F0: "\xa0"}

# It warns of undecodable characters when a file is merely empty.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


class Line(NamedTuple):
    number: int
    text: str


def read_lines(source: str | bytes) -> list[Line]:
    """Every line that is not empty, as a person sees it. Spacing is kept: grids may need it."""
    text = decode(source).rstrip("\x1a")
    if not text.isascii():
        text = text.translate({ord(char): _plain(char) for char in set(text)})
    lines = (
        Line(n, _MARKDOWN.sub("", line)) for n, line in enumerate(split_lines(text), 1) if line
    )
    return [line for line in lines if line.text]


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(text)


def hidden_break(text: str) -> Line | None:
    """Two digits with only a zero-width character between: one number to the eye, or two?"""
    found = _HIDDEN_BREAK.search(text)
    return Line(len(split_lines(text[: found.start()])), found[0]) if found else None


def decode(source: str | bytes) -> str:
    if isinstance(source, str):
        check_size(len(source.encode(errors="replace")))
        return source
    if kind := file_kind(source):
        raise InputError(f"text-{kind}")
    check_size(len(source))
    text = to_text(source)
    text = text.replace("\0", "") if _SPREAD_OUT.fullmatch(text) else text.rstrip("\0")
    # One stray control character is a slip, worth naming with its line.
    if len(_CONTROL.findall(text)) > 1 + len(text) // 50:
        raise InputError("text-binary")
    return text.translate(_LEFT_BY_DECODING)


def to_text(data: bytes) -> str:
    return UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup or ""


def check_size(size: int) -> None:
    if size > MAX_TEXT_BYTES:
        raise InputError("text-too-large", limit=MAX_TEXT_BYTES // MIB)


def file_kind(data: bytes) -> str | None:
    """What the bytes are, if they are a well-known format other than text."""
    return next(
        (kind for kind, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL)), None
    )


def is_picture(data: str | bytes) -> bool:
    return isinstance(data, bytes) and bool(re.match(_SIGNATURES["image"], data, re.DOTALL))


def is_invisible(char: str) -> bool:
    return char != " " and unicodedata.category(char)[0] in "CZ"


def visible(text: str) -> str:
    """On one line, and without invisible characters, such as those that join emoji."""
    kept = "".join(char for char in text if char.isspace() or not is_invisible(char))
    return " ".join(kept.split())


def _plain(char: str) -> str:
    category = unicodedata.category(char)
    if category == "Cf" or char in "\ufe0e\ufe0f\u20e3":
        return ""  # Zero-width marks, and what turns a digit into a keycap emoji.
    if category == "Zs":
        return " "
    if category == "No":
        return char  # Folding would read 1² as 12.
    return _LOOK_ALIKES.get(char) or unicodedata.normalize("NFKC", char)
