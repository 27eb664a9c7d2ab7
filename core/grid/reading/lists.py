"""A grid as a list in a programming language, perhaps beside other lists."""

import re
from bisect import bisect
from itertools import accumulate, chain, islice

from core.errors import InputError
from core.grid.position import Position
from core.grid.puzzle import MAX_SIDE
from core.grid.reading.ledger import Ledger
from core.grid.reading.likeness import Candidate, folded, likeliest
from core.grid.reading.rows import BLANKS, SIZE, is_word_for_blank, size_in, split_rows
from core.grid.reading.titles import is_title
from core.text import Line

_LIST_START = re.compile(  # `= [[`, `- [4`, `[NaN`, or `[[` anywhere
    r"(?im)(?:^|[=:(\]!]|- |(?=\[\s*\[|\(\())[ \t]*[\[{(]\s*"
    r"""(?:[\[{("'\d,._?*-]|[x#](?![a-wyz])|none|null|nil|nan|vec)"""
)
_INNERMOST_LIST = re.compile(r"[\[{(][^\[\]{}()]*+[\]})]")  # [4, 6]
_QUOTED = re.compile(r""""[^"\n]*"|'[^'\n]*'""")  # ".3."
_COMMENT = re.compile(r"(?:^[ \t]*|(?<=[\]})])[,;]? +)(?:#(?!2A|[#\d ]*[\]})]*$)|//|%).*")  # // a
_LABEL = re.compile(rf"\({SIZE}\)|\[\d\]")  # (2005), (5x4) or [1]
_BARE_ROW = re.compile(rf"(?=.*\d)(?!.*=|\d+[x×]\d+$)[\d\t,;|{re.escape(BLANKS)}]{{2,}}")  # 4, 6
_FRAME = re.compile(r".*[\[{(]\s*+|[\s\]}),;]++")  # `grid = [` or `];`
_SEVERAL_ROWS = re.compile(r"""[;\n]|["']([^"',]{3}|[\d.]{2})""")  # `4 6; 6 9` or `".3."`
_MATRIX_ROW = re.compile(r"[^\n; ][^\n;]*")  # `4 6` in `4 6; 6 9`
_FLOAT = re.compile(r"(?<![\d.])(\d)\.0*(?=[\s,])|(?<=[\s,-])(\d)\.0*$")  # `4.` or `4.0`
_EMPTY_CELL = re.compile(r"[\[{,] *,")  # [4,,6]

_Grid = list[re.Match[str]]
"""The innermost lists that one list holds."""


class _Code:
    """The lines as one text without comments, in which a place can be traced to its line."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = [Line(number, _COMMENT.sub("", text)) for number, text in lines]
        self.text = "\n".join(line.text for line in self.lines)
        self._ends = list(accumulate(len(line.text) + 1 for line in self.lines))

    def number_at(self, place: int) -> int:
        return self.lines[bisect(self._ends, place)].number

    def indices_of(self, found: re.Match[str]) -> range:
        return range(bisect(self._ends, found.start()), bisect(self._ends, found.end() - 1) + 1)

    def first_list(self) -> re.Match[str] | None:
        """In `int grid[3][3] = {…}`, the brackets before the `=` do not count."""
        name, _, value = self.text.partition("=")
        is_assignment = value.lstrip().startswith(("[", "{"))
        return _LIST_START.search(self.text, len(name) if is_assignment else 0)


def read_lists(lines: list[Line], ledger: Ledger) -> Position | None:
    code = _Code(lines)
    if not (start := code.first_list()):
        return None
    grids = _grids(code.text, start.start())
    innermost = list(chain(*grids))
    covered = {index for each in innermost for index in code.indices_of(each)}
    outside = [
        line
        for index, line in enumerate(lines)
        if grids and index not in covered and _BARE_ROW.fullmatch(code.lines[index].text)
        if not is_title(line.text)
    ]
    filled = [line for line in lines if line.text.strip()]
    first, last = filled[0], filled[-1]
    is_unclosed = _depth(code.text) != 0
    if len(outside) > len(innermost) or not (grids or (is_unclosed and not is_title(first.text))):
        return None  # Brackets in a title, beside a grid that has none.
    if is_unclosed:
        raise InputError("grid-brackets", last.number)
    if stray := [line for line in outside if line != first or not size_in(line.text)]:
        raise InputError("grid-outside-list", stray[0].number)

    rows = _rows_of(_the_clues(grids, code, ledger), code)
    ledger.use(code.lines[index] for index in covered if code.lines[index].text)
    ledger.use(line for line in lines if _FRAME.fullmatch(line.text))
    return ledger.accept(folded(split_rows(rows), 0, ledger))


def _the_clues(grids: list[_Grid], code: _Code, ledger: Ledger) -> _Grid:
    tops = [code.number_at(grid[0].start()) for grid in grids]
    written = [code.text[grid[0].start() : grid[-1].end()] for grid in grids]
    best, *rivals = likeliest([Candidate(each, each) for each in written], tops[0], ledger)
    if rivals:
        raise InputError("grid-several", tops[rivals[0]])
    return grids[best]


def _rows_of(grid: _Grid, code: _Code) -> list[Line]:
    # A comma before the closing bracket is only style, unless cells are left empty elsewhere.
    padding = " " if _EMPTY_CELL.search(code.text) else ", "
    rows = [
        Line(code.number_at(place), cells)
        for group in grid
        for place, cells in _rows_in(group, padding, is_alone=len(grid) == 1)
    ]
    if empty := [row for row in rows if not row.text]:
        raise InputError("grid-empty", empty[0].number)
    return rows


def _grids(text: str, start: int) -> list[_Grid]:
    """The innermost lists, grouped by the list around them, but not a title's `(May 2005)`."""
    groups = list(islice(_INNERMOST_LIST.finditer(text, start), 4 * MAX_SIDE + 1))
    if len(groups) > 4 * MAX_SIDE:
        raise InputError("grid-too-long", limit=MAX_SIDE)
    grids: list[_Grid] = []
    depth = 0
    for group in groups:
        gap, inside, start = text[start : group.start()], group[0][1:-1], group.end()
        depth += _depth(gap)
        # Words in square brackets, or among commas, are more likely a row with a typo.
        is_aside = group[0][0] == "(" and inside.count(",") < 2 and is_title(inside)
        if depth > 0 or not (is_aside or _LABEL.fullmatch(group[0])):
            is_own_grid = set(gap) & set("=:") and _SEVERAL_ROWS.search(inside)
            if not grids or is_own_grid or set(gap) & {*"[]{}", group[0][0]}:
                grids.append([])
            grids[-1].append(group)
    return grids


def _depth(text: str) -> int:
    return sum(map(text.count, "[{(")) - sum(map(text.count, "]})"))


def _rows_in(group: re.Match[str], padding: str, *, is_alone: bool) -> list[tuple[int, str]]:
    """Each row's place in the text, and its cells."""
    text, start, end = group.string, group.start() + 1, group.end() - 1
    strings = [(found.start(), found[0][1:-1]) for found in _QUOTED.finditer(text, start, end)]
    inside = text[start:end].split("\n")
    is_all_quoted = all(set(line) & set("\"'") or not line.strip(" \t,") for line in inside)
    if is_all_quoted and any(len(s) > 1 and not is_word_for_blank(s) for _, s in strings):
        return strings
    # MATLAB and C put a whole matrix in one pair of brackets.
    rows = [(found.start(), found[0]) for found in _MATRIX_ROW.finditer(text, start, end)]
    if not is_alone or all(len(cells.strip(", ")) <= 2 for _, cells in rows):
        rows = [(start, " ".join(inside))]
    return [(at, _FLOAT.sub(r"\1\2", cells).strip(padding)) for at, cells in rows]
