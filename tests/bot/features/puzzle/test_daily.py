import re
from dataclasses import replace

from bot.features.puzzle import jobs, queries
from bot.gallery.pictures import by_key
from bot.locales import Language
from bot.preferences import Theme
from core.grid.playing.daily import DAYS_WITHOUT_REPEAT
from core.grid.puzzle import Level
from tests.support.messages import buttons, pictures, text
from tests.support.pads import tool, type_in, type_solution

DAY = 24 * 60 * 60


async def post_daily_here(world):
    panel = await world.slash("settings", world.manager)
    await world.choose(panel, "settings-daily", [world.channel], world.manager)
    return panel


async def solve_daily(world, person, seconds=0):
    pad = await world.slash("puzzle daily", person)
    await world.env.advance_time(seconds)
    return await type_solution(world, pad, person)


async def test_the_daily_is_one_private_resumable_picture_for_everyone(world):
    mine, theirs = await world.slash("puzzle daily"), await world.slash("puzzle daily", world.ben)
    assert mine.ephemeral
    assert (await world.state(mine)).puzzle == (await world.state(theirs)).puzzle
    assert by_key((await world.state(mine)).artwork)
    await type_in(world, mine, red="A1")
    await world.restart()
    assert "Cells 1/" in text(await world.slash("puzzle daily"))
    assert (await world.state(await world.slash("puzzle daily", world.ben))).colours == {}


async def test_no_picture_of_the_last_three_months_comes_again(world):
    run, today = world.services.database.run, world.env.now().toordinal()
    made = jobs.for_day(today, (), 0)
    keys = [each.key for each in jobs.pictures.fitting(None, None) if each.key != "cat"]
    for number, key in enumerate(keys):
        day = today + 1 + number if number >= DAYS_WITHOUT_REPEAT else today - 1 - number
        await run(queries.keep, day, made._replace(artwork=key))
    await run(queries.keep, today - DAYS_WITHOUT_REPEAT - 1, made._replace(artwork="cat"))
    assert (await world.state(await world.slash("puzzle daily"))).artwork == "cat"


def test_a_picture_that_cannot_be_made_hard_gives_way_to_another_at_the_weekend(monkeypatch):
    plain = replace(by_key("cat"), key="plain", picture=("#" * 6,) * 6)
    monkeypatch.setattr(jobs.pictures, "for_day", lambda *_: ([plain, by_key("cat")], Level.HARD))
    assert {jobs.for_day(1, (), seed).artwork for seed in range(4)} == {"cat"}


async def test_finishing_gives_a_named_place_and_a_streak_and_is_shared_once(world):
    await solve_daily(world, world.aki)
    await world.env.advance_time(DAY)
    result = await solve_daily(world, world.aki, 75)
    assert "🥇 Aki ⏱️ 1:15 · hints 0" in text(result)
    shared = await world.click(result, "Share")
    assert (shared.ephemeral, shared.attachments) == (False, [])
    assert "Streak: 2 days" in text(shared)
    await world.restart()
    assert "already shared" in text(await world.click(result, "Share"))
    assert [each.id for each in world.messages()] == [shared.id]
    assert re.search("🥇 Ben .*\n🥈 Aki", text(await solve_daily(world, world.ben)))
    await world.env.advance_time(2 * DAY)
    assert "Streak: 1 day" in text(await solve_daily(world, world.aki))


async def test_the_post_fills_in_and_the_next_shows_the_picture_podium_and_streak(world):
    await post_daily_here(world)
    (post,) = world.messages()
    play = await world.state(await world.click(post, "Today's puzzle"))
    await solve_daily(world, world.aki, 30)
    assert "Solved by 1 person**\n🥇 Aki ⏱️ 0:30" in text(post)
    await world.restart()
    for person, seconds in ((world.ben, 10), (world.chie, 50), (world.manager, 70)):
        await solve_daily(world, person, seconds)
    assert re.search(r"4 people\*\*\n🥇 Ben.*\n🥈 Aki.*\n🥉 Chie.*\n\*\*4.\*\* Manager", text(post))
    assert not pictures(post)

    await world.env.advance_time(DAY)
    _, second = world.messages()
    assert f"Yesterday: 🖼️ **{by_key(play.artwork).name(Language.ENGLISH)}**" in text(second)
    assert re.findall("[🥇🥈🥉] (\\w+)|Manager", text(second)) == ["Ben", "Aki", "Chie"]
    assert (len(pictures(second)), "server's streak: 1 day" in text(second)) == (1, True)
    await solve_daily(world, world.chie)
    assert "server's streak: 2 days" in text(second)
    for _ in range(2):
        await world.env.advance_time(DAY)
    assert ["streak" in text(each) for each in world.messages()[2:]] == [True, False]


async def test_a_deleted_post_does_not_stop_a_result(world):
    await post_daily_here(world)
    await world.manager.delete(world.messages()[0])
    assert "🥇 Aki" in text(await solve_daily(world, world.aki))
    assert not world.messages()


async def test_giving_up_says_that_the_day_is_spent(world):
    pad = await world.slash("puzzle daily")
    assert "spends the day" in text(await tool(world, pad, "Give up"))
    await world.click(pad, "Give up")
    again = await world.slash("puzzle daily")
    assert all("this day is spent" in text(each) for each in (pad, again))
    assert "Share" not in buttons(await world.click(again, "Results"))


async def test_the_post_comes_once_a_day_at_the_servers_midnight(world):
    def days():
        return [re.search(r"2026-\d\d-\d\d", text(each))[0] for each in world.messages()]

    panel = await world.slash("settings", world.manager)
    await world.fill_in(panel, "Time zone", world.manager, zone="tokyo")
    await post_daily_here(world)
    await world.restart()
    await world.env.advance_time(15 * 3600 - 5)
    assert days() == ["2026-01-01"]
    assert "2026-01-01" in text(await world.click(await world.slash("puzzle daily"), "More"))
    world.env.inject_error("POST", "/channels/*", status=503)
    await world.env.advance_time(60)
    await world.restart()
    assert days() == ["2026-01-01", "2026-01-02"]
    assert "2026-01-02" in text(await world.click(await world.slash("puzzle daily"), "More"))
    await world.restart(downtime=3 * DAY)
    assert days()[2:] == ["2026-01-05"]


async def test_a_resumed_daily_follows_the_server_that_it_is_resumed_on(world):
    await world.aki.user.slash("puzzle daily")
    await world.services.servers.choose(world.guild.id, theme=Theme.COLOUR_BLIND)
    pad = await world.slash("puzzle daily")
    await type_in(world, pad, red="A1")
    assert "✏️🟡" in text(await world.slash("puzzle daily"))


async def test_saving_the_settings_again_does_not_post_the_day_again(world):
    await post_daily_here(world)
    await world.env.advance_time(3600)
    other = world.guild.create_text_channel("other")
    panel = await world.slash("settings", world.manager)
    for channel in other, world.channel:
        await world.choose(panel, "settings-daily", [channel], world.manager)
    assert len(world.messages() + world.messages(other)) == 1
