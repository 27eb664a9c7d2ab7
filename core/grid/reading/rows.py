"""Cut lines into cells, whatever separates them: nothing, spaces, tabs, commas or bars."""

import re
from collections import Counter
from typing import NamedTuple

from core.errors import InputError
from core.text import Line

BLANKS = ".-_?*xX#·•・。ー―–—‐×□○◯〇+= ⬜"
SIZE = r"(\d{1,6})(?: ?[xX×*] ?(\d{1,6}))?"  # 5x4, 5 × 4, or 5 for a square

_WORDS_FOR_BLANK = {"-1", "-1.0", "null", "none", "nil", "nan", "na", "n/a", "#n/a", "undefined"}
_SEPARATORS = "\t,;|"
_QUOTES = "\"'"
_WHOLE_FLOAT = re.compile(r"(?<=^\d)\.0$")  # The end of 4.0
_EVENLY_SPACED = re.compile(r"0| *00+| *0( +)0(\1+0)*")  # `0 0 0`, where 0 stands for any digit


class Row(NamedTuple):
    number: int
    cells: list[str]


def has_digit(text: str) -> bool:
    return any(digit in text for digit in "0123456789")


def size_in(text: str) -> list[int] | None:
    """The two sides, if the text is only a size, which may also be written `5 4` or `5,4`."""
    words = " ".join(text.replace('"', "").split()).strip(" ,;")
    size = re.fullmatch(SIZE, re.sub(r"(?<=\d) ?[ ,;] ?(?=\d)", "x", words))  # `5, 4` is 5x4
    return sorted((int(size[1]), int(size[2] or size[1]))) if size else None


def is_clue(cell: str) -> bool:
    return len(cell) == 1 and "0" <= cell <= "9"


def is_word_for_blank(word: str) -> bool:
    return word.lower() in _WORDS_FOR_BLANK


def is_cell(cell: str) -> bool:
    return is_clue(cell) or (len(cell) <= 1 and cell in BLANKS) or is_word_for_blank(cell)


def usual_width(rows: list[Row]) -> int:
    return Counter([len(row.cells) for row in rows] or [0]).most_common(1)[0][0]


def split_rows(lines: list[Line]) -> list[Row]:
    """Rows from lines that hold nothing but cells. A line of spaces or tabs may be a blank row."""
    filled = [line for line in lines if line.text.strip()]
    for separator in _SEPARATORS:
        marked = sum(separator in text for _, text in filled)
        # Beside a row that is written out in full, a tab or comma is indentation or punctuation.
        bare = (text.strip(f"{separator}{_QUOTES} ") for _, text in filled)
        long = [text for text in bare if len(text) > 1 and not is_word_for_blank(text)]
        if 2 * marked > len(filled) and (not long or separator in "".join(long)):
            return _split_at(separator, [x for x in lines if x.text.strip() or separator in x.text])
    if filled and _spaces_are_cells(filled, lines):
        width = len(filled[0].text)
        return [Row(n, list(text)) for n, text in lines if text.strip() or len(text) == width]
    return [Row(n, _split_plain(text.strip(f"{_SEPARATORS}{_QUOTES} "))) for n, text in filled]


def _split_at(separator: str, lines: list[Line]) -> list[Row]:
    fields = ((n, [c.strip(f"\t {_QUOTES}") for c in text.split(separator)]) for n, text in lines)
    rows = [Row(n, [_WHOLE_FLOAT.sub("", cell) for cell in cells]) for n, cells in fields]
    if separator == "|" and not any(row.cells[0] or row.cells[-1] for row in rows):
        return [Row(number, cells[1:-1]) for number, cells in rows]
    # Where blanks have a mark of their own, an empty cell at the edge is only padding.
    cores = [Row(n, "\n".join(cells).strip("\n").split("\n")) for n, cells in rows if any(cells)]
    inside = {cell for row in cores for cell in row.cells}
    has_marks = all(inside) and any(is_cell(cell) and not is_clue(cell) for cell in inside)
    return cores if has_marks else rows


def _split_plain(text: str) -> list[str]:
    words = text.split()
    single = sum(len(word) == 1 or is_word_for_blank(word) for word in words)
    return words if len(words) > 1 and 2 * single >= len(words) else list("".join(words))


def _spaces_are_cells(lines: list[Line], with_blanks: list[Line]) -> bool:
    """With digits and spaces alone, spaces either separate the clues or stand for blanks."""
    texts = [text for _, text in lines]
    if "".join(texts).strip("0123456789 "):
        return False
    shape, *other_shapes = {re.sub(r"\d", "0", text.rstrip()) for text in texts}  # `4 6` is `0 0`
    margin = 0 if " " in shape.strip() else 1  # Around spaced clues, spaces are only a margin.
    reach = range(lines[0].number - margin, lines[-1].number + margin + 1)
    blank_row = " " * len(texts[0])
    has_blank_row = len(blank_row) > 1 and blank_row in (t for n, t in with_blanks if n in reach)
    if not other_shapes and not has_blank_row and _EVENLY_SPACED.fullmatch(shape):
        return False
    width = Counter(map(len, texts)).most_common(1)[0][0]
    if uneven := [number for number, text in lines if len(text) != width]:
        if not any("  " in f" {text}".rstrip() for text in texts):
            return False  # Plain rows, one of which is ragged.
        raise InputError("grid-spaces", uneven[0])
    if width > 3 and not any(text[1::2].strip() for text in texts):
        raise InputError("grid-spaces", lines[0].number)  # They may be doing both.
    return True
