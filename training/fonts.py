"""Load typefaces, as the ink of each character."""

import re
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from core.vision.grid import Array

Font = dict[str, Array]
"""Each character's ink, from 0 to 255, cropped to it."""

DIGITS, LETTERS = "0123456789", "ACEFHKMNPRUVWYadefhkmnprtuwy?#%&@"
# Faces that no puzzle is set in: "Lato-Hairline", "Roboto-BoldItalic", "D050000L" (dingbats).
_UNSUITABLE = re.compile("ital|obli|thin|hair|extral|symbol|math|emoji|D050|Z003|[BZ]?I$", re.I)
_USUAL = re.compile(r"(DejaVuSans|Liberation(Sans|Serif)|Roboto|Inter)(-Regular|-Bold)?")


def fonts_in(folders: list[Path]) -> list[Font]:
    """Load the fonts under these folders. Masume's own and the usual ones come eight times."""
    paths = sorted(path for folder in folders for path in folder.rglob("*.[ot]tf"))
    fonts = [_font(ImageFont.load_default(72))] * 8
    for path in (each for each in paths if not _UNSUITABLE.search(each.stem)):
        fonts += [_font(ImageFont.truetype(path, 72))] * (8 if _USUAL.fullmatch(path.stem) else 1)
    return fonts


def _font(face: ImageFont.FreeTypeFont | ImageFont.ImageFont) -> Font:
    inks = {}
    for character in DIGITS + LETTERS:
        image = Image.new("L", (160, 160))
        ImageDraw.Draw(image).text((80, 80), character, 255, face, anchor="mm")
        inks[character] = np.asarray(image.crop(image.getbbox()))
    return inks
