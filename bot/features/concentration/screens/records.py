"""A player's record, and a server's leaderboard."""

from collections.abc import Mapping, Sequence

from bot.ui import components as ui
from bot.ui.translator import Translator
from core.concentration.records import Record

PAGE_SIZE = 10


def stats(tr: Translator, record: Record, solo_bests: Mapping[int, int]) -> ui.Screen:
    """Draw one player's record, and their fewest solo moves at each size."""
    player = ui.mention(record.person)
    if not record.games:
        return ui.screen(tr("match-stats-empty", player=player))
    title = ui.heading(tr("match-stats-title", player=player))
    bests = (tr("match-stats-solo", cards=size, moves=moves) for size, moves in solo_bests.items())
    return ui.screen(title, _record_line(tr, record), *bests, ui.small(tr("match-rating-note")))


def leaderboard(
    tr: Translator,
    places: Sequence[tuple[int, Record]],
    names: Mapping[int, str],
    page: int,
    pages: int,
) -> ui.Screen:
    lines = [
        f"**{place}.** {names[record.person]}\n{ui.small(_record_line(tr, record))}"
        for place, record in places
    ]
    return ui.screen(
        ui.heading(tr("match-leaderboard-title", page=page, pages=pages)),
        *(lines or [tr("match-leaderboard-empty")]),
        ui.pager("game-leaders", "rating", page, pages) if pages > 1 else None,
    )


def _record_line(tr: Translator, record: Record) -> str:
    rating = tr("match-rating", rating=record.rating) if record.rated_games else tr("match-unrated")
    line = tr("match-record", rating=rating, games=record.games, wins=record.wins)
    if not record.moves:
        return line
    return f"{line} · {tr('match-accuracy', percent=round(100 * record.matches / record.moves))}"
