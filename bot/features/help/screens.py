"""The help page, and the question before forgetting."""

from bot import ui
from bot.features.score import screens as score
from bot.features.solve import screens as solve
from bot.locales import Say
from bot.ui import Accent, Screen, Style


def help_page(say: Say, support_url: str | None) -> Screen:
    return ui.screen(
        ui.heading("Masume"),
        say("bot-help-grid", example=solve.EXAMPLE.replace("\n", "/")),
        "\n" + say("bot-help-score"),
        ui.code(score.EXAMPLE),
        say("bot-help-game"),
        "\n" + say("bot-help-puzzle") + "\n",
        ui.small(say("bot-help-uploads")),
        ui.small(
            say("bot-help-support", url=support_url) if support_url else say("bot-help-operator")
        ),
        ui.row(
            solve.own_button(say),
            ui.button(say("puzzle-button-today"), ui.custom_id("daily-play")),
            ui.button(say("bot-button-privacy"), ui.custom_id("privacy")),
        ),
    )


def confirm_forgetting(say: Say) -> Screen:
    everything = ui.button(say("bot-button-forget"), "forget", Style.DANGER)
    uploads = ui.button(say("bot-button-forget-uploads"), "forget-uploads")
    return ui.screen(say("bot-forget-sure"), ui.row(everything, uploads), accent=Accent.WARNING)
