"""The help page, the welcome, and the question before forgetting."""

from bot import __version__, ui
from bot.locales import Say
from bot.ui import Accent, Component, Screen, Style, examples
from bot.ui.support import Support


def help_page(say: Say, support: Support) -> Screen:
    return ui.screen(
        ui.heading(f"Masume {__version__}"),
        say("help-play"),
        _ways_to_play(say),
        _buttons(say, new="puzzle-new", make="challenge-draw"),
        say("help-solve"),
        _buttons(say, solve="grid-own", original="grid-original"),
        say("help-score"),
        _buttons(say, score="help-score", tests="score-make-tests"),
        ui.small(support.said(say)),
        _buttons(say, commands="help-commands", formats="help-formats", privacy="privacy"),
    )


def commands(say: Say) -> Screen:
    return ui.screen(say("help-commands"))


def formats(say: Say) -> Screen:
    return ui.screen(
        say("help-format-grid", example=examples.GRID.replace("\n", "/")),
        "\n" + say("help-format-contest"),
        ui.code(examples.CONTEST_INPUT),
        ui.small(say("help-uploads")),
    )


def welcome(say: Say) -> Screen:
    return ui.screen(
        say("help-welcome"),
        _ways_to_play(say),
        ui.small(say("help-welcome-manager")),
        ui.row(ui.button(say("help-button-daily-here"), "settings-daily-here")),
    )


def _buttons(say: Say, **routes: str) -> Component | None:
    return ui.row(*(ui.button(say(f"help-button-{name}"), route) for name, route in routes.items()))


def _ways_to_play(say: Say) -> Component | None:
    return ui.row(
        ui.button(say("puzzle-button-today"), "daily-play", Style.PRIMARY),
        ui.button(say("help-button-concentration"), "help-concentration", Style.PRIMARY),
    )


def confirm_forgetting(say: Say) -> Screen:
    everything = ui.button(say("help-button-forget"), "forget", Style.DANGER)
    uploads = ui.button(say("help-button-forget-uploads"), "forget-uploads", Style.DANGER)
    buttons = ui.row(everything, ui.cancel(say)), ui.row(uploads)
    return ui.screen(say("help-forget-sure"), *buttons, accent=Accent.WARNING)
