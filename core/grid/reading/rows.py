"""Cut lines into cells, whatever separates them: nothing, spaces, tabs, commas or bars."""

import re
from collections import Counter
from typing import NamedTuple

from core.errors import InputError
from core.text import Line

BLANKS = ".-_?*xX#·•・。ー―–—‐×□○◯〇+= "
MAYBE_COLOURS = set("x#*×")
"""Marks for no clue that could also be someone's colouring, when other marks appear too."""

_WORDS_FOR_BLANK = {"-1", "-1.0", "null", "none", "nil", "nan", "na", "n/a", "#n/a", "undefined"}
_SEPARATORS = "\t,;|"
_QUOTES = "\"'"


class Row(NamedTuple):
    line: int
    cells: list[str]


def is_clue(cell: str) -> bool:
    return len(cell) == 1 and "0" <= cell <= "9"


def is_word_for_blank(word: str) -> bool:
    return word.lower() in _WORDS_FOR_BLANK


def is_cell(cell: str) -> bool:
    return is_clue(cell) or (len(cell) <= 1 and cell in BLANKS) or is_word_for_blank(cell)


def usual_width(rows: list[Row]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def split_rows(lines: list[Line]) -> list[Row]:
    """Rows from lines that hold nothing but cells. A line of spaces or tabs may be a blank row."""
    filled = [line for line in lines if line.text.strip()]
    for separator in _SEPARATORS:
        marked = sum(separator in text for _, text in filled)
        if 2 * marked > len(filled) and not _only_flanks_rows(separator, filled):
            kept = [line for line in lines if line.text.strip() or separator in line.text]
            return _split_at(separator, kept)
    if filled and _spaces_are_cells(filled, lines):
        width = len(filled[0].text)
        return [Row(n, list(text)) for n, text in lines if text.strip() or len(text) == width]
    return [Row(n, _split_plain(text.strip(f"{_SEPARATORS}{_QUOTES} "))) for n, text in filled]


def _only_flanks_rows(separator: str, lines: list[Line]) -> bool:
    """A tab or comma beside a row that is written out in full is indentation or punctuation."""
    bare = [text.strip(f"{separator}{_QUOTES} ") for _, text in lines]
    is_inside = any(separator in text for text in bare)
    return not is_inside and any(len(text) > 1 and not is_word_for_blank(text) for text in bare)


def _split_at(separator: str, lines: list[Line]) -> list[Row]:
    def tidy(cell: str) -> str:
        return re.sub(r"^(\d)\.0$", r"\1", cell.strip(f"\t {_QUOTES}"))

    rows = [Row(number, list(map(tidy, text.split(separator)))) for number, text in lines]
    if separator == "|" and not any(row.cells[0] or row.cells[-1] for row in rows):
        return [Row(number, cells[1:-1]) for number, cells in rows]
    # Where blanks have a mark of their own, an empty cell at the edge is only padding.
    cores = [Row(number, _unpadded(cells)) for number, cells in rows if any(cells)]
    inside = [cell for row in cores for cell in row.cells]
    has_marks = all(inside) and any(is_cell(cell) and not is_clue(cell) for cell in inside)
    return cores if has_marks else rows


def _unpadded(cells: list[str]) -> list[str]:
    filled = [index for index, cell in enumerate(cells) if cell]
    return cells[filled[0] : filled[-1] + 1]


def _split_plain(text: str) -> list[str]:
    words = text.split()
    single = sum(len(word) == 1 or is_word_for_blank(word) for word in words)
    return words if len(words) > 1 and 2 * single >= len(words) else list("".join(words))


def _spaces_are_cells(lines: list[Line], with_blanks: list[Line]) -> bool:
    """With digits and spaces alone, spaces either separate the clues or stand for blanks."""
    texts = [text for _, text in lines]
    if not all(re.fullmatch(r"[0-9 ]+", text) for text in texts):
        return False
    shape, *other_shapes = {re.sub(r"\d", "0", text.rstrip()) for text in texts}
    has_blank_row = len(shape) > 1 and any(
        text == " " * len(texts[0]) and lines[0].number < number < lines[-1].number
        for number, text in with_blanks
    )
    if not other_shapes and not has_blank_row and re.fullmatch(r"0| *00+| *0( +)0(\1+0)*", shape):
        return False  # A clue in every cell, evenly spaced.
    width = Counter(map(len, texts)).most_common(1)[0][0]
    if uneven := [number for number, text in lines if len(text) != width]:
        if all(re.fullmatch(r"\d+( \d+)* *", text) for text in texts):
            return False  # Plain rows, one of which is ragged.
        raise InputError("grid-spaces", uneven[0])
    if width > 3 and not any(text[1::2].strip() for text in texts):
        raise InputError("grid-spaces", lines[0].number)  # They may be doing both.
    return True
