"""A grid as a PNG. Every mark has a shape of its own, so that none depends on colour."""

import io
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot import ui
from bot.locales import Say
from bot.preferences import Theme
from bot.ui.grid.sheet import Sheet
from core.cells import cell_name, column_name
from core.grid.playing.play import ClueState

_PAPER, _INK, _LINE, _LABEL = "#ffffff", "#16181d", "#9aa0aa", "#4e5360"
_BLACK, _CITED, _TROUBLE, _UNSETTLED = "#24262d", "#1c8cff", "#ff9f1a", "#8e5bd8"
_RED = {Theme.STANDARD: ("#d92d3f", _PAPER), Theme.COLOUR_BLIND: ("#f4c430", _INK)}
"""A red cell's fill, and the ink that reads well on it."""
_LARGEST_CELL, _SMALLEST_CELL, _AIM = 56, 13, 2000
_SMOOTHING = 3


class _TileStyle(NamedTuple):
    red: bool | None
    clue: int | None
    state: ClueState
    is_cited: bool
    is_new: bool
    is_trouble: bool
    is_unsettled: bool


def in_png(sheet: Sheet, theme: Theme = Theme.STANDARD) -> bytes:
    rows, columns = sheet.window.rows, sheet.window.columns
    size = max(_SMALLEST_CELL, min(_LARGEST_CELL, _AIM // max(len(rows), len(columns))))
    margin = max(24, size * 3 // 4)
    width, height = len(columns) * size, len(rows) * size
    image = Image.new("RGB", (width + 2 * margin, height + 2 * margin), _PAPER)

    marks = [set(cells) for cells in (sheet.cited, sheet.new, sheet.trouble, sheet.unsettled)]
    for y, row in enumerate(rows):
        for x, column in enumerate(columns):
            cell = row, column
            clue = sheet.puzzle.clue(cell)
            state = ClueState.OPEN if clue is None else sheet.state_of(cell)
            style = _TileStyle(
                sheet.colours.get(cell), clue, state, *(cell in each for each in marks)
            )
            image.paste(_tile(style, size, theme), (margin + x * size, margin + y * size))

    for y, row in enumerate(rows):
        for left in (0, margin + width):
            image.paste(_label(str(row), margin, size, size), (left, margin + y * size))
    for x, column in enumerate(columns):
        for top in (0, margin + height):
            image.paste(_label(column_name(column), size, margin, size), (margin + x * size, top))
    ImageDraw.Draw(image).rectangle(
        (margin - 1, margin - 1, margin + width, margin + height), outline=_LABEL
    )
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


@lru_cache(maxsize=1024)
def _tile(style: _TileStyle, size: int, theme: Theme) -> Image.Image:
    """Drawn large and then shrunk, for smooth edges."""
    side = size * _SMOOTHING
    fill, ink = {True: _RED[theme], False: (_BLACK, _PAPER), None: (_PAPER, _INK)}[style.red]
    tile = Image.new("RGB", (side, side), fill)
    draw = ImageDraw.Draw(tile, "RGBA")
    middle, edge, stroke = side / 2, side - 1, max(3, side // 14)

    if style.red:
        draw.polygon([(0, 0), (side / 4, 0), (0, side / 4)], fill=ink)
    if style.is_unsettled:
        for offset in range(0, 2 * side, side // 3):
            draw.line((offset, 0, 0, offset), fill=f"{_UNSETTLED}88", width=stroke)
    if style.is_trouble or style.state is ClueState.BROKEN:
        corners = [(middle, 0), (edge, middle), (middle, edge), (0, middle)]
        draw.polygon(corners, fill=_TROUBLE, outline=_INK, width=stroke // 2)
        ink = _INK
    if style.is_new:
        inset = side * 0.14
        draw.ellipse((inset, inset, side - inset, side - inset), outline=ink, width=stroke * 3 // 4)
    if style.clue is not None:
        is_spent = style.state is ClueState.FINISHED and not style.is_cited and not style.is_trouble
        font = _font(round(side * (0.44 if is_spent else 0.66)))
        shade = f"{ink}b0" if is_spent else ink
        draw.text(
            (middle, middle),
            str(style.clue),
            fill=shade,
            font=font,
            anchor="mm",
            stroke_width=0 if is_spent else side // 60,
        )
    draw.rectangle((0, 0, edge, edge), outline=_LINE, width=_SMOOTHING // 2 + 1)
    if style.is_cited:
        draw.rectangle((0, 0, edge, edge), outline=_CITED, width=stroke * 3 // 2)
    return tile.resize((size, size), Image.Resampling.BOX)


@lru_cache(maxsize=1024)
def _label(text: str, width: int, height: int, cell: int) -> Image.Image:
    label = Image.new("RGB", (width, height), _PAPER)
    font = _font(max(9, round(cell * 0.46)))
    ImageDraw.Draw(label).text((width / 2, height / 2), text, _LABEL, font, anchor="mm")
    return label


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def picture(say: Say, sheet: Sheet, theme: Theme, name: str = "grid.png") -> ui.File:
    window = sheet.window
    alt_text = say(
        "grid-picture",
        first=cell_name((window.top, window.left)),
        last=cell_name((window.bottom, window.right)),
        red=sum(red for cell, red in sheet.colours.items() if window.holds(cell)),
        black=sum(not red for cell, red in sheet.colours.items() if window.holds(cell)),
    )
    return ui.File(name, in_png(sheet, theme), alt_text)
