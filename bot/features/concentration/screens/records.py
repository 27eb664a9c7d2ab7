"""A player's record, and a server's leaderboard."""

from collections.abc import Mapping, Sequence

from bot import ui
from bot.locales import Say
from bot.ui import Screen
from core.concentration.records import Record

PAGE_SIZE = 10


def stats(say: Say, record: Record, solo_bests: Mapping[int, int]) -> Screen:
    player = ui.mention(record.person)
    if not record.games:
        return ui.screen(say("match-stats-empty", player=player))
    title = ui.heading(say("match-stats-title", player=player))
    bests = (say("match-stats-solo", cards=size, moves=moves) for size, moves in solo_bests.items())
    return ui.screen(title, _line(say, record), *bests, ui.small(say("match-rating-note")))


def leaderboard(
    say: Say, places: Sequence[tuple[int, Record]], names: Mapping[int, str], page: int, pages: int
) -> Screen:
    lines = [
        f"**{place}.** {names[record.person]}\n{ui.small(_line(say, record))}"
        for place, record in places
    ]
    return ui.screen(
        ui.heading(say("match-leaderboard-title", page=page, pages=pages)),
        *(lines or [say("match-leaderboard-empty")]),
        ui.pager("game-leaders", "rating", page, pages) if pages > 1 else None,
    )


def _line(say: Say, record: Record) -> str:
    rating = (
        say("match-rating", rating=record.rating) if record.rated_games else say("match-unrated")
    )
    line = say("match-record", rating=rating, games=record.games, wins=record.wins)
    if not record.moves:
        return line
    return f"{line} · {say('match-accuracy', percent=round(100 * record.matches / record.moves))}"
