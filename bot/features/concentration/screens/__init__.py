"""Every screen of concentration. Only a card that has been face up has its face in a message."""

from bot.features.concentration.screens import ending, lobby, table
from bot.ui import Screen
from bot.ui.look import Look
from core.concentration.state import MatchState


def board(look: Look, match: MatchState) -> Screen:
    draw = ending.draw if match.is_over else table.draw if match.deal else lobby.draw
    return draw(look.say, look.key, match)
