"""The daily puzzle's post and results."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.features.puzzle.screens import board as board_screens
from bot.runtime.preferences import Theme
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Part, Screen, Style
from bot.ui.translator import Translator
from core.grid.playing.daily import FINISHES_SHOWN, Finish, Regular, Results, ServerDay

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_YESTERDAY_CANVAS = 480, 240


def post(tr: Translator, theme: Theme, news: ServerDay, names: Mapping[int, str]) -> Screen:
    """Yesterday comes first, so that today's button is at the foot of the channel."""
    today, finishes = news.today, news.finishes
    about = board_screens.size_and_level(tr, today.puzzle, today.level)
    return ui.screen(
        *_yesterday(tr, theme, news, names),
        ui.heading(board_screens.daily_title(tr, news.day)),
        tr("puzzle-announcement", about=about),
        tr("puzzle-server-streak", days=news.streak) if news.streak else None,
        f"**{tr('puzzle-solvers', count=len(finishes))}**" if finishes else None,
        *_ranking(tr, finishes, names, most=FINISHES_SHOWN),
        _controls(tr, news.day),
    )


def shared_result(tr: Translator, day: int, finish: Finish, name: str, streak: int) -> Screen:
    return ui.screen(
        ui.heading(board_screens.daily_title(tr, day)),
        f"**{name}** {_result(tr, finish)}",
        tr("puzzle-streak", days=streak),
        _controls(tr, day),
        accent=Accent.GOOD,
    )


def results(
    tr: Translator, found: Results, names: Mapping[int, str], *, is_late: bool = False
) -> Screen:
    """It lists those who have a name in `names`, wherever they stand."""
    target = ui.custom_id("daily-share", found.day)
    share = ui.button(tr("puzzle-button-share"), target, Style.PRIMARY)
    return ui.screen(
        ui.heading(board_screens.daily_title(tr, found.day)),
        tr("puzzle-late") if is_late else None,
        *(_ranking(tr, found.finishes, names) or [tr("puzzle-nobody-yet")]),
        ui.small(tr("puzzle-medals")),
        tr("puzzle-streak", days=found.streak) if found.streak else None,
        f"**{tr('puzzle-week')}**" if found.week else None,
        *(_regular(tr, each, names[each.person]) for each in found.week),
        ui.row(share) if found.is_solved else None,
    )


def _regular(tr: Translator, regular: Regular, name: str) -> str:
    medals = "".join(_MEDALS[place] for place in regular.medals)
    return f"{name} · {tr('puzzle-days', days=regular.days)} {medals}".rstrip()


def _yesterday(
    tr: Translator, theme: Theme, news: ServerDay, names: Mapping[int, str]
) -> list[Part]:
    if not (daily := news.yesterday):
        return []
    answer = board_screens.answer_of(daily.puzzle, daily.solution)
    picture = board_screens.revealed(tr, answer, theme, _YESTERDAY_CANVAS)
    name = board_screens.artwork_name(tr, daily.artwork)
    if news.is_yesterday_running:
        picture, name = replace(picture, is_spoiler=True), name and f"||{name}||"
    heading = " ".join(filter(None, [tr("puzzle-yesterday"), name]))
    return [heading, picture, *_ranking(tr, news.podium, names)]


def _ranking(
    tr: Translator, finishes: Sequence[Finish], names: Mapping[int, str], most: int | None = None
) -> list[str]:
    return [
        f"{_place(place, finish)} {names[finish.person]} {_result(tr, finish)}"
        for place, finish in enumerate(finishes[:most], 1)
        if finish.person in names
    ]


def _place(place: int, finish: Finish) -> str:
    return _MEDALS[place] if place in _MEDALS and not finish.hints else f"**{place}.**"


def _controls(tr: Translator, day: int) -> Component | None:
    play = ui.button(tr("puzzle-button-play"), ui.custom_id("daily-play", day), Style.PRIMARY)
    return ui.row(play, board_screens.results_button(tr, day))


def _result(tr: Translator, finish: Finish) -> str:
    time = board_screens.duration(finish.seconds)
    return tr("puzzle-result", time=time, hints=finish.hints)
