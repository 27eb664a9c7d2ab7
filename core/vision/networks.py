"""Run the two networks that `training` made, on inputs that do not depend on an app's colours."""

from functools import cache
from importlib.resources import files

import cv2
import numpy as np

from core.vision.grid import Array, Grid, Pyramid

TILE = 32
"""The side of a tile, which is one cell as the network sees it, in pixels."""

_STEPS = ((np.arange(TILE) + 0.5) / TILE - 0.5) * 0.94
"""Nearly all of a cell, but little of the lines around it."""
_MIDDLE = np.s_[:, TILE // 5 : -TILE // 5, TILE // 5 : -TILE // 5]
_TO_LUMA_AND_CHROMA = np.array(
    [[0.3, 0.59, 0.11], [-0.07, -0.13, 0.2], [0.2, -0.17, -0.03]], np.float32
).T
"""Chroma counts for less, since compression smears it."""
_FAINT = 1.5
"""In grey levels. Both inputs are linear below about this contrast, and logarithmic above it."""

cv2.setNumThreads(1)  # Workers share the cores out among themselves.


def run(name: str, inputs: Array) -> Array:
    """Return the scores that the network `centres` or `digits` gives a batch of inputs."""
    network = _network(name)
    network.setInput(inputs)
    return network.forward().copy()


def sigmoid(scores: Array) -> Array:
    return 0.5 + np.tanh(scores / 2) / 2


@cache
def _network(name: str) -> cv2.dnn.Net:
    model = (files(__package__) / f"{name}.onnx").read_bytes()
    return cv2.dnn.readNetFromONNX(np.frombuffer(model, np.uint8))


def edges_of(rgb: Array) -> Array:
    """Return how sharply the colour changes across and down, as 2 × height × width."""
    rgb = rgb.astype(np.float32)
    edges = np.zeros((2, *rgb.shape[:2]), np.float32)
    for channel in np.moveaxis(rgb, -1, 0):
        np.maximum(edges[0, :, 1:], abs(np.diff(channel, axis=1)), out=edges[0, :, 1:])
        np.maximum(edges[1, 1:], abs(np.diff(channel, axis=0)), out=edges[1, 1:])
    return np.log1p(edges / np.float32(_FAINT)) / 2


def tiles_of(picture: Pyramid, cells: Grid) -> Array:
    """Return each cell's ink at normalised and at true contrast, as cells × 2 × TILE × TILE."""
    colours = picture.sample(cells.points(_STEPS, _STEPS), cells.pitch / TILE)
    colours = colours.reshape(-1, TILE, TILE, 3) @ _TO_LUMA_AND_CHROMA
    colours -= np.median(colours[_MIDDLE][:, ::2, ::2], axis=(1, 2), keepdims=True)
    middle = colours[_MIDDLE].reshape(len(colours), -1, 3)
    # The principal axis of the middle's colours leads from the paint to the ink.
    axis = np.linalg.eigh(middle.mT @ middle + np.diag([1, 0, 0]).astype(np.float32))[1][..., -1:]
    strokes = middle @ axis
    axis *= np.where(strokes.mean(1, keepdims=True) < 0, -1, 1)
    ink = (colours @ axis[:, None])[..., 0]
    relative = ink / (strokes.std(1, keepdims=True) + _FAINT / 3)
    return np.stack([relative.clip(-5, 5) / 2, np.arcsinh(ink / _FAINT) / 3], axis=1)


def contrasts_of(tiles: Array) -> Array:
    """Return how far the ink in the middle of each tile stands out, in grey levels."""
    return np.sinh(3 * np.quantile(tiles[:, 1][_MIDDLE], 0.97, axis=(1, 2))) * _FAINT
