"""What a server can choose. `Preferences` is stored as JSON under these names."""

from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from enum import StrEnum
from zoneinfo import ZoneInfo

from bot.runtime.language import Language


class Theme(StrEnum):
    STANDARD = "standard"
    COLOUR_BLIND = "colour-blind"


class Publishers(StrEnum):
    EVERYONE = "everyone"
    ROLE = "role"
    NOBODY = "nobody"


class Sanction(StrEnum):
    BLOCKED = "blocked"
    """They may not open or publish anything in public."""
    UNLISTED = "unlisted"
    """Their results are kept, but are on no leaderboard."""


@dataclass(frozen=True)
class Preferences:
    language: Language | None = None
    theme: Theme = Theme.STANDARD
    time_zone: str | None = None
    """Until one is chosen, it is UTC."""
    daily_channel: int | None = None
    daily_language: Language | None = None
    """The language of whoever chose that channel, since nobody asks for an announcement."""
    drop_channels: tuple[int, ...] = ()
    game_channels: tuple[int, ...] = ()
    """Where public games may be opened, threads included. With none, anywhere."""
    publishers: Publishers = Publishers.EVERYONE
    publisher_role: int | None = None

    @property
    def zone(self) -> tzinfo:
        """The server's time zone. It is stored as a name, or as an offset such as `UTC+05:30`."""
        if self.time_zone and ":" in self.time_zone:
            return datetime.strptime(self.time_zone, "UTC%z").tzinfo or UTC
        return ZoneInfo(self.time_zone or "UTC")
