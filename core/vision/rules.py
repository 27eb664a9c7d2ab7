"""Use the puzzle's rules to settle what a picture leaves in doubt: digits, sides and colours."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations

import cv2
import numpy as np

from core.grid import Puzzle, Status, solve
from core.grid.budget import Budget
from core.grid.position import Position, Side, Source
from core.grid.puzzle import FILLED
from core.vision.digits import BLANK, OTHER, Guesses
from core.vision.grid import Array
from core.vision.margins import Beyond

_MIN_ODDS = 0.005
"""A reading that is less likely than this, beside the likeliest, is not tried."""
_MAX_RIVALS, _MAX_CHANGES = 12, 3
_ROUNDS, _MOMENTUM = 300, 0.95


def puzzle_of(clues: Array) -> Puzzle:
    """Turn an array of digits and `BLANK` into a puzzle."""
    return Puzzle(tuple("".join("." if c == BLANK else str(c) for c in row) for row in clues))


def best_reading(guesses: Guesses, budget: Budget) -> Array:
    """Return the likeliest clues that have exactly one solution, or else the likeliest."""
    first, classes = guesses.likeliest, guesses.classes[..., :OTHER]
    odds = classes / classes.max(-1, keepdims=True)
    is_rival = guesses.is_uncertain[..., None] & (odds > _MIN_ODDS) & (odds < 1)
    rivals = sorted(map(tuple, np.argwhere(is_rival)), key=lambda at: -odds[at])[:_MAX_RIVALS]
    changes = [each for size in range(_MAX_CHANGES + 1) for each in combinations(rivals, size)]
    for change in sorted(changes, key=lambda each: -np.prod([odds[at] for at in each])):
        clues = first.copy()
        for row, column, value in change:
            clues[row, column] = value
        if not (rivals and budget()):
            break
        if solve(puzzle_of(clues), budget).status is Status.UNIQUE:
            return clues
    return first


def cut_sides(position: Position, beyond: Mapping[Side, Beyond], budget: Budget) -> frozenset[Side]:
    """Return the sides beyond which the puzzle may go on.

    A side is an edge if it has a margin, or if the puzzle is unique with every side closed.
    """
    may_be_whole = Beyond.GRID not in beyond.values()
    if may_be_whole and solve(position.puzzle, budget).status is Status.UNIQUE:
        return frozenset()
    cut = frozenset(side for side in Side if beyond[side] is not Beyond.MARGIN)
    return cut | _sides_that_go_on(replace(position, cut=cut), budget)


def _sides_that_go_on(position: Position, budget: Budget) -> frozenset[Side]:
    """Return the fewest sides that must be open, despite their margins, to allow a solution.

    A row may have been lost there. One misprint may explain as much, but it is less likely than
    a toolbar over the top or the bottom of a screenshot.
    """

    def has_solution(candidate: Position) -> bool:
        return solve(candidate.padded, budget).status is not Status.NONE

    position = position.without_clues(position.doubtful)
    if has_solution(position):
        return frozenset()
    closed, whole = [side for side in Side if side not in position.cut], position.puzzle.whole
    subsets = (each for size in range(1, len(closed) + 1) for each in combinations(closed, size))
    for sides in subsets:
        if has_solution(replace(position, cut=position.cut.union(sides))):
            if position.source is Source.SCREENSHOT and {*sides} <= {Side.TOP, Side.BOTTOM}:
                return frozenset(sides)
            along = (cell for cell in position.puzzle.clues() if whole.is_on_edge(cell))
            is_misprint = any(has_solution(position.without_clues([cell])) for cell in along)
            return frozenset(() if is_misprint else sides)
    return frozenset()


def estimate_filled(position: Position, budget: Budget) -> Array:
    """Return how filled each cell is, from 0 to 1: the unique solution, or else a best fit."""
    answer = solve(position.padded, budget)
    if answer.status is Status.UNIQUE:
        filled = np.array([[float(char == FILLED) for char in row] for row in answer.solutions[0]])
    else:
        rows = position.padded.rows
        filled = _best_fit(np.array([[BLANK if c == "." else int(c) for c in row] for row in rows]))
    top, left = position.to_padded((0, 0))
    return filled[top:, left:][: position.puzzle.height, : position.puzzle.width]


def _best_fit(clues: Array) -> Array:
    """Fit the clues by gradient descent on squared error, so that a misprint does little harm."""
    filled = ahead = np.full(clues.shape, 0.5)
    for _ in range(_ROUNDS):
        errors = (clues - _block_sums(ahead)) * (clues != BLANK)
        before, filled = filled, (ahead + _block_sums(errors) / 9**2).clip(0, 1)
        ahead = filled + _MOMENTUM * (filled - before)
    return filled


def _block_sums(values: Array) -> Array:
    return cv2.boxFilter(values, -1, (3, 3), normalize=False, borderType=cv2.BORDER_CONSTANT)
