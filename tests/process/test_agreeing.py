"""Where Discord behaves otherwise than one would think."""

import sys
from datetime import timedelta

import pytest
from sqlalchemy import insert

from bot.storage import schema
from bot.terminal.samples import screenshot
from core.text import MAX_PICTURE_BYTES
from tests.support import payloads
from tests.support.forking import now
from tests.support.heavy import peak_under_heavy_pictures
from tests.support.messages import buttons, pictures, text
from tests.support.payloads import CHANNEL, GUILD, USER
from tests.support.programs import require_images
from tests.support.running import SeatedMatch, until
from tests.support.standin import EPHEMERAL
from tests.support.world import a_miss, a_pair

GUEST = {"guest": True, "guild": GUILD + (7 << 22), "channel": 55}
GROUP_CHAT = {"guest": True, "guild": 0, "channel": 56}


async def play(bot, match, move):
    state = bot.stored(match.key).state
    for card in move(state.table):
        await (await match.flip(card, state.mover.person)).answer()


async def play_out(bot, match):
    while not bot.stored(match.key).state.is_over:
        await play(bot, match, a_pair)


def pings(discord, channel, user):
    return [m for m in discord.in_channel(channel) if f"<@{user}>" in text(m) and not buttons(m)]


async def test_a_user_installs_game_is_a_user_installs_for_every_player(discord, bot):
    match = await SeatedMatch.open(discord, (USER, 1002), turn_seconds=5, **GUEST)
    await play(bot, match, a_miss)
    await play(bot, match, a_miss)  # The last press is not the installer's.
    discord.fail("POST /webhooks", 503, takes_effect=True)
    await until(lambda: pings(discord, 55, USER))
    await until(lambda: bot.stored(match.key).state.timed_out)
    assert len(pings(discord, 55, USER)) == 1
    assert not [line for line in discord.requests if "/channels/" in line]


async def test_only_a_recent_edit_is_answered(discord, bot):
    for number, age in enumerate((timedelta(days=90), timedelta(minutes=10), timedelta(0))):
        edit = {"content": f"{number}", "edited_timestamp": (now() - age).isoformat()}
        await discord.dispatch(0, "MESSAGE_UPDATE", payloads.message(number, USER, 0, USER) | edit)
    await until(lambda: discord.in_channel(USER))
    (answer,) = discord.in_channel(USER)
    assert "No solution" in text(answer)


async def test_pinning_a_message_that_was_just_edited_does_not_answer_it(discord, bot):
    for number, is_pinned in enumerate((True, False), 1):
        edit = {"edited_timestamp": now().isoformat(), "pinned": is_pinned}
        edit |= {"content": "0" if is_pinned else "2"}
        await discord.dispatch(0, "MESSAGE_UPDATE", payloads.message(number, USER, 0, USER) | edit)
    await until(lambda: discord.in_channel(USER))
    assert "No solution" in text(discord.in_channel(USER)[0])


async def test_names_are_the_servers_and_take_few_requests(discord, bot):
    people, day = range(2000, 2060), 700_000
    record = dict.fromkeys(("games", "wins", "moves", "matches", "rated_games", "mu", "sigma"), 1)
    result = {"day": day, "seconds": 1, "hints": 0}
    with bot.engine.begin() as connection:
        for table, row in ((schema.records, record), (schema.daily_results, result)):
            rows = [row | {"server_id": GUILD, "user_id": each} for each in people]
            connection.execute(insert(table), rows)
    discord.have_left.add(2003)
    shown = await (await discord.command("concentration leaderboard", user=5)).answer()
    assert "user2003" in text(shown)
    for page in range(2, 7):
        await (await discord.press(shown, buttons(shown)["▶"]["custom_id"])).answer()
        assert f"Nick{1990 + 10 * page}" in text(shown)
        assert "<@" not in text(shown)
    assert len(discord.member_requests) == 6

    await bot.kill()
    await bot.start()
    crowd = [await discord.press(shown, f"daily-board:{day}", user=3000 + n) for n in range(60)]
    assert all(["Nick2009" in text(await each.answer()) for each in crowd])
    assert len(discord.member_requests) == 7
    assert sum("GET /users/2" in line for line in discord.requests) == 2


async def test_a_reply_that_discord_hides_from_the_others_is_said_to_be_hidden(discord, bot):
    drawn = await (await discord.submit("challenge-drawn:easy:0:0", art="#.#", title="A")).answer()
    discord.forces_private = True
    for asked in (
        await discord.command("concentration start"),
        await discord.command("make-tests", count=1),
        await discord.press(drawn, buttons(drawn)["Publish"]["custom_id"]),
    ):
        await until(lambda asked=asked: asked.follow_ups)
        assert "Nobody else can see that" in text(asked.follow_ups[0])
    private = await discord.command("puzzle new", private=True)
    await private.answer()
    await (await discord.command("help")).answer()
    assert not private.follow_ups


@pytest.mark.parametrize("status", [503, None])
async def test_what_discord_stored_without_confirming_is_not_posted_again(discord, bot, status):
    discord.fail("/callback", status, takes_effect=True)
    match = await SeatedMatch.open(discord, (USER, 1002), cards=4, pace="slow")
    await until(lambda: bot.stored(match.key).message_id)
    assert len([each for each in discord.in_channel(CHANNEL) if buttons(each)]) == 1

    await until(lambda: pings(discord, CHANNEL, USER))
    discord.fail("POST /channels", status, takes_effect=True)
    await play(bot, match, a_miss)
    other = await SeatedMatch.open(discord, cards=4, channel=CHANNEL + 1)
    await play_out(bot, other)
    await until(lambda: pings(discord, CHANNEL, 1002))
    discord.fail("POST /channels", status, takes_effect=True)
    await other.press("Rematch")
    await until(lambda: discord.requests.count(f"POST /channels/{CHANNEL + 1}/messages") == 2, 30)
    assert discord.requests.count(f"POST /channels/{CHANNEL}/messages") == 3
    assert len(pings(discord, CHANNEL, 1002)) == 1
    assert len(discord.in_channel(CHANNEL + 1)) == 2


async def test_an_answer_that_discord_failed_to_take_is_sent_again(discord, bot):
    message = payloads.message(1, CHANNEL, GUILD, author=7)
    message["attachments"] = [discord.upload(f"{n}.txt", b"44\n44") for n in range(3)]
    discord.fail("POST /webhooks", 503)
    asked = await discord.message_command("Solve grid", message)
    await until(lambda: len(asked.follow_ups) == 2)
    assert all("Exactly one" in text(each) for each in asked.follow_ups)


async def test_a_picture_in_a_gallery_or_an_embed_is_read(discord, bot):
    require_images()
    own = await (await discord.command("puzzle new")).answer()
    elsewhere = "http://127.0.0.1:9/never-fetched.png"

    def shown(data):
        return {"url": elsewhere, "proxy_url": discord.upload("a.png", data)["url"]}

    shot, huge = shown(screenshot()), shown(bytes(MAX_PICTURE_BYTES + 1))
    for held, expected in (
        (own, "Hint 1"),
        ({"components": [{"type": 12, "items": [{"media": shot}]}]}, "Hint 1"),
        ({"embeds": [{"type": "rich", "image": shot}]}, "Hint 1"),
        ({"embeds": [{"type": "image", "thumbnail": shot}]}, "Hint 1"),
        ({"embeds": [{"type": "article", "thumbnail": shot}], "content": "0"}, "1×1"),
        ({"embeds": [{"type": "rich", "image": huge}]}, "limit of 20 MiB"),
    ):
        message = payloads.message(1, CHANNEL, GUILD, author=7) | held
        assert expected in text(
            await (await discord.message_command("Solve grid", message)).answer()
        )


async def test_where_uploads_are_limited_the_cause_is_told_and_a_game_still_ends(discord, bot):
    discord.uploads_are_limited = True
    assert "limited file uploads" in text(await (await discord.command("make-tests")).answer())
    match = await SeatedMatch.open(discord, cards=4)
    await play(bot, match, a_pair)
    first, last = a_pair(bot.stored(match.key).state.table)
    await (await match.flip(first)).answer()
    await match.flip(last)
    await until(lambda: "Rematch" in buttons(match.board))


async def test_in_a_group_chat_the_next_hint_is_private(discord, bot):
    require_images()
    asked = await discord.command("solve-grid", file=("a.png", screenshot()), **GROUP_CHAT)
    answer = await asked.answer()
    before = text(answer)
    hint = await discord.press(answer, buttons(answer)["Why?"]["custom_id"], user=1002)
    assert (await hint.answer())["flags"] & EPHEMERAL
    assert text(answer) == before


@pytest.mark.skipif(sys.platform != "linux", reason="It reads the peak from /proc")
async def test_one_users_pictures_are_all_answered_within_350_mb(discord, bot):
    require_images()
    discord.limits.lift()
    shot = ("shot.png", screenshot())
    await discord.write_directly("", *[shot] * 10, user=2001)
    for _ in range(10):
        await discord.write_directly("", shot, user=2002)
    # With many at once, it shows if anyone keeps one picture while they wait for the next.
    assert await peak_under_heavy_pictures(bot, people=14, messages=1, pictures=2) < 350e6
    await until(lambda: len(discord.in_channel(2001)) == len(discord.in_channel(2002)) == 10, 60)
    assert all(map(pictures, discord.in_channel(2001) + discord.in_channel(2002)))


async def test_a_pdf_of_any_size_is_asked_for_as_a_screenshot(discord, bot):
    for size in (100, 3_000_000):
        asked = await discord.command("solve-grid", file=("a.pdf", b"%PDF-1.7".ljust(size)))
        assert "Send a screenshot" in text(await asked.answer())


async def test_with_no_support_url_help_names_the_owner(discord, bot):
    said = text(await (await discord.command("help")).answer())
    assert f"Report a problem to <@{USER}> (`user{USER}`)" in said
