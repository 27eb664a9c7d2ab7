"""Draw a `Sheet` as a PNG. Every mark has a shape of its own, so that none depends on colour.

It is pasted together from cached tiles in one small palette: quick to draw, and small to send.
"""

import io
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageFont

from bot.runtime.preferences import Theme
from bot.ui import components as ui
from bot.ui.grid.sheet import Sheet
from bot.ui.grid.words import colour_names
from bot.ui.translator import Translator
from core.cells import cell_name, column_name
from core.grid.playing.clues import ClueState
from core.grid.puzzle import Window

_PAPER, _LABEL, _LINE, _PALE_GREY = "#ffffff", "#4e5360", "#9aa0aa", "#cfd2d8"
_CITED, _TROUBLE, _UNSETTLED = "#1c8cff", "#ff9f1a", "#a47be0"
_SHARED_COLOURS = (_PAPER, _LABEL, _LINE, _PALE_GREY, _CITED, _TROUBLE, _UNSETTLED, "#747a85")
"""These come first in every palette, so a label or a line has the same index in all of them."""
_MAX_CELL_SIZE, _MIN_CELL_SIZE, _TARGET_SIDE = 56, 13, 2000
_MIN_MARGIN, _UNLABELLED_MARGIN = 24, 4
_SUPERSAMPLING = 3

Size = tuple[int, int]
"""Width and height, in pixels."""
_Marks = tuple[bool, ...]


class _Scheme(NamedTuple):
    """The colour of a cell in each state, and of the ink on it."""

    filled: str
    ink_on_filled: str
    empty: str
    ink_on_empty: str
    open: str
    ink: str
    trouble: str = _TROUBLE


_RED_AND_BLACK = {
    Theme.STANDARD: _Scheme("#d92d3f", _PAPER, "#24262d", _PAPER, _PAPER, "#24262d"),
    Theme.COLOUR_BLIND: _Scheme("#f4c430", "#24262d", "#24262d", _PAPER, _PAPER, "#24262d"),
}
_BLACK_ON_WHITE = _Scheme("#000000", _PAPER, _PAPER, "#000000", "#cfe4fa", "#000000")
_IN_PLAY = _Scheme("#4752c4", _PAPER, _PAPER, "#24262d", _PALE_GREY, "#24262d", "#ff6b6e")


class _TileStyle(NamedTuple):
    is_filled: bool | None
    is_solution: bool
    clue: int | None = None
    state: ClueState = ClueState.OPEN
    is_cited: bool = False
    is_new: bool = False
    is_trouble: bool = False
    is_unsettled: bool = False
    is_doubtful: bool = False


def picture(
    tr: Translator, sheet: Sheet, theme: Theme, name: str = "grid.png", canvas: Size | None = None
) -> ui.File:
    """Draw a sheet as a picture to attach, with alt text."""
    window = sheet.window
    shown = [is_filled for cell, is_filled in sheet.colours.items() if window.holds(cell)]
    alt_text = tr(
        "grid-picture",
        first=cell_name((window.top, window.left)),
        last=cell_name((window.bottom, window.right)),
        filled_cells=shown.count(True),
        empty_cells=shown.count(False),
        **colour_names(tr, sheet.position),
    )
    return ui.File(name, in_png(sheet, theme, canvas=canvas), alt_text)


def in_png(sheet: Sheet, theme: Theme = Theme.STANDARD, *, canvas: Size | None = None) -> bytes:
    """Draw a sheet with its rows and columns labelled.

    Given a canvas, the cells are as large as fit in it, and only two sides have labels.
    """
    rows, columns = sheet.window.rows, sheet.window.columns
    if canvas:
        margin, far_margin = _MIN_MARGIN, _UNLABELLED_MARGIN
        size = _largest_cell(sheet.window, canvas, margin + far_margin)
    else:
        size = _TARGET_SIDE // max(len(rows), len(columns))
        size = max(_MIN_CELL_SIZE, min(_MAX_CELL_SIZE, size))
        margin = far_margin = max(_MIN_MARGIN, size * 3 // 4)
    scheme, margins = _scheme(sheet, theme), margin + far_margin
    width, height = len(columns) * size, len(rows) * size
    image = Image.new("L", (width + margins, height + margins), _SHARED_COLOURS.index(_PAPER))

    for x, tiles in enumerate(_columns_of_tiles(sheet, size, scheme)):
        image.paste(Image.frombuffer("L", (size, height), tiles), (margin + x * size, margin))
    numbers = _labels(tuple(map(str, rows)), (margin, size), size, is_across=False)
    letters = _labels(tuple(map(column_name, columns)), (size, margin), size, is_across=True)
    image.paste(numbers, (0, margin))
    image.paste(letters, (margin, 0))
    if not canvas:
        image.paste(numbers, (margin + width, margin))
        image.paste(letters, (margin, margin + height))

    def frame(window: Window, colour: str, stroke: int) -> None:
        left = margin + (window.left - columns.start) * size - (stroke + 1) // 2
        top = margin + (window.top - rows.start) * size - (stroke + 1) // 2
        right = left + len(window.columns) * size + stroke
        bottom = top + len(window.rows) * size + stroke
        ink = _SHARED_COLOURS.index(colour)
        ImageDraw.Draw(image).rectangle((left, top, right, bottom), outline=ink, width=stroke)

    frame(sheet.window, _LABEL, 1)
    if sheet.outline:
        frame(sheet.outline, _TROUBLE if sheet.is_in_play else _CITED, max(3, size // 6))
    return _encode(image, _palette(scheme), canvas)


def plain_png(sheet: Sheet, theme: Theme, canvas: Size) -> bytes:
    """Draw only the filled cells, with no digits or lines, and a dot on each `trouble` cell."""
    window, scheme = sheet.puzzle.whole, _scheme(sheet, theme)
    size = _largest_cell(window, canvas, 2 * _MIN_MARGIN)
    empty, filled, dot = range(3)
    width, height = (cells * size + 2 * _MIN_MARGIN for cells in (window.right, window.bottom))
    image = Image.new("L", (width, height), empty)
    draw = ImageDraw.Draw(image)
    for (row, column), is_filled in sheet.colours.items():
        left, top = _MIN_MARGIN + (column - 1) * size, _MIN_MARGIN + (row - 1) * size
        if is_filled:
            draw.rectangle((left, top, left + size - 1, top + size - 1), filled)
        if (row, column) in sheet.trouble:
            draw.circle((left + size / 2, top + size / 2), size / 4, dot)
    return _encode(image, _rgb_bytes(scheme.empty, scheme.filled, _TROUBLE), canvas)


def _scheme(sheet: Sheet, theme: Theme) -> _Scheme:
    if sheet.is_in_play:
        return _IN_PLAY
    return _BLACK_ON_WHITE if sheet.is_black_on_white else _RED_AND_BLACK[theme]


def _largest_cell(window: Window, canvas: Size, margins: int) -> int:
    width, height = canvas
    return min((width - margins) // len(window.columns), (height - margins) // len(window.rows))


def _encode(image: Image.Image, palette: bytes, canvas: Size | None) -> bytes:
    """Encode an image of palette indices, padded with clear sides to the width of any canvas."""
    clear = len(palette) // 3
    if canvas:
        widened = Image.new("L", (canvas[0], image.height), clear)
        widened.paste(image, ((canvas[0] - image.width) // 2, 0))
        image = widened
    # With over sixteen colours, Pillow does not try every filter on every row, which is slow.
    image.putpalette((palette + bytes(3)).ljust(3 * 17, b"\0"))
    file = io.BytesIO()
    image.save(file, "PNG", transparency=clear, compress_level=2)
    return file.getvalue()


def _columns_of_tiles(sheet: Sheet, size: int, scheme: _Scheme) -> Iterator[bytes]:
    """Yield the pixels of each column. Joining tiles' bytes is much faster than pasting each."""
    marked = sheet.cited, sheet.new, sheet.trouble, sheet.unsettled, sheet.doubtful
    sets, window = [set(cells) for cells in marked], sheet.window
    marks = {cell: tuple(cell in each for each in sets) for cell in chain(*sets)}
    by_cell = sheet.colours, sheet.puzzle.clues(), sheet.states, marks

    @cache
    def tile(
        is_filled: bool | None, clue: int | None, state: ClueState | None, own: _Marks | None
    ) -> bytes:
        style = _TileStyle(is_filled, sheet.is_solution, clue, state or ClueState.OPEN, *own or ())
        return _tile(style, size, scheme)

    for column in window.columns:
        cells = [(row, column) for row in window.rows]
        yield b"".join(map(tile, *(map(each.get, cells) for each in by_cell)))


@lru_cache(maxsize=2048)
def _tile(style: _TileStyle, size: int, scheme: _Scheme) -> bytes:
    """Draw one cell as palette indices. It is drawn large and then shrunk, for smooth edges."""
    side = size * _SUPERSAMPLING
    fill, ink = {
        True: (scheme.filled, scheme.ink_on_filled),
        False: (scheme.empty, scheme.ink_on_empty),
        None: (scheme.open, scheme.ink),
    }[style.is_filled]
    tile = Image.new("RGB", (side, side), fill)
    draw = ImageDraw.Draw(tile, "RGBA")
    middle, edge, stroke = side / 2, side - 1, max(3, side // 14)

    if scheme.empty != _PAPER and style.is_filled:
        draw.polygon([(0, 0), (side / 4, 0), (0, side / 4)], fill=ink)
    if scheme.empty == _PAPER and style.is_filled is False and not style.is_solution:
        # Beside a digit, the cross moves to the corner.
        centre, arm = (middle, side * 0.11) if style.clue is None else (side * 0.14, side * 0.06)
        low, high = centre - arm, centre + arm
        for line in ((low, low, high, high), (low, high, high, low)):
            draw.line(line, fill=_LINE, width=stroke * 2 // 3)
    if style.is_unsettled:
        for offset in range(0, 2 * side, side // 3):
            draw.line((offset, 0, 0, offset), fill=_UNSETTLED, width=stroke * 2 // 3)
    if style.is_trouble or style.state is ClueState.BROKEN:
        corners = [(middle, 0), (edge, middle), (middle, edge), (0, middle)]
        draw.polygon(corners, fill=scheme.trouble, outline=scheme.ink, width=stroke // 2)
        ink = scheme.ink
    if style.is_new:
        inset = side * 0.14
        draw.ellipse((inset, inset, side - inset, side - inset), outline=ink, width=stroke * 3 // 4)
    if style.clue is not None:
        is_highlighted = style.is_cited or style.is_trouble or style.is_doubtful
        is_faded = style.state is ClueState.FINISHED and not is_highlighted
        draw.text(
            (middle, middle),
            str(style.clue),
            fill=f"{ink}b0" if is_faded else ink,
            font=_font(round(side * (0.44 if is_faded else 0.66))),
            anchor="mm",
            stroke_width=0 if is_faded else side // 60,
        )
    draw.rectangle((0, 0, edge, edge), outline=_LINE, width=_SUPERSAMPLING // 2 + 1)
    if style.is_cited:
        draw.rectangle((0, 0, edge, edge), outline=_CITED, width=stroke * 3 // 2)
    if style.is_doubtful:
        draw.rounded_rectangle((0, 0, edge, edge), side / 4, outline=_TROUBLE, width=stroke * 2)
    return _indices(tile.resize((size, size), Image.Resampling.BOX), _palette(scheme))


@lru_cache(maxsize=64)
def _labels(texts: tuple[str, ...], slot: Size, cell: int, *, is_across: bool) -> Image.Image:
    """Draw a strip of row numbers, or of column letters."""
    width, height = slot
    across, down = (len(texts), 1) if is_across else (1, len(texts))
    strip = Image.new("RGB", (across * width, down * height), _PAPER)
    font = _font(min(max(16, round(cell * 0.46)), round(min(slot) * 0.72)))
    for number, text in enumerate(texts):
        centre = (number % across + 0.5) * width, (number // across + 0.5) * height
        ImageDraw.Draw(strip).text(centre, text, _LABEL, font, anchor="mm")
    return Image.frombytes("L", strip.size, _indices(strip, _rgb_bytes(*_SHARED_COLOURS)))


@cache
def _palette(scheme: _Scheme) -> bytes:
    """Return a scheme's palette, with shades between a colour and its ink for digits' edges."""
    coloured = (scheme.open, scheme.ink) if scheme == _BLACK_ON_WHITE else scheme[:2]
    shades = [_blend(*coloured, weight) for weight in (0, 0.25, 0.5, 0.75)]
    shades += [_blend(scheme.trouble, scheme.ink, 0.5), _blend(coloured[0], _LINE, 0.6)]
    return _rgb_bytes(*_SHARED_COLOURS, scheme.ink, scheme.trouble, *shades)


def _blend(first: str, second: str, weight: float) -> str:
    pairs = zip(_rgb_bytes(first), _rgb_bytes(second), strict=True)
    return "#" + bytes(round(a + (b - a) * weight) for a, b in pairs).hex()


def _rgb_bytes(*colours: str) -> bytes:
    return bytes(level for colour in colours for level in ImageColor.getrgb(colour))


def _indices(image: Image.Image, palette: bytes) -> bytes:
    """Return each pixel as the index of its nearest colour in the palette."""
    model = Image.new("P", (1, 1))
    model.putpalette(palette)
    return image.quantize(palette=model, dither=Image.Dither.NONE).tobytes()


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
