"""Pictures of puzzles, drawn as apps and magazines draw them, and spoiled as phones spoil them."""

import io
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from core.cells import column_name


@dataclass(frozen=True)
class Style:
    page: str = "#ffffff"
    line: str = "#808080"
    open: str = "#ffffff"
    filled: str = "#000000"
    empty: str = "#ffffff"
    mark: str | None = "cross"
    """What an empty cell shows: "cross" from corner to corner, a small "x", a "dot" or nothing."""
    line_width: float = 0.035
    """Like the other sizes, a share of a cell."""
    heavy_every: int = 0
    rounding: float = 0
    digit_size: float = 0.75
    font: str | None = None
    has_labels: bool = False


STYLES = {
    "crossed": Style(page="#f2efe1", empty="#ebebeb"),
    "tinted": Style("#e6e6e6", "#006663", "#94c4be", "#141414", "#ececec", None, digit_size=0.6),
    "print": Style(line="#000000", mark="x", heavy_every=5),
    "faint": Style(line="#dddddd", filled="#3366cc", mark="dot", has_labels=True),
    "dark": Style("#121212", "#555555", "#202124", "#e8eaed", "#202124", "x"),
    "tiles": Style("#fafafa", "#fafafa", "#c5cad3", "#263238", "#ffe9a8", None, 0.1, rounding=0.12),
}


class Board(NamedTuple):
    rows: tuple[str, ...]
    progress: dict


def board(height, width, seed=0, marked=0.0, clues=0.5):
    """Clues from a random picture, and that picture's top-left corner as the progress."""
    random = Random(seed)
    cells = [(row, column) for row in range(1, height + 1) for column in range(1, width + 1)]
    filled = {}
    for row, column in cells:  # In patches, like a real picture.
        near = filled.get(random.choice([(row - 1, column), (row, column - 1)]))
        filled[row, column] = random.random() < {None: 0.5, True: 0.8, False: 0.2}[near]
    text = "".join(
        str(sum(filled.get(each, 0) for each in _block(cell))) if random.random() < clues else "."
        for cell in cells
    )
    done = sorted(cells, key=lambda cell: sum(cell) + 4 * random.random())
    return Board(
        tuple(text[start : start + width] for start in range(0, len(text), width)),
        {cell: filled[cell] for cell in done[: round(marked * len(cells))]},
    )


def _block(cell):
    return [(cell[0] + down, cell[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]


def drawn(board, style=STYLES["crossed"], pitch=30.0, margin=1.0):
    """Drawn at twice the size and then shrunk, so the pitch need not be a whole number."""
    height, width, side = len(board.rows), len(board.rows[0]), 2 * pitch
    size = [2 * round((cells + 2 * margin) * pitch) + 2 for cells in (width, height)]
    image = Image.new("RGB", size, style.page)
    draw = ImageDraw.Draw(image)
    points = round(side * style.digit_size)
    font = ImageFont.truetype(style.font, points) if style.font else ImageFont.load_default(points)
    half_line = max(1, side * style.line_width / 2)

    def at(row, column):
        return (margin + column) * side + 1, (margin + row) * side + 1

    def inset(index):
        return half_line * (2.5 if style.heavy_every and index % style.heavy_every == 0 else 1)

    (left, top), (right, bottom) = at(0, 0), at(height, width)
    draw.rectangle(
        (left - inset(0), top - inset(0), right + inset(0), bottom + inset(0)), style.line
    )
    for row, column in np.ndindex(height, width):
        (left, top), (right, bottom) = at(row, column), at(row + 1, column + 1)
        box = left + inset(column), top + inset(row)
        box += right - inset(column + 1) - 1, bottom - inset(row + 1) - 1
        _draw_cell(draw, box, board, (row + 1, column + 1), style, font)
    if style.has_labels:
        small = ImageFont.load_default(side * 0.45)
        for row in range(height):
            draw.text(at(row + 0.5, -0.5), str(row + 1), "#666666", small, "mm")
        for column in range(width):
            draw.text(at(-0.5, column + 0.5), column_name(column + 1), "#666666", small, "mm")
    return image.reduce(2)


def _draw_cell(draw, box, board, cell, style, font):
    left, top, right, bottom = box
    x, y, side = (left + right) / 2, (top + bottom) / 2, right - left
    state, clue = board.progress.get(cell), board.rows[cell[0] - 1][cell[1] - 1]
    paint = {None: style.open, True: style.filled, False: style.empty}[state]
    draw.rounded_rectangle(box, side * style.rounding, paint)
    if state is False and style.mark:
        reach = side * {"cross": 0.5, "x": 0.2, "dot": 0.08}[style.mark]
        if clue != "." and style.mark != "cross":
            x, y, reach = x + side * 0.34, y + side * 0.34, side * 0.08
        if style.mark == "dot":
            draw.circle((x, y), reach, "#888888")
        else:
            shade = "#aaaaaa" if style.mark == "cross" else "#888888"
            for way in (reach, -reach):
                draw.line((x - reach, y - way, x + reach, y + way), shade, max(2, round(side / 25)))
    if clue != ".":
        is_light = Image.new("RGB", (1, 1), paint).convert("L").getpixel((0, 0)) > 128
        is_finished = all(each in board.progress for each in _block(cell))
        ink = [["#ffffff", "#a8a8a8"], ["#000000", "#777777"]][is_light][is_finished]
        draw.text(((left + right) / 2, (top + bottom) / 2), clue, ink, font, "mm")


def on_a_phone(image, seed=0):
    """Between a status bar with a title, and a row of buttons."""
    random, unit = Random(seed), image.width // 12
    page = image.getpixel((0, 0))
    screen = Image.new("RGB", (image.width, image.height + 9 * unit), page)
    screen.paste(image, (0, 4 * unit))
    draw, font = ImageDraw.Draw(screen), ImageFont.load_default(unit / 2)
    draw.rectangle((0, 0, image.width, random.uniform(2, 4) * unit), "#30507a")
    draw.text((unit, unit / 2), "12:34   Mosaic 15x15, level 208   87%", "white", font)
    top = image.height + random.uniform(4, 5) * unit
    for index, label in enumerate("123456789?"):
        left = (1 + index) * unit
        draw.rectangle((left, top, left + unit, top + unit), "#dddddd", "#555555")
        draw.text((left + unit / 2, top + unit / 2), label, "black", font, "mm")
    return screen


def photographed(image, seed=0, tilt=8.0):
    """On a table, in perspective, on a page that curves, with a shadow, blur and grain."""
    random = np.random.default_rng(seed)
    width, height = image.size
    side = round(1.4 * max(image.size))
    corners = np.array([0, width, width + height * 1j, height * 1j])
    moved = (corners - corners.mean()) * np.exp(1j * np.radians(random.uniform(-tilt, tilt)))
    moved += side * (0.5 + 0.5j) + random.uniform(-0.06, 0.06, (4, 2)) @ [width, height * 1j]
    back = cv2.getPerspectiveTransform(
        *(np.float32([points.real, points.imag]).T.copy() for points in (moved, corners))
    )
    y, x = np.mgrid[:side, :side].astype(np.float32)
    curved = y + 0.012 * side * np.sin(x / side * 5 + random.uniform(0, 6))
    places = cv2.perspectiveTransform(np.float32(np.dstack([x, curved])), back)
    photo = cv2.remap(np.asarray(image), places, None, cv2.INTER_LINEAR, borderValue=(90, 70, 50))
    light = 0.7 + 0.2 * np.tanh((x + y * random.uniform(-1, 1) - side / 2) / side * 12)
    photo = cv2.GaussianBlur(photo, (0, 0), 1) * light[..., None]
    photo += random.normal(0, 3, (side, side, 1))
    return Image.fromarray(photo.clip(0, 255).astype(np.uint8))


def saved(image, kind="PNG", scale=1.0, **options):
    size = round(image.width * scale), round(image.height * scale)
    buffer = io.BytesIO()
    image.resize(size, Image.Resampling.LANCZOS).save(buffer, kind, **options)
    return buffer.getvalue()
