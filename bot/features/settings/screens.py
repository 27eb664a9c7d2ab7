"""The `/settings` panel."""

from bot.runtime.preferences import Preferences, Publishers, Theme
from bot.ui import components as ui
from bot.ui.components import Screen
from bot.ui.translator import Translator

AUTO = "auto"
_MAX_CHANNELS = 10


def settings(tr: Translator, chosen: Preferences, failure: str | None, *, can_read: bool) -> Screen:
    """Draw the panel. `failure` says why the last daily could not be posted.

    Drop channels are offered only if the bot `can_read` every message.
    """
    languages = {AUTO: tr("bot-language-auto"), "en": "English", "ja": "日本語"}
    themes = {theme.value: tr(f"bot-theme-{theme}") for theme in Theme}
    publishers = {each.value: tr(f"bot-publishers-{each}") for each in Publishers}
    daily = [chosen.daily_channel] if chosen.daily_channel else []
    nowhere, anywhere = tr("bot-settings-no-channel"), tr("bot-settings-any-channel")
    drop = ui.channel_select("settings:drop", nowhere, chosen.drop_channels, _MAX_CHANNELS)
    games = chosen.game_channels, _MAX_CHANNELS
    needs_role = chosen.publishers is Publishers.ROLE
    role = ui.role_select("settings:role", tr("bot-settings-which-role"), chosen.publisher_role)
    return ui.screen(
        ui.heading(tr("bot-settings-title")),
        tr("bot-settings-language"),
        ui.select("settings:language", "…", languages, selected=[chosen.language or AUTO]),
        tr("bot-settings-theme"),
        ui.select("settings:theme", "…", themes, selected=[chosen.theme]),
        tr("bot-settings-daily"),
        ui.channel_select("settings:daily", nowhere, daily, 1),
        failure and tr("bot-settings-daily-failed", why=failure),
        tr("bot-settings-zone", zone=zone_name(chosen.time_zone or "UTC")),
        tr("bot-settings-drop"),
        drop if can_read else ui.small(tr("bot-settings-drop-off")),
        tr("bot-settings-game-channels"),
        ui.channel_select("settings:game-channels", anywhere, *games, any_kind=True),
        tr("bot-settings-publishers"),
        ui.select("settings:publishers", "…", publishers, selected=[chosen.publishers]),
        role if needs_role else None,
        tr("bot-settings-no-role") if needs_role and not chosen.publisher_role else None,
    )


def zone_name(zone: str) -> str:
    """Return a zone's name to show. The tz database's `Etc/GMT-9` is what people call `UTC+9`."""
    return zone.replace("Etc/GMT-", "UTC+").replace("Etc/GMT+", "UTC-")
