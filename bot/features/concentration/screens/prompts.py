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

# The messages that call players to a board, and the choice between boards.


def reminder(context: RenderContext, match: MatchState, link: str) -> Screen:
    tr, called = context.tr, match.present
    if match.is_over:
        called = [seat.person for seat in match.seats if seat.person]
        call = tr("match-call-over", result=ending.in_short(tr, match))
    elif match.phase is Phase.PAUSED:
        call = tr("match-call-paused", result=table.closing(tr, match))
    else:
        called = [match.mover.person or 0]
        key = "match-call-soon" if match.is_reminded else "match-call-turn"
        call = tr(key, deadline=table.deadline(tr, match))
    return _calling(tr, called, call, link)


def marked_away(context: RenderContext, _: MatchState, person: int, link: str) -> Screen:
    return _calling(context.tr, [person], context.tr("match-call-away"), link)


def choice(tr: Translator, games: Sequence[tuple[str, MatchState, str]]) -> Screen:
    """Each game comes as its key, its state and the link to its board."""
    parts: list[Part] = [f"**{tr('match-board-which')}**"]
    for number, (key, match, link) in enumerate(games[: words.GAMES_OFFERED], 1):
        label = tr("match-button-bring", number=number)
        parts.append(f"**{number}.** {words.game(tr, match, link)}")
        parts.append(ui.row(ui.button(label, ui.custom_id("game-bring", key))))
    return ui.screen(*parts)


def _calling(tr: Translator, people: Sequence[int], call: str, link: str) -> Screen:
    line = tr("match-call", players=tr.list(map(ui.mention, people)), call=call, link=link)
    return ui.notice(line, pings=tuple(people))


# The questions before a game is stopped or left: which game it is, and what it will count as.


class Offer(NamedTuple):
    key: str
    link: str
    stopped: MatchState
    """The match as it would be if the asker stopped it now."""


def terms(stopped: MatchState) -> str:
    """Who would lose. The button carries this, so that it does only what its question said."""
    return "-".join(map(str, sorted(players_who(Outcome.FORFEITED, stopped))))


def question(tr: Translator, title: str, offers: Sequence[Offer]) -> Screen:
    parts: list[Part] = [f"**{title}**"]
    for number, (key, link, stopped) in enumerate(offers[: words.GAMES_OFFERED], 1):
        game, label = words.game(tr, stopped, link), tr("match-button-stop")
        if len(offers) > 1:
            game, label = f"**{number}.** {game}", f"{label} {number}"
        confirm = ui.custom_id("game-stop-sure", key, terms(stopped))
        parts += [game, words.consequence(tr, stopped)]
        parts.append(ui.row(ui.button(label, confirm, Style.DANGER)))
    if len(offers) > words.GAMES_OFFERED:
        parts.append(ui.small(tr("match-stop-more", more=len(offers) - words.GAMES_OFFERED)))
    return ui.screen(*parts, accent=Accent.WARNING)


def done(tr: Translator, stopped: MatchState) -> Screen:
    return ui.screen(tr("match-unfinished", phase=stopped.phase), words.consequence(tr, stopped))


def question_of_leaving(tr: Translator, key: str) -> Screen:
    label, custom_id = tr("match-button-leave"), ui.custom_id("game-leave-sure", key)
    return ui.confirmation(tr, label, custom_id, tr("match-leave-question"))
