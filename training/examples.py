"""Turn a scene into each network's inputs and targets."""

from typing import NamedTuple

import cv2
import numpy as np

from core.vision.digits import IDEAL_HEIGHT, OTHER, needs_close_up
from core.vision.grid import Array, Grid, Pyramid
from core.vision.networks import edges_of, tiles_of
from training.scenes import Scene

_CROP = 112
_FOUND_PITCHES = 8.3, 25
"""A little wider than those that `lattice.py` looks for, to allow for perspective."""
_OTHER_PITCHES = (3.5, 6), (36, 60)
_IN_SIGHT, _OUT_OF_SIGHT = 0.9, 0.65
"""Fractions of a cell that are visible. Between them, it may be found or not."""
_SPOT = 0.15
"""The spread of the spot that marks a centre, in cells."""
_TILES_A_SCENE = 48
_LEEWAY = 1.2
"""The reader may misjudge a digit's place or height by this factor."""
UNKNOWN = -1


def crop_and_centres(scene: Scene) -> tuple[Array, Array, Array]:
    """Return a random crop's edges, its target heatmap at half size, and the loss's mask."""
    rng, grid = scene.rng, scene.grid
    is_found = rng.chance(0.9)
    wanted = rng.log_uniform(*(_FOUND_PITCHES if is_found else rng.choice(_OTHER_PITCHES)))
    scale = min(wanted / grid.pitch, 1) if is_found else wanted / grid.pitch
    rgb = cv2.resize(scene.rgb, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    top, left = (rng.randint(0, max(0, side - _CROP)) for side in rgb.shape[:2])
    rgb = rgb[top : top + _CROP, left : left + _CROP]
    edges = np.zeros((2, _CROP, _CROP), np.float32)
    edges[:, : rgb.shape[0], : rgb.shape[1]] = edges_of(rgb)

    pitch, centres = grid.pitch * scale, (grid.centres.ravel() + 0.5 + 0.5j) * scale
    x, y = centres.real - left, centres.imag - top
    room = np.min([x, y, rgb.shape[1] - x, rgb.shape[0] - y], axis=0)
    seen = np.minimum(scene.seen.ravel(), room / pitch + 0.5) * is_found
    places = np.arange(1, _CROP, 2)

    def spots(is_chosen: Array, spread: float) -> Array:
        rows, columns = (
            np.exp(-0.5 * ((places - z[is_chosen, None]) / spread) ** 2) for z in (y, x)
        )
        return np.asarray((rows.T @ columns).clip(0, 1), np.float32)[None]

    is_unsure = (seen > _OUT_OF_SIGHT) & (seen < _IN_SIGHT)
    counts = spots(is_unsure, 2 * _SPOT * pitch) < 0.3
    return edges, spots(seen >= _IN_SIGHT, _SPOT * pitch), counts.astype(np.float32)


class Tiles(NamedTuple):
    """The digit network's inputs and targets. What a tile does not show is `UNKNOWN`."""

    tiles: Array
    labels: Array
    is_crossed: Array
    shapes: Array
    """The digit's place across and down, and its height, which is 0 if there is none."""


def tiles_and_labels(scene: Scene) -> Tiles | None:
    """Sample whole cells, close-ups of their digits, or pieces that are no cell at all."""
    rng, board = scene.rng, scene.board
    noise = np.random.default_rng(rng.getrandbits(32))
    chosen = noise.permutation(np.flatnonzero(scene.seen >= _IN_SIGHT))[:_TILES_A_SCENE]
    centres, right, down = (each.ravel()[chosen] for each in scene.grid)
    labels, places = board.labels.ravel()[chosen], board.digit_places.ravel()[chosen]
    heights, is_crossed = board.digit_heights.ravel()[chosen], board.is_crossed.ravel()[chosen] * 1
    if not heights.any():
        return None

    jitter = noise.laplace(0, 0.022, (len(chosen), 2)).clip(-0.13, 0.13) @ [1, 1j]
    zoom = noise.normal(1, 0.04, len(chosen)) * np.exp(1j * noise.normal(0, 0.02, len(chosen)))
    places = places.real + 1j * places.imag / board.cell.imag
    shapes = np.column_stack([(places - jitter).real, (places - jitter).imag, heights])
    height, place = heights[heights > 0].mean(), places[heights.argmax()]
    if rng.chance(0.03):
        zoom *= rng.uniform(2.5, 5)
        labels[:], is_crossed[:], shapes[:] = OTHER, UNKNOWN, UNKNOWN
    elif needs_close_up(place * _LEEWAY, height / _LEEWAY) and rng.chance(0.55):
        zoom *= min(1, height / IDEAL_HEIGHT) * rng.uniform(0.85, 1.25)
        jitter = place + jitter * 0.7
        is_crossed[:], shapes[:] = UNKNOWN, UNKNOWN
    elif needs_close_up(place / _LEEWAY, height * _LEEWAY):
        labels[:] = UNKNOWN
    cells = Grid(centres + right * jitter.real + down * jitter.imag, right * zoom, down * zoom)
    return Tiles(tiles_of(Pyramid(scene.rgb), cells).astype(np.float16), labels, is_crossed, shapes)
