"""The help pages, the welcome, and the confirmation of `/forget-me`."""

from bot import __version__
from bot.runtime.days import HAND_IN_DAYS, KEEP_DAYS, LANGUAGE_DAYS
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Screen, Style
from bot.ui.context import EXAMPLE_GRID, EXAMPLE_INPUT, Support
from bot.ui.translator import Translator


def help_page(tr: Translator, support: Support) -> Screen:
    return ui.screen(
        ui.heading(f"Masume {__version__}"),
        tr("help-solve"),
        _buttons(tr, solve="grid-own", original="grid-original"),
        tr("help-score"),
        _buttons(tr, score="help-score", tests="score-make-tests"),
        tr("help-play"),
        _ways_to_play(tr),
        _buttons(tr, new="puzzle-new", make="challenge-draw"),
        ui.small(support.describe(tr)),
        _buttons(tr, commands="help-topic:commands", formats="help-topic:formats"),
        _buttons(tr, privacy="help-topic:privacy"),
        accent=None,
    )


def topic(tr: Translator, name: str) -> Screen:
    """Return a page behind the help's last buttons."""
    examples = {"grid": EXAMPLE_GRID.replace("\n", "/"), "contest": ui.code(EXAMPLE_INPUT)}
    days = {"days": KEEP_DAYS, "language_days": LANGUAGE_DAYS, "hand_in_days": HAND_IN_DAYS}
    return ui.screen(tr(f"help-{name}", **examples, **days))


def welcome(tr: Translator) -> Screen:
    return ui.screen(
        tr("help-welcome"),
        _ways_to_play(tr),
        ui.small(tr("help-welcome-manager")),
        ui.row(ui.button(tr("help-button-daily-here"), "settings-daily-here")),
    )


def confirm_forgetting(tr: Translator) -> Screen:
    everything = ui.button(tr("help-button-forget"), "forget", style=Style.DANGER)
    uploads = ui.button(tr("help-button-forget-uploads"), "forget:uploads", style=Style.DANGER)
    buttons = ui.row(everything, ui.cancel(tr)), ui.row(uploads)
    return ui.screen(tr("help-forget-sure"), *buttons, accent=Accent.WARNING)


def _buttons(tr: Translator, **routes: str) -> Component | None:
    """Return a row with a button to each route. The keyword names its label."""
    return ui.row(*(ui.button(tr(f"help-button-{name}"), route) for name, route in routes.items()))


def _ways_to_play(tr: Translator) -> Component | None:
    return ui.row(
        ui.button(tr("puzzle-button-today"), "daily-play", style=Style.PRIMARY),
        ui.button(tr("help-button-concentration"), "help-concentration", style=Style.PRIMARY),
    )
