"""Let the rules of the puzzle choose between the readings of uncertain digits and edges."""

import time
from itertools import combinations

import cv2
import numpy as np

from bot.vision.arrays import Array
from bot.vision.digits import BLANK, OTHER
from core.grid import Puzzle, Status, solve

SURE = 0.97
"""A class that is this probable was read clearly, and is never changed."""

_POSSIBLE = 0.005
_MOST_RIVALS, _MOST_CHANGES = 12, 3
_SECONDS = 0.5


def rows_of(clues: Array) -> tuple[str, ...]:
    return tuple("".join("." if clue == BLANK else str(clue) for clue in row) for row in clues)


def likeliest(classes: Array) -> Array:
    clues: Array = classes[..., :OTHER].argmax(-1)
    return clues


def is_uncertain(classes: Array) -> Array:
    uncertain: Array = classes[..., :OTHER].max(-1) < SURE
    return uncertain


def best_reading(classes: Array) -> Array:
    """The likeliest clues that have exactly one solution, or else simply the likeliest."""
    first = likeliest(classes)
    odds = classes[..., :OTHER] / classes[..., :OTHER].max(-1, keepdims=True)
    is_rival = is_uncertain(classes)[..., None] & (odds > _POSSIBLE) & (odds < 1)
    rivals = sorted(map(tuple, np.argwhere(is_rival)), key=lambda at: -odds[at])[:_MOST_RIVALS]
    if not rivals:
        return first
    changes = [each for size in range(_MOST_CHANGES + 1) for each in combinations(rivals, size)]
    deadline = time.process_time() + _SECONDS
    for change in sorted(changes, key=lambda each: -np.prod([odds[at] for at in each])):
        clues = first.copy()
        for row, column, value in change:
            clues[row, column] = value
        status = solve(Puzzle(rows_of(clues)), lambda: time.process_time() < deadline).status
        if status is Status.UNIQUE:
            return clues
        if time.process_time() > deadline:
            break
    return first


def sides_that_go_on(classes: Array, sides: frozenset[str], cut: frozenset[str]) -> frozenset[str]:
    """The fewest of `sides` whose clues must count cells beyond them, as those along `cut` may.

    There are none if one misprint would explain as much.
    """
    clues = np.where(is_uncertain(classes), BLANK, likeliest(classes))
    places = np.arange(clues.size).reshape(clues.shape)
    edges = {"top": places[0], "bottom": places[-1], "left": places[:, 0], "right": places[:, -1]}
    for side in cut:
        clues.flat[edges[side]] = BLANK
    deadline = time.process_time() + _SECONDS

    def status_without(cells: Array) -> Status:
        puzzle = Puzzle(rows_of(np.where(cells, BLANK, clues)))
        return solve(puzzle, lambda: time.process_time() < deadline).status

    for some in (each for size in range(5) for each in combinations(sorted(sides), size)):
        along = [at for side in some for at in edges[side] if clues.flat[at] != BLANK]
        if status_without(np.isin(places, along)) is not Status.NONE:
            is_cut = all(status_without(places == at) is Status.NONE for at in along)
            return frozenset(some if is_cut else ())
    return frozenset()


def rough_solution(clues: Array) -> Array:
    """How filled each cell is, from 0 to 1, in a best fit to the clues.

    Unlike a true solution, it exists for a puzzle that has a misprint or is cut off.
    """
    has_clue = clues != BLANK
    filled = ahead = np.full(clues.shape, 0.5)
    for _ in range(300):  # Gradient descent on the squared errors, with momentum.
        errors = (clues - _block_sums(ahead)) * has_clue
        before, filled = filled, (ahead + _block_sums(errors) / 81).clip(0, 1)
        ahead = filled + 0.95 * (filled - before)
    return filled


def is_solution(filled: Array, clues: Array) -> bool:
    return bool((_block_sums(filled.astype(float)) == clues)[clues != BLANK].all())


def _block_sums(values: Array) -> Array:
    return cv2.boxFilter(values, -1, (3, 3), normalize=False, borderType=cv2.BORDER_CONSTANT)
