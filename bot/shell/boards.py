"""Keep each game's message showing the stored game, whatever Discord does.

A redraw normally goes out as the response to the press. Responses can overtake each other, so when
redraws of different versions overlap, the last to finish draws the newest version once more.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.locales import Say
from bot.screens import game as game_screens
from bot.screens import puzzle as puzzle_screens
from bot.screens.ui import Screen
from bot.shell import clock, metrics, wire
from bot.shell.deadlines import Deadlines
from bot.shell.live import LiveBoards
from bot.shell.servers import Servers
from bot.shell.wire import Failure
from bot.storage import agenda, games
from bot.storage.database import Database
from bot.storage.games import Game, State
from core.concentration.match import Match, Phase

log = logging.getLogger(__name__)

Update = Callable[[Screen], Awaitable[None]]
"""Redraws the message that was pressed."""

BURIED_AFTER = 8
_RETRY_SECONDS = 15
_GIVE_WAY_SECONDS = 0.25


@dataclass
class _Drawing:
    """The redraws of one game that are under way."""

    newest: Game[State] | None = None
    holders: int = 0
    in_flight: list[int] = field(default_factory=list)
    """Their versions."""
    is_tangled: bool = False
    is_moving: bool = False
    landed: asyncio.Event = field(default_factory=asyncio.Event)

    def offer(self, game: Game[State]) -> Game[State]:
        if self.newest is None or game.version > self.newest.version:
            self.newest = game
        return self.newest

    async def give_way(self) -> None:
        """Redraws that go one after another cannot overtake. But a press cannot wait long."""
        if self.in_flight:
            with suppress(TimeoutError):
                async with asyncio.timeout(_GIVE_WAY_SECONDS):
                    await self.landed.wait()

    @contextmanager
    def sending(self, version: int) -> Iterator[None]:
        self.is_tangled |= any(other != version for other in self.in_flight)
        self.in_flight.append(version)
        self.landed.clear()
        try:
            yield
        finally:
            self.in_flight.remove(version)
            if not self.in_flight:
                self.landed.set()


class Boards:
    def __init__(
        self, client: discord.Client, database: Database, servers: Servers, deadlines: Deadlines
    ) -> None:
        self._client, self._database = client, database
        self._servers, self._deadlines = servers, deadlines
        self._drawings: dict[str, _Drawing] = {}
        self.live = LiveBoards()

    async def screen(self, game: Game[State]) -> Screen:
        say = Say(game.language)
        if isinstance(game.state, Match):
            return game_screens.board(say, game.key, game.state)
        theme = (await self._servers.preferences(game.server_id)).theme
        return await asyncio.to_thread(puzzle_screens.board, say, theme, game.key, game.state)

    @contextmanager
    def holding(self, key: str) -> Iterator[None]:
        """Wrap a read and its `draw`, so that a slow read cannot be drawn over a newer version."""
        drawing = self._drawings[key] = self._drawings.get(key) or _Drawing()
        drawing.holders += 1
        try:
            yield
        finally:
            drawing.holders -= 1
            if not drawing.holders:
                del self._drawings[key]

    async def draw(self, game: Game[State], update: Update | None = None) -> None:
        self._deadlines.expect(game.wakes_at)
        with self.holding(game.key):
            drawing = self._drawings[game.key]
            await drawing.give_way()
            while True:
                newest = drawing.offer(game)
                is_same_message = newest.message_id == game.message_id
                with drawing.sending(newest.version):
                    await self._draw_once(newest, update if is_same_message else None)
                if drawing.in_flight or not drawing.is_tangled:
                    break
                drawing.is_tangled = False
            await self._tidy(drawing.offer(game))

    async def place(self, game: Game[State], post: Callable[[Screen], Awaitable[int]]) -> None:
        """Show the game in a new message, which takes over from the old one."""
        self._deadlines.expect(game.wakes_at)
        with self.holding(game.key):
            message_id = await post(await self.screen(game))
            if not game.is_private:
                moved = await self.settle(game, message_id)
                if moved.state != game.state:
                    await self.draw(moved)

    async def settle(self, game: Game[State], message_id: int) -> Game[State]:
        """Of two messages that show a game, the later is its board and the other is deleted."""
        moved, spare = await self._database.run(games.move_to, game.key, message_id, clock.now())
        if drawing := self._drawings.get(game.key):
            drawing.offer(moved)
        self.live.saw_game(moved)
        if spare:
            await self._delete(game.channel_id, spare)
        return moved

    async def remind(self, game: Game[State], screen: Screen) -> None:
        with suppress(*wire.NETWORK_ERRORS):
            reminder_id = await self.post(game.channel_id, screen)
            if board := self.live.of(game):
                board.reminder_id = reminder_id

    async def post(self, channel_id: int, screen: Screen, nonce: str | None = None) -> int:
        channel = self._client.get_partial_messageable(channel_id)
        sending: dict[str, Any] = wire.for_sending(screen) | {"nonce": nonce}
        message: discord.Message = await channel.send(**sending)
        return message.id

    async def _delete(self, channel_id: int, message_id: int) -> None:
        with suppress(*wire.NETWORK_ERRORS):
            await self._message(channel_id, message_id).delete()

    async def _draw_once(self, game: Game[State], update: Update | None) -> None:
        screen = await self.screen(game)
        if update:
            try:
                return await update(screen)
            except wire.NETWORK_ERRORS as error:
                if game.is_private:
                    raise
                log.warning("Could not answer a press on game %s: %s", game.key, error)
        if game.is_private:
            return None
        try:
            await self._through_channel(game, screen)
        except wire.NETWORK_ERRORS as error:
            await self._recover(game, error)

    async def _through_channel(self, game: Game[State], screen: Screen) -> None:
        if game.message_id:
            try:
                await self._message(game.channel_id, game.message_id).edit(
                    **wire.for_editing(screen)
                )
                return
            except discord.HTTPException as error:
                if wire.classify(error) is not Failure.MESSAGE_GONE:
                    raise
        # A match that has only now finished still owes its players the result.
        is_finished = isinstance(game.state, Match) and game.state.phase is Phase.FINISHED
        if not game.state.is_over or (is_finished and self.live.of(game)):
            await self._repost(game)

    async def _repost(self, game: Game[State]) -> None:
        drawing = self._drawings[game.key]
        if drawing.is_moving or drawing.offer(game).message_id != game.message_id:
            return
        drawing.is_moving = True
        try:
            await self.place(game, lambda screen: self.post(game.channel_id, screen))
        finally:
            drawing.is_moving = False

    async def _recover(self, game: Game[State], error: Exception) -> None:
        failure, now = wire.classify(error), clock.now()
        metrics.DISCORD_FAILURES.labels(failure.name).inc()
        log.warning("Could not draw game %s: %s", game.key, error)
        if failure is Failure.PASSING:
            await self._database.run(agenda.redraw_at, game.key, now + _RETRY_SECONDS)
            self._deadlines.expect(now + _RETRY_SECONDS)
        elif failure is not Failure.REJECTED:
            shelved = await self._database.run(
                games.change, game.key, lambda state: _shelved(state, failure, now), now
            )
            self._drawings[game.key].offer(shelved)

    async def _tidy(self, game: Game[State]) -> None:
        """Remove a reminder that has served, and bring a buried board down between turns."""
        match, board = game.state, self.live.of(game)
        self.live.saw_game(game)
        if not board or not isinstance(match, Match):
            return
        if board.reminder_id and (match.is_over or not match.is_reminded):
            reminder_id, board.reminder_id = board.reminder_id, None
            await self._delete(game.channel_id, reminder_id)
        if board.messages_below >= BURIED_AFTER and match.is_between_turns:
            board.messages_below = 0
            with suppress(*wire.NETWORK_ERRORS):
                await self._repost(game)

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)


def _shelved(state: State, failure: Failure, now: float) -> State:
    """A match that can no longer be shown is paused if its thread may reopen, or else closed."""
    if not isinstance(state, Match) or state.is_over:
        return state
    if failure is not Failure.THREAD_CLOSED:
        return state.close()
    return state.suspend(now) if state.phase is Phase.PLAYING else state
