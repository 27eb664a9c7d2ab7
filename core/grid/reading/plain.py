"""A grid as lines of text, among titles, borders, a size line and a spreadsheet's labels."""

import re
from collections import Counter
from contextlib import nullcontext, suppress
from itertools import pairwise

from core.errors import InputError
from core.grid.position import Position
from core.grid.puzzle import MAX_SIDE, check_sides
from core.grid.reading import tokens
from core.grid.reading.rows import GridRow, ParseWarnings, split_rows, usual_width
from core.grid.reading.tokens import is_cell, is_clue, is_title
from core.text import Line

_WRITTEN_BREAK = re.compile(r"(?<![Nn])/|\\n")  # The slash in `.3./.3.`, but not in N/A
_SEPARATED = re.compile(r"[^\s,;|][ \t,;|]++[^\s,;|]")  # `4 6` or `4,6`
_ROWS_IN_A_SENTENCE = re.compile(r"(?<![\w./])(?=[0-9/]*\.)[0-9.]{2,}(?:/[0-9.]+)+")  # .3./.3.
_LONG_WORD = re.compile(r"[A-Za-z]{3}|(?:[^\W\x00-\x7fー〇]ー?){2}|: ")  # Day, 初級 or `Lv: `
_BETWEEN_WORDS = re.compile(r"[0-9.,;|\t _?-]+")  # ` .3. ` in `solve .3. please`
_BOX = re.compile(r"(?=.*[─━═])[\u2500-\u257f ]+|[\"']{3}")  # ┌───┐, or Python's triple quotes
_RULE = re.compile(r"[-=+|: ]+")  # ----- or +-+-+
_FRAMED_RULE = re.compile(r"\+-|\| ?:?--")  # +-+ or |---|
_MARKDOWN_RULE = re.compile(r"(\|:?-+:?)+\|")  # |-|:-:|
_BOXED_CELLS = re.compile(r"(\|[ \d]\|)+")  # | ||3|| |
_BULLET = re.compile(r"\s*(?:[-*•・]|(\d{1,3})[.):]?) +(?=[^\s,;|]{3,}\s*$)")  # `1. ` in `1. .3.`
_BARS = str.maketrans("│┃║", "|||")
_MIN_LABELS = 5  # Fewer digits that count up along an edge may be clues.


def read_plain(lines: list[Line], warnings: ParseWarnings) -> Position | None:
    """Read a grid written one row to a line, or return None if there are no rows."""
    # `#12` is a title on a line of its own, and a row among others on one line.
    parts = Counter(line.number for line in lines)
    titles = [x for x in lines if is_title(x.text) and (parts[x.number] == 1 or x.text[0] != "#")]
    skipped = set(titles)
    drawn = [line for line in lines if line not in skipped]
    body = _without_decoration(drawn)
    nonblank = [line for line in body if line.text.strip()]
    if len(nonblank) > 2 * MAX_SIDE:
        check_sides(len(nonblank), len(nonblank[0].text))
    if len(nonblank) == 1 and tokens.is_size(size := nonblank[0].text.strip()):
        raise InputError("grid-size-only", nonblank[0].number, found=size)
    if not nonblank or not (rows := _rows_below_size(body, nonblank, warnings)):
        return None
    letters = max((tokens.columns_named(text) for _, text in titles), default=0)
    is_separated = any(_SEPARATED.search(text) for _, text in nonblank)
    rows = _without_spacers(titles, rows, is_separated, warnings)
    rows = _without_labels(rows, letters, is_separated, warnings)
    rows = _with_rows_from_titles(titles, rows, warnings)
    position = warnings.accept(rows)
    warnings.use(drawn)
    _check_gaps(rows, {line.number for line in lines if line.text.strip()}, warnings)
    sides = [row.cells[0] for row in rows], [row.cells[-1] for row in rows]
    if not all("".join(edge).strip() for edge in (rows[0].cells, rows[-1].cells, *sides)):
        warnings.note("grid-empty-edge", rows[0].number, rows=len(rows), columns=usual_width(rows))
    return position


def split_joined_rows(lines: list[Line], warnings: ParseWarnings) -> list[Line]:
    """Give each row its own `Line`. A slash always ends a row, and other marks may."""
    written = [line for line in lines if line.text.strip() and not is_title(line.text)]
    result = []
    for number, text in lines:
        parts = [text]
        if is_title(text):
            if not written and (rows := _ROWS_IN_A_SENTENCE.search(text)) and "{" not in text:
                parts = rows[0].split("/")
                warnings.note("grid-row-in-words", number, found=rows[0])
        elif _WRITTEN_BREAK.search(text):
            parts = [part for part in _WRITTEN_BREAK.split(text) if part]
            # A command's option turns the line break above the progress into a space.
            if all(len(word) == len(parts[0]) > 1 for part in parts for word in part.split()):
                parts = [word for part in parts for word in part.split() or [part]]
        elif len(written) == 1 and set(text).isdisjoint("[({"):
            parts = _rows_on_one_line(text)
        result += [Line(number, part) for part in parts]
    return result


def _rows_on_one_line(text: str) -> list[str]:
    """Split a whole grid on one line at its semicolons, or into its words."""
    if ";" in text and re.search(r"[^\s;][, ][^\s;]", text):  # 4 6;6 9
        return [part for part in text.split(";") if part.strip()]
    words = re.findall(r"[^\s,;|\"']+", text)  # .3. in `".3.", ".3."`
    are_rows = len(words) > 1 and all(len(w) > 1 and not tokens.is_null(w) for w in words)
    return words if are_rows else [text]


def _rows_below_size(
    body: list[Line], nonblank: list[Line], warnings: ParseWarnings
) -> list[GridRow]:
    """Return the rows, without a first line that gives the size, in either order."""
    (number, text), below = nonblank[0], body[body.index(nonblank[0]) + 1 :]
    if len(nonblank) == 1 or not (size := tokens.size_in(text)):
        return split_rows(body)
    whole, rest, is_number = [], [], text.strip(' \t,;"').isdigit()
    with suppress(InputError):
        whole = split_rows(body)
    is_row = len(whole) > 1 and len(whole[0].cells) == usual_width(whole[1:])
    with nullcontext() if tokens.is_size(text) else suppress(InputError):
        rest = [] if is_row and (is_number or not all(whole[0].cells[:2])) else split_rows(below)
    height, width, found = len(rest), usual_width(rest), text.strip()
    if rest and size == sorted((height, width)):
        if is_row and not tokens.is_size(text) and all(whole[0].cells):
            raise InputError("grid-size-or-row", number, found=found)
        if is_row:
            warnings.note("grid-title", number, found=found, count=1, last=number)
        return rest
    if rest and not is_row and not is_number:
        raise InputError("grid-size-line", number, found=found, rows=height, columns=width)
    return split_rows(body)


def _check_gaps(rows: list[GridRow], written: set[int], warnings: ParseWarnings) -> None:
    """Warn of uneven blank lines between rows, and refuse if they seem to part two grids."""
    between = [range(above.number + 1, row.number) for above, row in pairwise(rows)]
    gaps = [n for n, numbers in enumerate(between, 1) if not written.issuperset(numbers)]
    shortest = min(end - start for start, end in pairwise([0, *gaps, len(rows)]))
    if gaps and 2 * shortest > max(len(rows[0].cells), 4):
        raise InputError("grid-several", rows[gaps[0]].number)
    if 0 < len(gaps) < len(rows) - 1:
        warnings.note("grid-gap", rows[gaps[0]].number, rows=len(rows))


# Borders, rules, bullets and labels


def _without_decoration(lines: list[Line]) -> list[Line]:
    """Remove box-drawing borders, horizontal rules and bullets."""
    lines = [Line(n, text.translate(_BARS).strip("「」")) for n, text in lines]
    lines = [line for line in lines if not _BOX.fullmatch(line.text.strip())]
    if all(_BOXED_CELLS.fullmatch(x.text) for x in lines) and any(" " in x.text for x in lines):
        return [Line(n, text.replace("||", "|")) for n, text in lines]
    return _without_bullets(_without_rules(lines))


def _without_rules(lines: list[Line]) -> list[Line]:
    """Remove lines of hyphens that are framed, or whose strokes no other row uses as cells."""
    used = set("".join(text for _, text in lines if not _RULE.fullmatch(text)))
    rules = set()
    for number, text in lines:
        strokes = re.findall("[-=]", text) if used and _RULE.fullmatch(text) else []
        if len(strokes) > 1 and (_FRAMED_RULE.search(text) or used.isdisjoint(strokes)):
            rules.add(number)
    if len(lines) > 1:
        header, second, *rest = lines
        if rest and _MARKDOWN_RULE.fullmatch(second.text) and "| " in rest[0].text:
            rules.add(second.number)  # Markdown's rule is not padded as the rows are.
        if second.number in rules and not header.text.strip("| "):
            rules.add(header.number)  # A Markdown table must have a header, even an empty one.
    return [line for line in lines if line.number not in rules]


def _without_bullets(lines: list[Line]) -> list[Line]:
    """Remove bullets if every line has one, and any numbers among them count up."""
    bullets = [bullet for line in lines if (bullet := _BULLET.match(line.text))]
    numbers = [bullet[1] for bullet in bullets if bullet[1]]
    if len(lines) < 2 or len(bullets) < len(lines) or not _counts_up(numbers):
        return lines
    return [Line(n, text[each.end() :]) for (n, text), each in zip(lines, bullets, strict=True)]


def _without_spacers(
    titles: list[Line], rows: list[GridRow], is_separated: bool, warnings: ParseWarnings
) -> list[GridRow]:
    """Remove what parts a title from the grid: its underline, or a spreadsheet's empty rows."""
    title = dict(titles).get(rows[0].number - 1, "").strip()
    is_underline = title and not is_separated and rows[0].cells == ["-"] * len(title)
    has_title = titles and titles[0].number < rows[0].number
    start = next((n for n, row in enumerate(rows) if has_title and any(row.cells)), 0)
    if spacers := rows[: 1 if is_underline and rows[1:] else start]:
        warnings.note("grid-spacer", rows[0].number, count=len(spacers))
    return rows[len(spacers) :]


def _without_labels(
    rows: list[GridRow], letters: int, is_separated: bool, warnings: ParseWarnings
) -> list[GridRow]:
    """Remove column headings and row numbers. `letters` counts headings such as `A B C`."""
    top, edge = rows[0].cells, [cell for row in rows for cell in row.cells[:1]]
    heads = top if top and top[0].strip() else top[1:]
    is_table = len(heads) == usual_width(rows[1:]) - 1
    has_both = is_table and _counts_up(heads, 2) and _counts_up(edge[1:], 2)
    has_heads = has_both or (is_separated and len(rows) > 1 and _counts_up(top, _MIN_LABELS))
    body, edge = (rows[1:], edge[1:]) if has_heads else (rows, edge)
    is_lettered = 0 < letters < usual_width(rows) and _counts_up(edge)
    has_numbers = has_both or is_lettered or (is_separated and _counts_up(edge, _MIN_LABELS))
    if has_heads or has_numbers:
        warnings.note("grid-labels", rows[0].number)
    return [GridRow(line, cells[1:]) for line, cells in body] if has_numbers else body


def _counts_up(cells: list[str], at_least: int = 0) -> bool:
    """Return whether the cells are 0, 1, 2… or 1, 2, 3…, and there are `at_least` so many."""
    return any(cells == [str(n + k) for n in range(max(at_least, len(cells)))] for k in (0, 1))


def _with_rows_from_titles(
    titles: list[Line], rows: list[GridRow], warnings: ParseWarnings
) -> list[GridRow]:
    """Add the rows that share a line with words, and refuse a row with a typo in it."""
    top, bottom, width, found = rows[0].number, rows[-1].number, usual_width(rows), []
    marks = {cell for row in rows for cell in row.cells if not is_clue(cell)}
    for number, text in titles:
        fields = [field.strip() for field in re.split("[\t,;]", text)]
        cells = fields if len(fields) == width > 2 and not fields[0] else _cells(text)
        bad = [cell for cell in cells if not is_cell(cell)]
        heading = None if top < number < bottom else tokens.HEADING.match(text)
        runs = _BETWEEN_WORDS.findall(text, heading.end() if heading else 0)
        runs = [r for r in runs if top - 1 <= number <= bottom + 1 and _fits_grid(r, width, marks)]
        is_inside_grid = top < number < bottom and not runs
        if "#" in marks and len(cells) == width and not bad:
            found.append(GridRow(number, cells))  # It only looked like `#12`.
        elif bad and not heading and (is_inside_grid or _is_mistyped_row(text, cells, width)):
            raise InputError("grid-cell", number, found=bad[0])
        elif runs:
            found.append(GridRow(number, _cells(runs[0])))
            warnings.note("grid-row-in-words", number, found=runs[0].strip())
    return sorted(rows + found, key=lambda row: row.number)


def _cells(text: str) -> list[str]:
    return [cell for row in split_rows([Line(0, text.strip(" "))]) for cell in row.cells]


def _is_mistyped_row(text: str, cells: list[str], width: int) -> bool:
    """Return whether a line that was taken for a title is more likely a row with a typo."""
    if _LONG_WORD.search(text) and all(len(cell) == 1 for cell in cells):
        return False  # A title that happens to be as long as a row.
    is_mostly_cells = len(cells) == width <= 2 * sum(map(is_cell, cells))
    # In a spreadsheet, a title is alone in its row's first field.
    return is_mostly_cells and (all(cells) or not cells[0] or any(map(is_clue, cells)))


def _fits_grid(text: str, width: int, marks: set[str]) -> bool:
    """Return whether cells found among words are like the grid's, and not a title's number."""
    cells = _cells(text)
    own_marks = {cell for cell in cells if not is_clue(cell)}
    is_like_grid = own_marks <= marks and bool(own_marks) == bool(marks)
    return len(cells) == width > 2 and is_like_grid and any(cells[1:])
