from bot.features.help import screens


def draw(context):
    tr = context.tr
    return {
        "page": screens.help_page(tr, tr("help-operator", owner="<@1>", name="aki")),
        **{name: screens.topic(tr, name) for name in ("commands", "formats", "privacy")},
        "welcome": screens.welcome(tr),
        "forget me": screens.confirm_forgetting(tr),
    }
