"""The parts of a screen that show a grid: its emoji or its picture, its legend, and any hint."""

from collections.abc import Callable, Sequence

from bot.runtime.preferences import Theme
from bot.ui.components import Component, Part, Style, button, small
from bot.ui.context import RenderContext
from bot.ui.grid.png import picture
from bot.ui.grid.reasons import Narrator, Stage, Technique, hint_sheet
from bot.ui.grid.sheet import Sheet, fits_emoji, in_emoji
from bot.ui.grid.words import colour_names, name_cells
from bot.ui.translator import Translator
from core.grid.explaining.hints import Hint
from core.grid.explaining.steps import Step
from core.grid.position import Position


def figure(context: RenderContext, *sheets: Sheet) -> list[Part]:
    """Draw one sheet, or two solutions, in emoji or as pictures, and then the legend."""
    tr, theme = context.tr, context.theme
    as_emoji = fits_emoji(sheets[0], len(sheets)) and not context.as_picture
    parts: list[Part] = []
    for number, sheet in enumerate(sheets, 1):
        if len(sheets) > 1:
            parts.append(f"**{tr('grid-solution-number', number=number)}**")
        name = f"grid-{number}.png"
        parts.append(in_emoji(sheet, theme) if as_emoji else picture(tr, sheet, theme, name))
    return [*parts, _legend(context, sheets[0], as_emoji)]


def explained(
    context: RenderContext, position: Position, hints: Sequence[Hint], stage: Stage = Stage.ANSWER
) -> list[Part]:
    """Draw one hint, or a few steps in a row, with the explanation below."""
    sheet = hint_sheet(position, hints, stage)
    is_picture = context.as_picture or not fits_emoji(sheet)
    tints = sheet.cited if is_picture or sheet.has_tints else {}
    narrator = Narrator(context.tr, position, tints, is_picture)
    joint = "\n" if len(hints) == 1 else context.tr("grid-space")
    return [*figure(context, sheet), *(joint.join(narrator.lines(each, stage)) for each in hints)]


def lesson_button(tr: Translator, hint: Hint | None) -> Component | None:
    """Offer the page that teaches a step's technique."""
    if not isinstance(hint, Step):
        return None
    return button(tr("hint-button-lesson"), "grid-lesson", Technique.of(hint))


def stage_buttons(tr: Translator, stage: Stage, id_of: Callable[[Stage], str]) -> list[Component]:
    """Offer each stage of a step that is still to come, the next in blue."""
    later = [*Stage][[*Stage].index(stage) + 1 :]
    styles = zip(later, (Style.PRIMARY, Style.PLAIN), strict=False)
    return [button(tr(f"hint-button-{each}"), id_of(each), style=style) for each, style in styles]


def _legend(context: RenderContext, sheet: Sheet, as_emoji: bool) -> str | None:
    """Say what each colour and mark means, if the drawing has it."""
    tr, emoji, window = context.tr, sheet.emoji(context.theme), sheet.window
    position, is_original, is_trial = sheet.position, sheet.position.is_original, sheet.supposed
    on_white = "solution" if sheet.is_full_solution else "crosses"
    hidden = [clue for clue in sheet.cited if sheet.colours.get(clue) and clue not in sheet.new]
    shown = {
        "colours": sheet.colours and not is_original,
        "theme": sheet.colours and is_original and context.theme is Theme.COLOUR_BLIND,
        "open": sheet.colours and not (sheet.is_full_solution or is_original),
        "tints": as_emoji and not is_trial and sheet.has_tints,
        "shared": not is_trial and any(len(tints) > 1 for tints in sheet.tints.values()),
        "supposed": is_trial and sheet.tints,
        "new": sheet.new,
        "trouble": sheet.trouble,
        "tried" if is_trial else "unsettled": sheet.unsettled,
        "hidden": as_emoji and hidden,
        "doubtful": any(map(window.holds, position.doubtful)),
        "map": sheet.is_close_up,
        "outside": not all(map(sheet.puzzle.whole.holds, (window[:2], window[2:]))),
    }
    names = {**emoji._asdict(), "scheme": on_white if position.is_black_on_white else context.theme}
    names |= {"cells": name_cells(tr, hidden), "colour": colour_names(tr, position)["filled"]}
    drawing = "emoji" if as_emoji else "picture"
    legend = [tr(f"grid-legend-{mark}", drawing=drawing, **names) for mark in shown if shown[mark]]
    return small(tr("grid-space").join(legend)) if legend else None
