from dataclasses import replace
from datetime import date

from bot.features.puzzle import jobs
from bot.features.puzzle.screens import board, challenge, daily, pad
from bot.ui.grid.reasons import Stage
from core.grid.explaining.walks import walk
from core.grid.playing.challenge import Challenge
from core.grid.playing.daily import DailyPost, Finish, Leader, Results
from core.grid.playing.pad import Pad
from core.grid.playing.play import Brush, Play, strokes_of
from core.grid.puzzle import Level, colours_of

_DAY = date(2026, 1, 7).toordinal()


def draw(context):
    tr, (person, _) = context.tr, context.names
    new = jobs.from_seed(10, 10, Level.EASY, 1)
    play, finishes = Play.begin(new, person, 0), [Finish(person, 200, 0, 1)]
    small, large = (Play.begin(jobs.from_seed(n, n, Level.EASY, 1), person, 0) for n in (5, 15))
    tapped = board.Scene(context, large.paint(person, [((15, 15), Brush.FILLED)], 0, (12, 11)))
    solved = play.paint(person, strokes_of(colours_of(play.solution)), 200)
    ranked = board.Scene(context, replace(play, day=_DAY))
    past = board.Scene(context, replace(solved, day=_DAY, is_solo=True), None, _DAY + 2, True)
    published = Challenge(new.puzzle, new.solution, new.level, person, "Masume")
    draft = jobs.from_own_picture("/".join(new.solution), Level.MEDIUM, 1)
    step = walk(play.position).steps[0]
    results = Results(
        _DAY, _DAY + 1, finishes, [Leader(finishes[0].person, 2, finishes * 2)], 2, True
    )
    return {
        "shared board": pad.board(context, play),
        "pad": pad.board(context, replace(play, is_solo=True)),
        "moved pad": pad.pad_screen(tapped, person),
        "small pad": pad.board(context, replace(small, is_solo=True)),
        "tools": pad.tools(ranked._replace(is_late=True), Pad()),
        **{tool: pad.question(ranked, "", tool) for tool in ("hint", *pad.HOSTS_TOOLS)},
        "hint's reason": pad.hint_screen(context, play.position, step, Stage.WHY, ""),
        "ending": pad.board(context, solved),
        "past day": board.ending(past, is_board=True),
        "resume": board.choice_of_puzzles(tr, [tapped]),
        "daily post": daily.post(context, DailyPost(_DAY, new, finishes, new, finishes, 2, True)),
        "results": daily.results(tr, results, context.names, None),
        "shared result": daily.shared_result(tr, _DAY, finishes[0], context.names[person], 2),
        "preview": challenge.preview(context, published.title, draft, Level.MEDIUM),
        "published": challenge.board(context, published),
        "take down": challenge.confirm_close(context, published),
    }
