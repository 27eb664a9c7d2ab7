import numpy as np

from core.grid.budget import unlimited
from core.vision.digits import BLANK, OTHER, Guesses
from core.vision.rules import best_reading, puzzle_of

UNIQUE = (".3.", ".3.", ".3.")


def read_as(rows, middle):
    """Every cell read clearly, but for the middle one, which has these probabilities."""
    clues = [[BLANK if char == "." else int(char) for char in row] for row in rows]
    classes = np.eye(OTHER + 1)[clues]
    classes[1, 1] = [middle.get(value, 0) for value in range(OTHER + 1)]
    return puzzle_of(best_reading(Guesses(classes, np.zeros((3, 3))), unlimited)).rows


def test_an_uncertain_digit_is_read_so_that_the_puzzle_is_unique():
    assert read_as(UNIQUE, {8: 0.7, 9: 0.2, 3: 0.1}) == UNIQUE


def test_a_clear_misprint_is_kept():
    assert read_as(UNIQUE, {8: 0.98, 3: 0.02}) == (".3.", ".8.", ".3.")


def test_the_likelier_of_two_unique_readings_wins():
    assert read_as(("...",) * 3, {9: 0.6, 0: 0.4})[1] == ".9."


def test_the_likeliest_reading_stands_when_none_is_unique():
    assert read_as(UNIQUE, {8: 0.6, 9: 0.4})[1] == ".8."
