"""A grid in a JSON object, perhaps beside its size, its solution and other lists."""

import json
import re
from dataclasses import dataclass
from typing import Any

from core.errors import InputError
from core.grid.position import Position
from core.grid.reading.ledger import Ledger
from core.grid.reading.likeness import GRID_KEYS, NOT_A_PICTURE, Candidate, folded, likeliest
from core.grid.reading.rows import Row, split_rows
from core.grid.reading.tatham import read_id
from core.text import Line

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


def read_object(lines: list[Line], ledger: Ledger) -> Position | None:
    text = "\n".join(line.text for line in lines)
    if not _OBJECT_START.match(text):
        return None
    top = next(line.number for line in lines if line.text.strip())
    entries = _entries(text, lines)
    best = likeliest([Candidate(each.key, each.written) for each in entries], top, ledger)
    grid = entries[best[0]] if len(best) == 1 else None
    if not (grid and grid.is_named_a_grid) and (position := read_id(lines, ledger)):
        return position
    if not (grid and grid.may_be_clues):
        raise InputError("grid-json-key", top)
    rows = _rows_of(grid, top, ledger)
    ledger.use(lines)
    return ledger.accept(rows)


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


def _rows_of(grid: _Entry, line: int, ledger: Ledger) -> list[Row]:
    height, width = grid.number_beside(*_HEIGHT_KEYS), grid.number_beside(*_WIDTH_KEYS)
    fold_at = grid.number_beside(*_WIDTH_KEYS, *_VAGUE_WIDTH_KEYS)
    items = re.split("[\n/]", grid.value.strip("\n")) if isinstance(grid.value, str) else grid.value
    if all(isinstance(item, list) for item in items):
        rows = [Row(line, list(map(str, item))) for item in items]
    elif all(isinstance(item, str) for item in items) and len(items) != height * width:
        rows = split_rows([Line(line, item) for item in items])
    else:
        rows = [Row(line, list(map(str, items)))]

    rows = folded(rows, fold_at, ledger)
    if len(rows) == 1 and not fold_at and not isinstance(items[0], list | str):
        raise InputError("grid-json-key", line)  # Numbers with no shape could be anything.
    columns = len(rows[0].cells) if rows else 0
    if height not in (0, len(rows)) or width not in (0, columns):
        stated = f"{height}×{width}"
        raise InputError("grid-size-line", line, found=stated, rows=len(rows), columns=columns)
    return rows
