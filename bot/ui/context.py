"""What screens are drawn with besides their data: language, theme, support and examples."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.runtime.preferences import Theme
from bot.ui import components as ui
from bot.ui.translator import Translator

# The modals and the help page show these as a first thing to type.
EXAMPLE_GRID = ".3.\n.3.\n.3."
EXAMPLE_INPUT = "2 2 2\n5 9\n9 5\n3\n1 1 1 2\n1 1 2 2\n1 2 2 1"


@dataclass(frozen=True)
class RenderContext:
    tr: Translator
    theme: Theme
    key: str
    """The key of the stored game or upload that the screen's controls refer to."""
    as_picture: bool = False
    """Whether to draw a PNG even where emoji would fit."""
    names: Mapping[int, str] = field(default_factory=dict)
    """The players' display names by user ID, if the kind of game shows names."""
    server_emoji: Callable[[], Sequence[str]] = tuple
    """Lists the server's own emoji that the bot can use now, as they are written in a message."""


class Support(NamedTuple):
    """Where users report a problem: a link, or else the bot's owner."""

    url: str | None
    owner_id: int
    owner_name: str

    def describe(self, tr: Translator) -> str:
        if self.url:
            return tr("help-support", url=self.url)
        # Someone who shares no server with the owner may see the mention as a raw ID.
        return tr("help-operator", owner=ui.mention(self.owner_id), name=self.owner_name)
