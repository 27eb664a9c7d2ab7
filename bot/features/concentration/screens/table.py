"""A game's board: its lobby, and then its table, laid out for a phone."""

from collections.abc import Iterable

from bot.features.concentration.screens import cards, ending, words
from bot.ui import components as ui
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from core.concentration.state import DAY, MAX_SEATS, WIDTH_BY_SIZE, Deck, MatchState, Phase, Skill

_CLOCKS = 10, 20, 60, 0, DAY
_GOALS = 0, 2, 3, 5


def board(context: RenderContext, match: MatchState) -> ui.Screen:
    draw = ending.draw if match.is_over else _in_play if match.deal else _lobby
    return draw(context, match)


def _lobby(context: RenderContext, match: MatchState) -> ui.Screen:
    """Draw who has joined, and the settings, each as a menu that shows its value."""
    tr, key, automatic = context.tr, context.key, match.default_size

    def menu(setting: str, values: Iterable[int | str], chosen: int | str) -> ui.Part:
        custom_id, label = ui.custom_id("game-set", key, setting), f"match-set-{setting}"
        labels = {str(each): tr(label, value=each, cards=automatic) for each in (*values, chosen)}
        return ui.select(custom_id, "…", labels, selected=[str(chosen)])

    computers = len(match.seats) - len(match.present)
    hidden = {Deck.RETIRED} if context.server_emoji() else {Deck.RETIRED, Deck.SERVER}
    players = words.names(tr, match, range(1, len(match.seats) + 1))
    host, closes = ui.mention(match.acting_host or 0), ui.countdown(match.deadline or 0)
    styles = {"join": ui.Style.PRIMARY, "leave": ui.Style.PLAIN, "start": ui.Style.GOOD}
    return ui.screen(
        ui.heading(f"{cards.BACK} {tr('match-title')}"),
        tr("match-how"),
        tr("match-players", players=players),
        ui.small(tr("match-invitation", host=host, time=closes)),
        menu("computers", range(MAX_SEATS - len(match.present) + 1), computers),
        menu("skill", Skill, match.skill) if computers else None,
        menu("size", (0, *WIDTH_BY_SIZE), match.size or 0),
        menu("deck", sorted(map(int, set(Deck) - hidden)), int(match.deck)),
        menu("turn_seconds", _CLOCKS, match.turn_seconds),
        menu("goal", _GOALS, match.goal),
        ui.row(*(words.button(tr, name, key, style=style) for name, style in styles.items())),
    )


def _in_play(context: RenderContext, match: MatchState) -> ui.Screen:
    """Draw the table. A live one keeps its height, so that no card moves under a finger."""
    tr, key, table = context.tr, context.key, match.table
    # Discord refuses a whole message for one button with an emoji that has since been deleted.
    has_lost_emoji = match.emoji and not set(match.emoji) <= set(context.server_emoji())
    if match.cards <= cards.MAX_BUTTONS and not has_lost_emoji:
        grid, flips = None, cards.buttons(key, match)
    else:
        grid = cards.grid(match, cards.shown(match), table.taken, match.column)
        flips = cards.keypad(key, match) if match.phase is Phase.PLAYING else []
    event = tr("match-how-keys" if grid else "match-how-buttons")
    if match.face_up:
        event = tr("match-first-card", card=cards.named(match, [match.face_up]))
    elif match.flips:
        event = words.last_move(tr, match, table)
    return ui.screen(
        words.round_title(tr, match),
        *words.scores(tr, match, table, table.player),
        _recap(tr, match) if match.is_slow else None,
        grid,
        event,
        *_status(tr, match),
        *flips,
        _controls(tr, key, match),
        accent=None,
    )


def _recap(tr: Translator, match: MatchState) -> str | None:
    """List the cards of each seat's last miss, since nobody watches a slow game."""
    misses = [turn.move for turn in match.table.turns if not turn.is_match][-len(match.seats) :]
    hidden = set(match.table.face_down()) - set(cards.shown(match))
    seen = [card for card in dict.fromkeys(sum(misses, ())) if card in hidden]
    return ui.small(tr("match-recap", cards=cards.named(match, seen))) if seen else None


def _status(tr: Translator, match: MatchState) -> tuple[str, str]:
    """Say whom the game is waiting for, and for how long."""
    if match.phase is Phase.PLAYING:
        title = tr("match-turn", player=words.name(tr, match, match.table.player))
        detail = time_left(tr, match) if match.mover.is_present else tr("match-computer-moving")
    else:
        title = tr("match-paused")
        detail = tr("match-shelved") if match.deadline is None else closing_notice(tr, match)
    if match.paused_by is not None and match.seats[match.paused_by].person:
        title = tr("match-paused-for", player=words.name(tr, match, match.paused_by + 1))
    return f"**{title}**", ui.small(detail)


def time_left(tr: Translator, match: MatchState) -> str:
    time = ui.countdown(match.deadline or 0)
    return tr("match-time-left" if match.turn_seconds else "match-no-clock", time=time)


def closing_notice(tr: Translator, paused: MatchState) -> str:
    """Say when a paused game will close, and what it will then count as."""
    result = words.consequence(tr, paused.closed(Phase.ABANDONED, paused.paused_by))
    return tr("match-closes", time=ui.countdown(paused.deadline or 0), result=result)


def _controls(tr: Translator, key: str, match: MatchState) -> ui.Component | None:
    """Return More, and beside it only what the game is waiting for."""
    first = None
    if match.phase is Phase.PAUSED:
        first = words.button(tr, "resume", key, style=ui.Style.GOOD)
    elif not match.turn_seconds and len(match.present) > 1:
        first = words.button(tr, "skip", key, match.moves_made, enabled=match.mover.is_present)
    back = ui.button(tr("match-button-back"), "game-join", key, style=ui.Style.PRIMARY)
    is_someone_away = any(seat.person and seat.is_away for seat in match.seats)
    return ui.row(words.button(tr, "more", key), first, back if is_someone_away else None)
