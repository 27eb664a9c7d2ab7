"""A grid as lines of text, among titles, borders, a size line and a spreadsheet's labels."""

import re
from contextlib import suppress
from itertools import pairwise

from core.cells import column_name
from core.errors import InputError, Remark
from core.grid.puzzle import MAX_SIDE, check_sides
from core.grid.rows import Row, is_cell, is_word_for_blank, split_rows, usual_width
from core.text import Line

_SIZE = re.compile(r"(\d{1,6})(?:\s*([\s,;x×X*])\s*(\d{1,6}))?")
_BORDER = re.compile(r"\+[-=+]{2,}\+|(?=.*[─━═])[\u2500-\u257f ]+|\|( *:?---+:? *\|){2,}")
_COMMENT = re.compile(r"\s*(//|# \d+\s*$)")
_WRITTEN_BREAK = re.compile(r"/|\\n")
_ROWS_IN_A_SENTENCE = re.compile(r"(?<![\w./])(?=[0-9/]*\.)[0-9.]{2,}(?:/[0-9.]+)+")


def unfolded(lines: list[Line]) -> list[Line]:
    """Rows that share a line, each on its own. A slash always ends a row; other marks may."""
    written = [line for line in lines if line.text.strip() and not _is_prose(line.text)]
    result = []
    for number, text in lines:
        parts = [text]
        if _is_prose(text):
            if not written and (rows := _ROWS_IN_A_SENTENCE.search(text)) and "{" not in text:
                parts = rows[0].split("/")
        elif _WRITTEN_BREAK.search(text):
            parts = [part for part in _WRITTEN_BREAK.split(text) if part]
        elif len(written) == 1 and not re.search(r"[\[({]", text):
            parts = _rows_on_one_line(text)
        result += [Line(number, part) for part in parts]
    return result


def read_table(lines: list[Line], notes: list[Remark]) -> list[Row]:
    """The rows. Whatever is passed over or assumed on the way is added to `notes`."""
    titles = [line for line in lines if _is_prose(line.text)]
    body = [
        Line(number, re.sub("[│┃║]", "|", text))
        for number, text in lines
        if not _is_prose(text) and not _BORDER.fullmatch(text.strip())
    ]
    filled = [line for line in body if line.text.strip()]
    if len(filled) > 2 * MAX_SIDE:
        check_sides(len(filled), len(filled[0].text))
    if not filled or not (rows := _below_size_line(body, filled[0])):
        raise InputError("grid-empty")
    rows = _without_labels(rows, titles, notes)
    _check_titles(titles, rows)
    if titles:
        notes.append(Remark("grid-title", titles[0].number, {"found": titles[0].text}))
    gaps = [row.line for above, row in pairwise(rows) if row.line > above.line + 1]
    if len(gaps) == 1 and len(rows) > 2:
        notes.append(Remark("grid-gap", gaps[0], {"rows": len(rows)}))
    return rows


def _rows_on_one_line(text: str) -> list[str]:
    if ";" in text and re.search(r"[^\s;][, ][^\s;]", text):
        return [part for part in text.split(";") if part.strip()]
    words = re.findall(r"[^\s,;|\"']+", text)
    are_rows = len(words) > 1 and all(len(w) > 1 and not is_word_for_blank(w) for w in words)
    return words if are_rows else [text]


def _is_prose(text: str) -> bool:
    if _COMMENT.match(text) or _is_column_heads(text):
        return True
    words = re.findall(r"[^\W\d_ー〇赤黒]+", text.replace("\\n", " "))
    # Marks, colours, and what 0 and 1 are mistyped as, do not make a word.
    return any(
        not word.isascii() or (len(word) > 1 and word.strip("xXRrBbOolI"))
        for word in words
        if not is_word_for_blank(word)
    )


def _is_column_heads(text: str) -> bool:
    words = re.findall(r"\w+", text)
    return len(words) > 1 and all(word == column_name(n) for n, word in enumerate(words, 1))


def _check_titles(titles: list[Line], rows: list[Row]) -> None:
    """Words may stand above or below the grid, but a row with a slip in it is not a title."""
    width = usual_width(rows)
    for number, text in titles:
        cells = [cell for row in split_rows([Line(number, text)]) for cell in row.cells]
        bad = [cell for cell in cells if not is_cell(cell)]
        has_clue = any(map(str.isdigit, cells))
        is_row_like = len(cells) == width and 2 * len(bad) <= width and (all(cells) or has_clue)
        if bad and (is_row_like or rows[0].line < number < rows[-1].line):
            raise InputError("grid-cell", number, found=bad[0])


def _below_size_line(body: list[Line], first: Line) -> list[Row]:
    """The rows, without the first line if that gives the size, in either order."""
    size = _SIZE.fullmatch(first.text.replace('"', "").strip(" \t,;"))
    below = body[body.index(first) + 1 :]
    if not size or not any(line.text.strip() for line in below):
        return split_rows(body)
    whole, is_row = [], False
    with suppress(InputError):
        whole = split_rows(body)
        is_row = len(whole) > 1 and len(whole[0].cells) == usual_width(whole[1:])
    if is_row and not size[3]:
        return whole
    try:
        rest = split_rows(below)
    except InputError:
        return split_rows(body)
    height, width = len(rest), usual_width(rest)
    if sorted((int(size[1]), int(size[3] or size[1]))) == sorted((height, width)):
        if is_row and size[2] not in "x×X*" and all(whole[0].cells):
            raise InputError("grid-size-or-row", first.number, found=size[0])
        return rest
    if is_row or not size[3]:
        return whole or split_rows(body)
    raise InputError("grid-size-line", first.number, found=size[0], rows=height, columns=width)


def _without_labels(rows: list[Row], titles: list[Line], notes: list[Remark]) -> list[Row]:
    """Drop the column heads and row numbers that a spreadsheet or a data frame adds."""
    firsts = ["".join(row.cells[:1]) for row in rows]
    if len(rows) > 3 and not firsts[0] and _counts_up(rows[0].cells[1:]) and _counts_up(firsts[1:]):
        notes.append(Remark("grid-labels", rows[0].line))
        return [Row(line, cells[1:]) for line, cells in rows[1:]]
    heads = [re.findall(r"\w+", text) for _, text in titles if _is_column_heads(text)]
    if heads and len(heads[0]) < usual_width(rows) and _counts_up(firsts):
        return [Row(line, cells[1:]) for line, cells in rows]
    return rows


def _counts_up(cells: list[str]) -> bool:
    return any(cells == [str(n + first) for n in range(len(cells))] for first in (0, 1))
