"""A puzzle's shared board and its ending, and the parts that the other screens share."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from bot.ui import components as ui
from bot.ui.components import Accent, Component, Screen, Style
from bot.ui.context import RenderContext
from bot.ui.grid.png import Size, picture, plain_png
from bot.ui.grid.sheet import Sheet
from bot.ui.translator import Translator, quote
from core.gallery import pictures
from core.grid.making.from_picture import Made
from core.grid.playing.challenge import Challenge
from core.grid.playing.play import GeneratedPuzzle, Play
from core.grid.position import Position
from core.grid.puzzle import Level, Puzzle, colours_of

_MAX_SCORES_SHOWN = 20
BOARD_CANVAS = 372, 328


class Stakes(NamedTuple):
    """What solving a puzzle counts for, on one server at one time."""

    challenge: Challenge | None = None
    """The challenge that it is an attempt at."""
    is_ranked: bool = False
    """Whether it is a daily whose day still runs here."""
    is_late: bool = False
    """Whether it is a daily whose day has ended here."""
    is_counted: bool = False
    """Whether solving it may still go on a ranking or a post, anywhere."""


NO_STAKES = Stakes()


def shared_board(context: RenderContext, play: Play) -> Screen:
    """Return what the channel sees of a shared puzzle. Each player taps on a pad of their own."""
    tr = context.tr
    if play.is_over:
        return ending(context, play)
    is_full = len(play.shown) == play.puzzle.height * play.puzzle.width
    return ui.screen(
        ui.heading(title(tr, play)),
        ui.small(progress(tr, play)),
        picture(tr, sheet_of(play), context.theme, canvas=BOARD_CANVAS),
        tr("puzzle-full-but-wrong") if is_full else ui.small(tr("puzzle-join-in")),
        ui.row(
            button(context, "play", "puzzle-join", style=Style.PRIMARY),
            button(context, "give-up", "puzzle-give-up"),
        ),
        accent=None,
    )


def ending(
    context: RenderContext, play: Play, stakes: Stakes = NO_STAKES, *, is_board: bool = True
) -> Screen:
    """Return the screen of a finished puzzle: its picture, how it ended and who helped."""
    tr = context.tr
    if play.is_removed:
        return ui.screen(tr("puzzle-closed"))
    if play.is_solved:
        time = duration(round((play.ended_at or 0) - play.started_at))
        outcome = tr("puzzle-solved", time=time, hints=play.hints)
    else:
        outcome = tr("puzzle-gave-up-daily" if stakes.is_ranked else "puzzle-gave-up")
    scores = [
        tr("puzzle-found", player=ui.mention(player), cells=cells)
        for player, cells in play.scores()[:_MAX_SCORES_SHOWN]
    ]
    again = button(context, "again", "puzzle-again", style=Style.PRIMARY)
    # Only the board offers another, since one begun from a pad would leave the others out.
    offers_another = is_board and play.level and not play.day
    return ui.screen(
        ui.heading(title(tr, play, stakes)),
        solution_image(context, play),
        artwork_name(tr, play.artwork),
        outcome,
        *(() if play.is_solo else scores),
        ui.row(results_button(tr, play.day) if play.day else None),
        *((ui.small(tr("puzzle-other-sizes")), ui.row(again)) if offers_another else ()),
        accent=Accent.GOOD if play.is_solved else Accent.WARNING,
    )


def confirm_give_up(context: RenderContext, play: Play, stakes: Stakes, back: Component) -> Screen:
    tr, sure = context.tr, button(context, "give-up", "puzzle-reveal", style=Style.DANGER)
    question = tr("puzzle-sure-daily" if stakes.is_ranked else "puzzle-sure")
    for_all = None if play.is_solo else tr("puzzle-ends-for-all")
    return ui.screen(question, for_all, ui.row(back, sure), accent=Accent.WARNING)


def choice_of_puzzles(tr: Translator, plays: Mapping[str, tuple[Play, Stakes]]) -> Screen:
    """Return a menu of games to resume. They are numbered, since two may look alike."""
    labels = {}
    for number, (key, (play, stakes)) in enumerate(plays.items(), 1):
        kind = tr("puzzle-own" if play.is_solo else "puzzle-shared")
        kind = daily_title(tr, play.day) if play.day else kind
        name = stakes.challenge.title if stakes.challenge else kind
        about = size_and_level(tr, play.puzzle, play.level)
        labels[key] = f"{number}. {name} · {about} · {progress(tr, play)}"[: ui.MAX_OPTION_LABEL]
    return ui.screen(ui.select(ui.custom_id("puzzle-resume"), tr("puzzle-which"), labels))


def solution_image(
    context: RenderContext,
    game: Play | Challenge | GeneratedPuzzle | Made,
    canvas: Size = (480, 360),
) -> ui.File:
    """Draw a solution, marking any cells in which it differs from its maker's picture."""
    changed = game.changed if isinstance(game, Made) else ()
    is_red = Position(game.puzzle).is_original
    sheet = Sheet(game.puzzle, colours_of(game.solution), trouble=changed, is_in_play=not is_red)
    png = plain_png(sheet, context.theme, canvas)
    return ui.File("picture.png", png, context.tr("puzzle-picture"))


def artwork_name(tr: Translator, key: str | None) -> str | None:
    """Return the line that names a gallery picture, if the puzzle was made from one."""
    artwork = pictures.by_key(key) if key else None
    return f"🖼️ **{artwork.names[tr.language]}**" if artwork else None


def sheet_of(play: Play) -> Sheet:
    """Return the board as the players see it, ready to draw."""
    return Sheet(play.puzzle, play.shown, is_black_on_white=True, is_in_play=True)


def progress(tr: Translator, play: Play) -> str:
    """Say how many cells are settled, and how many hints were used."""
    cells = play.puzzle.height * play.puzzle.width
    return tr("puzzle-progress", done=len(play.shown), cells=cells, hints=play.hints)


def title(tr: Translator, play: Play, stakes: Stakes = NO_STAKES) -> str:
    """Return the line that names a game, with its size and level."""
    about = size_and_level(tr, play.puzzle, play.level)
    if (challenge := stakes.challenge) and challenge.maker:
        maker = tr("puzzle-maker", player=ui.mention(challenge.maker))
        return f"{quote(challenge.title)} {maker} · {about}"
    if play.day:
        practice = f" · {tr('puzzle-practice')}" if stakes.is_late else ""
        return f"{daily_title(tr, play.day)}{practice} · {about}"
    is_pattern = play.level and not (play.artwork or play.challenge)
    return f"{tr('puzzle-pattern' if is_pattern else 'puzzle-title')} · {about}"


def size_and_level(tr: Translator, puzzle: Puzzle, level: Level | None) -> str:
    size = f"{puzzle.height}×{puzzle.width}"
    return f"{size} · {tr('grid-level', level=level)}" if level else size


def daily_title(tr: Translator, day: int) -> str:
    return tr("puzzle-daily-title", date=date.fromordinal(day).isoformat())


def button(
    context: RenderContext, name: str, route: str, *arguments: object, style: Style = Style.PLAIN
) -> Component:
    """Return a button labelled `puzzle-button-NAME`, whose route gets the game's key first."""
    custom_id = ui.custom_id(route, context.key, *arguments)
    return ui.button(context.tr(f"puzzle-button-{name}"), custom_id, style)


def results_button(tr: Translator, day: int) -> Component:
    return ui.button(tr("puzzle-button-board"), ui.custom_id("daily-board", day))


def duration(seconds: int) -> str:
    """Format a time as `m:ss` or `h:mm:ss`."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
