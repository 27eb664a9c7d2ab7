"""Random choices, and a canvas to draw them on. Lengths are in cells, and a point is x + yj."""

from random import Random

import cv2
import numpy as np

from core.vision.grid import Array
from training.fonts import Font

PITCH = 48
"""Pixels to a cell, while a scene is drawn."""
_SHIFT = 3
"""OpenCV takes places to an eighth of a pixel."""
_ARC = np.exp(1j * np.linspace(0, np.pi / 2, 6))


class Rng(Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def log_uniform(self, least: float, most: float) -> float:
        return float(least * (most / least) ** self.random())

    def point(self, spread: float) -> complex:
        return complex(self.gauss(0, spread), self.gauss(0, spread))

    def colour(self) -> Array:
        grey = self.choice([255, self.uniform(215, 255), self.uniform(0, 50), self.uniform(0, 255)])
        return self.near(np.full(3, grey), 0, self.choice([0, 0, 8, 25, 90]))

    def near(self, colour: Array, lighter: float, tint: float = 0) -> Array:
        """Return the colour made lighter or darker, whichever there is room for, and tinted."""
        ways = [way for way in (lighter, -lighter) if 0 <= colour.mean() + way <= 255]
        step = self.choice(ways or [255 if colour.mean() < 128 else -255])
        shifted: Array = (colour + step + [self.gauss(0, tint) for _ in range(3)]).clip(0, 255)
        return shifted


class Canvas:
    def __init__(self, size: complex, colour: Array) -> None:
        self.size = size
        self.rgb = np.empty((round(size.imag * PITCH), round(size.real * PITCH), 3), np.uint8)
        self.rgb[:] = colour

    def shape(self, points: Array, colour: Array, width: float = 0) -> None:
        """Outline a polygon, or with no `width`, fill it."""
        pixels = (np.column_stack([points.real, points.imag]) * PITCH - 0.5) * 2**_SHIFT
        outline, paint = [pixels.round().astype(np.int32)], colour.tolist()
        if width:
            thickness = max(1, round(width * PITCH))
            cv2.polylines(self.rgb, outline, True, paint, thickness, cv2.LINE_AA, _SHIFT)
        else:
            cv2.fillPoly(self.rgb, outline, paint, cv2.LINE_8, _SHIFT)

    def box(
        self, centre: complex, size: complex, colour: Array, radius: float = 0, width: float = 0
    ) -> None:
        """Outline a rounded rectangle, or with no `width`, fill it."""
        radius = min(radius, size.real / 2, size.imag / 2)
        x, y = size.real / 2 - radius, size.imag / 2 - radius
        corners = np.array([x + y * 1j, -x + y * 1j, -x - y * 1j, x - y * 1j])[:, None]
        arcs = radius * _ARC * np.array([1, 1j, -1, -1j])[:, None] if radius else 0
        self.shape(centre + (corners + arcs).ravel(), colour, width)

    def stamp(self, ink: Array, centre: complex, size: complex, colour: Array) -> None:
        """Print `ink`, scaled to `size`, unless it would run off the canvas."""
        width, height = max(1, round(size.real * PITCH)), max(1, round(size.imag * PITCH))
        left, top = round(centre.real * PITCH - width / 2), round(centre.imag * PITCH - height / 2)
        under = self.rgb[max(top, 0) : top + height, max(left, 0) : left + width]
        if under.shape[:2] == (height, width):
            small = cv2.resize(ink, (width, height), interpolation=cv2.INTER_AREA)
            under[:] = under + (colour - under) * (small[..., None] / 255) + 0.5

    def write(self, text: str, font: Font, centre: complex, height: float, colour: Array) -> None:
        ink = text_ink(text, font)
        self.stamp(ink, centre, height * complex(*ink.shape[::-1]) / len(font["8"]), colour)


def text_ink(text: str, font: Font) -> Array:
    """Return the ink of these characters, side by side."""
    glyphs = [font.get(character, np.zeros((1, 16), np.uint8)) for character in text]
    line = np.zeros((max(map(len, glyphs)), sum(each.shape[1] + 6 for each in glyphs)), np.uint8)
    left = 3
    for glyph in glyphs:
        line[-len(glyph) :, left : left + glyph.shape[1]] = glyph
        left += glyph.shape[1] + 6
    return line
