"""What screens are drawn with besides their data: language, theme and examples."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.runtime.preferences import Theme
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
