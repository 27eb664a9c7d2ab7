import os
import re
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.matches import FACES
from tests.support.page import demo_page
from tests.support.samples import WORKED_EXAMPLE


def test_a_newcomer_tries_all_three_jobs_in_the_browser():
    with demo_page() as visitor:
        expect(visitor.page.locator("#channel-message-list")).to_contain_text("Contest output")
        expect(visitor.latest.get_by_role("img", name=re.compile("^Grid"))).to_be_visible()
        visitor.command("concentration start")
        visitor.become("Ben")
        visitor.press("Join")
        visitor.become("Aki")
        visitor.press("Start")
        visitor.press("A1")
        expect(
            visitor.latest.get_by_role("button", name=re.compile("|".join(FACES)))
        ).to_be_visible()

        visitor.command("solve-grid", clue=1)
        expect(visitor.latest).to_contain_text("exactly 28 solutions")
        upload = {"name": "mine.txt", "mimeType": "text/plain", "buffer": WORKED_EXAMPLE.encode()}
        visitor.command("score", file=upload)
        expect(visitor.latest).to_contain_text("Player 1: 6 cards")

        visitor.command("concentration start", turn_seconds=5)
        visitor.press("Start")
        expect(visitor.page.locator("#channel-message-list")).to_contain_text("Out of time")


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


def test_a_pad_stays_under_the_finger_while_its_picture_is_redrawn():
    with demo_page() as visitor:
        visitor.command("puzzle new", rows=5, seed=1)
        visitor.press("Play")
        visitor.page.set_viewport_size({"width": 360, "height": 780})
        visitor.page.wait_for_timeout(250)
        visitor.page.locator("#channel-timeline").evaluate("t => t.scrollTop = t.scrollHeight")
        for _ in range(12):
            visitor.press("Mark ✕")
            expect(visitor.latest.locator("img.gallery-image")).to_have_attribute("width", "440")
            expect(visitor.latest.get_by_role("button", name="☰")).to_be_in_viewport()


def test_taps_land_while_computers_play():
    with demo_page() as visitor:
        assert visitor.tap_while_computers_play(4) == 4
