"""Who sees an answer depends on what it is and where it came from, and never on its timing."""

import asyncio

import pytest

from bot.interactions.replies import InteractionReply
from bot.storage import sanctions
from bot.terminal.samples import screenshot
from tests.support.messages import buttons, text, walk
from tests.support.programs import require_images
from tests.support.samples import GRID, WORKED_EXAMPLE

BROKEN = b"2 2 2\n1 secret\n2 1\n1\n1 1 2 2\n"

TYPED = "\n".join(GRID)


@pytest.fixture(params=["quick", "slow"])
def any_speed(request, monkeypatch):
    in_worker = InteractionReply.in_worker

    async def after_deferring(reply, *arguments, **options):
        await reply.acknowledge()
        await asyncio.sleep(0)
        return await in_worker(reply, *arguments, **options)

    if request.param == "slow":
        monkeypatch.setattr(InteractionReply, "in_worker", after_deferring)


def seen_by(world, person):
    return [text(world._live(each)) for each in world.channel.history(viewer=person)]


def is_spoiler(message):
    parts = [*walk(message.components)]
    pictures = [item for each in parts for item in each.get("items", ())]
    return all(each.get("spoiler") for each in pictures or parts[:1])


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("score", {"file": ("a.in", b"2 2 2\n1 secret\n")}),
        ("solve-grid", {"file": ("a.txt", b"1 2\n3 secret 4\n5")}),
        ("solve-grid", {"puzzle": "1 2/3 secret 4/5"}),
    ],
)
async def test_a_refusal_is_private(world, any_speed, command, options):
    await world.aki.slash(world.channel, command, **options)
    assert seen_by(world, world.ben) == []
    assert len(seen_by(world, world.aki)) == 1


async def test_a_hint_that_nobody_asked_for_is_private(world, any_speed):
    await world.click(await world.slash("solve-grid", puzzle="/".join(GRID)), "Hint")
    await world.aki.slash(world.channel, "solve-grid", puzzle="near C4")
    assert (len(seen_by(world, world.ben)), len(seen_by(world, world.aki))) == (1, 3)


async def test_a_public_answer_is_public(world, any_speed):
    await world.slash("solve-grid")
    assert len(seen_by(world, world.ben)) == 1


@pytest.mark.parametrize("options", [{"show": "hint"}, {"private": True}])
async def test_a_correction_to_a_private_grid_stays_private(world, options):
    await world.slash("solve-grid", puzzle="/".join(GRID), **options)
    await world.aki.send(world.channel, f"{world.mention} A1={GRID[0][0]}")
    (posted,) = world.messages()
    assert [*buttons(posted)] == ["Show my answer"]
    assert "It is for someone else" in text(await world.click(posted, "Show my answer", world.ben))
    shown = await world.click(posted, "Show my answer")
    assert (shown.ephemeral, "Hint" in text(shown) or "Hint" in buttons(shown)) == (True, True)


async def test_a_spoiler_stays_one_through_a_correction(world):
    await world.slash("solve-grid", file=("SPOILER_a.txt", TYPED.encode()))
    await world.aki.send(world.channel, f"{world.mention} A1={GRID[0][0]}")
    await world.slash("solve-grid", file=("a.txt", TYPED.encode()))
    assert [*map(is_spoiler, world.messages())] == [True, True, False]


async def test_a_picture_with_the_spoiler_flag_is_redrawn_as_one(world):
    require_images()
    cdn = world.env.backend.cdn
    store = cdn.store_attachment
    cdn.store_attachment = lambda *arguments: store(*arguments) | {"flags": 1 << 3}
    await world.aki.send(world.channel, world.mention, attachments=[("a.png", screenshot())])
    (answer,) = world.messages()
    assert (bool(answer.attachments), is_spoiler(answer)) == (True, True)


async def test_a_refusal_under_a_message_tells_no_more_than_the_message_did(world):
    await world.slash("solve-grid", puzzle="/".join(GRID), private=True)
    await world.aki.send(world.channel, f"{world.mention} Z9=1")
    await world.aki.send(world.channel, world.mention, attachments=[("SPOILER_田中.in", BROKEN)])
    await world.aki.send(world.channel, world.mention, attachments=[("a.in", BROKEN)])
    hidden, covered, plain = world.messages()
    assert "Z9" not in text(hidden)
    assert "Z9" in text(await world.click(hidden, "Show my answer"))
    assert (is_spoiler(covered), is_spoiler(plain), "secret" in text(plain)) == (True, False, True)


async def test_a_blocked_member_is_never_answered_in_public(world):
    await world.services.database.run(sanctions.impose, world.guild.id, world.aki.id, "blocked")
    file = "any words.in", WORKED_EXAMPLE.encode()
    assert (await world.slash("score", file=file)).ephemeral
    await world.aki.send(world.channel, world.mention, attachments=[file])
    (posted,) = world.messages()
    assert "any words" not in text(posted)
    assert "any words" in text(await world.click(posted, "Show my answer"))


async def test_a_picture_survives_the_wait_behind_a_button(world):
    require_images()
    await world.aki.send(
        world.channel, f"{world.mention} near C3", attachments=[("a.png", screenshot())]
    )
    shown = await world.click(*world.messages(), "Show my answer")
    assert world.file(shown, shown.attachments[0].filename).startswith(b"\x89PNG")
