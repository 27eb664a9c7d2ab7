"""Help, server settings, forgetting, and refusals."""

from dataclasses import dataclass

from bot import time_zones
from bot.locales import Language, Say
from bot.screens import grid, score, ui
from bot.screens.sheet import Theme
from bot.screens.ui import Accent, Form, Screen

AUTOMATIC = "auto"
_MOST_DROP_CHANNELS = 10


@dataclass(frozen=True)
class Preferences:
    """What a server has chosen in `/settings`."""

    language: Language | None = None
    theme: Theme = Theme.STANDARD
    time_zone: str = "UTC"
    daily_channel: int | None = None
    daily_language: Language | None = None
    """That of whoever chose the channel: an announcement has no asker."""
    drop_channels: tuple[int, ...] = ()


def refusal(message: str) -> Screen:
    return ui.screen(message, accent=Accent.BAD)


def help_page(say: Say, support_url: str | None) -> Screen:
    return ui.screen(
        ui.heading("Masume"),
        say("bot-help-grid", example=grid.EXAMPLE.replace("\n", "/")),
        "\n" + say("bot-help-score"),
        ui.code(score.EXAMPLE),
        say("bot-help-game"),
        "\n" + say("bot-help-puzzle") + "\n",
        ui.small(say("bot-help-uploads")),
        ui.small(
            say("bot-help-support", url=support_url) if support_url else say("bot-help-operator")
        ),
        ui.row(
            grid.own_button(say),
            ui.button(say("puzzle-button-today"), ui.route("daily-play")),
            ui.button(say("bot-button-privacy"), ui.route("privacy")),
        ),
    )


def settings(say: Say, chosen: Preferences, *, can_read_messages: bool) -> Screen:
    languages = {AUTOMATIC: say("bot-language-auto"), "en": "English", "ja": "日本語"}
    themes = {theme.value: say(f"bot-theme-{theme}") for theme in Theme}
    daily = [chosen.daily_channel] if chosen.daily_channel else []
    none = say("bot-settings-no-channel")
    return ui.screen(
        ui.heading(say("bot-settings-title")),
        f"**{say('bot-settings-language')}**",
        ui.select("settings-language", "…", languages, chosen=chosen.language or AUTOMATIC),
        f"**{say('bot-settings-theme')}**",
        ui.select("settings-theme", "…", themes, chosen=chosen.theme),
        f"**{say('bot-settings-daily')}**",
        ui.channel_select("settings-daily", none, daily, 1),
        say("bot-settings-zone", zone=time_zones.shown(chosen.time_zone)),
        ui.row(ui.button(say("bot-button-zone"), "settings-zone")),
        f"**{say('bot-settings-drop')}**",
        ui.channel_select("settings-drop", none, chosen.drop_channels, _MOST_DROP_CHANNELS)
        if can_read_messages
        else ui.small(say("bot-settings-drop-off")),
    )


def time_zone_form(say: Say, current: str) -> Form:
    title = say("bot-button-zone")
    entry = ui.box(
        "zone", title, say("bot-zone-help"), value=time_zones.shown(current), multiline=False
    )
    return Form(title, "settings-zone-typed", [entry])


def confirm_forgetting(say: Say) -> Screen:
    return ui.confirmation(say("bot-forget-sure"), say("bot-button-forget"), "forget")
