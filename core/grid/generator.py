"""New puzzles: draw a picture, write every clue, and take clues away while the level allows."""

from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate
from random import Random

from core.chance import pick, shuffled
from core.errors import InputError
from core.grid.budget import OutOfBudgetError, unlimited
from core.grid.lanes import LANE, Layout, layout_for
from core.grid.propagation import Board, propagate
from core.grid.puzzle import Level, Puzzle
from core.grid.solver import is_unique

MIN_SIDE, MAX_SIDE = 5, 50

_CLUMPING = 0.45
"""How often a cell copies a neighbour. Patches of colour give strong clues, so fewer are needed."""
_TILE = 7
"""Clues are tried a square at a time: neighbours share most of what follows without them."""
_CONFLICTS_FOR_HARD = 20
"""A hard puzzle's proof may take this much search, which keeps its trials within human reach."""

Progress = Callable[[float], None]


def generate(
    rows: int, columns: int, level: Level, seed: int, progress: Progress = lambda _: None
) -> Puzzle:
    """A puzzle with one solution, whose grade is exactly `level`. The seed decides which."""
    if not (MIN_SIDE <= rows <= MAX_SIDE and MIN_SIDE <= columns <= MAX_SIDE):
        raise InputError("puzzle-size", least=MIN_SIDE, most=MAX_SIDE)
    layout, rng = layout_for(rows, columns), Random(seed)
    while True:
        board = _thin_by_rules(_draw(layout, rng), rng, level, progress)
        if level is Level.HARD:
            board = _thin_by_search(board, rng, progress)
        if _grade(board) is level:
            values = layout.values(board.values)
            clues = {layout.cell(index): values[index] for index in layout.indices(board.clues)}
            return Puzzle.from_clues(rows, columns, clues)


def _settle(board: Board, *, pairs: bool) -> Board:
    settled = propagate(board, pairs=pairs)
    assert settled is not None, "clues counted from a picture cannot clash"
    return settled


def _grade(board: Board) -> Level:
    if not _settle(board, pairs=False).open:
        return Level.EASY
    return Level.HARD if _settle(board, pairs=True).open else Level.MEDIUM


def _draw(layout: Layout, rng: Random) -> Board:
    """A clue in every cell. Wherever the one-clue rule gets stuck, the picture is drawn again."""
    reds: set[int] = set()
    stuck = layout.cells
    while stuck:
        for index in layout.indices(stuck):
            neighbour = index - pick((1, layout.stride), rng)
            is_red = neighbour in reds if rng.random() < _CLUMPING else rng.random() < 0.5
            (reds.add if is_red else reds.discard)(index)
        board = Board(layout, layout.cells, layout.count_blocks(layout.set_of(reds)))
        stuck = _settle(board, pairs=False).open
        if 0 < stuck.bit_count() < layout.width:
            # A few cells can be stuck whatever their colours: free their neighbours too.
            stuck = layout.near(stuck) & layout.cells
    return board


def _thin_by_rules(board: Board, rng: Random, level: Level, progress: Progress) -> Board:
    """Drop every clue that the level's rules can do without.

    Trying each clue from scratch would solve the puzzle once a clue. Halving the candidates
    instead lets each half start from all that follows without it.
    """
    layout = board.layout

    def tile(index: int) -> tuple[int, int]:
        row, column = layout.cell(index)
        return row // _TILE, column // _TILE

    order = sorted(shuffled(layout.indices(board.clues), rng), key=tile)
    firsts = list(accumulate((1 << index * LANE for index in order), initial=0))

    def between(start: int, end: int) -> int:
        return firsts[end] ^ firsts[start]

    def needed(known: Board, start: int, end: int) -> int:
        known = _settle(known, pairs=level is not Level.EASY)
        useful = known._replace(clues=between(start, end)).active
        if useful.bit_count() <= 1:
            progress((1 - start / len(order)) / (2 if level is Level.HARD else 1))
            return useful
        middle = (start + end) // 2
        kept = needed(known._replace(clues=known.clues | between(start, middle)), middle, end)
        return kept | needed(known._replace(clues=known.clues | kept), start, middle)

    return board._replace(clues=needed(board._replace(clues=0), 0, len(order)))


def _thin_by_search(board: Board, rng: Random, progress: Progress) -> Board:
    order = shuffled(board.layout.indices(board.clues), rng)
    for done, index in enumerate(order, 1):
        fewer = board.without_clues(1 << index * LANE)
        with suppress(OutOfBudgetError):
            if is_unique(fewer, unlimited, _CONFLICTS_FOR_HARD):
                board = fewer
        progress((1 + done / len(order)) / 2)
    return board
