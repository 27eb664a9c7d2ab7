"""New puzzles: draw a picture, write every clue, and take clues away while the level allows.

A seed must always make the same puzzle, so the order of the random choices here cannot change.
"""

from collections.abc import Container
from contextlib import suppress
from itertools import accumulate
from random import Random

from core.chance import pick, shuffled
from core.errors import InputError
from core.grid.budget import OutOfBudgetError, unlimited
from core.grid.puzzle import Level, Puzzle
from core.grid.solving.propagation import LANE, Bitboard, BitLayout, layout_for, settle
from core.grid.solving.solver import is_unique

MIN_SIDE, MAX_SIDE = 5, 50

# How often a cell copies a neighbour. Patches of colour give strong clues, so fewer are needed.
_CLUMPING = 0.45
# Clues are tried a square at a time: neighbours share most of what follows without them.
_TILE = 7
# A hard puzzle's proof may take this much search, which keeps its trials within human reach.
_MAX_HARD_CONFLICTS = 20


def generate(height: int, width: int, level: Level, seed: int) -> Puzzle:
    """Return the seed's puzzle, which has one solution and exactly this level."""
    check_size(height, width)
    layout, rng = layout_for(height, width), Random(seed)
    while True:
        bitboard = thin(_draw(layout, rng), level, rng)
        if grade(bitboard) is level:
            return puzzle_of(bitboard)


def check_size(height: int, width: int, most: int = MAX_SIDE) -> None:
    """Raise `InputError` unless a puzzle of this size can be made."""
    if not (MIN_SIDE <= height <= most and MIN_SIDE <= width <= most):
        raise InputError("puzzle-size", least=MIN_SIDE, most=most)


def thin(
    bitboard: Bitboard,
    level: Level,
    rng: Random,
    first_to_go: Container[int] = (),
    searches: int | None = None,
) -> Bitboard:
    """Remove clues while the solution stays unique and no harder than `level`.

    Clues in `first_to_go` are tried first. `searches` limits the SAT searches for a hard puzzle.
    """
    layout = bitboard.layout

    def place(index: int) -> tuple[bool, int, int]:
        row, column = layout.cell(index)
        return index in first_to_go, row // _TILE, column // _TILE

    order = sorted(shuffled(layout.indices(bitboard.clues), rng), key=place)
    bitboard = _thin_by_rules(bitboard, order, level)
    if level is not Level.HARD:
        return bitboard
    order = shuffled(layout.indices(bitboard.clues), rng)
    return _thin_by_search(bitboard, order[:searches])


def puzzle_of(bitboard: Bitboard) -> Puzzle:
    layout = bitboard.layout
    values = layout.values(bitboard.values)
    clues = {layout.cell(index): values[index] for index in layout.indices(bitboard.clues)}
    return Puzzle.from_clues(layout.height, layout.width, clues)


def grade(bitboard: Bitboard) -> Level:
    """Return the level of the easiest rules that solve a puzzle with one solution."""
    if not settle(bitboard, pairs=False).open:
        return Level.EASY
    return Level.HARD if settle(bitboard).open else Level.MEDIUM


def _draw(layout: BitLayout, rng: Random) -> Bitboard:
    """Return every clue of a random picture, redrawn wherever the one-clue rule gets stuck."""
    filled: set[int] = set()
    stuck = layout.cells
    while stuck:
        for index in layout.indices(stuck):
            neighbour = index - pick((1, layout.stride), rng)
            is_filled = neighbour in filled if rng.random() < _CLUMPING else rng.random() < 0.5
            (filled.add if is_filled else filled.discard)(index)
        bitboard = Bitboard(layout, layout.cells, layout.count_blocks(layout.set_of(filled)))
        stuck = settle(bitboard, pairs=False).open
        if 0 < stuck.bit_count() < layout.width:
            # A few cells can be stuck whatever their colours: free their neighbours too.
            stuck = layout.near(stuck) & layout.cells
    return bitboard


def _thin_by_rules(bitboard: Bitboard, order: list[int], level: Level) -> Bitboard:
    """Drop every clue that the level's rules can do without, the last in `order` first.

    Trying each clue from scratch would solve the puzzle once a clue. Halving the candidates
    instead lets each half start from all that follows without it.
    """
    prefixes = list(accumulate((1 << index * LANE for index in order), initial=0))

    def between(start: int, end: int) -> int:
        return prefixes[end] ^ prefixes[start]

    def needed(known: Bitboard, start: int, end: int) -> int:
        known = settle(known, pairs=level is not Level.EASY)
        useful = known._replace(clues=between(start, end)).active
        if useful.bit_count() <= 1:
            return useful
        middle = (start + end) // 2
        kept = needed(known._replace(clues=known.clues | between(start, middle)), middle, end)
        return kept | needed(known._replace(clues=known.clues | kept), start, middle)

    return bitboard._replace(clues=needed(bitboard._replace(clues=0), 0, len(order)))


def _thin_by_search(bitboard: Bitboard, order: list[int]) -> Bitboard:
    """Drop each clue in turn, if a short search proves the solution still unique."""
    for index in order:
        fewer = bitboard.without_clues(1 << index * LANE)
        with suppress(OutOfBudgetError):
            if is_unique(fewer, unlimited, _MAX_HARD_CONFLICTS):
                bitboard = fewer
    return bitboard
