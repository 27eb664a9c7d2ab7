"""Every screen at 360 px, in both languages, as measured in the demo's page."""

import pytest

from bot.checking.channel import samples
from bot.gateway import payloads
from bot.locales import Language, Say
from bot.preferences import Theme
from bot.ui.look import Look
from tests.support.phone import heights, phone, rows_too_wide

TALLEST_PAD = 560


@pytest.mark.parametrize("language", Language)
async def test_no_row_of_buttons_wraps_and_a_new_pad_fits_the_screen(world, language):
    names = {world.aki.id: "Aki", world.ben.id: "Ben"}
    screens = samples(Look(Say(language), Theme.STANDARD, "sample", names=names))
    channel = world.env.bot.get_partial_messageable(world.channel.id)
    for screen in screens.values():
        await channel.send(**payloads.for_sending(screen))
    async with phone(world) as page:
        measured = dict(zip(screens, await heights(page, ".components-v2"), strict=True))
        assert await rows_too_wide(page) == []
    assert max(measured["puzzle: pad"], measured["puzzle: small pad"]) <= TALLEST_PAD + 30
