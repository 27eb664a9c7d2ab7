"""The two pages of the `/settings` panel."""

from bot.runtime.preferences import Preferences, Publishers, Theme
from bot.ui import components as ui
from bot.ui.components import Screen
from bot.ui.translator import Translator

AUTO = "auto"
_MAX_CHANNELS = 10


def settings(
    tr: Translator,
    preferences: Preferences,
    daily_failure: str | None = None,
    *,
    can_read_messages: bool,
) -> Screen:
    """Draw the main page. `daily_failure` says why the last daily could not be posted."""
    languages = {AUTO: tr("bot-language-auto"), "en": "English", "ja": "日本語"}
    themes = {theme.value: tr(f"bot-theme-{theme}") for theme in Theme}
    daily = [preferences.daily_channel] if preferences.daily_channel else []
    no_channel = tr("bot-settings-no-channel")
    return ui.screen(
        ui.heading(tr("bot-settings-title")),
        f"**{tr('bot-settings-language')}**",
        ui.select("settings-language", "…", languages, selected=[preferences.language or AUTO]),
        f"**{tr('bot-settings-theme')}**",
        ui.select("settings-theme", "…", themes, selected=[preferences.theme]),
        f"**{tr('bot-settings-daily')}**",
        ui.channel_select("settings-daily", no_channel, daily, 1),
        daily_failure and tr("bot-settings-daily-failed", why=daily_failure),
        tr("bot-settings-zone", zone=zone_name(preferences.time_zone)),
        f"**{tr('bot-settings-drop')}**",
        ui.channel_select("settings-drop", no_channel, preferences.drop_channels, _MAX_CHANNELS)
        if can_read_messages
        else ui.small(tr("bot-settings-drop-off")),
        ui.row(ui.button(tr("bot-button-public"), "settings-public")),
    )


def public_games(tr: Translator, preferences: Preferences) -> Screen:
    """Draw the page that says where games may be opened, and who may publish puzzles."""
    publishers = {each.value: tr(f"bot-publishers-{each}") for each in Publishers}
    return ui.screen(
        f"**{tr('bot-settings-game-channels')}**",
        ui.channel_select(
            "settings-game-channels",
            tr("bot-settings-any-channel"),
            preferences.game_channels,
            _MAX_CHANNELS,
            ui.TEXT_CHANNELS + ui.VOICE_AND_FORUM_CHANNELS,
        ),
        f"**{tr('bot-settings-publishers')}**",
        ui.select("settings-publishers", "…", publishers, selected=[preferences.publishers]),
        ui.role_select("settings-role", tr("bot-settings-which-role"), preferences.publisher_role)
        if preferences.publishers is Publishers.ROLE
        else None,
        ui.row(ui.button(tr("bot-button-back"), "settings-back")),
    )


def zone_name(zone: str) -> str:
    """Return a zone's name to show. The tz database's `Etc/GMT-9` is what people call `UTC+9`."""
    return zone.replace("Etc/GMT-", "UTC+").replace("Etc/GMT+", "UTC-")
