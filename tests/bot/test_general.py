import re

import pytest
from sqlalchemy import select

from bot.shell import fairness
from bot.storage.tables import metadata
from tests.support.messages import buttons, text
from tests.support.samples import WORKED_EXAMPLE
from tests.support.world import a_pair

DAY = 24 * 60 * 60


def everything_stored(world):
    with world.services.database.engine.begin() as connection:
        return {
            name: connection.execute(select(table)).all() for name, table in metadata.tables.items()
        }


async def test_help_shows_each_job_with_an_example_that_works(world):
    page = await world.slash("help")
    for command in ("/solve-grid", "/score", "/concentration start", "/puzzle", "needs a mention"):
        assert command in text(page)
    puzzle, case = re.search(r"puzzle:(\S+)`.*```\n(.*)```", text(page), re.DOTALL).groups()
    assert "Exactly one" in text(await world.slash("solve-grid", puzzle=puzzle))
    assert "Player 2 wins" in text(await world.slash("score", file=("a", case.encode())))
    assert "30 days" in text(await world.click(page, "Privacy"))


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
    assert (await world.aki.click(await world.slash("help"), label="自分の問題を解く")).modal


async def test_the_colour_blind_theme_reaches_every_board(world):
    before = await world.slash("puzzle new", seed=1)
    await world.fill_in(before, "Type", red="A1")
    panel = await world.slash("settings", world.manager)
    await world.choose(panel, "settings-theme", ["colour-blind"], world.manager)
    said = text(await world.slash("solve-grid"))
    assert "🟡🟡⬛" in said
    assert "🟥" not in said
    after = await world.slash("puzzle new", seed=1)
    await world.fill_in(after, "Type", red="A1")
    assert "🟡 Colour red" in str(after.components)
    assert world.file(after, "grid.png") != world.file(before, "grid.png")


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


async def test_commands_are_registered_once_and_described_in_both_languages(world):
    await world.restart()
    (payload,) = [each.json for each in world.env.http_requests if each.method == "PUT"]

    def check(item):
        assert 1 < len(item["description"]) <= 100
        assert re.search("[ぁ-ヿ]", japanese := item["description_localizations"]["ja"])
        assert len(japanese) <= 100
        for option in item.get("options", ()):
            check(option)

    for command in payload:
        if command["type"] == 1:
            check(command)
        else:
            assert command["name_localizations"]["ja"]
    options = {each["name"]: [o["name"] for o in each.get("options", ())] for each in payload}
    assert options["solve-grid"] == ["puzzle", "file", "rows", "columns", "clue", "show", "private"]
    assert options["score"] == ["file", "answer", "answer-file", "private"]


async def test_our_own_failure_still_ends_in_an_answer(world, monkeypatch, caplog):
    def broken(*_):
        raise RuntimeError("a bug")

    lobby, original = await world.slash("concentration start"), await world.slash("solve-grid")
    for name in ("games.change", "games.create", "uploads.keep"):
        monkeypatch.setattr(f"bot.storage.{name}", broken)
    answers = [
        await world.slash("concentration start"),
        await world.click(lobby, "Join", world.ben),
        await world.choose(
            lobby, buttons(lobby)["Join"]["custom_id"].replace("join", "size"), ["4"]
        ),
        await world.fill_in(original, "Solve my own", puzzle="0"),
    ]
    assert all("Something went wrong" in text(each) and each.ephemeral for each in answers)
    assert caplog.text.count("RuntimeError: a bug") == 4
    caplog.clear()


async def test_heavy_commands_have_a_rate_for_each_user(world, monkeypatch):
    monkeypatch.setattr(fairness, "BURST_SECONDS", 1.0)
    said = [text(await world.slash("make-tests", count=1)) for _ in range(4)]
    wait = int(re.search(r"try again in (\d+) s", said[-1])[1])
    assert "Test cases" in said[0]
    assert "Test cases" in text(await world.slash("make-tests", world.ben, count=1))
    await world.env.advance_time(wait)
    assert "Test cases" in text(await world.slash("make-tests", count=1))


async def test_forget_me_erases_a_user_and_the_others_play_on(world):
    async def game_won_by(winner):
        board = await world.slash("concentration start", cards=4)
        await world.click(board, "Join", world.ben)
        await world.click(board, "Start")
        for _ in range(2 if winner else 0):
            for card in a_pair((await world.state(board)).table):
                await world.flip(board, card)
        return board

    finished, going = await game_won_by(world.aki), await game_won_by(None)
    puzzle = await world.slash("puzzle new")
    await world.fill_in(puzzle, "Type", red="A1")
    await world.slash("puzzle daily")
    await world.slash("solve-grid")
    assert str(world.aki.id) in str(everything_stored(world))

    await world.click(await world.slash("forget-me"), "Erase my data")
    assert str(world.aki.id) not in str(everything_stored(world))
    assert "A former player" in text(going)
    assert "games 1" in text(await world.slash("concentration stats", world.ben))
    await world.env.advance_time(3.5)
    assert (await world.state(going)).flips
    assert "Replay" in text(await world.click(finished, "Replay", world.ben))
    await world.fill_in(puzzle, "Type", world.ben, red="B1")
    assert "Cells 2/" in text(puzzle)


async def test_names_are_never_stored(world):
    await world.slash("concentration start")
    await world.slash("score", file=("secret-name.txt", WORKED_EXAMPLE.encode()))
    assert not re.search("Aki|secret-name", str(everything_stored(world)))


@pytest.mark.parametrize(("days", "expected"), [(29, "page 1 of"), (31, "expired")])
async def test_uploads_expire(world, days, expected):
    answer = await world.slash("solve-grid")
    await world.restart(downtime=days * DAY)
    await world.env.advance_time(120)
    assert expected in text(await world.click(answer, "Steps"))


async def test_a_restart_does_not_put_off_a_games_expiry(world):
    await world.click(await world.slash("concentration start"), "Leave")
    for days in (20, 11):
        await world.restart(downtime=days * DAY)
        await world.env.advance_time(120)
    assert not everything_stored(world)["games"]
