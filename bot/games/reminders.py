"""Messages about a game. A reminder links to its board until it has served, and news stays."""

from contextlib import suppress
from functools import partial

from cachetools import LRUCache

from bot.discord_api.outbox import Channel, Outbox, Token
from bot.games import queries as games
from bot.games.renderer import Renderer
from bot.storage.database import Database
from core.errors import InputError
from core.game import Game

_MAX_CACHED = 100_000


class Reminders:
    def __init__(self, database: Database, outbox: Outbox, renderer: Renderer) -> None:
        self._run, self._outbox, self._renderer = database.run, outbox, renderer
        self._handled: LRUCache[str, None] = LRUCache(_MAX_CACHED)
        """The versions of games whose news and spent reminder have been handled."""
        self._posters: LRUCache[int, Token] = LRUCache(_MAX_CACHED)
        """The token that posted each follow-up, since no other can delete it."""

    def follow(self, game: games.Stored[Game], token: Token | None, *, can_post: bool) -> None:
        """Queue the posts and deletions that a version of a game calls for. Call it with each."""
        version = f"{game.key} at {game.version}"
        if (game.news or game.spent_reminder_id) and version not in self._handled:
            self._handled[version] = None
            if game.news and can_post and not game.is_deleted:
                subject = f"news of {version}"
                post_news = partial(self._post_news, game, subject)
                self._outbox.queue(game.channel_id, subject, post_news, is_live=True)
            if game.spent_reminder_id:
                self._delete(game, game.spent_reminder_id)
        if _lacks_reminder(game):
            subject, post = f"the reminder of {game.key}", partial(self._post_reminder, game.key)
            if can_post:
                self._outbox.queue(game.channel_id, subject, post, is_live=True)
            elif token:
                self._outbox.queue_through(token, subject, post)

    def relink(self, game: games.Stored[Game]) -> None:
        """Point a game's reminder at its board, which has moved."""
        if game.reminder_id and game.reminder_id not in self._posters:
            edit = partial(self._edit_reminder, game.key)
            self._outbox.queue(game.channel_id, f"the link to {game.key}", edit, is_live=True)

    async def _post_news(self, game: games.Stored[Game], nonce: str, channel: Channel) -> None:
        if screen := await self._renderer.news(game):
            await channel.post(screen, nonce)

    async def _post_reminder(self, key: str, via: Channel | Token) -> None:
        with suppress(InputError):  # The game has been erased.
            game = await self._run(games.load, key)
            if not (_lacks_reminder(game) and (screen := await self._renderer.reminder(game))):
                return
            posted = await via.post(screen, f"{key} at {game.version}")
            if isinstance(via, Token):
                self._posters[posted] = via
            noted = await self._run(games.note_reminder, key, game.state.reminder, posted)
            if noted.reminder_id != posted:  # The player moved in the meantime.
                self._delete(game, posted)
            elif noted.message_id != game.message_id:
                self.relink(noted)

    async def _edit_reminder(self, key: str, channel: Channel) -> None:
        game = await self._run(games.find, key)
        if game and game.reminder_id and (screen := await self._renderer.reminder(game)):
            await channel.edit(game.reminder_id, screen)

    def _delete(self, game: games.Stored[Game], message_id: int) -> None:
        self._outbox.delete(game.channel_id, message_id, self._posters.pop(message_id, None))


def _lacks_reminder(game: games.Stored[Game]) -> bool:
    """Return whether a reminder is due and not yet posted. It needs a board to link to."""
    has_board = game.message_id and not game.is_deleted
    return bool(has_board and game.state.reminder and not game.reminder_id)
