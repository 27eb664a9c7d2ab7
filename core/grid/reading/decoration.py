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
_LONG_EDGE = 5


def without_decoration(lines: list[Line]) -> list[Line]:
    bars = str.maketrans("│┃║", "|||")
    lines = [Line(n, text.translate(bars).strip("「」")) for n, text in lines]
    lines = [line for line in lines if not _BOX.fullmatch(line.text.strip())]
    if all(_BOXED_CELLS.fullmatch(x.text) for x in lines) and any(" " in x.text for x in lines):
        return [Line(n, text.replace("||", "|")) for n, text in lines]
    used = set("".join(text for _, text in lines if not _RULE.fullmatch(text)))
    rules = {n for n, text in lines if _RULE.fullmatch(text) and _is_rule(text, used)}
    if len(lines) > 2 and _MARKDOWN_RULE.fullmatch(lines[1].text) and "| " in lines[2].text:
        rules.add(lines[1].number)  # Markdown's rule is not padded as the rows are.
    if len(lines) > 1 and lines[1].number in rules and not lines[0].text.strip("| "):
        rules.add(lines[0].number)  # A Markdown table must have a header, even an empty one.
    lines = [line for line in lines if line.number not in rules]
    bullets = [(n, bullet) for n, text in lines if (bullet := _BULLET.match(text))]
    if len(bullets) == len(lines) > 1 and _counts_up([b[1] for _, b in bullets if b[1]]):
        return [Line(n, bullet.string[bullet.end() :]) for n, bullet in bullets]
    return lines


def without_underline(titles: list[Line], rows: list[Row]) -> list[Row]:
    """Where hyphens mean no clue, a title's underline looks like an empty row."""
    (line, cells), *rest = rows
    title = dict(titles).get(line - 1, "").strip() if rest and set(cells) == {"-"} else ""
    if title and len(cells) == usual_width(rest) == len(title):
        raise InputError("grid-underline-or-row", line)
    return rest if title and usual_width(rest) != len(cells) >= len(title) else rows


def without_labels(rows: list[Row], letters: int, is_separated: bool, ledger: Ledger) -> list[Row]:
    """Drop a spreadsheet's column heads and row numbers. `letters` counts heads such as `A B C`."""
    top, left = rows[0].cells, ["".join(row.cells[:1]) for row in rows]
    heads = top[1:] if top and not top[0].strip() else top
    has_both = len(rows) > 2 and len(heads) == usual_width(rows[1:]) - 1 > 1
    has_both = has_both and _counts_up(heads) and _counts_up(left[1:])
    # A corner's clue cannot exceed its neighbour's, but on a short edge that may be just a typo.
    has_heads = has_both or (is_separated and len(rows) > 1 and _counts_up(top, _LONG_EDGE))
    has_numbers = has_both or (is_separated and _counts_up(left[has_heads:], _LONG_EDGE))
    has_numbers |= 0 < letters < usual_width(rows) and _counts_up(left)
    if has_heads or has_numbers:
        ledger.note("grid-labels", rows[0].number)
    return [Row(line, cells[has_numbers:]) for line, cells in rows[has_heads:]]


def _is_rule(text: str, used: set[str]) -> bool:
    """A line of hyphens is a row only in a grid whose other rows use them for no clue."""
    strokes = [char for char in text if char in "-="]
    is_apart = _FRAMED_RULE.search(text) or used.isdisjoint(strokes)
    return len(strokes) > 1 and bool(used and is_apart)


def _counts_up(cells: list[str], at_least: int = 0) -> bool:
    return any(cells == [str(n + k) for n in range(max(at_least, len(cells)))] for k in (0, 1))
