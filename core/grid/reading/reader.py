"""Read a puzzle as people write it, with their progress below it if they add that."""

import re
from dataclasses import dataclass

from core.errors import InputError, Remark
from core.grid.position import Position
from core.grid.puzzle import MAX_SIDE, NO_CLUE, Puzzle, check_sides
from core.grid.reading import progress, tatham
from core.grid.reading.lists import read_lists
from core.grid.reading.plain import read_plain, unfolded
from core.grid.reading.rows import BLANKS, Row, is_cell, is_clue, usual_width
from core.grid.reading.titles import DATE
from core.text import Line, decode, read_lines

_CLEAN = re.compile(r"[0-9.\n]+")
_SCIENTIFIC = re.compile(r"(?<![\d.])(\d)(?:\.0+)?[eE]\+00")
_MOST_LINES = MAX_SIDE * (MAX_SIDE + 10)
"""Indented JSON has a line for every cell."""


@dataclass(frozen=True)
class Reading:
    position: Position
    notes: tuple[Remark, ...] = ()
    """What was passed over or assumed."""


def parse(text: str | bytes) -> Puzzle:
    """The puzzle in a text or a file's bytes. Raises `InputError`, with the line at fault."""
    text = decode(text)
    return _read_clean(text) or read(text).position.puzzle


def read(source: str | bytes) -> Reading:
    text = decode(source)
    if puzzle := _read_clean(text):
        return Reading(Position(puzzle))
    lines = read_lines(text)
    if len(lines) + text.count("/") > _MOST_LINES:
        raise InputError("grid-too-long", limit=MAX_SIDE)
    if "e+00" in text.lower():
        lines = [Line(number, _SCIENTIFIC.sub(r"\1", line)) for number, line in lines]
    lines, cut = progress.take_cut(lines)
    above, below = progress.split(unfolded([progress.without_emoji(line) for line in lines]))
    notes: list[Remark] = []
    puzzle = tatham.read_game(above) or _puzzle(
        read_lists(above, notes) or read_plain(above, notes)
    )
    return Reading(Position(puzzle, progress.read(below, puzzle), cut), tuple(notes))


def _read_clean(text: str) -> Puzzle | None:
    if _CLEAN.fullmatch(text) and not DATE.match(text.lstrip()):
        rows = text.strip("\n").split("\n")
        if len(set(map(len, rows))) == 1 and rows[0]:
            check_sides(len(rows), len(rows[0]))
            return Puzzle(tuple(rows))
    return None


def _puzzle(rows: list[Row]) -> Puzzle:
    if not any(row.cells for row in rows):
        raise InputError("grid-empty")
    width = usual_width(rows)
    check_sides(len(rows), width)
    usual = ""
    for ordinal, (line, cells) in enumerate(rows, 1):
        for cell in cells:
            if not is_cell(cell):
                raise InputError("grid-clue" if cell.isdigit() else "grid-cell", line, found=cell)
        if len(cells) != width:
            raise InputError("grid-ragged", line, row=ordinal, cells=len(cells), expected=width)
        # A second mark may be a colour, a zero, or two hyphens that a phone made into a dash.
        for mark in (cell.lower() for cell in cells if cell.strip() and cell in BLANKS):
            if mark != (usual := usual or mark):
                raise InputError("grid-mixed-marks", line, found=f"{usual} {mark}")
    return Puzzle(
        tuple("".join(cell if is_clue(cell) else NO_CLUE for cell in row.cells) for row in rows)
    )
