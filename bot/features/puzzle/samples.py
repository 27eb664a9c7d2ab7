"""One of each of this feature's screens."""

from dataclasses import replace
from datetime import date

from bot.features.puzzle import jobs
from bot.features.puzzle.screens import board, challenge, daily, pad
from bot.ui import components as ui
from bot.ui.context import RenderContext
from core.grid.playing.challenge import Challenge
from core.grid.playing.daily import DailyPost, Finish, Results, WeekRow
from core.grid.playing.pad import Pad
from core.grid.playing.play import Brush, Play
from core.grid.puzzle import Level, colours_of

_DAY = date(2005, 2, 5).toordinal()


def draw(context: RenderContext) -> dict[str, ui.Screen]:
    tr, key, (person, _) = context.tr, context.key, context.names
    new = jobs.from_seed(10, 10, Level.EASY, 1)
    play, finishes = Play.begin(new, person, 0), [Finish(person, 200, 1)]
    tapped = play.paint(person, [((10, 10), Brush.FILLED)], 0, corner=(7, 6))
    small = Play.begin(jobs.from_seed(5, 5, Level.EASY, 1), person, 0)
    published = Challenge(new.puzzle, new.solution, new.level, person, "Masume")
    draft = jobs.from_own_picture("/".join(new.solution), None, None, Level.MEDIUM, 1)
    post = DailyPost(_DAY, new, finishes, new, finishes, 2)
    results = Results(_DAY, finishes, [WeekRow(person, 2, (1, 3))], 2, True)
    return {
        "shared board": pad.board(context, play),
        "pad": pad.board(context, replace(play, is_solo=True)),
        "moved pad": pad.pad_screen(context, tapped, person, Pad()),
        "small pad": pad.board(context, replace(small, is_solo=True)),
        "tools": pad.tools(context, replace(play, day=_DAY), Pad(), board.NO_STAKES, is_host=True),
        "first hint": pad.confirm_help(context, Pad(), "hint"),
        "start over": pad.confirm_clear(context, Pad()),
        "give up": board.confirm_give_up(context, play, board.NO_STAKES, ui.cancel(tr)),
        "ending": pad.board(context, play.colour(person, colours_of(play.solution), 200)),
        "resume": board.choice_of_puzzles(tr, {key: (play, board.NO_STAKES)}),
        "daily post": daily.post(context, post),
        "results": daily.results(tr, results, context.names),
        "shared result": daily.shared_result(tr, _DAY, finishes[0], context.names[person], 2),
        "preview": challenge.preview(context, published.title, draft, Level.MEDIUM),
        "published": challenge.board(context, published),
        "take down": challenge.confirm_close(context, published),
    }
