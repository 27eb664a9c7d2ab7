import json
import re

import pytest

from tests.support.releases import controls


@pytest.fixture
def stored(query):
    return lambda: json.loads(query("SELECT preferences FROM servers")[0][0])


@pytest.mark.parametrize(
    ("route", "changes", "expected"),
    [
        ("settings-language", {"values": ["ja"]}, {"language": "ja"}),
        ("settings-language", {}, {}),
        ("settings-theme", {}, {"theme": "standard"}),
        ("settings-daily", {}, {"daily_channel": None}),
        ("settings-drop", {"values": ["5"]}, {"drop_channels": [5]}),
        ("settings-zone-typed", {}, {"time_zone": "UTC"}),
    ],
)
async def test_one_preference_changes(use, stored, route, changes, expected):
    before = stored()
    used = await use(route, is_manager=True, **changes)
    assert re.search("Settings for this server|このサーバーの設定", used.said)
    assert (before | expected).items() <= stored().items()


async def test_the_box_for_a_time_zone_opens(use):
    assert (await use("settings-zone", is_manager=True)).form == {"zone": "Asia/Tokyo"}


async def test_privacy(use):
    assert "30 days" in (await use("privacy")).said


async def test_forget(use, query):
    assert "erased" in (await use("forget")).said
    for table in ("games", "players", "records", "uploads", "daily_results", "users"):
        assert str(controls()["user"]) not in str(query(f"SELECT * FROM {table}"))
