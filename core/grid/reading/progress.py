"""What someone adds below the clues: a second grid with their colours, and a fragment's cuts."""

import re
from collections.abc import Iterable
from itertools import pairwise

from core.errors import InputError
from core.grid.position import Side
from core.grid.puzzle import Colours, Puzzle
from core.grid.reading.rows import BLANKS, MAYBE_COLOURS, is_cell, is_clue, split_rows
from core.text import Line

_COLOURS = {"R": True, "r": True, "赤": True, "B": False, "b": False, "黒": False}
_ROW_CHARACTERS = {*_COLOURS, *BLANKS, *"0123456789\t,;|"}
_LETTERS = str.maketrans("🟥🔴🟡⭐⬛⚫⬜❌❓", "RRRRBB...")
_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SHORTCODES = {name: str(digit) for digit, name in enumerate(_DIGIT_NAMES)} | {
    "red_square": "🟥",
    "red_circle": "🔴",
    "yellow_circle": "🟡",
    "star": "⭐",
    "black_large_square": "⬛",
    "black_circle": "⚫",
    "white_large_square": "⬜",
    "x": "❌",
    "question": "❓",
}
_COLUMN_HEADS = re.compile(r"[\s#]*(?:(?::regional_indicator_\w:|[🇦-🇿])\s*)+")
_SIDES = {side.value: side for side in Side} | dict(zip("上下左右", Side, strict=True))
_ONLY_SIDES = rf"(?:(?:{'|'.join(_SIDES)}|all|and)[\s,・と]*)+(?:です)?[.。]?\s*$"
_CUT = re.compile(rf"(?i)(?:\bcut|切れ目)(?:\s*[:=]|(?: at| on|は)?\s*(?={_ONLY_SIDES}))(.*)")


def take_cut(lines: list[Line]) -> tuple[list[Line], frozenset[Side]]:
    """The lines without any `cut: top left`, and the sides that it names."""
    kept, sides = [], set[Side]()
    for number, text in lines:
        match = _CUT.search(text)
        kept.append(Line(number, text[: match.start()].rstrip(" /") if match else text))
        for word in re.findall(
            r"[上下左右]|[^\s,.。・と上下左右]+", match[1].lower() if match else ""
        ):
            if word not in (*_SIDES, "all", "and", "です"):
                raise InputError("grid-cut", number, found=word)
            sides |= {side for name, side in _SIDES.items() if word in (name, "all")}
    return kept, frozenset(sides)


def without_emoji(line: Line) -> Line:
    """A row of one of our own boards, as Discord copies it, turned back into letters."""
    if line.text.isascii() and ":" not in line.text:
        return line
    if _COLUMN_HEADS.fullmatch(line.text):
        return Line(line.number, "")
    text = re.sub(r":([a-z_]+):", lambda code: _SHORTCODES.get(code[1], code[0]), line.text)
    if (letters := text.translate(_LETTERS)) != text and set(letters) <= _ROW_CHARACTERS:
        text = re.sub(r"^\s*\d+\s+(?=\S\S)", "", letters).replace(" ", "")
    return Line(line.number, text)


def split(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines down to the last clue, and the rows of progress."""
    rows = [n for n, (_, text) in enumerate(lines) if text.strip() and set(text) <= _ROW_CHARACTERS]
    coloured = [n for n in rows if _COLOURS.keys() & lines[n].text]
    after_gaps = [n for before, n in pairwise(rows) if lines[n].number > lines[before].number + 1]
    middle = rows[(len(rows) + 1) // 2] if len(rows) > 1 else None  # A size line makes it odd.

    def has_clues(indices: Iterable[int]) -> bool:
        return any(re.search(r"\d", lines[n].text) for n in indices)

    if not coloured:
        # A second grid with nothing coloured yet.
        if (
            after_gaps != [middle]
            or len(rows) % 2
            or len(rows) < 4
            or has_clues(rows[len(rows) // 2 :])
        ):
            return lines, []
        start = after_gaps[0]
    elif not has_clues(n for n in rows if n < coloured[0]) and has_clues(range(rows[0])):
        start = rows[0]  # The clues were a game ID or a list.
    elif len(after_gaps) == 1 and after_gaps[0] <= coloured[0]:
        start = after_gaps[0]
    elif len(coloured) == 1 and has_clues(coloured):
        return lines, []  # A stray letter among the clues, which is reported as such.
    else:
        start = min(coloured[0], middle or coloured[0])
    return lines[:start], [lines[n] for n in rows if n >= start]


def read(lines: list[Line], puzzle: Puzzle) -> Colours:
    rows, colours = split_rows(lines), {}
    for row, (line, cells) in enumerate(rows, 1):
        if len(rows) != puzzle.height or len(cells) != puzzle.width:
            raise InputError("grid-progress", line, rows=puzzle.height, columns=puzzle.width)
        for column, cell in enumerate(cells, 1):
            if cell in _COLOURS:
                colours[row, column] = _COLOURS[cell]
                continue
            # Our own boards show a clue in place of its cell's colour.
            is_stray_clue = is_clue(cell) and int(cell) != puzzle.clue((row, column))
            if is_stray_clue or cell.lower() in MAYBE_COLOURS or not is_cell(cell):
                raise InputError("grid-progress-cell", line, found=cell)
    return colours
