"""Which pixels of an image are a shape, which are details within it, and which are background.

A *mask* is a grey image that is white where there is ink.
"""

from functools import reduce
from typing import NamedTuple, cast

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

_FAINTEST = 24
"""Of 255. A smaller difference from the background is noise."""
_PLAINEST = 70
"""A larger one always counts, however much the rest differs."""
_DARK_BACKGROUND = 0.6
"""The share of the edge that a dark colour needs to be the background. Light ones are likelier."""
_LEAST_CLEAR = 0.12
"""With less transparency, as in rounded corners, the image has a background of its own."""
_FAINTEST_DETAIL = 45
_PALE = 200
"""A shape whose every channel is above this is white, like paper."""
_DETAIL_COVER = 0.25
"""Sparse details are thin lines, so this much of a cell is enough. Broad ones need a half."""
_COMMONEST_COLOURS, _FLAT_SHARE = 8, 0.3


class Ink(NamedTuple):
    shape: Image.Image
    details: Image.Image
    """What differs clearly from the shape's main colour, such as the eyes of a face."""
    is_pale: bool = False

    def crop(self, box: tuple[int, int, int, int]) -> "Ink":
        return self._replace(shape=self.shape.crop(box), details=self.details.crop(box))

    def cells(self, size: tuple[int, int]) -> Image.Image:
        """The rim of the shape is filled. Within it, details are empty, or in a pale shape filled.

        A half-covered cell is in the shape. So is a fainter one in a drawing made of thin lines.
        """
        cover, details = (each.resize(size, Image.Resampling.BOX) for each in self[:2])
        shape = above(cover, min(127, dividing_level(cover)))
        details = above(details, min(127, 255 * _DETAIL_COVER + ImageStat.Stat(details).mean[0]))
        hollow = ImageChops.invert(details) if self.is_pale else details
        return ImageChops.subtract(shape, ImageChops.darker(_inside(shape), hollow))


def ink_of(image: Image.Image) -> Ink:
    alpha, colours = image.convert("RGBA").getchannel("A"), image.convert("RGB")
    shape = above(alpha, dividing_level(alpha)) if _range(alpha) >= _FAINTEST else None
    if not shape or ImageStat.Stat(shape).mean[0] > 255 * (1 - _LEAST_CLEAR):
        strength = _difference(colours, _background(colours, shape))
        strength = ImageChops.darker(strength, shape) if shape else strength
        if _range(strength) >= _FAINTEST:
            shape = above(strength, min(_PLAINEST, dividing_level(strength)))
    blank = Image.new("L", image.size)
    if not shape:
        return Ink(blank, blank)
    main = _main_colour(colours, shape)
    contrast = _contrast(colours, main)
    clearest = max(_FAINTEST_DETAIL, dividing_level(contrast, shape))
    details = ImageChops.darker(above(contrast, min(_PLAINEST, clearest)), shape)
    if ImageStat.Stat(details, shape).mean[0] > 127:  # Most of a shape cannot be its details.
        details = ImageChops.darker(above(contrast, clearest), shape)
    return Ink(shape, details, is_pale=min(main) > _PALE and bool(details.getbbox()))


def is_photograph(image: Image.Image) -> bool:
    """A drawing has flat colours, if only in its background."""
    sample = image.convert("RGBA").resize((100, 100), Image.Resampling.NEAREST)
    counts = sorted((count for count, _ in sample.getcolors(100 * 100) or ()), reverse=True)
    is_opaque = _range(sample.getchannel("A")) < _FAINTEST
    return is_opaque and sum(counts[:_COMMONEST_COLOURS]) < _FLAT_SHARE * sum(counts)


def above(grey: Image.Image, level: float) -> Image.Image:
    return grey.point([255 if each > level else 0 for each in range(256)])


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


def _inside(shape: Image.Image) -> Image.Image:
    """The cells whose four neighbours are in the shape too."""
    cross = ImageFilter.Kernel((3, 3), (0, 1, 0, 1, 1, 1, 0, 1, 0))
    return ImageOps.crop(above(ImageOps.expand(shape, 1).filter(cross), 250), 1)


def _range(grey: Image.Image) -> float:
    darkest, lightest = ImageStat.Stat(grey).extrema[0]
    return lightest - darkest


def _background(colours: Image.Image, opaque: Image.Image | None) -> tuple[int, ...]:
    """The usual colour of the edge, where the corners count for half."""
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
    """The middle of the lighter or the darker part of the shape, whichever is larger."""
    grey = colours.convert("L")
    light = ImageChops.darker(above(grey, dividing_level(grey, shape)), shape)
    lighter, darker = (
        ImageStat.Stat(colours, m) for m in (light, ImageChops.subtract(shape, light))
    )
    return tuple((lighter if lighter.count[0] > darker.count[0] else darker).median)


def _difference(colours: Image.Image, other: tuple[int, ...]) -> Image.Image:
    """In whichever channel differs most."""
    difference = ImageChops.difference(colours, Image.new("RGB", colours.size, other))
    return reduce(ImageChops.lighter, difference.split())


def _contrast(colours: Image.Image, other: tuple[int, ...]) -> Image.Image:
    """The same, with each channel weighed as the eye does."""
    return ImageChops.difference(colours, Image.new("RGB", colours.size, other)).convert("L")
