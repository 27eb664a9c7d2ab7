"""What more there is to say about a puzzle that does not have exactly one solution."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from core.grid.budget import Budget, OutOfBudgetError
from core.grid.explaining.clash import Clash, find_clash
from core.grid.explaining.typos import Typos, clues_near, find_fixes
from core.grid.position import Position, Side
from core.grid.puzzle import Puzzle
from core.grid.solving import solver
from core.grid.solving.propagation import Bitboard
from core.grid.solving.solver import Answer, Count, Status, Unsettled

SOLVABLE = Status.UNIQUE, Status.MULTIPLE

# Misprints and misreadings seldom spoil three clues, or in a large grid one clue in 25.
_MIN_CLASHES, _CLUES_PER_CLASH = 3, 25
# Nor do they unsettle more than one block, or in a large grid an eighth of the cells.
_BLOCK_SIZE, _MAX_UNSETTLED_FRACTION = 9, 1 / 8


@dataclass(frozen=True)
class Findings:
    """The solver's answer, and why the puzzle has no solution or several."""

    answer: Answer
    clash: Clash | None = None
    count: Count | None = None
    unsettled: Unsettled | None = None
    typos: Typos | None = None
    is_final: bool = True
    """If not, `all_findings` has more to add."""
    is_not_mosaic: bool = False
    """Whether a picture may be of another kind of puzzle."""


def all_findings(puzzle: Puzzle, first: Findings, new_budget: Callable[[], Budget]) -> Findings:
    """Add the slower findings to `first`. Each search gets a budget of its own."""
    if first.is_final:
        return first
    if clash := first.clash:  # A single typo is part of every clash.
        return replace(first, typos=find_fixes(puzzle, clash.clues, new_budget()), is_final=True)
    unsettled = solver.find_unsettled(puzzle, first.answer.solutions, new_budget())
    count = solver.count_solutions(puzzle, new_budget())
    typos = find_fixes(puzzle, clues_near(puzzle, unsettled.cells), new_budget())
    return replace(first, count=count, unsettled=unsettled, typos=typos, is_final=True)


def may_be_cut_off(position: Position, findings: Findings) -> bool:
    """Return whether the grid may be cropped: it clashes at an edge, and no typo fixes it."""
    clash, typos = findings.clash, findings.typos
    if position.cut or not position.is_black_on_white or not (clash and typos) or typos.fixes:
        return False
    return any(len(position.puzzle.block(clue)) < _BLOCK_SIZE for clue in clash.clues)


def is_not_mosaic(position: Position, answer: Answer, budget: Budget) -> bool:
    """Return whether the digits are so far from a Mosaic that they may be another puzzle.

    Sudoku clashes all over. Minesweeper has solutions, but leaves many cells unsettled.
    """
    if answer.status is Status.NONE:
        position = position.without_clues(position.doubtful)
        # A part of a grid that was taken for the whole clashes too, but only along its sides.
        fragment = replace(position, cut=frozenset(Side)).padded
        clashes_inside = solver.solve(fragment, budget).status is Status.NONE
        return clashes_inside and _clashes_all_over(position, budget)
    if answer.status is not Status.MULTIPLE or position.cut or any(position.progress.values()):
        return False
    unsettled = solver.find_unsettled(position.puzzle, answer.solutions, budget)
    cells = position.puzzle.height * position.puzzle.width
    return len(unsettled.cells) > max(_BLOCK_SIZE, _MAX_UNSETTLED_FRACTION * cells)


def _clashes_all_over(position: Position, budget: Budget) -> bool:
    """Return whether more clashes share no clue than a few misprints would explain."""
    needed = max(_MIN_CLASHES, len(position.puzzle.clues()) // _CLUES_PER_CLASH)
    with suppress(OutOfBudgetError):
        for _ in range(needed - 1):
            clash = find_clash(position.padded, budget)
            position = position.without_clues(position.from_padded(clash.clues))
            if solver.is_solvable(Bitboard.of(position.padded), budget):
                return False
        return True
    return False
