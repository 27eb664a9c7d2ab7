"""The kinds of stored game. Each registers itself from its own feature's folder."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from bot.storage.database import Connection
from bot.ui.components import File, Screen
from bot.ui.context import RenderContext
from core.game import Game

G = TypeVar("G", bound=Game)


@dataclass(frozen=True)
class Kind(Generic[G]):
    """What the bot needs to store, draw and end one type of game."""

    state_type: type[G]
    draw: Callable[[RenderContext, G], Screen]
    """Draws the board. It runs on the event loop, so it may take a millisecond or two at most."""
    draw_reminder: Callable[[RenderContext, G, str], Screen] | None = None
    """Draws the ping for `Game.reminder`, given the link to the board."""
    draw_news: Callable[[RenderContext, Any], Screen] | None = None
    """Draws what `Game.news` returned."""
    reveal: Callable[[RenderContext, G], File] | None = None
    """Draws whatever a member hid in the game, for a moderator."""
    count_result: Callable[[Connection, int, G], G | None] | None = None
    """Records the result on a server as the game ends. It may return a state to store instead."""
    end_dependants: Callable[[Connection, str, float], None] | None = None
    """Ends the games that depend on this one, given its key and the time, in that transaction."""
    shows_names: bool = False
    """Whether its board needs members' names, because a mention might show as a raw ID."""
    has_seats: bool = False
    """Whether it belongs to all its players alike, so that blocking one only frees their seat."""

    @cached_property
    def codec(self) -> TypeAdapter[G]:
        return TypeAdapter(self.state_type)


KINDS: dict[str, Kind[Any]] = {}


def register(kind: Kind[G]) -> None:
    if KINDS.setdefault(kind.state_type.kind, kind) is not kind:
        raise ValueError(f"the kind {kind.state_type.kind} is registered twice")
