import re
from datetime import timedelta

from bot.runtime.preferences import Preferences
from tests.support.messages import text
from tests.support.samples import WORKED_EXAMPLE


async def test_a_server_can_fix_its_language_and_every_command_follows(world):
    panel = await world.slash("settings", world.manager)
    await world.choose(panel, "settings-language", ["ja"], world.manager)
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
    await world.choose(panel, "settings-theme", ["colour-blind"], world.manager)
    said = text(await world.slash("solve-grid"))
    assert "🟡🟡⬛" in said
    assert "🟥" not in said


async def test_an_unknown_time_zone_gets_a_suggestion(world):
    panel = await world.slash("settings", world.manager)
    assert "`Europe/London`" in text(
        await world.fill_in(panel, "Time zone", world.manager, zone="Londn")
    )


async def test_time_zones_as_people_type_them(world):
    panel = await world.slash("settings", world.manager)
    for typed, shown, stored in (
        ("Osaka", "Asia/Tokyo", "Asia/Tokyo"),
        ("PST", "America/Los_Angeles", "America/Los_Angeles"),
        ("CST", "America/Chicago", "America/Chicago"),
        ("UTC+5:30", "UTC+05:30", "UTC+05:30"),
        ("東京", "Asia/Tokyo", "Asia/Tokyo"),
        ("日本", "Asia/Tokyo", "Asia/Tokyo"),
        ("ロンドン", "Europe/London", "Europe/London"),
        ("South Korea", "Asia/Seoul", "Asia/Seoul"),
        ("GMT+9", "UTC+9", "Etc/GMT-9"),
        ("-05:00", "UTC-5", "Etc/GMT+5"),
        ("utc+10", "UTC+10", "Etc/GMT-10"),
    ):
        await world.fill_in(panel, "Time zone", world.manager, zone=typed)
        assert f"`{shown}`" in text(panel)
        assert (await world.services.servers.preferences(world.guild.id)).time_zone == stored


async def test_settings_need_manage_server_even_if_the_command_is_opened_to_others(world):
    (command,) = [
        each for each in await world.env.bot.tree.fetch_commands() if each.name == "settings"
    ]
    world.guild.set_command_permissions(command, {world.aki: True})
    assert "Manage Server" in text(await world.slash("settings"))


def test_an_offset_of_half_an_hour_turns_the_day():
    assert Preferences(time_zone="UTC-03:30").zone.utcoffset(None) == timedelta(hours=-3.5)


async def test_someone_who_is_no_longer_a_manager_saves_nothing(world):
    panel = await world.slash("settings", world.manager)
    before = await world.services.servers.preferences(world.guild.id)
    world.env.backend.get_member(world.guild.id, world.manager.id).role_ids.clear()
    refusal = await world.choose(panel, "settings-theme", ["colour-blind"], world.manager)
    assert "Manage Server" in text(refusal)
    assert await world.services.servers.preferences(world.guild.id) == before
