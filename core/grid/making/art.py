"""Pictures of filled and empty cells: read from text art, and brought to another size."""

import re
from collections import Counter
from operator import ne

from core.errors import InputError
from core.grid.puzzle import EMPTY, FILLED, Picture, check_sides
from core.grid.reading.emoji import from_shortcodes
from core.text import Line, read_lines

_EMPTY_MARKS = set(".0-_·・□▢☐▫◻◽◇☆░⬜⚪🔲🤍白")
_FILLED_MARKS = set("#1*@+xX×■▪◼◾●◆★█▓▒🔳⭐❤💙💚💛💜🧡R赤🟥🟧🟨🟩🟦🟪🟫🔴🟠🟡🟢🔵🟣🟤")
_EITHER_MARKS = set("oO○◯〇⬛⚫🖤B黒")
"""Filled beside an empty mark, as in ⬛⬜, but empty beside a filled one, as in 🟥⬛."""

# What ends a row within a line: the slash of "#./.#", or the "], [" of "[[1, 0], [0, 1]]".
_ROW_END = re.compile(r"/|\]\s*,\s*\[")
_BRACKETS_AND_QUOTES = str.maketrans("", "", "[]\"'")
# What stands between the cells of "x,,x" or "| x |   | x |".
_SEPARATOR = re.compile(r"[,;\t|]")
# A row of numbers as NumPy or a spreadsheet writes it, such as "1. 0. 1." or "1.0,0.0,1.0".
_DECIMALS = re.compile(r"\s*(?:[01]\.0*[\s,;]+)+[01]\.0*[\s,;]*")
# A table's rule or a frame's edge, such as "|---|:-:|" or "+-----+".
_RULE = re.compile(r"\s*(\|( ?:?-{2,}:? ?\|)+|\+(-{2,}\+)+)\s*")


def read_art(source: str | bytes) -> Picture:
    """Return the picture in text art, whichever marks it is drawn with."""
    lines = read_lines(source)
    rows = _rows(lines)
    marks = {mark for row in rows for mark in row.text} - {" "}
    if not marks:
        raise InputError("making-no-art")
    known = "".join(_EMPTY_MARKS | _FILLED_MARKS | _EITHER_MARKS) + " "
    for number, text in rows:
        if stray := text.strip(known):
            raise InputError("making-mark", number, found=stray[0])
    empty = marks & _EMPTY_MARKS or (marks & _EITHER_MARKS if marks & _FILLED_MARKS else set())
    if empty:
        drawn = _without_spaces(rows)
    else:
        drawn = _with_spaces_as_cells(rows, lines)
        empty = {_background(drawn)}
    check_sides(len(drawn), len(drawn[0]))
    return tuple("".join(EMPTY if mark in empty else FILLED for mark in row) for row in drawn)


def _rows(lines: list[Line]) -> list[Line]:
    """Return each row's marks, without the punctuation around them."""
    rows = [
        Line(number, part.translate(_BRACKETS_AND_QUOTES))
        for number, text in lines
        if not _RULE.fullmatch(text)
        for part in _ROW_END.split(from_shortcodes(text))
    ]
    rows = [row for row in rows if row.text.strip() or _SEPARATOR.search(row.text)]
    if len(rows) == 1:  # A slash command's option turns line breaks into spaces.
        words = _SEPARATOR.sub(" ", rows[0].text).split()
        if all(len(word) > 1 for word in words):
            rows = [Line(rows[0].number, word) for word in words]
    return [Line(row.number, _joined_cells(row)) for row in rows]


def _joined_cells(row: Line) -> str:
    """Return a table's row with one mark for each cell, and a space for a blank cell."""
    text = row.text
    if _DECIMALS.fullmatch(text):
        return "".join(number[0] for number in _SEPARATOR.sub(" ", text).split())
    if text.strip().startswith("|"):
        text = text.strip()[1:].removesuffix("|")
    cells = _SEPARATOR.split(text.rstrip(",;\t "))
    if len(cells) == 1:
        return cells[0]
    marks = [cell.strip() for cell in cells if cell.strip()]
    if len(marks) > 1 and len(longest := max(marks, key=len)) > 1:
        raise InputError("making-mark", row.number, found=longest)
    return "".join(cell.strip() or " " for cell in cells)


def _without_spaces(rows: list[Line]) -> list[str]:
    """Return the rows of art that has a mark for empty cells. They must be equally long."""
    rows = [Line(number, text.replace(" ", "")) for number, text in rows if text.strip()]
    [(width, _)] = Counter(len(row.text) for row in rows).most_common(1)
    for row, (number, text) in enumerate(rows, 1):
        if len(text) != width:
            raise InputError("making-ragged", number, row=row, cells=len(text), expected=width)
    return [row.text for row in rows]


def _with_spaces_as_cells(rows: list[Line], lines: list[Line]) -> list[str]:
    """Return the rows of art in which a space is empty, padding trimmed lines."""
    written = {line.number for line in lines if line.text.strip(" ")}
    blank = [Line(n, "") for n in range(rows[0].number, rows[-1].number) if n not in written]
    drawn = [row.text for row in sorted(rows + blank, key=lambda row: row.number)]
    width = max(map(len, drawn))
    check_sides(len(drawn), width)
    drawn = [row.ljust(width) for row in drawn]
    # Characters are twice as tall as wide, so a square cell is often drawn as "██" or "# ".
    is_doubled = all(row[::2] == row[1::2] and set(row) <= set("█ ") for row in drawn)
    is_spaced = not any(row[1::2].strip() for row in drawn)
    return [row[::2] for row in drawn] if is_doubled or is_spaced else drawn


def _background(drawn: list[str]) -> str:
    """Return the mark for empty: a space, or else the mark most used around the edge."""
    marks = set("".join(drawn))
    if " " in marks or len(marks) == 1:
        return " "
    edge = drawn[0] + drawn[-1] + "".join(row[0] + row[-1] for row in drawn)
    return Counter(edge).most_common(1)[0][0]


# Resizing


def size_of(picture: Picture) -> tuple[int, int]:
    """Return the height and the width."""
    return len(picture), len(picture[0])


def area(picture: Picture) -> int:
    return len(picture) * len(picture[0])


def centred(picture: Picture, height: int, width: int) -> Picture:
    """Return the picture in the middle of an empty grid that is at least as large."""
    above, left = (height - len(picture)) // 2, (width - len(picture[0])) // 2
    rows = [""] * above + [*picture] + [""] * (height - len(picture) - above)
    return tuple((EMPTY * left + row).ljust(width, EMPTY) for row in rows)


def trimmed(picture: Picture) -> Picture:
    """Return the picture without its empty margins."""
    for _ in range(2):
        drawn = [number for number, row in enumerate(picture) if FILLED in row] or [0]
        picture = _transposed(picture[drawn[0] : drawn[-1] + 1])
    return picture


def enlarged(picture: Picture, factor: int) -> Picture:
    """Return the picture with each cell as a square of side `factor`."""
    return tuple("".join(cell * factor for cell in row) for row in picture for _ in range(factor))


def squeezed(picture: Picture, height: int, width: int) -> Picture:
    """Shrink the picture by dropping the rows and columns that are most like the one before."""
    for length in height, width:
        rows = [*picture]
        while len(rows) > length:
            del rows[min(range(1, len(rows)), key=lambda n: sum(map(ne, rows[n - 1], rows[n])))]
        picture = _transposed(tuple(rows))
    return picture


def inverted(picture: Picture) -> Picture:
    """Return the picture with filled and empty swapped."""
    return tuple(row.translate(str.maketrans(FILLED + EMPTY, EMPTY + FILLED)) for row in picture)


def _transposed(picture: Picture) -> Picture:
    return tuple(map("".join, zip(*picture, strict=True)))
