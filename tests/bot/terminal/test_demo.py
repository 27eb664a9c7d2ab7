import os
import signal
import subprocess
import sys

import pytest
import simcord
from playwright.sync_api import expect

import bot
from bot.features.concentration.screens.cards import BACK
from bot.runtime.language import Language
from bot.terminal.demo.server import populate
from bot.ui.translator import Translator
from tests.support.messages import text
from tests.support.page import demo_page
from tests.support.programs import require_images
from tests.support.samples import WORKED_EXAMPLE


@pytest.mark.parametrize(
    ("language", "width", "height"), [(Language.JAPANESE, 360, 740), (Language.ENGLISH, 1100, 800)]
)
def test_a_newcomer_taps_each_opening_message_and_looks_around(language, width, height):
    require_images()
    tr = Translator(language)
    with demo_page("--language", language, width=width, height=height) as visitor:
        original, counts, game, _screenshot, hint = visitor.messages.all()
        about = visitor.page.locator("#about")
        expect(about).to_have_text(tr("cli-demo-about"), use_inner_text=True)
        expect(about).to_be_in_viewport(ratio=1)
        expect(original.get_by_text("🟥").last).to_be_in_viewport()
        expect(counts.locator("pre")).to_have_text("6 0 10 4")

        waiting = game.inner_text()
        visitor.press("A1", on=game)
        expect(game).not_to_have_text(waiting, use_inner_text=True)
        visitor.press(tr("hint-button-why"), on=hint)
        expect(visitor.messages).to_have_count(6)
        expect(visitor.latest).to_be_in_viewport()

        visitor.go_to("general")
        expect(visitor.messages).to_have_count(0)
        visitor.say("＠masume" if language is Language.JAPANESE else "@Masume")
        expect(visitor.latest).to_contain_text(f"Masume {bot.__version__}")
        upload = {"name": "mine.txt", "mimeType": "text/plain", "buffer": WORKED_EXAMPLE.encode()}
        visitor.command("score", file=upload)
        expect(visitor.latest).to_contain_text("mine.txt")
        visitor.become("Dan")
        visitor.command("moderate")
        expect(visitor.latest).to_contain_text(tr("moderation-how")[:12])
        visitor.page.reload()
        expect(visitor.messages).to_have_count(6)


async def test_the_opening_messages_still_answer_hours_later(world):
    require_images()
    (channel, _), (aki, *_) = await populate(world.env, world.env.bot, Translator(Language.ENGLISH))
    await world.env.advance_time(3 * 60 * 60)
    original, counts, game, hint = [
        simcord.ResponseMessage(world.env, each)
        for each in world.env.backend.messages[channel.id].values()
        if each.components
    ]
    assert "Steps: page 1" in text(await world.click(original, "Steps", aki))
    assert "move 1 of 30" in text(await world.click(counts, "Replay", aki))
    assert "needs" in text(await world.click(hint, "Why?", aki))
    await world.click(game, f"{BACK}A1", aki)
    assert (await world.state(game)).flips[:2] == ((2, 2), (1, 1))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
def test_a_demo_in_the_background_can_be_terminated():
    with subprocess.Popen(
        [sys.executable, "-m", "bot", "demo", "--no-browser"],
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN),  # As a script's `&` does.
    ) as demo:
        try:
            assert b"http://" in demo.stdout.readline()
            demo.terminate()
            assert demo.wait(timeout=30) == 0
        finally:
            demo.kill()


def test_taps_land_while_a_pad_is_redrawn_and_while_computers_play():
    with demo_page() as visitor:
        visitor.command("puzzle new", rows=5, seed=1)
        visitor.press("Play")
        visitor.page.set_viewport_size({"width": 360, "height": 780})
        visitor.page.wait_for_timeout(250)
        visitor.page.locator("#channel-timeline").evaluate("t => t.scrollTop = t.scrollHeight")
        for _ in range(6):
            visitor.press("Mark ✕")
            expect(visitor.latest.locator("img.gallery-image")).to_have_attribute("width", "440")
            expect(visitor.latest.get_by_role("button", name="☰")).to_be_in_viewport()
        assert visitor.tap_while_computers_play(4) == 4
        expect(visitor.page.locator("#channel-message-list")).to_contain_text("Out of time")
