import re
from datetime import date
from functools import cache

import pytest

from bot.features.puzzle import daily_queries, jobs
from bot.features.puzzle.daily_queries import DAYS_WITHOUT_REPEAT
from bot.runtime.language import Language
from core.gallery.pictures import gallery
from core.grid.playing.play import Play
from core.grid.puzzle import Level
from tests.support.messages import buttons, pictures, text
from tests.support.pads import follow_hint, take_hint, tool, type_in, type_solution
from tests.support.perfect_player import perfect_taps
from tests.support.world import everything_stored

DAY = 24 * 60 * 60


@cache
def ready_made():
    return jobs.from_gallery(7, 7, Level.EASY, 1, None)


@pytest.fixture
async def world(world):
    """Most of these tests need not wait for a puzzle to be made."""
    today = world.env.now().toordinal()
    for day in range(today, today + 5):
        await world.services.database.run(daily_queries.save_puzzle, day, ready_made())
    return world


async def post_daily_here(world):
    panel = await world.slash("settings", world.manager)
    await world.choose(panel, "settings:daily", [world.channel], world.manager)
    return panel


async def solve_daily(world, person, seconds=0):
    pad = await world.slash("puzzle daily", person)
    await world.env.advance_time(seconds)
    return await type_solution(world, pad, person)


async def test_the_daily_is_one_private_resumable_picture_for_everyone(world):
    mine, theirs = await world.slash("puzzle daily"), await world.slash("puzzle daily", world.ben)
    assert mine.ephemeral
    assert (await world.state(mine)).puzzle == (await world.state(theirs)).puzzle
    assert gallery()[(await world.state(mine)).artwork]
    await type_in(world, mine, red="A1")
    await world.restart()
    assert (await world.state(await world.slash("puzzle daily"))).colours == {(1, 1): True}
    assert (await world.state(await world.slash("puzzle daily", world.ben))).colours == {}


async def test_no_picture_within_three_months_either_way_comes_again(world):
    run, asked, made = world.services.database.run, date(2025, 3, 6).toordinal(), ready_made()
    keys = [each.key for each in jobs.pictures.for_daily(Level.HARD, ()) if each.key != "cat"]
    for number, key in enumerate(keys):
        day = asked + (number // 2 + 1) * (-1) ** number
        await run(daily_queries.save_puzzle, day, made._replace(artwork=key))
    await run(
        daily_queries.save_puzzle, asked - DAYS_WITHOUT_REPEAT - 1, made._replace(artwork="cat")
    )
    pad = await world.slash("puzzle daily", date="2025-03-06")
    assert (await world.state(pad)).artwork == "cat"


def test_the_week_gets_harder_by_its_logic_and_no_day_is_long():
    monday = date(2026, 1, 5).toordinal()
    week = [jobs.for_day(monday + number, (), number) for number in range(7)]
    assert " ".join(each.level for each in week) == "easy easy medium medium medium hard hard"
    assert max(len(perfect_taps(Play.begin(each, 1, 0))) for each in week) <= 110


async def test_finishing_gives_a_named_place_and_a_streak_and_is_shared_once(world):
    await solve_daily(world, world.aki)
    await world.env.advance_time(DAY)
    result = await solve_daily(world, world.aki, 75)
    assert "🥇 Aki 1:15 with no hints" in text(result)
    shared = await world.click(result, "Share")
    assert (shared.ephemeral, shared.attachments) == (False, [])
    assert "🥇 **Aki** 1:15 with no hints\n🔥 Days solved in a row: 2" in text(shared)
    await world.restart()
    assert "already shared" in text(await world.click(result, "Share"))
    assert [each.id for each in world.messages()] == [shared.id]
    assert re.search("🥇 Ben .*\n🥈 Aki", text(await solve_daily(world, world.ben)))
    await world.env.advance_time(2 * DAY)
    assert "in a row: 1" in text(await solve_daily(world, world.aki))


async def test_the_post_fills_in_and_the_next_shows_the_picture_podium_and_streak(world):
    await post_daily_here(world)
    (post,) = world.messages()
    play = await world.state(await world.click(post, "Play"))
    await solve_daily(world, world.aki, 30)
    assert "Solved by 1 person**\n🥇 Aki 0:30" in text(post)
    await world.restart()
    for person, seconds in ((world.ben, 10), (world.chie, 50), (world.manager, 70)):
        await solve_daily(world, person, seconds)
    assert re.search(r"4 people\*\*\n🥇 Ben.*\n🥈 Aki.*\n🥉 Chie.*\n\*\*4.\*\* Manager", text(post))
    assert not pictures(post)

    await world.env.advance_time(DAY)
    _, second = world.messages()
    assert (
        f"Yesterday's answer: ||🖼️ **{gallery()[play.artwork].names[Language.ENGLISH]}**||"
        in text(second)
    )
    assert re.findall("[🥇🥈🥉] (\\w+)|Manager", text(second)) == ["Ben", "Aki", "Chie"]
    assert (len(pictures(second)), "someone here solved it: 1" in text(second)) == (1, True)
    await solve_daily(world, world.chie)
    assert "someone here solved it: 2" in text(second)
    for _ in range(2):
        await world.env.advance_time(DAY)
    assert ["in a row" in text(each) for each in world.messages()[2:]] == [True, False]


async def test_the_results_can_be_seen_from_an_unfinished_pad(world):
    await solve_daily(world, world.ben)
    assert "🥇 Ben" in text(await tool(world, await world.slash("puzzle daily"), "Results"))


async def test_a_deleted_post_does_not_stop_a_result(world):
    await post_daily_here(world)
    await world.manager.delete(world.messages()[0])
    assert "🥇 Aki" in text(await solve_daily(world, world.aki))
    assert not world.messages()


async def test_giving_up_ends_the_day_and_on_the_next_offers_todays(world):
    pad = await world.slash("puzzle daily")
    assert "cannot try today's puzzle again" in text(await tool(world, pad, "Give up"))
    await world.click(pad, "Give up")
    again = await world.slash("puzzle daily")
    assert all("comes at midnight" in text(each) for each in (pad, again))
    assert "Share" not in buttons(await world.click(again, "Results"))
    await world.env.advance_time(DAY)
    yesterday = await world.slash("puzzle daily", date="yesterday")
    assert "midnight" not in text(yesterday)
    assert "2026-01-02" in text(await world.click(yesterday, "Today's puzzle"))


async def test_the_post_comes_once_a_day_at_the_servers_midnight(world):
    def days():
        return [re.search(r"2026-\d\d-\d\d", text(each))[0] for each in world.messages()]

    await world.slash("settings", world.manager, time_zone="Asia/Tokyo")
    await post_daily_here(world)
    await world.restart()
    await world.env.advance_time(15 * 3600 - 5)
    assert days() == ["2026-01-01"]
    assert "2026-01-01" in text(await world.slash("puzzle daily"))
    world.env.inject_error("POST", "/channels/*", status=503)
    await world.env.advance_time(60)
    await world.restart()
    assert days() == ["2026-01-01", "2026-01-02"]
    assert "2026-01-02" in text(await world.slash("puzzle daily"))
    await world.restart(downtime=3 * DAY)
    assert days()[2:] == ["2026-01-05"]


async def test_the_post_moves_with_its_channel_and_goes_on_filling_in(world):
    panel = await post_daily_here(world)
    other = world.guild.create_text_channel("other")
    for channel in other, other, world.channel, other:
        await world.choose(panel, "settings:daily", [channel], world.manager)
        await world.env.advance_time(5)
    await solve_daily(world, world.aki)
    await world.env.advance_time(5)
    (post,) = world.messages(other)
    assert (world.messages(), "🥇 Aki" in text(post)) == ([], True)


async def test_a_time_zone_further_west_keeps_the_day_that_was_posted(world):
    await post_daily_here(world)
    await world.slash("settings", world.manager, time_zone="America/Los_Angeles")
    await solve_daily(world, world.aki)
    await world.env.advance_time(DAY)
    (post,) = world.messages()
    assert ("2026-01-01" in text(post), "🥇 Aki" in text(post)) == (True, True)


async def test_yesterdays_picture_is_a_spoiler_until_the_day_has_ended_everywhere(world):
    await post_daily_here(world)
    await world.env.advance_time(DAY + 11 * 3600)
    _, post = world.messages()
    for person, is_hidden in (world.aki, True), (world.ben, False):
        await solve_daily(world, person)
        assert (pictures(post)[0]["spoiler"], "||" in text(post)) == (is_hidden, is_hidden)
        await world.env.advance_time(2 * 3600)


async def test_an_old_post_opens_its_own_day_outside_the_ranking(world):
    await post_daily_here(world)
    await world.env.advance_time(2 * DAY)
    pad = await world.click(world.messages()[0], "Play")
    assert "2026-01-01 · not ranked" in text(pad)
    assert "Play on the web" in buttons(await world.click(pad, "☰"))
    await world.click(pad, "Back")
    assert "Solved in" in text(await type_solution(world, pad))
    results = text(await world.click(pad, "Results"))
    assert ("You solved it in 0:00" in results, "Nobody" in results) == (True, False)


async def test_a_solved_past_day_has_the_day_before_and_after_one_tap_away(world):
    pad = await type_solution(world, await world.slash("puzzle daily", date="2025-12-23"))
    for label, day in ("Day before", "2025-12-22"), ("Day after", "2025-12-24"):
        other = await world.click(pad, label)
        assert (day in text(other), "Hint" in buttons(other)) == (True, True)


async def test_the_archive_is_paged_through_without_starting_a_game(world):
    await solve_daily(world, world.ben)
    await world.env.advance_time(2 * DAY)
    page = await tool(world, await world.slash("puzzle daily"), "Results")
    assert "Day after" not in buttons(page)
    assert "Nobody here solved it on that day" in text(await world.click(page, "Day before"))
    assert "2026-01-01\n🥇 Ben" in text(await world.click(page, "Day before"))
    assert "2026-01-02" in text(await world.click(page, "Day after"))
    assert len(everything_stored(world)["games"]) == 2
    assert "2026-01-02 · not ranked" in text(await world.click(page, "Play"))
    first = await tool(world, await world.slash("puzzle daily", date="2005-02-05"), "Results")
    assert [*buttons(first)] == ["Day after", "Play"]


async def test_a_shared_result_has_only_the_medal_that_it_won(world):
    results = [await solve_daily(world, each, 5) for each in (world.aki, world.ben)]
    assert "🥈 **Ben**" in text(await world.click(results[1], "Share", world.ben))
    pad = await world.slash("puzzle daily", world.chie)
    await take_hint(world, await world.click(pad, "Hint", world.chie), world.chie)
    shared = await world.click(await type_solution(world, pad, world.chie), "Share", world.chie)
    assert "2026-01-01\n**Chie** 0:00 with 1 hint" in text(shared)


@pytest.mark.parametrize("days_later", [0, 1])
async def test_the_latest_post_loses_someone_who_is_forgotten(world, days_later):
    await post_daily_here(world)
    for person in world.aki, world.ben:
        await solve_daily(world, person)
    await world.env.advance_time(days_later * DAY + 5)
    post = world.messages()[-1]
    assert "🥇 Aki" in text(post)
    await world.click(await world.slash("forget-me"), "Erase my data")
    await world.env.advance_time(5)
    assert ("Aki" in text(post), "2 people" in text(post), "🥇 Ben" in text(post)) == (0, 0, 1)
    await world.env.advance_time(DAY)
    assert len(world.messages()) == days_later + 2


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("2025-03-04", "2025-03-04 · not ranked"),
        ("１２月２５日", "2025-12-25 · not ranked"),
        ("1/1", "2026-01-01 · "),
        ("2026-01-02", "no daily puzzle for"),
        ("2/30", "no daily puzzle for"),
        ("昨日", "2025-12-31 · not ranked"),
        ("Monday", "no daily puzzle for"),
    ],
)
async def test_any_past_day_can_be_asked_for(world, written, shown):
    assert shown in text(await world.slash("puzzle daily", date=written))


async def test_a_finish_after_midnight_is_not_ranked(world):
    pad = await world.slash("puzzle daily")
    await world.env.advance_time(DAY)
    assert "not ranked" in text(await world.click(pad, "Mark ✕"))
    assert "💡" in text(await take_hint(world, pad))
    shown = text(await type_solution(world, pad))
    assert ("after its day had ended" in shown, "Aki" in shown) == (True, False)


async def test_results_show_ones_streak_and_the_servers_week(world):
    for person in world.aki, world.ben:
        await solve_daily(world, person, 10 + 10 * (person is world.ben))
    await world.env.advance_time(DAY)
    await solve_daily(world, world.ben)
    await post_daily_here(world)
    shown = text(await world.click(world.messages()[0], "Results"))
    assert "in a row: 1" in shown
    assert "Ben · 2 days 🥇🥈\nAki · 1 day 🥇" in shown


async def test_the_first_hint_or_check_asks_before_it_costs_the_medal(world):
    pad = await world.slash("puzzle daily")
    assert "win medals" in text(pad)
    assert "medals" not in text(await type_in(world, pad, red="A1"))
    assert "cannot win a medal" in text(await world.click(pad, "Hint"))
    assert "cannot win a medal" in text(await tool(world, await world.click(pad, "Back"), "Check"))
    assert (await world.state(pad)).hints == 0
    assert "1 hint" in text(await world.click(pad, "Check"))
    assert "2 hints" in text(await world.click(pad, "Hint"))


async def test_a_hint_earns_no_medal(world):
    pad = await world.slash("puzzle daily")
    await world.click(pad, "Hint")
    await follow_hint(world, await take_hint(world, pad))
    await type_solution(world, pad)
    assert re.search(r"🥇 Ben.*\n\*\*2.\*\* Aki", text(await solve_daily(world, world.ben, 99)))


async def test_a_post_that_is_refused_is_explained_and_tried_again(world):
    world.env.inject_error("POST", "/channels/*", status=403, code=50013)
    await post_daily_here(world)
    assert not world.messages()
    assert "I need View Channel" in text(await world.slash("settings", world.manager))
    await world.env.advance_time(11 * 60)
    assert len(world.messages()) == 1
    assert "could not post" not in text(await world.slash("settings", world.manager))
