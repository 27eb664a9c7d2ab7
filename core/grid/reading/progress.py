"""What may follow the clues: a second grid of progress, a fragment's cut sides, or a solution."""

import re
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from core.cells import Cell
from core.errors import InputError
from core.grid.clues import ClueState, clue_states
from core.grid.position import Position, Side
from core.grid.puzzle import Puzzle
from core.grid.reading.emoji import EMOJI, OPEN
from core.grid.reading.rows import GridRow, ParseWarnings, split_rows
from core.grid.reading.tokens import BLANKS, has_digit, holds_clues, is_cell, is_size, is_title
from core.text import Line

_RED, _BLACK, _WHITE, _CROSSES = set("Rr赤🟥🔴🟡⭐"), set("Bb黒⬛⚫"), set("Ww白⚪"), set("xX×✕")
_SOLID, _HOLLOW = set("■●█#*"), set("□○◯〇⬜")
_EITHER_COLOUR = set("*X×")  # Only a second mark shows which colour one of these is.
_ALWAYS_COLOURS = set("#x")  # The modal asks for these, so they never mean an open cell.
_MARKS = _RED | _BLACK | _WHITE | _CROSSES | _SOLID | _HOLLOW

_DOTS = set(".・-_?")  # Beside one of these, a hollow mark does not mean an open cell.
_ONLY_COLOURS = _MARKS - {*BLANKS, *"Ww"} | {OPEN}  # The rest may also mean no clue, or width.
_ROW_CHARACTERS = {*_MARKS, *BLANKS, OPEN, *"0123456789\t,;|"}
_SIDES = {side.value: side for side in Side} | dict(zip("上下左右", Side, strict=True))
# `top and left.` or `上と左です`, to the end of the line
_ONLY_SIDES = rf"(?:(?:{'|'.join(_SIDES)}|all|and)[\s,・と]*+)++(?:です)?[.。]?\s*+$"
# `cut: anything`, or `cut at top`
_CUT = re.compile(rf"(?i)(?:\bcut|切れ目)(?:\s*+[:=]|(?: at| on|は)?\s*+(?={_ONLY_SIDES}))(.*)")
_SOLUTION = re.compile(r"(?i)\W*+(?:solution|answer|解答|答え)\W*")  # [solution]
_CUT_WORD = re.compile(r"[上下左右]|[^\s,.。・と上下左右]+")  # top, or 上


class _Meaning(NamedTuple):
    """The marks that stand for a filled cell, and those for an empty one."""

    filled: set[str]
    empty: set[str]

    def colours(self, marks: dict[Cell, str]) -> dict[Cell, bool]:
        known = self.filled | self.empty
        return {cell: mark in self.filled for cell, mark in marks.items() if mark in known}


def read(lines: list[Line], position: Position, warnings: ParseWarnings) -> Position:
    """Return the position with these lines as its progress. Bottom rows may be left out."""
    puzzle, rows = position.puzzle, split_rows(lines)
    marks = _marks_by_cell(rows, puzzle)
    meaning, used = _meaning_of(marks, position), set(marks.values())
    for cell, mark in marks.items():
        if not _is_understood(mark, puzzle.clue(cell), meaning, used):
            raise InputError("grid-progress-cell", rows[cell[0] - 1].number, found=mark)

    colours, top = meaning.colours(marks), rows[0].number
    if len(rows) < puzzle.height or not colours:
        warnings.note("grid-progress-rows", top, rows=len(rows))
    for kind, meant in (("grid-marks-filled", meaning.filled), ("grid-marks-empty", meaning.empty)):
        if used & meant and not used & _RED:
            warnings.note(kind, top, found=" ".join(sorted(used & meant)))
    warnings.use(lines)
    return replace(position.marked(colours), is_black_on_white=meaning.filled != _RED)


def take_cut(lines: list[Line]) -> tuple[list[Line], frozenset[Side]]:
    """Return the lines without any `cut: top left`, and the sides that it names."""
    kept, sides = [], set[Side]()
    for number, text in lines:
        match = _CUT.search(text)
        kept.append(Line(number, text[: match.start()].rstrip(" /") if match else text))
        for word in _CUT_WORD.findall(match[1].lower() if match else ""):
            if word not in (*_SIDES, "all", "and", "です"):
                raise InputError("grid-cut", number, found=word)
            sides |= {side for name, side in _SIDES.items() if word in (name, "all")}
    return [line for line in kept if line.text], frozenset(sides)


def without_solution(lines: list[Line], warnings: ParseWarnings) -> list[Line]:
    """Drop a section headed as the solution, unless it holds progress or clues."""
    start = next((n for n, (_, text) in enumerate(lines) if _SOLUTION.fullmatch(text)), 0)
    rows = "".join(takewhile(lambda row: not is_title(row), (t for _, t in lines[start + 1 :])))
    if not (start and rows) or set(rows) & {*_ONLY_COLOURS, *"23456789"}:
        return lines
    warnings.note("grid-solution", lines[start].number, last=lines[-1].number)
    return lines[:start]


def split(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Split the lines into those down to the last clue, and the rows of progress."""
    rows = [n for n, (_, text) in enumerate(lines) if text.strip() and set(text) <= _ROW_CHARACTERS]
    widths = {len(lines[n].text) for n in rows if set(lines[n].text) & _ONLY_COLOURS}
    rows = [n for n in rows if len(lines[n].text) in widths or not is_title(lines[n].text)]
    rows = rows[1:] if rows and is_size(lines[rows[0]].text) else rows
    start = _first_progress_row([lines[n] for n in rows], lines[: rows[0]]) if rows else 0
    if start == len(rows):
        return lines, []
    # A row that cannot be read is kept, to be refused. Skipping it would move the later rows up.
    top, width, kept = rows[start], len(lines[rows[start]].text.strip()), set(rows[start:])
    for n in range(rows[start - 1] + 1 if start else 0, len(lines)):
        text = lines[n].text.strip()
        is_inside = top < n < rows[-1] and text and (text[0] == ":" or not is_title(text))
        if is_inside or any(_is_mostly_marks(word, width) for word in text.split()):
            kept.add(n)
    return lines[: min(kept)], [lines[n] for n in sorted(kept)]


def _is_mostly_marks(word: str, width: int) -> bool:
    """Return whether a word is as wide as a row and mostly marks, not counting colour letters."""
    marks = [char for char in word if char in _ROW_CHARACTERS and char not in "RrBbWw"]
    return len(word) == width < 2 * len(marks) and bool(_MARKS & {*marks}) and not has_digit(word)


# What the marks mean


def _marks_by_cell(rows: list[GridRow], puzzle: Puzzle) -> dict[Cell, str]:
    """Return each cell's mark, or raise `InputError` if the rows do not fit the puzzle."""
    stops_early = len(rows) < puzzle.height and not _MARKS.isdisjoint(rows[-1].cells)
    for line, cells in rows:
        if (len(rows) != puzzle.height and not stops_early) or len(cells) != puzzle.width:
            raise InputError("grid-progress", line, rows=puzzle.height, columns=puzzle.width)
    return {(r, c): mark for r, row in enumerate(rows, 1) for c, mark in enumerate(row.cells, 1)}


def _meaning_of(marks: dict[Cell, str], position: Position) -> _Meaning:
    """Decide from the marks that are used which mean filled and which mean empty."""
    # Red is filled, as in the original puzzle. With no red, dark may be filled, as in apps.
    used = set(marks.values())
    in_red = _Meaning(_RED, _BLACK if used & _BLACK else _WHITE | _CROSSES)
    as_in_apps = _Meaning(_BLACK | _SOLID, _WHITE | (used & _CROSSES or _HOLLOW))
    if used & _RED:
        return in_red
    only_in_apps = _SOLID | _WHITE | _CROSSES | {OPEN} | (_HOLLOW if used & _DOTS else set())
    if position.is_black_on_white or used & only_in_apps:
        return as_in_apps
    # Black beside hollow squares is a red puzzle with no red cell yet. But a grid with no cell
    # left open looks the same, and only that one fits the clues.
    puzzle, colours = position.puzzle, as_in_apps.colours(marks)
    is_full = {True, False} == {*colours.values()} and len(marks) == puzzle.height * puzzle.width
    fits = is_full and ClueState.BROKEN not in clue_states(puzzle, colours, puzzle.whole).values()
    return as_in_apps if fits else in_red


def _is_understood(mark: str, clue: int | None, meaning: _Meaning, used: set[str]) -> bool:
    """Return whether the mark clearly means filled, empty or open."""
    is_colour = mark in meaning.filled or mark in meaning.empty
    if mark in _EITHER_COLOUR:
        return is_colour and len(used & _MARKS) > 1
    if is_colour or mark in _ALWAYS_COLOURS or (mark in _HOLLOW and used & _DOTS):
        return is_colour
    if mark.isdigit():  # Our own boards show a clue in place of its cell's colour.
        return mark == str(clue)
    return is_cell(mark) or mark == OPEN


# Where the progress starts


def _first_progress_row(rows: list[Line], above: list[Line]) -> int:
    """Return the index of the first row of progress, or `len(rows)` if there is none."""
    texts = [row.text for row in rows]
    steps = [below.number - row.number for row, below in pairwise(rows)]
    spacing = max(1, min(steps)) if len(steps) > 1 else 1
    gaps = [n for n, step in enumerate(steps, 1) if step > spacing]
    is_below_clues = any(holds_clues(line.text) for line in above)
    half = (len(rows) + 1) // 2
    top = texts[: gaps[0] if len(gaps) == 1 else half]
    colours = _colours_among(texts, [] if is_below_clues else top)
    coloured = [index for index, text in enumerate(texts) if colours & set(text)]
    first = coloured[0] if coloured else len(rows)
    # Our boards show clues among the marks, so emoji mean progress unless the clues are in emoji.
    emoji = set(EMOJI) - {*("" if is_below_clues else texts[0])}
    of_clues = [n for n in range(first) if has_digit(texts[n]) and emoji.isdisjoint(texts[n])]
    # A stray letter among the clues is no progress, and is reported as what it is.
    has_progress = len(coloured) > 1 or any(not has_digit(texts[n]) for n in coloured)
    if has_progress and not of_clues and is_below_clues:
        return 0  # The clues were in another notation.

    gaps = [n for n in gaps if n <= first]
    is_past_clues = max(gaps, default=0) > max(of_clues, default=0)
    is_untouched = is_past_clues and gaps == [len(rows) / 2] and gaps[0] > 1
    if is_untouched or (coloured and (is_past_clues or len(gaps) == 1)):
        return gaps[-1]
    # With no gap the two grids are equally tall, unless the progress stops early.
    middle = max([half, *(n + 1 for n in of_clues)])
    return min(first, middle) if has_progress else len(rows)


def _colours_among(rows: list[str], top: list[str]) -> set[str]:
    """Return the marks that are colours: all but the one that the `top` rows use for no clue."""
    blanks = [char for char in "".join(rows) if char in BLANKS and char != " "]
    # A mark that begins further down is a colour, unless it is the only one and is among digits.
    places = [*top, *(filter(has_digit, rows) if len({*blanks}) == 1 else ())]
    blank = blanks[0] if blanks and blanks[0] in "".join(places) else "."
    return _ONLY_COLOURS | _MARKS - {blank.lower(), blank.upper()}
