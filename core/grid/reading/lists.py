"""A grid written as data: a JSON object, or a list in any programming language.

`json` parses an object. Other notations differ mostly in how they write cells, so only their
innermost brackets are looked for, and what each holds is split into cells like a plain row.
"""

import json
import re
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

from core.errors import InputError
from core.grid.position import Position
from core.grid.puzzle import MAX_SIDE
from core.grid.reading.rows import GridRow, ParseWarnings, split_rows, usual_width
from core.grid.reading.tokens import SIZE, has_digit, is_cell, is_title
from core.text import Line

_GRID_KEYS = ("rows", "grid", "clues", "puzzle", "board", "cells", "data")
_HEIGHT_KEYS, _WIDTH_KEYS = ("height", "rows"), ("width", "columns", "cols")
# A solution is all 0s and 1s, or all marks. Clues have more: `4`, or `0.` with a mark for no clue.
_LIKE_CLUES = re.compile(r"(?is)[2-9]|-1|\A(?=.*[01]).*(?:[._?]|null|none|'')")
_OBJECT_START = re.compile(r'[\s\[]*+\{\s*+"[^"]*+"\s*+:')  # {"rows":
_TRAILING_COMMA = re.compile(r",\s*+[\]}]")  # `,]`

_LIST = re.compile(r"(?P<before>[\[{(,]\s*+)?(?P<list>[\[{(][^\[\]{}()]*+[\]})])")  # `, [4, 6]`
_QUOTED = re.compile(r""""[^"\n]*"|'[^'\n]*'""")  # ".3."
_COMMENT = re.compile(r"(?:^[ \t]*|(?<=[\]})])[,;]? +)(?:#(?!2A|[#\d ]*[\]})]*$)|//|%).*")  # // a
_FRAME = re.compile(r".*[\[{(]\s*+|[\s\]}),;]++")  # `grid = [` or `];`
_FLOAT = re.compile(r"(?<![\d.])(\d)\.0*(?=[\s,])|(?<=[\s,-])(\d)\.0*$")  # `4.` or `4.0`
_BARE_ROW = re.compile(r"\[(?!\d{1,2}\]).+")  # `[.3.]`, but not a puzzle's number such as `[12]`
_EMPTY_CELL = re.compile(r"[\[{,] *,")  # [4,,6]


def read_object(lines: list[Line], warnings: ParseWarnings) -> Position | None:
    """Read the clues from a JSON object, or return None if the text does not start like one."""
    text = "\n".join(line.text for line in lines)
    if not _OBJECT_START.match(text):
        return None
    top, fields = lines[0].number, _json_fields(text, lines)
    best = _most_like_clues([(key, repr(value)) for key, value, _ in fields], top, warnings)
    key, value, holder = fields[best[0]] if len(best) == 1 else ("", "", {})
    is_like_clues = key in _GRID_KEYS or _LIKE_CLUES.search(repr(value))
    if not (value and is_like_clues) or "{}" in repr(value):
        raise InputError("grid-json-key", top)
    height, width = (
        next((holder[key] for key in keys if isinstance(holder.get(key), int)), 0)
        for keys in (_HEIGHT_KEYS, _WIDTH_KEYS)
    )
    items = re.split("[\n/]", value.strip("\n")) if isinstance(value, str) else value
    columns = usual_width(rows := _json_rows(items, width, top))
    if height not in (0, len(rows)) or width not in (0, columns):
        stated = f"{height}×{width}"
        raise InputError("grid-size-line", top, found=stated, rows=len(rows), columns=columns)
    warnings.use(lines)
    return warnings.accept(rows)


def read_lists(lines: list[Line], warnings: ParseWarnings) -> Position | None:
    """Read the clues from bracketed lists, or return None if only titles have brackets."""
    code = [_COMMENT.sub("", line.text) for line in lines]
    text, starts = "\n".join(code), [*accumulate(len(each) + 1 for each in code)]
    found = [each for each in _LIST.finditer(text) if _holds_cells(each)]
    is_balanced = all(text.count(left) == text.count(right) for left, right in ("[]", "{}", "()"))
    if not is_balanced and (found or text.startswith("[")):
        raise InputError("grid-brackets", lines[-1].number)
    outside = _LIST.sub("", text).splitlines()
    if not found or sum(has_digit(each) and not is_title(each) for each in outside) > len(found):
        return None
    if len(found) > 4 * MAX_SIDE:
        raise InputError("grid-too-long", limit=MAX_SIDE)

    def contents(match: re.Match[str]) -> list[Line]:
        pieces = enumerate(match["list"][1:-1].split("\n"), bisect(starts, match.start("list")))
        return [Line(lines[index].number, piece) for index, piece in pieces if code[index]]

    grids = [found[:1]]
    for previous, each in pairwise(found):
        # A name, or another bracket of the rows' own kind, parts two grids.
        if set(text[previous.end() : each.start("list")]) & {"=", ":", "[", each["list"][0]}:
            grids.append([])
        grids[-1].append(each)
    tops = [contents(grid[0])[0].number for grid in grids]
    written = [", ".join(each["list"] for each in grid) for grid in grids]
    best, *rivals = _most_like_clues([(each, each) for each in written], tops[0], warnings)
    if rivals:
        raise InputError("grid-several", tops[rivals[0]])
    warnings.use(line for each in found for line in contents(each))
    warnings.use(line for line in lines if _FRAME.fullmatch(line.text))
    # A comma before the closing bracket is only style, unless cells are left empty elsewhere.
    padding = " " if _EMPTY_CELL.search(text) else ", "
    is_alone = len(grids[best]) == 1
    rows = (row for each in grids[best] for row in _rows_in(contents(each), is_alone=is_alone))
    cleaned = [Line(n, _FLOAT.sub(r"\1\2", row).strip(padding)) for n, row in rows]
    if empty := [row for row in cleaned if not row.text]:
        raise InputError("grid-empty", empty[0].number)
    return warnings.accept(split_rows(cleaned))


def _most_like_clues(
    lists: Sequence[tuple[str, str]], line: int, warnings: ParseWarnings
) -> list[int]:
    """Return the indices of the (name, text) pairs most like clues, and warn of the others."""
    scores = [
        (bool(_LIKE_CLUES.search(text)), name in _GRID_KEYS, text.count(",") > 1)
        for name, text in lists
    ]
    best = max(scores, default=None)
    if others := [name for (name, _), score in zip(lists, scores, strict=True) if score != best]:
        warnings.note("grid-other-lists", line, found=", ".join(others), count=len(others))
    return [index for index, score in enumerate(scores) if score == best]


def _json_fields(text: str, lines: list[Line]) -> list[tuple[str, Any, dict[str, Any]]]:
    """Return every list, and every string under a key such as `rows`, with its key and object."""
    found = []

    def collect(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        holder = {key.lower(): value for key, value in pairs}
        for key, value in pairs:
            if isinstance(value, list) or (isinstance(value, str) and key.lower() in _GRID_KEYS):
                found.append((key.lower(), value, holder))
        return {}  # Its lists are in `found`, so the list around it need not hold them again.

    try:
        json.loads(text, object_pairs_hook=collect)
    except (ValueError, RecursionError) as error:
        at = getattr(error, "pos", 0)
        has_comma = _TRAILING_COMMA.match(text, text.rfind(",", 0, at + 1))
        line = lines[text.count("\n", 0, at)].number
        raise InputError("grid-json", line, comma=1 if has_comma else 0) from None
    return found


def _json_rows(items: list[Any], width: int, line: int) -> list[GridRow]:
    """Return the rows in a list of lists, a list of strings, or a flat list with a width."""
    if all(isinstance(item, list) for item in items):
        return [GridRow(line, list(map(str, item))) for item in items]
    cells = list(map(str, items))
    if all(isinstance(item, str) for item in items) and not all(map(is_cell, cells)):
        if len(rows := split_rows([Line(line, item) for item in items])) > 1 or not width:
            return rows
        cells = [cell for row in rows for cell in row.cells]
    if width <= 0:
        raise InputError("grid-json-key", line)  # Numbers with no shape could be anything.
    return [GridRow(line, cells[start : start + width]) for start in range(0, len(cells), width)]


def _holds_cells(match: re.Match[str]) -> bool:
    """Return whether the brackets are a list's, and not a title's, such as `[1]` or `(5 x 4)`."""
    inside = match["list"][1:-1].strip()
    words = re.findall(r"[^\s,;]+", _FLOAT.sub(r"\1\2", inside))
    if match["before"] or _QUOTED.match(inside):
        return True
    if len(words) == 1 and "," not in inside:
        return bool(_BARE_ROW.fullmatch(match["list"])) and all(map(is_cell, inside))
    return 2 * sum(map(is_cell, words)) > len(words) and not re.fullmatch(SIZE, inside)


def _rows_in(contents: list[Line], *, is_alone: bool) -> list[Line]:
    """Return the rows in one innermost list: its strings, a matrix's lines, or the list itself."""
    strings = [Line(n, quoted[1:-1]) for n, text in contents for quoted in _QUOTED.findall(text)]
    is_all_quoted = all(set(text) & set("\"'") or not text.strip(" \t,") for _, text in contents)
    if is_all_quoted and not all(is_cell(text) for _, text in strings):
        return strings
    # MATLAB and C put a whole matrix in one pair of brackets.
    rows = [Line(n, row) for n, text in contents for row in text.split(";") if row.strip(" ")]
    if is_alone and any(len(text.strip(", ")) > 2 for _, text in rows):
        return rows
    return [Line(contents[0].number, " ".join(text for _, text in contents))]
