"""A grid written as data: a list in a programming language, or a JSON object."""

import json
import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, islice
from math import isqrt
from typing import Any, NamedTuple

from core.errors import InputError
from core.grid.position import Position
from core.grid.puzzle import MAX_SIDE
from core.grid.reading.parse_warnings import ParseWarnings
from core.grid.reading.rows import BLANKS, SIZE, Row, is_word_for_blank, size_in, split_rows
from core.grid.reading.tatham import read_id
from core.grid.reading.titles import is_title
from core.text import Line

# Of several lists in one text, which is the clues, and what shape a flat one has.

GRID_KEYS = ("rows", "grid", "clues", "puzzle", "board", "cells", "data")
# A picture is all 0s and 1s, or all marks. Clues have more: `4`, or `0.` with its mark for no clue.
NOT_A_PICTURE = re.compile(r"(?is)[2-9]|-1|\A(?=.*[01]).*(?:[._?]|null|none|'')")


class Candidate(NamedTuple):
    name: str
    text: str

    @property
    def likeness(self) -> tuple[bool, bool, bool]:
        is_long = self.text.count(",") > 1
        return bool(NOT_A_PICTURE.search(self.text)), self.name.lower() in GRID_KEYS, is_long


def likeliest(candidates: Sequence[Candidate], line: int, warnings: ParseWarnings) -> list[int]:
    """The indices of those that are most like clues. The others are named in a note."""
    best = max((each.likeness for each in candidates), default=None)
    if others := [each.name for each in candidates if each.likeness != best]:
        warnings.note("grid-other-lists", line, found=", ".join(others), count=len(others))
    return [index for index, each in enumerate(candidates) if each.likeness == best]


def folded(rows: list[Row], width: int, warnings: ParseWarnings) -> list[Row]:
    """Cut up one long row. With no width it may be a square: a lone row has no clue above 3."""
    if len(rows) != 1:
        return rows
    line, cells = rows[0]
    side = isqrt(len(cells))
    if not width and side > 2 and side**2 == len(cells) and set(cells) & set("456789"):
        warnings.note("grid-square", line, rows=side)
        width = side
    if width <= 0 or not cells:
        return rows
    return [Row(line, cells[start : start + width]) for start in range(0, len(cells), width)]


# A grid as a list in a programming language, perhaps beside other lists.

_LIST_START = re.compile(  # `= [[`, `- [4`, `[NaN`, or `[[` anywhere
    r"(?im)(?:^|[=:(\]!]|- |(?=\[\s*\[|\(\())[ \t]*[\[{(]\s*"
    r"""(?:[\[{("'\d,._?*-]|[x#](?![a-wyz])|none|null|nil|nan|vec)"""
)
_INNERMOST_LIST = re.compile(r"[\[{(][^\[\]{}()]*+[\]})]")  # [4, 6]
_QUOTED = re.compile(r""""[^"\n]*"|'[^'\n]*'""")  # ".3."
_COMMENT = re.compile(r"(?:^[ \t]*|(?<=[\]})])[,;]? +)(?:#(?!2A|[#\d ]*[\]})]*$)|//|%).*")  # // a
_LABEL = re.compile(rf"\({SIZE}\)|\[\d\]")  # (2005), (5x4) or [1]
_BARE_ROW = re.compile(rf"(?=.*\d)(?!.*=|\d+[x×]\d+$)[\d\t,;|{re.escape(BLANKS)}]{{2,}}")  # 4, 6
_FRAME = re.compile(r".*[\[{(]\s*+|[\s\]}),;]++")  # `grid = [` or `];`
_SEVERAL_ROWS = re.compile(r"""[;\n]|["']([^"',]{3}|[\d.]{2})""")  # `4 6; 6 9` or `".3."`
_MATRIX_ROW = re.compile(r"[^\n; ][^\n;]*")  # `4 6` in `4 6; 6 9`
_FLOAT = re.compile(r"(?<![\d.])(\d)\.0*(?=[\s,])|(?<=[\s,-])(\d)\.0*$")  # `4.` or `4.0`
_EMPTY_CELL = re.compile(r"[\[{,] *,")  # [4,,6]

_Grid = list[re.Match[str]]
"""The innermost lists that one list holds."""


class _Code:
    """The lines as one text without comments, in which a place can be traced to its line."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = [Line(number, _COMMENT.sub("", text)) for number, text in lines]
        self.text = "\n".join(line.text for line in self.lines)
        self._ends = list(accumulate(len(line.text) + 1 for line in self.lines))

    def number_at(self, place: int) -> int:
        return self.lines[bisect(self._ends, place)].number

    def indices_of(self, found: re.Match[str]) -> range:
        return range(bisect(self._ends, found.start()), bisect(self._ends, found.end() - 1) + 1)

    def first_list(self) -> re.Match[str] | None:
        """In `int grid[3][3] = {…}`, the brackets before the `=` do not count."""
        name, _, value = self.text.partition("=")
        is_assignment = value.lstrip().startswith(("[", "{"))
        return _LIST_START.search(self.text, len(name) if is_assignment else 0)


def read_lists(lines: list[Line], warnings: ParseWarnings) -> Position | None:
    code = _Code(lines)
    if not (start := code.first_list()):
        return None
    grids = _grids(code.text, start.start())
    innermost = list(chain(*grids))
    covered = {index for each in innermost for index in code.indices_of(each)}
    outside = [
        line
        for index, line in enumerate(lines)
        if grids and index not in covered and _BARE_ROW.fullmatch(code.lines[index].text)
        if not is_title(line.text)
    ]
    filled = [line for line in lines if line.text.strip()]
    first, last = filled[0], filled[-1]
    is_unclosed = _depth(code.text) != 0
    if len(outside) > len(innermost) or not (grids or (is_unclosed and not is_title(first.text))):
        return None  # Brackets in a title, beside a grid that has none.
    if is_unclosed:
        raise InputError("grid-brackets", last.number)
    if stray := [line for line in outside if line != first or not size_in(line.text)]:
        raise InputError("grid-outside-list", stray[0].number)

    rows = _rows_of(_the_clues(grids, code, warnings), code)
    warnings.use(code.lines[index] for index in covered if code.lines[index].text)
    warnings.use(line for line in lines if _FRAME.fullmatch(line.text))
    return warnings.accept(folded(split_rows(rows), 0, warnings))


def _the_clues(grids: list[_Grid], code: _Code, warnings: ParseWarnings) -> _Grid:
    tops = [code.number_at(grid[0].start()) for grid in grids]
    written = [code.text[grid[0].start() : grid[-1].end()] for grid in grids]
    best, *rivals = likeliest([Candidate(each, each) for each in written], tops[0], warnings)
    if rivals:
        raise InputError("grid-several", tops[rivals[0]])
    return grids[best]


def _rows_of(grid: _Grid, code: _Code) -> list[Line]:
    # A comma before the closing bracket is only style, unless cells are left empty elsewhere.
    padding = " " if _EMPTY_CELL.search(code.text) else ", "
    rows = [
        Line(code.number_at(place), cells)
        for group in grid
        for place, cells in _rows_in(group, padding, is_alone=len(grid) == 1)
    ]
    if empty := [row for row in rows if not row.text]:
        raise InputError("grid-empty", empty[0].number)
    return rows


def _grids(text: str, start: int) -> list[_Grid]:
    """The innermost lists, grouped by the list around them, but not a title's `(May 2005)`."""
    groups = list(islice(_INNERMOST_LIST.finditer(text, start), 4 * MAX_SIDE + 1))
    if len(groups) > 4 * MAX_SIDE:
        raise InputError("grid-too-long", limit=MAX_SIDE)
    grids: list[_Grid] = []
    depth = 0
    for group in groups:
        gap, inside, start = text[start : group.start()], group[0][1:-1], group.end()
        depth += _depth(gap)
        # Words in square brackets, or among commas, are more likely a row with a typo.
        is_aside = group[0][0] == "(" and inside.count(",") < 2 and is_title(inside)
        if depth > 0 or not (is_aside or _LABEL.fullmatch(group[0])):
            is_own_grid = set(gap) & set("=:") and _SEVERAL_ROWS.search(inside)
            if not grids or is_own_grid or set(gap) & {*"[]{}", group[0][0]}:
                grids.append([])
            grids[-1].append(group)
    return grids


def _depth(text: str) -> int:
    return sum(map(text.count, "[{(")) - sum(map(text.count, "]})"))


def _rows_in(group: re.Match[str], padding: str, *, is_alone: bool) -> list[tuple[int, str]]:
    """Each row's place in the text, and its cells."""
    text, start, end = group.string, group.start() + 1, group.end() - 1
    strings = [(found.start(), found[0][1:-1]) for found in _QUOTED.finditer(text, start, end)]
    inside = text[start:end].split("\n")
    is_all_quoted = all(set(line) & set("\"'") or not line.strip(" \t,") for line in inside)
    if is_all_quoted and any(len(s) > 1 and not is_word_for_blank(s) for _, s in strings):
        return strings
    # MATLAB and C put a whole matrix in one pair of brackets.
    rows = [(found.start(), found[0]) for found in _MATRIX_ROW.finditer(text, start, end)]
    if not is_alone or all(len(cells.strip(", ")) <= 2 for _, cells in rows):
        rows = [(start, " ".join(inside))]
    return [(at, _FLOAT.sub(r"\1\2", cells).strip(padding)) for at, cells in rows]


# A grid in a JSON object, perhaps beside its size, its solution and other lists.

_OBJECT_START = re.compile(r'[\s\[]*+\{\s*+"[^"]*+"\s*+:')  # {"rows":
_LAST_COMMA = re.compile(r",\s*+[\]}]")  # `,]`
_HEIGHT_KEYS = ("height", "rows")
_WIDTH_KEYS = ("width", "columns", "cols")
_VAGUE_WIDTH_KEYS = ("w", "x", "size", "n")
"""Good enough to fold a flat list by, but not to refuse a grid for."""


@dataclass(frozen=True)
class _Entry:
    """One that may hold the grid."""

    key: str
    value: list[Any] | str
    written: str
    siblings: dict[str, Any]

    @property
    def is_named_a_grid(self) -> bool:
        return self.key.lower() in GRID_KEYS and ":" not in self.written  # Else it is a game ID.

    @property
    def may_be_clues(self) -> bool:
        is_plain = bool(self.value) and "{}" not in self.written
        return is_plain and (self.is_named_a_grid or bool(NOT_A_PICTURE.search(self.written)))

    def number_beside(self, *keys: str) -> int:
        return next((self.siblings[k] for k in keys if isinstance(self.siblings.get(k), int)), 0)


def read_object(lines: list[Line], warnings: ParseWarnings) -> Position | None:
    text = "\n".join(line.text for line in lines)
    if not _OBJECT_START.match(text):
        return None
    top = next(line.number for line in lines if line.text.strip())
    entries = _entries(text, lines)
    best = likeliest([Candidate(each.key, each.written) for each in entries], top, warnings)
    grid = entries[best[0]] if len(best) == 1 else None
    if not (grid and grid.is_named_a_grid) and (position := read_id(lines, warnings)):
        return position
    if not (grid and grid.may_be_clues):
        raise InputError("grid-json-key", top)
    rows = _rows_of_value(grid, top, warnings)
    warnings.use(lines)
    return warnings.accept(rows)


def _entries(text: str, lines: list[Line]) -> list[_Entry]:
    """Every list at any depth, and any string that is named as a grid."""
    found: list[_Entry] = []

    def collect(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        siblings = {key.lower(): value for key, value in pairs}
        for key, value in pairs:
            if isinstance(value, list) or (isinstance(value, str) and key.lower() in GRID_KEYS):
                found.append(_Entry(key, value, repr(value), siblings))
        return {}  # Its lists are kept above, so the list around it need not hold them again.

    try:
        json.loads(text, object_pairs_hook=collect)
    except (ValueError, RecursionError) as error:
        at = getattr(error, "pos", 0)
        line = lines[text.count("\n", 0, at)]
        has_last_comma = _LAST_COMMA.match(text, text.rfind(",", 0, at + 1))
        raise InputError("grid-json", line.number, comma=1 if has_last_comma else 0) from None
    return found


def _rows_of_value(grid: _Entry, line: int, warnings: ParseWarnings) -> list[Row]:
    height, width = grid.number_beside(*_HEIGHT_KEYS), grid.number_beside(*_WIDTH_KEYS)
    fold_at = grid.number_beside(*_WIDTH_KEYS, *_VAGUE_WIDTH_KEYS)
    items = re.split("[\n/]", grid.value.strip("\n")) if isinstance(grid.value, str) else grid.value
    if all(isinstance(item, list) for item in items):
        rows = [Row(line, list(map(str, item))) for item in items]
    elif all(isinstance(item, str) for item in items) and len(items) != height * width:
        rows = split_rows([Line(line, item) for item in items])
    else:
        rows = [Row(line, list(map(str, items)))]

    rows = folded(rows, fold_at, warnings)
    if len(rows) == 1 and not fold_at and not isinstance(items[0], list | str):
        raise InputError("grid-json-key", line)  # Numbers with no shape could be anything.
    columns = len(rows[0].cells) if rows else 0
    if height not in (0, len(rows)) or width not in (0, columns):
        stated = f"{height}×{width}"
        raise InputError("grid-size-line", line, found=stated, rows=len(rows), columns=columns)
    return rows
