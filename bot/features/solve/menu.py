"""All that can be done with a grid, one tap away from the few buttons under an answer."""

from bot import ui
from bot.features.solve import controls
from bot.ui import Part, Screen
from bot.ui.grid.reading_words import describe_paint
from bot.ui.look import Look
from core.grid.explaining.findings import SOLVABLE
from core.grid.position import MEANINGS, Position, Side
from core.grid.solving.solver import Status

_MOST_PAINTS = 4
"""More would not fit in a message. Those in doubt come first, and Fix a cell mends the rest."""


def menu(look: Look, position: Position, status: Status) -> Screen:
    helps = [controls.hint(look), *controls.more_help(look)] if status in SOLVABLE else []
    return ui.screen(
        ui.heading(look.say("grid-menu-title")),
        ui.row(*helps, controls.play(look, position, status)),
        ui.row(*controls.mending(look, position), controls.mosaic(look, position, status)),
        *_paints(look, position),
        _sides(look, position) if position.is_from_picture or position.cut else None,
    )


def _paints(look: Look, position: Position) -> list[Part]:
    """Under what each was taken to mean, a button for each other meaning."""
    if len(position.paints) < 2 and not position.progress:
        return []
    parts: list[Part] = []
    numbered = sorted(enumerate(position.paints), key=lambda each: each[1].is_sure)
    for index, paint in numbered[:_MOST_PAINTS]:
        buttons = (
            ui.button(
                look.say("grid-button-means", meaning=word),
                ui.custom_id("grid-paint", look.key, index, word),
            )
            for meaning, word in MEANINGS.items()
            if meaning is not paint.meaning or not paint.is_sure
        )
        taken = describe_paint(look.say, position, paint)
        parts += [look.say("grid-paint-question", paint=taken), ui.row(*buttons)]
    return parts


def _sides(look: Look, position: Position) -> Part:
    say = look.say
    labels = {str(side): say("grid-side-cut", side=say("grid-side", side=side)) for side in Side}
    target = ui.custom_id("grid-cut", look.key)
    return ui.select(target, say("grid-sides"), labels, most=len(Side), selected=position.cut)
