"""Draw a made-up puzzle app on a phone, for the demo to send and `masume check` to read."""

import io

from PIL import Image, ImageDraw, ImageFont

from bot.features.solve.samples import POSITION
from core.cells import Cell

_WIDTH, _HEIGHT, _CELL, _LEFT, _TOP = 720, 1120, 64, 40, 250
_BAR, _BACKGROUND, _INK, _GREY = "#2f6f62", "#eef1ee", "#1b1b1b", "#8a8f8c"


def screenshot() -> bytes:
    """Return a PNG that shows the sample position."""
    image = Image.new("RGB", (_WIDTH, _HEIGHT), _BACKGROUND)
    draw = ImageDraw.Draw(image)
    _draw_bars(draw)
    for cell in POSITION.puzzle.whole.cells():
        _draw_cell(draw, cell)
    buffer = io.BytesIO()
    image.save(buffer, "PNG")
    return buffer.getvalue()


def _draw_bars(draw: ImageDraw.ImageDraw) -> None:
    """Draw the app's toolbars, with only icons and numbers so as to suit either language."""
    draw.rectangle((0, 0, _WIDTH, 150), fill=_BAR)
    _write(draw, (64, 28), "21:07", 24, "white")
    draw.rounded_rectangle((644, 18, 688, 38), 4, fill="white")
    draw.line([(62, 78), (42, 98), (62, 118)], "white", 6)
    _write(draw, (_WIDTH / 2, 98), "No. 27", 40, "white")
    for y in (82, 98, 114):
        draw.line((640, y, 680, y), "white", 5)
    _write(draw, (_WIDTH / 2, 200), "12:48", 32, _GREY)

    for x, fill in ((230, _INK), (360, "white"), (490, "white")):
        draw.rounded_rectangle((x - 44, 966, x + 44, 1054), 16, fill, _BAR, 4)
    _draw_cross(draw, (360, 1010), 20)
    draw.arc((470, 990, 510, 1030), 220, 140, _GREY, 4)


def _draw_cell(draw: ImageDraw.ImageDraw, cell: Cell) -> None:
    clue, is_filled = POSITION.puzzle.clue(cell), POSITION.progress.get(cell)
    left, top = _LEFT + (cell[1] - 1) * _CELL, _TOP + (cell[0] - 1) * _CELL
    centre = left + _CELL / 2, top + _CELL / 2
    draw.rectangle((left, top, left + _CELL, top + _CELL), _INK if is_filled else "white", _GREY)
    if is_filled is False:
        _draw_cross(draw, centre, _CELL * 0.4)
    if clue is not None:
        _write(draw, centre, str(clue), 42, "white" if is_filled else _INK)


def _draw_cross(draw: ImageDraw.ImageDraw, centre: tuple[float, float], arm: float) -> None:
    x, y = centre
    for down in (arm, -arm):
        draw.line((x - arm, y - down, x + arm, y + down), _GREY, 2)


def _write(
    draw: ImageDraw.ImageDraw, centre: tuple[float, float], text: str, size: int, colour: str
) -> None:
    draw.text(centre, text, colour, ImageFont.load_default(size), anchor="mm")
