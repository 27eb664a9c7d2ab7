"""What a cell holds, as told by a small network that `bot.vision.training` made."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import cv2
import numpy as np

from bot.vision.arrays import Array

TILE = 28
"""The side of a tile, the network's picture of one cell, in pixels."""
TRIM = 0.05
"""The share of a cell that a tile leaves out on each side."""
BLANK, OTHER = 10, 11
"""The classes that follow the ten digits. OTHER is a letter, an icon or a digit on its side."""

_NOISE = 5
"""Added to a tile's contrast, so that the grain of a blank cell is not blown up into strokes."""
_BATCH = 256


class Guesses(NamedTuple):
    """By row and column."""

    classes: Array
    """The probability of each class."""
    crossed: Array
    """The probability that the cell has a cross or a dot, the apps' marks for empty."""


def guess(tiles: Array) -> Guesses:
    """`tiles` is rows × columns × TILE × TILE grey levels."""
    every = tiles.reshape(-1, TILE, TILE)
    network, answers = _network(), []
    for start in range(0, len(every), _BATCH):
        network.setInput(standardised(every[start : start + _BATCH]))
        answers.append(network.forward().copy())
    scores = np.concatenate(answers).reshape(*tiles.shape[:2], -1)
    odds = np.exp(scores[..., :-1] - scores[..., :-1].max(-1, keepdims=True))
    crossed = 0.5 + np.tanh(scores[..., -1] / 2) / 2
    contrast = np.array([row[:, 5:-5, 5:-5].std((1, 2)) for row in tiles])
    is_digit = odds.argmax(-1) < BLANK
    crossed[_is_ghost(contrast, ~is_digit & (crossed > 0.5))] = 0
    is_ghost = _is_ghost(contrast, is_digit)
    odds[is_ghost] = np.arange(OTHER + 1) == BLANK
    crossed[is_ghost] *= 0.9  # A cross so faint may be real, but is never sure.
    return Guesses(odds / odds.sum(-1, keepdims=True), crossed)


def _is_ghost(contrast: Array, is_inked: Array) -> Array:
    """Cells far fainter than these: at most, JPEG's ripples or print from the back of the page."""
    usual = np.median(contrast[is_inked]) if is_inked.any() else 0
    is_faint: Array = contrast < min(0.2 * usual, _NOISE)
    return is_faint


def standardised(tiles: Array) -> Array:
    """The network's input: ink is positive and of one strength, whatever the colours were."""
    inner = np.s_[:, 3:-3, 3:-3]
    ink = tiles - np.median(tiles[inner], axis=(1, 2), keepdims=True).astype(np.float32)
    sign = np.where(ink[inner].mean((1, 2), keepdims=True) > 0, 1, -1)
    contrast = ink[inner].std((1, 2), keepdims=True) + _NOISE
    return np.asarray(ink * sign / contrast, np.float32).clip(-4, 4)[:, None]


@cache
def _network() -> cv2.dnn.Net:
    model = (files(__package__) / "digits.onnx").read_bytes()
    return cv2.dnn.readNetFromONNX(np.frombuffer(model, np.uint8))
