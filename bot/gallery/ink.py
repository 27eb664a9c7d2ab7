"""Which pixels of an image are the drawing, and which are its background.

A *mask* is a grey image that is white where there is ink.
"""

from functools import reduce
from typing import cast

from PIL import Image, ImageChops, ImageDraw, ImageOps, ImageStat

_FAINTEST = 24
"""Of 255. A smaller difference from the background is noise."""
_DARK_BACKGROUND = 0.6
"""The share of the edge that a dark colour needs to be the background. Light ones are likelier."""
_DETAIL_CONTRAST = 90
_FLOOD_SIDE = 128


def ink_of(image: Image.Image) -> Image.Image:
    """The mask of the shape, less any details within it, such as the eyes of a face."""
    alpha = image.convert("RGBA").getchannel("A")
    colours = image.convert("RGB")
    strength = alpha if _range(alpha) >= _FAINTEST else _difference_from_background(colours)
    if _range(strength) < _FAINTEST:
        return Image.new("L", image.size)
    shape = above(strength, dividing_level(strength))
    return ImageChops.subtract(shape, _details(colours.convert("L"), shape))


def above(grey: Image.Image, level: float) -> Image.Image:
    return grey.point([255 if each > level else 0 for each in range(256)])


def dividing_level(grey: Image.Image) -> float:
    """Halfway between the mean of the darker pixels and the mean of the lighter ones."""
    counts = grey.histogram()

    def mean(levels: range, otherwise: float) -> float:
        total = sum(counts[each] for each in levels)
        return sum(each * counts[each] for each in levels) / total if total else otherwise

    level = mean(range(256), 0)
    for _ in range(10):
        split = int(level) + 1
        level = (mean(range(split), level) + mean(range(split, 256), level)) / 2
    return level


def _range(grey: Image.Image) -> float:
    darkest, lightest = ImageStat.Stat(grey).extrema[0]
    return lightest - darkest


def _difference_from_background(colours: Image.Image) -> Image.Image:
    """The background is the usual colour of the edge, where the corners count for half."""
    right, bottom = colours.width - 1, colours.height - 1
    edge = [(x, y) for x in range(right + 1) for y in (0, bottom)]
    edge += [(x, y) for y in range(bottom + 1) for x in (0, right)]
    edge += [(0, 0), (right, 0), (0, bottom), (right, bottom)] * (len(edge) // 4)
    grey = colours.convert("L")
    edge.sort(key=lambda place: cast(int, grey.getpixel(place)))
    background = colours.getpixel(edge[int(len(edge) * _DARK_BACKGROUND)])
    difference = ImageChops.difference(colours, Image.new("RGB", colours.size, background))
    return reduce(ImageChops.lighter, difference.split())


def _details(grey: Image.Image, shape: Image.Image) -> Image.Image:
    """The patches much lighter or darker than most of the shape, which it encloses."""
    usual = ImageStat.Stat(grey, shape).median[0]
    unusual = grey.point(
        [255 if abs(level - usual) > _DETAIL_CONTRAST else 0 for level in range(256)]
    )
    # Flood all but the plain part from outside. Pillow floods slowly, so this is done small.
    dry = ImageChops.invert(ImageChops.subtract(shape, unusual))
    dry.thumbnail((_FLOOD_SIDE, _FLOOD_SIDE), Image.Resampling.NEAREST, reducing_gap=None)
    dry = ImageOps.expand(dry, 1, 255)
    ImageDraw.floodfill(dry, (0, 0), 0)
    enclosed = ImageOps.crop(dry, 1).resize(shape.size, Image.Resampling.BILINEAR)
    return ImageChops.darker(unusual, above(enclosed, 0))
