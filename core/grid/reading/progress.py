"""What someone adds below the clues: a second grid with their colours, and a fragment's cuts."""

import re
from itertools import pairwise, takewhile

from core.cells import Cell
from core.errors import InputError
from core.grid.position import Position, Side
from core.grid.puzzle import Colours, Puzzle
from core.grid.reading.ledger import Ledger
from core.grid.reading.rows import BLANKS, has_digit, is_cell, is_clue, split_rows
from core.grid.reading.titles import is_title
from core.text import Line

_RED, _BLACK, _WHITE, _CROSSES = set("Rr赤🟥🔴🟡⭐"), set("Bb黒⬛⚫"), set("Ww白⚪"), set("xX×✕")
_SOLID, _HOLLOW = set("■●█#*"), set("□○◯〇⬜")
_EITHER_COLOUR = set("#*xX×")  # Only a second mark shows which colour one of these is.
_MARKS = _RED | _BLACK | _WHITE | _CROSSES | _SOLID | _HOLLOW
_ONLY_COLOURS = _MARKS - {*BLANKS, *"Ww"} | {"🟦"}  # The rest may also mean no clue, or width.
_ROW_CHARACTERS = {*_MARKS, *BLANKS, *"🟦0123456789\t,;|"}
_EMOJI = "🟥🔴🟡⭐⬛⚫⬜⚪🟦❌❓"
_NAMES = """zero one two three four five six seven eight nine red_square red_circle yellow_circle
star black_large_square black_circle white_large_square white_circle blue_square x question"""
_SHORTCODES = dict(zip(_NAMES.split(), f"0123456789{_EMOJI}", strict=True))
_COLUMN_HEADS = re.compile(r"[\s#]*(?:(?::regional_indicator_\w:|[🇦-🇿])\s*)+")  # `# 🇦🇧🇨`
_SIDES = {side.value: side for side in Side} | dict(zip("上下左右", Side, strict=True))
# `top and left.` or `上と左です`, to the end of the line
_ONLY_SIDES = rf"(?:(?:{'|'.join(_SIDES)}|all|and)[\s,・と]*+)++(?:です)?[.。]?\s*+$"
# `cut: anything`, or `cut at top`
_CUT = re.compile(rf"(?i)(?:\bcut|切れ目)(?:\s*+[:=]|(?: at| on|は)?\s*+(?={_ONLY_SIDES}))(.*)")
_SOLUTION = re.compile(r"(?i)\W*+(?:solution|answer|解答|答え)\W*")  # [solution]
_CUT_WORD = re.compile(r"[上下左右]|[^\s,.。・と上下左右]+")  # top, or 上


def take_cut(lines: list[Line]) -> tuple[list[Line], frozenset[Side]]:
    """The lines without any `cut: top left`, and the sides that it names."""
    kept, sides = [], set[Side]()
    for number, text in lines:
        match = _CUT.search(text)
        kept.append(Line(number, text[: match.start()].rstrip(" /") if match else text))
        for word in _CUT_WORD.findall(match[1].lower() if match else ""):
            if word not in (*_SIDES, "all", "and", "です"):
                raise InputError("grid-cut", number, found=word)
            sides |= {side for name, side in _SIDES.items() if word in (name, "all")}
    return [line for line in kept if line.text], frozenset(sides)


def without_coordinates(line: Line) -> Line:
    """A line of one of our own boards, as Discord copies it, with one character for each cell."""
    text = re.sub(r":([a-z_]+):", lambda code: _SHORTCODES.get(code[1], code[0]), line.text)  # :x:
    if set(text) & set(_EMOJI) and set(text) <= {*_ROW_CHARACTERS, *_EMOJI}:
        row = re.sub(r"^\s*+\d++\s++(?=\S\S)", "", text)  # The `12 ` before a row
        cross = "×" if row == text else "."  # On our own, numbered, boards it marks a fault.
        text = row.replace(" ", "").replace("❌", cross).replace("❓", ".")
    return Line(line.number, "" if _COLUMN_HEADS.fullmatch(line.text) else text)


def without_solution(lines: list[Line], ledger: Ledger) -> list[Line]:
    """A section headed as the solution is passed over, unless it holds progress or clues."""
    start = next((n for n, (_, text) in enumerate(lines) if _SOLUTION.fullmatch(text)), 0)
    rows = "".join(takewhile(lambda row: not is_title(row), (t for _, t in lines[start + 1 :])))
    if not (start and rows) or set(rows) & {*_ONLY_COLOURS, *"23456789"}:
        return lines
    ledger.note("grid-solution", lines[start].number, last=lines[-1].number)
    return lines[:start]


def split(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines down to the last clue, and the rows of progress."""
    rows = [n for n, (_, text) in enumerate(lines) if text.strip() and set(text) <= _ROW_CHARACTERS]
    widths = {len(lines[n].text) for n in rows if set(lines[n].text) & _ONLY_COLOURS}
    rows = [n for n in rows if len(lines[n].text) in widths or not is_title(lines[n].text)]
    start = _start([lines[n] for n in rows], lines[: rows[0]]) if rows else 0
    return lines[: [*rows, len(lines)][start]], [lines[n] for n in rows[start:]]


def _start(rows: list[Line], above: list[Line]) -> int:
    """The index of the first row of progress, or the number of rows if there is none."""
    texts = [text for _, text in rows]
    # A grid has one mark for no clue, so two more, such as `#` and `x`, are colours.
    others = _MARKS & set("".join(texts)) - {*texts[0].lower(), *texts[0].upper()}
    colours = others if len(others) > 1 and not others & _ONLY_COLOURS else _ONLY_COLOURS
    coloured = [n for n, text in enumerate(texts) if not colours.isdisjoint(text)]
    first, middle = min(coloured, default=len(rows)), (len(rows) + 1) // 2
    steps = [below.number - row.number for row, below in pairwise(rows)]
    spacing = max(1, min(steps)) if len(steps) > 1 else 1
    gaps = [n for n, step in enumerate(steps, 1) if step > spacing and n <= first]
    typed = [n for n in range(first) if has_digit(texts[n]) and set(_EMOJI).isdisjoint(texts[n])]
    follows_other_notation = has_digit("".join(text for _, text in above)) and not typed
    gap = max(gaps, default=0)
    # With several gaps, the last may be one between rows of clues.
    is_among_clues = len(gaps) > 1 and gap <= max(typed, default=0)
    if (gap or follows_other_notation) and not is_among_clues:
        head, tail = "".join(texts[:gap]), "".join(texts[gap:])
        # Among digits, a single new mark such as `x` only means no clue.
        has_new_marks = len(_MARKS & set(tail) - set(head)) > has_digit(tail)
        is_untouched = gaps == [len(rows) / 2] and gap > 1 and not has_digit(tail)
        if coloured or has_new_marks or is_untouched:
            return gap
    if not coloured or (coloured == [first] and has_digit(texts[first])):
        return len(rows)  # A stray letter among the clues is reported as such.
    # With no gap the two grids are equally tall, unless the progress stops early.
    shows_clues = has_digit("".join(texts[first:]))
    return min(first, middle if shows_clues else max([middle, *(n + 1 for n in typed)]))


def read(lines: list[Line], position: Position, ledger: Ledger) -> Position:
    """The position with these rows as its progress. Rows at the bottom may be left out."""
    puzzle, rows, marks = position.puzzle, split_rows(lines), dict[Cell, str]()
    is_short = len(rows) < puzzle.height and not _MARKS.isdisjoint(rows[-1].cells)
    for row, (line, cells) in enumerate(rows, 1):
        if (len(rows) != puzzle.height and not is_short) or len(cells) != puzzle.width:
            raise InputError("grid-progress", line, rows=puzzle.height, columns=puzzle.width)
        marks |= {(row, column): cell for column, cell in enumerate(cells, 1)}
    used = set(marks.values())
    hollow = used & _HOLLOW - set(_EMOJI) if "." in used else set()  # The dots are what is open.
    filled, empty = _RED, _BLACK if used & _BLACK else _WHITE | _CROSSES
    if not used & _RED:
        dark, light = _BLACK | _SOLID, _WHITE | (used & _CROSSES or _HOLLOW)
        as_in_apps = {cell: mark in dark for cell, mark in marks.items() if mark in dark | light}
        # Black alone, or beside hollow squares, may also be a red puzzle with no red cell yet.
        is_sure = position.is_black_on_white or used & (
            _SOLID | _WHITE | _CROSSES | {"🟦", *hollow}
        )
        if is_sure or (used & _BLACK and used & _HOLLOW and _fits(as_in_apps, puzzle)):
            filled, empty = dark, light
    colours = {cell: mark in filled for cell, mark in marks.items() if mark in filled | empty}
    known = filled | empty if len(used & _MARKS) > 1 else (filled | empty) - _EITHER_COLOUR
    for cell, mark in marks.items():
        # Our own boards show a clue in place of its cell's colour.
        is_open = int(mark) == puzzle.clue(cell) if is_clue(mark) else is_cell(mark) or mark == "🟦"
        if mark not in known and (mark in _EITHER_COLOUR or mark in hollow or not is_open):
            raise InputError("grid-progress-cell", rows[cell[0] - 1].number, found=mark)
    if is_short or not colours:
        ledger.note("grid-progress-rows", rows[0].number, rows=len(rows))
    for kind, meant in (("grid-marks-filled", filled), ("grid-marks-empty", empty)):
        if not used & _RED and used & meant:
            ledger.note(kind, rows[0].number, found=" ".join(sorted(used & meant)))
    ledger.use(lines)
    return Position(puzzle, {**position.progress, **colours}, is_black_on_white=filled is not _RED)


def _fits(colours: Colours, puzzle: Puzzle) -> bool:
    """Whether the colours break no clue."""
    blocks = ((n, list(map(colours.get, puzzle.block(cell)))) for cell, n in puzzle.clues().items())
    return all(block.count(True) <= n <= len(block) - block.count(False) for n, block in blocks)
