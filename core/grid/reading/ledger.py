"""The reader's invariant: every line is used, named in a note, or the cause of a refusal."""

import re
from collections.abc import Iterable

from core.errors import Fact, InputError, Remark
from core.grid.position import Position
from core.grid.puzzle import NO_CLUE, Puzzle, check_sides
from core.grid.reading.rows import BLANKS, SIZE, Row, has_digit, is_cell, is_clue, usual_width
from core.text import Line

_SIZE_IN_WORDS = re.compile(rf"(?<![\d.]){SIZE}(?![\d.])")  # Sunday (5x4)


class Ledger:
    """Readers enter the lines that they use. Any other is reported, so none is lost by mistake."""

    def __init__(self) -> None:
        self._used: set[int] = set()
        self._notes: list[Remark] = []

    def use(self, lines: Iterable[Line | Row]) -> None:
        self._used.update(line.number for line in lines)

    def note(self, kind: str, line: int, **facts: Fact) -> None:
        self._notes.append(Remark(kind, line, facts))

    def accept(self, rows: list[Row]) -> Position:
        """Use these rows as the clues. Unlike `Puzzle`, this knows the line of a fault."""
        if not any(row.cells for row in rows):
            raise InputError("grid-empty")
        check_sides(len(rows), width := usual_width(rows))
        usual = ""
        for ordinal, (line, cells) in enumerate(rows, 1):
            if bad := next((cell for cell in cells if not is_cell(cell)), None):
                raise InputError("grid-clue" if bad.isdigit() else "grid-cell", line, found=bad)
            if len(cells) != width:
                raise InputError("grid-ragged", line, row=ordinal, cells=len(cells), expected=width)
            # A second mark may be a colour, a zero, or two hyphens that a phone made into a dash.
            for mark in (cell.lower() for cell in cells if cell.strip() and cell in BLANKS):
                if mark != (usual := usual or mark):
                    raise InputError("grid-mixed-marks", line, found=f"{usual} {mark}")
        self.use(rows)
        clues = ("".join(cell if is_clue(cell) else NO_CLUE for cell in row.cells) for row in rows)
        puzzle = Puzzle(tuple(clues))
        # In a row of three, the middle clue cannot be less than the others. Once may be a typo.
        is_all_triples = width == 3 and NO_CLUE not in str(puzzle)
        if is_all_triples and sum(row[1] < max(row) for row in puzzle.rows) > 1:
            self.note("grid-triples", rows[0].number)
        return Position(puzzle)

    def close(self, lines: list[Line], puzzle: Puzzle) -> tuple[Remark, ...]:
        """The notes, with what was passed over. Refuses if that outweighs the puzzle."""
        unused = {n: text for n, text in lines if n not in self._used and text.strip()}
        height, width, top = puzzle.height, puzzle.width, min(self._used)
        with_digits = [n for n, text in unused.items() if has_digit(text)]
        # A line with enough digits and marks weighs as a row, and any but a comment as a cell.
        rows = [n for n in with_digits if sum(map(is_cell, unused[n].replace(" ", ""))) >= width]
        words = [n for n, text in unused.items() if not text.startswith(("# ", "//", "%"))]
        if len(rows) > height or len(words) > height * width:
            raise InputError("grid-unread", line := min(rows or words), found=unused[line])
        for line in with_digits:
            # A size that the grid does not have may be the only sign of a lost row.
            sizes = {s[0]: {s[1], s[2]} for s in _SIZE_IN_WORDS.finditer(unused[line]) if s[2]}
            others = [size for size, sides in sizes.items() if sides != {"3"}]  # 3×3 is the rule.
            if others and {str(height), str(width)} not in sizes.values():
                self.note("grid-size-line", line, found=others[0], rows=height, columns=width)
                del unused[line]
                break
        for part in filter(None, ([n for n in unused if n < top], [n for n in unused if n > top])):
            self.note("grid-title", part[0], found=unused[part[0]], count=len(part), last=part[-1])
        return tuple(sorted(self._notes, key=lambda note: note.line or 0))
