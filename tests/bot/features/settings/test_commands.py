import re
from datetime import timedelta

import pytest

from bot.runtime.language import Language
from bot.runtime.preferences import Preferences
from tests.support.messages import text
from tests.support.samples import WORKED_EXAMPLE


async def test_a_server_can_fix_its_language_and_every_command_follows(world):
    panel = await world.slash("settings", world.manager)
    await world.choose(panel, "settings:language", ["ja"], world.manager)
    assert "このサーバーの設定" in text(panel)
    await world.restart()
    example = ("a", WORKED_EXAMPLE.encode())
    for name, options in [
        *((name, {}) for name in ("help", "make-tests", "puzzle new", "puzzle daily", "forget-me")),
        *(
            (f"concentration {name}", {})
            for name in ("start", "board", "stop", "stats", "leaderboard")
        ),
        ("solve-grid", {"clue": 2}),
        ("solve-grid", {"rows": 7}),
        ("solve-grid", {"show": "steps"}),
        ("score", {"file": example}),
        ("score", {"file": example, "answer": "2/4"}),
    ]:
        assert re.search("[ぁ-ヿ]", text(await world.slash(name, **options))), name
    assert (await world.aki.slash(world.channel, "score")).modal["title"] == "入力を採点する"
    assert (await world.aki.click(await world.slash("help"), label="盤面を解く")).modal


async def test_the_colour_blind_theme_replaces_red(world):
    panel = await world.slash("settings", world.manager)
    await world.choose(panel, "settings:theme", ["colour-blind"], world.manager)
    said = text(await world.slash("solve-grid"))
    assert "🟡🟡⬛" in said
    assert "🟥" not in said


async def time_zone_of(world):
    return (await world.services.servers.preferences(world.guild.id)).time_zone


async def test_time_zones_are_suggested_from_any_part_of_their_name(world):
    async def suggested(typed):
        choices = await world.manager.autocomplete(world.channel, "settings", "time-zone", typed)
        return {each["name"]: each["value"] for each in choices}

    assert await suggested("NEW y") == {"America/New_York": "America/New_York"}
    assert await suggested("gmt-9") == {"UTC+9": "Etc/GMT-9"}
    assert len(await suggested("")) == 25
    assert await suggested("localtime") == {}


async def test_a_time_zone_is_saved_and_shown(world):
    for typed, shown, stored in (
        ("Asia/Tokyo", "Asia/Tokyo", "Asia/Tokyo"),
        ("america/new york", "America/New_York", "America/New_York"),
        ("Etc/GMT+5", "UTC-5", "Etc/GMT+5"),
    ):
        panel = await world.slash("settings", world.manager, time_zone=typed)
        assert f"`{shown}`" in text(panel)
        assert await time_zone_of(world) == stored


@pytest.mark.parametrize(("chosen", "used"), [(None, "Asia/Tokyo"), ("UTC", "UTC")])
async def test_the_welcome_gives_a_japanese_manager_tokyo_only_if_no_zone_was_chosen(
    world, monkeypatch, chosen, used
):
    monkeypatch.setattr(Language, "of_locale", lambda _: Language.JAPANESE)
    panel = await world.slash("settings", world.manager, **{"time_zone": chosen} if chosen else {})
    await world.choose(panel, "settings:theme", ["colour-blind"], world.manager)
    await world.restart()
    await world.press_unseen(77, "settings-daily-here", is_manager=True)
    assert await time_zone_of(world) == used


async def test_what_is_not_a_time_zone_is_refused(world):
    for typed in "Londn", "Asia", "UTC+9":
        refusal = await world.slash("settings", world.manager, time_zone=typed)
        assert "pick one from the list" in text(refusal)
    assert await time_zone_of(world) is None


async def test_a_stored_offset_is_shown_with_how_to_change_it(world):
    await world.services.servers.choose(world.guild.id, time_zone="UTC+05:30")
    panel = text(await world.slash("settings", world.manager))
    assert "`UTC+05:30`" in panel
    assert re.search(r"</settings:\d+> `time-zone:`", panel)


async def test_settings_need_manage_server_even_if_the_command_is_opened_to_others(world):
    (command,) = [
        each for each in await world.env.bot.tree.fetch_commands() if each.name == "settings"
    ]
    world.guild.set_command_permissions(command, {world.aki: True})
    assert "Manage Server" in text(await world.slash("settings"))
    assert "Manage Server" in text(await world.slash("settings", time_zone="Asia/Tokyo"))
    assert await time_zone_of(world) is None


def test_an_offset_of_half_an_hour_turns_the_day():
    assert Preferences(time_zone="UTC-03:30").zone.utcoffset(None) == timedelta(hours=-3.5)


async def test_someone_who_is_no_longer_a_manager_saves_nothing(world):
    panel = await world.slash("settings", world.manager)
    before = await world.services.servers.preferences(world.guild.id)
    world.env.backend.get_member(world.guild.id, world.manager.id).role_ids.clear()
    refusal = await world.choose(panel, "settings:theme", ["colour-blind"], world.manager)
    assert "Manage Server" in text(refusal)
    assert await world.services.servers.preferences(world.guild.id) == before
