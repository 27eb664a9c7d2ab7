"""Draw a stored game's screens, in its language and its server's theme."""

from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.discord_api.caches import Names, Servers
from bot.games.kinds import KINDS
from bot.games.queries import Stored
from bot.ui.components import Screen
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from core.game import Game


@dataclass(frozen=True)
class Renderer:
    client: discord.Client
    servers: Servers
    names: Names

    async def board(self, game: Stored[Game]) -> Screen:
        kind, context = KINDS[game.state.kind], await self._context(game)
        if kind.shows_names:
            context = replace(context, names=await self.names.of(game.server_id, game.state.people))
        return kind.draw(context, game.state)

    async def reminder(self, game: Stored[Game]) -> Screen | None:
        draw = KINDS[game.state.kind].draw_reminder
        return draw(await self._context(game), game.state, game.link) if draw else None

    async def news(self, game: Stored[Game]) -> Screen | None:
        draw = KINDS[game.state.kind].draw_news
        return draw(await self._context(game), game.news) if draw else None

    def server_emoji(self, server_id: int) -> list[str]:
        server = self.client.get_guild(server_id)
        return [str(emoji) for emoji in server.emojis if emoji.is_usable()] if server else []

    async def _context(self, game: Stored[Game]) -> RenderContext:
        theme = (await self.servers.preferences(game.server_id)).theme
        emoji = partial(self.server_emoji, game.server_id)
        return RenderContext(Translator(game.language), theme, game.key, server_emoji=emoji)
