"""Read a puzzle as people write it, with their progress below it if they add that."""

import re
from dataclasses import dataclass

from core.errors import InputError, Remark
from core.grid import progress, tatham
from core.grid.hints import Position, Side
from core.grid.lists import read_lists
from core.grid.puzzle import NO_CLUE, Puzzle, check_sides
from core.grid.rows import MAYBE_COLOURS, Row, is_cell, is_clue, usual_width
from core.grid.table import read_table, unfolded
from core.text import decode, read_lines

_CLEAN = re.compile(r"[0-9.\n]+")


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
    lines, cut = progress.take_cut(read_lines(text))
    above, below = progress.split(unfolded([progress.without_emoji(line) for line in lines]))
    notes: list[Remark] = []
    puzzle = tatham.read_game(above) or _puzzle(read_lists(above) or read_table(above, notes))
    return Reading(Position(puzzle, progress.read(below, puzzle), cut), tuple(notes))


def write(position: Position) -> str:
    """Text that reads back as the same position."""
    parts = [str(position.puzzle)]
    if position.progress:
        parts.append(progress.write(position.progress, position.puzzle))
    if position.cut:
        parts.append("cut: " + " ".join(side for side in Side if side in position.cut))
    return "\n\n".join(parts)


def _read_clean(text: str) -> Puzzle | None:
    if _CLEAN.fullmatch(text):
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
    marks: set[str] = set()
    for ordinal, (line, cells) in enumerate(rows, 1):
        for cell in cells:
            if not is_cell(cell):
                raise InputError("grid-clue" if cell.isdigit() else "grid-cell", line, found=cell)
        if len(cells) != width:
            raise InputError("grid-ragged", line, row=ordinal, cells=len(cells), expected=width)
        marks.update(cell.lower() for cell in cells if not is_clue(cell))
        if len(marks) > 1 and marks & MAYBE_COLOURS:
            raise InputError("grid-mixed-marks", line, found=min(marks & MAYBE_COLOURS))
    return Puzzle(
        tuple("".join(cell if is_clue(cell) else NO_CLUE for cell in row.cells) for row in rows)
    )
