"""Messages about a board: reminders, a choice of boards, and the questions before stopping."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.concentration.screens import ending, table, words
from bot.ui import components as ui
from bot.ui.components import Accent, Part, Screen, Style
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from core.concentration.standings import Outcome, players_who
from core.concentration.state import MatchState, Phase

_MAX_OFFERS = 8


class Offer(NamedTuple):
    """A game that the asker may choose, with the link to its board."""

    key: str
    link: str
    match: MatchState


def reminder(context: RenderContext, match: MatchState, link: str) -> Screen:
    """Ping the player to move, or everyone if the game has paused or ended."""
    tr, people = context.tr, match.present
    if match.is_over:
        people = [seat.person for seat in match.seats if seat.person]
        call = tr("match-call-over", result=ending.summary(tr, match))
    elif match.phase is Phase.PAUSED:
        call = tr("match-call-paused", result=table.closing_notice(tr, match))
    else:
        people = [match.mover.person or 0]
        key = "match-call-soon" if match.is_reminded else "match-call-turn"
        call = tr(key, deadline=table.time_left(tr, match))
    return _ping(tr, people, call, link)


def marked_away(context: RenderContext, _: MatchState, person: int, link: str) -> Screen:
    """Tell a person that a computer has taken over their seat."""
    return _ping(context.tr, [person], context.tr("match-call-away"), link)


def which_board(tr: Translator, offers: Sequence[Offer]) -> Screen:
    """Ask which game to bring to the foot of the channel."""
    parts: list[Part] = [f"**{tr('match-board-which')}**"]
    for number, (key, link, match) in enumerate(offers[:_MAX_OFFERS], 1):
        label = tr("match-button-bring", number=number)
        parts.append(f"**{number}.** {words.describe_game(tr, match, link)}")
        parts.append(ui.row(ui.button(label, ui.custom_id("game-bring", key))))
    return ui.screen(*parts)


def stop_question(tr: Translator, title: str, offers: Sequence[Offer]) -> Screen:
    """Ask whether to stop a game. Each offer holds its match as it would be once stopped."""
    parts: list[Part] = [f"**{title}**"]
    for number, (key, link, stopped) in enumerate(offers[:_MAX_OFFERS], 1):
        game, label = words.describe_game(tr, stopped, link), tr("match-button-stop")
        if len(offers) > 1:
            game, label = f"**{number}.** {game}", f"{label} {number}"
        confirm = ui.custom_id("game-stop-sure", key, encode_losers(stopped))
        parts += [game, words.consequence(tr, stopped)]
        parts.append(ui.row(ui.button(label, confirm, Style.DANGER)))
    if len(offers) > _MAX_OFFERS:
        parts.append(ui.small(tr("match-stop-more", more=len(offers) - _MAX_OFFERS)))
    return ui.screen(*parts, accent=Accent.WARNING)


def stop_result(tr: Translator, stopped: MatchState) -> Screen:
    return ui.screen(tr("match-unfinished", phase=stopped.phase), words.consequence(tr, stopped))


def leave_question(tr: Translator, key: str) -> Screen:
    label, custom_id = tr("match-button-leave"), ui.custom_id("game-leave-sure", key)
    return ui.confirmation(tr, label, custom_id, tr("match-leave-question"))


def encode_losers(stopped: MatchState) -> str:
    """Return who would lose, for the Stop button, so that it does only what its question said."""
    return "-".join(map(str, sorted(players_who(Outcome.FORFEITED, stopped))))


def _ping(tr: Translator, people: Sequence[int], call: str, link: str) -> Screen:
    line = tr("match-call", players=tr.list(map(ui.mention, people)), call=call, link=link)
    return ui.notice(line, pings=tuple(people))
