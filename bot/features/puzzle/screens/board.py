"""A puzzle's shared board and its ending, and the parts that the other screens share."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from bot.runtime.days import FIRST_DAY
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
from core.grid.puzzle import GeneratedPuzzle, Level, Puzzle, colours_of

_MAX_SCORES_SHOWN = 20
BOARD_CANVAS = 372, 328


class Scene(NamedTuple):
    """A game to draw, and what solving it counts for on one server at one time."""

    context: RenderContext
    play: Play
    challenge: Challenge | None = None
    today: int = 0
    is_late: bool = False
    """Whether it is a daily that was not finished before its day ended."""

    @property
    def is_ranked(self) -> bool:
        return bool(self.play.day) and not self.is_late

    @property
    def sheet(self) -> Sheet:
        return Sheet(self.play.position.marked(self.play.shown), is_in_play=True)

    @property
    def title(self) -> str:
        """The line that names the game, with its size and level."""
        tr, play = self.context.tr, self.play
        if self.challenge and self.challenge.maker:
            maker = tr("puzzle-maker", player=ui.mention(self.challenge.maker))
            name = f"{quote(self.challenge.title)} {maker}"
        elif play.day:
            name = daily_title(tr, play.day) + f" · {tr('puzzle-practice')}" * self.is_late
        else:
            is_pattern = play.level and not (play.artwork or play.challenge)
            name = tr("puzzle-pattern" if is_pattern else "puzzle-title")
        return f"{name} · {size_and_level(tr, play.puzzle, play.level)}"

    @property
    def progress(self) -> str:
        return self.context.tr("puzzle-progress", percent=self.play.percent, hints=self.play.hints)


def shared_board(scene: Scene) -> Screen:
    """Return what the channel sees of a shared puzzle. Each player taps on a pad of their own."""
    context, tr = scene.context, scene.context.tr
    if scene.play.is_over:
        return ending(scene, is_board=True)
    return ui.screen(
        ui.heading(scene.title),
        ui.small(scene.progress),
        picture(tr, scene.sheet, context.theme, canvas=BOARD_CANVAS),
        tr("puzzle-full-but-wrong") if scene.play.percent == 100 else tr("puzzle-join-in"),
        ui.row(
            button(context, "play", "puzzle-join", style=Style.PRIMARY),
            button(context, "reveal", "puzzle-ask", "", "reveal"),
        ),
        accent=None,
    )


def ending(scene: Scene, *, is_board: bool) -> Screen:
    """Return the screen of a finished puzzle: its picture, how it ended, and what to play next."""
    context, play, tr = scene.context, scene.play, scene.context.tr
    if play.is_removed:
        return ui.screen(tr("puzzle-closed"))
    solved = tr("puzzle-solved", result=result(tr, play.seconds, play.hints))
    parts: list[ui.Part] = [solved if play.is_solved else tr("puzzle-gave-up")]
    for player, cells in () if play.is_solo else play.scores()[:_MAX_SCORES_SHOWN]:
        parts.append(tr("puzzle-found", player=ui.mention(player), cells=cells))
    if play.day:
        today = ui.button(tr("puzzle-button-today"), "daily-play", style=Style.PRIMARY)
        parts += [
            tr("puzzle-late") if scene.is_late and play.is_solved else None,
            tr("puzzle-next-at-midnight") if play.day == scene.today else None,
            other_days(tr, "daily-play", play.day, scene.today),
            ui.row(results_button(tr, play.day), today if play.day < scene.today else None),
        ]
    elif is_board and play.level:  # Another that began on a pad would leave the others out.
        again = button(context, "again", "puzzle-again", style=Style.PRIMARY)
        parts += [ui.small(tr("puzzle-other-sizes")), ui.row(again)]
    return ui.screen(
        ui.heading(scene.title),
        solution_image(context, play),
        artwork_name(tr, play.artwork),
        *parts,
        accent=Accent.GOOD if play.is_solved else Accent.WARNING,
    )


def choice_of_puzzles(tr: Translator, scenes: Sequence[Scene]) -> Screen:
    """Return a menu of games to resume. They are numbered, since two may look alike."""
    labels = {}
    for number, scene in enumerate(scenes, 1):
        play = scene.play
        kind = tr("puzzle-own" if play.is_solo else "puzzle-shared")
        kind = daily_title(tr, play.day) if play.day else kind
        name = scene.challenge.title if scene.challenge else kind
        about = f"{size_and_level(tr, play.puzzle, play.level)} · {scene.progress}"
        labels[scene.context.key] = f"{number}. {name} · {about}"[: ui.MAX_OPTION_LABEL]
    return ui.screen(ui.select("puzzle-resume", tr("puzzle-which"), labels))


def solution_image(
    context: RenderContext, game: Play | Challenge | GeneratedPuzzle, canvas: Size = (480, 360)
) -> ui.File:
    """Draw a solution, marking any cells in which it differs from its maker's picture."""
    changed = game.changed if isinstance(game, GeneratedPuzzle) else ()
    solved = Position(game.puzzle, colours_of(game.solution))
    sheet = Sheet(solved, trouble=changed, is_in_play=not solved.is_original)
    png = plain_png(sheet, context.theme, canvas)
    return ui.File("picture.png", png, context.tr("puzzle-picture"))


def artwork_name(tr: Translator, key: str | None) -> str | None:
    """Return the line that names a gallery picture, if the puzzle was made from one."""
    artwork = pictures.gallery().get(key) if key else None
    return f"🖼️ **{artwork.names[tr.language]}**" if artwork else None


def size_and_level(tr: Translator, puzzle: Puzzle, level: Level | None) -> str:
    size = f"{puzzle.height}×{puzzle.width}"
    return f"{size} · {tr('grid-level', level=level)}" if level else size


def daily_title(tr: Translator, day: int) -> str:
    return tr("puzzle-daily-title", date=date.fromordinal(day).isoformat())


def result(tr: Translator, seconds: int, hints: int) -> str:
    """Say how long a solve took, as `m:ss` or `h:mm:ss`, and with how many hints."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    time = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    return tr("puzzle-result", time=time, hints=hints)


def button(context: RenderContext, name: str, route: str, *ids: object, **looks: Any) -> Component:
    """Return a button labelled `puzzle-button-NAME`, whose route gets the game's key first."""
    return ui.button(context.tr(f"puzzle-button-{name}"), route, context.key, *ids, **looks)


def results_button(tr: Translator, day: int) -> Component:
    return ui.button(tr("puzzle-button-results"), "daily-board", day)


def other_days(tr: Translator, route: str, day: int, today: int) -> Component | None:
    """Return a row of buttons that take the route to the day before and after, if there is one."""
    before = ui.button(tr("puzzle-button-day-before"), route, day - 1)
    after = ui.button(tr("puzzle-button-day-after"), route, day + 1)
    return ui.row(before if day > FIRST_DAY.toordinal() else None, after if day < today else None)
