"""A grid as lines of text, among titles, borders, a size line and a spreadsheet's labels."""

import re
from contextlib import suppress
from itertools import pairwise

from core.errors import InputError, Remark
from core.grid.puzzle import MAX_SIDE, check_sides
from core.grid.reading.decoration import without_decoration, without_labels
from core.grid.reading.rows import Row, is_word_for_blank, split_rows, usual_width
from core.grid.reading.titles import column_heads, is_title, with_rows_among, without_underline
from core.text import Line

_SIZE = re.compile(r"(\d{1,6})(?: ?([ ,;x×X*]) ?(\d{1,6}))?")
_SIZE_ON_TWO_LINES = re.compile(r"(\d{1,3}) *\n(\d{1,3}) *\n.{3,}")
_WRITTEN_BREAK = re.compile(r"(?<![Nn])/|\\n")
_SEPARATED = re.compile(r"[^\s,;|][ \t,;|]+[^\s,;|]")
_ROWS_IN_A_SENTENCE = re.compile(r"(?<![\w./])(?=[0-9/]*\.)[0-9.]{2,}(?:/[0-9.]+)+")


def unfolded(lines: list[Line]) -> list[Line]:
    """Rows that share a line, each on its own. A slash always ends a row; other marks may."""
    written = [line for line in lines if line.text.strip() and not is_title(line.text)]
    result = []
    for number, text in lines:
        parts = [text]
        if is_title(text):
            if not written and (rows := _ROWS_IN_A_SENTENCE.search(text)) and "{" not in text:
                parts = rows[0].split("/")
        elif _WRITTEN_BREAK.search(text):
            parts = [part for part in _WRITTEN_BREAK.split(text) if part]
        elif len(written) == 1 and not re.search(r"[\[({]", text):
            parts = _rows_on_one_line(text)
        result += [Line(number, part) for part in parts]
    return result


def read_plain(lines: list[Line], notes: list[Remark]) -> list[Row]:
    """The rows. Whatever is passed over or assumed on the way is added to `notes`."""
    titles: list[Line] = []
    body: list[Line] = []
    for line in lines:
        (titles if is_title(line.text) else body).append(line)
    body = without_decoration(body)
    filled = [line for line in body if line.text.strip()]
    if len(filled) > 2 * MAX_SIDE:
        check_sides(len(filled), len(filled[0].text))
    if len(filled) == 1 and re.fullmatch(r"\d+ ?[x×] ?\d+", size := filled[0].text.strip()):
        raise InputError("grid-size-only", filled[0].number, found=size)
    if not filled or not (rows := _below_size_line(_with_size_on_one_line(body), notes)):
        raise InputError("grid-empty")
    letters_above = max((column_heads(text) for _, text in titles), default=0)
    is_separated = any(_SEPARATED.search(text) for _, text in filled)
    rows = without_labels(without_underline(titles, rows), letters_above, is_separated, notes)
    rows = with_rows_among(titles, rows, notes)

    gaps = [row.line for above, row in pairwise(rows) if row.line > above.line + 1]
    if len(gaps) == 1 and len(rows) > 2:
        notes.append(Remark("grid-gap", gaps[0], {"rows": len(rows)}))
    left = [row.cells[0] for row in rows if row.cells]
    right = [row.cells[-1] for row in rows if row.cells]
    if not all("".join(edge).strip() for edge in (rows[0].cells, rows[-1].cells, left, right)):
        size_read = {"rows": len(rows), "columns": usual_width(rows)}
        notes.append(Remark("grid-empty-edge", rows[0].line, size_read))
    return rows


def _rows_on_one_line(text: str) -> list[str]:
    if ";" in text and re.search(r"[^\s;][, ][^\s;]", text):
        return [part for part in text.split(";") if part.strip()]
    words = re.findall(r"[^\s,;|\"']+", text)
    are_rows = len(words) > 1 and all(len(w) > 1 and not is_word_for_blank(w) for w in words)
    return words if are_rows else [text]


def _with_size_on_one_line(body: list[Line]) -> list[Line]:
    """Programs often write the height and the width on a line each."""
    size = _SIZE_ON_TWO_LINES.fullmatch("\n".join(text for _, text in body[:3]))
    if size and str(len(body) - 2) in size.groups():
        return [Line(body[0].number, "×".join(size.groups())), *body[2:]]
    return body


def _below_size_line(body: list[Line], notes: list[Remark]) -> list[Row]:
    """The rows, without the first line if that gives the size, in either order."""
    first = next(line for line in body if line.text.strip())
    size = _SIZE.fullmatch(" ".join(first.text.replace('"', "").split()).strip(" ,;"))
    below = body[body.index(first) + 1 :]
    if not size or not any(line.text.strip() for line in below):
        return split_rows(body)
    whole, is_row = [], False
    with suppress(InputError):
        whole = split_rows(body)
        is_row = len(whole) > 1 and len(whole[0].cells) == usual_width(whole[1:])
    if is_row and (not size[3] or not all(whole[0].cells[:2])):
        return whole
    try:
        rest = split_rows(below)
    except InputError:
        return split_rows(body)
    height, width = len(rest), usual_width(rest)
    if sorted((int(size[1]), int(size[3] or size[1]))) == sorted((height, width)):
        if is_row and size[2] not in "x×X*" and all(whole[0].cells):
            raise InputError("grid-size-or-row", first.number, found=size[0])
        if is_row:
            notes.append(Remark("grid-title", first.number, {"found": size[0]}))
        return rest
    if is_row or not size[3]:
        return whole or split_rows(body)
    raise InputError("grid-size-line", first.number, found=size[0], rows=height, columns=width)
