"""A grid as lines of text, among titles, borders, a size line and a spreadsheet's labels."""

import re
from contextlib import suppress
from itertools import pairwise

from core.cells import column_name
from core.errors import InputError, Remark
from core.grid.decoration import without_decoration, without_labels
from core.grid.puzzle import MAX_SIDE, check_sides
from core.grid.rows import Row, is_cell, is_clue, is_word_for_blank, split_rows, usual_width
from core.text import Line

_SIZE = re.compile(r"(\d{1,6})(?: ?([ ,;x×X*]) ?(\d{1,6}))?")
_COMMENT = re.compile(r"\s*(//|# ?\d{1,6}\s*$|Q\d|\d{4}[/-]\d\d?[/-]\d\d?\s*$)")
_WRITTEN_BREAK = re.compile(r"(?<![Nn])/|\\n")
_BETWEEN_WORDS = re.compile(r"[0-9.,;|\t _?-]+")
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
    body = without_decoration([line for line in lines if not _is_prose(line.text)])
    filled = [line for line in body if line.text.strip()]
    if len(filled) > 2 * MAX_SIDE:
        check_sides(len(filled), len(filled[0].text))
    if len(filled) == 1 and re.fullmatch(r"\d+ ?[x×] ?\d+", size := filled[0].text.strip()):
        raise InputError("grid-size-only", filled[0].number, found=size)
    if not filled or not (rows := _below_size_line(body, filled[0])):
        raise InputError("grid-empty")
    heads = [len(re.findall(r"\w+", text)) for _, text in titles if _is_column_heads(text)]
    rows = without_labels(rows, heads[0] if heads else None, notes)
    rows = _with_rows_among(titles, rows, notes)

    gaps = [row.line for above, row in pairwise(rows) if row.line > above.line + 1]
    if len(gaps) == 1 and len(rows) > 2:
        notes.append(Remark("grid-gap", gaps[0], {"rows": len(rows)}))
    edges = [rows[0].cells, rows[-1].cells, [c for row in rows for c in row.cells[-1:]]]
    if not all(map(any, edges)):
        size_read = {"rows": len(rows), "columns": usual_width(rows)}
        notes.append(Remark("grid-empty-edge", rows[0].line, size_read))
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
    words = re.findall(r"[^\W\d_ー〇赤黒]+", re.sub(r"\\n|(?i:n/a)", " ", text))
    # Marks, colours, and what 0 and 1 are mistyped as, do not make a word.
    return any(
        not word.isascii() or (len(word) > 1 and word.strip("xXRrBbOolI"))
        for word in words
        if not is_word_for_blank(word)
    )


def _is_column_heads(text: str) -> bool:
    words = re.findall(r"\w+", text)
    return len(words) > 1 and all(word == column_name(n) for n, word in enumerate(words, 1))


def _with_rows_among(titles: list[Line], rows: list[Row], notes: list[Remark]) -> list[Row]:
    """Words may stand above or below the grid, but they must not take a row with them."""
    width, found, passed_over = usual_width(rows), [], []
    marks = {cell for row in rows for cell in row.cells if not is_clue(cell)}
    for number, text in titles:
        cells = _cells(text)
        bad = [cell for cell in cells if not is_cell(cell)]
        is_row_like = len(cells) == width and 2 * len(bad) <= width
        if bad and is_row_like and (all(cells) or any(map(is_clue, cells))):
            raise InputError("grid-cell", number, found=bad[0])
        is_beside = rows[0].line - 1 <= number <= rows[-1].line + 1
        runs = _BETWEEN_WORDS.findall(text) if is_beside else []
        if run := next((run for run in runs if _is_row(_cells(run), width, marks)), None):
            found.append(Row(number, _cells(run)))
            notes.append(Remark("grid-row-in-words", number, {"found": run.strip()}))
        elif bad and rows[0].line < number < rows[-1].line:
            raise InputError("grid-cell", number, found=bad[0])
        else:
            passed_over.append(Remark("grid-title", number, {"found": text}))
    notes += passed_over[:1]
    return sorted(rows + found, key=lambda row: row.line)


def _cells(text: str) -> list[str]:
    return [cell for row in split_rows([Line(0, text.strip(" "))]) for cell in row.cells]


def _is_row(cells: list[str], width: int, marks: set[str]) -> bool:
    """Whether cells found among words are like the grid's, and not just a title's number."""
    own_marks = {cell for cell in cells if not is_clue(cell)}
    is_like_grid = own_marks <= marks and bool(own_marks) == bool(marks)
    return len(cells) == width > 2 and is_like_grid and any(cells[1:])


def _below_size_line(body: list[Line], first: Line) -> list[Row]:
    """The rows, without the first line if that gives the size, in either order."""
    size = _SIZE.fullmatch(" ".join(first.text.replace('"', "").split()).strip(" ,;"))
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
