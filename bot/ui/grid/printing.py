"""A puzzle on a page of A4, with its title and the rules."""

import io
import unicodedata
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.ui.translator import Translator
from core.grid.puzzle import Puzzle

_FONT = Path(__file__).with_name("font") / "BIZUDPGothic-Regular.ttf"
_DOTS_PER_INCH = 200
_SHORT_SIDE, _LONG_SIDE, _MARGIN = 1654, 2339, 130
_TITLE_SIZE, _RULES_SIZE, _LINE_SPACING = 84, 38, 1.6
_LARGEST_CELL = 150
_LONGEST_TITLE = 100
_INK, _GRID_LINE, _PAPER = 0, 110, 255
_NO_SUCH_CHARACTER = "\U0010ffff"


def print_sheet(tr: Translator, puzzle: Puzzle, title: str | None) -> bytes:
    """A PNG. With no title, or none that the font can draw, the sheet has a general one."""
    is_wide = puzzle.width > puzzle.height
    page = Image.new(
        "L", (_LONG_SIDE, _SHORT_SIDE) if is_wide else (_SHORT_SIDE, _LONG_SIDE), _PAPER
    )
    draw, room = ImageDraw.Draw(page), page.width - 2 * _MARGIN

    lines = [(_printable(title or "") or tr("making-sheet-title"), _TITLE_SIZE)]
    lines += [(rule, _RULES_SIZE) for rule in tr("making-sheet-rules").splitlines()]
    top = _MARGIN
    for text, size in lines:
        fitted = min(size, int(size * room / _font(size).getlength(text)))
        draw.text((page.width / 2, top), text, _INK, _font(fitted), anchor="ma")
        top += round(size * _LINE_SPACING)

    top += _MARGIN // 2
    side = min(_LARGEST_CELL, room // puzzle.width, (page.height - _MARGIN - top) // puzzle.height)
    _draw_grid(draw, puzzle, (page.width - side * puzzle.width) // 2, top, side)
    buffer = io.BytesIO()
    page.save(buffer, "PNG", dpi=(_DOTS_PER_INCH, _DOTS_PER_INCH))
    return buffer.getvalue()


def _draw_grid(draw: ImageDraw.ImageDraw, puzzle: Puzzle, left: int, top: int, side: int) -> None:
    font = _font(round(side * 0.6))
    for row, column in puzzle.whole.cells():
        x, y = left + (column - 1) * side, top + (row - 1) * side
        draw.rectangle((x - 1, y - 1, x + side, y + side), outline=_GRID_LINE, width=2)
        if (clue := puzzle.clue((row, column))) is not None:
            draw.text((x + side / 2, y + side * 0.72), str(clue), _INK, font, anchor="ms")
    right, bottom = left + puzzle.width * side, top + puzzle.height * side
    draw.rectangle((left - 3, top - 3, right + 2, bottom + 2), outline=_INK, width=4)


def _printable(title: str) -> str:
    """On one line, with nothing that the font would draw as a box. It may come out empty."""
    text = "".join(map(_stand_in, unicodedata.normalize("NFC", title[:_LONGEST_TITLE])))
    return " ".join(text.split()) if text.strip("? ") else ""


def _stand_in(char: str) -> str:
    """A letter that the font lacks loses its accent or becomes `?`. An emoji is left out."""
    if char.isspace():
        return " "
    font = _font(_RULES_SIZE)
    if unicodedata.combining(char) or not font.getlength(char):
        return ""  # An accent that joins no letter.
    box = bytes(font.getmask(_NO_SUCH_CHARACTER))
    if bytes(font.getmask(char)) not in (box, b""):
        return char
    plain = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return plain or ("?" if char.isalnum() else "")


@lru_cache(maxsize=8)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so a sheet is the same everywhere.
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)
