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

from bot import clock, metrics
from bot.games import queries as games
from bot.games.deadlines import Deadlines
from bot.games.kinds import KINDS
from bot.games.live import LiveBoards
from bot.games.queries import Stored
from bot.gateway import failures, payloads
from bot.gateway.failures import NETWORK_ERRORS, Failure
from bot.gateway.servers import Servers
from bot.locales import Say
from bot.storage.database import Database
from bot.ui import Screen
from bot.ui.look import Look
from core.game import Game

log = logging.getLogger(__name__)

Update = Callable[[Screen], Awaitable[None]]
"""Redraws the message that was pressed."""

BURIED_AFTER = 8
_RETRY_SECONDS = 15
_GIVE_WAY_SECONDS = 0.25


@dataclass
class _Drawing:
    """The redraws of one game that are under way."""

    newest: Stored[Game] | None = None
    holders: int = 0
    in_flight: list[int] = field(default_factory=list)
    """Their versions."""
    has_overlapped: bool = False
    is_moving: bool = False
    landed: asyncio.Event = field(default_factory=asyncio.Event)

    def offer(self, game: Stored[Game]) -> Stored[Game]:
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
        self.has_overlapped |= any(other != version for other in self.in_flight)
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

    async def screen(self, game: Stored[Game]) -> Screen:
        kind, look = KINDS[game.state.kind], await self._look(game)
        if kind.is_slow_to_draw:
            return await asyncio.to_thread(kind.draw, look, game.state)
        return kind.draw(look, game.state)

    async def _look(self, game: Stored[Game]) -> Look:
        theme = (await self._servers.preferences(game.server_id)).theme
        return Look(Say(game.language), theme, game.key)

    async def redraw_soon(self, key: str, seconds: float = 0) -> None:
        moment = clock.now() + seconds
        await self._database.run(games.redraw_at, key, moment)
        self._deadlines.expect(moment)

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

    async def draw(self, game: Stored[Game], update: Update | None = None) -> None:
        self._deadlines.expect(game.state.wakes_at)
        with self.holding(game.key):
            drawing = self._drawings[game.key]
            await drawing.give_way()
            while True:
                newest = drawing.offer(game)
                is_same_message = newest.message_id == game.message_id
                with drawing.sending(newest.version):
                    await self._draw_once(newest, update if is_same_message else None)
                if drawing.in_flight or not drawing.has_overlapped:
                    break
                drawing.has_overlapped = False
            await self._tidy(drawing.offer(game))
            if game.has_new_reminder:
                await self._remind(game)

    async def place(self, game: Stored[Game], post: Callable[[Screen], Awaitable[int]]) -> None:
        """Show the game in a new message, which takes over from the old one."""
        self._deadlines.expect(game.state.wakes_at)
        with self.holding(game.key):
            message_id = await post(await self.screen(game))
            if not game.is_private:
                moved = await self.settle(game, message_id)
                if moved.state != game.state:
                    await self.draw(moved)

    async def settle(self, game: Stored[Game], message_id: int) -> Stored[Game]:
        """Of two messages that show a game, the later is its board and the other is deleted."""
        moved, spare = await self._database.run(games.move_to, game.key, message_id, clock.now())
        if drawing := self._drawings.get(game.key):
            drawing.offer(moved)
        self.live.saw_game(moved)
        if spare:
            await self._delete(game.channel_id, spare)
        return moved

    async def _remind(self, game: Stored[Game]) -> None:
        draw, place = KINDS[game.state.kind].draw_reminder, game.server_id or "@me"
        assert draw
        link = f"https://discord.com/channels/{place}/{game.channel_id}/{game.message_id}"
        with suppress(*NETWORK_ERRORS):
            screen = draw(await self._look(game), game.state, link)
            reminder_id = await self.post(game.channel_id, screen)
            if board := self.live.of(game):
                board.reminder, board.reminder_id = game.state.reminder, reminder_id

    async def post(self, channel_id: int, screen: Screen, nonce: str | None = None) -> int:
        channel = self._client.get_partial_messageable(channel_id)
        sending: dict[str, Any] = payloads.for_sending(screen) | {"nonce": nonce}
        message: discord.Message = await channel.send(**sending)
        return message.id

    async def _delete(self, channel_id: int, message_id: int) -> None:
        with suppress(*NETWORK_ERRORS):
            await self._message(channel_id, message_id).delete()

    async def _draw_once(self, game: Stored[Game], update: Update | None) -> None:
        screen = await self.screen(game)
        if update:
            try:
                return await update(screen)
            except NETWORK_ERRORS as error:
                if game.is_private:
                    raise
                log.warning("Could not answer a press on game %s: %s", game.key, error)
        if game.is_private:
            return None
        try:
            await self._through_channel(game, screen)
        except NETWORK_ERRORS as error:
            await self._recover(game, error)

    async def _through_channel(self, game: Stored[Game], screen: Screen) -> None:
        if game.message_id:
            try:
                await self._message(game.channel_id, game.message_id).edit(
                    **payloads.for_editing(screen)
                )
                return
            except discord.HTTPException as error:
                if failures.classify(error) is not Failure.MESSAGE_GONE:
                    raise
        # A game that has only now ended still owes its players the result.
        if not game.state.is_over or self.live.of(game):
            await self._repost(game)

    async def _repost(self, game: Stored[Game]) -> None:
        drawing = self._drawings[game.key]
        if drawing.is_moving or drawing.offer(game).message_id != game.message_id:
            return
        drawing.is_moving = True
        try:
            await self.place(game, lambda screen: self.post(game.channel_id, screen))
        finally:
            drawing.is_moving = False

    async def _recover(self, game: Stored[Game], error: Exception) -> None:
        failure, now = failures.classify(error), clock.now()
        metrics.DISCORD_FAILURES.labels(failure.name).inc()
        log.warning("Could not draw game %s: %s", game.key, error)
        if failure is Failure.PASSING:
            await self.redraw_soon(game.key, _RETRY_SECONDS)
        elif failure is not Failure.REJECTED:
            for_good = failure is not Failure.THREAD_CLOSED
            shelved = await self._database.run(
                games.change, game.key, lambda state: state.shelved(now, for_good=for_good), now
            )
            self._drawings[game.key].offer(shelved)

    async def _tidy(self, game: Stored[Game]) -> None:
        """Remove a reminder that has served, and bring a buried board down between turns."""
        board = self.live.of(game)
        self.live.saw_game(game)
        if not board:
            return
        if board.reminder_id and board.reminder != game.state.reminder:
            reminder_id, board.reminder_id = board.reminder_id, None
            await self._delete(game.channel_id, reminder_id)
        if board.messages_below >= BURIED_AFTER and game.state.is_at_rest:
            board.messages_below = 0
            with suppress(*NETWORK_ERRORS):
                await self._repost(game)

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
