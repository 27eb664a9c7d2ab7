"""Draw a puzzle for printing on a page of A4, with its title and the rules."""

import io
import unicodedata
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.ui.translator import Translator
from core.grid.puzzle import Puzzle

_FONT = Path(__file__).with_name("font") / "BIZUDPGothic-Regular.ttf"
_DPI = (200, 200)
_A4, _MARGIN = (1654, 2339), 130
_TITLE_SIZE, _RULES_SIZE, _LINE_SPACING = 84, 38, 1.6
_MAX_CELL_SIZE = 150
_MAX_TITLE_LENGTH = 100
_INK, _GRID_LINE, _PAPER = 0, 110, 255
_NO_SUCH_CHARACTER = "\U0010ffff"


def printable_page(tr: Translator, puzzle: Puzzle, title: str | None) -> bytes:
    """Return the page as a PNG. A general title stands in for a missing or unprintable one."""
    is_wide = puzzle.width > puzzle.height
    page = Image.new("L", _A4[::-1] if is_wide else _A4, _PAPER)
    draw, room = ImageDraw.Draw(page), page.width - 2 * _MARGIN

    lines = [(_printable(title or "") or tr("making-sheet-title"), _TITLE_SIZE)]
    lines += [(rule, _RULES_SIZE) for rule in tr("making-sheet-rules").splitlines()]
    top = _MARGIN
    for text, size in lines:
        fitted = min(size, int(size * room / _font(size).getlength(text)))
        draw.text((page.width / 2, top), text, _INK, _font(fitted), anchor="ma")
        top += round(size * _LINE_SPACING)

    top += _MARGIN // 2
    side = min(_MAX_CELL_SIZE, room // puzzle.width, (page.height - _MARGIN - top) // puzzle.height)
    _draw_grid(draw, puzzle, (page.width - side * puzzle.width) // 2, top, side)
    buffer = io.BytesIO()
    page.save(buffer, "PNG", dpi=_DPI)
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
    """Reduce a title to one line that the font can draw, which may be empty."""
    text = "".join(map(_drawable, unicodedata.normalize("NFC", title[:_MAX_TITLE_LENGTH])))
    return " ".join(text.split()) if text.strip("? ") else ""


def _drawable(char: str) -> str:
    """Replace a character that the font lacks with its unaccented letter, `?` or nothing."""
    if char.isspace():
        return " "
    font = _font(_RULES_SIZE)
    if unicodedata.combining(char) or not font.getlength(char):
        return ""  # An accent that joins no letter.
    missing_glyph = bytes(font.getmask(_NO_SUCH_CHARACTER))
    if bytes(font.getmask(char)) not in (missing_glyph, b""):
        return char
    plain = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return plain or ("?" if char.isalnum() else "")


@lru_cache(maxsize=8)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so a sheet is the same everywhere.
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)
