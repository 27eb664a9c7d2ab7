"""A sample of each of this feature's screens, for `masume check` and the tests."""

from bot.features.help import screens
from bot.ui.components import Screen
from bot.ui.context import RenderContext, Support


def draw(context: RenderContext) -> dict[str, Screen]:
    tr, (owner, _) = context.tr, context.names.items()
    return {
        "page": screens.help_page(tr, Support(None, *owner)),
        **{name: screens.topic(tr, name) for name in ("commands", "formats", "privacy")},
        "welcome": screens.welcome(tr),
        "forget me": screens.confirm_forgetting(tr),
    }
