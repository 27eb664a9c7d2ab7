"""Classify each cell of a grid as a digit, a blank or something else, and look for a cross."""

from typing import NamedTuple

import numpy as np

from core.vision import networks
from core.vision.grid import Array, Grid, Pyramid

BLANK, OTHER = 10, 11
"""The classes that follow the ten digits. OTHER is a letter, an icon or a digit on its side."""
SURE = 0.97
"""A class that is this probable was read clearly."""
IDEAL_HEIGHT = 0.5
"""A digit's height in a close-up, as a fraction of the tile."""
SHAPE_UNITS = 10
"""The network gives places and heights in tenths of a tile."""

_NO_HEIGHT, _SMALL_HEIGHT, _OFF_CENTRE = 0.09, 0.36, 0.14
"""In cells."""
_GHOST, _CREASE = 0.3, 0.6
"""Fractions of the digits' contrast. On paper, anything fainter than the first shows through from
the other side, and anything fainter than the second is a crease unless it looks like a digit."""
_INKED, _CROSS_IF_INKED = 50, 0.25
"""Ink of this many grey levels that is no digit is some mark, so a faint likeness will do."""
_BATCH = 256


class Guesses(NamedTuple):
    """What the network makes of each cell, by row and column."""

    classes: Array
    """The probability of each class."""
    crossed: Array
    """The probability that the cell has a cross or a dot, the apps' marks for empty."""

    @property
    def is_uncertain(self) -> Array:
        return self.classes[..., :OTHER].max(-1) < SURE

    @property
    def likeliest(self) -> Array:
        return self.classes[..., :OTHER].argmax(-1)


class _NetworkOutput(NamedTuple):
    guesses: Guesses
    places: Array
    """Each digit's offset from the centre of its cell, in cells."""
    heights: Array
    contrasts: Array


def needs_close_up(place: complex, height: float) -> bool:
    """Return whether digits are too small or too far off centre to be read from whole cells."""
    return height < _SMALL_HEIGHT or abs(place) > _OFF_CENTRE


def classify(picture: Pyramid, cells: Grid, *, is_screenshot: bool) -> Guesses:
    """Classify every cell, and again in close-up if the digits are small or off centre."""
    (classes, crossed), places, heights, contrasts = _predict(picture, cells)
    is_inked = (classes.argmax(-1) == BLANK) & (contrasts > _INKED)
    crossed[is_inked & (crossed > _CROSS_IF_INKED)] = 1
    if not (has_digit := heights > _NO_HEIGHT).any():
        return Guesses(classes, crossed)
    # One zoom for the whole grid, so that a speck cannot pass for a small digit.
    across, down, height = (np.median(z[has_digit]) for z in (places.real, places.imag, heights))
    if needs_close_up(complex(across, down), height):
        centres = cells.centres + cells.right * across + cells.down * down
        zoom = min(1, height / IDEAL_HEIGHT)
        close_up = _predict(picture, Grid(centres, cells.right * zoom, cells.down * zoom))
        classes, contrasts = close_up.guesses.classes, close_up.contrasts
    is_clear = classes[..., :BLANK].max(-1) > SURE
    if is_clear.any() and not is_screenshot:  # On a screen, a faint digit is a dimmed clue.
        relative = contrasts / np.median(contrasts[is_clear])
        is_crease = (relative < _CREASE) & (classes[..., :BLANK].sum(-1) < 1 - SURE)
        classes[is_crease | (relative < _GHOST)] = np.arange(OTHER + 1) == BLANK
    return Guesses(classes, crossed)


def _predict(picture: Pyramid, cells: Grid) -> _NetworkOutput:
    flat, batches = Grid(*(each.ravel() for each in cells)), []
    for start in range(0, cells.centres.size, _BATCH):
        tiles = networks.tiles_of(picture, flat.part(np.s_[start : start + _BATCH]))
        batches.append(np.c_[networks.run("digits", tiles), networks.contrasts_of(tiles)])
    scores = np.concatenate(batches).reshape(*cells.centres.shape, -1)
    classes, rest = scores[..., : OTHER + 1], np.moveaxis(scores[..., OTHER + 1 :], -1, 0)
    cross, across, down, height, contrast = rest
    odds = np.exp(classes - classes.max(-1, keepdims=True))
    guesses = Guesses(odds / odds.sum(-1, keepdims=True), networks.sigmoid(cross))
    places = (across + down * 1j) / SHAPE_UNITS
    return _NetworkOutput(guesses, places, height / SHAPE_UNITS, contrast)
