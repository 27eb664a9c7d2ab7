"""Say what a picture was read as, and ask about whatever in it is in doubt."""

import colorsys
from bisect import bisect
from itertools import product

from bot.ui import components as ui
from bot.ui.context import RenderContext
from bot.ui.grid.words import MAX_NAMED
from bot.ui.translator import Translator, plain
from core.cells import Cell, cell_name
from core.grid.position import MEANINGS, Meanings, Paint, Position, Source, write_meanings

_MAX_BUTTONS = 3

_MIN_CHROMA = 20
"""Levels between a colour's strongest channel and its weakest. With fewer, it is called grey."""
# Each name holds from its lightness, or its hue in degrees, up to the next.
_GREYS = {0: "black", 45: "dark-grey", 105: "grey", 175: "light-grey", 245: "white"}
_SHADES = {0: "dark", 70: "plain", 180: "light"}
_HUES = {0: "red", 18: "orange", 42: "yellow", 70: "green", 160: "teal", 195: "blue"}
_HUES |= {255: "purple", 305: "pink", 345: "red"}


def doubts(context: RenderContext, position: Position) -> list[ui.Part]:
    """Ask at most one question, and name any doubtful clues, which need Fix a cell beside them."""
    tr, parts = context.tr, list[ui.Part]()
    if position.doubtful:
        check = tr("picture-check", button=tr("grid-button-fix"))
        parts.append(f"⚠️ {_doubtful_clues(tr, position)} {check}")
    if position.readings:
        parts += _colour_question(context, position)
    return parts


def account(context: RenderContext, position: Position) -> list[ui.Part]:
    """Say what was read from a picture, over a menu of other readings of its colours."""
    if not position.is_from_picture:
        return []
    return [*_what_was_read(context.tr, position), _other_readings(context, position, offered=())]


def lines(tr: Translator, position: Position) -> list[str]:
    """Give the account and the doubts as plain lines, for the terminal."""
    said = _what_was_read(tr, position)
    if position.doubtful:
        said.append(f"{_doubtful_clues(tr, position)} {tr('picture-check-flag')}")
    return said


def _colour_question(context: RenderContext, position: Position) -> list[ui.Part]:
    """Ask what the colours mean, so that one tap answers for all of them."""
    tr, readings = context.tr, position.readings[:_MAX_BUTTONS]
    first, *others = (index for index, paint in enumerate(position.paints) if not paint.is_sure)
    if not others:
        before, after = position.meanings[:first], position.meanings[first + 1 :]
        buttons = (
            _button(context, tr("picture-button-means", meaning=word), (*before, meaning, *after))
            for meaning, word in MEANINGS.items()
        )
        name = _paint_name(tr, position, position.paints[first])
        return [f"⚠️ {tr('picture-ask-colour', colour=name)}", ui.row(*buttons)]
    numbered = [*enumerate(readings, 1)]
    return [
        f"⚠️ {tr('picture-ask-colours')}",
        *(f"**{number}.** {_reading(tr, position, each)}" for number, each in numbered),
        ui.row(*(_button(context, str(number), each) for number, each in numbered)),
        _other_readings(context, position, offered=readings),
    ]


def _button(context: RenderContext, label: str, reading: Meanings) -> ui.Component:
    return ui.button(label, "grid-read-as", context.key, write_meanings(reading))


def _other_readings(
    context: RenderContext, position: Position, offered: tuple[Meanings, ...]
) -> ui.Component | None:
    """Make a menu of the readings not yet offered: the likely ones, and then the least changed."""
    best = position.readings[0] if position.readings else position.meanings

    def strangeness(reading: Meanings) -> tuple[bool, int]:
        changes = sum(new is not old for new, old in zip(reading, best, strict=True))
        return reading not in position.readings, changes - len(set(reading))

    taken = offered if position.readings else (best,)
    untaken = (each for each in product(MEANINGS, repeat=len(best)) if each not in taken)
    labels = {
        write_meanings(each): plain(_reading(context.tr, position, each), ui.MAX_OPTION_LABEL - 1)
        for each in sorted(untaken, key=strangeness)[: ui.MAX_OPTIONS]
    }
    placeholder = context.tr("picture-menu-none-of-these" if offered else "picture-menu-colours")
    return ui.select(ui.custom_id("grid-read-as", context.key), placeholder, labels)


def _what_was_read(tr: Translator, position: Position) -> list[str]:
    puzzle = position.puzzle
    said = [tr("picture-read", rows=puzzle.height, columns=puzzle.width, clues=len(puzzle.clues()))]
    unsure = [_paint_name(tr, position, each) for each in position.paints if not each.is_sure]
    # Counted from the paints, since the progress grows as hints are followed.
    marks = sum(len(each.cells) for each in position.paints if each.meaning is not None)
    if position.source is Source.PHOTOGRAPH:
        said.append(tr("picture-photograph"))
    elif marks or not unsure:
        reading = _reading(tr, position, position.meanings)
        said.append(tr("picture-marks", marks=marks, reading=reading))
    if unsure:
        said.append(tr("picture-unsure-colours", colours=tr.list(unsure), count=len(unsure)))
    return said


def _doubtful_clues(tr: Translator, position: Position) -> str:
    def guess(cell: Cell) -> str:
        clue = position.puzzle.clue(cell)
        return tr("picture-guess", cell=cell_name(cell), clue="none" if clue is None else clue)

    guesses = tr.list(map(guess, sorted(position.doubtful)), MAX_NAMED)
    return tr("picture-doubtful", count=len(position.doubtful), guesses=guesses)


def _reading(tr: Translator, position: Position, reading: Meanings) -> str:
    """Say which paints are filled and which are empty. The rest are open, and go unsaid."""
    meant = [*zip(position.paints, reading, strict=True)]
    marked = (
        tr("picture-means", colour=_paint_name(tr, position, paint), meaning=MEANINGS[meaning])
        for wanted in (True, False)
        for paint, meaning in meant
        if meaning is wanted
    )
    return tr.list(marked) or tr("picture-nothing-marked")


def _paint_name(tr: Translator, position: Position, paint: Paint) -> str:
    """Name a paint by its colour, and by one of its cells if another has the same name."""
    name = _colour_name(tr, paint)
    if sum(_colour_name(tr, each) == name for each in position.paints) == 1:
        return name
    return tr("picture-paint-at", colour=name, cell=cell_name(min(paint.cells)))


def _colour_name(tr: Translator, paint: Paint) -> str:
    if paint.is_crossed:
        return tr("picture-paint-crossed")
    levels = bytes.fromhex(paint.colour)
    lightness = (max(levels) + min(levels)) / 2
    if max(levels) - min(levels) < _MIN_CHROMA:
        return tr("picture-grey", band=_band(_GREYS, lightness))
    degrees = 360 * colorsys.rgb_to_hsv(*levels)[0]
    hue = tr("picture-hue", band=_band(_HUES, degrees))
    return tr("picture-shade", shade=_band(_SHADES, lightness), hue=hue)


def _band(names: dict[int, str], value: float) -> str:
    """Return the name with the greatest lower bound that the value reaches."""
    return [*names.values()][bisect([*names], value) - 1]
