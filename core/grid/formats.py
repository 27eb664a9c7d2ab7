"""Read a puzzle as people write it, with their progress below it if they add that."""

import re
from dataclasses import dataclass

from core.cells import column_name
from core.errors import InputError, Remark
from core.grid import tatham
from core.grid.hints import Position, Side
from core.grid.puzzle import MAX_SIDE, NO_CLUE, Colours, Puzzle, check_sides
from core.grid.rows import Row, is_one_cell, read_lists, split_rows, unfold, usual_width
from core.text import Line, decode, read_lines

_BLANKS = ".-_?*xX#·•・･。ー―–—‐×□○◯〇~+= "
_MAYBE_COLOURS = set("xX#*×")
"""Marks for no clue that could also be someone's colouring, when other marks appear too."""
_COLOURS = {"R": True, "r": True, "赤": True, "B": False, "b": False, "黒": False}
_EMOJI = str.maketrans("🟥🔴🟡⭐⬛⚫⬜❌❓", "RRRRBB...")
_SHORTCODES = dict(
    zip(
        re.split(
            " ",
            "zero one two three four five six seven eight nine red_square red_circle yellow_circle "
            "star black_large_square black_circle white_large_square x question",
        ),
        "0123456789🟥🔴🟡⭐⬛⚫⬜❌❓",
        strict=True,
    )
)
_SIDES = {side.value: side for side in Side} | dict(zip("上下左右", Side, strict=True))

_CLEAN = re.compile(r"[0-9.\n]+")
_CUT = re.compile(r"(?:\bcut|切れ目)\s*:(.*)", re.IGNORECASE)
_SIZE = re.compile(r"[\s\"]*(\d{1,6})(?:[\s\"]*([\s,;x×X*])[\s\"]*(\d{1,6}))?[\s,;\"]*")
_BORDER = re.compile(
    r"[\s|:]*(?:\+[-=+]{2,}\+|[\u2500-\u257f ]*[─━═][\u2500-\u257f ]*)\s*|[| :]*\|[ :]*---[-|: ]*"
)
_WORD = re.compile(r"[^\W\d_xXRrBb赤黒ー〇]")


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
    return _Reader(read_lines(text)).read()


def write(position: Position) -> str:
    """Text that reads back as the same position."""
    puzzle, progress = position.puzzle, position.progress
    parts = [str(puzzle)]
    if progress:
        letters = {True: "R", False: "B", None: NO_CLUE}
        rows = (
            "".join(letters[progress.get((row, column))] for column in puzzle.whole.columns)
            for row in puzzle.whole.rows
        )
        parts.append("\n".join(rows))
    if position.cut:
        parts.append("cut: " + " ".join(side for side in Side if side in position.cut))
    return "\n\n".join(parts)


def read_sides(text: str, line: int | None = None) -> frozenset[Side]:
    words = re.findall(r"[上下左右]|[^\s,・と上下左右]+", text.lower())
    if "all" in words:
        return frozenset(Side)
    for word in words:
        if word not in _SIDES and word != "and":
            raise InputError("grid-cut", line, found=word)
    return frozenset(_SIDES[word] for word in words if word in _SIDES)


def _read_clean(text: str) -> Puzzle | None:
    if _CLEAN.fullmatch(text):
        rows = text.strip("\n").split("\n")
        if len(set(map(len, rows))) == 1 and rows[0]:
            check_sides(len(rows), len(rows[0]))
            return Puzzle(tuple(rows))
    return None


class _Reader:
    def __init__(self, lines: list[Line]) -> None:
        self.notes: list[Remark] = []
        self.cut: frozenset[Side] = frozenset()
        self.lines = [_without_emoji(self._take_cut(line)) for line in lines]

    def read(self) -> Reading:
        if puzzle := tatham.read_game(self.lines):
            below = [line for line in self.lines if _is_progress(line.text)]
            marks = split_rows([row for line in below for row in unfold(line)])
        else:
            clues, marks = self._halves(read_lists(self.lines) or self._plain_rows())
            puzzle = _puzzle(clues)
        return Reading(Position(puzzle, _progress(marks, puzzle), self.cut), tuple(self.notes))

    def _take_cut(self, line: Line) -> Line:
        if match := _CUT.search(line.text):
            self.cut |= read_sides(match[1], line.number)
            return Line(line.number, line.text[: match.start()].rstrip(" /"))
        return line

    def _plain_rows(self) -> list[Row]:
        body, titles = [], []
        for number, text in self.lines:
            if _is_prose(text):
                titles.append(Line(number, text))
            elif not _BORDER.fullmatch(text):
                body.append(Line(number, re.sub("[│┃║]", "|", text)))
        filled = [line for line in body if line.text.strip()]
        if not filled:
            raise InputError("grid-empty", titles[0].number if titles else None)
        if len(filled) <= 2 or "/" in filled[0].text:
            is_alone = len(filled) == 1
            body = [
                r
                for line in body
                for r in (unfold(line) if is_alone or "/" in line.text else [line])
            ]
        if len(filled) > 4 * MAX_SIDE:
            check_sides(len(filled), len(filled[0].text))
        rows = self._without_labels(self._below_size_line(body))
        self._pass_over(titles, rows)
        return rows

    def _pass_over(self, titles: list[Line], rows: list[Row]) -> None:
        """Words may stand above, below or between the grids, but they must not hide a row."""
        for number, text in titles:
            above = sum(row.line < number for row in rows)
            is_inside = 0 < above < len(rows)
            heads_progress = 2 * above == len(rows) and not any(map(_has_clue, rows[above:]))
            cells = split_rows([Line(number, text)])[0].cells
            bad = [cell for cell in cells if not _is_cell(cell)]
            is_row_like = len(cells) == usual_width(rows) and 2 * len(bad) <= len(cells)
            if bad and ((is_inside and not heads_progress) or (is_row_like and all(cells))):
                raise InputError("grid-cell", number, found=bad[0])
        if titles:
            self.notes.append(Remark("grid-title", titles[0].number, {"found": titles[0].text}))

    def _below_size_line(self, body: list[Line]) -> list[Row]:
        start = next((n for n, line in enumerate(body) if line.text.strip()), len(body))
        size = _SIZE.fullmatch(body[start].text) if start < len(body) else None
        if not size or not any(line.text.strip() for line in body[start + 1 :]):
            return split_rows(body)
        number, text = body[start]
        try:
            whole = split_rows(body)
        except InputError:
            whole = []
        is_row = bool(whole) and len(whole[0].cells) == usual_width(whole[1:] or whole)
        try:
            rest = split_rows(body[start + 1 :])
        except InputError:
            if is_row:
                return whole
            raise
        height, width = len(self._halves(rest, quietly=True)[0]), usual_width(rest)
        fits = sorted((int(size[1]), int(size[3] or size[1]))) == sorted((height, width))
        if fits and is_row and size[3] and size[2] not in "x×X*" and all(whole[0].cells):
            raise InputError("grid-size-or-row", number, found=text.strip())
        if fits and (size[3] or not is_row):
            return rest
        if is_row or not size[3]:
            return whole or split_rows(body)
        raise InputError("grid-size-line", number, found=text.strip(), rows=height, columns=width)

    def _without_labels(self, rows: list[Row]) -> list[Row]:
        """Drop the column heads and row numbers that a spreadsheet or data frame adds."""
        numbers = [row.cells[0] if row.cells else "" for row in rows]
        if len(rows) > 3 and not numbers[0] and _counts_up(rows[0].cells[1:]):
            if not _counts_up(numbers[1:]):
                return rows
            self.notes.append(Remark("grid-labels", rows[0].line))
            return [Row(line, cells[1:]) for line, cells in rows[1:]]
        has_heads = any(_is_column_heads(line.text) for line in self.lines)
        if has_heads and len(rows) > 1 and _counts_up(numbers):
            heads = next(line for line in self.lines if _is_column_heads(line.text))
            if len(re.findall("[A-Z]+", heads.text)) < usual_width(rows):
                return [Row(line, cells[1:]) for line, cells in rows]
        return rows

    def _halves(self, rows: list[Row], *, quietly: bool = False) -> tuple[list[Row], list[Row]]:
        """The rows of clues, and the rows of progress."""
        middle = len(rows) // 2
        coloured = [n for n, row in enumerate(rows) if any(cell in _COLOURS for cell in row.cells)]
        gaps = [n for n in range(1, len(rows)) if rows[n].line > rows[n - 1].line + 1]
        if coloured and any(map(_has_clue, rows[coloured[0] :])) and coloured[0] < middle:
            return rows, []  # A stray letter among the clues, which is reported as such.
        if coloured:
            is_even = len(rows) % 2 == 0 and coloured[0] >= middle
            end = middle if is_even else gaps[0] if len(gaps) == 1 else coloured[0]
            is_stray = len(coloured) == 1 and not gaps and any(map(_has_clue, rows[end:]))
            return (rows, []) if is_stray else (rows[:end], rows[end:])
        if (
            gaps == [middle]
            and len(rows) == 2 * middle > 2
            and not any(map(_has_clue, rows[middle:]))
        ):
            return rows[:middle], rows[middle:]
        if len(gaps) == 1 < len(rows) - 1 and not quietly:
            self.notes.append(Remark("grid-gap", rows[gaps[0]].line, {"rows": len(rows)}))
        return rows, []


def _without_emoji(line: Line) -> Line:
    """One of our own boards, as Discord copies it, turned back into letters."""
    text = re.sub(r":regional_indicator_\w:|[🇦-🇿]", "", line.text)
    text = re.sub(r":(\w+):", lambda code: _SHORTCODES.get(code[1], code[0]), text)
    if (letters := text.translate(_EMOJI)) != text:
        text = "".join(re.sub(r"^\s*\d+\s+(?=\S{3}|\D)", "", letters).split())
    return Line(line.number, text)


def _is_prose(text: str) -> bool:
    if _is_column_heads(text) or re.match(r"\s*(//|#+ ?\w*[^\W\d_]|# \d+\s*$)", text):
        return True
    words = [word for word in re.findall(r"[^\W\d_]+", text) if not is_one_cell(word)]
    # O, l and I are what 0 and 1 are mistyped as, so they alone do not make a word.
    return any(
        _WORD.search(word) and (not word.isascii() or (len(word) > 1 and word.strip("OolI")))
        for word in words
    )


def _is_column_heads(text: str) -> bool:
    words = re.findall(r"\w+", text)
    return len(words) > 1 and all(word == column_name(n) for n, word in enumerate(words, 1))


def _is_progress(text: str) -> bool:
    return bool(text.strip()) and all(char in _COLOURS or char in ". /" for char in text)


def _counts_up(cells: list[str]) -> bool:
    return any(cells == [str(n + first) for n in range(len(cells))] for first in (0, 1))


def _has_clue(row: Row) -> bool:
    return any(map(_is_clue, row.cells))


def _is_clue(cell: str) -> bool:
    return len(cell) == 1 and "0" <= cell <= "9"


def _is_cell(cell: str) -> bool:
    return _is_clue(cell) or (len(cell) <= 1 and cell in _BLANKS) or is_one_cell(cell)


def _puzzle(rows: list[Row]) -> Puzzle:
    if not rows:
        raise InputError("grid-empty")
    width = usual_width(rows)
    check_sides(len(rows), width)
    marks: set[str] = set()
    for ordinal, (line, cells) in enumerate(rows, 1):
        for cell in cells:
            if not _is_cell(cell):
                raise InputError("grid-clue" if cell.isdigit() else "grid-cell", line, found=cell)
        if len(cells) != width:
            raise InputError("grid-ragged", line, row=ordinal, cells=len(cells), expected=width)
        marks.update(cell for cell in cells if not _is_clue(cell))
        if marks & _MAYBE_COLOURS and len({mark.lower() for mark in marks}) > 1:
            raise InputError("grid-mixed-marks", line, found=min(marks & _MAYBE_COLOURS))
    return Puzzle(
        tuple("".join(cell if _is_clue(cell) else NO_CLUE for cell in row.cells) for row in rows)
    )


def _progress(rows: list[Row], puzzle: Puzzle) -> Colours:
    colours = {}
    for row, (line, cells) in enumerate(rows, 1):
        if len(rows) != puzzle.height or len(cells) != puzzle.width:
            raise InputError("grid-progress", line, rows=puzzle.height, columns=puzzle.width)
        for column, cell in enumerate(cells, 1):
            is_own_clue = _is_clue(cell) and int(cell) == puzzle.clue((row, column))
            if cell in _COLOURS:
                colours[row, column] = _COLOURS[cell]
            elif not is_own_clue and (
                _is_clue(cell) or cell in _MAYBE_COLOURS or not _is_cell(cell)
            ):
                raise InputError("grid-progress-cell", line, found=cell)
    return colours
