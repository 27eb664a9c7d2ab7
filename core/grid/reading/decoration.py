"""What is drawn around a grid and is no part of it: borders, rules, bullets and labels."""

import re

from core.errors import InputError
from core.grid.reading.ledger import Ledger
from core.grid.reading.rows import Row, usual_width
from core.text import Line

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


def without_labels(rows: list[Row], letters: int, is_separated: bool, ledger: Ledger) -> list[Row]:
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
        ledger.note("grid-labels", rows[0].number)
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
