import re

from bot.workers import fairness
from tests.support.messages import buttons, text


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
    for name in ("games.queries.change", "games.queries.create", "storage.uploads.keep"):
        monkeypatch.setattr(f"bot.{name}", broken)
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
