"""The lobby, where seats are taken and the size is chosen."""

from bot.features.concentration.screens import words
from bot.ui import components as ui
from bot.ui.components import Screen, Style
from bot.ui.translator import Translator
from core.concentration.layout import WIDTH_BY_SIZE
from core.concentration.state import MAX_SEATS, MatchState, Pace

AUTOMATIC = "auto"


def draw(tr: Translator, key: str, match: MatchState) -> Screen:
    sizes = {AUTOMATIC: tr("match-size-auto")}
    sizes |= {str(size): tr("match-size-cards", cards=size) for size in WIDTH_BY_SIZE}
    level = tr("match-level", skill=match.skill)
    seats = []
    for player, seat in enumerate(match.seats, 1):
        badge = level if seat.is_computer else "👑" if seat.person == match.host else ""
        seats.append(f"{words.name(tr, match, player)} {badge}".rstrip())
    return ui.screen(
        ui.heading(tr("match-title")),
        tr("match-how"),
        tr("match-invitation") if len(match.seats) < MAX_SEATS else None,
        f"**{tr('match-seats', taken=len(match.seats), seats=MAX_SEATS)}**",
        tr.list(seats),
        ui.small(
            tr("match-setup-slow", cards=match.cards)
            if match.pace is Pace.SLOW
            else tr("match-setup", cards=match.cards, seconds=match.turn_seconds)
        ),
        ui.small(tr("match-lobby-closes", time=ui.countdown(match.deadline or 0))),
        ui.select(
            ui.custom_id("game-size", key),
            tr("match-size-menu"),
            sizes,
            selected=[str(match.size or AUTOMATIC)],
        ),
        ui.row(
            ui.button(tr("match-button-join"), ui.custom_id("game-join", key), Style.PRIMARY),
            ui.button(tr("match-button-leave"), ui.custom_id("game-leave", key)),
            ui.button(tr("match-button-start"), ui.custom_id("game-start", key), Style.GOOD),
        ),
    )
