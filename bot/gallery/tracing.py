"""An image or text art, as a picture of the size that a puzzle needs."""

from PIL import Image, ImageFilter, ImageStat

from bot.gallery.ink import above, dividing_level, ink_of
from core.errors import InputError
from core.grid.making.art import read_art
from core.grid.making.generator import MAX_SIDE, MIN_SIDE, check_size
from core.grid.making.sizes import centred, size_of
from core.grid.puzzle import BLACK, RED, Picture
from core.text import file_kind

_USUAL_SIDE = 15
_WORKING_SIDE = 1200
_MOST_MIXED = 0.3
"""In enlarged pixel art, no more than this share of any cell is of the wrong colour."""
_MOST_BLUR = 0.06
"""Its outline may stray from the cells' edges by this share of a cell, or by half a pixel."""
_TO_LEVELS = bytes.maketrans((BLACK + RED).encode(), b"\0\xff")
_TO_MARKS = bytes.maketrans(b"\0\xff", (BLACK + RED).encode())


def picture_from(source: str | bytes, height: int | None, width: int | None, most: int) -> Picture:
    """No side exceeds `most`. A side that is not given follows the picture's proportions."""
    check_size(most if height is None else height, most if width is None else width, most)
    if isinstance(source, bytes) and file_kind(source) == "image":
        from bot.vision.decoding import open_picture  # Only a worker or the terminal gets here.

        return _picture_of(_traced(open_picture(source), height, width, most), height, width)
    art = read_art(source)
    if RED not in "".join(art):
        raise InputError("making-no-art")
    rows, columns = size_of(art)
    if max(rows, columns) > most and not (height or width):
        raise InputError("making-art-too-large", rows=rows, columns=columns, most=most)
    mask = Image.frombytes("L", (columns, rows), "".join(art).encode().translate(_TO_LEVELS))
    return _picture_of(_fitted(mask, height, width, most), height, width)


def _traced(image: Image.Image, height: int | None, width: int | None, most: int) -> Image.Image:
    """A mask with one pixel for each cell."""
    image.thumbnail((_WORKING_SIDE, _WORKING_SIDE), Image.Resampling.BOX)
    mask = ink_of(image)
    if not (box := mask.getbbox()):
        raise InputError("making-blank")
    drawing = mask.crop(box)
    whole, cropped = _pixel_art(mask), _pixel_art(drawing)
    for cells in (whole, cropped) if whole and _is_margin_drawn(whole, cropped) else (cropped,):
        if cells and cells.height <= (height or most) and cells.width <= (width or most):
            return _fitted(cells, height, width, most)
    side = most if height or width else min(most, _USUAL_SIDE)
    return _resampled(drawing, height or side, width or side)


def _pixel_art(mask: Image.Image) -> Image.Image | None:
    """The pixels that the mask is an enlargement of, if it is one. An exact fit is preferred."""
    if max(mask.size) <= _USUAL_SIDE:
        return mask
    ink = mask.histogram()[255]
    outline = ink - mask.filter(ImageFilter.MinFilter(3)).histogram()[255]
    blurred = None
    for side in range(MIN_SIDE, min(MAX_SIDE, max(mask.size)) + 1):
        cells, pitch = _shrunk(mask, side, side), max(mask.size) / side
        mixed = ImageStat.Stat(cells.point([min(level, 255 - level) for level in range(256)]))
        worst, astray = mixed.extrema[0][1] / 255, mixed.mean[0] / 255 * mask.width * mask.height
        if not worst and (pitch == 1 or pitch >= 2):  # Between them, cells are pure by chance.
            # An uneven enlargement can round so that only a finer copy of its cells is exact.
            is_copy = blurred and blurred.resize(cells.size, Image.Resampling.NEAREST) == cells
            return blurred if is_copy else cells
        most_astray = min(_MOST_MIXED * ink, max(0.5, _MOST_BLUR * pitch) * outline)
        if not blurred and worst <= _MOST_MIXED and astray <= most_astray:
            blurred = above(cells, 127)
    return blurred


def _is_margin_drawn(whole: Image.Image, cropped: Image.Image | None) -> bool:
    """Whether the margin is part of the pixel art, and not just the paper that it is on."""
    if max(whole.size) <= _USUAL_SIDE:
        return True
    inner = whole.crop(whole.getbbox()).size
    return cropped is not None and inner == cropped.size and 2 * max(inner) > max(whole.size)


def _fitted(cells: Image.Image, height: int | None, width: int | None, most: int) -> Image.Image:
    """Cells that someone drew are kept whole if they fit, and enlarged only by a whole factor."""
    factor = min((height or most) // cells.height, (width or most) // cells.width)
    if not factor:
        return _resampled(cells, height or most, width or most)
    if not (height or width):
        return cells
    return cells.resize((cells.width * factor, cells.height * factor), Image.Resampling.NEAREST)


def _resampled(mask: Image.Image, height: int, width: int) -> Image.Image:
    """A half-covered cell is filled. So is a fainter one in a drawing made of thin lines."""
    cells = _shrunk(mask, height, width)
    return above(cells, min(127, dividing_level(cells)))


def _shrunk(mask: Image.Image, height: int, width: int) -> Image.Image:
    """How much of each cell is ink, at the largest size within the bounds that keeps the shape."""
    scale = min(height / mask.height, width / mask.width)
    size = max(1, round(mask.width * scale)), max(1, round(mask.height * scale))
    return mask.resize(size, Image.Resampling.BOX)


def _picture_of(cells: Image.Image, height: int | None, width: int | None) -> Picture:
    text = cells.tobytes().translate(_TO_MARKS).decode()
    rows = tuple(text[start : start + cells.width] for start in range(0, len(text), cells.width))
    return centred(rows, height or max(MIN_SIDE, cells.height), width or max(MIN_SIDE, cells.width))
