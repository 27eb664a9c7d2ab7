"""The messages that call players to a board, and the choice between boards."""

from collections.abc import Sequence

from bot import ui
from bot.features.concentration.screens import ending, table, words
from bot.locales import Say
from bot.ui import Part, Screen
from bot.ui.look import Look
from core.concentration.state import MatchState, Phase


def reminder(look: Look, match: MatchState, link: str) -> Screen:
    say, called = look.say, match.present
    if match.is_over:
        called = [seat.person for seat in match.seats if seat.person]
        call = say("match-call-over", result=ending.in_short(say, match))
    elif match.phase is Phase.PAUSED:
        call = say("match-call-paused", result=table.closing(say, match))
    else:
        called = [match.mover.person or 0]
        key = "match-call-soon" if match.is_reminded else "match-call-turn"
        call = say(key, deadline=table.deadline(say, match))
    return _calling(say, called, call, link)


def marked_away(look: Look, _: MatchState, person: int, link: str) -> Screen:
    return _calling(look.say, [person], look.say("match-call-away"), link)


def choice(say: Say, games: Sequence[tuple[str, MatchState, str]]) -> Screen:
    """Each game comes as its key, its state and the link to its board."""
    parts: list[Part] = [f"**{say('match-board-which')}**"]
    for number, (key, match, link) in enumerate(games[: words.GAMES_OFFERED], 1):
        label = say("match-button-bring", number=number)
        parts.append(f"**{number}.** {words.game(say, match, link)}")
        parts.append(ui.row(ui.button(label, ui.custom_id("game-bring", key))))
    return ui.screen(*parts)


def _calling(say: Say, people: Sequence[int], call: str, link: str) -> Screen:
    line = say("match-call", players=say.list(map(ui.mention, people)), call=call, link=link)
    return ui.notice(line, pings=tuple(people))
