"""Every screen at 360 px, in both languages, as measured in the demo's page."""

import pytest

from bot.checking.channel import samples
from bot.gateway import payloads
from bot.locales import Language, Say
from bot.preferences import Theme
from bot.ui.look import Look
from tests.support.phone import heights, phone, rows_too_wide

TALLEST_PAD = 580
"""With the rules, which later go."""
AT_ONCE = 20


@pytest.mark.parametrize("language", Language)
async def test_no_row_wraps_and_a_new_pad_fits_the_screen(world, language):
    names = {world.aki.id: "Aki", world.ben.id: "Ben"}
    screens = samples(Look(Say(language), Theme.STANDARD, "sample", names=names))
    channel, left = world.env.bot.get_partial_messageable(world.channel.id), [*screens]
    too_wide, measured = set(), {}
    while some := left[:AT_ONCE]:
        for name in some:
            await channel.send(**payloads.for_sending(screens[name]))
        async with phone(world) as page:
            too_wide |= {*await rows_too_wide(page)}
            latest = (await heights(page, ".components-v2"))[-len(some) :]
        measured |= zip(some, latest, strict=True)
        del left[:AT_ONCE]
    assert too_wide == set(), "\n".join(too_wide)
    assert max(measured["puzzle: pad"], measured["puzzle: small pad"]) <= TALLEST_PAD
