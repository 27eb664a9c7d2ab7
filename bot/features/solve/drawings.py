"""Grids as parts of a screen: in emoji or as pictures, with their legend and their doubts."""

from bot.runtime.preferences import Theme
from bot.ui import components as ui
from bot.ui.components import Part
from bot.ui.context import RenderContext
from bot.ui.grid.png import picture
from bot.ui.grid.sheet import Sheet, fits_emoji, in_emoji
from bot.ui.grid.words import (
    describe_cut,
    describe_doubt,
    describe_paints,
    describe_reading,
    describe_unsure_paints,
)
from bot.ui.translator import Translator
from core.grid.position import Position


def drawings(context: RenderContext, *sheets: Sheet) -> list[Part]:
    """Two sheets are two solutions."""
    tr = context.tr
    as_emoji = fits_emoji(sheets[0], len(sheets)) and not context.as_picture
    parts: list[Part] = []
    for number, sheet in enumerate(sheets, 1):
        if len(sheets) > 1:
            parts.append(f"**{tr('grid-solution-number', number=number)}**")
        name = f"grid-{number}.png"
        parts.append(
            in_emoji(sheet, context.theme) if as_emoji else picture(tr, sheet, context.theme, name)
        )
    return [*parts, _legend(context, sheets[0], as_emoji)]


def as_read(context: RenderContext, sheet: Sheet) -> ui.File:
    """The whole grid, to compare with the picture that it was read from."""
    return picture(context.tr, sheet, context.theme, "as-read.png")


def cautions(tr: Translator, position: Position) -> list[Part]:
    """What every screen about this position must say."""
    unsure = describe_unsure_paints(tr, position)
    return [
        unsure and f"⚠️ {unsure} {tr('grid-check-paints')}",
        f"⚠️ {describe_doubt(tr, position)} {tr('grid-check')}" if position.doubtful else None,
        ui.small(describe_cut(tr, position)) if position.cut else None,
    ]


def assumptions(tr: Translator, position: Position) -> list[Part]:
    """What a picture was taken to show."""
    whole = None if position.cut else tr("grid-whole")
    lines = describe_reading(tr, position), whole, describe_paints(tr, position)
    return [ui.small(line) for line in lines if line]


def _legend(context: RenderContext, sheet: Sheet, as_emoji: bool) -> str | None:
    tr, emoji = context.tr, sheet.emoji(context.theme)
    legend = []
    if not sheet.position.is_original and sheet.colours:
        legend.append(tr("grid-legend-colours", red=emoji.red, black=emoji.black))
    elif context.theme is Theme.COLOUR_BLIND and sheet.colours:
        legend.append(tr("grid-legend-theme", red=emoji.red))
    marks = {
        "steps": sheet.cited,
        "trouble": sheet.trouble,
        "unsettled": sheet.unsettled,
        "doubtful": any(map(sheet.window.holds, sheet.doubtful)),
    }
    legend += [
        tr(f"grid-legend-{mark}{'' if as_emoji else '-picture'}", **emoji._asdict())
        for mark, is_shown in marks.items()
        if is_shown
    ]
    return ui.small(" ".join(legend)) if legend else None
