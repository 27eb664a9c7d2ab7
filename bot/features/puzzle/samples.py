"""One of each of this feature's screens."""

from dataclasses import replace
from datetime import date

from bot.features.puzzle import jobs
from bot.features.puzzle.screens import board, challenge, daily, pad
from bot.ui import components as ui
from bot.ui.components import Screen
from bot.ui.context import RenderContext
from core.grid.playing.challenge import Challenge
from core.grid.playing.daily import Finish, Regular, Results, ServerDay
from core.grid.playing.moves import Brush
from core.grid.playing.pad import Pad
from core.grid.playing.play import Play
from core.grid.puzzle import Level, colours_of

_DAY = date(2005, 2, 5).toordinal()


def draw(context: RenderContext) -> dict[str, Screen]:
    tr, key, (person, _) = context.tr, context.key, context.names
    fresh = jobs.from_seed(10, 10, Level.EASY, 1)
    play, finishes = Play.begin(fresh, person, 0), [Finish(person, 200, 1)]
    tapped = play.paint(person, [((10, 10), Brush.FILLED)], 0, corner=(7, 6))
    small = Play.begin(jobs.from_seed(5, 5, Level.EASY, 1), person, 0)
    made = Challenge(fresh.puzzle, fresh.solution, fresh.level, person, "Masume")
    traced = jobs.from_own_picture("/".join(fresh.solution), None, None, Level.MEDIUM, 1)
    news = ServerDay(_DAY, fresh, finishes, fresh, finishes, 2)
    return {
        "shared board": pad.board(context, play),
        "pad": pad.board(context, replace(play, is_solo=True)),
        "moved pad": pad.pad_screen(context, tapped, person, Pad()),
        "small pad": pad.board(context, replace(small, is_solo=True)),
        "tools": pad.tools(context, replace(play, day=_DAY), Pad(), board.UNCOUNTED, is_host=True),
        "first hint": pad.confirm_help(context, Pad(), "hint"),
        "start over": pad.confirm_clear(context, Pad()),
        "give up": board.confirm_give_up(tr, key, play, board.UNCOUNTED, ui.cancel(tr)),
        "ending": pad.board(context, play.colour(person, colours_of(play.solution), 200)),
        "resume": board.choice_of_puzzles(tr, {key: (play, None)}),
        "daily post": daily.post(tr, context.theme, news, context.names),
        "results": daily.results(
            tr, Results(_DAY, finishes, [Regular(person, 2, (1, 3))], 2, True), context.names
        ),
        "shared result": daily.shared_result(tr, _DAY, finishes[0], context.names[person], 2),
        "preview": challenge.preview(context, made.title, traced, Level.MEDIUM),
        "published": challenge.board(context, made),
        "take down": challenge.confirm_close(context, made),
    }
