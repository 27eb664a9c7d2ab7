"""The daily puzzle's post and results."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.features.puzzle.screens import board
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Part, Screen, Style
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from core.grid.playing.daily import MAX_FINISHES_SHOWN, DailyPost, Finish, Results

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_YESTERDAY_CANVAS = 480, 240


def post(context: RenderContext, contents: DailyPost) -> Screen:
    """Return a server's daily post. Yesterday comes first, so that Play is at the very foot."""
    tr, today, finishes = context.tr, contents.today, contents.finishes
    about = board.size_and_level(tr, today.puzzle, today.level)
    return ui.screen(
        *_yesterday(context, contents),
        ui.heading(board.daily_title(tr, contents.day)),
        tr("puzzle-announcement", about=about),
        tr("puzzle-server-streak", days=contents.streak) if contents.streak else None,
        f"**{tr('puzzle-solvers', count=len(finishes))}**" if finishes else None,
        *_ranking(tr, finishes[:MAX_FINISHES_SHOWN], context.names),
        _controls(tr, contents.day),
    )


def shared_result(tr: Translator, day: int, finish: Finish, name: str, streak: int) -> Screen:
    return ui.screen(
        ui.heading(board.daily_title(tr, day)),
        f"**{name}** {_result(tr, finish)}",
        tr("puzzle-streak", days=streak),
        _controls(tr, day),
        accent=Accent.GOOD,
    )


def results(
    tr: Translator, standings: Results, names: Mapping[int, str], *, is_late: bool = False
) -> Screen:
    """Return the day's ranking and the week's. Only people in `names` are listed."""
    target = ui.custom_id("daily-share", standings.day)
    share = ui.button(tr("puzzle-button-share"), target, Style.PRIMARY)
    week = []
    for person, days, places in standings.week:
        medals = "".join(_MEDALS[place] for place in places)
        week.append(f"{names[person]} · {tr('puzzle-days', days=days)} {medals}".rstrip())
    return ui.screen(
        ui.heading(board.daily_title(tr, standings.day)),
        tr("puzzle-late") if is_late else None,
        *(_ranking(tr, standings.finishes, names) or [tr("puzzle-nobody-yet")]),
        ui.small(tr("puzzle-medals")),
        tr("puzzle-streak", days=standings.streak) if standings.streak else None,
        f"**{tr('puzzle-week')}**" if standings.week else None,
        *week,
        ui.row(share) if standings.is_solved else None,
    )


def _yesterday(context: RenderContext, contents: DailyPost) -> list[Part]:
    """Return yesterday's picture and podium. It is a spoiler while anyone may be solving it."""
    if not (daily := contents.yesterday):
        return []
    tr, picture = context.tr, board.solution_image(context, daily, _YESTERDAY_CANVAS)
    name = board.artwork_name(tr, daily.artwork)
    if contents.is_yesterday_running:
        picture, name = replace(picture, is_spoiler=True), name and f"||{name}||"
    heading = " ".join(filter(None, [tr("puzzle-yesterday"), name]))
    return [heading, picture, *_ranking(tr, contents.yesterdays_podium, context.names)]


def _ranking(tr: Translator, finishes: Sequence[Finish], names: Mapping[int, str]) -> list[str]:
    lines = []
    for place, finish in enumerate(finishes, 1):
        if finish.person in names:
            rank = _MEDALS[place] if place in _MEDALS and not finish.hints else f"**{place}.**"
            lines.append(f"{rank} {names[finish.person]} {_result(tr, finish)}")
    return lines


def _controls(tr: Translator, day: int) -> Component | None:
    play = ui.button(tr("puzzle-button-play"), ui.custom_id("daily-play", day), Style.PRIMARY)
    return ui.row(play, board.results_button(tr, day))


def _result(tr: Translator, finish: Finish) -> str:
    return tr("puzzle-result", time=board.duration(finish.seconds), hints=finish.hints)
