"""Trace an image or text art into a picture of the size that a puzzle needs.

A *mask* is a grey image that is white where there is ink.
"""

from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple, cast

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from core.errors import InputError, Message
from core.grid.making.art import centred, enlarged, read_art, size_of, squeezed, trimmed
from core.grid.making.generator import MAX_SIDE, MIN_SIDE, check_size
from core.grid.puzzle import EMPTY, FILLED, Picture
from core.text import is_picture

_USUAL_SIDE = 15
_WORKING_SIDE = 1200
"""In pixels. A larger image is shrunk to this before it is traced."""
_MAX_MIXED = 0.3
"""In enlarged pixel art, no more than this fraction of any cell is of the wrong colour."""
_MAX_BLUR = 0.06
"""Its outline may stray from the cells' edges by this much of a cell, or by half a pixel."""
_MIN_BLURRED_SIDE = 8
"""Too many smooth shapes are nearly pixel art of fewer cells a side."""
_MAX_SQUEEZED = 4 / 3
"""Pixel art that is up to this much too large loses whole lines, which keeps the rest sharp."""
_TO_LEVELS = bytes.maketrans((EMPTY + FILLED).encode(), b"\0\xff")
_TO_MARKS = bytes.maketrans(b"\0\xff", (EMPTY + FILLED).encode())

_MIN_CONTRAST = 24
"""Of 255. A smaller difference from the background is noise."""
_SURE_CONTRAST = 70
"""A larger one always counts, however much the rest differs."""
_DARK_BACKGROUND = 0.6
"""How much of the edge a dark colour needs to be the background. Light ones are likelier."""
_MIN_TRANSPARENT = 0.12
"""With less transparency, as in rounded corners, the image has a background of its own."""
_MIN_DETAIL_CONTRAST = 45
_PALE = 200
"""A shape whose every channel is above this is white, like paper."""
_DETAIL_COVER = 0.25
"""Sparse details are thin lines, so this much of a cell is enough. Broad ones need a half."""
_COMMONEST_COLOURS, _FLAT_FRACTION = 8, 0.3


class Ink(NamedTuple):
    """The masks of what an image shows."""

    shape: Image.Image
    details: Image.Image
    """What differs clearly from the shape's main colour, such as the eyes of a face."""
    is_pale: bool = False

    def crop(self, box: tuple[int, int, int, int]) -> "Ink":
        return self._replace(shape=self.shape.crop(box), details=self.details.crop(box))

    def cells(self, size: tuple[int, int]) -> Image.Image:
        """Return a mask of this size, with one pixel a cell.

        The rim of the shape is filled. Within it, details are empty, or in a pale shape filled.
        A half-covered cell is in the shape. So is a fainter one in a drawing made of thin lines.
        """
        cover, details = (each.resize(size, Image.Resampling.BOX) for each in self[:2])
        shape = _threshold(cover, min(127, _split_level(cover)))
        detail_level = 255 * _DETAIL_COVER + ImageStat.Stat(details).mean[0]
        details = _threshold(details, min(127, detail_level))
        hollow = ImageChops.invert(details) if self.is_pale else details
        return ImageChops.subtract(shape, ImageChops.darker(_inside(shape), hollow))


@dataclass(frozen=True)
class Drawing:
    """An image or text art, which can become a picture of any size."""

    ink: Ink
    pixels: Picture | None = None
    """The cells themselves, if it is pixel art or text art."""
    is_text: bool = False
    is_photograph: bool = False

    def picture(self, height: int | None, width: int | None, limit: int) -> Picture:
        """Return the picture at this size. A side of None keeps the proportions, up to `limit`."""
        check_size(limit if height is None else height, limit if width is None else width, limit)
        rows = self._within(height or limit, width or limit, is_size_given=bool(height or width))
        least = size_of(rows)
        return centred(rows, height or max(MIN_SIDE, least[0]), width or max(MIN_SIDE, least[1]))

    def sizes(self, limit: int) -> list[Picture]:
        """Return each different picture with no side over `limit`, the smallest first."""
        sides = range(MIN_SIDE, limit + 1)
        within = (self._within(side, side, is_size_given=True) for side in sides)
        distinct = (rows for rows in dict.fromkeys(within) if FILLED in "".join(rows))
        return [centred(rows, *(max(MIN_SIDE, n) for n in size_of(rows))) for rows in distinct]

    def cautions(self, picture: Picture) -> list[Message]:
        """Return warnings about why `picture` may not look like what was sent."""
        if self.is_photograph:
            return [Message("making-photograph")]
        if not self.pixels and min(size_of(trimmed(picture))) < MIN_SIDE:
            return [Message("making-narrow")]
        rows, columns = size_of(trimmed(self.pixels or picture))
        if rows > len(picture) or columns > len(picture[0]):
            return [Message("making-shrunk", None, {"rows": rows, "columns": columns})]
        return []

    def _within(self, height: int, width: int, *, is_size_given: bool) -> Picture:
        """Return the picture scaled to fit these bounds, with no padding."""
        if self.pixels:
            if self.is_text and not is_size_given and max(own := size_of(self.pixels)) > height:
                raise InputError("making-art-too-large", rows=own[0], columns=own[1], most=height)
            for rows in self.pixels, trimmed(self.pixels):
                if factor := min(height // len(rows), width // len(rows[0])):
                    return enlarged(rows, factor if is_size_given else 1)
            if max(len(rows) / height, len(rows[0]) / width) <= _MAX_SQUEEZED:
                return squeezed(rows, *reversed(_fit(_mask(rows), height, width)))
        side = max(height, width) if is_size_given else _USUAL_SIDE
        return _rows(self.ink.cells(_fit(self.ink.shape, min(height, side), min(width, side))))


def read_drawing(source: str | bytes) -> Drawing:
    """Read an image or text art, or raise `InputError`."""
    if isinstance(source, bytes) and is_picture(source):
        from core.vision.decoding import open_picture  # Only workers need the decoders.

        return _trace(open_picture(source))
    art = read_art(source)
    if FILLED not in "".join(art):
        raise InputError("making-no-art")
    mask = _mask(trimmed(art))
    return Drawing(Ink(mask, Image.new("L", mask.size)), art, is_text=True)


def _trace(image: Image.Image) -> Drawing:
    """Find an image's ink, cropped to it, and its cells if it is enlarged pixel art."""
    is_photo = _is_photograph(image)
    image.thumbnail((_WORKING_SIDE, _WORKING_SIDE), Image.Resampling.BOX)
    ink = _find_ink(image)
    if not (ink and (box := ink.shape.getbbox())):
        raise InputError("making-blank")
    # Soft edges count as details, so those nearest the outline are passed over.
    plain = ImageChops.subtract(ink.shape, ImageChops.darker(ink.details, _eroded(ink.shape)))
    whole, cropped = _pixel_art(plain), _pixel_art(plain.crop(box))
    pixels = ink.crop(box).cells(cropped.size) if cropped else None
    if whole and _is_margin_drawn(whole, cropped):
        pixels = ink.cells(whole.size)
    return Drawing(ink.crop(box), _rows(pixels) if pixels else None, is_photograph=is_photo)


# Telling the shape and its details from the background.


def _find_ink(image: Image.Image) -> Ink | None:
    alpha, colours = image.convert("RGBA").getchannel("A"), image.convert("RGB")
    shape = _threshold(alpha, _split_level(alpha)) if _range(alpha) >= _MIN_CONTRAST else None
    if not shape or ImageStat.Stat(shape).mean[0] > 255 * (1 - _MIN_TRANSPARENT):
        channels = _difference(colours, _background(colours, shape)).split()
        strength = reduce(ImageChops.lighter, channels)
        strength = ImageChops.darker(strength, shape) if shape else strength
        if _range(strength) >= _MIN_CONTRAST:
            shape = _threshold(strength, min(_SURE_CONTRAST, _split_level(strength)))
    if not shape:
        return None
    main = _main_colour(colours, shape)
    contrast = _difference(colours, main).convert("L")
    clearest = max(_MIN_DETAIL_CONTRAST, _split_level(contrast, shape))
    details = ImageChops.darker(_threshold(contrast, min(_SURE_CONTRAST, clearest)), shape)
    if ImageStat.Stat(details, shape).mean[0] > 127:  # Most of a shape cannot be its details.
        details = ImageChops.darker(_threshold(contrast, clearest), shape)
    return Ink(shape, details, is_pale=min(main) > _PALE and bool(details.getbbox()))


def _is_photograph(image: Image.Image) -> bool:
    """Return whether the image lacks the flat colours that a drawing has, if only behind it."""
    sample = image.convert("RGBA").resize((100, 100), Image.Resampling.NEAREST)
    counts = sorted((count for count, _ in sample.getcolors(100 * 100) or ()), reverse=True)
    is_opaque = _range(sample.getchannel("A")) < _MIN_CONTRAST
    return is_opaque and sum(counts[:_COMMONEST_COLOURS]) < _FLAT_FRACTION * sum(counts)


def _threshold(grey: Image.Image, level: float) -> Image.Image:
    return grey.point([255 if each > level else 0 for each in range(256)])


def _split_level(grey: Image.Image, within: Image.Image | None = None) -> float:
    """Return the level halfway between the means of the darker and the lighter pixels."""
    counts = grey.histogram(within)

    def mean(levels: range, otherwise: float) -> float:
        total = sum(counts[each] for each in levels)
        return sum(each * counts[each] for each in levels) / total if total else otherwise

    level = mean(range(256), 0)
    for _ in range(10):
        split = int(level) + 1
        level = (mean(range(split), level) + mean(range(split, 256), level)) / 2
    return level


def _inside(shape: Image.Image) -> Image.Image:
    """Return the cells whose four neighbours are in the shape too."""
    cross = ImageFilter.Kernel((3, 3), (0, 1, 0, 1, 1, 1, 0, 1, 0))
    return ImageOps.crop(_threshold(ImageOps.expand(shape, 1).filter(cross), 250), 1)


def _range(grey: Image.Image) -> float:
    darkest, lightest = ImageStat.Stat(grey).extrema[0]
    return lightest - darkest


def _background(colours: Image.Image, opaque: Image.Image | None) -> tuple[int, ...]:
    """Return the usual colour of the edge, where the corners count for half."""
    left, top, right, bottom = (opaque and opaque.getbbox()) or (0, 0, *colours.size)
    xs, ys = (left, right - 1), (top, bottom - 1)
    edge = [(x, y) for x in range(left, right) for y in ys]
    edge += [(x, y) for y in range(top, bottom) for x in xs]
    edge += [(x, y) for x in xs for y in ys] * (len(edge) // 4)
    edge = [place for place in edge if not opaque or opaque.getpixel(place)]
    grey = colours.convert("L")
    edge.sort(key=lambda place: cast(int, grey.getpixel(place)))
    return cast(tuple[int, ...], colours.getpixel(edge[int(len(edge) * _DARK_BACKGROUND)]))


def _main_colour(colours: Image.Image, shape: Image.Image) -> tuple[int, ...]:
    """Return the median colour of the shape's lighter or darker part, whichever is larger."""
    grey = colours.convert("L")
    light = ImageChops.darker(_threshold(grey, _split_level(grey, shape)), shape)
    parts = (ImageStat.Stat(colours, mask) for mask in (ImageChops.subtract(shape, light), light))
    return tuple(max(parts, key=lambda part: part.count[0]).median)


def _difference(colours: Image.Image, other: tuple[int, ...]) -> Image.Image:
    return ImageChops.difference(colours, Image.new("RGB", colours.size, other))


# Recognising enlarged pixel art, and converting between masks and rows.


def _eroded(mask: Image.Image) -> Image.Image:
    return mask.filter(ImageFilter.MinFilter(3))


def _pixel_art(mask: Image.Image) -> Image.Image | None:
    """Return the pixel art that the mask is an enlargement of, if any. An exact fit wins."""
    if max(mask.size) <= _USUAL_SIDE:
        return mask
    ink = mask.histogram()[255]
    outline = ink - _eroded(mask).histogram()[255]
    blurred = None
    for side in range(MIN_SIDE, min(MAX_SIDE, max(mask.size)) + 1):
        cells = mask.resize(_fit(mask, side, side), Image.Resampling.BOX)
        pitch = max(mask.size) / side
        mixed = ImageStat.Stat(cells.point([min(level, 255 - level) for level in range(256)]))
        worst, astray = mixed.extrema[0][1] / 255, mixed.mean[0] / 255 * mask.width * mask.height
        if not worst and (pitch == 1 or pitch >= 2):  # Between them, cells are pure by chance.
            # An uneven enlargement can round so that only a finer copy of its cells is exact.
            is_copy = blurred and blurred.resize(cells.size, Image.Resampling.NEAREST) == cells
            return blurred if is_copy else cells
        max_astray = min(_MAX_MIXED * ink, max(0.5, _MAX_BLUR * pitch) * outline)
        is_near = worst <= _MAX_MIXED and astray <= max_astray
        if not blurred and is_near and side >= _MIN_BLURRED_SIDE and pitch >= 2:
            blurred = _threshold(cells, 127)
    return blurred


def _is_margin_drawn(whole: Image.Image, cropped: Image.Image | None) -> bool:
    """Return whether the margin is part of the pixel art, and not just the paper that it is on."""
    if max(whole.size) <= _USUAL_SIDE:
        return True
    inner = whole.crop(whole.getbbox()).size
    return cropped is not None and inner == cropped.size and 2 * max(inner) > max(whole.size)


def _fit(mask: Image.Image, height: int, width: int) -> tuple[int, int]:
    """Return the largest width and height within the bounds that keep the proportions."""
    scale = min(height / mask.height, width / mask.width)
    return max(1, round(mask.width * scale)), max(1, round(mask.height * scale))


def _mask(rows: Picture) -> Image.Image:
    return Image.frombytes("L", size_of(rows)[::-1], "".join(rows).encode().translate(_TO_LEVELS))


def _rows(cells: Image.Image) -> Picture:
    text = cells.tobytes().translate(_TO_MARKS).decode()
    return tuple(text[start : start + cells.width] for start in range(0, len(text), cells.width))
