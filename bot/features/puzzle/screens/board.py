"""A puzzle's shared board and its ending, and the parts that the other screens share."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from bot import ui
from bot.gallery import pictures
from bot.locales import Say, quote
from bot.preferences import Theme
from bot.ui import Accent, Component, Screen, Style
from bot.ui.grid.png import Size, picture, plain_png
from bot.ui.grid.sheet import Sheet
from bot.ui.look import Look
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


def shared_board(look: Look, play: Play) -> Screen:
    """What the channel sees of a shared puzzle. Each player taps on a pad of their own."""
    say, key = look.say, look.key
    if play.is_over:
        return ending(look, play)
    return ui.screen(
        ui.heading(title(say, play)),
        ui.small(progress(say, play)),
        picture(say, sheet_of(play), look.theme, canvas=BOARD_CANVAS),
        warning(say, play) or ui.small(say("puzzle-join-in")),
        ui.row(
            ui.button(say("puzzle-button-play"), ui.custom_id("puzzle-join", key), Style.PRIMARY),
            ui.button(say("puzzle-button-give-up"), ui.custom_id("puzzle-give-up", key)),
        ),
        accent=None,
    )


def ending(
    look: Look, play: Play, standing: Standing = UNCOUNTED, *, is_board: bool = True
) -> Screen:
    """Only the board offers another, since one begun from a pad would leave the others out."""
    say = look.say
    if play.is_removed:
        return ui.screen(say("puzzle-closed"))
    if play.is_solved:
        time = duration(round((play.ended_at or 0) - play.started_at))
        outcome = say("puzzle-solved", time=time, hints=play.hints)
    else:
        outcome = say("puzzle-gave-up-daily" if standing.is_ranked else "puzzle-gave-up")
    finds = [
        say("puzzle-found", player=ui.mention(player), cells=cells)
        for player, cells in play.finds()[:_FINDERS_SHOWN]
    ]
    again = ui.button(
        say("puzzle-button-again"), ui.custom_id("puzzle-again", look.key), Style.PRIMARY
    )
    offers_another = is_board and play.level and not play.day
    return ui.screen(
        ui.heading(title(say, play, standing)),
        hidden_picture(look, play),
        artwork_name(say, play.artwork),
        outcome,
        *(() if play.is_solo else finds),
        ui.row(results_button(say, play.day) if play.day else None),
        *((ui.small(say("puzzle-other-sizes")), ui.row(again)) if offers_another else ()),
        accent=Accent.GOOD if play.is_solved else Accent.WARNING,
    )


def confirm_give_up(say: Say, key: str, play: Play, standing: Standing, back: Component) -> Screen:
    sure = ui.button(say("puzzle-button-give-up"), ui.custom_id("puzzle-reveal", key), Style.DANGER)
    question = say("puzzle-sure-daily" if standing.is_ranked else "puzzle-sure")
    for_all = None if play.is_solo or play.day else say("puzzle-ends-for-all")
    return ui.screen(question, for_all, ui.row(back, sure), accent=Accent.WARNING)


def choice_of_puzzles(say: Say, plays: Mapping[str, tuple[Play, Challenge | None]]) -> Screen:
    """The latest comes first, and the numbers tell two that are alike apart."""
    labels = {}
    for number, (key, (play, made)) in enumerate(plays.items(), 1):
        kind = say("puzzle-own" if play.is_solo else "puzzle-shared")
        name = made.title if made else daily_title(say, play.day) if play.day else kind
        about = size_and_level(say, play.puzzle, play.level)
        labels[key] = f"{number}. {name} · {about} · {progress(say, play)}"[: ui.MAX_OPTION_LABEL]
    return ui.screen(ui.select(ui.custom_id("puzzle-resume"), say("puzzle-which"), labels))


def revealed(say: Say, answer: Sheet, theme: Theme, canvas: Size = _PICTURE_CANVAS) -> ui.File:
    return ui.File("picture.png", plain_png(answer, theme, canvas), say("puzzle-picture"))


def answer_of(puzzle: Puzzle, solution: Picture) -> Sheet:
    """The original puzzle's is red and black."""
    return Sheet(puzzle, colours_of(solution), is_in_play=not Position(puzzle).is_original)


def hidden_picture(look: Look, play: Play) -> ui.File:
    return revealed(look.say, answer_of(play.puzzle, play.solution), look.theme)


def artwork_name(say: Say, key: str | None) -> str | None:
    artwork = pictures.by_key(key) if key else None
    return f"🖼️ **{artwork.name(say.language)}**" if artwork else None


def sheet_of(play: Play) -> Sheet:
    return Sheet(play.puzzle, play.shown, is_black_on_white=True, is_in_play=True)


def warning(say: Say, play: Play) -> str | None:
    return say("puzzle-full-but-wrong") if play.is_full else None


def progress(say: Say, play: Play) -> str:
    cells = play.puzzle.height * play.puzzle.width
    return say("puzzle-progress", done=len(play.shown), cells=cells, hints=play.hints)


def title(say: Say, play: Play, standing: Standing = UNCOUNTED) -> str:
    about = size_and_level(say, play.puzzle, play.level)
    if (made := standing.made) and made.maker:
        maker = say("puzzle-maker", player=ui.mention(made.maker))
        return f"{quote(made.title)} {maker} · {about}"
    kind = (
        "puzzle-pattern" if play.level and not (play.artwork or play.challenge) else "puzzle-title"
    )
    name = daily_title(say, play.day) if play.day else say(kind)
    return " · ".join([name, *([say("puzzle-practice")] if standing.is_late else []), about])


def size_and_level(say: Say, puzzle: Puzzle, level: Level | None) -> str:
    size = f"{puzzle.height}×{puzzle.width}"
    return f"{size} · {say('grid-level', level=level)}" if level else size


def daily_title(say: Say, day: int) -> str:
    return say("puzzle-daily-title", date=date.fromordinal(day).isoformat())


def results_button(say: Say, day: int) -> Component:
    return ui.button(say("puzzle-button-board"), ui.custom_id("daily-board", day))


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
