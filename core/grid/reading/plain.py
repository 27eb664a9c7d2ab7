"""A grid as lines of text, among titles, borders, a size line and a spreadsheet's labels."""

import re
from contextlib import suppress
from itertools import pairwise

from core.errors import InputError
from core.grid.position import Position
from core.grid.puzzle import MAX_SIDE, check_sides
from core.grid.reading.decoration import without_decoration, without_labels, without_underline
from core.grid.reading.ledger import Ledger
from core.grid.reading.rows import Row, is_word_for_blank, size_in, split_rows, usual_width
from core.grid.reading.titles import column_heads, is_title, with_rows_among
from core.text import Line

_WRITTEN_BREAK = re.compile(r"(?<![Nn])/|\\n")  # The slash in `.3./.3.`, but not in N/A
_SEPARATED = re.compile(r"[^\s,;|][ \t,;|]++[^\s,;|]")  # `4 6` or `4,6`
_ROWS_IN_A_SENTENCE = re.compile(r"(?<![\w./])(?=[0-9/]*\.)[0-9.]{2,}(?:/[0-9.]+)+")  # .3./.3.


def unfolded(lines: list[Line], ledger: Ledger) -> list[Line]:
    """Rows that share a line, each on its own. A slash always ends a row; other marks may."""
    written = [line for line in lines if line.text.strip() and not is_title(line.text)]
    result = []
    for number, text in lines:
        parts = [text]
        if is_title(text):
            if not written and (rows := _ROWS_IN_A_SENTENCE.search(text)) and "{" not in text:
                parts = rows[0].split("/")
                ledger.note("grid-row-in-words", number, found=rows[0])
        elif _WRITTEN_BREAK.search(text):
            parts = [part for part in _WRITTEN_BREAK.split(text) if part]
            # A command's option turns the line break above the progress into a space.
            if all(len(word) == len(parts[0]) > 1 for part in parts for word in part.split()):
                parts = [word for part in parts for word in part.split() or [part]]
        elif len(written) == 1 and set(text).isdisjoint("[({"):
            parts = _rows_on_one_line(text)
        result += [Line(number, part) for part in parts]
    return result


def read_plain(lines: list[Line], ledger: Ledger) -> Position | None:
    titles = [line for line in lines if is_title(line.text)]
    drawn = [line for line in lines if not is_title(line.text)]
    body = without_decoration(drawn)
    filled = [line for line in body if line.text.strip()]
    if len(filled) > 2 * MAX_SIDE:
        check_sides(len(filled), len(filled[0].text))
    if len(filled) == 1 and size_in(size := filled[0].text.strip()) and set(size) & set("x×"):
        raise InputError("grid-size-only", filled[0].number, found=size)
    if not filled or not (rows := _below_size_line(body, filled, ledger)):
        return None
    letters = max((column_heads(text) for _, text in titles), default=0)
    is_separated = any(_SEPARATED.search(text) for _, text in filled)
    rows = without_labels(without_underline(titles, rows), letters, is_separated, ledger)
    rows = with_rows_among(titles, rows, usual_width(rows), ledger)
    position = ledger.accept(rows)
    ledger.use(drawn)
    _check_gaps(rows, {line.number for line in lines if line.text.strip()}, ledger)
    sides = [row.cells[0] for row in rows], [row.cells[-1] for row in rows]
    if not all("".join(edge).strip() for edge in (rows[0].cells, rows[-1].cells, *sides)):
        ledger.note("grid-empty-edge", rows[0].number, rows=len(rows), columns=usual_width(rows))
    return position


def _rows_on_one_line(text: str) -> list[str]:
    if ";" in text and re.search(r"[^\s;][, ][^\s;]", text):  # 4 6;6 9
        return [part for part in text.split(";") if part.strip()]
    words = re.findall(r"[^\s,;|\"']+", text)  # .3. in `".3.", ".3."`
    are_rows = len(words) > 1 and all(len(w) > 1 and not is_word_for_blank(w) for w in words)
    return words if are_rows else [text]


def _below_size_line(body: list[Line], filled: list[Line], ledger: Ledger) -> list[Row]:
    """The rows, without the first line or two if they give the size, in either order."""
    (number, text), below = filled[0], body[body.index(filled[0]) + 1 :]
    sides = [line.text.rstrip(" ") for line in body[:2]]
    if all(map(str.isdigit, sides)) and str(len(body) - 2) in sides and len(filled[-1].text) > 2:
        text, below = "×".join(sides), body[2:]
    if len(filled) == 1 or not (size := size_in(text)):
        return split_rows(body)
    whole, rest, is_number = [], [], text.strip(' \t,;"').isdigit()
    with suppress(InputError):
        whole = split_rows([Line(number, text), *below])
    is_row = len(whole) > 1 and len(whole[0].cells) == usual_width(whole[1:])
    with suppress(InputError):
        rest = [] if is_row and (is_number or not all(whole[0].cells[:2])) else split_rows(below)
    height, width, found = len(rest), usual_width(rest), text.strip()
    if rest and size == sorted((height, width)):
        if is_row and set(text).isdisjoint("x×X*") and all(whole[0].cells):
            raise InputError("grid-size-or-row", number, found=found)
        if is_row:
            ledger.note("grid-title", number, found=found, count=1, last=number)
        return rest
    if rest and not is_row and not is_number:
        raise InputError("grid-size-line", number, found=found, rows=height, columns=width)
    return split_rows(body)


def _check_gaps(rows: list[Row], written: set[int], ledger: Ledger) -> None:
    """Blank lines may space out the rows of one grid, but not join blocks the shape of a grid."""
    between = [range(above.number + 1, row.number) for above, row in pairwise(rows)]
    gaps = [n for n, numbers in enumerate(between, 1) if not written.issuperset(numbers)]
    shortest = min(end - start for start, end in pairwise([0, *gaps, len(rows)]))
    if gaps and 2 * shortest > max(len(rows[0].cells), 4):
        raise InputError("grid-several", rows[gaps[0]].number)
    if 0 < len(gaps) < len(rows) - 1:
        ledger.note("grid-gap", rows[gaps[0]].number, rows=len(rows))
