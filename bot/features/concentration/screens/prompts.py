"""Messages about a board: reminders, the menu behind More, and the questions before stopping."""

from collections.abc import Sequence

from bot.features.concentration.screens import ending, table, words
from bot.ui import components as ui
from bot.ui.components import Part, Screen
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from core.concentration.standings import Outcome, players_who
from core.concentration.state import MatchState, Phase

_MAX_OFFERS = 8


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
    line = tr("match-call", players=tr.list(map(ui.mention, people)), call=call, link=link)
    return ui.notice(line, pings=tuple(people))


def marked_away(context: RenderContext, person: int) -> Screen:
    """Tell a person that a computer has taken over their seat."""
    return ui.notice(context.tr("match-away", player=ui.mention(person)), pings=(person,))


def more(tr: Translator, key: str, match: MatchState, person: int, is_moderator: bool) -> Screen:
    """Explain the board, and offer what is rarely needed."""
    is_host = person == match.acting_host
    # Each keeps its place even when disabled, so that a doubled tap cannot land on a confirmation.
    pause = words.button(tr, "pause", key, enabled=is_host and match.phase is Phase.PLAYING)
    leave = words.button(tr, "leave", key, enabled=person in match.present)
    stop = words.button(tr, "stop", key, enabled=is_host or is_moderator)
    return ui.screen(
        *map(ui.small, tr("match-legend").splitlines()),
        tr("match-host", host=ui.mention(match.acting_host or 0)),
        ui.row(pause, leave, stop),
    )


def which_game(tr: Translator, action: str, games: Sequence[tuple[str, MatchState, str]]) -> Screen:
    """Ask which game to `bring` or to `stop`. Each is given as its key, its state and its link."""
    parts: list[Part] = [f"**{tr(f'match-which-to-{action}')}**"]
    for number, (key, match, link) in enumerate(games[:_MAX_OFFERS], 1):
        choose = ui.button(tr("match-button-choose", number=number), f"game-{action}", key)
        parts += f"**{number}.** {_describe(tr, match, link)}", ui.row(choose)
    if len(games) > _MAX_OFFERS:
        parts.append(ui.small(tr("match-more-games", more=len(games) - _MAX_OFFERS)))
    return ui.screen(*parts)


def stop_question(tr: Translator, title: str, key: str, link: str, ended: MatchState) -> Screen:
    """Ask whether to stop a game, which would then have `ended` like this."""
    confirm = ui.custom_id("game-stop-sure", key, encode_losers(ended))
    lines = f"**{title}**", _describe(tr, ended, link), words.consequence(tr, ended)
    return ui.confirmation(tr, tr("match-button-stop"), confirm, *lines)


def leave_question(tr: Translator, key: str) -> Screen:
    label, custom_id = tr("match-button-leave"), ui.custom_id("game-leave-sure", key)
    return ui.confirmation(tr, label, custom_id, tr("match-leave-question"))


def encode_losers(stopped: MatchState) -> str:
    """Return who would lose, for the Stop button, so that it does only what its question said."""
    return "-".join(map(str, sorted(players_who(Outcome.FORFEITED, stopped))))


def _describe(tr: Translator, match: MatchState, link: str) -> str:
    """Say enough of a game to tell it from the others in its channel."""
    players = words.names(tr, match, range(1, len(match.seats) + 1))
    return tr("match-game", players=players, cards=match.cards, link=link)
