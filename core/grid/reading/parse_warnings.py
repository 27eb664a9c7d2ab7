"""Parse warnings: every line is used, named in a warning, or the cause of an error."""

import re
from collections.abc import Iterable

from core.errors import Argument, InputError, Message
from core.grid.position import Position
from core.grid.puzzle import NO_CLUE, Puzzle, check_sides
from core.grid.reading.rows import BLANKS, SIZE, GridRow, has_digit, is_cell, is_clue, usual_width
from core.text import Line

_SIZE_IN_WORDS = re.compile(rf"(?<![\d.]){SIZE}(?![\d.])")  # Sunday (5x4)


class ParseWarnings:
    """Tracks which lines the readers used, so that any other line is reported."""

    def __init__(self) -> None:
        self._used: set[int] = set()
        self._notes: list[Message] = []

    def use(self, lines: Iterable[Line | GridRow]) -> None:
        """Record that these lines were understood."""
        self._used.update(line.number for line in lines)

    def note(self, kind: str, line: int, **arguments: Argument) -> None:
        self._notes.append(Message(kind, line, arguments))

    def accept(self, rows: list[GridRow]) -> Position:
        """Return a position with these rows as clues, or raise `InputError` with the line."""
        _check_rows(rows)
        self.use(rows)
        clues = ("".join(cell if is_clue(cell) else NO_CLUE for cell in row.cells) for row in rows)
        puzzle = Puzzle(tuple(clues))
        # In a row of three, the middle clue cannot be less than the others. Once may be a typo,
        # but more often suggests (row, column, clue) triples.
        is_three_wide = puzzle.width == 3 and NO_CLUE not in str(puzzle)
        if is_three_wide and sum(row[1] < max(row) for row in puzzle.rows) > 1:
            self.note("grid-triples", rows[0].number)
        return Position(puzzle)

    def close(self, lines: list[Line], puzzle: Puzzle) -> tuple[Message, ...]:
        """Return all the warnings, unused lines included. Raise if too much went unused."""
        unused = {n: text for n, text in lines if n not in self._used and text.strip()}
        _check_mostly_used(unused, puzzle)
        for line, text in unused.items():
            if size := _conflicting_size(text, puzzle):
                height, width = puzzle.height, puzzle.width
                self.note("grid-size-line", line, found=size, rows=height, columns=width)
                del unused[line]
                break
        top = min(self._used)
        above, below = [n for n in unused if n < top], [n for n in unused if n > top]
        for part in filter(None, (above, below)):
            self.note("grid-title", part[0], found=unused[part[0]], count=len(part), last=part[-1])
        return tuple(sorted(self._notes, key=lambda note: note.line or 0))


def _check_rows(rows: list[GridRow]) -> None:
    """Raise `InputError` unless the rows are a rectangle of cells, with one mark for no clue."""
    if not any(row.cells for row in rows):
        raise InputError("grid-empty")
    width, first_mark = usual_width(rows), ""
    check_sides(len(rows), width)
    for ordinal, (line, cells) in enumerate(rows, 1):
        if bad := next((cell for cell in cells if not is_cell(cell)), None):
            raise InputError("grid-clue" if bad.isdigit() else "grid-cell", line, found=bad)
        if len(cells) != width:
            raise InputError("grid-ragged", line, row=ordinal, cells=len(cells), expected=width)
        # A second mark may be a colour, a zero, or two hyphens that a phone made into a dash.
        for mark in (cell.lower() for cell in cells if cell.strip() and cell in BLANKS):
            first_mark = first_mark or mark
            if mark != first_mark:
                raise InputError("grid-mixed-marks", line, found=f"{first_mark} {mark}")


def _check_mostly_used(unused: dict[int, str], puzzle: Puzzle) -> None:
    """Raise `InputError` if the unused lines could hold more than the puzzle does."""

    def is_like_a_row(text: str) -> bool:
        cells = [char for char in text if char != " " and is_cell(char)]
        return has_digit(text) and len(cells) >= puzzle.width

    rows = [n for n, text in unused.items() if is_like_a_row(text)]
    words = [n for n, text in unused.items() if not text.startswith(("# ", "//", "%"))]
    if len(rows) > puzzle.height or len(words) > puzzle.height * puzzle.width:
        line = min(rows or words)
        raise InputError("grid-unread", line, found=unused[line])


def _conflicting_size(text: str, puzzle: Puzzle) -> str | None:
    """Return a size in the text that the grid does not have: a sign of a lost row."""
    sizes = {size[0]: {size[1], size[2]} for size in _SIZE_IN_WORDS.finditer(text) if size[2]}
    if not has_digit(text) or {str(puzzle.height), str(puzzle.width)} in sizes.values():
        return None
    return next((size for size, sides in sizes.items() if sides != {"3"}), None)  # 3×3 is the rule.
