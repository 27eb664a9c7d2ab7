"""A grid written as JSON, or as a list in a programming language."""

import json
import re
from typing import Any

from core.errors import InputError
from core.grid.puzzle import MAX_SIDE
from core.grid.rows import Row, is_word_for_blank, split_rows
from core.text import Line

_OBJECT_START = re.compile(r'\s*\{\s*"[^"]*"\s*:')
_LIST_START = re.compile(
    r"""(?:^|[=:(\]])[ \t]*[\[{(]\s*(?:[\[{("'\d,-]|None|null)""", re.MULTILINE
)
_INNERMOST_LIST = re.compile(r"[\[{(][^\[\]{}()]*[\]})]")
_QUOTED = re.compile(r""""[^"\n]*"|'[^'\n]*'""")
_GRID_KEYS = ("rows", "grid", "clues", "puzzle", "board", "cells", "data")


def read_lists(lines: list[Line]) -> list[Row] | None:
    """The rows, if that is how these lines are written."""
    text = "\n".join(line.text for line in lines)
    filled = [line for line in lines if line.text.strip()]
    if _OBJECT_START.match(text):
        return _read_object(text, filled[0].number)
    name, _, value = text.partition("=")
    start = _LIST_START.search(text, len(name) if value.lstrip()[:1] in tuple("[{") else 0)
    if not start:
        return None
    groups = list(_INNERMOST_LIST.finditer(text, start.start()))
    if len(groups) > 2 * MAX_SIDE:
        raise InputError("grid-too-long", limit=MAX_SIDE)
    outside = text[groups[-1].end() :] if groups else text
    if re.search(r"(?m)^[\d .,-]{2,}$", outside):
        return None  # Brackets in a title, with the grid below.
    if sum(map(text.count, "[{(")) != sum(map(text.count, "]})")):
        raise InputError("grid-brackets", filled[-1].number)
    # A comma before the closing bracket is only style, unless cells are left empty elsewhere.
    padding = " " if re.search(r"[\[{,] *,", text) else ", "
    found, index, position = [], 0, 0
    for group in groups:
        strings = list(_QUOTED.finditer(text, *group.span()))
        contents = [string[0][1:-1] for string in strings]
        are_rows = any(len(each) > 1 and not is_word_for_blank(each) for each in contents)
        for match in strings if are_rows else [group]:
            index += text.count("\n", position, match.start())
            position = match.start()
            cells = match[0][1:-1].replace("\n", " ")
            if not cells:
                raise InputError("grid-empty", lines[index].number)
            found.append(Line(lines[index].number, cells if are_rows else cells.strip(padding)))
    return split_rows(found)


def _read_object(text: str, line: int) -> list[Row]:
    try:
        document: dict[str, Any] = {key.lower(): value for key, value in json.loads(text).items()}
    except (ValueError, RecursionError) as error:
        raise InputError("grid-json", getattr(error, "lineno", line)) from None
    named = [document[key] for key in _GRID_KEYS if isinstance(document.get(key), list | str)]
    grids = named or [value for value in document.values() if isinstance(value, list)]
    if len(grids) != 1 or not grids[0]:
        raise InputError("grid-json-key", line)
    height, width = (
        next((document[key] for key in keys if isinstance(document.get(key), int)), 0)
        for keys in (("height", "rows"), ("width", "columns", "cols"))
    )
    rows = _rows_of(grids[0], height, width, line)
    size = len(rows), len(rows[0].cells) if rows else 0
    if (height or size[0], width or size[1]) != size:
        found = f"{height}×{width}"
        raise InputError("grid-size-line", line, found=found, rows=size[0], columns=size[1])
    return rows


def _rows_of(grid: str | list[Any], height: int, width: int, line: int) -> list[Row]:
    items = re.split(r"[\n/]", grid.strip("\n")) if isinstance(grid, str) else grid
    if all(isinstance(item, list) for item in items):
        return [Row(line, list(map(str, item))) for item in items]
    if all(isinstance(item, str) for item in items) and len(items) != height * width:
        return split_rows([Line(line, item) for item in items])
    if width < 1:
        raise InputError("grid-json-key", line)
    cells = list(map(str, items))
    return [Row(line, cells[start : start + width]) for start in range(0, len(cells), width)]
