"""Cut text into rows of cells, whatever separates them: nothing, spaces, commas or brackets."""

import json
import re
from collections import Counter
from typing import Any, NamedTuple

from core.errors import InputError
from core.text import Line

_SEPARATORS = "\t,;|"
_QUOTES = "\"'"
_INNERMOST_LIST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_LIST_START = re.compile(r"""(?:^|[=:(\]])[ \t]*[\[{(]\s*[\[{("'\d-]""", re.MULTILINE)
_QUOTED = re.compile(r""""([^"\n]*)"|'([^'\n]*)'""")
_GRID_KEYS = ("rows", "grid", "clues", "puzzle", "board", "cells", "data")


class Row(NamedTuple):
    line: int
    cells: list[str]


def split_rows(lines: list[Line]) -> list[Row]:
    """Rows from lines that hold nothing but cells. A line of spaces may be a row of blanks."""
    filled = [line for line in lines if line.text.strip()]
    if not filled:
        return []
    for separator in _SEPARATORS:
        marked = [text for _, text in filled if separator in text]
        # A tab or comma beside a row written out in full is indentation or punctuation.
        if 2 * len(marked) > len(filled) and not _are_whole_rows(filled, separator):
            chosen = [line for line in lines if line.text.strip() or separator in line.text]
            return _split_at(separator, chosen)
    bare = [Line(number, text.strip(f"{_SEPARATORS}{_QUOTES} ")) for number, text in filled]
    if _spaces_are_cells(filled):
        width = len(filled[0].text)
        return [Row(n, list(text)) for n, text in lines if text.strip() or len(text) == width]
    return [Row(number, _split_plain(text)) for number, text in bare]


def unfold(line: Line) -> list[Line]:
    """A whole grid on one line, as rows. A slash always ends a row; other marks may."""
    number, text = line
    if len(parts := re.split(r"/|\\n", text)) > 1:
        return [Line(number, part) for part in parts if part]
    if ";" in text and re.search(r"\S[, ]\S", text):
        return [Line(number, part) for part in text.split(";") if part.strip()]
    words = re.findall(r"[^\s,;|\"']+", text)
    if len(words) > 1 and min(map(len, words)) > 1 and not any(map(is_one_cell, words)):
        return [Line(number, word) for word in words]
    return [line]


def is_one_cell(word: str) -> bool:
    """Whether a word of several characters stands for a single cell."""
    return word.lower() in ("-1", "-1.0", "null", "none", "nil", "nan", "na", "n/a", "undefined")


def read_lists(lines: list[Line]) -> list[Row] | None:
    """Rows written as JSON or as a list in a programming language, if that is what this is."""
    text = "\n".join(line.text for line in lines)
    if not _LIST_START.search(text):
        return None
    first = next(line.number for line in lines if line.text.strip())
    if re.match(r'\s*\{\s*"[^"]*"\s*:', text):
        return _read_object(text, first)
    found: list[Line] = []
    number, position = 1, 0
    for group in _INNERMOST_LIST.finditer(text):
        strings = list(_QUOTED.finditer(text, *group.span()))
        is_list_of_rows = any(len(string[0]) > len("'-1'") for string in strings) or (
            len(strings) > 1 and len(_INNERMOST_LIST.findall(text)) == 1
        )
        for match in strings if is_list_of_rows else [group]:
            number += text.count("\n", position, match.start())
            position = match.start()
            found.append(Line(number, match[0][1:-1].strip(",\n").replace("\n", " ")))
    if len(found) == 1 and sum(bool(line.text.strip()) for line in lines) > 3:
        return None  # Brackets in a title.
    return split_rows(found) or None


def _read_object(text: str, line: int) -> list[Row]:
    try:
        document: dict[str, Any] = {key.lower(): value for key, value in json.loads(text).items()}
    except (ValueError, RecursionError) as error:
        raise InputError("grid-json", getattr(error, "lineno", line)) from None
    grids = [document[key] for key in _GRID_KEYS if isinstance(document.get(key), list | str)]
    grids = grids or [value for value in document.values() if isinstance(value, list)]
    if len(grids) != 1:
        raise InputError("grid-json-key", line)
    items = re.split(r"[\n/]", grids[0].strip("\n")) if isinstance(grids[0], str) else grids[0]
    width, height = document.get("width", document.get("columns")), document.get("height")
    if all(isinstance(item, list) for item in items):
        rows = [Row(line, list(map(str, item))) for item in items]
    elif all(isinstance(item, str) for item in items) and (len(items) != _area(width, height)):
        rows = split_rows([Line(line, item) for item in items])
    elif isinstance(width, int) and width > 0:
        cells = list(map(str, items))
        rows = [Row(line, cells[start : start + width]) for start in range(0, len(cells), width)]
    else:
        raise InputError("grid-json-key", line)
    if rows and (height not in (None, len(rows)) or width not in (None, len(rows[0].cells))):
        raise InputError(
            "grid-size-line",
            line,
            found=f"height {height}, width {width}",
            rows=len(rows),
            columns=len(rows[0].cells),
        )
    return rows


def _area(width: object, height: object) -> int | None:
    return width * height if isinstance(width, int) and isinstance(height, int) else None


def usual_width(rows: list[Row]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def _are_whole_rows(lines: list[Line], separator: str) -> bool:
    bare = [text.strip(f"{separator}{_QUOTES} ") for _, text in lines]
    return not any(separator in text for text in bare) and any(
        len(text) > 1 and not is_one_cell(text) for text in bare
    )


def _split_at(separator: str, lines: list[Line]) -> list[Row]:
    rows = [
        Row(number, [cell.strip(f"\t {_QUOTES}") for cell in text.split(separator)])
        for number, text in lines
    ]
    # Where blanks have a mark of their own, or bars frame the grid, an empty edge is no column.
    inner = [cell for row in rows for cell in row.cells[1:-1]]
    has_marks = all(inner) and not all(map(str.isdigit, inner))
    is_framed = separator == "|" and not any(row.cells[0] or row.cells[-1] for row in rows)
    if is_framed:
        return [Row(number, cells[1:-1]) for number, cells in rows]
    if has_marks:
        return [Row(number, [cell for cell in cells if cell]) for number, cells in rows]
    return [Row(n, [re.sub(r"^(\d)\.0$", r"\1", cell) for cell in cells]) for n, cells in rows]


def _split_plain(text: str) -> list[str]:
    words = text.split()
    if len(words) > 1 and 2 * sum(len(word) == 1 or is_one_cell(word) for word in words) >= len(
        words
    ):
        return words
    return list("".join(words))


def _spaces_are_cells(lines: list[Line]) -> bool:
    """With digits and spaces alone, spaces either separate the clues or stand for blanks."""
    if not all(re.fullmatch(r"[0-9 ]+", text) for _, text in lines):
        return False
    texts = [text for _, text in lines]
    shapes = {re.sub(r"\d", "0", text.rstrip()) for text in texts}
    is_regular = all(re.fullmatch(r" *0+| *0( +)0(\1+0)*", shape) for shape in shapes)
    if len(shapes) == 1 and is_regular and not re.fullmatch(r" +0", shapes.pop()):
        return False
    if (
        all(re.fullmatch(r"\d+|\d( \d)*", text.strip()) for text in texts)
        and not any(text.startswith(" ") for text in texts)
        and len(set(map(len, texts))) > 1
    ):
        return False  # Ragged, which the caller reports.
    for number, text in lines:
        if len(text) != len(texts[0]):
            raise InputError("grid-spaces", number)
    is_spaced_out = len(texts[0]) > 3 and not any(text[1::2].strip() for text in texts)
    if is_spaced_out:
        raise InputError("grid-spaces", lines[0].number)
    return True
