"""Patches of a picture that may be one cell of a grid. One true cell is enough to find the rest."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest

import cv2
import numpy as np

from bot.vision.arrays import Array
from bot.vision.lines import Pyramid

_SMALLEST, _LARGEST = 6, 90
"""The side of a patch in pixels. A larger cell is found at a coarser level of the pyramid."""
_WINDOW = 1600
"""Only this much of the middle of a level is searched. The coarser levels cover the rest."""


def seeds(picture: Pyramid) -> list[Array]:
    """The corners of squarish patches, as 2 × 2 points. Sizes take turns, the commonest first."""
    by_size = defaultdict(list)
    for level, grey in enumerate(picture.levels):
        top, left = (max(0, (side - _WINDOW) // 2) for side in grey.shape)
        for mask in _flat_areas(grey[top : top + _WINDOW, left : left + _WINDOW]):
            for corners in _squares(mask):
                side = abs(corners[0, 1] - corners[0, 0]) * 2**level
                by_size[round(2 * np.log2(side))].append((corners + complex(left, top)) * 2**level)
    groups = sorted(by_size.values(), key=len, reverse=True)
    shuffled = [np.random.default_rng(0).permutation(np.array(group)) for group in groups]
    return [seed for turn in zip_longest(*shuffled) for seed in turn if seed is not None]


def _flat_areas(grey: Array) -> Iterator[Array]:
    """Masks in which cells stand apart: between dark lines or light ones, faint or strong."""
    relief = grey - cv2.blur(grey, (15, 15))
    for depth in 2, 12:
        yield relief > -depth
        yield relief < depth


def _squares(mask: Array) -> Iterator[Array]:
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8), connectivity=4)
    width, height, area = boxes[:, 2:].T
    short, long = np.minimum(width, height), np.maximum(width, height)
    likely = (short >= _SMALLEST) & (long <= np.minimum(_LARGEST, 1.6 * short))
    labelled = np.flatnonzero(likely & (area > 0.35 * width * height))
    for label in labelled[:: len(labelled) // 100 + 1]:
        left, top, wide, high, _ = boxes[label]
        patch = (labels[top : top + high, left : left + wide] == label).view(np.uint8)
        outline = cv2.findContours(patch, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0][0]
        centre, (one, other), angle = cv2.minAreaRect(outline)
        if cv2.contourArea(outline) > 0.8 * one * other > 0:
            x, y = cv2.boxPoints((centre, (one + 2, other + 2), angle)).T
            yield _upright(left + x + (top + y) * 1j)


def _upright(corners: Array) -> Array:
    """Four corners that run clockwise, as two rows that start from the top left."""
    first = (corners.real + corners.imag).argmin()
    return np.roll(corners, -first).take([[0, 1], [3, 2]])
