"""Every screen of concentration. Only a card that has been face up has its face in a message."""

from bot.features.concentration.screens import ending, table
from bot.ui.components import Screen
from bot.ui.context import RenderContext
from core.concentration.state import MatchState


def board(context: RenderContext, match: MatchState) -> Screen:
    """Draw a match's lobby, table or ending."""
    draw = ending.draw if match.is_over else table.in_play if match.deal else table.lobby
    return draw(context, match)
