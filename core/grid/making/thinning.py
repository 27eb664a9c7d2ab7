"""Take clues away from a puzzle with one solution, for as long as its level allows.

What a seed makes is a promise, and it depends on the order of every random choice here.
"""

from collections.abc import Callable, Container
from contextlib import suppress
from itertools import accumulate
from random import Random

from core.chance import shuffled
from core.grid.budget import OutOfBudgetError, unlimited
from core.grid.puzzle import Level, Puzzle
from core.grid.solving.lanes import LANE
from core.grid.solving.propagation import Bitboard, propagate
from core.grid.solving.solver import is_unique

_TILE = 7
"""Clues are tried a square at a time: neighbours share most of what follows without them."""
_CONFLICTS_FOR_HARD = 20
"""A hard puzzle's proof may take this much search, which keeps its trials within human reach."""

Progress = Callable[[float], None]


def thin(
    bitboard: Bitboard,
    level: Level,
    rng: Random,
    progress: Progress,
    *,
    first_to_go: Container[int] = (),
    searches: int | None = None,
) -> Bitboard:
    """The result may be easier than `level`, and is harder only if `bitboard` already was."""
    layout = bitboard.layout

    def place(index: int) -> tuple[bool, int, int]:
        row, column = layout.cell(index)
        return index in first_to_go, row // _TILE, column // _TILE

    order = sorted(shuffled(layout.indices(bitboard.clues), rng), key=place)
    bitboard = _thin_by_rules(bitboard, order, level, progress)
    if level is not Level.HARD:
        return bitboard
    order = shuffled(layout.indices(bitboard.clues), rng)
    return _thin_by_search(bitboard, order[:searches], progress)


def puzzle_of(bitboard: Bitboard) -> Puzzle:
    layout = bitboard.layout
    values = layout.values(bitboard.values)
    clues = {layout.cell(index): values[index] for index in layout.indices(bitboard.clues)}
    return Puzzle.from_clues(layout.height, layout.width, clues)


def settle(bitboard: Bitboard, *, pairs: bool) -> Bitboard:
    settled = propagate(bitboard, pairs=pairs)
    assert settled is not None, "clues counted from a picture cannot clash"
    return settled


def grade(bitboard: Bitboard) -> Level:
    if not settle(bitboard, pairs=False).open:
        return Level.EASY
    return Level.HARD if settle(bitboard, pairs=True).open else Level.MEDIUM


def _thin_by_rules(
    bitboard: Bitboard, order: list[int], level: Level, progress: Progress
) -> Bitboard:
    """Drop every clue that the level's rules can do without, the last in `order` first.

    Trying each clue from scratch would solve the puzzle once a clue. Halving the candidates
    instead lets each half start from all that follows without it.
    """
    firsts = list(accumulate((1 << index * LANE for index in order), initial=0))

    def between(start: int, end: int) -> int:
        return firsts[end] ^ firsts[start]

    def needed(known: Bitboard, start: int, end: int) -> int:
        known = settle(known, pairs=level is not Level.EASY)
        useful = known._replace(clues=between(start, end)).active
        if useful.bit_count() <= 1:
            progress((1 - start / len(order)) / (2 if level is Level.HARD else 1))
            return useful
        middle = (start + end) // 2
        kept = needed(known._replace(clues=known.clues | between(start, middle)), middle, end)
        return kept | needed(known._replace(clues=known.clues | kept), start, middle)

    return bitboard._replace(clues=needed(bitboard._replace(clues=0), 0, len(order)))


def _thin_by_search(bitboard: Bitboard, order: list[int], progress: Progress) -> Bitboard:
    for done, index in enumerate(order, 1):
        fewer = bitboard.without_clues(1 << index * LANE)
        with suppress(OutOfBudgetError):
            if is_unique(fewer, unlimited, _CONFLICTS_FOR_HARD):
                bitboard = fewer
        progress((1 + done / len(order)) / 2)
    return bitboard
