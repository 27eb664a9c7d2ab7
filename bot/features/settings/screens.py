"""The panel of `/settings`, and its form."""

from bot.features.settings import time_zones
from bot.runtime.preferences import Preferences, Publishers, Theme
from bot.ui import components as ui
from bot.ui.components import Modal, Screen
from bot.ui.translator import Translator

AUTOMATIC = "auto"
_MAX_CHANNELS = 10


def settings(
    tr: Translator,
    preferred: Preferences,
    daily_fault: str | None = None,
    *,
    can_read_messages: bool,
) -> Screen:
    languages = {AUTOMATIC: tr("bot-language-auto"), "en": "English", "ja": "日本語"}
    themes = {theme.value: tr(f"bot-theme-{theme}") for theme in Theme}
    daily = [preferred.daily_channel] if preferred.daily_channel else []
    none = tr("bot-settings-no-channel")
    return ui.screen(
        ui.heading(tr("bot-settings-title")),
        f"**{tr('bot-settings-language')}**",
        ui.select("settings-language", "…", languages, selected=[preferred.language or AUTOMATIC]),
        f"**{tr('bot-settings-theme')}**",
        ui.select("settings-theme", "…", themes, selected=[preferred.theme]),
        f"**{tr('bot-settings-daily')}**",
        ui.channel_select("settings-daily", none, daily, 1),
        daily_fault and tr("bot-settings-daily-failed", why=daily_fault),
        tr("bot-settings-zone", zone=time_zones.shown(preferred.time_zone)),
        ui.row(ui.button(tr("bot-button-zone"), "settings-zone")),
        f"**{tr('bot-settings-drop')}**",
        ui.channel_select("settings-drop", none, preferred.drop_channels, _MAX_CHANNELS)
        if can_read_messages
        else ui.small(tr("bot-settings-drop-off")),
        ui.row(ui.button(tr("bot-button-public"), "settings-public")),
    )


def public_games(tr: Translator, preferred: Preferences) -> Screen:
    publishers = {each.value: tr(f"bot-publishers-{each}") for each in Publishers}
    return ui.screen(
        f"**{tr('bot-settings-game-channels')}**",
        ui.channel_select(
            "settings-game-channels",
            tr("bot-settings-any-channel"),
            preferred.game_channels,
            _MAX_CHANNELS,
            ui.TEXT_CHANNELS + ui.VOICE_AND_FORUM_CHANNELS,
        ),
        f"**{tr('bot-settings-publishers')}**",
        ui.select("settings-publishers", "…", publishers, selected=[preferred.publishers]),
        ui.role_select("settings-role", tr("bot-settings-which-role"), preferred.publisher_role)
        if preferred.publishers is Publishers.ROLE
        else None,
        ui.row(ui.button(tr("bot-button-back"), "settings-back")),
    )


def time_zone_modal(tr: Translator, current: str, route: str) -> Modal:
    title = tr("bot-button-zone")
    entry = ui.text_input(
        "zone", title, tr("bot-zone-help"), value=time_zones.shown(current), multiline=False
    )
    return Modal(title, route, [entry])
