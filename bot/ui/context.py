"""What screens are drawn with besides their data: language, theme, support and examples."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.runtime.preferences import Theme
from bot.ui import components as ui
from bot.ui.translator import Translator

# The language, theme and key that a screen is drawn with.


@dataclass(frozen=True)
class RenderContext:
    tr: Translator
    theme: Theme
    key: str
    """Of the stored game or upload that the screen's controls refer to."""
    as_picture: bool = False
    names: Mapping[int, str] = field(default_factory=dict)
    """Of a game's people, if its kind shows names."""


# Where users report a problem.


class Support(NamedTuple):
    url: str | None
    owner_id: int
    owner_name: str

    def said(self, tr: Translator) -> str:
        if self.url:
            return tr("help-support", url=self.url)
        # Someone who shares no server with the owner may see the mention as a raw ID.
        return tr("help-operator", owner=ui.mention(self.owner_id), name=self.owner_name)


# What the forms and the help page show as a first thing to type.

EXAMPLE_GRID = ".3.\n.3.\n.3."
EXAMPLE_INPUT = "2 2 2\n5 9\n9 5\n3\n1 1 1 2\n1 1 2 2\n1 2 2 1"
