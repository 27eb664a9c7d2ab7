"""Every screen at 360 px, in both languages, as measured in the demo's page."""

from itertools import product

from bot.discord_api import payloads
from bot.runtime.language import Language
from bot.runtime.preferences import Theme
from bot.ui import components as ui
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from tests.support.messages import ROW, walk
from tests.support.phone import heights, phone, rows_too_wide
from tests.support.screens import every_screen

TALLEST_PAD = 690
"""With the rules, which later go."""
ROWS_A_MESSAGE = 6


def only_their_rows(screens):
    """Each distinct row of buttons, in a card if it was in one. The page shows few messages."""
    found = {True: {}, False: {}}
    for screen in screens:
        for row in (each for each in walk(screen.components) if each["type"] == ROW):
            labels = tuple(each.get("label") for each in row["components"])
            if len(labels) > 1:
                found["accent_color" in screen.components[0]][labels] = row
    for is_card, by_labels in found.items():
        rows = [*by_labels.values()]
        for some in (rows[n : n + ROWS_A_MESSAGE] for n in range(0, len(rows), ROWS_A_MESSAGE)):
            card = ui.screen("-").components[0] | {"components": some}
            yield ui.rerouted(ui.Screen([card] if is_card else some), "sample")


async def test_no_row_wraps_and_a_new_pad_fits_the_screen(world):
    names = {world.aki.id: "Aki", world.ben.id: "Ben"}
    drawn = [
        every_screen(RenderContext(Translator(each), Theme.STANDARD, "sample", names=names))
        for each in Language
    ]
    pads = [each[name] for each, name in product(drawn, ("puzzle: pad", "puzzle: small pad"))]
    shown = [*only_their_rows(screen for each in drawn for screen in each.values()), *pads]
    channel = world.env.bot.get_partial_messageable(world.channel.id)
    for screen in shown:
        await channel.send(**payloads.for_sending(screen))
    async with phone(world) as page:
        await page.locator(".components-v2").nth(len(shown) - 1).wait_for(state="attached")
        assert await rows_too_wide(page) == []
        assert max((await heights(page, ".components-v2"))[-len(pads) :]) <= TALLEST_PAD
