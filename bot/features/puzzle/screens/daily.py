"""The daily puzzle's post and results."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot import ui
from bot.features.puzzle.screens import board as board_screens
from bot.locales import Say
from bot.preferences import Theme
from bot.ui import Accent, Component, Part, Screen, Style
from core.grid.playing.daily import FINISHES_SHOWN, Finish, Regular, Results, ServerDay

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


def results(say: Say, found: Results, names: Mapping[int, str], *, is_late: bool = False) -> Screen:
    """It lists those who have a name in `names`, wherever they stand."""
    target = ui.custom_id("daily-share", found.day)
    share = ui.button(say("puzzle-button-share"), target, Style.PRIMARY)
    return ui.screen(
        ui.heading(board_screens.daily_title(say, found.day)),
        say("puzzle-late") if is_late else None,
        *(_ranking(say, found.finishes, names) or [say("puzzle-nobody-yet")]),
        ui.small(say("puzzle-medals")),
        say("puzzle-streak", days=found.streak) if found.streak else None,
        f"**{say('puzzle-week')}**" if found.week else None,
        *(_regular(say, each, names[each.person]) for each in found.week),
        ui.row(share) if found.is_solved else None,
    )


def _regular(say: Say, regular: Regular, name: str) -> str:
    medals = "".join(_MEDALS[place] for place in regular.medals)
    return f"{name} · {say('puzzle-days', days=regular.days)} {medals}".rstrip()


def _yesterday(say: Say, theme: Theme, news: ServerDay, names: Mapping[int, str]) -> list[Part]:
    if not (daily := news.yesterday):
        return []
    answer = board_screens.answer_of(daily.puzzle, daily.solution)
    picture = board_screens.revealed(say, answer, theme, _YESTERDAY_CANVAS)
    name = board_screens.artwork_name(say, daily.artwork)
    if news.is_yesterday_running:
        picture, name = replace(picture, is_spoiler=True), name and f"||{name}||"
    heading = " ".join(filter(None, [say("puzzle-yesterday"), name]))
    return [heading, picture, *_ranking(say, news.podium, names)]


def _ranking(
    say: Say, finishes: Sequence[Finish], names: Mapping[int, str], most: int | None = None
) -> list[str]:
    return [
        f"{_place(place, finish)} {names[finish.person]} {_result(say, finish)}"
        for place, finish in enumerate(finishes[:most], 1)
        if finish.person in names
    ]


def _place(place: int, finish: Finish) -> str:
    return _MEDALS[place] if place in _MEDALS and not finish.hints else f"**{place}.**"


def _controls(say: Say, day: int) -> Component | None:
    play = ui.button(say("puzzle-button-play"), ui.custom_id("daily-play", day), Style.PRIMARY)
    return ui.row(play, board_screens.results_button(say, day))


def _result(say: Say, finish: Finish) -> str:
    time = board_screens.duration(finish.seconds)
    return say("puzzle-result", time=time, hints=finish.hints)
