"""Reading a puzzle as people write it, with any progress that they add below it."""

import re
from dataclasses import replace
from typing import NamedTuple

from core.cells import Cell
from core.errors import InputError, Message
from core.grid.budget import Budget
from core.grid.position import Position
from core.grid.puzzle import MAX_SIDE, Puzzle, check_sides, colours_of
from core.grid.reading import emoji, lists, plain, progress, tatham
from core.grid.reading.rows import ParseWarnings
from core.grid.reading.tokens import DATE
from core.grid.solving.propagation import Bitboard, settle
from core.grid.solving.solver import Answer, Status, solve
from core.text import Line, decode, read_lines

# Tried in this order. Each returns a position, raises, or returns None for another notation.
_NOTATIONS = (
    tatham.read_save,  # SAVEFILE:41:…
    lists.read_object,  # {"rows": [".3.", …]}
    tatham.read_id,  # 3x3:d9d
    lists.read_lists,  # [[-1, 3, -1], …]
    plain.read_plain,  # .3.
)
_SCIENTIFIC = re.compile(r"(?<![\d.])(\d)(?:\.0+)?[eE]\+00")  # 4.000e+00
_MAX_LINES = MAX_SIDE * (MAX_SIDE + 10)  # Indented JSON has a line for every cell.
_MAX_MISTAKES = 5
"""Marks are taken to be the wrong way round only if a swap mends more than this many."""


class SentGrid(NamedTuple):
    """A position as it was read from a text or a picture, with what was skipped or assumed."""

    position: Position
    notes: tuple[Message, ...] = ()
    chosen_by_rules: frozenset[Cell] = frozenset()
    """The doubtful cells that got a less likely reading, since it makes the puzzle unique."""


def parse(text: str | bytes) -> Puzzle:
    """Return the puzzle in a text or a file's bytes, or raise `InputError` with the line."""
    return _read_clean(text := decode(text)) or read(text).position.puzzle


def read(source: str | bytes) -> SentGrid:
    """Return the puzzle with its progress and the parse warnings, or raise `InputError`."""
    if puzzle := _read_clean(text := decode(source)):
        return SentGrid(Position(puzzle))
    lines, warnings = read_lines(text), ParseWarnings()
    if len(lines) + text.count("/") > _MAX_LINES:
        raise InputError("grid-too-long", limit=MAX_SIDE)
    colour_lines = [line for line in lines if line.text.strip().lower() == "black on white"]
    warnings.use(colour_lines)
    lines = [Line(n, emoji.from_shortcodes(_SCIENTIFIC.sub(r"\1", line))) for n, line in lines]
    lines, cut = progress.take_cut(lines)
    lines = progress.without_solution(lines, warnings)
    above, below = progress.split(emoji.as_cells(plain.split_joined_rows(lines, warnings)))
    for notation in _NOTATIONS:
        if position := notation(above, warnings):
            # The colouring decides what a black mark means, and no red mark overrules it.
            stated = replace(position, is_black_on_white=True) if colour_lines else position
            position = progress.read(below, stated, warnings) if below else stated
            is_black_on_white = position.is_black_on_white or bool(colour_lines)
            position = replace(position, cut=cut, is_black_on_white=is_black_on_white)
            return SentGrid(position, warnings.close(lines, position.puzzle))
    link = next((number for number, text in above if "://" in text), None)
    raise InputError("grid-link", link) if link else InputError("grid-empty")


def right_way_round(position: Position, budget: Budget) -> SentGrid:
    """Swap filled and empty, with a note, if the clues prove far more marks wrong than right."""
    answer = solve(position.padded, budget) if position.progress else Answer(Status.NONE)
    if not answer.solutions:
        return SentGrid(position)
    by_rules = settle(Bitboard.of(position.padded))
    settled = by_rules.layout.picture(by_rules.filled, by_rules.open)
    proved = colours_of(answer.solutions[0] if answer.status is Status.UNIQUE else settled)
    marks = {position.to_padded(cell): mark for cell, mark in position.progress.items()}
    are_wrong = [marks[cell] != proved[cell] for cell in marks.keys() & proved.keys()]
    if are_wrong.count(True) <= _MAX_MISTAKES + are_wrong.count(False):
        return SentGrid(position)
    # Such progress nearly always comes from someone to whom black means filled.
    progress = {cell: not mark for cell, mark in position.progress.items()}
    swapped = replace(position, progress=progress, is_black_on_white=True)
    return SentGrid(swapped, (Message("grid-inverted", None, {"count": len(marks)}),))


def _read_clean(text: str) -> Puzzle | None:
    """Return the puzzle if the text is only rows of digits and dots. This is the fast path."""
    try:
        puzzle = Puzzle(tuple(text.strip("\n").split("\n")))
    except InputError:
        return None
    check_sides(puzzle.height, puzzle.width)
    return None if DATE.match(puzzle.rows[0]) else puzzle
