"""New puzzles: draw a picture, write every clue, and take clues away while the level allows."""

from collections.abc import Callable, Container
from contextlib import suppress
from itertools import accumulate
from random import Random

from core.chance import pick, shuffled
from core.errors import InputError
from core.grid.budget import OutOfBudgetError, unlimited
from core.grid.puzzle import Level, Puzzle
from core.grid.solving.propagation import LANE, Bitboard, Layout, layout_for, propagate
from core.grid.solving.solver import is_unique

MIN_SIDE, MAX_SIDE = 5, 50

_CLUMPING = 0.45
"""How often a cell copies a neighbour. Patches of colour give strong clues, so fewer are needed."""


Progress = Callable[[float], None]


def generate(
    height: int, width: int, level: Level, seed: int, progress: Progress = lambda _: None
) -> Puzzle:
    """A puzzle with one solution, whose grade is exactly `level`. The seed decides which."""
    check_size(height, width)
    layout, rng = layout_for(height, width), Random(seed)
    while True:
        bitboard = thin(_draw(layout, rng), level, rng, progress)
        if grade(bitboard) is level:
            return puzzle_of(bitboard)


def check_size(height: int, width: int, most: int = MAX_SIDE) -> None:
    if not (MIN_SIDE <= height <= most and MIN_SIDE <= width <= most):
        raise InputError("puzzle-size", least=MIN_SIDE, most=most)


def _draw(layout: Layout, rng: Random) -> Bitboard:
    """A clue in every cell. Wherever the one-clue rule gets stuck, the picture is drawn again."""
    reds: set[int] = set()
    stuck = layout.cells
    while stuck:
        for index in layout.indices(stuck):
            neighbour = index - pick((1, layout.stride), rng)
            is_red = neighbour in reds if rng.random() < _CLUMPING else rng.random() < 0.5
            (reds.add if is_red else reds.discard)(index)
        bitboard = Bitboard(layout, layout.cells, layout.count_blocks(layout.set_of(reds)))
        stuck = settle(bitboard, pairs=False).open
        if 0 < stuck.bit_count() < layout.width:
            # A few cells can be stuck whatever their colours: free their neighbours too.
            stuck = layout.near(stuck) & layout.cells
    return bitboard


# Take clues away from a puzzle with one solution, for as long as its level allows.
#
# What a seed makes is a promise, and it depends on the order of every random choice here.

_TILE = 7
"""Clues are tried a square at a time: neighbours share most of what follows without them."""
_CONFLICTS_FOR_HARD = 20
"""A hard puzzle's proof may take this much search, which keeps its trials within human reach."""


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
