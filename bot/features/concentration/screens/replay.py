"""A game that is over, a move at a time, as its players saw it."""

from bot.features.concentration.screens import cards, words
from bot.ui import components as ui
from bot.ui.components import Screen
from bot.ui.translator import Translator
from core.concentration.rules import cards_of
from core.concentration.state import MatchState

_LEAP = 10


def draw(tr: Translator, key: str, match: MatchState, move: int) -> Screen:
    """`move` counts from 1. The last move shows the whole deal."""
    moves = match.moves_made
    move = max(1, min(move, moves))
    table = match.transcript.play(move)
    player, flipped, is_match = table.turns[-1]
    who = words.name(tr, match, player)
    both = " ".join(cards.named_face(match, card) for card in flipped)
    line = (
        tr("match-took", player=who, pairs=both)
        if is_match
        else tr("match-missed", player=who, cards=both)
    )
    leap = ui.custom_id("game-replay-page", key, move + _LEAP, "leap")
    return ui.screen(
        ui.heading(tr("match-replay-title", move=move, moves=moves)),
        cards.grid(match, cards_of(match.deal) if move == moves else flipped, table.taken),
        words.with_cause(tr, match, move - 1, line),
        ui.small(words.counts(tr, match, table.counts)),
        ui.pager("game-replay-page", key, move, moves),
        ui.row(ui.button(f"+{_LEAP}", leap, enabled=move < moves)) if moves > _LEAP else None,
    )
