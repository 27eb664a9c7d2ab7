"""Grids as parts of a screen: in emoji or as pictures, with their legend and their doubts."""

from bot import ui
from bot.locales import Say
from bot.preferences import Theme
from bot.ui import Part
from bot.ui.grid.png import picture
from bot.ui.grid.reading_words import describe_paints, describe_reading, describe_unsure_paints
from bot.ui.grid.sheet import Sheet, fits_emoji, in_emoji
from bot.ui.grid.words import describe_cut, describe_doubt
from bot.ui.look import Look
from core.grid.position import Position


def drawings(look: Look, *sheets: Sheet) -> list[Part]:
    """Two sheets are two solutions."""
    say = look.say
    as_emoji = fits_emoji(sheets[0], len(sheets)) and not look.as_picture
    parts: list[Part] = []
    for number, sheet in enumerate(sheets, 1):
        if len(sheets) > 1:
            parts.append(f"**{say('grid-solution-number', number=number)}**")
        name = f"grid-{number}.png"
        parts.append(
            in_emoji(sheet, look.theme) if as_emoji else picture(say, sheet, look.theme, name)
        )
    return [*parts, _legend(look, sheets[0], as_emoji)]


def as_read(look: Look, sheet: Sheet) -> ui.File:
    """The whole grid, to compare with the picture that it was read from."""
    return picture(look.say, sheet, look.theme, "as-read.png")


def cautions(say: Say, position: Position) -> list[Part]:
    """What every screen about this position must say."""
    unsure = describe_unsure_paints(say, position)
    return [
        unsure and f"⚠️ {unsure} {say('grid-check-paints')}",
        f"⚠️ {describe_doubt(say, position)} {say('grid-check')}" if position.doubtful else None,
        ui.small(describe_cut(say, position)) if position.cut else None,
    ]


def assumptions(say: Say, position: Position) -> list[Part]:
    """What a picture was taken to show."""
    whole = None if position.cut else say("grid-whole")
    lines = describe_reading(say, position), whole, describe_paints(say, position)
    return [ui.small(line) for line in lines if line]


def _legend(look: Look, sheet: Sheet, as_emoji: bool) -> str | None:
    say, emoji = look.say, sheet.emoji(look.theme)
    legend = []
    if not sheet.position.is_original and sheet.colours:
        legend.append(say("grid-legend-colours", red=emoji.red, black=emoji.black))
    elif look.theme is Theme.COLOUR_BLIND and sheet.colours:
        legend.append(say("grid-legend-theme", red=emoji.red))
    marks = {
        "steps": sheet.cited,
        "trouble": sheet.trouble,
        "unsettled": sheet.unsettled,
        "doubtful": any(map(sheet.window.holds, sheet.doubtful)),
    }
    legend += [
        say(f"grid-legend-{mark}{'' if as_emoji else '-picture'}", **emoji._asdict())
        for mark, is_shown in marks.items()
        if is_shown
    ]
    return ui.small(" ".join(legend)) if legend else None
