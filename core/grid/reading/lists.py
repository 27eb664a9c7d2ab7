"""A grid as JSON, or as a list in a programming language, perhaps beside other lists."""

import json
import re
from bisect import bisect
from itertools import accumulate, chain, islice
from math import isqrt
from typing import Any

from core.errors import InputError
from core.grid.position import Position
from core.grid.puzzle import MAX_SIDE
from core.grid.reading.ledger import Ledger
from core.grid.reading.rows import BLANKS, SIZE, Row, is_word_for_blank, size_in, split_rows
from core.grid.reading.tatham import read_id
from core.grid.reading.titles import is_title
from core.text import Line

_OBJECT_START = re.compile(r'[\s\[]*+\{\s*+"[^"]*+"\s*+:')  # {"rows":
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
_SEVERAL_ROWS = re.compile(r"""[;\n]|["'][^"',]{3}""")  # `4 6; 6 9` or `".3."`
_MATRIX_ROW = re.compile(r"[^\n; ][^\n;]*")  # `4 6` in `4 6; 6 9`
_FLOAT = re.compile(r"(?<![\d.])(\d)\.0*(?=[\s,])|(?<=[\s,-])(\d)\.0*$")  # `4.` or `4.0`
# A picture is all 0s and 1s, or all marks. Clues have more: `4`, or `0.` with its mark for no clue.
_NOT_A_PICTURE = re.compile(r"(?is)[2-9]|-1|\A(?=.*[01]).*(?:[._?]|null|none|'')")
_LAST_COMMA = re.compile(r",\s*+[\]}]")  # `,]`
_GRID_KEYS = ("rows", "grid", "clues", "puzzle", "board", "cells", "data")


def read_object(lines: list[Line], ledger: Ledger) -> Position | None:
    if not _OBJECT_START.match(text := "\n".join(text for _, text in lines)):
        return None
    line = next(number for number, text in lines if text.strip())
    lists: list[tuple[str, str, Any, dict[str, Any]]] = []  # Key, text, value and the object.

    def collect(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        owner = {key.lower(): value for key, value in pairs}
        for key, value in pairs:
            if isinstance(value, list | str if key.lower() in _GRID_KEYS else list):
                lists.append((key, repr(value), value, owner))
        return {}  # Its lists are kept above, so the list around it need not hold them again.

    try:
        json.loads(text, object_pairs_hook=collect)
    except (ValueError, RecursionError) as error:
        at = getattr(error, "pos", 0)
        comma = int(bool(_LAST_COMMA.match(text, text.rfind(",", 0, at + 1))))
        raise InputError("grid-json", lines[text.count("\n", 0, at)].number, comma=comma) from None
    best = _likeliest([each[:2] for each in lists], line, ledger)
    key, written, grid, owner = lists[best[0]] if len(best) == 1 else ("", "", [], {})
    is_named = key.lower() in _GRID_KEYS and ":" not in written  # With a colon, it is a game ID.
    if not is_named and (position := read_id(lines, ledger)):
        return position
    if not grid or "{}" in written or not (is_named or _NOT_A_PICTURE.search(written)):
        raise InputError("grid-json-key", line)
    height, width, across = (
        next((owner[name] for name in names.split() if isinstance(owner.get(name), int)), 0)
        for names in ("height rows", "width columns cols", "width columns cols w x size n")
    )
    items = grid.strip("\n").replace("/", "\n").split("\n") if isinstance(grid, str) else grid
    if all(isinstance(item, list) for item in items):
        rows = [Row(line, list(map(str, item))) for item in items]
    elif all(isinstance(item, str) for item in items) and len(items) != height * width:
        rows = split_rows([Line(line, item) for item in items])
    else:
        rows = [Row(line, list(map(str, items)))]
    rows = _folded(rows, across, ledger)
    if len(rows) == 1 and not across and not isinstance(items[0], list | str):
        raise InputError("grid-json-key", line)
    size = len(rows), len(rows[0].cells) if rows else 0
    if (height or size[0], width or size[1]) != size:
        found = f"{height}×{width}"
        raise InputError("grid-size-line", line, found=found, rows=size[0], columns=size[1])
    ledger.use(lines)
    return ledger.accept(rows)


def read_lists(lines: list[Line], ledger: Ledger) -> Position | None:
    code = [_COMMENT.sub("", text) for _, text in lines]
    name, _, value = (text := "\n".join(code)).partition("=")
    if not (start := _LIST_START.search(text, len(name) * value.lstrip().startswith(("[", "{")))):
        return None
    breaks = list(accumulate(len(line) + 1 for line in code))
    filled, grids = [line for line in lines if line.text.strip()], _grids(text, start.start())
    spans = [(bisect(breaks, g.start()), bisect(breaks, g.end() - 1)) for g in chain(*grids)]
    covered = {n for first, last in spans for n in range(first, last + 1)}
    bare = [x for n, x in enumerate(lines) if n not in covered and _BARE_ROW.fullmatch(code[n])]
    bare = [line for line in bare if grids and not is_title(line.text)]
    is_cut_short = _depth(text) and not is_title(filled[0].text)
    if len(bare) > len(spans) or not (grids or is_cut_short):
        return None  # Brackets in a title, beside a grid that has none.
    if _depth(text):
        raise InputError("grid-brackets", filled[-1].number)
    if stray := [line for line in bare if line != filled[0] or not size_in(line.text)]:
        raise InputError("grid-outside-list", stray[0].number)
    tops = [lines[bisect(breaks, grid[0].start())].number for grid in grids]
    written = [text[grid[0].start() : grid[-1].end()] for grid in grids]
    best, *rivals = _likeliest([(each, each) for each in written], tops[0], ledger)
    if rivals:
        raise InputError("grid-several", tops[rivals[0]])
    # A comma before the closing bracket is only style, unless cells are left empty, as in [4,,6].
    padding = " " if re.search(r"[\[{,] *,", text) else ", "
    found = [
        Line(lines[bisect(breaks, at)].number, cells)
        for group in grids[best]
        for at, cells in _rows_in(group, padding, is_alone=len(grids[best]) == 1)
    ]
    if empty := [number for number, cells in found if not cells]:
        raise InputError("grid-empty", empty[0])
    ledger.use(lines[n] for n in covered if code[n])
    ledger.use(line for line in lines if _FRAME.fullmatch(line.text))
    return ledger.accept(_folded(split_rows(found), 0, ledger))


def _likeliest(lists: list[tuple[str, str]], line: int, ledger: Ledger) -> list[int]:
    """Which of these names and texts are most like clues. The others are named in a note."""
    ranks = [
        (bool(_NOT_A_PICTURE.search(text)), name.lower() in _GRID_KEYS, text.count(",") > 1)
        for name, text in lists
    ]
    best = max(ranks, default=None)
    if others := [name for (name, _), rank in zip(lists, ranks, strict=True) if rank != best]:
        ledger.note("grid-other-lists", line, found=", ".join(others), count=len(others))
    return [index for index, rank in enumerate(ranks) if rank == best]


def _folded(rows: list[Row], width: int, ledger: Ledger) -> list[Row]:
    """Cut up one long row. With no width it may be a square: a lone row has no clue above 3."""
    line, cells = rows[0] if len(rows) == 1 else (0, [])
    side = isqrt(len(cells))
    if not width and side > 2 and side**2 == len(cells) and set(cells) & set("456789"):
        ledger.note("grid-square", line, rows=(width := side))
    starts = range(0, len(cells), width) if width > 0 else ()
    return [Row(line, cells[start : start + width]) for start in starts] or rows


def _grids(text: str, start: int) -> list[list[re.Match[str]]]:
    """The innermost lists, grouped by the list around them, but not a title's `(May 2005)`."""
    groups = list(islice(_INNERMOST_LIST.finditer(text, start), 4 * MAX_SIDE + 1))
    if len(groups) > 4 * MAX_SIDE:
        raise InputError("grid-too-long", limit=MAX_SIDE)
    grids: list[list[re.Match[str]]] = []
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
