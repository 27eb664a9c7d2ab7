"""One of each of this feature's screens."""

from bot.features.help import screens
from bot.ui import Screen
from bot.ui.look import Look
from bot.ui.support import Support


def draw(look: Look) -> dict[str, Screen]:
    say, (owner, _) = look.say, look.names.items()
    return {
        "page": screens.help_page(say, Support(None, *owner)),
        "commands": screens.commands(say),
        "formats": screens.formats(say),
        "welcome": screens.welcome(say),
        "forget me": screens.confirm_forgetting(say),
    }
