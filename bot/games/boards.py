"""Keep each game's message showing the stored game. `life.py` says how; this carries it out."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol

from cachetools import LRUCache, TTLCache

from bot.discord_api.failures import NETWORK_ERRORS, Failure, classify
from bot.discord_api.outbox import Channel, Outbox, Token
from bot.games import life
from bot.games import queries as games
from bot.games.deadlines import Deadlines
from bot.games.life import Event, State
from bot.games.queries import Stored
from bot.games.reminders import Reminders
from bot.games.renderer import Renderer
from bot.runtime import clock, metrics, randomness
from bot.storage.database import Database, StorageError
from bot.ui.components import Screen
from core.errors import InputError
from core.game import Game

log = logging.getLogger(__name__)

MESSAGES_TO_SCROLL_AWAY = 8
_DRAW_TIMEOUT_SECONDS = 10
"""So that a redraw that is stuck behind a rate limit does not hold up the response to a press."""
_LATE_SECONDS = 2
"""A process that is this late was suspended or swamped, so it did not hear presses either."""
_UNNOTICED_SECONDS = 1
"""A board that lags for less than this gives no time back."""
_MAX_CACHED, _CACHE_SECONDS = 100_000, 2 * 24 * 60 * 60


class Press(Protocol):
    """An interaction on a board, which `InteractionReply` implements."""

    async def update(self, screen: Screen) -> None: ...
    async def acknowledge(self) -> None: ...
    def token(self, message_id: int) -> Token: ...


@dataclass
class _Board:
    state: State = State.UNSURE
    version: int = -1
    """The newest version of its game that we know of."""
    token: Token | None = None
    """From the latest interaction that showed it."""
    unseen_since: float | None = None
    """When its game's newest version was committed, until that is shown."""
    is_postponed: bool = False
    """Whether `queries.wake` has postponed its game's stored deadline."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def on(self, event: Event) -> None:
        self.state = life.after(self.state, event)

    @property
    def live_token(self) -> Token | None:
        return self.token if self.token and self.token.expires_at > clock.now() else None


@dataclass
class _ChannelInfo:
    is_usable: bool = True
    """Whether the bot can post there by itself, as the latest interaction there said."""
    latest_ids: deque[int] = field(default_factory=lambda: deque(maxlen=MESSAGES_TO_SCROLL_AWAY))


class Boards:
    """Every board that this process looks after."""

    def __init__(
        self, database: Database, outbox: Outbox, deadlines: Deadlines, renderer: Renderer
    ) -> None:
        self._client, self._run, self._outbox = renderer.client, database.run, outbox
        self._deadlines, self._renderer = deadlines, renderer
        self._reminders = Reminders(database, outbox, renderer)
        self._boards: TTLCache[str, _Board] = TTLCache(_MAX_CACHED, _CACHE_SECONDS, clock.steady)
        self._channels: LRUCache[int, _ChannelInfo] = LRUCache(_MAX_CACHED)

    def state_of(self, key: str) -> State:
        return self._boards[key].state if key in self._boards else State.UNSURE

    # What happens to a game

    async def changed(self, game: Stored[Game]) -> None:
        """Queue a redraw of a game that was just committed. This does not wait for Discord."""
        await self._reconcile(self._track(game), game)

    async def reload(self, key: str) -> None:
        """Queue a redraw of a game that another game's transaction changed."""
        with suppress(InputError):  # It has been erased.
            await self.changed(await self._run(games.load, key))

    async def wake(self, key: str) -> None:
        """Act on a game's deadline, if its players could see the board, and queue a redraw."""
        now, state = clock.now(), self.state_of(key)

        def is_on_time(game: Stored[Game]) -> bool:
            return now - _LATE_SECONDS < (game.state.wakes_at or 0) <= now

        def tick(game: Stored[Game]) -> Game:
            # A late tick costs nobody anything, so an unsure board need not be drawn first.
            is_late = not is_on_time(game)
            if state not in life.AT_REST and not (is_late and state is State.UNSURE):
                return game.state
            awake_since = now if is_late else self._deadlines.awake_since(game.server_id)
            return game.state.tick(now, awake_since, randomness.source)

        if not (woken := await self._run(games.wake, key, tick, now)):
            return
        (before, game), draw = woken, self._renderer.board
        self._track(before, needs_redraw=self.state_of(key) is not State.UNSURE)
        is_reminding = game.state.reminder not in (None, before.state.reminder)
        looks_the_same = is_reminding and await draw(before) == await draw(game)
        board = self._track(game, needs_redraw=not looks_the_same)
        if game.is_deleted and game.state.is_over and game.message_id:
            self._delete(board, game, game.message_id)  # We may have died while removing it.
        board.is_postponed = True
        board.on(Event.DUE)
        await self._reconcile(board, game, is_live=is_on_time(before) and not game.state.is_over)

    async def respond(
        self,
        game: Stored[Game],
        press: Press,
        message_id: int,
        screen: Screen | None = None,
        *,
        even_if_shown: bool = False,
    ) -> None:
        """Answer a press on the board by drawing it, as `screen` if that is given."""

        async def update(newest: Stored[Game]) -> None:
            if not newest.is_private and newest.message_id != message_id:
                board.on(Event.FAILED)  # The board moved while this press waited.
                return
            await press.update(screen or await self._renderer.board(newest))
            board.token = self._note_access(newest, press.token(message_id))

        board, began = self._track(game), clock.steady()
        if board.state in {*life.UP_TO_DATE, State.IN_FLIGHT} and not (screen or even_if_shown):
            await press.acknowledge()
            if not board.token or board.token.message_id <= message_id:
                board.token = self._note_access(game, press.token(message_id))
            return
        try:
            async with board.lock:
                game = await self._draw(board, game, update)
        except (*NETWORK_ERRORS, StorageError) as error:
            if screen or game.is_private:
                raise
            log.warning("Could not answer a press on game %s: %s", game.key, error)
        if game.state.wakes_at and clock.steady() - began > _UNNOTICED_SECONDS:
            board.on(Event.CHANGED)  # Its countdown lacks the time that was given back.
        await self._reconcile(board, game)

    async def remove(self, keys: Collection[str]) -> None:
        """End these games, and delete their boards."""
        for game in await self._run(games.remove, keys, clock.now()):
            board = self._track(game)
            if game.message_id:
                self._delete(board, game, game.message_id)

    def erased(self, erased: Iterable[Stored[Game]]) -> None:
        """Delete the boards of those erased games that were still going on."""
        for game in erased:
            gone = replace(game, is_deleted=True, spent_reminder_id=game.reminder_id)
            board = self._track(replace(gone, version=game.version + 1))
            if game.message_id and not (game.state.is_over or game.is_deleted):
                self._delete(board, game, game.message_id)

    # What happens to a message

    async def placed(self, game: Stored[Game], token: Token) -> None:
        """Make the token's message, which shows this version of the game, its board."""
        board, moved = self._track(game), game
        async with board.lock:
            self._note_access(game, token)
            if not game.is_private:
                moved = await self._move(board, game, token.message_id, is_asked_for=True)
            if game.is_private or moved.message_id == token.message_id:
                board.token = token
                board.on(Event.PLACED)
                if moved.state != game.state or moved.version < board.version:
                    board.on(Event.CHANGED)
        await self._reconcile(board, moved)

    async def found(self, game: Stored[Game], message_id: int) -> Stored[Game]:
        """Adopt or delete a second board: one that we failed to delete, or died before storing."""
        board = self._track(game)
        async with board.lock:
            return await self._move(board, game, message_id)

    async def saw_deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        """Suspend the games whose boards were among these messages."""
        try:
            await self._mark_deleted(channel_id, message_ids)
        except StorageError:
            self.cut_off()

    def saw_message(self, channel_id: int, message_id: int) -> None:
        """Count a new message towards scrolling the channel's boards away."""
        if channel_id in self._channels:
            self._channels[channel_id].latest_ids.append(message_id)

    def cut_off(self) -> None:
        """Stop trusting that any board is shown, since we may have missed its deletion."""
        for board in self._boards.values():
            board.on(Event.CUT_OFF)

    # What follows from a board's state

    def _track(self, game: Stored[Game], *, needs_redraw: bool = True) -> _Board:
        """Record a version that was read or written, in any order, and return the game's board."""
        board = self._boards[game.key] = self._boards.get(game.key) or _Board()
        self._deadlines.expect(game.state.wakes_at)
        if game.version > board.version:
            board.version = game.version
            if game.is_deleted:
                board.on(Event.DELETED)
            elif needs_redraw:
                board.unseen_since = clock.steady()
                board.on(Event.CHANGED)
        can_post = self._can_use_channel(game) and board.state is not State.NO_ACCESS
        self._reminders.follow(game, board.live_token, can_post=can_post)
        return board

    async def _reconcile(self, board: _Board, game: Stored[Game], *, is_live: bool = True) -> None:
        """Do what the board's state asks for."""
        subject, send = f"the board of {game.key}", partial(self._send_queued, board, game)
        if board.state is State.STALE:
            if token := board.live_token:
                is_throttled = game.state.is_only_watched
                self._outbox.queue_through(token, subject, send, is_throttled=is_throttled)
            elif self._can_use_channel(game):
                self._outbox.queue(game.channel_id, subject, send, is_live=is_live)
            else:
                board.on(Event.REFUSED)
        if board.state is State.SHOWN and self._can_use_channel(game) and self._is_covered(game):
            board.on(Event.COVERED)
            self._outbox.queue(game.channel_id, subject, send, is_live=True)
        if board.state is State.NO_ACCESS and board.unseen_since is not None:
            await self._suspend(game)
        if board.state in life.AT_REST and board.is_postponed:
            resumed = await self._run(games.resume_clock, game.key, board.version, 0, clock.now())
            board.is_postponed = False
            self._deadlines.expect(resumed.state.wakes_at if resumed else None)

    async def _send_queued(self, board: _Board, game: Stored[Game], via: Channel | Token) -> None:
        """Send the queued redraw or repost, unless the board no longer needs it."""
        with suppress(InputError):  # The game has been erased.
            async with board.lock:
                is_current = isinstance(via, Channel) or via is board.token
                if board.state is State.SCROLLED_AWAY and isinstance(via, Channel):
                    self._channel(game).latest_ids.clear()
                    game = await self._draw(board, game, partial(self._repost, board, via))
                elif board.state is State.STALE and is_current:
                    game = await self._draw(board, game, partial(self._edit, board, via))
            await self._reconcile(board, game)

    async def _draw(
        self, board: _Board, game: Stored[Game], send: Callable[[Stored[Game]], Awaitable[None]]
    ) -> Stored[Game]:
        """Send the newest version of the game, and return it. Call this with the board's lock."""
        board.on(Event.SENT)
        try:
            if game.version < board.version:
                self._track(game := await self._run(games.load, game.key))
            game = await self._give_time_back(board, game)
            async with asyncio.timeout(_DRAW_TIMEOUT_SECONDS):
                await send(game)
            game = await self._give_time_back(board, game)
        except Exception:
            board.on(Event.FAILED)
            raise
        board.on(Event.LANDED)
        if board.state is State.SHOWN:
            board.unseen_since = None
        return game

    async def _give_time_back(self, board: _Board, game: Stored[Game]) -> Stored[Game]:
        """Add the time that the game went unseen to its deadline, and return the game."""
        now = clock.steady()
        lost = 0 if board.unseen_since is None else now - board.unseen_since
        if lost <= _UNNOTICED_SECONDS or not game.state.wakes_at:
            return game
        if later := await self._run(games.resume_clock, game.key, game.version, lost, clock.now()):
            self._track(later, needs_redraw=False).unseen_since = now
        return later or game

    async def _edit(self, board: _Board, via: Channel | Token, game: Stored[Game]) -> None:
        """Edit the board, or post it if it has no message yet, and act on a permanent failure."""
        try:
            if message_id := via.message_id if isinstance(via, Token) else game.message_id:
                await via.edit(message_id, await self._renderer.board(game))
            elif isinstance(via, Channel) and not game.state.is_over:
                await self._post(board, via, game)
        except NETWORK_ERRORS as error:
            failure = _permanent_failure(error, game)
            if failure is Failure.MESSAGE_GONE and game.message_id:
                await self._mark_deleted(game.channel_id, [game.message_id])
                board.on(Event.DELETED)  # Even if the game is over, and so was left as it is.
                return
            board.on(Event.FAILED)
            if isinstance(via, Token):
                board.token = None
                return
            board.on(Event.REFUSED)
            # Where the bot is no member, Discord may call a channel unknown that people still use.
            if failure is Failure.CHANNEL_GONE and self._client.get_guild(game.server_id):
                await self._suspend(game, is_permanent=True)

    async def _repost(self, board: _Board, channel: Channel, game: Stored[Game]) -> None:
        try:
            await self._post(board, channel, game)
        except NETWORK_ERRORS as error:
            _permanent_failure(error, game)  # The old board still serves.

    async def _post(self, board: _Board, channel: Channel, game: Stored[Game]) -> None:
        screen, nonce = await self._renderer.board(game), f"{game.key} after {game.message_id}"
        may_be_outdated = channel.has_tried(nonce)
        moved = await self._move(board, game, await channel.post(screen, nonce))
        if may_be_outdated or moved.state != game.state:
            board.on(Event.CHANGED)

    async def _move(
        self, board: _Board, game: Stored[Game], message_id: int, *, is_asked_for: bool = False
    ) -> Stored[Game]:
        """Make the later of this message and the game's own its board, and delete the other."""
        moved, spare = await self._run(
            games.move_to, game.key, message_id, clock.now(), is_asked_for=is_asked_for
        )
        self._track(moved, needs_redraw=moved.state != game.state)
        if spare:
            self._delete(board, game, spare)
        if moved.message_id != game.message_id:
            self._reminders.relink(moved)
        if board.token and board.token.message_id != moved.message_id:
            board.token = None
        return moved

    def _delete(self, board: _Board, game: Stored[Game], message_id: int) -> None:
        token = board.live_token
        if token and token.message_id == message_id:
            self._outbox.delete(game.channel_id, message_id, token)
        elif self._can_use_channel(game):
            self._outbox.delete(game.channel_id, message_id)

    async def _mark_deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        for game in await self._run(games.mark_deleted, channel_id, message_ids, clock.now()):
            self._track(game)

    async def _suspend(self, game: Stored[Game], *, is_permanent: bool = False) -> None:
        """Pause or end a game whose board cannot be drawn."""
        now = clock.now()
        game = await self._run(
            games.change, game.key, lambda it: it.suspended(now, is_permanent=is_permanent), now
        )
        self._track(game, needs_redraw=False).unseen_since = None

    # What we know of a board's channel

    def _channel(self, game: Stored[Game]) -> _ChannelInfo:
        return self._channels.setdefault(game.channel_id, _ChannelInfo())

    def _can_use_channel(self, game: Stored[Game]) -> bool:
        return not game.is_private and self._channel(game).is_usable

    def _note_access(self, game: Stored[Game], token: Token) -> Token:
        """Remember what the token says of the game's channel, and return the token."""
        if not game.is_private:
            self._channel(game).is_usable = token.can_use_channel
        return token

    def _is_covered(self, game: Stored[Game]) -> bool:
        """Return whether later messages have pushed an idle board out of sight."""
        latest = self._channel(game).latest_ids
        below = sum(each > game.message_id for each in latest) if game.message_id else 0
        return below >= MESSAGES_TO_SCROLL_AWAY and game.state.can_be_reposted


def _permanent_failure(error: Exception, game: Stored[Game]) -> Failure:
    """Classify a permanent failure. Raise a transient one, for the outbox to retry."""
    failure = classify(error)
    metrics.DISCORD_FAILURES.labels(failure.name).inc()
    if failure is Failure.TRANSIENT:
        raise error
    log.warning("Could not draw game %s: %s", game.key, error)
    return failure
