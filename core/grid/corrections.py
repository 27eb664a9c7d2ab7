"""Cells by their names: `K8` to ask about one, and `C4=7` or `C4=filled` to correct one."""

import re
import unicodedata
from dataclasses import replace
from string import digits
from typing import NamedTuple

from core.cells import Cell, cell_name, column_name
from core.errors import InputError
from core.grid.position import Position
from core.grid.puzzle import Puzzle

_CLUES = {digit: int(digit) for digit in digits} | dict.fromkeys((".", "。", "-", "なし"))
_MARKS: dict[str, bool | None] = {
    **dict.fromkeys(("#", "■", "filled", "fill", "塗る"), True),
    **dict.fromkeys(("x", "×", "□", "empty", "塗らない"), False),
    **dict.fromkeys(("?", "open", "未定"), None),
}
_NAME = r"[a-z]{1,2}[0-9]{1,3}"  # k8
_GAP_IN_NAME = re.compile(  # The space in `e 8`, `near e 8` or `e 8=7`, but not in `i put a 3`
    r"(?:^|(?<=near )|(?<=\bat )(?!a ))([a-z]{1,2})[ -](?=\d+(?:\W*$|[のあ付で]))"
    r"|\b([a-z]{1,2}) (?=\d+ ?=)"
)
_GAP = r"\s,;、"
_CORRECTION = re.compile(rf"({_NAME}) ?= ?([^{_GAP}=]+)(?![^{_GAP}])")  # c4=7, or c4 = filled
_WORD = re.compile(rf"{_CORRECTION.pattern}|[^{_GAP}]+")  # c4=7, or else anything up to a gap
_MENTION = re.compile(rf"(?<![a-z0-9]){_NAME}(?![a-z0-9])")  # stuck at c4
_TALK = re.compile(r"[a-wyz]{2}|[ぁ-ん]|付近")  # A word, where `xx` is two cells.
_NEAR = re.compile(rf"(near ?)?({_NAME}) ?(の近く|のあたり|付近)?[.。?!]*")  # near k8? or k8の近く
_NEXT_HINT = re.compile(
    r"(next|(next |another |a )?hint( please)?|(次の)?ヒント(ください)?|次|つぎ)\W*"
)
_POINTED_AT = re.compile(  # k8 alone, at k8, or k8付近
    rf"(?:^(?={_NAME}\W*$)|\b(?:near|at|around) )({_NAME})\b|({_NAME}) ?(?:の近く|のあたり|付近)"
)


class Cells(NamedTuple):
    """What a message says about a grid: corrections such as `c4=7`, and a cell to ask about."""

    corrections: str = ""
    near: str = ""


NO_CELLS = Cells()


def cells_in(text: str) -> Cells | None:
    """Parse corrections, or one line of talk that has corrections or names one cell.

    The word `hint` names no cell. Any other text gives None, and so does `x3`, which is a grid.
    """
    text = _normalise(text)
    if _NEXT_HINT.fullmatch(text):
        return NO_CELLS
    if (named := _NEAR.fullmatch(text)) and not text.startswith("x"):
        return Cells(near=named[2])
    if text and all(word[1] for word in _WORD.finditer(text)):
        return Cells(text)
    talk = _CORRECTION.sub(" ", text)
    names, rest = _MENTION.findall(talk), _MENTION.sub(" ", talk)
    corrections = _corrections_among(text)
    is_talk = _TALK.search(rest) and not re.search(r"[\d\n]", rest)
    if (corrections or is_talk) and (corrections or names) and len(names) <= 1 and "\n" not in text:
        return Cells(" ".join(corrections), "".join(names))
    return None


def is_only_about_cells(text: str) -> bool:
    """Return whether the text is corrections, `near K8` or `hint`, with no other words."""
    text, cells = _normalise(text), cells_in(text)
    return bool(cells and (cells.corrections == text or not any(cells) or _NEAR.fullmatch(text)))


def cells_in_caption(text: str) -> Cells | None:
    """Parse the text sent with a grid. It cannot be a grid itself, so more is accepted."""
    text = " ".join(_normalise(text).split())
    if cells := cells_in(text):
        return cells
    corrections = _corrections_among(text)
    near = _POINTED_AT.search(text)
    name = "".join(filter(None, near.groups())) if near else ""
    return Cells(" ".join(corrections), name) if corrections or name else None


def cell_named(text: str, puzzle: Puzzle) -> Cell:
    """Return the cell in `K8` or `near K8`, or raise `InputError` if the grid has none."""
    if named := _NEAR.fullmatch(_normalise(text)):
        letters = named[2].rstrip(digits)
        row = int(named[2].removeprefix(letters))
        for column in puzzle.whole.columns:
            if column_name(column) == letters.upper() and row in puzzle.whole.rows:
                return row, column
    last = cell_name((puzzle.height, puzzle.width))
    raise InputError("grid-no-such-cell", found=text.strip().upper(), last=last)


def corrected(position: Position, text: str) -> Position:
    """Apply the corrections in `text`. A clue that is given is no longer in doubt."""
    clues, marks = dict[Cell, int | None](), dict[Cell, bool | None](position.progress)
    for word in _WORD.finditer(_normalise(text)):
        name, value = word.groups()
        if value in _CLUES:
            clues[cell_named(name, position.puzzle)] = _CLUES[value]
        elif value in _MARKS:
            marks[cell_named(name, position.puzzle)] = _MARKS[value]
        else:
            raise InputError("grid-correction", found=word[0].upper())
    progress = {cell: mark for cell, mark in marks.items() if mark is not None}
    puzzle, doubtful = position.puzzle.with_clues(clues), position.doubtful.difference(clues)
    return replace(position, puzzle=puzzle, progress=progress, doubtful=doubtful)


def _corrections_among(words: str) -> list[str]:
    return [found[0] for found in _CORRECTION.finditer(words) if found[2] in _CLUES | _MARKS]


def _normalise(text: str) -> str:
    """Return the text in lower case, with full-width forms made plain and cells' names joined."""
    return _GAP_IN_NAME.sub(r"\1\2", unicodedata.normalize("NFKC", text).strip().lower())
