"""The panel of `/settings`, and its form."""

from bot import ui
from bot.features.settings import time_zones
from bot.locales import Say
from bot.preferences import Preferences, Publishers, Theme
from bot.ui import Form, Screen

AUTOMATIC = "auto"
_MOST_CHANNELS = 10


def settings(
    say: Say, preferred: Preferences, daily_fault: str | None = None, *, can_read_messages: bool
) -> Screen:
    languages = {AUTOMATIC: say("bot-language-auto"), "en": "English", "ja": "日本語"}
    themes = {theme.value: say(f"bot-theme-{theme}") for theme in Theme}
    daily = [preferred.daily_channel] if preferred.daily_channel else []
    none = say("bot-settings-no-channel")
    return ui.screen(
        ui.heading(say("bot-settings-title")),
        f"**{say('bot-settings-language')}**",
        ui.select("settings-language", "…", languages, selected=[preferred.language or AUTOMATIC]),
        f"**{say('bot-settings-theme')}**",
        ui.select("settings-theme", "…", themes, selected=[preferred.theme]),
        f"**{say('bot-settings-daily')}**",
        ui.channel_select("settings-daily", none, daily, 1),
        daily_fault and say("bot-settings-daily-failed", why=daily_fault),
        say("bot-settings-zone", zone=time_zones.shown(preferred.time_zone)),
        ui.row(ui.button(say("bot-button-zone"), "settings-zone")),
        f"**{say('bot-settings-drop')}**",
        ui.channel_select("settings-drop", none, preferred.drop_channels, _MOST_CHANNELS)
        if can_read_messages
        else ui.small(say("bot-settings-drop-off")),
        ui.row(ui.button(say("bot-button-public"), "settings-public")),
    )


def public_games(say: Say, preferred: Preferences) -> Screen:
    publishers = {each.value: say(f"bot-publishers-{each}") for each in Publishers}
    return ui.screen(
        f"**{say('bot-settings-game-channels')}**",
        ui.channel_select(
            "settings-game-channels",
            say("bot-settings-any-channel"),
            preferred.game_channels,
            _MOST_CHANNELS,
            ui.TEXT_CHANNELS + ui.VOICE_AND_FORUM_CHANNELS,
        ),
        f"**{say('bot-settings-publishers')}**",
        ui.select("settings-publishers", "…", publishers, selected=[preferred.publishers]),
        ui.role_select("settings-role", say("bot-settings-which-role"), preferred.publisher_role)
        if preferred.publishers is Publishers.ROLE
        else None,
        ui.row(ui.button(say("bot-button-back"), "settings-back")),
    )


def time_zone_form(say: Say, current: str, route: str) -> Form:
    title = say("bot-button-zone")
    entry = ui.box(
        "zone", title, say("bot-zone-help"), value=time_zones.shown(current), multiline=False
    )
    return Form(title, route, [entry])
