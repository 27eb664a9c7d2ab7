"""Whether a grid of digits is so far from being this puzzle that it may be another."""

from contextlib import suppress
from dataclasses import replace

from core.grid.budget import Budget, OutOfBudgetError
from core.grid.explaining.ambiguity import find_unsettled
from core.grid.explaining.clash import find_clash
from core.grid.position import Position, Side
from core.grid.solving.propagation import Bitboard
from core.grid.solving.solver import Answer, Status, is_solvable, solve

_FEWEST_CLASHES, _CLUES_A_CLASH = 3, 25
"""Misprints and misreadings seldom spoil three clues, or in a large grid one clue in this many."""
_BLOCK, _UNSETTLED_SHARE = 9, 1 / 8
"""Nor do they unsettle more cells than a clue has, or in a large grid this share of them."""


def is_stranger(position: Position, answer: Answer, budget: Budget) -> bool:
    """Sudoku clashes all over. Minesweeper has solutions, but leaves many cells unsettled."""
    if answer.status is Status.NONE:
        position = position.without_clues(position.doubtful)
        # A part of a grid that was taken for the whole clashes too, but only along its sides.
        as_a_part = replace(position, cut=frozenset(Side)).padded
        return solve(as_a_part, budget).status is Status.NONE and _clashes_all_over(
            position, budget
        )
    if answer.status is not Status.MULTIPLE or position.cut or any(position.progress.values()):
        return False
    unsettled = find_unsettled(position.puzzle, answer.solutions, budget)
    cells = position.puzzle.height * position.puzzle.width
    return len(unsettled.cells) > max(_BLOCK, _UNSETTLED_SHARE * cells)


def _clashes_all_over(position: Position, budget: Budget) -> bool:
    """Clashes that share no clue each need a change of their own."""
    needed = max(_FEWEST_CLASHES, len(position.puzzle.clues()) // _CLUES_A_CLASH)
    with suppress(OutOfBudgetError):
        for _ in range(needed - 1):
            clash = find_clash(position.padded, budget)
            position = position.without_clues(position.from_padded(clash.clues))
            if is_solvable(Bitboard.of(position.padded), budget):
                return False
        return True
    return False
