"""Decode a picture within limits on memory. This needs only Pillow, not the `images` extra."""

import io
import math
import re
import warnings
from contextlib import suppress

from PIL import Image, ImageOps
from PIL.ExifTags import Base
from PIL.JpegImagePlugin import JpegImageFile

from core.errors import InputError
from core.text import MAX_PICTURE_BYTES, MIB

MAX_MEGAPIXELS = {"PNG": 52, "JPEG": 52, "WEBP": 16, "AVIF": 16}
"""Cameras call up to 51.1 megapixels 50. Pillow decodes a WebP or an AVIF in four copies."""
MAX_SIDE = 65_535
"""JPEG's own limit. Each row costs memory, however narrow it is."""

_KEPT_PIXELS = 8_000_000
"""A picture with more is shrunk. A grid of 200×200 cells can still have 14 pixels to a cell."""
_KEPT_SIDE = 16_000
_BYTES_PER_PIXEL = 4
_BAND_PIXELS = 1_000_000
# The first bytes of each of those formats, such as b"RIFF\x24\x08\0\0WEBP".
_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|....ftyp(....){0,8}avi[fs]", re.DOTALL)


def open_picture(data: bytes) -> Image.Image:
    """Return the picture upright, in RGB or RGBA, shrunk if very large, or raise `InputError`."""
    if len(data) > MAX_PICTURE_BYTES:
        raise InputError("picture-too-large", limit=MAX_PICTURE_BYTES // MIB)
    if not _SIGNATURE.match(data):
        raise InputError("picture-format")
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow's own, about size and odd EXIF.
            return _decode(Image.open(io.BytesIO(data), formats=tuple(MAX_MEGAPIXELS)))
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError("picture-too-many-pixels", limit=max(MAX_MEGAPIXELS.values())) from None
    except (OSError, SyntaxError, ValueError, RuntimeError):
        raise InputError("picture-damaged") from None


def _decode(image: Image.Image) -> Image.Image:
    limit = _megapixel_limit(image)
    if image.width * image.height > limit * 10**6:
        raise InputError("picture-too-many-pixels", limit=limit)
    if max(image.size) > MAX_SIDE:
        raise InputError("picture-too-long", limit=MAX_SIDE)
    # A JPEG can be decoded at a half, a quarter or an eighth of its size.
    if (factor := 2 ** math.ceil(math.log2(_shrink_factor(image)))) > 1:
        image.draft(None, (image.width // factor or 1, image.height // factor or 1))
    small = _shrink(image, _shrink_factor(image))
    # Damaged EXIF raises errors of many types, and the pixels are good without it.
    with suppress(Exception):
        small.getexif()[Base.Orientation] = image.getexif().get(Base.Orientation, 1)
        ImageOps.exif_transpose(small, in_place=True)
    return small


def _megapixel_limit(image: Image.Image) -> int:
    limit = MAX_MEGAPIXELS.get(str(image.format), MAX_MEGAPIXELS["JPEG"])  # Phones also write MPO.
    if not (isinstance(image, JpegImageFile) and image.info.get("progressive")):
        return limit
    # A progressive JPEG is held whole, at two bytes a sample. It may take the memory of a PNG.
    samples = [across * down for _, across, down, _ in image.layer]
    return min(limit, limit * _BYTES_PER_PIXEL * max(samples) // (2 * sum(samples) or 1))


def _shrink_factor(image: Image.Image) -> int:
    by_area = math.sqrt(image.width * image.height / _KEPT_PIXELS)
    return math.ceil(max(by_area, max(image.size) / _KEPT_SIDE))


def _shrink(image: Image.Image, factor: int) -> Image.Image:
    """Convert and shrink a band at a time, since a second full copy would not fit in memory."""
    mode = "RGBA" if image.has_transparency_data else "RGB"
    small = Image.new(mode, (math.ceil(image.width / factor), math.ceil(image.height / factor)))
    rows = math.ceil(_BAND_PIXELS / (image.width * factor))
    for top in range(0, small.height, rows):
        bottom = min(image.height, (top + rows) * factor)
        band = image.crop((0, top * factor, image.width, bottom))
        if band.mode == "I;16":
            band = band.point(lambda level: level / 256)
        small.paste(band.convert(mode).reduce(factor), (0, top))
    return small
