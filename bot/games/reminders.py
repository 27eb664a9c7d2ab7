"""Messages that point to a board. A reminder is deleted when it has served, and news stays."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from cachetools import LRUCache

from bot.discord_api.outbox import Channel, Outbox, Token
from bot.games import queries as games
from bot.games.drawing import Drawing
from bot.games.queries import Stored
from bot.storage.database import Database
from core.errors import InputError
from core.game import Game

_MAX_STANDING = 100_000


@dataclass
class _Call:
    reason: Hashable
    version: int
    is_queued: bool = False
    withdraw: Callable[[], None] = lambda: None


class Reminders:
    def __init__(self, database: Database, outbox: Outbox, drawing: Drawing) -> None:
        self._run, self._outbox, self._drawing = database.run, outbox, drawing
        self._calls: LRUCache[str, _Call] = LRUCache(_MAX_STANDING)
        self._news: LRUCache[str, dict[int, Hashable]] = LRUCache(_MAX_STANDING)
        """For each game, the messages that carry its news."""
        self._told: LRUCache[str, int] = LRUCache(_MAX_STANDING)
        """The latest version of each game whose news and spent reminder have been seen to."""

    def follow(self, game: Stored[Game], token: Token | None, *, can_post: bool) -> None:
        """Call with each version. The token is used only where the bot cannot post by itself."""
        call = self._calls.get(game.key)
        if (game.news or game.spent_reminder_id) and game.version > self._told.get(game.key, -1):
            self._told[game.key] = game.version
            if game.news and can_post and not game.is_deleted:
                subject = f"news {game.version} of {game.key}"
                tell = partial(self._tell, game, subject)
                self._outbox.queue(game.channel_id, subject, tell, is_live=True)
            if (spent := game.spent_reminder_id) and not call:  # It is from before a restart.
                self._outbox.delete(game.channel_id, spent)
        is_spent = call and (game.is_deleted or game.state.reminder != call.reason)
        if call and game.version > call.version and is_spent:
            self._calls.pop(game.key).withdraw()
        if game.is_deleted:
            for message_id in self._news.pop(game.key, ()):
                self._outbox.delete(game.channel_id, message_id)
        if game.has_new_reminder:
            self._calls.setdefault(game.key, _Call(game.state.reminder, game.version))
        # It links to the board, so it waits until there is one.
        call = self._calls.get(game.key)
        if call and not call.is_queued and game.message_id and (can_post or token):
            call.is_queued = True
            subject, post = f"the reminder of {game.key}", partial(self._post, game, call)
            if can_post:
                self._outbox.queue(game.channel_id, subject, post, is_live=True)
            elif token:
                self._outbox.queue_through(token, subject, post)

    def relink(self, game: Stored[Game]) -> None:
        """The board has moved, so its messages must point to the new one."""

        async def edit(channel: Channel) -> None:
            with suppress(InputError):  # It has been erased.
                newest = await self._run(games.load, game.key)
                if newest.reminder_id and (screen := await self._drawing.reminder(newest)):
                    await channel.edit(newest.reminder_id, screen)

        if game.reminder_id:
            self._outbox.queue(game.channel_id, f"the link to {game.key}", edit, is_live=True)
        for message_id, news in self._news.get(game.key, {}).items():
            retell = partial(self._retell, replace(game, news=news), message_id)
            self._outbox.queue(game.channel_id, f"the link in {message_id}", retell, is_live=True)

    async def _tell(self, game: Stored[Game], subject: str, channel: Channel) -> None:
        if screen := await self._drawing.news(game):
            posted = await channel.post(screen, subject)
            self._news.setdefault(game.key, {})[posted] = game.news

    async def _retell(self, game: Stored[Game], message_id: int, channel: Channel) -> None:
        if screen := await self._drawing.news(game):
            await channel.edit(message_id, screen)

    async def _post(self, game: Stored[Game], call: _Call, sender: Channel | Token) -> None:
        with suppress(InputError):  # It has been erased.
            game = await self._run(games.load, game.key)
            if game.state.reminder != call.reason:
                return
            if not (screen := await self._drawing.reminder(game)):
                return
            posted = await sender.post(screen, f"{game.key} at {call.version}")
            # Only the token that posted a follow-up can delete it.
            token = sender if isinstance(sender, Token) else None
            call.withdraw = partial(self._outbox.delete, game.channel_id, posted, token)
            if self._calls.get(game.key) is not call:  # The player moved while it was on its way.
                call.withdraw()
            elif not token:
                noted = await self._run(games.note_reminder, game.key, call.reason, posted)
                if noted.message_id != game.message_id:
                    self.relink(noted)
