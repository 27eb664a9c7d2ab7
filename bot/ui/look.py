"""The language, theme and key that a screen is drawn with."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.locales import Say
from bot.preferences import Theme


@dataclass(frozen=True)
class Look:
    say: Say
    theme: Theme
    key: str
    """Of the stored game or upload that the screen's controls refer to."""
    as_picture: bool = False
    names: Mapping[int, str] = field(default_factory=dict)
    """Of a game's people, if its kind shows names."""
