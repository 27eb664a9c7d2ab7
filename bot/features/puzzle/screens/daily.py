"""The daily puzzle's post and results."""

from collections.abc import Mapping, Sequence

from bot import ui
from bot.features.puzzle.screens import board as board_screens
from bot.locales import Say
from bot.preferences import Theme
from bot.ui import Accent, Component, Part, Screen, Style
from bot.ui.grid.sheet import Sheet
from core.grid.playing.daily import FINISHES_SHOWN, Finish, ServerDay
from core.grid.puzzle import colours_of

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_YESTERDAY_CANVAS = 480, 240


def post(say: Say, theme: Theme, news: ServerDay, names: Mapping[int, str]) -> Screen:
    """Yesterday comes first, so that today's button is at the foot of the channel."""
    today, finishes = news.today, news.finishes
    about = board_screens.size_and_level(say, today.puzzle, today.level)
    return ui.screen(
        *_yesterday(say, theme, news, names),
        ui.heading(board_screens.daily_title(say, news.day)),
        say("puzzle-announcement", about=about),
        say("puzzle-server-streak", days=news.streak) if news.streak else None,
        f"**{say('puzzle-solvers', count=len(finishes))}**" if finishes else None,
        *_ranking(say, finishes, names, most=FINISHES_SHOWN),
        _controls(say, news.day),
    )


def shared_result(say: Say, day: int, finish: Finish, name: str, streak: int) -> Screen:
    return ui.screen(
        ui.heading(board_screens.daily_title(say, day)),
        f"**{name}** {_result(say, finish)}",
        say("puzzle-streak", days=streak),
        _controls(say, day),
        accent=Accent.GOOD,
    )


def results(
    say: Say,
    day: int,
    finishes: Sequence[Finish],
    names: Mapping[int, str],
    streak: int,
) -> Screen:
    """It lists those who have a name in `names`, wherever they stand."""
    share = ui.button(say("puzzle-button-share"), ui.custom_id("daily-share", day), Style.PRIMARY)
    return ui.screen(
        ui.heading(board_screens.daily_title(say, day)),
        *(_ranking(say, finishes, names) or [say("puzzle-nobody-yet")]),
        say("puzzle-streak", days=streak) if streak else None,
        ui.row(share) if streak else None,
    )


def _yesterday(say: Say, theme: Theme, news: ServerDay, names: Mapping[int, str]) -> list[Part]:
    if not (daily := news.yesterday):
        return []
    answer = Sheet(daily.puzzle, colours_of(daily.solution))
    return [
        " ".join(
            filter(None, [say("puzzle-yesterday"), board_screens.artwork_name(say, daily.artwork)])
        ),
        board_screens.revealed(say, answer, theme, _YESTERDAY_CANVAS),
        *_ranking(say, news.podium, names),
    ]


def _ranking(
    say: Say, finishes: Sequence[Finish], names: Mapping[int, str], most: int | None = None
) -> list[str]:
    return [
        f"{_MEDALS.get(place, f'**{place}.**')} {names[finish.person]} {_result(say, finish)}"
        for place, finish in enumerate(finishes[:most], 1)
        if finish.person in names
    ]


def _controls(say: Say, day: int) -> Component | None:
    play = ui.button(say("puzzle-button-today"), ui.custom_id("daily-play"), Style.PRIMARY)
    return ui.row(play, board_screens.results_button(say, day))


def _result(say: Say, finish: Finish) -> str:
    return say("puzzle-result", time=board_screens.duration(finish.seconds), hints=finish.hints)
