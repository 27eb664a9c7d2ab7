"""The help pages, the welcome, and the confirmation of `/forget-me`."""

from bot import __version__
from bot.runtime.days import HAND_IN_DAYS, KEEP_DAYS, LANGUAGE_DAYS
from bot.ui import components as ui
from bot.ui.context import EXAMPLE_GRID, EXAMPLE_INPUT
from bot.ui.translator import Translator


def help_page(tr: Translator, support: str) -> ui.Screen:
    return ui.screen(
        ui.heading(f"Masume {__version__}"),
        tr("help-solve"),
        _buttons(tr, solve="grid-own", original="grid-original"),
        tr("help-score"),
        _buttons(tr, score="help-score", tests="score-make-tests"),
        tr("help-play"),
        _ways_to_play(tr),
        _buttons(tr, new="puzzle-new", make="challenge-draw"),
        ui.small(support),
        _buttons(tr, commands="help-topic:commands", formats="help-topic:formats"),
        _buttons(tr, privacy="help-topic:privacy"),
        accent=None,
    )


def topic(tr: Translator, name: str) -> ui.Screen:
    """Return a page behind the help's last buttons."""
    examples = {"grid": EXAMPLE_GRID.replace("\n", "/"), "contest": ui.code(EXAMPLE_INPUT)}
    days = {"days": KEEP_DAYS, "language_days": LANGUAGE_DAYS, "hand_in_days": HAND_IN_DAYS}
    return ui.screen(tr(f"help-{name}", **examples, **days))


def welcome(tr: Translator) -> ui.Screen:
    return ui.screen(
        tr("help-welcome"),
        _ways_to_play(tr),
        ui.small(tr("help-welcome-manager")),
        ui.row(ui.button(tr("help-button-daily-here"), "settings-daily-here")),
    )


def confirm_forgetting(tr: Translator) -> ui.Screen:
    everything = ui.button(tr("help-button-forget"), "forget", style=ui.Style.DANGER)
    uploads = ui.button(tr("help-button-forget-uploads"), "forget:uploads", style=ui.Style.DANGER)
    buttons = ui.row(everything, ui.cancel(tr)), ui.row(uploads)
    return ui.screen(tr("help-forget-sure"), *buttons, accent=ui.Accent.WARNING)


def _buttons(tr: Translator, **routes: str) -> ui.Component | None:
    """Return a row with a button to each route. The keyword names its label."""
    return ui.row(*(ui.button(tr(f"help-button-{name}"), route) for name, route in routes.items()))


def _ways_to_play(tr: Translator) -> ui.Component | None:
    return ui.row(
        ui.button(tr("puzzle-button-today"), "daily-play", style=ui.Style.PRIMARY),
        ui.button(tr("help-button-concentration"), "help-concentration", style=ui.Style.PRIMARY),
    )
