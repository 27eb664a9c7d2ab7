"""One of each of this feature's screens."""

from dataclasses import replace
from datetime import date

from bot import ui
from bot.features.puzzle import jobs
from bot.features.puzzle.screens import board, challenge, daily, pad
from bot.ui import Screen
from bot.ui.look import Look
from core.grid.playing.challenge import Challenge
from core.grid.playing.daily import Finish, Regular, Results, ServerDay
from core.grid.playing.moves import Brush
from core.grid.playing.pad import Pad
from core.grid.playing.play import Play
from core.grid.puzzle import Level, colours_of

_DAY = date(2005, 2, 5).toordinal()


def draw(look: Look) -> dict[str, Screen]:
    say, key, (person, _) = look.say, look.key, look.names
    fresh = jobs.from_seed(10, 10, Level.EASY, 1)
    play, finishes = Play.begin(fresh, person, 0), [Finish(person, 200, 1)]
    tapped = play.paint(person, [((10, 10), Brush.RED)], 0, corner=(7, 6))
    small = Play.begin(jobs.from_seed(5, 5, Level.EASY, 1), person, 0)
    made = Challenge(fresh.puzzle, fresh.solution, fresh.level, person, "Masume")
    traced = jobs.from_own_picture("/".join(fresh.solution), None, None, Level.MEDIUM, 1)
    news = ServerDay(_DAY, fresh, finishes, fresh, finishes, 2)
    return {
        "shared board": pad.board(look, play),
        "pad": pad.board(look, replace(play, is_solo=True)),
        "moved pad": pad.pad_screen(look, tapped, person, Pad()),
        "small pad": pad.board(look, replace(small, is_solo=True)),
        "tools": pad.tools(look, replace(play, day=_DAY), Pad(), board.UNCOUNTED, is_host=True),
        "first hint": pad.confirm_help(look, Pad(), "hint"),
        "start over": pad.confirm_clear(look, Pad()),
        "give up": board.confirm_give_up(say, key, play, board.UNCOUNTED, ui.cancel(say)),
        "ending": pad.board(look, play.colour(person, colours_of(play.solution), 200)),
        "resume": board.choice_of_puzzles(say, {key: (play, None)}),
        "daily post": daily.post(say, look.theme, news, look.names),
        "results": daily.results(
            say, Results(_DAY, finishes, [Regular(person, 2, (1, 3))], 2, True), look.names
        ),
        "shared result": daily.shared_result(say, _DAY, finishes[0], look.names[person], 2),
        "preview": challenge.preview(look, made.title, traced, Level.MEDIUM),
        "published": challenge.board(look, made),
        "take down": challenge.confirm_close(look, made),
    }
