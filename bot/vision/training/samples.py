"""Made-up cells to learn from: many fonts and marks, as screens and cameras spoil them."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from bot.vision.arrays import Array
from bot.vision.digits import BLANK, OTHER, TILE, TRIM

Font = dict[str, Array]
"""Each character's ink, from 0 to 1, scaled so that a digit is _GLYPH pixels high."""

_CELL, _CANVAS, _GLYPH = 64, 80, 40
_MIDDLE = _CANVAS / 2
_DIGITS, _LETTERS = "0123456789", "ACEFHKMNPRUVWYadefhkmnprtuwy?#%&@"


def font_of(path: Path | None) -> Font:
    """None is Pillow's own font, which Masume draws with."""
    face = ImageFont.truetype(path, 80) if path else ImageFont.load_default(80)
    inks = {}
    for character in _DIGITS + _LETTERS:
        image = Image.new("L", (160, 160))
        ImageDraw.Draw(image).text((80, 80), character, 255, face, anchor="mm")
        inks[character] = np.asarray(image.crop(image.getbbox()), np.float32) / 255
    scale = _GLYPH / len(inks["8"])
    return {
        character: cv2.resize(ink, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        for character, ink in inks.items()
    }


class Sample:
    """One cell, with a little of its neighbours."""

    def __init__(self, fonts: Sequence[Font], seed: int) -> None:
        self._random = Random(seed)
        self._grain = np.random.default_rng(seed)
        self._between = self._random.uniform
        self._font = self._random.choice(fonts)
        self._is_photo = self._chance(0.4)
        self._paper = self._between(70, 230) if self._is_photo else self._any_paper()
        self._ink = self._any_ink()
        self._canvas: Array = np.full((_CANVAS, _CANVAS), self._paper, np.float32)
        self.label = self._random.choices(range(OTHER + 1), [1] * 10 + [4, 1.5])[0]
        self.is_crossed = self._chance(0.05 if self._is_photo else 0.3)

        self._draw_lines()
        if self.is_crossed:
            self._draw_cross()
        if self._is_photo:
            self._draw_blemishes()
        else:
            self._draw_decorations()
        if self.label != BLANK:
            self._draw_glyph(self._glyph(), self._ink, self._between(-3, 3))
        self.tile = self._captured()

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def _any_paper(self) -> float:
        return self._random.choice([255, self._between(0, 50), self._between(0, 255)])

    def _any_ink(self) -> float:
        if self._is_photo:
            return self._paper - self._between(22, max(45, self._paper * self._between(0.2, 1)))
        while abs((ink := self._any_paper()) - self._paper) < 45:
            pass
        return ink

    def _faded(self, least: float, most: float) -> float:
        return self._paper + (self._ink - self._paper) * self._between(least, most)

    def _stroke(self, points: Array, shade: float, width: int) -> None:
        """Lines between pairs of points, given in cells from the middle. Width 0 fills them."""
        mask = np.zeros((_CANVAS, _CANVAS), np.uint8)
        pixels = list((points * _CELL + _MIDDLE).round().astype(np.int32))
        if width:
            cv2.polylines(mask, pixels, True, (255,), width, cv2.LINE_AA)
        else:
            cv2.fillPoly(mask, pixels, (255,), cv2.LINE_AA)
        self._canvas += (shade - self._canvas) * (mask / np.float32(255))

    def _draw_lines(self) -> None:
        shade = self._faded(0.2, 1.3) if self._is_photo else self._between(0, 255)
        for side in (self._canvas, self._canvas.T, self._canvas[::-1], self._canvas.T[::-1]):
            edge = (_CANVAS - _CELL) // 2
            if not self._is_photo and self._chance(0.3):
                side[:edge] = self._any_paper()
            width = self._random.choice([1, 2, 2, 3, 4, 5, 7, 10])
            side[edge - width // 2 : edge + (width + 1) // 2] = shade

    def _draw_cross(self) -> None:
        cross = np.array([[[-1, -1], [1, 1]], [[-1, 1], [1, -1]]])
        is_blank = self.label == BLANK
        shade = self._faded(0.2, 1.2) if is_blank else self._faded(0.15, 0.5)
        if self._chance(0.55):
            reach = self._random.choice([0.5, self._between(0.28, 0.5)])
            self._stroke(cross * reach, shade, self._random.randint(1, 5 if is_blank else 3))
            return
        centre, reach = np.zeros(2), self._between(0.08, 0.28)
        if not is_blank or self._chance(0.3):
            centre = np.array(self._random.choices([-1, 1], k=2)) * self._between(0.27, 0.38)
            shade, reach = self._faded(0.4, 1.2), self._between(0.05, 0.11)
        if self._chance(0.7):
            self._stroke(centre + cross * reach, shade, self._random.randint(1, 4))
        else:
            self._stroke(centre + _circle(self._between(0.05, 0.11)), shade, 0)

    def _draw_decorations(self) -> None:
        """Masume's own marks, and the rings and cursors of apps."""
        if self._chance(0.08):
            self._stroke(np.array([[[-2, -2], [-1, -2], [-2, -1]]]) / 4, self._ink, 0)
        if self._chance(0.04):
            for offset in np.arange(0, 2, 1 / 3):
                self._stroke(
                    np.array([[[offset, 0], [0, offset]]]) - 0.5, self._faded(0.3, 0.35), 4
                )
        if self._chance(0.05):
            diamond = np.array([[[0, -1], [1, 0], [0, 1], [-1, 0]]]) / 2
            self._stroke(diamond, self._between(150, 190), 0)
            self._ink = self._between(10, 40)
            self._stroke(diamond, self._ink, 2)
        if self._chance(0.14):
            ring = _circle(self._between(0.33, 0.48), self._between(0.9, 1.1))
            ring += self._grain.normal(0, 0.02, 2)
            self._stroke(ring, self._faded(0.4, 1), self._random.randint(2, 5))
        if self._chance(0.1):
            square = np.array([[[-1, -1], [1, -1], [1, 1], [-1, 1]]]) * self._between(0.4, 0.47)
            self._stroke(square, self._between(0, 255), self._random.randint(2, 9))

    def _draw_blemishes(self) -> None:
        """Print that shows through from the back of the page, shading, specks and creases."""
        if self._chance(0.3):
            behind = self._font[self._random.choice(_DIGITS + _LETTERS)][:, ::-1]
            self._draw_glyph(behind, self._paper - self._between(2, 9), self._between(-20, 20))
        if self._chance(0.1):
            grain = self._grain.normal(0, self._between(0.02, 0.12), (_CANVAS // 2,) * 2)
            self._canvas *= 1 + cv2.resize(grain, (_CANVAS, _CANVAS))
        if self._chance(0.08):
            speck = _circle(self._between(0.01, 0.04)) + self._grain.uniform(-0.5, 0.5, 2)
            self._stroke(speck, self._faded(0.3, 1), 0)
        if self._chance(0.1):
            crease = self._grain.uniform(-0.8, 0.8, (1, 2, 2))
            self._stroke(crease, self._faded(-0.3, 0.4), self._random.randint(1, 4))

    def _glyph(self) -> Array:
        if self.label < BLANK:
            return self._font[str(self.label)]
        if self._chance(0.3):
            return self._font[self._random.choice(_LETTERS)]
        if self._chance(0.4):
            return np.rot90(self._font[self._random.choice("23457")], 2)
        return np.rot90(self._font[self._random.choice(_DIGITS)], self._random.choice([1, 3]))

    def _draw_glyph(self, glyph: Array, shade: float, shift: float) -> None:
        scale = self._random.triangular(0.24, 0.82, 0.5) * _CELL / _GLYPH
        centre = glyph.shape[1] / 2, glyph.shape[0] / 2
        place = cv2.getRotationMatrix2D(centre, self._random.gauss(0, 2), scale)
        place[0] *= self._between(0.75, 1.15)
        place[:, 2] = _MIDDLE + shift + self._grain.normal(0, 2, 2) - place[:, :2] @ centre
        mask = cv2.warpAffine(np.ascontiguousarray(glyph), place, (_CANVAS, _CANVAS))
        if self._chance(0.2):
            mask = cv2.dilate(mask, np.ones((2, 2)))
        self._canvas += (shade - self._canvas) * mask

    def _captured(self) -> Array:
        """At some resolution, blurred and compressed, and cut out a little off the mark."""
        pitch = self._between(18, 56) if self._is_photo else 10 * 5 ** self._random.random()
        side = round(pitch * _CANVAS / _CELL)
        image = self._canvas
        if self._is_photo or self._chance(0.3):
            most = 3.3 if self._is_photo else 1.8
            blur = self._between(0.3, most), self._between(0.3, most)
            image = cv2.GaussianBlur(image, (0, 0), sigmaX=blur[0], sigmaY=blur[1])
        image = cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA)
        if self._chance(0.25):
            image = image + (image - cv2.GaussianBlur(image, (0, 0), 1.2)) * self._random.random()
        if self._is_photo:
            light = self._grain.normal(1, self._between(0, 0.07), (3, 3))
            image = image * cv2.resize(light, (side, side))
            image += self._grain.normal(0, self._between(0, 4), image.shape)
        image = image.clip(0, 255).astype(np.uint8)
        if self._chance(0.6):
            quality = [cv2.IMWRITE_JPEG_QUALITY, self._random.randint(35, 95)]
            image = np.asarray(cv2.imdecode(cv2.imencode(".jpg", image, quality)[1], 0))
        step = pitch * (1 - 2 * TRIM) / TILE
        place = (np.eye(2) + self._grain.normal(0, 0.025, (2, 2))) * step
        centre = (side - 1) / 2 + self._grain.laplace(0, 0.026 * pitch, 2).clip(
            -pitch / 6, pitch / 6
        )
        cut = np.column_stack([place, centre - place.sum(1) * (TILE - 1) / 2])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(image, cut, (TILE, TILE), None, flags, cv2.BORDER_REPLICATE)


def _circle(radius: float, squash: float = 1) -> Array:
    angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    return np.dstack([radius * np.cos(angles), radius * squash * np.sin(angles)])
