"""One of each of this feature's screens."""

from bot.features.settings import screens
from bot.preferences import Preferences, Publishers
from bot.ui import Screen
from bot.ui.look import Look


def draw(look: Look) -> dict[str, Screen]:
    return {
        "panel": screens.settings(look.say, Preferences(), can_read_messages=True),
        "public games": screens.public_games(look.say, Preferences(publishers=Publishers.ROLE)),
    }
