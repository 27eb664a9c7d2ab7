"""A grid written as data: a JSON object, or a list in any programming language.

`json` parses an object. Other notations differ mostly in how they write cells, so `ast` parses
their brackets alone, and each innermost list is split into cells like a plain row.
"""

import ast
import json
import re
from collections.abc import Sequence
from itertools import chain
from math import isqrt
from typing import Any, NamedTuple

from core.errors import InputError
from core.grid.position import Position
from core.grid.puzzle import MAX_SIDE
from core.grid.reading.parse_warnings import ParseWarnings
from core.grid.reading.rows import (
    BLANKS,
    SIZE,
    GridRow,
    is_title,
    is_word_for_blank,
    size_in,
    split_rows,
)
from core.grid.reading.tatham import read_id
from core.text import Line

_GRID_KEYS = ("rows", "grid", "clues", "puzzle", "board", "cells", "data")
_HEIGHT_KEYS = ("height", "rows")
_WIDTH_KEYS = ("width", "columns", "cols")
_VAGUE_WIDTH_KEYS = ("w", "x", "size", "n")  # Enough to reshape a flat list, but not to refuse one.
# A solution is all 0s and 1s, or all marks. Clues have more: `4`, or `0.` with a mark for no clue.
_LIKE_CLUES = re.compile(r"(?is)[2-9]|-1|\A(?=.*[01]).*(?:[._?]|null|none|'')")
_OBJECT_START = re.compile(r'[\s\[]*+\{\s*+"[^"]*+"\s*+:')  # {"rows":
_TRAILING_COMMA = re.compile(r",\s*+[\]}]")  # `,]`

_BEFORE_LIST = re.compile(  # What precedes the bracket in `= [[`, `- [4`, `[NaN`, or `[[` anywhere
    r"(?im)(?:^|[=:(\]!]|- |(?=\[\s*\[|\(\())[ \t]*"
    r"""(?=[\[{(]\s*(?:[\[{("'\d,._?*-]|[x#](?![a-wyz])|none|null|nil|nan|vec))"""
)
_BRACKET = re.compile(r"([\[\]{}()])")
_AS_PYTHON = {"[": "[", "{": "[", "(": "(", "]": "],", "}": "],", ")": "),"}
_INNERMOST_LIST = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]")  # [4, 6]
_QUOTED = re.compile(r""""[^"\n]*"|'[^'\n]*'""")  # ".3."
_COMMENT = re.compile(r"(?:^[ \t]*|(?<=[\]})])[,;]? +)(?:#(?!2A|[#\d ]*[\]})]*$)|//|%).*")  # // a
_BARE_ROW = re.compile(rf"(?=.*\d)(?!.*=|\d+[x×]\d+$)[\d\t,;|{re.escape(BLANKS)}]{{2,}}")  # 4, 6
_FRAME = re.compile(r".*[\[{(]\s*+|[\s\]}),;]++")  # `grid = [` or `];`
_SEVERAL_ROWS = re.compile(r"""[;\n]|["']([^"',]{3}|[\d.]{2})""")  # `4 6; 6 9` or `".3."`
_FLOAT = re.compile(r"(?<![\d.])(\d)\.0*(?=[\s,])|(?<=[\s,-])(\d)\.0*$")  # `4.` or `4.0`
_EMPTY_CELL = re.compile(r"[\[{,] *,")  # [4,,6]

_List = ast.List | ast.Tuple
_Grid = list[_List]  # The innermost lists that make up one grid.


class _JsonField(NamedTuple):
    """A list or a string in a JSON object, which may hold the grid."""

    key: str
    value: list[Any] | str
    text: str
    siblings: dict[str, Any]

    @property
    def has_grid_key(self) -> bool:
        return self.key.lower() in _GRID_KEYS and ":" not in self.text  # Else it is a game ID.

    def sibling_number(self, *keys: str) -> int:
        """Return the first integer that the same object has under one of these keys, or 0."""
        return next((self.siblings[k] for k in keys if isinstance(self.siblings.get(k), int)), 0)


def read_object(lines: list[Line], warnings: ParseWarnings) -> Position | None:
    """Read the clues from a JSON object, or return None if the text does not start like one."""
    text = "\n".join(line.text for line in lines)
    if not _OBJECT_START.match(text):
        return None
    top = next(line.number for line in lines if line.text.strip())
    fields = _json_fields(text, lines)
    best = _most_like_clues([(field.key, field.text) for field in fields], top, warnings)
    grid = fields[best[0]] if len(best) == 1 else None
    if not (grid and grid.has_grid_key) and (position := read_id(lines, warnings)):
        return position
    is_plain = grid and grid.value and "{}" not in grid.text
    if not (grid and is_plain and (grid.has_grid_key or _LIKE_CLUES.search(grid.text))):
        raise InputError("grid-json-key", top)
    warnings.use(lines)
    return warnings.accept(_json_rows(grid, top, warnings))


def read_lists(lines: list[Line], warnings: ParseWarnings) -> Position | None:
    """Read the clues from bracketed lists, or return None if only titles have brackets."""
    if not (code := _list_code(lines)):
        return None
    bare_rows = {n for n, (_, text) in enumerate(code, 1) if _BARE_ROW.fullmatch(text)}
    nonblank = [line for line in lines if line.text.strip()]
    try:
        grids = _find_grids(_parse_brackets(code))
    except SyntaxError:
        if bare_rows and all(is_title(text) for _, text in lines if _BRACKET.search(text)):
            return None
        raise InputError("grid-brackets", nonblank[-1].number) from None

    innermost = list(chain(*grids))
    inside = {n for each in innermost for n, _ in _contents(each)}
    outside = [lines[n - 1] for n in sorted(bare_rows - inside) if not is_title(code[n - 1].text)]
    if not grids or len(outside) > len(innermost):
        return None
    if stray := [line for line in outside if line != nonblank[0] or not size_in(line.text)]:
        raise InputError("grid-outside-list", stray[0].number)

    tops = [code[grid[0].lineno - 1].number for grid in grids]
    texts = [", ".join(f"[{_text_of(each)}]" for each in grid) for grid in grids]
    best, *rivals = _most_like_clues([(text, text) for text in texts], tops[0], warnings)
    if rivals:
        raise InputError("grid-several", tops[rivals[0]])
    warnings.use(code[n - 1] for n in inside if code[n - 1].text)
    warnings.use(line for line in lines if _FRAME.fullmatch(line.text))
    return warnings.accept(_reshape(_list_rows(grids[best], code), 0, warnings))


def _most_like_clues(
    lists: Sequence[tuple[str, str]], line: int, warnings: ParseWarnings
) -> list[int]:
    """Return the indices of the (name, text) pairs most like clues, and warn of the others."""
    scores = [
        (bool(_LIKE_CLUES.search(text)), name.lower() in _GRID_KEYS, text.count(",") > 1)
        for name, text in lists
    ]
    best = max(scores, default=None)
    if others := [name for (name, _), score in zip(lists, scores, strict=True) if score != best]:
        warnings.note("grid-other-lists", line, found=", ".join(others), count=len(others))
    return [index for index, score in enumerate(scores) if score == best]


def _reshape(rows: list[GridRow], width: int, warnings: ParseWarnings) -> list[GridRow]:
    """Cut a flat list into rows of `width`. With no width, try a square."""
    if len(rows) != 1:
        return rows
    line, cells = rows[0]
    side = isqrt(len(cells))
    # A grid of one row has no clue above 3.
    if not width and side > 2 and side**2 == len(cells) and set(cells) & set("456789"):
        warnings.note("grid-square", line, rows=side)
        width = side
    if width <= 0 or not cells:
        return rows
    return [GridRow(line, cells[start : start + width]) for start in range(0, len(cells), width)]


# JSON objects


def _json_fields(text: str, lines: list[Line]) -> list[_JsonField]:
    """Return every list at any depth, and every string under a key such as `rows`."""
    found: list[_JsonField] = []

    def collect(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        siblings = {key.lower(): value for key, value in pairs}
        for key, value in pairs:
            if isinstance(value, list) or (isinstance(value, str) and key.lower() in _GRID_KEYS):
                found.append(_JsonField(key, value, repr(value), siblings))
        return {}  # Its lists are in `found`, so the list around it need not hold them again.

    try:
        json.loads(text, object_pairs_hook=collect)
    except RecursionError:
        raise InputError("grid-too-deep") from None
    except ValueError as error:
        at = getattr(error, "pos", 0)
        line = lines[text.count("\n", 0, at)]
        has_comma = _TRAILING_COMMA.match(text, text.rfind(",", 0, at + 1))
        raise InputError("grid-json", line.number, comma=1 if has_comma else 0) from None
    return found


def _json_rows(grid: _JsonField, line: int, warnings: ParseWarnings) -> list[GridRow]:
    """Return the field's rows, checked against any size that the object states."""
    height, width = grid.sibling_number(*_HEIGHT_KEYS), grid.sibling_number(*_WIDTH_KEYS)
    likely_width = grid.sibling_number(*_WIDTH_KEYS, *_VAGUE_WIDTH_KEYS)
    items = re.split("[\n/]", grid.value.strip("\n")) if isinstance(grid.value, str) else grid.value
    if all(isinstance(item, list) for item in items):
        rows = [GridRow(line, list(map(str, item))) for item in items]
    elif all(isinstance(item, str) for item in items) and len(items) != height * width:
        rows = split_rows([Line(line, item) for item in items])
    else:
        rows = [GridRow(line, list(map(str, items)))]

    rows = _reshape(rows, likely_width, warnings)
    if len(rows) == 1 and not likely_width and not isinstance(items[0], list | str):
        raise InputError("grid-json-key", line)  # Numbers with no shape could be anything.
    columns = len(rows[0].cells) if rows else 0
    if height not in (0, len(rows)) or width not in (0, columns):
        stated = f"{height}×{width}"
        raise InputError("grid-size-line", line, found=stated, rows=len(rows), columns=columns)
    return rows


# Bracketed lists


def _list_code(lines: list[Line]) -> list[Line]:
    """Return the lines without comments or brackets before the first list, or [] with no list."""
    text = "\n".join(_COMMENT.sub("", line.text) for line in lines)
    name, _, value = text.partition("=")
    is_assignment = value.lstrip().startswith(("[", "{"))  # int grid[3][3] = {…}
    if not (start := _BEFORE_LIST.search(text, len(name) if is_assignment else 0)):
        return []
    if len(_INNERMOST_LIST.findall(text, start.end())) > 4 * MAX_SIDE:
        raise InputError("grid-too-long", limit=MAX_SIDE)
    if sum(map(text.count, "[{(")) > 8 * MAX_SIDE:
        raise InputError("grid-too-deep")
    text = _INNERMOST_LIST.sub(r"\1:", text[: start.end()]) + text[start.end() :]
    return [Line(line.number, code) for line, code in zip(lines, text.split("\n"), strict=True)]


def _parse_brackets(code: list[Line]) -> ast.AST:
    """Parse the brackets as Python's, with the text between them as strings.

    A node's `lineno` is its place in `code`, from 1. Raises `SyntaxError` if they do not match.
    """
    source = "\n".join(
        "".join(_AS_PYTHON.get(piece) or f"{piece!r}," for piece in _BRACKET.split(text))
        for _, text in code
    )
    try:
        # No bracket in `source` can close a brace, so a stray one is an error.
        return ast.parse("{" + source + "}", mode="eval").body
    except (SyntaxError, MemoryError) as error:  # The parser's stack overflows as MemoryError.
        if isinstance(error, MemoryError) or "nested" in error.msg:
            raise InputError("grid-too-deep") from None
        raise


def _find_grids(parent: ast.AST) -> list[_Grid]:
    """Return the innermost lists, grouped by the list around them."""
    grids: list[_Grid] = [[]]
    follows_name = False
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, ast.Constant):
            follows_name |= not set("=:").isdisjoint(str(node.value))
        if not isinstance(node, _List) or (isinstance(parent, ast.Set) and _is_in_title(node)):
            continue
        inner = _sublists(node)
        if isinstance(node, ast.Tuple) and [type(each) for each in inner] == [ast.List]:
            node, inner = inner[0], _sublists(inner[0])  # A call, such as `row([4, 6])`.
        if inner:
            grids += [*_find_grids(node), []]
        elif follows_name and _SEVERAL_ROWS.search(_text_of(node)):
            grids.append([node])
        else:
            grids[-1].append(node)
        follows_name = False
    return [grid for grid in grids if grid]


def _is_in_title(node: _List) -> bool:
    """Return whether the brackets are a title's, such as `[1]`, `(5x4)` or `(May 2005)`."""
    text = "" if _sublists(node) else _text_of(node)
    if isinstance(node, ast.List):  # Words in square brackets are more likely a row with a typo.
        return len(text) == 1 and text.isdigit()
    return bool(re.fullmatch(SIZE, text)) or (text.count(",") < 2 and is_title(text))


def _list_rows(grid: _Grid, code: list[Line]) -> list[GridRow]:
    # A comma before the closing bracket is only style, unless cells are left empty elsewhere.
    padding = " " if any(_EMPTY_CELL.search(text) for _, text in code) else ", "
    rows = [
        Line(code[n - 1].number, text)
        for each in grid
        for n, text in _rows_in(_contents(each), padding, is_whole_grid=len(grid) == 1)
    ]
    if empty := [row for row in rows if not row.text]:
        raise InputError("grid-empty", empty[0].number)
    return split_rows(rows)


def _rows_in(contents: list[Line], padding: str, *, is_whole_grid: bool) -> list[Line]:
    """Return the rows in one innermost list: its strings, a matrix's lines, or the list itself."""
    strings = [Line(n, quoted[1:-1]) for n, text in contents for quoted in _QUOTED.findall(text)]
    is_all_quoted = all(set(text) & set("\"'") or not text.strip(" \t,") for _, text in contents)
    if is_all_quoted and any(len(s) > 1 and not is_word_for_blank(s) for _, s in strings):
        return strings
    # MATLAB and C put a whole matrix in one pair of brackets.
    rows = [Line(n, row) for n, text in contents for row in text.split(";") if row.strip(" ")]
    if not is_whole_grid or all(len(text.strip(", ")) <= 2 for _, text in rows):
        rows = [Line(contents[0].number, " ".join(text for _, text in contents))]
    return [Line(n, _FLOAT.sub(r"\1\2", text).strip(padding)) for n, text in rows]


def _sublists(node: _List) -> list[_List]:
    return [each for each in node.elts if isinstance(each, _List)]


def _contents(node: _List) -> list[Line]:
    return [Line(x.lineno, str(x.value)) for x in node.elts if isinstance(x, ast.Constant)]


def _text_of(node: _List) -> str:
    return "\n".join(text for _, text in _contents(node))
