"""A game that is over, a move at a time, as its players saw it."""

from bot import ui
from bot.features.concentration.screens import cards, words
from bot.locales import Say
from bot.ui import Screen
from core.concentration.rules import cards_of
from core.concentration.state import MatchState

_LEAP = 10


def draw(say: Say, key: str, match: MatchState, move: int) -> Screen:
    """`move` counts from 1. The last move shows the whole deal."""
    moves = match.moves_made
    move = max(1, min(move, moves))
    table = match.transcript.play(move)
    player, flipped, is_match = table.turns[-1]
    who = words.name(say, match, player)
    both = " ".join(cards.named_face(match, card) for card in flipped)
    line = (
        say("match-took", player=who, pairs=both)
        if is_match
        else say("match-missed", player=who, cards=both)
    )
    leap = ui.custom_id("game-replay-page", key, move + _LEAP, "leap")
    return ui.screen(
        ui.heading(say("match-replay-title", move=move, moves=moves)),
        cards.grid(match, cards_of(match.deal) if move == moves else flipped, table.taken),
        words.with_cause(say, match, move - 1, line),
        ui.small(words.counts(say, match, table.counts)),
        ui.pager("game-replay-page", key, move, moves),
        ui.row(ui.button(f"+{_LEAP}", leap, enabled=move < moves)) if moves > _LEAP else None,
    )
