"""Words above or below a grid. They are passed over, but must not take a row with them."""

import re

from core.cells import column_name
from core.errors import InputError
from core.grid.reading.parse_warnings import ParseWarnings
from core.grid.reading.rows import SIZE, Row, is_cell, is_clue, is_word_for_blank, split_rows
from core.text import Line

# 2005-02-05 or 2005年. No sound row starts so: its first clue's block lies within its second's.
DATE = re.compile(r"(?:19|20)\d\d(?:([./-])[01]?\d\1[0-3]?\d(?![\d./-])| ?年)")
_HEADING = re.compile(  # A title with no word: `// 1`, `#12`, `Q1`, `No. 2`, `5x4:`, `(1)`, `★☆`
    rf"\s*+(?:{DATE.pattern}|(?://|%).*|#(?: ?{SIZE})?\s*$|Q\d+\.?|(?i:no|vol)\. ?\d+\s*$"
    rf"|{SIZE}:|[(\[【〔<][\dx× ./-]+[)\]】〕>]|[★☆]+\s*$)"
)
_WORD = re.compile(r"[^\W\d_ー〇赤黒白]+")  # Sunday, or 問題
_LONG_WORD = re.compile(r"[A-Za-z]{3}|(?:[^\W\x00-\x7fー〇]ー?){2}|: ")  # Day, 初級 or `Lv: `
_BETWEEN_WORDS = re.compile(r"[0-9.,;|\t _?-]+")  # ` .3. ` in `solve .3. please`


def is_title(text: str) -> bool:
    words = _WORD.findall(re.sub(r"\\n|(?i:n/a)", " ", text))  # Without a written `\n`, or N/A
    # Colours, and what 0 and 1 are mistyped as, do not make a word.
    return bool(_HEADING.match(text) or column_heads(text)) or any(
        not w.isascii() or (len(w) > 1 and w.strip("xXRrBbOolI") and w.strip("xXRrBbW"))
        for w in words
        if not is_word_for_blank(w)
    )


def column_heads(text: str) -> int:
    """How many columns the line names, if it is `A B C`."""
    words = re.findall(r"\w+", text)  # A, in `|A|`
    are_heads = len(words) > 1 and all(w == column_name(n) for n, w in enumerate(words, 1))
    return len(words) if are_heads else 0


def with_rows_among(
    titles: list[Line], rows: list[Row], width: int, warnings: ParseWarnings
) -> list[Row]:
    """The rows, and any that share a line with words. A row with a typo in it is refused."""
    top, bottom, found = rows[0].number, rows[-1].number, []
    marks = {cell for row in rows for cell in row.cells if not is_clue(cell)}
    for number, text in titles:
        fields = [field.strip() for field in text.replace("\t", ",").replace(";", ",").split(",")]
        cells = fields if len(fields) == width > 2 and not fields[0] else _cells(text)
        bad = [cell for cell in cells if not is_cell(cell)]
        heading = None if top < number < bottom else _HEADING.match(text)
        runs = _BETWEEN_WORDS.findall(text, heading.end() if heading else 0)
        runs = [r for r in runs if top - 1 <= number <= bottom + 1 and _is_row(r, width, marks)]
        is_astray = top < number < bottom and not runs
        if "#" in marks and len(cells) == width and not bad:
            found.append(Row(number, cells))  # It only looked like `#12`.
        elif bad and not heading and (is_astray or _is_mistyped_row(text, cells, width)):
            raise InputError("grid-cell", number, found=bad[0])
        elif runs:
            found.append(Row(number, _cells(runs[0])))
            warnings.note("grid-row-in-words", number, found=runs[0].strip())
    return sorted(rows + found, key=lambda row: row.number)


def _cells(text: str) -> list[str]:
    return [cell for row in split_rows([Line(0, text.strip(" "))]) for cell in row.cells]


def _is_mistyped_row(text: str, cells: list[str], width: int) -> bool:
    if _LONG_WORD.search(text) and all(len(cell) == 1 for cell in cells):
        return False  # A title that happens to be as long as a row.
    is_mostly_cells = len(cells) == width <= 2 * sum(map(is_cell, cells))
    # In a spreadsheet, a title is alone in its row's first field.
    return is_mostly_cells and (all(cells) or not cells[0] or any(map(is_clue, cells)))


def _is_row(text: str, width: int, marks: set[str]) -> bool:
    """Whether cells found among words are like the grid's, and not just a title's number."""
    cells = _cells(text)
    own_marks = {cell for cell in cells if not is_clue(cell)}
    is_like_grid = own_marks <= marks and bool(own_marks) == bool(marks)
    return len(cells) == width > 2 and is_like_grid and any(cells[1:])
