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
    """Probabilities, by row and column."""

    classes: Array
    crossed: Array
    """That the cell has a cross or a dot, the apps' marks for empty."""


def guess(tiles: Array) -> Guesses:
    """`tiles` is rows × columns × TILE × TILE grey levels."""
    every = tiles.reshape(-1, TILE, TILE)
    network, answers = _network(), []
    for start in range(0, len(every), _BATCH):
        network.setInput(standardised(every[start : start + _BATCH]))
        answers.append(network.forward().copy())
    odds = np.exp(np.concatenate(answers).astype(float)).reshape(*tiles.shape[:2], -1)
    classes, crossed = odds[..., :-1], odds[..., -1]
    return Guesses(classes / classes.sum(-1, keepdims=True), crossed / (1 + crossed))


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
