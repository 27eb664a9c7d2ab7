"""Messages about a game. A reminder links to its board until it has served, and news stays."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from cachetools import LRUCache

from bot.discord_api.outbox import Channel, Outbox, Token
from bot.games import queries as games
from bot.games.queries import Stored
from bot.games.renderer import Renderer
from bot.storage.database import Database
from core.errors import InputError
from core.game import Game

_MAX_GAMES = 100_000


@dataclass
class _Reminder:
    reason: Hashable
    version: int
    is_queued: bool = False
    delete: Callable[[], None] = lambda: None


class Reminders:
    def __init__(self, database: Database, outbox: Outbox, renderer: Renderer) -> None:
        self._run, self._outbox, self._renderer = database.run, outbox, renderer
        self._reminders: LRUCache[str, _Reminder] = LRUCache(_MAX_GAMES)
        self._handled: LRUCache[str, int] = LRUCache(_MAX_GAMES)
        """The latest version of each game whose news and spent reminder have been handled."""

    def follow(self, game: Stored[Game], token: Token | None, *, can_post: bool) -> None:
        """Queue the posts and deletions that a version of a game calls for. Call it with each."""
        key, old = game.key, self._reminders.get(game.key)
        if (game.news or game.spent_reminder_id) and game.version > self._handled.get(key, -1):
            self._handled[key] = game.version
            if game.news and can_post and not game.is_deleted:
                subject = f"news {game.version} of {key}"
                post_news = partial(self._post_news, game, subject)
                self._outbox.queue(game.channel_id, subject, post_news, is_live=True)
            if game.spent_reminder_id and not old:  # It is from before a restart.
                self._outbox.delete(game.channel_id, game.spent_reminder_id)
        is_spent = old and (game.is_deleted or game.state.reminder != old.reason)
        if old and game.version > old.version and is_spent:
            self._reminders.pop(key).delete()
        if game.has_new_reminder:
            self._reminders.setdefault(key, _Reminder(game.state.reminder, game.version))
        # It links to the board, so it waits until there is one.
        reminder = self._reminders.get(key)
        if reminder and not reminder.is_queued and game.message_id and (can_post or token):
            reminder.is_queued = True
            subject, post = f"the reminder of {key}", partial(self._post_reminder, key, reminder)
            if can_post:
                self._outbox.queue(game.channel_id, subject, post, is_live=True)
            elif token:
                self._outbox.queue_through(token, subject, post)

    def relink(self, game: Stored[Game]) -> None:
        """Point a game's reminder at its board, which has moved."""
        if game.reminder_id:
            edit = partial(self._edit_reminder, game.key)
            self._outbox.queue(game.channel_id, f"the link to {game.key}", edit, is_live=True)

    async def _post_news(self, game: Stored[Game], nonce: str, channel: Channel) -> None:
        if screen := await self._renderer.news(game):
            await channel.post(screen, nonce)

    async def _post_reminder(self, key: str, reminder: _Reminder, via: Channel | Token) -> None:
        with suppress(InputError):  # The game has been erased.
            game = await self._run(games.load, key)
            is_current = game.state.reminder == reminder.reason
            if not (is_current and (screen := await self._renderer.reminder(game))):
                return
            posted = await via.post(screen, f"{key} at {reminder.version}")
            # Only the token that posted a follow-up can delete it.
            token = via if isinstance(via, Token) else None
            reminder.delete = partial(self._outbox.delete, game.channel_id, posted, token)
            if self._reminders.get(key) is not reminder:  # The player moved in the meantime.
                reminder.delete()
            elif not token:
                noted = await self._run(games.note_reminder, key, reminder.reason, posted)
                if noted.message_id != game.message_id:
                    self.relink(noted)

    async def _edit_reminder(self, key: str, channel: Channel) -> None:
        with suppress(InputError):  # The game has been erased.
            game = await self._run(games.load, key)
            if game.reminder_id and (screen := await self._renderer.reminder(game)):
                await channel.edit(game.reminder_id, screen)
