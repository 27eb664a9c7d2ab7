"""What the marks in a grid of progress mean."""

from typing import NamedTuple

from core.cells import Cell
from core.errors import InputError
from core.grid.position import Position
from core.grid.puzzle import Colours, Puzzle
from core.grid.reading.ledger import Ledger
from core.grid.reading.rows import Row, is_cell, is_clue, split_rows
from core.text import Line

_RED, _BLACK, _WHITE, _CROSSES = set("Rr赤🟥🔴🟡⭐"), set("Bb黒⬛⚫"), set("Ww白⚪"), set("xX×✕")
_SOLID, _HOLLOW_LETTERS = set("■●█#*"), set("□○◯〇")
_HOLLOW = _HOLLOW_LETTERS | {"⬜"}
_EITHER_COLOUR = set("*X×")  # Only a second mark shows which colour one of these is.
_AS_THE_FORM_SAYS = set("#x")
MARKS = _RED | _BLACK | _WHITE | _CROSSES | _SOLID | _HOLLOW
OPEN = "🟦"


class _Meaning(NamedTuple):
    filled: set[str]
    empty: set[str]

    def colours(self, marks: dict[Cell, str]) -> dict[Cell, bool]:
        known = self.filled | self.empty
        return {cell: mark in self.filled for cell, mark in marks.items() if mark in known}


def read(lines: list[Line], position: Position, ledger: Ledger) -> Position:
    """The position with these rows as its progress. Rows at the bottom may be left out."""
    puzzle, rows = position.puzzle, split_rows(lines)
    marks = _by_cell(rows, puzzle)
    meaning, used = _meaning_of(marks, position), set(marks.values())
    for cell, mark in marks.items():
        if not _is_understood(mark, puzzle.clue(cell), meaning, used):
            raise InputError("grid-progress-cell", rows[cell[0] - 1].number, found=mark)

    colours, top = meaning.colours(marks), rows[0].number
    if len(rows) < puzzle.height or not colours:
        ledger.note("grid-progress-rows", top, rows=len(rows))
    for kind, meant in (("grid-marks-filled", meaning.filled), ("grid-marks-empty", meaning.empty)):
        if used & meant and not used & _RED:
            ledger.note(kind, top, found=" ".join(sorted(used & meant)))
    ledger.use(lines)
    progress = {**position.progress, **colours}
    return Position(puzzle, progress, is_black_on_white=meaning.filled != _RED)


def _by_cell(rows: list[Row], puzzle: Puzzle) -> dict[Cell, str]:
    stops_early = len(rows) < puzzle.height and not MARKS.isdisjoint(rows[-1].cells)
    for line, cells in rows:
        if (len(rows) != puzzle.height and not stops_early) or len(cells) != puzzle.width:
            raise InputError("grid-progress", line, rows=puzzle.height, columns=puzzle.width)
    return {(r, c): mark for r, row in enumerate(rows, 1) for c, mark in enumerate(row.cells, 1)}


def _meaning_of(marks: dict[Cell, str], position: Position) -> _Meaning:
    """Red is filled, as in the original puzzle. With no red, dark may be, as in apps."""
    used = set(marks.values())
    in_red = _Meaning(_RED, _BLACK if used & _BLACK else _WHITE | _CROSSES)
    as_in_apps = _Meaning(_BLACK | _SOLID, _WHITE | (used & _CROSSES or _HOLLOW))
    if used & _RED:
        return in_red
    only_in_apps = _SOLID | _WHITE | _CROSSES | {OPEN} | _hollow_as_colour(used)
    if position.is_black_on_white or used & only_in_apps:
        return as_in_apps
    # Black beside hollow squares may also be a red puzzle with no red cell yet.
    if used & _BLACK and used & _HOLLOW and _fits(as_in_apps.colours(marks), position.puzzle):
        return as_in_apps
    return in_red


def _hollow_as_colour(used: set[str]) -> set[str]:
    """A hollow mark usually means an open cell, but not where dots already do."""
    return _HOLLOW_LETTERS if "." in used else set()


def _is_understood(mark: str, clue: int | None, meaning: _Meaning, used: set[str]) -> bool:
    is_colour = mark in meaning.filled or mark in meaning.empty
    if mark in _EITHER_COLOUR:
        return is_colour and len(used & MARKS) > 1
    if is_colour or mark in _AS_THE_FORM_SAYS | _hollow_as_colour(used):
        return is_colour
    if is_clue(mark):  # Our own boards show a clue in place of its cell's colour.
        return int(mark) == clue
    return is_cell(mark) or mark == OPEN


def _fits(colours: Colours, puzzle: Puzzle) -> bool:
    """Whether the colours break no clue."""
    blocks = ((n, list(map(colours.get, puzzle.block(cell)))) for cell, n in puzzle.clues().items())
    return all(block.count(True) <= n <= len(block) - block.count(False) for n, block in blocks)
