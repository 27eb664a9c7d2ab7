"""A thousand taps on the demo in Chromium, while computers play."""

import time
from datetime import datetime

from tests.support.page import demo_page

TAPS, TAPS_A_GAME = 1000, 50


def main() -> None:
    landed, drift = 0, 0.0
    for _ in range(TAPS // TAPS_A_GAME):
        # A new demo for each game, since simcord's page parses every message again at each tap.
        with demo_page() as visitor:
            landed += visitor.tap_while_computers_play(TAPS_A_GAME)
            for countdown in visitor.page.locator("time.discord-timestamp").all():
                words = countdown.text_content().split()
                if words[0] == "in" and words[-1].startswith("second"):
                    due = datetime.fromisoformat(countdown.get_attribute("datetime")).timestamp()
                    drift = max(drift, abs(int(words[1]) - (due - time.time())))
    print(f"{landed} of {TAPS} taps landed; a countdown was at most {drift:.1f} s out")


if __name__ == "__main__":
    main()
