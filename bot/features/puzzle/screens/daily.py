"""The daily puzzle's post and results."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from bot.features.puzzle.screens import board
from bot.ui import components as ui
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from core.grid.playing.daily import DailyPost, Finish, Results
from core.grid.playing.play import Play

MAX_FINISHES_SHOWN = 10
_YESTERDAY_CANVAS = 480, 240


def post(context: RenderContext, contents: DailyPost) -> ui.Screen:
    """Return a server's daily post. Yesterday comes first, so that Play is at the very foot."""
    tr, today, finishes = context.tr, contents.today, contents.finishes
    return ui.screen(
        *_yesterday(context, contents),
        ui.heading(board.daily_title(tr, contents.day)),
        tr("puzzle-announcement", about=board.size_and_level(tr, today.puzzle, today.level)),
        tr("puzzle-server-streak", days=contents.streak) if contents.streak else None,
        f"**{tr('puzzle-solvers', count=len(finishes))}**" if finishes else None,
        *_ranking(tr, finishes[:MAX_FINISHES_SHOWN], context.names),
        ui.row(_play_button(tr, contents.day), board.results_button(tr, contents.day)),
    )


def shared_result(tr: Translator, day: int, finish: Finish, name: str, streak: int) -> ui.Screen:
    return ui.screen(
        ui.heading(board.daily_title(tr, day)),
        f"{_medal(finish)} **{name}** {board.result(tr, finish.seconds, finish.hints)}".lstrip(),
        tr("puzzle-streak", days=streak),
        ui.row(_play_button(tr, day), board.results_button(tr, day)),
        accent=ui.Accent.GOOD,
    )


def results(
    tr: Translator, page: Results, names: Mapping[int, str], unranked: Play | None
) -> ui.Screen:
    """Return a day's page of the archive, which lists only the people in `names`.

    `unranked` is the reader's game, if they solved it but have no place here.
    """
    share = ui.button(tr("puzzle-button-share"), "daily-share", page.day)
    nobody = tr("puzzle-nobody-yet" if page.day == page.today else "puzzle-nobody-then")
    own_result = unranked and board.result(tr, unranked.seconds, unranked.hints)
    week = [
        f"{names[leader.person]} · {tr('puzzle-days', days=leader.days)} "
        + "".join(sorted(map(_medal, leader.podiums)))
        for leader in page.week
    ]
    return ui.screen(
        ui.heading(board.daily_title(tr, page.day)),
        tr("puzzle-own-unranked", result=own_result) if own_result else None,
        *_ranking(tr, page.finishes, names),
        ui.small(tr("puzzle-medals")) if page.finishes else None,
        None if page.finishes or unranked else nobody,
        tr("puzzle-streak", days=page.streak) if page.streak else None,
        f"**{tr('puzzle-week')}**" if week else None,
        *map(str.rstrip, week),
        board.other_days(tr, "daily-page", page.day, page.today),
        ui.row(share if page.can_share else _play_button(tr, page.day)),
    )


def _yesterday(context: RenderContext, contents: DailyPost) -> list[ui.Part]:
    """Return yesterday's picture and podium. It is a spoiler while anyone may be solving it."""
    if not (daily := contents.yesterday):
        return []
    tr, picture = context.tr, board.solution_image(context, daily, _YESTERDAY_CANVAS)
    name = board.artwork_name(tr, daily.artwork)
    if contents.is_yesterday_running:
        picture, name = replace(picture, is_spoiler=True), name and f"||{name}||"
    heading = " ".join(filter(None, [tr("puzzle-yesterday"), name]))
    return [heading, picture, *_ranking(tr, contents.yesterdays_podium, context.names)]


def _ranking(tr: Translator, finishes: Iterable[Finish], names: Mapping[int, str]) -> list[str]:
    return [
        f"{_medal(each) or f'**{each.place}.**'} {names[each.person]} "
        + board.result(tr, each.seconds, each.hints)
        for each in finishes
        if each.person in names
    ]


def _medal(finish: Finish) -> str:
    return "🥇🥈🥉"[finish.place - 1] if finish.has_medal else ""


def _play_button(tr: Translator, day: int) -> ui.Component:
    return ui.button(tr("puzzle-button-play"), "daily-play", day, style=ui.Style.PRIMARY)
