import re

import pytest
from simcord.backend import serializers

from bot.games import queries as games
from bot.storage import uploads
from bot.storage.database import StorageError
from bot.workers import fairness
from tests.support.matches import begin
from tests.support.messages import TEXT_INPUT, buttons, of_type, text
from tests.support.samples import WORKED_EXAMPLE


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
    assert options["solve-grid"] == [
        "file",
        "puzzle",
        "show",
        "near",
        "private",
        "rows",
        "columns",
        "clue",
    ]
    assert options["score"] == ["file", "answer", "answer-file", "tests", "private"]


async def test_our_own_failure_still_ends_in_an_answer(world, monkeypatch, caplog):
    def broken(*_, **__):
        raise RuntimeError("a bug")

    lobby, original = await world.slash("concentration start"), await world.slash("solve-grid")
    for name in ("games.queries.press", "games.queries.create", "storage.uploads.keep"):
        monkeypatch.setattr(f"bot.{name}", broken)
    answers = [
        await world.slash("concentration start"),
        await world.click(lobby, "Join", world.ben),
        await world.choose(lobby, f"game-set:{world.key(lobby)}:size", ["4"]),
        await world.fill_in(original, "Solve my own", puzzle="0"),
    ]
    assert all("Something went wrong" in text(each) and each.ephemeral for each in answers)
    assert caplog.text.count("RuntimeError: a bug") == 4
    caplog.clear()


async def test_heavy_commands_have_a_rate_for_each_user(world, monkeypatch):
    monkeypatch.setattr(fairness, "BURST_SECONDS", 1.0)
    said = [text(await world.slash("make-tests", count=1)) for _ in range(4)]
    wait = int(re.search(r"try again in (\d+) s", said[-1])[1])
    assert "test case" in said[0]
    assert "test case" in text(await world.slash("make-tests", world.ben, count=1))
    await world.env.advance_time(wait)
    assert "test case" in text(await world.slash("make-tests", count=1))


async def test_a_refused_form_reopens_as_it_was_typed_even_after_a_restart(world):
    typed = "3.3...\n3...3\n4..7..  "
    refusal = await world.fill_in(await world.slash("solve-grid"), "Solve my own", puzzle=typed)
    await world.restart()
    form = await world.aki.click(refusal, label="Edit")
    assert [box["value"] for box in of_type(form.modal, TEXT_INPUT)] == [typed]
    mended = await world.aki.submit_modal(form, {"puzzle": "0"})
    assert "Exactly one" in text(mended.response)


async def test_a_form_that_was_open_during_a_restart_loses_nothing(world):
    form = await world.aki.click(await world.slash("solve-grid"), label="Solve my own")
    await world.restart()
    refusal = (await world.aki.submit_modal(form, {"puzzle": "3.3...\n3...3"})).response
    again = await world.aki.click(refusal, label="Edit")
    assert [box["value"] for box in of_type(again.modal, TEXT_INPUT)] == ["3.3...\n3...3"]
    assert "Exactly one" in text((await world.aki.submit_modal(again, {"puzzle": "0"})).response)


async def test_a_users_stored_bytes_are_capped_until_they_make_room(world, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_BYTES_PER_USER", 1000)
    said = [text(await world.slash("solve-grid")) for _ in range(3)]
    assert ["which is the limit" in each for each in said] == [False, False, True]
    assert "Exactly one" in text(await world.slash("solve-grid", world.ben))
    await world.click(await world.slash("forget-me"), "Only my uploads")
    assert "Exactly one" in text(await world.slash("solve-grid"))


async def test_a_name_stays_text(world):
    guest = world.join("**[a\u200d](https://b.c)** <@1>")
    names = await world.services.names.of(world.guild.id, [guest.id, 404])
    assert names == {guest.id: r"\*\*\[a\]\(https\:\/\/b\.c\)\*\* \<\@1\>", 404: "<@404>"}


async def test_a_mended_form_is_for_its_author_and_keeps_its_audience(world):
    form = await world.aki.slash(world.channel, "score")
    refusal = (await world.aki.submit_modal(form, {"input": "nonsense"})).response
    stranger, _ = await world.press_unseen(77, buttons(refusal)["Edit"]["custom_id"])
    assert not stranger.modal
    assert not (await world.fill_in(refusal, "Edit", input=WORKED_EXAMPLE)).ephemeral


async def test_automod_is_named_when_it_blocks_an_answer(world):
    world.env.inject_error("POST", "/channels/*", status=400, code=200000)
    await world.aki.send(world.channel, f"{world.mention}\n{WORKED_EXAMPLE}")
    assert "AutoMod, blocked" in text(*world.messages())


async def test_a_server_that_is_unavailable_costs_nobody_a_turn(world):
    board = await begin(world, world.ben, cards=12, turn_seconds=20)
    discord, guild = world.env.backend, world.env.backend.guilds[world.guild.id]
    discord.emit("GUILD_DELETE", {"id": str(guild.id), "unavailable": True})
    await world.env.advance_time(58)
    discord.emit("GUILD_CREATE", serializers.guild_create_payload(discord, guild))
    await world.env.advance_time(20)
    assert not (await world.state(board)).flips
    await world.env.advance_time(80)
    assert (await world.state(board)).flips


@pytest.mark.parametrize(
    "name", ["solve-grid", "puzzle daily", "puzzle new", "concentration start", "make-tests"]
)
async def test_nobody_waits_twice_for_a_database_that_does_not_answer(world, monkeypatch, name):
    waits = []

    async def frozen(work, *_):
        waits.append(work)
        raise StorageError

    monkeypatch.setattr(world.services.database, "run", frozen)
    answer = await world.slash(name)
    assert (len(waits), "cannot reach my database" in text(answer)) == (1, True)
    assert "Privacy" in buttons(await world.slash("help"))


@pytest.mark.parametrize("custom_id", ["retired:{key}", "game-join:{key}:one:two"])
async def test_an_unknown_control_on_a_board_shows_its_game_as_it_is_now(world, custom_id):
    board = await world.slash("concentration start")
    key = world.key(board)
    await world.services.database.run(games.change, key, lambda it: it.join(world.ben.id, 0), 0)
    assert world.ben.mention not in text(board)
    await world.press_again(board, custom_id.format(key=key))
    assert world.ben.mention in text(board)


async def test_an_unknown_control_elsewhere_shows_its_game_privately_or_has_expired(world):
    board, other = await world.slash("concentration start"), await world.slash("solve-grid")
    shown = (await world.press_again(other, f"retired:{world.key(board)}")).response
    assert (shown.ephemeral, text(shown)) == (True, text(board))
    for custom_id in "retired", "retired:nothing", "grid-hint":
        assert "expired" in text((await world.press_again(other, custom_id)).response)
