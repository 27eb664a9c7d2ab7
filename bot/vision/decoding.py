"""Bytes into a picture, within limits. It needs Pillow alone, so it works without the extra."""

import io
import math
import re
import warnings

from PIL import Image, ImageOps
from PIL.ExifTags import Base

from core.errors import InputError
from core.text import MAX_PICTURE_BYTES, MIB

MAX_MEGAPIXELS = {"PNG": 50, "JPEG": 50, "WEBP": 16}
"""Pillow holds a WebP four times over while it decodes it."""

_KEPT_PIXELS = 8_000_000
"""A picture with more is shrunk. A grid of 200×200 cells can still have 14 pixels to a cell."""
_KEPT_SIDE = 16_000
_BAND_HEIGHT = 128
# The first bytes of a PNG, a JPEG or a WebP, such as b"RIFF\x24\x08\0\0WEBP".
_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)


def open_picture(data: bytes) -> Image.Image:
    """Upright, in RGB or RGBA, and shrunk if it is very large."""
    if len(data) > MAX_PICTURE_BYTES:
        raise InputError("picture-too-large", limit=MAX_PICTURE_BYTES // MIB)
    if not _SIGNATURE.match(data):
        raise InputError("picture-format")
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow's own, about size and odd EXIF.
            return _decoded(Image.open(io.BytesIO(data), formats=tuple(MAX_MEGAPIXELS)))
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError("picture-too-many-pixels", limit=max(MAX_MEGAPIXELS.values())) from None
    except (OSError, SyntaxError, ValueError):
        raise InputError("picture-damaged") from None


def _decoded(image: Image.Image) -> Image.Image:
    limit = MAX_MEGAPIXELS.get(str(image.format), MAX_MEGAPIXELS["JPEG"])  # Phones also write MPO.
    if image.width * image.height > limit * 10**6:
        raise InputError("picture-too-many-pixels", limit=limit)
    if (factor := _excess(image)) > 1:  # A JPEG can be decoded at a half or a quarter of its size.
        image.draft(None, (image.width // factor or 1, image.height // factor or 1))
    small = _shrunk(image, _excess(image))
    small.getexif()[Base.Orientation] = image.getexif().get(Base.Orientation, 1)
    ImageOps.exif_transpose(small, in_place=True)
    return small


def _excess(image: Image.Image) -> int:
    by_area = math.sqrt(image.width * image.height / _KEPT_PIXELS)
    return math.ceil(max(by_area, max(image.size) / _KEPT_SIDE))


def _shrunk(image: Image.Image, factor: int) -> Image.Image:
    """A band at a time, since a second copy of a large picture would not fit in memory."""
    mode = "RGBA" if image.has_transparency_data else "RGB"
    small = Image.new(mode, (math.ceil(image.width / factor), math.ceil(image.height / factor)))
    for top in range(0, small.height, _BAND_HEIGHT):
        bottom = min(image.height, (top + _BAND_HEIGHT) * factor)
        band = image.crop((0, top * factor, image.width, bottom))
        if band.mode == "I;16":
            band = band.point(lambda level: level / 256)
        small.paste(band.convert(mode).reduce(factor), (0, top))
    return small
