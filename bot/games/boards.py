"""Keep each game's message showing the stored game. `life.py` says how; this carries it out."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol

import discord
from cachetools import LRUCache, TTLCache

from bot.discord_api.failures import NETWORK_ERRORS, Failure, classify
from bot.discord_api.outbox import Channel, Outbox, Token
from bot.games import life
from bot.games import queries as games
from bot.games.deadlines import Deadlines
from bot.games.drawing import Drawing
from bot.games.life import Event, State
from bot.games.queries import Stored
from bot.games.reminders import Reminders
from bot.runtime import clock, metrics
from bot.storage.database import Database, StorageError
from bot.ui.components import Screen
from core.errors import InputError
from core.game import Game

log = logging.getLogger(__name__)

MESSAGES_TO_SCROLL_AWAY = 8
_DRAW_SECONDS = 10
"""Then a drawing is given up, so that one stuck behind a rate limit does not hold up a press's."""
_UNNOTICED_SECONDS = 1
_MAX_REMEMBERED, _REMEMBERED_SECONDS = 100_000, 2 * 24 * 60 * 60


class Press(Protocol):
    async def update(self, screen: Screen) -> None: ...
    async def acknowledge(self) -> None: ...
    def token(self, message_id: int) -> Token: ...


@dataclass
class _Board:
    can_use_channel: bool
    state: State = State.UNSURE
    version: int = -1
    """The newest of its game that we know of."""
    unseen_since: float | None = None
    """When that version was committed, until it is shown."""
    is_asleep: bool = False
    """Whether its deadline is put off until the board is at rest."""
    may_be_posted: bool = False
    """Whether a post failed, which Discord may have stored and may answer a repeat with."""
    token: Token | None = None
    one_at_a_time: asyncio.Lock = field(default_factory=asyncio.Lock)

    def on(self, event: Event) -> None:
        self.state = life.after(self.state, event)

    @property
    def live_token(self) -> Token | None:
        return self.token if self.token and self.token.expires_at > clock.now() else None


class Boards:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        outbox: Outbox,
        deadlines: Deadlines,
        drawing: Drawing,
    ) -> None:
        self._client, self._run, self._outbox = client, database.run, outbox
        self._deadlines, self._drawing = deadlines, drawing
        self._reminders = Reminders(database, outbox, drawing)
        self._boards: TTLCache[str, _Board] = TTLCache(
            _MAX_REMEMBERED, _REMEMBERED_SECONDS, clock.steady
        )
        self._latest_messages: LRUCache[int, deque[int]] = LRUCache(_MAX_REMEMBERED)
        """For each channel that has had a board."""

    def state_of(self, key: str) -> State:
        board = self._boards.get(key)
        return board.state if board else State.UNSURE

    # What happens to a game

    async def changed(self, game: Stored[Game]) -> None:
        """Have the game shown through the outbox. This does not wait for Discord."""
        await self._attend(self._note(game), game)

    async def reload(self, key: str) -> None:
        """For a game that another game's transaction changed."""
        with suppress(InputError):  # It has been erased.
            await self.changed(await self._run(games.load, key))

    async def woke(self, before: Stored[Game], game: Stored[Game], *, is_live: bool) -> None:
        """Its deadline came. A reminder alone may leave the board as it is, saving a request."""
        self._note(before, is_news=self.state_of(game.key) is not State.UNSURE)
        draw = self._drawing.board
        looks_the_same = game.has_new_reminder and await draw(before) == await draw(game)
        board = self._note(game, is_news=not looks_the_same)
        if game.is_deleted and game.state.is_over and game.message_id:
            self._delete(board, game, game.message_id)  # We may have died while removing it.
        board.is_asleep = True
        board.on(Event.DUE)
        await self._attend(board, game, is_live=is_live)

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
            await press.update(screen or await self._drawing.board(newest))
            self._keep_token(board, newest, press.token(message_id))

        board, began = self._note(game), clock.steady()
        if board.state in {*life.UP_TO_DATE, State.IN_FLIGHT} and not (screen or even_if_shown):
            await press.acknowledge()
            if not board.token or board.token.message_id <= message_id:
                self._keep_token(board, game, press.token(message_id))
            return
        try:
            async with board.one_at_a_time:
                game = await self._draw(board, game, update)
        except (*NETWORK_ERRORS, StorageError) as error:
            if screen or game.is_private:
                raise
            log.warning("Could not answer a press on game %s: %s", game.key, error)
        if game.state.wakes_at and clock.steady() - began > _UNNOTICED_SECONDS:
            board.on(Event.CHANGED)  # Its countdown lacks the time that was given back.
        await self._attend(board, game)

    # What happens to a message

    async def placed(self, game: Stored[Game], token: Token) -> None:
        """A new message shows this version of the game, and takes over from any old one."""
        board = self._note(game)
        async with board.one_at_a_time:
            board.can_use_channel = token.can_use_channel and not game.is_private
            moved = game
            if not game.is_private:
                moved = await self._move(board, game, token.message_id, is_asked_for=True)
            if game.is_private or moved.message_id == token.message_id:
                board.token = token
                board.on(Event.PLACED)
                if moved.state != game.state or moved.version < board.version:
                    board.on(Event.CHANGED)
        await self._attend(board, moved)

    async def found(self, game: Stored[Game], message_id: int) -> Stored[Game]:
        """Another message shows the game: one that we failed to delete, or died before storing."""
        board = self._note(game)
        async with board.one_at_a_time:
            return await self._move(board, game, message_id)

    async def saw_deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        try:
            await self._lose(channel_id, message_ids)
        except StorageError:
            self.cut_off()

    async def remove(self, keys: Collection[str]) -> None:
        """End these games, and delete their boards."""
        for game in await self._run(games.remove, keys, clock.now()):
            board = self._note(game)
            if game.message_id:
                self._delete(board, game, game.message_id)

    def erased(self, erased: Iterable[Stored[Game]]) -> None:
        """Delete the boards of these erased games that were still going on."""
        for game in erased:
            board = self._note(replace(game, is_deleted=True, version=game.version + 1))
            if game.message_id and not (game.state.is_over or game.is_deleted):
                self._delete(board, game, game.message_id)

    def saw_message(self, channel_id: int, message_id: int) -> None:
        if channel_id in self._latest_messages:
            self._latest_messages[channel_id].append(message_id)

    def cut_off(self) -> None:
        for board in self._boards.values():
            board.on(Event.CUT_OFF)

    # What follows

    def _note(self, game: Stored[Game], *, is_news: bool = True) -> _Board:
        """Every version that is read or written passes through here, not always in order."""
        board = self._boards.get(game.key) or _Board(can_use_channel=not game.is_private)
        self._boards[game.key] = board
        self._latest_messages.setdefault(game.channel_id, deque(maxlen=MESSAGES_TO_SCROLL_AWAY))
        self._deadlines.expect(game.state.wakes_at)
        if game.version > board.version:
            board.version = game.version
            if game.is_deleted:
                board.on(Event.DELETED)
            elif is_news:
                board.unseen_since = clock.steady()
                board.on(Event.CHANGED)
        can_post = board.can_use_channel and board.state is not State.NO_ACCESS
        self._reminders.follow(game, board.live_token, can_post=can_post)
        return board

    async def _attend(self, board: _Board, game: Stored[Game], *, is_live: bool = True) -> None:
        """Do what the board's state asks for."""
        subject, deliver = f"the board of {game.key}", partial(self._deliver, board, game)
        if board.state is State.STALE:
            if token := board.live_token:
                is_hurried = not game.state.is_only_watched
                self._outbox.queue_through(token, subject, deliver, is_hurried=is_hurried)
            elif board.can_use_channel:
                self._outbox.queue(game.channel_id, subject, deliver, is_live=is_live)
            else:
                board.on(Event.REFUSED)
        if board.state is State.SHOWN and board.can_use_channel and self._is_covered(game):
            board.on(Event.COVERED)
            self._outbox.queue(game.channel_id, subject, deliver, is_live=True)
        if board.state is State.NO_ACCESS and board.unseen_since is not None:
            await self._shelve(game)
        if board.state in life.AT_REST and board.is_asleep:
            woken = await self._run(games.give_time_back, game.key, board.version, 0, clock.now())
            board.is_asleep = False
            self._deadlines.expect(woken.state.wakes_at if woken else None)

    async def _deliver(self, board: _Board, game: Stored[Game], sender: Channel | Token) -> None:
        """A letter. After a passing failure, the outbox calls this again."""
        with suppress(InputError):  # The game has been erased.
            async with board.one_at_a_time:
                is_usable = isinstance(sender, Channel) or sender is board.token
                if board.state is State.SCROLLED_AWAY and isinstance(sender, Channel):
                    self._latest_messages.pop(game.channel_id, None)
                    game = await self._draw(board, game, partial(self._bring_down, board, sender))
                elif board.state is State.STALE and is_usable:
                    game = await self._draw(board, game, partial(self._edit, board, sender))
            await self._attend(board, game)

    async def _draw(
        self, board: _Board, game: Stored[Game], send: Callable[[Stored[Game]], Awaitable[None]]
    ) -> Stored[Game]:
        """Send the newest version. Call this with the board's lock."""
        board.on(Event.SENT)
        try:
            if game.version < board.version:
                self._note(game := await self._run(games.load, game.key))
            game = await self._give_time_back(board, game)
            async with asyncio.timeout(_DRAW_SECONDS):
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
        now, since = clock.steady(), board.unseen_since
        if since is None or now - since <= _UNNOTICED_SECONDS or not game.state.wakes_at:
            return game
        later = await self._run(
            games.give_time_back, game.key, game.version, now - since, clock.now()
        )
        if later:
            self._note(later, is_news=False).unseen_since = now
        return later or game

    async def _edit(self, board: _Board, sender: Channel | Token, game: Stored[Game]) -> None:
        try:
            if message_id := sender.message_id if isinstance(sender, Token) else game.message_id:
                await sender.edit(message_id, await self._drawing.board(game))
            elif isinstance(sender, Channel) and not game.state.is_over:
                await self._post(board, sender, game)
        except NETWORK_ERRORS as error:
            failure = _permanent_failure(error, game)
            if failure is Failure.MESSAGE_GONE and game.message_id:
                await self._lose(game.channel_id, [game.message_id])
                board.on(Event.DELETED)  # Even if the game is over, and so was left as it is.
                return
            board.on(Event.FAILED)
            if isinstance(sender, Token):
                board.token = None
                return
            board.on(Event.REFUSED)
            # Where the bot is no member, Discord may call a channel unknown that people still use.
            if failure is Failure.CHANNEL_GONE and self._client.get_guild(game.server_id):
                await self._shelve(game, for_good=True)

    async def _bring_down(self, board: _Board, channel: Channel, game: Stored[Game]) -> None:
        try:
            await self._post(board, channel, game)
        except NETWORK_ERRORS as error:
            _permanent_failure(error, game)  # The old board still serves.

    async def _post(self, board: _Board, channel: Channel, game: Stored[Game]) -> None:
        screen, is_repeat = await self._drawing.board(game), board.may_be_posted
        board.may_be_posted = True
        message_id = await channel.post(screen, f"{game.key} after {game.message_id}")
        moved = await self._move(board, game, message_id)
        board.may_be_posted = False
        if is_repeat or moved.state != game.state:
            board.on(Event.CHANGED)

    async def _move(
        self, board: _Board, game: Stored[Game], message_id: int, *, is_asked_for: bool = False
    ) -> Stored[Game]:
        """Of two messages that show a game, one is its board and the other is deleted."""
        moved, spare = await self._run(
            games.move_to, game.key, message_id, clock.now(), is_asked_for=is_asked_for
        )
        self._note(moved, is_news=moved.state != game.state)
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
        elif board.can_use_channel:
            self._outbox.delete(game.channel_id, message_id)

    async def _lose(self, channel_id: int, message_ids: Collection[int]) -> None:
        for game in await self._run(games.lose_boards, channel_id, message_ids, clock.now()):
            self._note(game)

    async def _shelve(self, game: Stored[Game], *, for_good: bool = False) -> None:
        now = clock.now()
        shelved = await self._run(
            games.change, game.key, lambda state: state.shelved(now, for_good=for_good), now
        )
        self._note(shelved, is_news=False).unseen_since = None

    def _keep_token(self, board: _Board, game: Stored[Game], token: Token) -> None:
        board.token, board.can_use_channel = token, token.can_use_channel and not game.is_private

    def _is_covered(self, game: Stored[Game]) -> bool:
        """Only while nobody is in the middle of tapping it."""
        latest = self._latest_messages.get(game.channel_id, ())
        below = sum(each > game.message_id for each in latest) if game.message_id else 0
        return below >= MESSAGES_TO_SCROLL_AWAY and game.state.is_at_rest


def _permanent_failure(error: Exception, game: Stored[Game]) -> Failure:
    """A failure that trying again will not mend. Any other is raised, for the outbox to retry."""
    failure = classify(error)
    metrics.DISCORD_FAILURES.labels(failure.name).inc()
    if failure is Failure.TRANSIENT:
        raise error
    log.warning("Could not draw game %s: %s", game.key, error)
    return failure
