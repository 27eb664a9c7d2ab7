"""An image or text art, as a picture of the size that a puzzle needs."""

from dataclasses import dataclass

from PIL import Image, ImageChops, ImageFilter, ImageStat

from bot.gallery.ink import Ink, above, ink_of, is_photograph
from core.errors import InputError, Remark
from core.grid.making.art import read_art
from core.grid.making.generator import MAX_SIDE, MIN_SIDE, check_size
from core.grid.making.sizes import centred, enlarged, size_of, squeezed, trimmed
from core.grid.puzzle import BLACK, RED, Picture
from core.text import file_kind

_USUAL_SIDE = 15
_WORKING_SIDE = 1200
_MOST_MIXED = 0.3
"""In enlarged pixel art, no more than this share of any cell is of the wrong colour."""
_MOST_BLUR = 0.06
"""Its outline may stray from the cells' edges by this share of a cell, or by half a pixel."""
_SMALLEST_BLURRED = 8
"""Too many smooth shapes are nearly pixel art of fewer cells a side."""
_MOST_SQUEEZED = 4 / 3
"""Pixel art that is up to this much too large loses whole lines, which keeps the rest sharp."""
_TO_LEVELS = bytes.maketrans((BLACK + RED).encode(), b"\0\xff")
_TO_MARKS = bytes.maketrans(b"\0\xff", (BLACK + RED).encode())


@dataclass(frozen=True)
class Drawing:
    ink: Ink
    pixels: Picture | None = None
    """If someone drew it cell by cell."""
    is_text: bool = False
    is_photograph: bool = False

    def picture(self, height: int | None, width: int | None, most: int) -> Picture:
        """No side exceeds `most`. A side that is not given follows the picture's proportions."""
        check_size(most if height is None else height, most if width is None else width, most)
        rows = self._within(height or most, width or most, is_asked=bool(height or width))
        least = size_of(rows)
        return centred(rows, height or max(MIN_SIDE, least[0]), width or max(MIN_SIDE, least[1]))

    def sizes(self, most: int) -> list[Picture]:
        """Each different picture that it can be, the smallest first."""
        within = (self._within(side, side, is_asked=True) for side in range(MIN_SIDE, most + 1))
        distinct = (rows for rows in dict.fromkeys(within) if RED in "".join(rows))
        return [centred(rows, *(max(MIN_SIDE, n) for n in size_of(rows))) for rows in distinct]

    def cautions(self, picture: Picture) -> list[Remark]:
        if self.is_photograph:
            return [Remark("making-photograph", None, {})]
        if not self.pixels and min(size_of(trimmed(picture))) < MIN_SIDE:
            return [Remark("making-narrow", None, {})]
        rows, columns = size_of(trimmed(self.pixels or picture))
        is_shrunk = rows > len(picture) or columns > len(picture[0])
        return (
            [Remark("making-shrunk", None, {"rows": rows, "columns": columns})] if is_shrunk else []
        )

    def _within(self, height: int, width: int, *, is_asked: bool) -> Picture:
        if self.pixels:
            if self.is_text and not is_asked and max(own := size_of(self.pixels)) > height:
                raise InputError("making-art-too-large", rows=own[0], columns=own[1], most=height)
            for rows in self.pixels, trimmed(self.pixels):
                if factor := min(height // len(rows), width // len(rows[0])):
                    return enlarged(rows, factor if is_asked else 1)
            if max(len(rows) / height, len(rows[0]) / width) <= _MOST_SQUEEZED:
                return squeezed(rows, *reversed(_fit(_mask(rows), height, width)))
        side = max(height, width) if is_asked else _USUAL_SIDE
        return _rows(self.ink.cells(_fit(self.ink.shape, min(height, side), min(width, side))))


def read_drawing(source: str | bytes) -> Drawing:
    if isinstance(source, bytes) and file_kind(source) == "image":
        from bot.vision.decoding import open_picture  # Only a worker or the terminal gets here.

        return _traced(open_picture(source))
    art = read_art(source)
    if RED not in "".join(art):
        raise InputError("making-no-art")
    mask = _mask(trimmed(art))
    return Drawing(Ink(mask, Image.new("L", mask.size)), art, is_text=True)


def _traced(image: Image.Image) -> Drawing:
    is_photo = is_photograph(image)
    image.thumbnail((_WORKING_SIDE, _WORKING_SIDE), Image.Resampling.BOX)
    ink = ink_of(image)
    if not (box := ink.shape.getbbox()):
        raise InputError("making-blank")
    # Soft edges count as details, so those nearest the outline are passed over.
    plain = ImageChops.subtract(ink.shape, ImageChops.darker(ink.details, _core(ink.shape)))
    whole, cropped = _pixel_art(plain), _pixel_art(plain.crop(box))
    pixels = ink.crop(box).cells(cropped.size) if cropped else None
    if whole and _is_margin_drawn(whole, cropped):
        pixels = ink.cells(whole.size)
    return Drawing(ink.crop(box), _rows(pixels) if pixels else None, is_photograph=is_photo)


def _core(mask: Image.Image) -> Image.Image:
    return mask.filter(ImageFilter.MinFilter(3))


def _pixel_art(mask: Image.Image) -> Image.Image | None:
    """The pixels that the mask is an enlargement of, if it is one. An exact fit is preferred."""
    if max(mask.size) <= _USUAL_SIDE:
        return mask
    ink = mask.histogram()[255]
    outline = ink - _core(mask).histogram()[255]
    blurred = None
    for side in range(MIN_SIDE, min(MAX_SIDE, max(mask.size)) + 1):
        cells, pitch = (
            mask.resize(_fit(mask, side, side), Image.Resampling.BOX),
            max(mask.size) / side,
        )
        mixed = ImageStat.Stat(cells.point([min(level, 255 - level) for level in range(256)]))
        worst, astray = mixed.extrema[0][1] / 255, mixed.mean[0] / 255 * mask.width * mask.height
        if not worst and (pitch == 1 or pitch >= 2):  # Between them, cells are pure by chance.
            # An uneven enlargement can round so that only a finer copy of its cells is exact.
            is_copy = blurred and blurred.resize(cells.size, Image.Resampling.NEAREST) == cells
            return blurred if is_copy else cells
        most_astray = min(_MOST_MIXED * ink, max(0.5, _MOST_BLUR * pitch) * outline)
        is_near = worst <= _MOST_MIXED and astray <= most_astray
        if not blurred and is_near and side >= _SMALLEST_BLURRED and pitch >= 2:
            blurred = above(cells, 127)
    return blurred


def _is_margin_drawn(whole: Image.Image, cropped: Image.Image | None) -> bool:
    """Whether the margin is part of the pixel art, and not just the paper that it is on."""
    if max(whole.size) <= _USUAL_SIDE:
        return True
    inner = whole.crop(whole.getbbox()).size
    return cropped is not None and inner == cropped.size and 2 * max(inner) > max(whole.size)


def _fit(mask: Image.Image, height: int, width: int) -> tuple[int, int]:
    """The largest width and height within the bounds that keep the proportions."""
    scale = min(height / mask.height, width / mask.width)
    return max(1, round(mask.width * scale)), max(1, round(mask.height * scale))


def _mask(rows: Picture) -> Image.Image:
    return Image.frombytes("L", size_of(rows)[::-1], "".join(rows).encode().translate(_TO_LEVELS))


def _rows(cells: Image.Image) -> Picture:
    text = cells.tobytes().translate(_TO_MARKS).decode()
    return tuple(text[start : start + cells.width] for start in range(0, len(text), cells.width))
