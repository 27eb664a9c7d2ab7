"""Take the manual's pictures from the demo, at a phone's width: `python -m docs.illustrate`."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, expect

from tests.support.page import demo_page

DOCS = Path(__file__).parent
WIDTH, AVATAR_WIDTH, SCALE = 360, 60, 1.5

THREE_NUMBERS = """
45..31.
.5...3.
.6665..
.....2.
..9..2.
.9.533.
.......

RRBR..B
RRRR..B
BBBB...
RRRR...
RRRRB..
RRRRB..
RRRBB..

black on white
"""
"""Masume's hard 7×7 with seed 11, left where a player first needs three numbers at once."""


def photograph(message: Locator) -> Image.Image:
    """Return a picture of a message, without the margin that holds its sender's avatar."""
    message.page.mouse.move(0, 0)  # A message under the pointer is lit, and has a toolbar.
    expect(message.page.locator("#preview-app")).to_have_attribute("aria-busy", "false")
    image = Image.open(io.BytesIO(message.screenshot()))
    return image.crop((AVATAR_WIDTH * SCALE, 0, image.width, image.height - 1))


def save(name: str, *columns: list[Image.Image]) -> None:
    """Save columns of messages, as tall as the tallest message, in few colours to be small."""
    first, height = columns[0][0], max(each.height for column in columns for each in column)
    sheet = Image.new("RGB", (first.width * len(columns), height), first.getpixel((0, 0)))
    for place, column in enumerate(columns):
        top = 0
        for message in column:
            sheet.paste(message, (place * first.width, top))
            top += message.height
    sheet.quantize(256, Image.Quantize.FASTOCTREE).save(DOCS / name, optimize=True)


def main() -> None:
    with demo_page(width=WIDTH, scale=SCALE) as visitor:
        original, counts, game, screenshot, hint = map(photograph, visitor.messages.all())
        save("demo.png", [original], [counts], [game, screenshot], [hint])

        upload = {"name": "grid.txt", "mimeType": "text/plain", "buffer": THREE_NUMBERS.encode()}
        visitor.command("solve-grid", file=upload, show="hint")
        visitor.press("Show the cells")
        visitor.press("Image")
        expect(visitor.latest).to_contain_text("must be")
        save("hint.png", [photograph(visitor.latest)])


if __name__ == "__main__":
    main()
