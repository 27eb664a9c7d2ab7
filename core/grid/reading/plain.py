"""A grid as lines of text, among titles, borders, a size line and a spreadsheet's labels."""

import re
from contextlib import suppress
from itertools import pairwise

from core.errors import InputError
from core.grid.position import Position
from core.grid.puzzle import MAX_SIDE, check_sides
from core.grid.reading.parse_warnings import ParseWarnings
from core.grid.reading.rows import Row, is_word_for_blank, size_in, split_rows, usual_width
from core.grid.reading.titles import column_heads, is_title, with_rows_among
from core.text import Line

_WRITTEN_BREAK = re.compile(r"(?<![Nn])/|\\n")  # The slash in `.3./.3.`, but not in N/A
_SEPARATED = re.compile(r"[^\s,;|][ \t,;|]++[^\s,;|]")  # `4 6` or `4,6`
_ROWS_IN_A_SENTENCE = re.compile(r"(?<![\w./])(?=[0-9/]*\.)[0-9.]{2,}(?:/[0-9.]+)+")  # .3./.3.


def unfolded(lines: list[Line], warnings: ParseWarnings) -> list[Line]:
    """Rows that share a line, each on its own. A slash always ends a row; other marks may."""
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


def read_plain(lines: list[Line], warnings: ParseWarnings) -> Position | None:
    titles = [line for line in lines if is_title(line.text)]
    drawn = [line for line in lines if not is_title(line.text)]
    body = without_decoration(drawn)
    filled = [line for line in body if line.text.strip()]
    if len(filled) > 2 * MAX_SIDE:
        check_sides(len(filled), len(filled[0].text))
    if len(filled) == 1 and size_in(size := filled[0].text.strip()) and set(size) & set("x×"):
        raise InputError("grid-size-only", filled[0].number, found=size)
    if not filled or not (rows := _below_size_line(body, filled, warnings)):
        return None
    letters = max((column_heads(text) for _, text in titles), default=0)
    is_separated = any(_SEPARATED.search(text) for _, text in filled)
    rows = without_labels(without_underline(titles, rows), letters, is_separated, warnings)
    rows = with_rows_among(titles, rows, usual_width(rows), warnings)
    position = warnings.accept(rows)
    warnings.use(drawn)
    _check_gaps(rows, {line.number for line in lines if line.text.strip()}, warnings)
    sides = [row.cells[0] for row in rows], [row.cells[-1] for row in rows]
    if not all("".join(edge).strip() for edge in (rows[0].cells, rows[-1].cells, *sides)):
        warnings.note("grid-empty-edge", rows[0].number, rows=len(rows), columns=usual_width(rows))
    return position


def _rows_on_one_line(text: str) -> list[str]:
    if ";" in text and re.search(r"[^\s;][, ][^\s;]", text):  # 4 6;6 9
        return [part for part in text.split(";") if part.strip()]
    words = re.findall(r"[^\s,;|\"']+", text)  # .3. in `".3.", ".3."`
    are_rows = len(words) > 1 and all(len(w) > 1 and not is_word_for_blank(w) for w in words)
    return words if are_rows else [text]


def _below_size_line(body: list[Line], filled: list[Line], warnings: ParseWarnings) -> list[Row]:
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
            warnings.note("grid-title", number, found=found, count=1, last=number)
        return rest
    if rest and not is_row and not is_number:
        raise InputError("grid-size-line", number, found=found, rows=height, columns=width)
    return split_rows(body)


def _check_gaps(rows: list[Row], written: set[int], warnings: ParseWarnings) -> None:
    """Blank lines may space out the rows of one grid, but not join blocks the shape of a grid."""
    between = [range(above.number + 1, row.number) for above, row in pairwise(rows)]
    gaps = [n for n, numbers in enumerate(between, 1) if not written.issuperset(numbers)]
    shortest = min(end - start for start, end in pairwise([0, *gaps, len(rows)]))
    if gaps and 2 * shortest > max(len(rows[0].cells), 4):
        raise InputError("grid-several", rows[gaps[0]].number)
    if 0 < len(gaps) < len(rows) - 1:
        warnings.note("grid-gap", rows[gaps[0]].number, rows=len(rows))


# What is drawn around a grid and is no part of it: borders, rules, bullets and labels.

_BOX = re.compile(r"(?=.*[─━═])[\u2500-\u257f ]+|[\"']{3}")  # ┌───┐, or Python's triple quotes
_RULE = re.compile(r"[-=+|: ]+")  # ----- or +-+-+
_FRAMED_RULE = re.compile(r"\+-|\| ?:?--")  # +-+ or |---|
_MARKDOWN_RULE = re.compile(r"(\|:?-+:?)+\|")  # |-|:-:|
_BOXED_CELLS = re.compile(r"(\|[ \d]\|)+")  # | ||3|| |
_BULLET = re.compile(r"\s*(?:[-*•・]|(\d{1,3})[.):]?) +(?=[^\s,;|]{3,}\s*$)")  # `1. ` in `1. .3.`
_BARS = str.maketrans("│┃║", "|||")
_LONG_EDGE = 5


def without_decoration(lines: list[Line]) -> list[Line]:
    lines = [Line(n, text.translate(_BARS).strip("「」")) for n, text in lines]
    lines = [line for line in lines if not _BOX.fullmatch(line.text.strip())]
    if all(_BOXED_CELLS.fullmatch(x.text) for x in lines) and any(" " in x.text for x in lines):
        return [Line(n, text.replace("||", "|")) for n, text in lines]
    return _without_bullets(_without_rules(lines))


def _without_rules(lines: list[Line]) -> list[Line]:
    used = set("".join(text for _, text in lines if not _RULE.fullmatch(text)))
    rules = {n for n, text in lines if _RULE.fullmatch(text) and _is_rule(text, used)}
    if len(lines) > 1:
        header, second, *rest = lines
        if rest and _MARKDOWN_RULE.fullmatch(second.text) and "| " in rest[0].text:
            rules.add(second.number)  # Markdown's rule is not padded as the rows are.
        if second.number in rules and not header.text.strip("| "):
            rules.add(header.number)  # A Markdown table must have a header, even an empty one.
    return [line for line in lines if line.number not in rules]


def _without_bullets(lines: list[Line]) -> list[Line]:
    """Only if every line has one, and any numbers among them count up."""
    bullets = [bullet for line in lines if (bullet := _BULLET.match(line.text))]
    numbers = [bullet[1] for bullet in bullets if bullet[1]]
    if len(lines) < 2 or len(bullets) < len(lines) or not _counts_up(numbers):
        return lines
    return [Line(n, text[each.end() :]) for (n, text), each in zip(lines, bullets, strict=True)]


def without_underline(titles: list[Line], rows: list[Row]) -> list[Row]:
    """Where hyphens mean no clue, a title's underline looks like an empty row."""
    (line, cells), *rest = rows
    title = dict(titles).get(line - 1, "").strip() if rest and set(cells) == {"-"} else ""
    if title and len(cells) == usual_width(rest) == len(title):
        raise InputError("grid-underline-or-row", line)
    return rest if title and usual_width(rest) != len(cells) >= len(title) else rows


def without_labels(
    rows: list[Row], letters: int, is_separated: bool, warnings: ParseWarnings
) -> list[Row]:
    """Drop a spreadsheet's column heads and row numbers. `letters` counts heads such as `A B C`."""
    has_heads = has_numbers = _has_both_labels(rows)
    # A corner's clue cannot exceed its neighbour's, but on a short edge that may be just a typo.
    if is_separated and len(rows) > 1 and _counts_up(rows[0].cells, _LONG_EDGE):
        has_heads = True
    body = rows[1:] if has_heads else rows
    if is_separated and _counts_up(_left_edge(body), _LONG_EDGE):
        has_numbers = True
    if 0 < letters < usual_width(rows) and _counts_up(_left_edge(rows)):
        has_numbers = True
    if has_heads or has_numbers:
        warnings.note("grid-labels", rows[0].number)
    return [Row(line, cells[1:]) for line, cells in body] if has_numbers else body


def _has_both_labels(rows: list[Row]) -> bool:
    """The top row and the left edge both count up, with nothing in the corner between them."""
    (_, top), *body = rows
    heads = top[1:] if top and not top[0].strip() else top
    fits = len(body) > 1 and len(heads) > 1 and len(heads) == usual_width(body) - 1
    return fits and _counts_up(heads) and _counts_up(_left_edge(body))


def _left_edge(rows: list[Row]) -> list[str]:
    return [row.cells[0] if row.cells else "" for row in rows]


def _is_rule(text: str, used: set[str]) -> bool:
    """A line of hyphens is a row only in a grid whose other rows use them for no clue."""
    strokes = [char for char in text if char in "-="]
    is_apart = _FRAMED_RULE.search(text) or used.isdisjoint(strokes)
    return len(strokes) > 1 and bool(used and is_apart)


def _counts_up(cells: list[str], at_least: int = 0) -> bool:
    return any(cells == [str(n + k) for n in range(max(at_least, len(cells)))] for k in (0, 1))
