"""Use the puzzle's rules to settle what a picture leaves in doubt: digits, sides and colours."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from core.grid import Puzzle, Status, solve
from core.grid.budget import Budget
from core.grid.position import Position, Side, Source
from core.grid.puzzle import FILLED
from core.vision.digits import BLANK, OTHER, Guesses
from core.vision.grid import Array
from core.vision.margins import Beyond
from core.vision.networks import sigmoid

_MIN_ODDS = 0.005
"""A reading that is less likely than this, beside the likeliest, is not tried."""
_MAX_RIVALS, _MAX_CHANGES = 12, 3
_ROUNDS, _DAMPING = 35, 0.2
_MISPRINT = 0.002
"""The chance that a clue is wrong, which keeps one from spoiling all the beliefs around it."""
_ROOTS = 11
"""More than a block's ten sums, and odd so that no term is ever zero."""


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


def with_cut_sides(position: Position, beyond: Mapping[Side, Beyond], budget: Budget) -> Position:
    """Cut the position at every side that the picture does not show to be an edge.

    If none is seen to go on, and the clues have one solution as they stand, the sides are taken for
    edges. That is no proof, since a part's may by chance, so they are recorded as assumed.
    """
    cut = frozenset(side for side in Side if beyond[side] is not Beyond.MARGIN)
    is_seen_to_go_on = Beyond.GRID in beyond.values()
    if not is_seen_to_go_on and solve(position.puzzle, budget).status is Status.UNIQUE:
        return replace(position, assumed_edges=cut)
    return replace(position, cut=cut | _sides_that_go_on(replace(position, cut=cut), budget))


def _has_solution(position: Position, budget: Budget) -> bool:
    return solve(position.without_clues(position.doubtful).padded, budget).status is not Status.NONE


def _sides_that_go_on(position: Position, budget: Budget) -> frozenset[Side]:
    """Return the fewest sides that must be open, despite their margins, to allow a solution.

    A row may have been lost there. One misprint may explain as much, but it is less likely than
    a toolbar over the top or the bottom of a screenshot.
    """
    if _has_solution(position, budget):
        return frozenset()
    closed, whole = [side for side in Side if side not in position.cut], position.puzzle.whole
    subsets = (each for size in range(1, len(closed) + 1) for each in combinations(closed, size))
    for sides in subsets:
        if _has_solution(replace(position, cut=position.cut.union(sides)), budget):
            if position.source is Source.SCREENSHOT and {*sides} <= {Side.TOP, Side.BOTTOM}:
                return frozenset(sides)
            along = (cell for cell in position.puzzle.clues() if whole.is_on_edge(cell))
            is_misprint = any(_has_solution(position.without_clues([c]), budget) for c in along)
            return frozenset(() if is_misprint else sides)
    return frozenset()


def estimate_filled(position: Position, paints: Array, budget: Budget) -> Array:
    """Return how likely the clues make it that each cell is filled. `paints` numbers its paint."""
    answer = solve(position.padded, budget)
    top, left = position.to_padded((0, 0))
    visible = np.s_[top : top + position.puzzle.height, left : left + position.puzzle.width]
    if answer.status is Status.UNIQUE:
        return np.array([[float(c == FILLED) for c in row] for row in answer.solutions[0]])[visible]
    clues = np.array([[BLANK if c == "." else int(c) for c in row] for row in position.padded.rows])
    groups = np.zeros_like(clues)
    groups[visible] = paints + 1
    return _propagate_beliefs(clues, groups)[visible]


def _propagate_beliefs(clues: Array, groups: Array) -> Array:
    """Return what the clues say of each cell, by loopy belief propagation.

    A fragment's clues settle little by themselves. So each group's rate of filled cells is learnt
    along the way, and a cell is judged by its neighbours' groups, though never by its own.
    """
    beyond, groups = clues.size, groups.ravel()
    numbered = np.pad(np.arange(beyond).reshape(clues.shape), 1, constant_values=beyond)
    blocks = sliding_window_view(numbered, (3, 3))[clues != BLANK].reshape(-1, 9)
    # A sum's distribution is a product of polynomials, taken here at the roots of unity.
    roots = np.exp(2j * np.pi * np.arange(_ROOTS) / _ROOTS)
    coefficient = roots ** -clues[clues != BLANK][:, None, None] / _ROOTS
    messages, evidence, prior = np.zeros(blocks.shape), np.zeros(beyond), np.zeros(beyond)
    for _ in range(_ROUNDS):
        filled = sigmoid(np.append(evidence + prior, -np.inf)[blocks] - messages)
        terms = 1 + filled[..., None] * (roots - 1)
        others = terms.prod(1, keepdims=True) / terms * coefficient
        if_filled, if_empty = (others @ roots).real + _MISPRINT, others.sum(-1).real + _MISPRINT
        messages += _DAMPING * (np.log(if_filled / if_empty) - messages)
        evidence[:] = np.bincount(blocks.ravel(), messages.ravel(), beyond + 1)[:-1]
        fills = np.bincount(groups, sigmoid(evidence + prior))
        prior = np.log((fills + 1) / (np.bincount(groups) - fills + 1))[groups]
    return sigmoid(evidence).reshape(clues.shape)
