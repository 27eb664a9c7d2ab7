"""Changes of one clue that would give a broken or ambiguous puzzle exactly one solution."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from core.cells import Cell
from core.grid.budget import Budget, OutOfBudgetError, spend, unlimited
from core.grid.puzzle import Puzzle
from core.grid.solving.propagation import LANE, Bitboard, propagate, settle
from core.grid.solving.solver import is_unique

MAX_FIXES = 10
_MAX_DISTANCE = 8  # How far from an unsettled cell a miscopied clue is looked for.


class Fix(NamedTuple):
    """A new value for one clue, which gives the puzzle exactly one solution."""

    clue: Cell
    value: int


class Typos(NamedTuple):
    """The likeliest fixes, best first, and whether the search for them finished."""

    fixes: tuple[Fix, ...]
    is_complete: bool


def clues_near(puzzle: Puzzle, cells: Sequence[Cell]) -> Iterator[Cell]:
    """Yield the clues near these cells, nearest first."""
    ring, seen = set(cells), set(cells)
    for _ in range(_MAX_DISTANCE + 1):
        yield from (cell for cell in sorted(ring) if puzzle.clue(cell) is not None)
        ring = {neighbour for cell in ring for neighbour in puzzle.block(cell)} - seen
        seen |= ring


def find_fixes(puzzle: Puzzle, candidates: Iterable[Cell], budget: Budget = unlimited) -> Typos:
    """Try every other value of each candidate clue. Rank fixes by least change, then by ease."""
    bitboard = Bitboard.of(puzzle)
    layout, clues = bitboard.layout, puzzle.clues()
    found: list[tuple[tuple[int, int], Fix]] = []
    is_complete = False
    with suppress(OutOfBudgetError):
        for index, rest in _without_each(bitboard, list(map(layout.index, candidates)), budget):
            cell = layout.cell(index)
            for value in _possible_values(rest, index):
                fixed = rest.with_clue(index, value)
                if value != clues[cell] and is_unique(fixed, budget):
                    rank = abs(value - clues[cell]), _difficulty(bitboard.with_clue(index, value))
                    found.append((rank, Fix(cell, value)))
        is_complete = True
    found.sort(key=lambda ranked: ranked[0])
    return Typos(tuple(fix for _, fix in found[:MAX_FIXES]), is_complete)


def _without_each(
    bitboard: Bitboard, candidates: list[int], budget: Budget
) -> Iterator[tuple[int, Bitboard]]:
    """Yield each candidate, and what follows from the other clues. Halving shares work."""
    spend(budget)
    rest = propagate(bitboard.without_clues(bitboard.layout.set_of(candidates)))
    if rest is None or not candidates:
        return
    if len(candidates) == 1:
        yield candidates[0], rest
        return
    middle = len(candidates) // 2
    for half in (candidates[:middle], candidates[middle:]):
        yield from _without_each(rest._replace(clues=bitboard.clues), half, budget)


def _possible_values(bitboard: Bitboard, index: int) -> range:
    """Return the values that a clue here could have, given the cells settled so far."""
    tallies = map(bitboard.layout.count_blocks, (bitboard.filled, bitboard.open))
    filled, still_open = (tally >> index * LANE & 15 for tally in tallies)
    return range(filled, filled + still_open + 1)


def _difficulty(bitboard: Bitboard) -> int:
    """Count the cells that the rules leave open. Published puzzles tend to leave few."""
    easy = settle(bitboard, pairs=False)
    return easy.open.bit_count() + settle(easy).open.bit_count()
