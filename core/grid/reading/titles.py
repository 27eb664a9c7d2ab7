"""Words above or below a grid. They are passed over, but must not take a row with them."""

import re

from core.cells import column_name
from core.errors import InputError, Remark
from core.grid.reading.rows import Row, is_cell, is_clue, is_word_for_blank, split_rows, usual_width
from core.text import Line

# No sound row starts with 19 or 20: its first clue's block lies within its second's.
DATE = re.compile(r"(?:19|20)\d\d(?:([./-])[01]?\d\1[0-3]?\d(?![\d./-])| ?年)")

_SIZE = re.compile(r"(?<![\d.])(\d{1,3}) ?[x×] ?(\d{1,3})(?![\d.])")
_HEADING = re.compile(
    rf"\s*(?://.*|# ?\d{{1,6}}\s*$|Q\d+\.?|(?i:no|vol)\. ?\d+\s*$|{DATE.pattern}"
    r"|# \d+[x×]\d+\s*$|\d+ ?[x×] ?\d+:|[(\[【〔<][\dx× ./-]+[)\]】〕>]|[★☆]+\s*$)"
)
_LONG_WORD = re.compile(r"[A-Za-z]{3}|(?:[^\W\x00-\x7fー〇]ー?){2}|: ")
_BETWEEN_WORDS = re.compile(r"[0-9.,;|\t _?-]+")


def is_title(text: str) -> bool:
    if _HEADING.match(text) or column_heads(text):
        return True
    words = re.findall(r"[^\W\d_ー〇赤黒]+", re.sub(r"\\n|(?i:n/a)", " ", text))
    # Marks, colours, and what 0 and 1 are mistyped as, do not make a word.
    return any(
        not word.isascii() or (len(word) > 1 and word.strip("xXRrBbOolI"))
        for word in words
        if not is_word_for_blank(word)
    )


def column_heads(text: str) -> int:
    """How many columns the line names, if it is `A B C`."""
    words = re.findall(r"\w+", text)
    are_heads = len(words) > 1 and all(w == column_name(n) for n, w in enumerate(words, 1))
    return len(words) if are_heads else 0


def without_underline(titles: list[Line], rows: list[Row]) -> list[Row]:
    """Where hyphens mean no clue, a title's underline looks like an empty row."""
    (line, cells), *rest = rows
    title = next((text.strip() for number, text in titles if number == line - 1), None)
    if not title or not rest or set(cells) != {"-"}:
        return rows
    if len(cells) != usual_width(rest):
        return rest if len(cells) >= len(title) else rows
    if len(cells) == len(title):
        raise InputError("grid-underline-or-row", line)
    return rows


def with_rows_among(titles: list[Line], rows: list[Row], notes: list[Remark]) -> list[Row]:
    """The rows, and any that share a line with words. A row with a typo in it is refused."""
    width, found, passed_over = usual_width(rows), [], []
    marks = {cell for row in rows for cell in row.cells if not is_clue(cell)}
    for number, text in titles:
        is_inside = rows[0].line < number < rows[-1].line
        fields = [field.strip() for field in re.split(r"[\t,;]", text)]
        cells = fields if len(fields) == width > 2 and not fields[0] else _cells(text)
        bad = [cell for cell in cells if not is_cell(cell)]
        if "#" in marks and len(cells) == width and not bad:
            found.append(Row(number, cells))  # It only looked like `#12`.
            continue
        heading = None if is_inside else _HEADING.match(text)
        if bad and not heading and _is_mistyped_row(text, cells, width):
            raise InputError("grid-cell", number, found=bad[0])
        is_beside = rows[0].line - 1 <= number <= rows[-1].line + 1
        runs = _BETWEEN_WORDS.findall(text, heading.end() if heading else 0) if is_beside else []
        if run := next((run for run in runs if _is_row(_cells(run), width, marks)), None):
            found.append(Row(number, _cells(run)))
            notes.append(Remark("grid-row-in-words", number, {"found": run.strip()}))
        elif bad and is_inside:
            raise InputError("grid-cell", number, found=bad[0])
        else:
            passed_over.append(Line(number, text))
    notes += notes_on(passed_over, len(rows + found), width)
    return sorted(rows + found, key=lambda row: row.line)


def notes_on(titles: list[Line], height: int, width: int) -> list[Remark]:
    """A size in a title that the grid does not have may be the only sign of a lost row."""
    for number, text in titles:
        sizes = [s for s in _SIZE.finditer(text) if s.groups() != ("3", "3")]  # That is the rule.
        if sizes and all({int(s[1]), int(s[2])} != {height, width} for s in sizes):
            return [
                Remark(
                    "grid-size-line",
                    number,
                    {"found": sizes[0][0], "rows": height, "columns": width},
                )
            ]
    return [Remark("grid-title", number, {"found": text}) for number, text in titles[:1]]


def _cells(text: str) -> list[str]:
    return [cell for row in split_rows([Line(0, text.strip(" "))]) for cell in row.cells]


def _is_mistyped_row(text: str, cells: list[str], width: int) -> bool:
    if _LONG_WORD.search(text) and all(len(cell) == 1 for cell in cells):
        return False  # A title that happens to be as long as a row.
    is_mostly_cells = len(cells) == width <= 2 * sum(map(is_cell, cells))
    # In a spreadsheet, a title is alone in its row's first field.
    return is_mostly_cells and (all(cells) or not cells[0] or any(map(is_clue, cells)))


def _is_row(cells: list[str], width: int, marks: set[str]) -> bool:
    """Whether cells found among words are like the grid's, and not just a title's number."""
    own_marks = {cell for cell in cells if not is_clue(cell)}
    is_like_grid = own_marks <= marks and bool(own_marks) == bool(marks)
    return len(cells) == width > 2 and is_like_grid and any(cells[1:])
