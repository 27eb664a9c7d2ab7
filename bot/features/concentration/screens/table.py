"""A game in progress, laid out for a phone, and the ping that calls a player to it."""

import math

from bot import ui
from bot.features.concentration.screens import cards, words
from bot.locales import Say
from bot.ui import Component, Screen, Style
from bot.ui.look import Look
from core.concentration import turns
from core.concentration.state import MatchState, Phase

_MOST_TURNS_SHOWN = 5
# The lines of small text that fit in 560 px on a phone, for the counts and the latest turns.
_SPARE_LINES, _SPARE_LINES_WITH_THREE_MENUS = 8, 6
_PEOPLE_PER_LINE, _COMPUTERS_PER_LINE = 3, 5
_BLANK = "\u200b"


def draw(say: Say, key: str, match: MatchState) -> Screen:
    """Whose turn it is, and the card in their hand, stand just above the controls."""
    if match.cards <= cards.MOST_BUTTONS:
        grid, flips = None, cards.buttons(key, match)
    else:
        grid = cards.grid(match, cards.showing(match), match.table.taken)
        flips = cards.menus(say, key, match) if match.phase is Phase.PLAYING else []
    return ui.screen(
        ui.small(words.counts(say, match, match.table.counts)),
        *map(ui.small, _latest_turns(say, match, _turns_shown(match))),
        grid,
        *(_pause(say, match) if match.phase is Phase.PAUSED else _turn(say, match)),
        *flips,
        _controls(say, key, match),
        accent=None,
    )


def reminder(look: Look, match: MatchState, link: str) -> Screen:
    person = match.mover.person or 0
    call = look.say(
        "match-reminder" if match.is_reminded else "match-your-turn", player=ui.mention(person)
    )
    line = look.say("match-call", call=call, deadline=_deadline(look.say, match), link=link)
    return ui.notice(line, pings=(person,))


def _turns_shown(match: MatchState) -> int:
    """One for each seat, as far as the counts leave room. A pause needs the room for itself."""
    if match.phase is Phase.PAUSED:
        return 1
    has_three_menus = match.cards > 2 * ui.MAX_OPTIONS
    computers = sum(seat.is_computer for seat in match.seats)
    people = len(match.seats) - computers
    count_lines = math.ceil(people / _PEOPLE_PER_LINE + computers / _COMPUTERS_PER_LINE)
    spare_lines = _SPARE_LINES_WITH_THREE_MENUS if has_three_menus else _SPARE_LINES
    return min(len(match.seats), spare_lines - count_lines, _MOST_TURNS_SHOWN)


def _latest_turns(say: Say, match: MatchState, lines: int) -> list[str]:
    """A line for each of the latest turns. Blanks keep the cards from shifting under a finger."""
    played, told, end = match.table.turns, list[str](), match.moves_made
    while end and len(told) < lines:
        start = end - 1
        while start and played[start - 1].is_match:
            start -= 1
        told.append(words.moves(say, match, range(start, end)))
        end = start
    told = told or [say("match-first-move")]
    return [_BLANK] * (lines - len(told)) + told[::-1]


def _turn(say: Say, match: MatchState) -> tuple[str, str]:
    turn = f"**{say('match-turn', player=words.name(say, match, match.table.player))}**"
    if match.face_up:
        turn += f" · **{cards.named_face(match, match.face_up)}**"
    if not match.mover.is_present:
        return turn, ui.small(say("match-computer-moving"))
    return turn, ui.small(_deadline(say, match))


def _deadline(say: Say, match: MatchState) -> str:
    time = ui.countdown(match.deadline or 0)
    return say("match-time-left" if match.turn_seconds else "match-no-clock", time=time)


def _pause(say: Say, match: MatchState) -> tuple[str, str]:
    title = say("match-paused")
    if match.paused_by is not None:
        title = say("match-paused-for", player=words.name(say, match, match.paused_by + 1))
    if match.deadline is None:
        return f"**{title}**", ui.small(say("match-shelved"))
    result = words.consequence(say, turns.close(match, Phase.ABANDONED, match.paused_by))
    closes = say("match-closes", time=ui.countdown(match.deadline), result=result)
    return f"**{title}**", ui.small(closes)


def _controls(say: Say, key: str, match: MatchState) -> Component | None:
    """Four at most, which is one row on a phone. With no clock to stop, Skip replaces Pause."""
    if match.phase is Phase.PAUSED:
        first = ui.button(say("match-button-resume"), ui.custom_id("game-resume", key), Style.GOOD)
    elif not match.turn_seconds and len(match.present) > 1:
        skip = ui.custom_id("game-skip", key, match.moves_made)
        first = ui.button(say("match-button-skip"), skip, enabled=match.mover.is_present)
    else:
        first = ui.button(say("match-button-pause"), ui.custom_id("game-pause", key))
    return ui.row(
        first,
        ui.button(say("match-button-leave"), ui.custom_id("game-leave", key)),
        ui.button(say("match-button-stop"), ui.custom_id("game-stop", key)),
        ui.button(say("match-button-back"), ui.custom_id("game-join", key), Style.PRIMARY)
        if any(seat.person and seat.is_away for seat in match.seats)
        else None,
    )
