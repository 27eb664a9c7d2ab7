"""The board of a game that is not over: its lobby, and then its table, laid out for a phone."""

import math

from bot.features.concentration.screens import cards, words
from bot.ui import components as ui
from bot.ui.components import Component, Screen, Style
from bot.ui.translator import Translator
from core.concentration import turns
from core.concentration.layout import WIDTH_BY_SIZE
from core.concentration.state import MAX_SEATS, MatchState, Pace, Phase

AUTOMATIC_SIZE = "auto"

_MAX_TURNS_SHOWN = 5
# The lines of small text that fit on a phone, for the counts and the latest turns.
_SPARE_LINES, _SPARE_LINES_WITH_THREE_MENUS = 8, 6
_PEOPLE_PER_LINE, _COMPUTERS_PER_LINE, _CARDS_PER_LINE = 3, 5, 6
_BLANK = "\u200b"


def lobby(tr: Translator, key: str, match: MatchState) -> Screen:
    sizes = {AUTOMATIC_SIZE: tr("match-size-auto")}
    sizes |= {str(size): tr("match-size-cards", cards=size) for size in WIDTH_BY_SIZE}
    size = str(match.size or AUTOMATIC_SIZE)
    setup = "match-setup-slow" if match.pace is Pace.SLOW else "match-setup"
    level = tr("grid-level", level=match.skill)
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
        ui.small(tr(setup, cards=match.cards, seconds=match.turn_seconds)),
        ui.small(tr("match-lobby-closes", time=ui.countdown(match.deadline or 0))),
        ui.select(ui.custom_id("game-size", key), tr("match-size-menu"), sizes, selected=[size]),
        ui.row(
            ui.button(tr("match-button-join"), ui.custom_id("game-join", key), Style.PRIMARY),
            ui.button(tr("match-button-leave"), ui.custom_id("game-leave", key)),
            ui.button(tr("match-button-start"), ui.custom_id("game-start", key), Style.GOOD),
        ),
    )


def in_play(tr: Translator, key: str, match: MatchState) -> Screen:
    """Draw the table. Whose turn it is, and their first card, stand just above the controls."""
    if match.cards <= cards.MAX_BUTTONS:
        grid, flips = None, cards.buttons(key, match)
    else:
        grid = cards.grid(match, cards.shown(match), match.table.taken)
        flips = cards.menus(tr, key, match) if match.phase is Phase.PLAYING else []
    return ui.screen(
        ui.small(words.counts(tr, match, match.table.counts)),
        *map(ui.small, _latest_turns(tr, match, _history_lines(match))),
        grid,
        *(_pause_status(tr, match) if match.phase is Phase.PAUSED else _turn_status(tr, match)),
        *flips,
        *_controls(tr, key, match),
        accent=None,
    )


def _history_lines(match: MatchState) -> int:
    """Return how many lines the latest turns get: one a seat, as far as there is room."""
    if match.phase is Phase.PAUSED:
        return 1  # The pause needs the room.
    has_three_menus = match.cards > 2 * ui.MAX_OPTIONS
    computers = sum(seat.is_computer for seat in match.seats)
    people = len(match.seats) - computers
    count_lines = math.ceil(people / _PEOPLE_PER_LINE + computers / _COMPUTERS_PER_LINE)
    spare_lines = _SPARE_LINES_WITH_THREE_MENUS if has_three_menus else _SPARE_LINES
    return min(len(match.seats), spare_lines - count_lines, _MAX_TURNS_SHOWN)


def _latest_turns(tr: Translator, match: MatchState, lines: int) -> list[str]:
    """Return a line for each recent turn, padded so that the cards never shift under a finger.

    If the other seats' turns do not all fit, the older ones are cut down to the cards they showed.
    """
    played, latest, end = match.table.turns, list[range](), match.moves_made
    while end and len(latest) < max(lines, len(match.seats) - 1):
        start = end - 1
        while start and played[start - 1].is_match:
            start -= 1
        latest.insert(0, range(start, end))
        end = start

    def with_full_turns(count: int) -> list[str]:
        older = max(0, len(latest) - count)
        in_full = (words.describe_turn(tr, match, each) for each in latest[older:])
        return [*_missed_cards(match, latest[:older]), *in_full]

    fitting = (each for each in map(with_full_turns, range(lines, -1, -1)) if len(each) <= lines)
    texts = next(fitting, None) or with_full_turns(1)[-lines:] or [tr("match-first-move")]
    return [_BLANK] * (lines - len(texts)) + texts


def _missed_cards(match: MatchState, moves: list[range]) -> list[str]:
    """Return lines of the cards that those turns missed with, if they are still on the table."""
    missed = dict.fromkeys(card for each in moves for card in match.table.turns[each[-1]].move)
    named = [cards.named_face(match, card) for card in missed if card not in match.table.taken]
    packed = [each.replace(" ", "") for each in named]
    starts = range(0, len(packed), _CARDS_PER_LINE)
    return [" ".join(packed[start : start + _CARDS_PER_LINE]) for start in starts]


def _turn_status(tr: Translator, match: MatchState) -> tuple[str, str]:
    turn = f"**{tr('match-turn', player=words.name(tr, match, match.table.player))}**"
    if match.face_up:
        turn += f" · **{cards.named_face(match, match.face_up)}**"
    status = time_left(tr, match) if match.mover.is_present else tr("match-computer-moving")
    return turn, ui.small(status)


def time_left(tr: Translator, match: MatchState) -> str:
    time = ui.countdown(match.deadline or 0)
    return tr("match-time-left" if match.turn_seconds else "match-no-clock", time=time)


def _pause_status(tr: Translator, match: MatchState) -> tuple[str, str]:
    title = tr("match-paused")
    if match.paused_by is not None:
        title = tr("match-paused-for", player=words.name(tr, match, match.paused_by + 1))
    status = tr("match-shelved") if match.deadline is None else closing_notice(tr, match)
    return f"**{title}**", ui.small(status)


def closing_notice(tr: Translator, paused: MatchState) -> str:
    """Say when a paused game will close, and what it will then count as."""
    result = words.consequence(tr, turns.close(paused, Phase.ABANDONED, paused.paused_by))
    return tr("match-closes", time=ui.countdown(paused.deadline or 0), result=result)


def _controls(tr: Translator, key: str, match: MatchState) -> list[Component | None]:
    """Return the rows of buttons under the cards. With no clock, Skip replaces Pause."""
    if match.phase is Phase.PAUSED:
        first = ui.button(tr("match-button-resume"), ui.custom_id("game-resume", key), Style.GOOD)
    elif not match.turn_seconds and len(match.present) > 1:
        skip = ui.custom_id("game-skip", key, match.moves_made)
        first = ui.button(tr("match-button-skip"), skip, enabled=match.mover.is_present)
    else:
        first = ui.button(tr("match-button-pause"), ui.custom_id("game-pause", key))
    leave = ui.button(tr("match-button-leave"), ui.custom_id("game-leave", key))
    stop = ui.button(tr("match-button-stop"), ui.custom_id("game-stop", key))
    back = ui.button(tr("match-button-back"), ui.custom_id("game-join", key), Style.PRIMARY)
    is_someone_away = any(seat.person and seat.is_away for seat in match.seats)
    return [ui.row(first, leave, stop), ui.row(back if is_someone_away else None)]
