"""Read a puzzle as people write it, with their progress below it if they add that."""

import re
from dataclasses import dataclass, replace

from core.errors import InputError, Remark
from core.grid.position import Position
from core.grid.puzzle import MAX_SIDE, Puzzle, check_sides
from core.grid.reading import lists, plain, progress, tatham
from core.grid.reading.ledger import Ledger
from core.grid.reading.rows import has_digit
from core.grid.reading.titles import DATE, is_title
from core.text import Line, decode, read_lines

_NOTATIONS = (
    tatham.read_save,  # SAVEFILE:41:…
    tatham.read_id,  # 3x3:d9d
    lists.read_object,  # {"rows": [".3.", …]}
    lists.read_lists,  # [[-1, 3, -1], …]
    plain.read_plain,  # .3.
)
"""Tried in this order. Each gives a position, gives None for another notation, or refuses."""

_NOT_READ = {
    "grid-link": re.compile(r"https?://\S*+\s*$"),  # https://example.org/penpa-edit/#m=edit
    "grid-id-size": re.compile(r"\s*+(?=.*\d[a-z]+\d)[0-9a-z]{7,}\s*$"),  # a3b3b3a
}
_CLEAN = re.compile(r"[0-9.\n]+")  # .3.
_SCIENTIFIC = re.compile(r"(?<![\d.])(\d)(?:\.0+)?[eE]\+00")  # 4.000e+00
_SOLUTION = re.compile(r"(?i)\W*+(?:solution|answer|解答|答え)\W*")  # [solution]
_MOST_LINES = MAX_SIDE * (MAX_SIDE + 10)  # Indented JSON has a line for every cell.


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
    if puzzle := _read_clean(text := decode(source)):
        return Reading(Position(puzzle))
    lines, ledger = read_lines(text), Ledger()
    if len(lines) + text.count("/") > _MOST_LINES:
        raise InputError("grid-too-long", limit=MAX_SIDE)
    colouring = [line for line in lines if line.text == "black on white"]  # As `to_text` ends.
    ledger.use(colouring)
    lines = [Line(n, _SCIENTIFIC.sub(r"\1", text)) for n, text in lines if n not in ledger.used]
    lines, cut = progress.take_cut(lines)
    lines = _without_solution(list(map(progress.without_coordinates, lines)), ledger)
    above, below = progress.split(plain.unfolded(lines))
    if not (position := next(filter(None, (reader(above, ledger) for reader in _NOTATIONS)), None)):
        causes = (
            InputError(k, n) for n, text in above for k in _NOT_READ if _NOT_READ[k].match(text)
        )
        raise next(causes, InputError("grid-empty"))
    position = progress.read(below, position, ledger) if below else position
    position = replace(
        position, cut=cut, is_black_on_white=position.is_black_on_white or bool(colouring)
    )
    return Reading(position, ledger.close(lines, position.puzzle))


def _read_clean(text: str) -> Puzzle | None:
    if _CLEAN.fullmatch(text) and not DATE.match(text.lstrip()):
        rows = text.strip("\n").split("\n")
        if len(set(map(len, rows))) == 1 and rows[0]:
            check_sides(len(rows), len(rows[0]))
            return Puzzle(tuple(rows))
    return None


def _without_solution(lines: list[Line], ledger: Ledger) -> list[Line]:
    """A section headed as the solution is passed over, unless it is in colours, as progress is."""
    start = next((n for n, (_, text) in enumerate(lines) if _SOLUTION.fullmatch(text)), 0)
    is_below_clues = any(has_digit(text) and not is_title(text) for _, text in lines[:start])
    if not is_below_clues or any(progress.is_coloured(text) for _, text in lines[start:]):
        return lines
    ledger.note("grid-solution", lines[start].number, last=lines[-1].number)
    return lines[:start]
