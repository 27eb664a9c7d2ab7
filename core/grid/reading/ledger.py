"""The reader's invariant: every line is used, named in a note, or the cause of a refusal."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from core.errors import Fact, InputError, Remark
from core.grid.puzzle import Puzzle
from core.grid.reading.rows import SIZE, Row, has_digit
from core.text import Line

_SIZE_IN_WORDS = re.compile(rf"(?<![\d.]){SIZE}(?![\d.])")  # Sunday (5x4)


@dataclass
class Ledger:
    """Readers enter the lines that they use. Any other is reported, so none is lost by mistake."""

    used: set[int] = field(default_factory=set)
    notes: list[Remark] = field(default_factory=list)

    def use(self, lines: Iterable[Line | Row]) -> None:
        self.used.update(line.number for line in lines)

    def note(self, kind: str, line: int, **facts: Fact) -> None:
        self.notes.append(Remark(kind, line, facts))

    def close(self, lines: list[Line], puzzle: Puzzle) -> tuple[Remark, ...]:
        """The notes, with what was passed over. Refuses if that outweighs the puzzle."""
        unused = [line for line in lines if line.number not in self.used and line.text.strip()]
        # A line with a digit may be a lost row. One of words alone weighs no more than a cell.
        with_digits = [line for line in unused if has_digit(line.text)]
        if len(with_digits) > puzzle.height or len(unused) > puzzle.height * puzzle.width:
            number, text = (with_digits or unused)[0]
            raise InputError("grid-unread", number, found=text)
        for line in with_digits:
            if size := _other_size(line.text, puzzle):
                facts = {"rows": puzzle.height, "columns": puzzle.width}
                self.note("grid-size-line", line.number, found=size, **facts)
                unused.remove(line)
                break
        top = min(self.used)
        for part in ([x for x in unused if x.number < top], [x for x in unused if x.number > top]):
            if part:
                kind = "grid-passed-over" if len(part) > 1 else "grid-title"
                more = {"count": len(part), "last": part[-1].number}
                self.note(kind, part[0].number, found=part[0].text, **more)
        return tuple(sorted(self.notes, key=lambda note: note.line or 0))


def _other_size(title: str, puzzle: Puzzle) -> str | None:
    """A size that the grid does not have may be the only sign of a lost row. 3×3 is the rule's."""
    sizes = {s[0]: {int(s[1]), int(s[2])} for s in _SIZE_IN_WORDS.finditer(title) if s[2]}
    is_right = {puzzle.height, puzzle.width} in sizes.values()
    return next((size for size, sides in sizes.items() if sides != {3} and not is_right), None)
