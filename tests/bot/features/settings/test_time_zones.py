import pytest

from bot.features.settings.time_zones import find, shown
from core.errors import InputError

NEW_YEAR = 1_767_225_600


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("UTC + 9", "UTC+9"),
        ("UTC−5", "UTC-5"),
        (" gmt  –  3:30 ", "UTC-03:30"),
        ("UTC+14", "UTC+14"),
        ("UTC+0", "UTC+0"),
        ("Germany", "Europe/Berlin"),
        ("ドイツ", "Europe/Berlin"),
        ("Pacific Time", "America/Los_Angeles"),
        ("Japan Standard Time", "Asia/Tokyo"),
        ("日本標準時", "Asia/Tokyo"),
    ],
)
def test_it_is_read(typed, zone):
    assert shown(find(typed, NEW_YEAR)) == zone


@pytest.mark.parametrize("typed", ["UTC+14:30", "UTC+15", "UTC-12:45", "-13"])
def test_an_offset_that_nobody_has_is_refused(typed):
    with pytest.raises(InputError, match="bot-zone-too-far"):
        find(typed, NEW_YEAR)


def test_a_country_with_several_clocks_offers_them():
    with pytest.raises(InputError, match="bot-which-zone") as refused:
        find("Spain", NEW_YEAR)
    assert refused.value.message.arguments["zones"] == "`Europe/Madrid`, `Atlantic/Canary`"
