"""What someone adds below the clues: a second grid with their colours, and a fragment's cuts."""

import re
from itertools import pairwise, takewhile

from core.errors import InputError
from core.grid.position import Side
from core.grid.reading.ledger import Ledger
from core.grid.reading.marks import MARKS, OPEN
from core.grid.reading.rows import BLANKS, has_digit
from core.grid.reading.titles import is_title
from core.text import Line

_ONLY_COLOURS = MARKS - {*BLANKS, *"Ww"} | {OPEN}  # The rest may also mean no clue, or width.
_ROW_CHARACTERS = {*MARKS, *BLANKS, OPEN, *"0123456789\t,;|"}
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
    texts = [row.text for row in rows]
    coloured = _coloured(texts)
    first = coloured[0] if coloured else len(rows)
    of_clues = [n for n in range(first) if has_digit(texts[n]) and set(_EMOJI).isdisjoint(texts[n])]
    gaps = [n for n in _gaps(rows) if n <= first]

    # Progress starts after the last gap, or at once if the clues were in another notation.
    gap = gaps[-1] if gaps else 0
    follows_other_notation = not of_clues and any(has_digit(line.text) for line in above)
    is_among_clues = len(gaps) > 1 and gap <= max(of_clues, default=0)
    if (gap or follows_other_notation) and not is_among_clues:
        is_untouched = gaps == [len(rows) / 2] and gap > 1 and not any(map(has_digit, texts[gap:]))
        if coloured or is_untouched or _brings_new_marks(texts[:gap], texts[gap:]):
            return gap

    if not coloured or (len(coloured) == 1 and has_digit(texts[first])):
        return len(rows)  # A stray letter among the clues is reported as such.
    # With no gap the two grids are equally tall, unless the progress stops early.
    middle = (len(rows) + 1) // 2
    if of_clues and not any(map(has_digit, texts[first:])):
        middle = max(middle, of_clues[-1] + 1)
    return min(first, middle)


def _coloured(texts: list[str]) -> list[int]:
    """A grid has one mark for no clue, so two more, such as `#` and `x`, are colours too."""
    others = MARKS & set("".join(texts)) - {*texts[0].lower(), *texts[0].upper()}
    colours = others if len(others) > 1 and not others & _ONLY_COLOURS else _ONLY_COLOURS
    return [index for index, text in enumerate(texts) if not colours.isdisjoint(text)]


def _gaps(rows: list[Line]) -> list[int]:
    """The rows that have more blank lines above them than rows usually do."""
    steps = [below.number - row.number for row, below in pairwise(rows)]
    spacing = max(1, min(steps)) if len(steps) > 1 else 1
    return [index for index, step in enumerate(steps, 1) if step > spacing]


def _brings_new_marks(head: list[str], tail: list[str]) -> bool:
    """Among digits, a single new mark such as `x` only means no clue."""
    new = MARKS & set("".join(tail)) - set("".join(head))
    return len(new) >= (2 if any(map(has_digit, tail)) else 1)
