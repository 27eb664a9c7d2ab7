"""The language, theme and key that a screen is drawn with."""

from dataclasses import dataclass

from bot.locales import Say
from bot.preferences import Theme


@dataclass(frozen=True)
class Look:
    say: Say
    theme: Theme
    key: str
    """Of the stored game or upload that the screen's controls refer to."""
    as_picture: bool = False
