"""The buttons that a verdict and a report share."""

from bot import ui
from bot.locales import Say
from bot.ui import Component, Style
from core.contest.diagnosis.causes import Diagnosis


def probe_button(say: Say, style: Style = Style.PLAIN) -> Component:
    return ui.button(say("score-button-test"), ui.custom_id("score-test", 0, ""), style)


def replay_at_button(say: Say, key: str, move: int) -> Component:
    label = say("score-button-replay-at", move=move)
    return ui.button(label, ui.custom_id("score-replay-at", key, move), Style.PRIMARY)


def next_steps(
    say: Say, diagnosis: Diagnosis, probe: int | None = None, key: str = ""
) -> Component | None:
    """With `probe`, the test goes on to that case, from the trials kept beside `key`."""
    if probe is not None:
        again = ui.custom_id("score-test", probe, key)
        restart = ui.button(say("score-button-restart"), ui.custom_id("score-test", 0, ""))
        return ui.row(ui.button(say("score-button-next-case"), again, Style.PRIMARY), restart)
    example = None
    if diagnosis.mistake:
        example_id = ui.custom_id("score-example", diagnosis.mistake)
        example = ui.button(say("score-button-example"), example_id)
    return ui.row(
        example, probe_button(say, Style.PLAIN if diagnosis.is_settled else Style.PRIMARY)
    )
