"""A puzzle's shared board and its ending, and the parts that the other screens share."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from bot.runtime.preferences import Theme
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Screen, Style
from bot.ui.context import RenderContext
from bot.ui.grid.png import Size, picture, plain_png
from bot.ui.grid.sheet import Sheet
from bot.ui.translator import Translator, quote
from core.gallery import pictures
from core.grid.playing.challenge import Challenge
from core.grid.playing.play import Play
from core.grid.position import Position
from core.grid.puzzle import Level, Picture, Puzzle, colours_of

_FINDERS_SHOWN = 20
BOARD_CANVAS = 372, 328
_PICTURE_CANVAS = 480, 360


class Standing(NamedTuple):
    """What a play counts for, here and now."""

    made: Challenge | None = None
    """The published puzzle that it answers."""
    is_ranked: bool = False
    """Whether it is a daily whose day still runs here."""
    is_late: bool = False
    """Whether it is a daily whose day has ended here."""
    is_counted: bool = False
    """Whether solving it may still go on a ranking or a post, anywhere."""


UNCOUNTED = Standing()


def shared_board(context: RenderContext, play: Play) -> Screen:
    """What the channel sees of a shared puzzle. Each player taps on a pad of their own."""
    tr, key = context.tr, context.key
    if play.is_over:
        return ending(context, play)
    return ui.screen(
        ui.heading(title(tr, play)),
        ui.small(progress(tr, play)),
        picture(tr, sheet_of(play), context.theme, canvas=BOARD_CANVAS),
        warning(tr, play) or ui.small(tr("puzzle-join-in")),
        ui.row(
            ui.button(tr("puzzle-button-play"), ui.custom_id("puzzle-join", key), Style.PRIMARY),
            ui.button(tr("puzzle-button-give-up"), ui.custom_id("puzzle-give-up", key)),
        ),
        accent=None,
    )


def ending(
    context: RenderContext, play: Play, standing: Standing = UNCOUNTED, *, is_board: bool = True
) -> Screen:
    """Only the board offers another, since one begun from a pad would leave the others out."""
    tr = context.tr
    if play.is_removed:
        return ui.screen(tr("puzzle-closed"))
    if play.is_solved:
        time = duration(round((play.ended_at or 0) - play.started_at))
        outcome = tr("puzzle-solved", time=time, hints=play.hints)
    else:
        outcome = tr("puzzle-gave-up-daily" if standing.is_ranked else "puzzle-gave-up")
    finds = [
        tr("puzzle-found", player=ui.mention(player), cells=cells)
        for player, cells in play.finds()[:_FINDERS_SHOWN]
    ]
    again = ui.button(
        tr("puzzle-button-again"), ui.custom_id("puzzle-again", context.key), Style.PRIMARY
    )
    offers_another = is_board and play.level and not play.day
    return ui.screen(
        ui.heading(title(tr, play, standing)),
        hidden_picture(context, play),
        artwork_name(tr, play.artwork),
        outcome,
        *(() if play.is_solo else finds),
        ui.row(results_button(tr, play.day) if play.day else None),
        *((ui.small(tr("puzzle-other-sizes")), ui.row(again)) if offers_another else ()),
        accent=Accent.GOOD if play.is_solved else Accent.WARNING,
    )


def confirm_give_up(
    tr: Translator, key: str, play: Play, standing: Standing, back: Component
) -> Screen:
    sure = ui.button(tr("puzzle-button-give-up"), ui.custom_id("puzzle-reveal", key), Style.DANGER)
    question = tr("puzzle-sure-daily" if standing.is_ranked else "puzzle-sure")
    for_all = None if play.is_solo or play.day else tr("puzzle-ends-for-all")
    return ui.screen(question, for_all, ui.row(back, sure), accent=Accent.WARNING)


def choice_of_puzzles(tr: Translator, plays: Mapping[str, tuple[Play, Challenge | None]]) -> Screen:
    """The latest comes first, and the numbers tell two that are alike apart."""
    labels = {}
    for number, (key, (play, made)) in enumerate(plays.items(), 1):
        kind = tr("puzzle-own" if play.is_solo else "puzzle-shared")
        name = made.title if made else daily_title(tr, play.day) if play.day else kind
        about = size_and_level(tr, play.puzzle, play.level)
        labels[key] = f"{number}. {name} · {about} · {progress(tr, play)}"[: ui.MAX_OPTION_LABEL]
    return ui.screen(ui.select(ui.custom_id("puzzle-resume"), tr("puzzle-which"), labels))


def revealed(
    tr: Translator, answer: Sheet, theme: Theme, canvas: Size = _PICTURE_CANVAS
) -> ui.File:
    return ui.File("picture.png", plain_png(answer, theme, canvas), tr("puzzle-picture"))


def answer_of(puzzle: Puzzle, solution: Picture) -> Sheet:
    """The original puzzle's is red and black."""
    return Sheet(puzzle, colours_of(solution), is_in_play=not Position(puzzle).is_original)


def hidden_picture(context: RenderContext, play: Play) -> ui.File:
    return revealed(context.tr, answer_of(play.puzzle, play.solution), context.theme)


def artwork_name(tr: Translator, key: str | None) -> str | None:
    artwork = pictures.by_key(key) if key else None
    return f"🖼️ **{artwork.name(tr.language)}**" if artwork else None


def sheet_of(play: Play) -> Sheet:
    return Sheet(play.puzzle, play.shown, is_black_on_white=True, is_in_play=True)


def warning(tr: Translator, play: Play) -> str | None:
    return tr("puzzle-full-but-wrong") if play.is_full else None


def progress(tr: Translator, play: Play) -> str:
    cells = play.puzzle.height * play.puzzle.width
    return tr("puzzle-progress", done=len(play.shown), cells=cells, hints=play.hints)


def title(tr: Translator, play: Play, standing: Standing = UNCOUNTED) -> str:
    about = size_and_level(tr, play.puzzle, play.level)
    if (made := standing.made) and made.maker:
        maker = tr("puzzle-maker", player=ui.mention(made.maker))
        return f"{quote(made.title)} {maker} · {about}"
    kind = (
        "puzzle-pattern" if play.level and not (play.artwork or play.challenge) else "puzzle-title"
    )
    name = daily_title(tr, play.day) if play.day else tr(kind)
    return " · ".join([name, *([tr("puzzle-practice")] if standing.is_late else []), about])


def size_and_level(tr: Translator, puzzle: Puzzle, level: Level | None) -> str:
    size = f"{puzzle.height}×{puzzle.width}"
    return f"{size} · {tr('grid-level', level=level)}" if level else size


def daily_title(tr: Translator, day: int) -> str:
    return tr("puzzle-daily-title", date=date.fromordinal(day).isoformat())


def results_button(tr: Translator, day: int) -> Component:
    return ui.button(tr("puzzle-button-board"), ui.custom_id("daily-board", day))


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
