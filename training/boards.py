"""Draw made-up boards, as apps and magazines might."""

from collections.abc import Sequence
from enum import Enum

import cv2
import numpy as np

from core.vision.digits import BLANK, OTHER
from core.vision.grid import Array
from training.canvas import Canvas, Rng, text_ink
from training.fonts import DIGITS, LETTERS, Font

_OPEN, _FILLED, _EMPTY = range(3)
_SQUARE = 1 + 1j
_LONG_MARKS = "cross", "slash"


class Medium(Enum):
    """How a scene is captured. The value is a digit's least contrast, below which it is lost."""

    LOSSLESS = 5
    COMPRESSED = 14
    ROUGH = 50
    PHOTOGRAPH = 60


class SyntheticBoard:
    """A random style, and a game part played in it. Each array is rows × columns."""

    def __init__(self, rng: Rng, fonts: Sequence[Font], page: Array, medium: Medium) -> None:
        self._rng, self._fonts, self._medium = rng, fonts, medium
        self._is_print = is_print = medium is Medium.PHOTOGRAPH and rng.chance(0.85)
        shape = rng.randint(4, 12), rng.randint(4, 12)
        self.cell = complex(1, rng.log_uniform(0.8, 1.25) if rng.chance(0.15) else 1)
        self._heavy_every = rng.choice([3, 3, 0, 5] if is_print else [0, 0, 0, 5, 5, 3])
        spacing = 0 if is_print else rng.choice([0] * 5 + [0.04, rng.uniform(0.05, 0.6)])
        self._has_blocks = spacing > 0.1 and self._heavy_every
        ys, xs = (
            np.arange(count) + 0.5 + spacing * (np.arange(count) // (self._heavy_every or count))
            for count in shape
        )
        self.centres = xs + 1j * self.cell.imag * ys[:, None]
        self.size = self.centres[-1, -1] + self.cell / 2
        self.labels, self.is_crossed = np.full(shape, BLANK), np.zeros(shape, bool)
        self.digit_places, self.digit_heights = np.zeros(shape, complex), np.zeros(shape)
        self._choose_paints(page)
        self._choose_shapes()
        self._choose_digits()
        self._states = self._progress(shape)

    def _choose_paints(self, page: Array) -> None:
        rng = self._rng
        is_bare = self._is_print or rng.chance(0.3)
        paper = page if is_bare else rng.choice([rng.colour(), rng.near(page, 12, 4)])
        filled = rng.near(paper, rng.uniform(50, 255), rng.choice([0, 8, 60]))
        empty = rng.choice([paper, rng.near(paper, rng.log_uniform(8, 90), 8), rng.colour()])
        self._paints = [paper, filled, empty]
        faint = rng.near(
            paper, rng.log_uniform(14 if self._is_print else 10, 255), rng.choice([0, 8])
        )
        self._line = faint if self._is_print or rng.chance(0.75) else filled
        self._is_tiled = not self._is_print and rng.chance(0.4)
        self._tile_edge = rng.choice([None, rng.near(paper, rng.log_uniform(8, 120), 8)])
        if self._is_tiled and (abs(page - paper).max() > 8 or self._tile_edge is not None):
            self._line = rng.choice([page, page, self._line])
        self._accent = rng.near(rng.colour(), 0, 90)

    def _choose_shapes(self) -> None:
        rng = self._rng
        self._gap = rng.log_uniform(0.04, 0.3) if self._is_tiled else rng.log_uniform(0.02, 0.11)
        self._radius = rng.choice([0, rng.uniform(0, 0.5), 0.5]) if self._is_tiled else 0
        self._fill_size = rng.choice([1] * 7 + [1 + self._gap * 1.5, rng.uniform(0.6, 0.95)])
        self._has_bevel, self._ring_share = rng.chance(0.12), rng.choice([0, 0, 0.05, 0.5])
        self._mark = rng.choice(["", "", "cross", "cross", "x", "x", "dot", "corner", "slash"])
        self._mark_reach, self._mark_width = rng.uniform(0.1, 0.3), rng.log_uniform(0.02, 0.08)
        self._mark_strength, self._corner = rng.log_uniform(0.2, 1), rng.uniform(0.24, 0.38)

    def _choose_digits(self) -> None:
        rng = self._rng
        is_screen = self._medium is not Medium.PHOTOGRAPH
        is_small = is_screen and rng.chance(0.25)
        self._height = rng.uniform(0.12, 0.33) if is_small else rng.triangular(0.28, 0.8, 0.45)
        room = max(0, 0.48 - self._gap / 2 - self._radius / 3 - self._height / 2)
        left = room + self._height / 6
        aside = complex(rng.choice([0, -left]), rng.choice([0, rng.uniform(-room, room)]))
        self._place = aside if is_screen and rng.chance(0.15) else rng.point(0.025)
        self._density = rng.choice([0.3, 0.45, 0.6, 0.75])
        self._dimmed_share = rng.choice([0, 0.3, 0.8]) if is_screen else 0
        least, most = self._medium.value, rng.choice([255] * 9 + [70])
        self._inks = [
            rng.near(paint, max(least, most * rng.uniform(0.3, 1)), rng.choice([0, 0, most / 9]))
            for paint in self._paints
        ]
        self._dimming = rng.log_uniform(0.04, 0.6)

    def _progress(self, shape: tuple[int, int]) -> Array:
        """Choose whether each cell is open, filled or empty."""
        rng = self._rng
        noise = np.random.default_rng(rng.getrandbits(32))
        patches = cv2.resize(noise.normal(size=(4, 4)), shape[::-1]) * rng.choice([0, 1, 4])
        states = np.where(patches + noise.normal(size=shape) > 0, _FILLED, _EMPTY)
        order = (self.centres * rng.point(0.3)).real + noise.normal(size=shape) * 0.3
        done = rng.choice([0, rng.random(), rng.random(), 1])
        done *= rng.chance(0.15) if self._is_print else 1
        return np.where(order < np.quantile(order, done) + done / 100, states, _OPEN)

    def draw(self, canvas: Canvas, corner: complex) -> None:
        self.centres += corner
        for centre in self.centres.flat:
            canvas.box(centre, self.cell + self._gap * _SQUARE, self._line)
        for centre, state in zip(self.centres.flat, self._states.flat, strict=True):
            self._draw_tile(canvas, centre, state)
        self._draw_lines(canvas, corner)
        for row in range(len(self.centres)):
            font = self._rng.choice(self._fonts)  # More kinds of digit for the same drawing time.
            for column in range(self.centres.shape[1]):
                self._draw_content(canvas, (row, column), font)

    def _draw_tile(self, canvas: Canvas, centre: complex, state: int) -> None:
        size, paint = self.cell - (self._gap + 0.015) * _SQUARE, self._paints[state]
        if state == _FILLED and self._fill_size != 1:
            canvas.box(centre, size, self._paints[_OPEN], self._radius)
            size *= self._fill_size
        if self._has_bevel:
            canvas.box(centre, size, paint * 0.65, self._radius)
            centre, size = centre - 0.03 * _SQUARE, size - 0.06 * _SQUARE
        canvas.box(centre, size, paint, self._radius)
        if self._is_tiled and self._tile_edge is not None:
            canvas.box(centre, size, self._tile_edge, self._radius, 0.02)

    def _draw_lines(self, canvas: Canvas, corner: complex) -> None:
        """Draw heavy lines, a frame, and the gaps where scaling has dropped a hairline."""
        rng = self._rng
        heavy = rng.choice([self._line, rng.near(self._paints[_OPEN], rng.uniform(80, 255))])
        width, every = self._gap + rng.uniform(0.01, 0.09), self._heavy_every
        if self._is_tiled or self._has_blocks:
            return
        if rng.chance(0.12):
            for (row, column), centre in np.ndenumerate(self.centres):
                for index, way, size in (row, 1j, 0.94 + 0.16j), (column, 1, 0.16 + 0.94j):
                    if index and (index * 0.618 + self._gap * 99 + way.real / 2) % 1 < 0.3:
                        edge = centre - way * (self.cell.imag if way == 1j else 1) / 2
                        canvas.box(edge, size, self._paints[self._states[row, column]])
        for ends in self.centres[every::every][:, [0, -1]] if every else ():
            canvas.shape(ends + np.array([-0.5, 0.5]) - self.cell.imag * 0.5j, heavy, width)
        for ends in self.centres[[0, -1], every::every].T if every else ():
            canvas.shape(ends + np.array([-0.5j, 0.5j]) * self.cell.imag - 0.5, heavy, width)
        if every or rng.chance(0.4):
            canvas.box(corner + self.size / 2, self.size, heavy, 0, width)

    def _draw_content(self, canvas: Canvas, at: tuple[int, int], font: Font) -> None:
        rng, centre, state = self._rng, self.centres[at], self._states[at]
        paint, ink = self._paints[state], self._inks[state]
        has_glyph, contrast = rng.chance(self._density), max(abs(ink - paint).mean(), 1)
        least = min(1, self._medium.value / contrast)
        if state == _EMPTY and self._mark:
            strength = min(1, max(self._mark_strength, least))
            shade = paint + strength * (ink - paint)
            self.is_crossed[at] = self._draw_mark(canvas, centre, shade, is_beside_digit=has_glyph)
            least = max(least, strength / 4) if self._mark in _LONG_MARKS else least
        if self._is_print:
            self._draw_blemish(canvas, centre, paint, ink, font)
        if rng.chance(self._ring_share if has_glyph else self._ring_share / 10):
            radius, size = rng.choice([self._radius, 0.5]), rng.uniform(0.75, 1) * self.cell
            canvas.box(
                centre, size, rng.choice([ink, self._accent]), radius, rng.log_uniform(0.02, 0.1)
            )
        if not self._is_print and rng.chance(0.03):
            paint, ink, least = *self._draw_own_mark(canvas, centre, paint, ink), 1
        if not has_glyph:
            return
        if rng.chance(self._dimmed_share):
            ink = paint + (ink - paint) * max(self._dimming, least)
        elif not self._is_print and rng.chance(0.05) and abs(self._accent - paint).mean() > 60:
            ink = self._accent
        self.labels[at] = OTHER if rng.chance(0.1) else rng.randrange(10)
        glyph, height = self._glyph(self.labels[at], font), self._height * rng.uniform(0.9, 1.1)
        size = (
            height * complex(glyph.shape[1] * rng.uniform(0.85, 1.1), len(glyph)) / len(font["8"])
        )
        place = self._place + rng.point(0.012)
        canvas.stamp(glyph, centre + place, size, ink)
        self.digit_places[at], self.digit_heights[at] = place, height

    def _glyph(self, label: int, font: Font) -> Array:
        """Return a digit's ink, or for `OTHER` that of a letter, a number or a turned digit."""
        rng = self._rng
        if label < BLANK:
            digit = font[str(label)]
            return cv2.dilate(digit, np.ones((3, 3))) if rng.chance(0.15) else digit
        if rng.chance(0.3):
            return text_ink(rng.choice([rng.choice(LETTERS), str(rng.randint(10, 40))]), font)
        if rng.chance(0.4):
            return font[rng.choice("23457")][::-1, ::-1].copy()
        return np.rot90(font[rng.choice(DIGITS)], rng.choice([1, 3])).copy()

    def _draw_mark(
        self, canvas: Canvas, centre: complex, shade: Array, *, is_beside_digit: bool
    ) -> bool:
        """Draw the mark for an empty cell. Return False if the digit takes its place."""
        rng, reach = self._rng, self._mark_reach
        if self._mark in _LONG_MARKS:
            reach = 0.5 - self._gap / 2 - self._radius / 3
        elif self._mark == "corner" or (is_beside_digit and rng.chance(0.4)):
            corner = complex(*rng.choices([-1, 1], k=2))
            centre += corner * min(self._corner, 0.42 - self._gap / 2 - self._radius / 5)
            reach = max(0.06, reach / 2.7)
        elif is_beside_digit:
            return False
        else:
            centre += self._place + rng.point(0.04)
        if self._mark == "dot":
            canvas.box(centre, max(0.12, reach) * _SQUARE, shade, 1)
            return True
        for way in [1 - 1j] if self._mark == "slash" else [1 - 1j, 1 + 1j]:
            width = min(self._mark_width, reach / 3, 0.05 if is_beside_digit else 1)
            canvas.shape(centre + np.array([-way, way]) * reach, shade, width)
        return True

    def _draw_own_mark(
        self, canvas: Canvas, centre: complex, paint: Array, ink: Array
    ) -> tuple[Array, Array]:
        """Draw Masume's corner, hatching or diamond, and return a digit's paint and ink on it."""
        kind = self._rng.randrange(3)
        if kind == 0:
            canvas.shape(centre + np.array([-2 - 2j, -1 - 2j, -2 - 1j]) / 4, ink)
        elif kind == 1:
            for reach in (1 / 3, 2 / 3, 1):
                for way in (1, -1):
                    ends = way * (np.array([reach, reach * 1j]) - 0.5 - 0.5j)
                    canvas.shape(centre + ends, paint + (ink - paint) / 3, 0.04)
        else:
            diamond = centre + np.array([1, 1j, -1, -1j]) / 2
            paint, ink = np.array([255.0, 159, 26]), np.full(3, self._rng.uniform(0, 40))
            canvas.shape(diamond, paint)
            canvas.shape(diamond, ink, 0.03)
        return paint, ink

    def _draw_blemish(
        self, canvas: Canvas, centre: complex, paint: Array, ink: Array, font: Font
    ) -> None:
        """Draw specks, creases, and print that shows through from the back of the page."""
        rng = self._rng
        if self._mark_strength > 0.55 and rng.chance(0.5):
            behind = cv2.blur(np.pad(font[rng.choice(DIGITS)][:, ::-1], 6), (5, 5))
            shade = paint + (ink - paint) * rng.uniform(0.03, 0.2)
            canvas.stamp(behind, centre + rng.point(0.12), self._height * (0.9 + 1.2j), shade)
        if rng.chance(0.06):
            canvas.box(centre + rng.point(0.25), rng.uniform(0.02, 0.07) * _SQUARE, ink, 1)
        if rng.chance(0.06):
            shade = (paint + (ink - paint) * rng.uniform(-0.2, 0.3)).clip(0, 255)
            canvas.shape(centre + np.array([rng.point(0.5), rng.point(0.5)]), shade, 0.04)
