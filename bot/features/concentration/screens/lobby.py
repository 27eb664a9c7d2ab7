"""The lobby, where seats are taken and the size is chosen."""

from bot import ui
from bot.features.concentration.screens import words
from bot.locales import Say
from bot.ui import Screen, Style
from core.concentration.layout import WIDTH_BY_SIZE
from core.concentration.state import MAX_SEATS, MatchState, Pace

AUTOMATIC = "auto"


def draw(say: Say, key: str, match: MatchState) -> Screen:
    sizes = {AUTOMATIC: say("match-size-auto")}
    sizes |= {str(size): say("match-size-cards", cards=size) for size in WIDTH_BY_SIZE}
    level = say("match-level", skill=match.skill)
    seats = []
    for player, seat in enumerate(match.seats, 1):
        badge = level if seat.is_computer else "👑" if seat.person == match.host else ""
        seats.append(f"{words.name(say, match, player)} {badge}".rstrip())
    return ui.screen(
        ui.heading(say("match-title")),
        say("match-how"),
        say("match-invitation") if len(match.seats) < MAX_SEATS else None,
        f"**{say('match-seats', taken=len(match.seats), seats=MAX_SEATS)}**",
        say.list(seats),
        ui.small(
            say("match-setup-slow", cards=match.cards)
            if match.pace is Pace.SLOW
            else say("match-setup", cards=match.cards, seconds=match.turn_seconds)
        ),
        ui.small(say("match-lobby-closes", time=ui.countdown(match.deadline or 0))),
        ui.select(
            ui.custom_id("game-size", key),
            say("match-size-menu"),
            sizes,
            selected=[str(match.size or AUTOMATIC)],
        ),
        ui.row(
            ui.button(say("match-button-join"), ui.custom_id("game-join", key), Style.PRIMARY),
            ui.button(say("match-button-leave"), ui.custom_id("game-leave", key)),
            ui.button(say("match-button-start"), ui.custom_id("game-start", key), Style.GOOD),
        ),
    )
