"""A sample of each of this feature's screens, for `masume check` and the tests."""

from bot.features.settings import screens
from bot.runtime.preferences import Preferences, Publishers
from bot.ui.components import Screen
from bot.ui.context import RenderContext


def draw(context: RenderContext) -> dict[str, Screen]:
    chosen = Preferences(publishers=Publishers.ROLE)
    return {"panel": screens.settings(context.tr, chosen, None, can_read=True)}
