"""A puzzle's shared board and its ending, and the parts that the other screens share."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from bot import ui
from bot.gallery import pictures
from bot.locales import Say
from bot.preferences import Theme
from bot.ui import Accent, Component, Screen, Style
from bot.ui.grid.png import Size, picture, plain_png
from bot.ui.grid.sheet import Sheet, hint_sheet
from bot.ui.grid.words import describe_hint
from bot.ui.look import Look
from core.grid.playing.play import Checked, Play
from core.grid.puzzle import Level, Puzzle, colours_of

_FINDERS_SHOWN = 20
BOARD_CANVAS = 372, 328
_PICTURE_CANVAS = 480, 360


def shared_board(look: Look, play: Play) -> Screen:
    """What the channel sees of a shared puzzle. Each player taps on a pad of their own."""
    say, key = look.say, look.key
    if play.is_over:
        return ending(look, play)
    return ui.screen(
        ui.heading(title(say, play)),
        ui.small(progress(say, play)),
        picture(say, sheet_of(play), look.theme, canvas=BOARD_CANVAS),
        news(say, play) or ui.small(say("puzzle-join-in")),
        ui.row(
            ui.button(say("puzzle-button-play"), ui.custom_id("puzzle-join", key), Style.PRIMARY),
            ui.button(say("puzzle-button-give-up"), ui.custom_id("puzzle-give-up", key)),
        ),
        accent=None,
    )


def ending(look: Look, play: Play) -> Screen:
    say = look.say
    if play.is_removed:
        return ui.screen(say("puzzle-closed"))
    if play.is_solved:
        time = duration(round((play.ended_at or 0) - play.started_at))
        outcome = say("puzzle-solved", time=time, hints=play.hints)
    else:
        outcome = say("puzzle-gave-up-daily" if play.day else "puzzle-gave-up")
    finds = [
        say("puzzle-found", player=ui.mention(player), cells=cells)
        for player, cells in play.finds()[:_FINDERS_SHOWN]
    ]
    again = ui.button(
        say("puzzle-button-again"), ui.custom_id("puzzle-again", look.key), Style.PRIMARY
    )
    return ui.screen(
        ui.heading(title(say, play)),
        hidden_picture(look, play),
        artwork_name(say, play.artwork),
        outcome,
        *(() if play.is_solo else finds),
        ui.row(results_button(say, play.day) if play.day else again if play.level else None),
        accent=Accent.GOOD if play.is_solved else Accent.WARNING,
    )


def confirm_give_up(say: Say, key: str, play: Play, back: Component | None) -> Screen:
    sure = ui.button(say("puzzle-button-give-up"), ui.custom_id("puzzle-reveal", key), Style.DANGER)
    question = say("puzzle-sure-daily" if play.day else "puzzle-sure")
    return ui.screen(question, ui.row(back, sure), accent=Accent.WARNING)


def choice_of_puzzles(say: Say, plays: Mapping[str, Play]) -> Screen:
    labels = {key: f"{title(say, play)} · {progress(say, play)}" for key, play in plays.items()}
    return ui.screen(ui.select(ui.custom_id("puzzle-resume"), say("puzzle-which"), labels))


def revealed(say: Say, answer: Sheet, theme: Theme, canvas: Size = _PICTURE_CANVAS) -> ui.File:
    return ui.File("picture.png", plain_png(answer, theme, canvas), say("puzzle-picture"))


def hidden_picture(look: Look, play: Play) -> ui.File:
    answer = replace(Sheet.of(play.position), colours=colours_of(play.solution))
    return revealed(look.say, answer, look.theme)


def artwork_name(say: Say, key: str | None) -> str | None:
    artwork = pictures.by_key(key) if key else None
    return f"🖼️ **{artwork.name(say.language)}**" if artwork else None


def sheet_of(play: Play) -> Sheet:
    """The whole grid. A hint's cells are ringed, and left for the player to colour."""
    if play.advice is None or isinstance(play.advice, Checked):
        return Sheet.of(play.position)
    return replace(hint_sheet(play.position, play.advice), colours=play.colours, crop=None)


def news(say: Say, play: Play) -> str | None:
    if isinstance(play.advice, Checked):
        return say("puzzle-checked", mistakes=play.advice.mistakes)
    if play.advice:
        return "💡 " + describe_hint(say, play.position, play.advice)
    return say("puzzle-full-but-wrong") if play.is_full else None


def progress(say: Say, play: Play) -> str:
    cells = play.puzzle.height * play.puzzle.width
    return say("puzzle-progress", done=len(play.colours), cells=cells, hints=play.hints)


def title(say: Say, play: Play) -> str:
    name = daily_title(say, play.day) if play.day else say("puzzle-title")
    return f"{name} · {size_and_level(say, play.puzzle, play.level)}"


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
