"""Draw a `Sheet` as a PNG. Every mark has a shape of its own, so that none depends on colour.

It is pasted together from cached tiles in one small palette: quick to draw, and small to send.
"""

import io
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageFont

from bot.runtime.preferences import Theme
from bot.ui import components as ui
from bot.ui.grid.sheet import TINTS, Sheet, Tint
from bot.ui.grid.words import colour_names
from bot.ui.translator import Translator
from core.cells import Cell, cell_name, column_name
from core.grid.clues import ClueState
from core.grid.puzzle import Window

_PAPER, _LABEL, _LINE, _PALE_GREY = "#ffffff", "#4e5360", "#9aa0aa", "#cfd2d8"
_TROUBLE, _UNSETTLED = "#ff9f1a", "#a47be0"
_SHARED_COLOURS = (_PAPER, _LABEL, _LINE, _PALE_GREY, _TROUBLE, _UNSETTLED, "#747a85")
"""These come first in every palette, so a label or a line has the same index in all of them."""
_MAX_CELL_SIZE, _MIN_CELL_SIZE, _TARGET_SIDE = 56, 13, 2000
_MIN_MARGIN, _UNLABELLED_MARGIN = 24, 4
_SUPERSAMPLING = 3
_MAP_CELLS = 2
"""How tall the map of the whole grid is, in cells of the close-up above it."""
_TINT_COLOURS = tuple(colour for tint in TINTS for colour in (tint.dark, tint.pale))
_font = cache(ImageFont.load_default)

Size = tuple[int, int]
"""Width and height, in pixels."""
_Box = tuple[float, float, float, float]


class _Scheme(NamedTuple):
    """The colour of a cell in each state, and of the ink on it."""

    filled: str
    ink_on_filled: str
    empty: str
    ink_on_empty: str
    open: str
    ink: str
    trouble: str = _TROUBLE

    def colours(self, is_filled: bool | None) -> tuple[str, str]:
        """Return the colours of a cell in this state, and of its ink."""
        if is_filled is None:
            return self.open, self.ink
        return (self.filled, self.ink_on_filled) if is_filled else (self.empty, self.ink_on_empty)


_RED_AND_BLACK = {
    Theme.STANDARD: _Scheme("#d92d3f", _PAPER, "#24262d", _PAPER, _PAPER, "#24262d"),
    Theme.COLOUR_BLIND: _Scheme("#f4c430", "#24262d", "#24262d", _PAPER, _PAPER, "#24262d"),
}
_BLACK_ON_WHITE = _Scheme("#000000", _PAPER, _PAPER, "#000000", _PAPER, "#000000")
_IN_PLAY = _Scheme("#4752c4", _PAPER, _PAPER, "#24262d", _PALE_GREY, "#24262d", "#ff6b6e")


class _Highlight(NamedTuple):
    """What a sheet draws over one cell. The fields are explained in `Sheet`."""

    cited: Tint | None = None
    tints: tuple[Tint, ...] = ()
    supposed: bool | None = None
    is_new: bool = False
    is_trouble: bool = False
    is_unsettled: bool = False
    is_doubtful: bool = False
    is_outside: bool = False


class _TileStyle(NamedTuple):
    is_filled: bool | None
    is_solution: bool
    clue: int | None
    state: ClueState | None
    highlight: _Highlight


def picture(
    tr: Translator, sheet: Sheet, theme: Theme, name: str = "grid.png", canvas: Size | None = None
) -> ui.File:
    """Draw a sheet as a picture to attach, with alt text."""
    window = sheet.puzzle.grown(sheet.window, 0)  # Cells beyond a cut side have no names.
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

    Given a canvas, the cells are as large as fit in it. A close-up has a map of the grid below it.
    """
    window, whole, scheme = sheet.window, sheet.puzzle.whole, _scheme(sheet, theme)
    rows, columns, palette = window.rows, window.columns, _palette(scheme) + _TINT_COLOURS
    if canvas:
        margin, far_margin = _MIN_MARGIN, _UNLABELLED_MARGIN
        size = _largest_cell(window, canvas, margin + far_margin)
    else:
        size = _TARGET_SIDE // max(len(rows), len(columns))
        size = max(_MIN_CELL_SIZE, min(_MAX_CELL_SIZE, size))
        margin = max(_MIN_MARGIN, size * 3 // 4)
        far_margin = _UNLABELLED_MARGIN if sheet.cited or sheet.crop else margin
    width, height = len(columns) * size, len(rows) * size
    small = _map(sheet, scheme, (width, _MAP_CELLS * size)) if sheet.is_close_up else None
    below = small.height + size // 2 if small else far_margin
    image = Image.new("L", (margin + width + far_margin, margin + height + below))

    for x, tiles in enumerate(_columns_of_tiles(sheet, size, scheme)):
        image.paste(Image.frombuffer("L", (size, height), tiles), (margin + x * size, margin))
    numbers = tuple(str(row) if row in whole.rows else "" for row in rows)
    letters = tuple(column_name(column) if column in whole.columns else "" for column in columns)
    side = _labels(numbers, (margin, size), size, is_across=False)
    top = _labels(letters, (size, margin), size, is_across=True)
    image.paste(side, (0, margin))
    image.paste(top, (margin, 0))
    if far_margin == margin:
        image.paste(side, (margin + width, margin))
        image.paste(top, (margin, margin + height))

    def frame(cells: Window, colour: str, stroke: int, inset: int = 0) -> None:
        left, top = (margin + size * n for n in (cells.left - window.left, cells.top - window.top))
        right, bottom = left + len(cells.columns) * size, top + len(cells.rows) * size
        box = left + inset, top + inset, right - inset, bottom - inset
        ImageDraw.Draw(image).rectangle(box, outline=palette.index(colour), width=stroke)

    frame(window, _LABEL, 1)
    if sheet.outline:
        frame(sheet.outline, _TROUBLE, stroke := max(3, size // 6), -stroke // 2)
    if not sheet.supposed:  # A trial's many blocks would hide its chain.
        for number, (clue, tint) in enumerate(sheet.cited.items()):
            block = Window.around(filter(window.holds, Window.square(clue, 1).cells()))
            frame(block, tint.dark, stroke := max(2, size // 16), (number % 3 - 1) * stroke)
    if small:
        image.paste(small, (margin + (width - small.width) // 2, margin + height + size // 4))
    return _encode(image, palette, canvas)


def _map(sheet: Sheet, scheme: _Scheme, room: Size) -> Image.Image:
    """Draw the whole grid small, with a frame round the part that the close-up shows."""
    whole, (top, left, bottom, right) = sheet.puzzle.whole, sheet.puzzle.grown(sheet.window, 0)
    palette = _palette(scheme) + _TINT_COLOURS
    ink, paper = palette.index(scheme.filled), palette.index(_PALE_GREY)
    pixels = bytes(ink if sheet.colours.get(cell) else paper for cell in whole.cells())
    scale = min(room[0] / whole.right, room[1] / whole.bottom)
    size = max(1, round(whole.right * scale)), max(1, round(whole.bottom * scale))
    image = Image.frombytes("L", (whole.right, whole.bottom), pixels)
    image = image.resize(size, Image.Resampling.NEAREST)
    box = (left - 1) * scale, (top - 1) * scale, right * scale, bottom * scale
    ImageDraw.Draw(image).rectangle(box, outline=palette.index(TINTS[0].dark), width=5)
    return image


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
    return _encode(image, (scheme.empty, scheme.filled, _TROUBLE), canvas)


def _scheme(sheet: Sheet, theme: Theme) -> _Scheme:
    if sheet.is_in_play:
        return _IN_PLAY
    return _BLACK_ON_WHITE if sheet.position.is_black_on_white else _RED_AND_BLACK[theme]


def _largest_cell(window: Window, canvas: Size, margins: int) -> int:
    width, height = canvas
    return min((width - margins) // len(window.columns), (height - margins) // len(window.rows))


def _encode(image: Image.Image, palette: Sequence[str], canvas: Size | None) -> bytes:
    """Encode an image of palette indices, padded with clear sides to the width of any canvas."""
    clear = len(palette)
    if canvas:
        widened = Image.new("L", (canvas[0], image.height), clear)
        widened.paste(image, ((canvas[0] - image.width) // 2, 0))
        image = widened
    # With over sixteen colours, Pillow does not try every filter on every row, which is slow.
    image.putpalette((_rgb_bytes(*palette) + bytes(3)).ljust(3 * 17, b"\0"))
    file = io.BytesIO()
    image.save(file, "PNG", transparency=clear, compress_level=2)
    return file.getvalue()


def _columns_of_tiles(sheet: Sheet, size: int, scheme: _Scheme) -> Iterator[bytes]:
    """Yield the pixels of each column. Joining tiles' bytes is much faster than pasting each."""
    window, whole = sheet.window, sheet.puzzle.whole
    marked = [*map(set, (sheet.new, sheet.trouble, sheet.unsettled, sheet.position.doubtful))]
    outside = [cell for cell in window.cells() if not whole.holds(cell)] if sheet.crop else []

    def highlight(cell: Cell) -> _Highlight:
        hint = sheet.cited.get(cell), sheet.tints.get(cell, ()), sheet.supposed.get(cell)
        return _Highlight._make([*hint, *(cell in each for each in marked), not whole.holds(cell)])

    highlights = {c: highlight(c) for c in chain(sheet.cited, sheet.tints, outside, *marked)}
    clues = sheet.puzzle.clues()
    # Beside a hint's own clues, the others are drawn small, as finished ones are.
    states = dict.fromkeys(clues, ClueState.FINISHED) if sheet.tints else sheet.states

    @cache
    def tile(
        is_filled: bool | None, clue: int | None, state: ClueState | None, own: _Highlight | None
    ) -> bytes:
        style = _TileStyle(is_filled, sheet.is_full_solution, clue, state, own or _Highlight())
        return _tile(style, size, scheme)

    for column in window.columns:
        cells = [(row, column) for row in window.rows]
        by_cell = sheet.colours, clues, states, highlights
        yield b"".join(map(tile, *(map(each.get, cells) for each in by_cell)))


@lru_cache(maxsize=2048)
def _tile(style: _TileStyle, size: int, scheme: _Scheme) -> bytes:
    """Draw one cell as palette indices. It is drawn large and then shrunk, for smooth edges."""
    side, extra = size * _SUPERSAMPLING, style.highlight
    tile = Image.new("RGB", (side, side))
    draw = ImageDraw.Draw(tile, "RGBA")
    _draw_cell(draw, side, style, scheme)
    _draw_clue(draw, side, style, scheme)
    whole = 0, 0, side - 1, side - 1
    draw.rectangle(whole, outline=_LINE, width=_SUPERSAMPLING // 2 + 1)
    if extra.is_doubtful:
        draw.rounded_rectangle(whole, side / 4, outline=_TROUBLE, width=side // 7)
    # Only a hint's cells may use the tints, or they would speckle the edges of grey digits.
    tints = _TINT_COLOURS if extra.cited or extra.tints else ()
    return _indices(tile.resize((size, size), Image.Resampling.BOX), _palette(scheme) + tints)


def _draw_cell(draw: ImageDraw.ImageDraw, side: int, style: _TileStyle, scheme: _Scheme) -> None:
    """Draw what lies behind a cell's digit: its colour, any tints and stripes, and its mark."""
    extra, stroke = style.highlight, max(2, side // 20)
    fill, ink = scheme.colours(style.is_filled)
    has_crosses = scheme.empty == _PAPER and not style.is_solution

    def cross(box: _Box, colour: str) -> None:
        left, top, right, bottom = box
        for line in (box, (left, bottom, right, top)):
            draw.line(line, colour, stroke)

    draw.rectangle((0, 0, side, side), _PALE_GREY if extra.is_outside else fill)
    for number, tint in enumerate(extra.tints):
        start = 2 * side * number / len(extra.tints)
        draw.polygon([(start, 0), (2 * side, 0), (0, 2 * side), (0, start)], tint.pale)
    if extra.is_unsettled or extra.is_outside:
        for y in range(0, 2 * side, side // 3):
            draw.line((0, y - side, side, y), _LINE if extra.is_outside else _UNSETTLED, stroke)
    if extra.is_new:
        draw.ellipse(_square(side, 0.42), fill, scheme.ink, stroke)
    elif extra.supposed is not None:
        mark = _square(side, 0.17) if style.clue is None else _square(side, 0.12, centre=0.18)
        if has_crosses and not extra.supposed:
            cross(mark, scheme.ink)
        else:
            draw.rectangle(mark, scheme.colours(extra.supposed)[0], scheme.ink)
    if style.is_filled is False and has_crosses:
        cross(_square(side, 0.28 if extra.is_new else 0.38), _LINE)
    elif style.is_filled and scheme.empty != _PAPER and not extra.is_new:
        draw.polygon([(0, 0), (side / 4, 0), (0, side / 4)], ink)  # Red may look like black.


def _draw_clue(draw: ImageDraw.ImageDraw, side: int, style: _TileStyle, scheme: _Scheme) -> None:
    """Draw a cell's digit, on a diamond if there is trouble, or on a badge if a hint cites it."""
    extra, middle, (_, ink) = style.highlight, side / 2, scheme.colours(style.is_filled)
    height, weight = 0.66, side // 60
    if extra.is_trouble or style.state is ClueState.BROKEN:
        corners = [(middle, 0), (side, middle), (middle, side), (0, middle)]
        draw.polygon(corners, scheme.trouble, ink := scheme.ink, max(1, side // 28))
    elif extra.cited:
        draw.rounded_rectangle(_square(side, 0.27), side / 8, extra.cited.dark, _PAPER, side // 28)
        ink, height = _PAPER, 0.5
    elif style.state is ClueState.FINISHED and not extra.is_doubtful:
        ink, height, weight = f"{ink}c0", 0.48, 0
    if style.clue is not None:
        font = _font(round(side * height))
        draw.text((middle, middle), str(style.clue), ink, font, "mm", stroke_width=weight)


def _square(side: int, reach: float, centre: float = 0.5) -> _Box:
    """Return a square within a tile. Its centre and its reach are fractions of the side."""
    low, high = side * (centre - reach), side * (centre + reach)
    return low, low, high, high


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
    return Image.frombytes("L", strip.size, _indices(strip, _SHARED_COLOURS))


@cache
def _palette(scheme: _Scheme) -> tuple[str, ...]:
    """Return a scheme's palette, with shades between a colour and its ink for digits' edges."""
    shades = [_blend(scheme.filled, scheme.ink_on_filled, quarters / 4) for quarters in range(4)]
    shades += [_blend(scheme.trouble, scheme.ink, 0.5), _blend(scheme.filled, _LINE, 0.6)]
    return (*_SHARED_COLOURS, scheme.ink, scheme.trouble, *shades)


def _blend(first: str, second: str, weight: float) -> str:
    pairs = zip(_rgb_bytes(first), _rgb_bytes(second), strict=True)
    return "#" + bytes(round(a + (b - a) * weight) for a, b in pairs).hex()


def _rgb_bytes(*colours: str) -> bytes:
    return bytes(level for colour in colours for level in ImageColor.getrgb(colour))


def _indices(image: Image.Image, palette: Sequence[str]) -> bytes:
    """Return each pixel as the index of its nearest colour in the palette."""
    model = Image.new("P", (1, 1))
    model.putpalette(_rgb_bytes(*palette))
    return image.quantize(palette=model, dither=Image.Dither.NONE).tobytes()
