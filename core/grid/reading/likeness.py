"""Of several lists in one text, which is the clues, and what shape a flat one has."""

import re
from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from core.grid.reading.ledger import Ledger
from core.grid.reading.rows import Row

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


def likeliest(candidates: Sequence[Candidate], line: int, ledger: Ledger) -> list[int]:
    """The indices of those that are most like clues. The others are named in a note."""
    best = max((each.likeness for each in candidates), default=None)
    if others := [each.name for each in candidates if each.likeness != best]:
        ledger.note("grid-other-lists", line, found=", ".join(others), count=len(others))
    return [index for index, each in enumerate(candidates) if each.likeness == best]


def folded(rows: list[Row], width: int, ledger: Ledger) -> list[Row]:
    """Cut up one long row. With no width it may be a square: a lone row has no clue above 3."""
    if len(rows) != 1:
        return rows
    line, cells = rows[0]
    side = isqrt(len(cells))
    if not width and side > 2 and side**2 == len(cells) and set(cells) & set("456789"):
        ledger.note("grid-square", line, rows=side)
        width = side
    if width <= 0 or not cells:
        return rows
    return [Row(line, cells[start : start + width]) for start in range(0, len(cells), width)]
