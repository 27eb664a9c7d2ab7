"""Split rows into cells, and account for every line that was not a row."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from core.errors import Argument, InputError, Message
from core.grid.position import Position
from core.grid.puzzle import NO_CLUE, Puzzle, check_sides
from core.grid.reading.tokens import BLANKS, has_digit, is_cell, is_clue, is_null
from core.text import Line

_SEPARATORS = "\t,;|"
_QUOTES = "\"'"
_WHOLE_FLOAT = re.compile(r"(?<=^\d)\.0$")  # The end of 4.0
_EVENLY_SPACED = re.compile(r"0| *00+| *0( +)0(\1+0)*")  # `0 0 0`, where 0 stands for any digit


class GridRow(NamedTuple):
    """A row's cells as they were written, and the number of its line."""

    number: int
    cells: list[str]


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
        cells = {n: sum(map(is_cell, text.replace(" ", ""))) for n, text in unused.items()}
        like_rows = [n for n in unused if has_digit(unused[n]) and cells[n] >= puzzle.width]
        words = [n for n, text in unused.items() if not text.startswith(("# ", "//", "%"))]
        if len(like_rows) > puzzle.height or len(words) > puzzle.height * puzzle.width:
            line = min(like_rows or words)
            raise InputError("grid-unread", line, found=unused[line])
        top = min(self._used)
        above, below = [n for n in unused if n < top], [n for n in unused if n > top]
        for part in filter(None, (above, below)):
            self.note("grid-title", part[0], found=unused[part[0]], count=len(part), last=part[-1])
        return tuple(sorted(self._notes, key=lambda note: note.line or 0))


def split_rows(lines: list[Line]) -> list[GridRow]:
    """Split lines that hold only cells. A line of spaces or tabs may be a row with no clues."""
    nonblank = [line for line in lines if line.text.strip()]
    for separator in _SEPARATORS:
        marked = sum(separator in text for _, text in nonblank)
        # Beside a row that is written out in full, a tab or comma is indentation or punctuation.
        bare = (text.strip(f"{separator}{_QUOTES} ") for _, text in nonblank)
        long = [text for text in bare if len(text) > 1 and not is_null(text)]
        if 2 * marked > len(nonblank) and (not long or separator in "".join(long)):
            return _split_at(separator, [x for x in lines if x.text.strip() or separator in x.text])
    if nonblank and _spaces_are_cells(nonblank, lines):
        width = len(nonblank[0].text)
        return [GridRow(n, list(text)) for n, text in lines if text.strip() or len(text) == width]
    return [GridRow(n, _split_plain(text)) for n, text in nonblank]


def usual_width(rows: list[GridRow]) -> int:
    """Return the most common number of cells in a row."""
    return Counter([len(row.cells) for row in rows] or [0]).most_common(1)[0][0]


def _split_at(separator: str, lines: list[Line]) -> list[GridRow]:
    """Split each line at the separator, dropping borders and padding."""
    fields = ((n, [c.strip(f"\t {_QUOTES}") for c in text.split(separator)]) for n, text in lines)
    rows = [GridRow(n, [_WHOLE_FLOAT.sub("", cell) for cell in cells]) for n, cells in fields]
    if separator == "|" and not any(row.cells[0] or row.cells[-1] for row in rows):
        return [GridRow(number, cells[1:-1]) for number, cells in rows]
    # Where blanks have a mark of their own, an empty cell at the edge is only padding.
    trimmed = [GridRow(n, "\n".join(row).strip("\n").split("\n")) for n, row in rows if any(row)]
    inside = {cell for row in trimmed for cell in row.cells}
    has_marks = all(inside) and any(is_cell(cell) and not is_clue(cell) for cell in inside)
    return trimmed if has_marks else rows


def _split_plain(text: str) -> list[str]:
    """Split at spaces if most words are single cells, and otherwise into characters."""
    words = text.strip(f"{_SEPARATORS}{_QUOTES} ").split()
    single = sum(len(word) == 1 or is_null(word) for word in words)
    return words if len(words) > 1 and 2 * single >= len(words) else list("".join(words))


def _spaces_are_cells(lines: list[Line], with_blanks: list[Line]) -> bool:
    """Return whether, in rows of digits and spaces alone, a space is a cell with no clue."""
    texts = [text for _, text in lines]
    if "".join(texts).strip("0123456789 "):
        return False
    shape, *other_shapes = {re.sub(r"\d", "0", text.rstrip()) for text in texts}  # `4 6` is `0 0`
    margin = 0 if " " in shape.strip() else 1  # Around spaced clues, spaces are only a margin.
    reach = range(lines[0].number - margin, lines[-1].number + margin + 1)
    blank_row = " " * len(texts[0])
    has_blank_row = len(blank_row) > 1 and blank_row in (t for n, t in with_blanks if n in reach)
    if not other_shapes and not has_blank_row and _EVENLY_SPACED.fullmatch(shape):
        return False
    width = Counter(map(len, texts)).most_common(1)[0][0]
    if uneven := [number for number, text in lines if len(text) != width]:
        if not any("  " in f" {text}".rstrip() for text in texts):
            return False  # Plain rows, one of which is ragged.
        raise InputError("grid-spaces", uneven[0])
    if width > 3 and not any(text[1::2].strip() for text in texts):
        raise InputError("grid-spaces", lines[0].number)  # They may be doing both.
    return True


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
