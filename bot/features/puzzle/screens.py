"""A grid puzzle in play, and the daily puzzle's announcement and results."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby
from operator import itemgetter

from bot import ui
from bot.locales import Say
from bot.preferences import Theme
from bot.ui import Accent, Component, Form, Part, Screen, Style
from bot.ui.grid.png import picture
from bot.ui.grid.sheet import EMOJI, Sheet, hint_sheet
from bot.ui.grid.words import describe_hint
from bot.ui.look import Look
from core.cells import Cell, cell_name
from core.grid.explaining.steps import Step
from core.grid.playing.daily import Finish, plan_for
from core.grid.playing.play import NOBODY, Brush, Checked, ClueState, Play, clue_state
from core.grid.puzzle import colours_of

_CLUES_AT_ONCE = 8
"""Enough for a run of easy clues; too few to pick them all and let the bot do the thinking."""
_MENUS_FOR_BOTH_COLOURS = 6
_FINDERS_SHOWN = 20


def board(look: Look, play: Play) -> Screen:
    say, theme, key = look.say, look.theme, look.key
    if play.is_over:
        return _ending(say, theme, key, play)
    puzzle, advice = play.puzzle, play.advice
    sheet, said = Sheet(puzzle, play.colours), ui.small(say("puzzle-how"))
    if isinstance(advice, Checked):
        said = say("puzzle-checked", mistakes=advice.mistakes)
    elif advice:
        # The hint's cells are ringed, and left for the player to colour.
        sheet = replace(hint_sheet(play.position, advice), colours=play.colours)
        said = "💡 " + describe_hint(say, play.position, advice)
    done = say(
        "puzzle-progress",
        done=len(play.colours),
        cells=puzzle.height * puzzle.width,
        hints=play.hints,
    )
    return ui.screen(
        ui.heading(_title(say, play)),
        ui.small(done),
        picture(say, sheet, theme),
        said,
        ui.row(
            _control(say, key, "puzzle-undo"),
            _control(say, key, "puzzle-apply", Style.GOOD)
            if isinstance(advice, Step)
            else _control(say, key, "puzzle-hint"),
            _control(say, key, "puzzle-check"),
            _control(say, key, "puzzle-give-up"),
        ),
        *_clue_menus(say, key, play),
        *_painting_controls(say, theme, key, play),
        accent=None,
    )


def typing_form(say: Say, key: str) -> Form:
    fields = [
        ui.box(
            brush,
            say(f"puzzle-brush-{brush}"),
            say("puzzle-type-help"),
            example="A1 B2 C3-E4",
            required=False,
            multiline=False,
        )
        for brush in Brush
    ]
    return Form(say("puzzle-type-title"), ui.custom_id("puzzle-typed", key), fields)


def confirm_give_up(say: Say, key: str) -> Screen:
    return ui.confirmation(
        say("puzzle-sure"), say("puzzle-button-give-up"), ui.custom_id("puzzle-reveal", key)
    )


def announcement(say: Say, day: int) -> Screen:
    side, level = plan_for(day)
    return ui.screen(
        ui.heading(_daily_title(say, day)),
        say("puzzle-announcement", size=f"{side}×{side}", level=say("grid-level", level=level)),
        _daily_controls(say, day),
    )


def shared_result(say: Say, day: int, finish: Finish, streak: int) -> Screen:
    return ui.screen(
        ui.heading(_daily_title(say, day)),
        f"{ui.mention(finish.person)} {_result(say, finish)} · {say('puzzle-streak', days=streak)}",
        _daily_controls(say, day),
        accent=Accent.GOOD,
    )


def daily_results(
    say: Say, day: int, finishes: Sequence[Finish], reader: int, streak: int
) -> Screen:
    """The first ten, and the reader wherever they stand."""
    lines = [
        f"**{place}.** {ui.mention(finish.person)} {_result(say, finish)}"
        for place, finish in enumerate(finishes, 1)
        if place <= 10 or finish.person == reader
    ]
    share = ui.button(say("puzzle-button-share"), ui.custom_id("daily-share", day), Style.PRIMARY)
    return ui.screen(
        ui.heading(_daily_title(say, day)),
        *(lines or [say("puzzle-nobody-yet")]),
        say("puzzle-streak", days=streak) if streak else None,
        ui.row(share) if streak else None,
    )


def _ending(say: Say, theme: Theme, key: str, play: Play) -> Screen:
    sheet = Sheet(play.puzzle, colours_of(play.solution), is_solution=True)
    time = _clock(round((play.ended_at or 0) - play.started_at))
    finds = [
        say(
            "puzzle-found",
            player=say("match-someone") if who == NOBODY else ui.mention(who),
            cells=cells,
        )
        for who, cells in play.finds()[:_FINDERS_SHOWN]
    ]
    again = _control(say, key, "puzzle-again", Style.PRIMARY) if play.level else None
    return ui.screen(
        ui.heading(_title(say, play)),
        picture(say, sheet, theme),
        say("puzzle-solved", time=time, hints=play.hints)
        if play.is_solved
        else say("puzzle-gave-up"),
        *finds,
        ui.row(_results_button(say, play.day) if play.day else again),
        accent=Accent.GOOD if play.is_solved else Accent.WARNING,
    )


def _clue_menus(say: Say, key: str, play: Play) -> list[Part]:
    labels = {
        clue: say("puzzle-clue-option", cell=cell_name(clue), value=value)
        for clue, value in play.puzzle.clues().items()
        if clue_state(play.puzzle, play.colours, clue) is ClueState.OPEN
    }
    return _menus(
        say,
        ui.custom_id("puzzle-complete", key),
        f"✨ {say('puzzle-complete')}",
        labels,
        _CLUES_AT_ONCE,
    )


def _painting_controls(say: Say, theme: Theme, key: str, play: Play) -> list[Part]:
    """Most steps need both colours, so both have menus at once wherever there is room."""
    emoji = EMOJI[theme]
    marks = {Brush.RED: emoji.red, Brush.BLACK: emoji.black, Brush.ERASE: emoji.open}

    def menus(brush: Brush) -> list[Part]:
        cells = (
            c for c in play.puzzle.whole.cells() if (c in play.colours) == (brush is Brush.ERASE)
        )
        # The brush is in the ID, so a pick does what the player saw, whoever changes it next.
        custom_id, title = ui.custom_id("puzzle-paint", key, brush), say(f"puzzle-paint-{brush}")
        labels = {cell: cell_name(cell) for cell in cells}
        return _menus(say, custom_id, f"{marks[brush]} {title}", labels, ui.MAX_OPTIONS)

    labels = {brush: say(f"puzzle-brush-{brush}") for brush in Brush}
    current, shown = play.brush, menus(play.brush)
    if len(both := menus(Brush.RED) + menus(Brush.BLACK)) <= _MENUS_FOR_BOTH_COLOURS:
        labels = {Brush.RED: say("puzzle-brush-both"), Brush.ERASE: labels[Brush.ERASE]}
        if current is not Brush.ERASE:
            current, shown = Brush.RED, both
    brushes = (
        ui.button(
            label,
            ui.custom_id("puzzle-brush", key, brush),
            Style.PRIMARY if brush is current else Style.PLAIN,
        )
        for brush, label in labels.items()
    )
    return [ui.row(*brushes, _control(say, key, "puzzle-type")), *shown]


def _menus(say: Say, custom_id: str, title: str, labels: dict[Cell, str], most: int) -> list[Part]:
    """As few menus as will hold the cells, each with whole rows, so that a cell is easy to find."""
    groups: list[list[Cell]] = [[]]
    for _, in_row in groupby(labels, key=itemgetter(0)):
        cells = list(in_row)
        if len(groups[-1]) + len(cells) > ui.MAX_OPTIONS:
            groups.append([])
        groups[-1] += cells
    menus: list[Part] = []
    for number, group in enumerate(filter(None, groups)):
        first, last = group[0][0], group[-1][0]
        span = str(first) if first == last else f"{first}–{last}"
        rows = say("puzzle-rows", span=span, count=last - first + 1) if groups[1:] else ""
        options = {ui.custom_id(str(row), column): labels[row, column] for row, column in group}
        menus.append(ui.select(ui.custom_id(custom_id, number), title + rows, options, most=most))
    return menus


def _title(say: Say, play: Play) -> str:
    parts = [
        _daily_title(say, play.day) if play.day else say("puzzle-title"),
        f"{play.puzzle.height}×{play.puzzle.width}",
        say("grid-level", level=play.level) if play.level else "",
    ]
    return " · ".join(filter(None, parts))


def _daily_title(say: Say, day: int) -> str:
    return say("puzzle-daily-title", date=date.fromordinal(day).isoformat())


def _daily_controls(say: Say, day: int) -> Component | None:
    play = ui.button(say("puzzle-button-today"), ui.custom_id("daily-play"), Style.PRIMARY)
    return ui.row(play, _results_button(say, day))


def _results_button(say: Say, day: int) -> Component:
    return ui.button(say("puzzle-button-board"), ui.custom_id("daily-board", day))


def _result(say: Say, finish: Finish) -> str:
    return say("puzzle-result", time=_clock(finish.seconds), hints=finish.hints)


def _clock(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def _control(say: Say, key: str, route: str, style: Style = Style.PLAIN) -> Component:
    label = say(route.replace("puzzle-", "puzzle-button-"))
    return ui.button(label, ui.custom_id(route, key), style)
