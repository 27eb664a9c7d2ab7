"""A grid written as JSON, or as a list in a programming language."""

import json
import re
from bisect import bisect
from itertools import islice
from typing import Any

from core.errors import InputError, Remark
from core.grid.puzzle import MAX_SIDE
from core.grid.reading.rows import BLANKS, Row, is_word_for_blank, split_rows, usual_width
from core.grid.reading.titles import is_title, notes_on
from core.text import Line

_OBJECT_START = re.compile(r'\s*\{\s*"[^"]*"\s*:')
_LIST_START = re.compile(
    r"""(?:^|[=:(\]]|- )[ \t]*[\[{(]\s*(?:[\[{("'\d,._?*-]|[xX#](?![a-wyz])|None|null|nil|nan)""",
    re.MULTILINE,
)
_INNERMOST_LIST = re.compile(r"[\[{(][^\[\]{}()]*[\]})]")
_QUOTED = re.compile(r""""[^"\n]*"|'[^'\n]*'""")
_COMMENT = re.compile(r"(?m)(?:^[ \t]*|(?<=[\]})])[,;]? +)(?:#(?![#\d ]*[\]})]*$)|//).*")
_LABEL = re.compile(r"\((\d{1,3}|\d\d?[x×]\d\d?|(19|20)\d\d)\)|\[\d\]")
_SIZE = re.compile(r"\d+[ ,x×]+\d+ *")
_BARE_ROW = re.compile(rf"(?=.*\d)(?!.*=|\d+[x×]\d+$)[\d\t,;|{re.escape(BLANKS)}]{{2,}}")
_MATRIX_ROW = re.compile(r"[^\n; ][^\n;]*")
_FLOAT = re.compile(r"(?<![\d.])(\d)\.0*(?=[\s,])|(?<=[\s,-])(\d)\.0*$")
_GRID_KEYS = ("rows", "grid", "clues", "puzzle", "board", "cells", "data")


def read_lists(lines: list[Line], notes: list[Remark]) -> list[Row] | None:
    """The rows, if that is how these lines are written."""
    text = "\n".join(line.text for line in lines)
    filled = [line for line in lines if line.text.strip()]
    if _OBJECT_START.match(text):
        return _read_object(text, filled[0].number)
    text = _COMMENT.sub("", text)
    name, _, value = text.partition("=")
    start = _LIST_START.search(text, len(name) if value.lstrip()[:1] in tuple("[{") else 0)
    if not start:
        return None
    groups = _innermost_lists(text, start.start())
    if not groups:
        if _depth(text) and not is_title(filled[0].text):
            raise InputError("grid-brackets", filled[-1].number)
        return None
    breaks = [found.start() for found in re.finditer("\n", text)]
    first, last = bisect(breaks, groups[0].start()), bisect(breaks, groups[-1].end() - 1)
    outside = [*lines[:first], *lines[last + 1 :]]
    bare = list(filter(_is_bare_row, outside))
    if len(bare) > len(groups):
        return None  # Brackets in a title, beside a grid that has none.
    if _depth(text):
        raise InputError("grid-brackets", filled[-1].number)
    if stray := [line for line in bare if line != filled[0] or not _SIZE.fullmatch(line.text)]:
        raise InputError("grid-outside-list", stray[0].number)
    # A comma before the closing bracket is only style, unless cells are left empty elsewhere.
    padding = " " if re.search(r"[\[{,] *,", text) else ", "
    found = [
        Line(lines[bisect(breaks, position - 1)].number, cells)
        for group in groups
        for position, cells in _rows_in(group, padding, is_alone=len(groups) == 1)
    ]
    if empty := [number for number, cells in found if not cells]:
        raise InputError("grid-empty", empty[0])
    rows = split_rows(found)
    titles = [line for line in outside if is_title(line.text) and line.text[-1] not in "=({["]
    notes += notes_on(titles, len(rows), usual_width(rows)) if rows else []
    return rows


def _innermost_lists(text: str, start: int) -> list[re.Match[str]]:
    """Without those that are in no other list and belong to a title: `(1)`, `(May 2005)`."""
    groups = list(islice(_INNERMOST_LIST.finditer(text, start), 2 * MAX_SIDE + 1))
    if len(groups) > 2 * MAX_SIDE:
        raise InputError("grid-too-long", limit=MAX_SIDE)
    kept, depth = [], 0
    for group in groups:
        depth, start = depth + _depth(text[start : group.start()]), group.end()
        if depth > 0 or not _is_label(group[0]):
            kept.append(group)
    return kept


def _is_label(group: str) -> bool:
    """Words in square brackets, or among commas, are more likely a row with a typo."""
    is_aside = group[0] == "(" and group.count(",") < 2 and is_title(group[1:-1])
    return is_aside or bool(_LABEL.fullmatch(group))


def _depth(text: str) -> int:
    return sum(map(text.count, "[{(")) - sum(map(text.count, "]})"))


def _is_bare_row(line: Line) -> bool:
    return bool(_BARE_ROW.fullmatch(line.text)) and not is_title(line.text)


def _rows_in(group: re.Match[str], padding: str, *, is_alone: bool) -> list[tuple[int, str]]:
    """Each row's place in the text, and its cells."""
    text, start, end = group.string, group.start() + 1, group.end() - 1
    strings = [(found.start(), found[0][1:-1]) for found in _QUOTED.finditer(text, start, end)]
    if any(len(cells) > 1 and not is_word_for_blank(cells) for _, cells in strings):
        return strings
    parts = [(start, text[start:end])]
    if is_alone:
        # MATLAB and C put a whole matrix in one pair of brackets.
        rows = [(found.start(), found[0]) for found in _MATRIX_ROW.finditer(text, start, end)]
        parts = rows if any(len(cells.strip(", ")) > 2 for _, cells in rows) else parts
    return [
        (at, _FLOAT.sub(r"\1\2", cells).replace("\n", " ").strip(padding)) for at, cells in parts
    ]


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
