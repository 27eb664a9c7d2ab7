"""Put back the lines that an app hides between filled cells. In a screenshot they are regular."""

import numpy as np

from bot.vision.arrays import Array
from bot.vision.lattice import is_square_on, pitch_of
from bot.vision.lines import Pyramid, measure, sides_of

_UNSEEN = 0.1
"""A line is hidden if it has less than this share of a clear one's contrast."""
_FEWEST_HIDDEN = 0.02
"""The share of lines that must be hidden, to show that this app hides them."""
_FLAT, _INK = 20, 40
"""In grey levels: how far compression moves a flat paint, and how far a digit stands out."""
_ACROSS_CELL = np.linspace(0.12, 0.88, 9)


def with_hidden_lines(picture: Pyramid, lattice: Array) -> Array:
    """Straightened where it had nothing to follow, and carried on through wholly filled rows."""
    floors, walls = sides_of(picture, lattice)
    strength, _, shade = map(np.append, floors, walls)
    faint = _UNSEEN * float(np.quantile(strength, 0.7))
    is_hidden = strength < faint
    if not is_square_on(lattice) or is_hidden.mean() < _FEWEST_HIDDEN:
        return lattice
    ys = _places(lattice.imag, floors.strength > faint)
    xs = _places(lattice.real.T, faint < walls.strength.T)
    lattice = xs + 1j * ys[:, None]
    for _ in range(4):
        rows = _filled_rows_below(picture, lattice, float(np.median(shade[is_hidden])))
        lattice = np.rot90(np.vstack([lattice, *rows]))
    return lattice


def _places(corners: Array, is_seen: Array) -> Array:
    """One place for each line: where its visible parts lie, or else in step with the others."""
    lines, shown = np.arange(len(corners)), np.flatnonzero(is_seen.sum(1) >= 2)
    if len(shown) < 2:
        shown, is_seen = lines, np.ones_like(is_seen)
    places = [np.median(corners[line, 1:][is_seen[line]]) for line in shown]
    even = np.polyval(np.polyfit(shown, places, 1), lines)
    filled_in: Array = even + np.interp(lines, shown, places - even[shown])
    return filled_in


def _filled_rows_below(picture: Pyramid, lattice: Array, paint: float) -> list[Array]:
    """Rows of nothing but this paint and digits, if they end on a line as the grid's rows would."""
    step = (lattice[-1, 0] - lattice[0, 0]) / (len(lattice) - 1)
    rows, with_digits = [lattice[-1]], 0
    while picture.holds(rows[-1] + 0.9 * step).all():
        across = rows[-1][:-1, None] + np.diff(rows[-1])[:, None] * _ACROSS_CELL
        points = across[:, None] + step * _ACROSS_CELL[:, None]
        ink = abs(picture.sample(points, pitch_of(lattice)) - paint)
        if (ink[:, ::8, ::8].max((1, 2)) < _FLAT).mean() < 0.85:  # The corners of each cell.
            break
        with_digits += bool((ink[:, 2:-2, 2:-2] > _INK).any())
        rows.append(rows[-1] + step)
    end = measure(picture, rows[-1][:-1], rows[-1][1:], np.full(len(rows[-1]) - 1, step))
    is_closed = np.median(end.strength) > _FLAT / 2 or not picture.holds(rows[-1] + step).all()
    return rows[1:] if is_closed and 2 * with_digits >= len(rows) else []
