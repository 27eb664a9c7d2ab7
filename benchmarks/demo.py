"""The demo in Chromium: a thousand taps while computers play, and how true a countdown runs."""

import re
import time
from datetime import datetime

from tests.support.page import demo_page

TAPS, TAPS_A_GAME = 1000, 50
READINGS = 20


def countdown() -> None:
    with demo_page() as visitor:
        visitor.command("concentration start", computers=1, turn_seconds=50)
        visitor.press("Start")
        shown = visitor.latest.locator("time").filter(has_text=re.compile(r"^in \d+ seconds"))
        errors = []
        for _ in range(READINGS):
            due = datetime.fromisoformat(shown.get_attribute("datetime")).timestamp()
            errors.append(abs(int(shown.text_content().split()[1]) - (due - time.time())))
            time.sleep(0.7)
    print(f"In {READINGS} readings, a countdown was at most {max(errors):.1f} s out")


def taps() -> None:
    landed = 0
    for _ in range(TAPS // TAPS_A_GAME):
        # A new demo for each game, since simcord's page parses every message again at each tap.
        with demo_page() as visitor:
            landed += visitor.tap_while_computers_play(TAPS_A_GAME)
    print(f"{landed} of {TAPS} taps landed")


if __name__ == "__main__":
    countdown()
    taps()
