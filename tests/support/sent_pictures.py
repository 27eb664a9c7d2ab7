"""Pictures as players might send them, made from the demo's screenshot."""

import io

from PIL import Image

from bot.terminal.samples import screenshot

TOP, CELL = 250, 64


def _opened():
    return Image.open(io.BytesIO(screenshot()))


def _saved(image):
    buffer = io.BytesIO()
    image.save(buffer, "PNG")
    return buffer.getvalue()


def top_rows(count):
    """Cropped through a row, or with a whole number along a line."""
    image = _opened()
    return _saved(image.crop((0, 0, image.width, TOP + round(count * CELL) + 1)))


def without_grid():
    return _saved(_opened().crop((0, 0, 720, TOP - 10)))
