"""Which pixels of an image are the drawing, and which are its background.

A *mask* is a grey image that is white where there is ink.
"""

from functools import reduce
from statistics import median_low

from PIL import Image, ImageChops, ImageFilter, ImageStat

_FAINTEST = 24
"""Of 255. A smaller difference from the background is noise."""
_DETAIL_CONTRAST = 70
_DETAIL_ON_OUTLINE = 0.1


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
    return grey.point([255 * (each > level) for each in range(256)])


def dividing_level(grey: Image.Image, within: Image.Image | None = None) -> float:
    """Halfway between the mean of the darker pixels and the mean of the lighter ones."""
    counts = grey.histogram(within)

    def mean(levels: range, otherwise: float) -> float:
        total = sum(counts[each] for each in levels)
        return sum(each * counts[each] for each in levels) / total if total else otherwise

    level = mean(range(256), 0)
    for _ in range(10):
        split = int(level) + 1
        level = (mean(range(split), level) + mean(range(split, 256), level)) / 2
    return level


def outline_of(mask: Image.Image) -> Image.Image:
    return ImageChops.subtract(mask, mask.filter(ImageFilter.MinFilter(3)))


def area(mask: Image.Image) -> int:
    return mask.histogram()[255]


def _range(grey: Image.Image) -> float:
    darkest, lightest = ImageStat.Stat(grey).extrema[0]
    return lightest - darkest


def _difference_from_background(colours: Image.Image) -> Image.Image:
    """The background is the usual colour of the edge, where the corners count for half."""
    right, bottom = colours.width - 1, colours.height - 1
    edge = [(x, y) for x in range(right + 1) for y in (0, bottom)]
    edge += [(x, y) for y in range(bottom + 1) for x in (0, right)]
    edge += [(0, 0), (right, 0), (0, bottom), (right, bottom)] * (len(edge) // 4)
    differences = []
    for band in colours.split():
        background = median_low(band.crop((x, y, x + 1, y + 1)).tobytes()[0] for x, y in edge)
        differences.append(band.point([abs(level - background) for level in range(256)]))
    return reduce(ImageChops.lighter, differences)


def _details(grey: Image.Image, shape: Image.Image) -> Image.Image:
    """The shape's rarer tone, if it stands out and stays clear of the outline."""
    light = ImageChops.darker(above(grey, dividing_level(grey, shape)), shape)
    rarer, usual = sorted((light, ImageChops.subtract(shape, light)), key=area)
    outline = outline_of(shape)
    if area(rarer):
        contrast = abs(ImageStat.Stat(grey, rarer).mean[0] - ImageStat.Stat(grey, usual).mean[0])
        on_outline = area(ImageChops.darker(rarer, outline))
        if contrast >= _DETAIL_CONTRAST and on_outline <= _DETAIL_ON_OUTLINE * area(outline):
            return rarer
    return Image.new("L", shape.size)
