"""One of each of this feature's screens."""

from bot.features.moderation import screens
from bot.preferences import Sanction
from bot.ui import Screen
from bot.ui.look import Look


def draw(look: Look) -> dict[str, Screen]:
    person = next(iter(look.names))
    return {
        "board": screens.board(look, person, None),
        "removed": screens.removed(look.say, person),
        "overview": screens.overview(look.say, {Sanction.BLOCKED: [person]}),
        "member": screens.member(look.say, person, 2, [Sanction.UNLISTED]),
    }
