"""What is drawn around a grid and is no part of it: borders, rules, bullets and labels."""

import re

from core.errors import Remark
from core.grid.reading.rows import Row, usual_width
from core.text import Line

_BOX = re.compile(r"(?=.*[─━═])[\u2500-\u257f ]+|[\"']{3}")
_RULE = re.compile(r"[-=+|: ]+")
_BULLET = re.compile(r"\s*(?:[-*•・]|(\d{1,3})[.):]?) +(?=[^\s,;|]{3,}\s*$)")
_LONG_EDGE = 5


def without_decoration(lines: list[Line]) -> list[Line]:
    lines = [Line(n, re.sub("[│┃║]", "|", text).strip("「」")) for n, text in lines]
    lines = [line for line in lines if not _BOX.fullmatch(line.text.strip())]
    # A line of hyphens is a row only in a grid whose other rows use them for no clue.
    used = set("".join(text for _, text in lines if not _RULE.fullmatch(text)))
    rules = {n for n, text in lines if _RULE.fullmatch(text) and _is_rule(text, used)}
    if len(lines) > 2 and re.fullmatch(r"(\|:?-+:?)+\|", lines[1].text) and "| " in lines[2].text:
        rules.add(lines[1].number)  # Markdown's rule, which is not padded as the rows are.
    if len(lines) > 1 and lines[1].number in rules and not lines[0].text.strip("| "):
        rules.add(lines[0].number)  # A Markdown table must have a header, even an empty one.
    return _without_bullets([line for line in lines if line.number not in rules])


def without_labels(
    rows: list[Row], letters_above: int, is_separated: bool, notes: list[Remark]
) -> list[Row]:
    """Drop the column heads and row numbers that a spreadsheet or a data frame adds."""
    top, left = rows[0].cells, ["".join(row.cells[:1]) for row in rows]
    has_both = len(rows) > 2 and _counts_up(left[1:]) and _heads_columns(top, usual_width(rows[1:]))
    has_heads = has_both or (is_separated and len(rows) > 1 and _cannot_be_clues(top))
    has_numbers = has_both or (is_separated and _cannot_be_clues(left[has_heads:]))
    if 0 < letters_above < usual_width(rows) and _counts_up(left):
        has_numbers = True
    if has_heads or has_numbers:
        notes.append(Remark("grid-labels", rows[0].line))
    return [Row(line, cells[has_numbers:]) for line, cells in rows[has_heads:]]


def _is_rule(text: str, used: set[str]) -> bool:
    strokes = re.findall("[-=]", text)
    is_framed = bool(re.search(r"\+-|\| ?:?--", text))
    return len(strokes) > 1 and bool(used) and (is_framed or not used & set(strokes))


def _without_bullets(lines: list[Line]) -> list[Line]:
    bullets = [bullet for _, text in lines if (bullet := _BULLET.match(text))]
    numbers = [bullet[1] for bullet in bullets if bullet[1]]
    if len(lines) < 2 or len(bullets) < len(lines) or not _counts_up(numbers):
        return lines
    return [Line(n, text[bullet.end() :]) for (n, text), bullet in zip(lines, bullets, strict=True)]


def _heads_columns(top: list[str], width: int) -> bool:
    """Whether it numbers every column but the first, above which it has nothing."""
    heads = top[1:] if top and not top[0].strip() else top
    return len(heads) == width - 1 > 1 and _counts_up(heads)


def _counts_up(cells: list[str]) -> bool:
    return any(cells == [str(n + first) for n in range(len(cells))] for first in (0, 1))


def _cannot_be_clues(edge: list[str]) -> bool:
    """A corner's clue cannot exceed its neighbour's. On a short edge, that may be just a typo."""
    return len(edge) >= _LONG_EDGE and _counts_up(edge)
