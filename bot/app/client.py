"""The bot: which of Discord's events go to which feature."""

import asyncio
import logging
import pkgutil
from functools import partial
from importlib import import_module

import discord
import yarl
from discord import app_commands

from bot import features
from bot.app import messages
from bot.discord_api import registration
from bot.discord_api.failures import watch_follow_ups
from bot.features.help import commands
from bot.features.puzzle import daily, daily_queries
from bot.games import queries as games
from bot.games.deadlines import Actions
from bot.interactions import permissions, routing
from bot.interactions.errors import responding
from bot.interactions.services import Host, Interaction, Services
from bot.runtime import clock, metrics
from bot.runtime.settings import Settings
from bot.storage import erasure
from bot.storage.migrating import migrate
from bot.workers.pool import Workers
from core.errors import InputError

log = logging.getLogger(__name__)

_FEATURES = [
    import_module(f"{features.__name__}.{each.name}.commands")
    for each in pkgutil.iter_modules(features.__path__)
]
"""Importing them registers their routes and their kinds of game."""
_COMMANDS = (app_commands.Command, app_commands.Group, app_commands.ContextMenu)
_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree[Host]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Answer a command that failed before its handler, which answers its own errors."""
        log.warning("A command could not be run: %s", type(error).__name__)
        async with responding(interaction, private=True):
            raise InputError("bot-outdated-command")


class Masume(Host):
    def __init__(self, settings: Settings, workers: Workers) -> None:
        intents = discord.Intents(guilds=True, guild_messages=True, dm_messages=True, emojis=True)
        intents.message_content = settings.message_content
        super().__init__(
            intents=intents,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=watch_follow_ups(),
            **settings.model_dump(include={"shard_count", "shard_ids"}),
        )
        self.services = Services(self, settings, workers)
        self.sending = self.waking = asyncio.Future[None]()
        """The tasks of the outbox and of the deadlines, once they are started."""
        self._caught_up: set[int] = set()
        contexts = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True)
        installs = app_commands.AppInstallationType(guild=True, user=True)
        self.tree = Tree(self, allowed_contexts=contexts, allowed_installs=installs)
        for feature in _FEATURES:
            for each in vars(feature).values():
                if isinstance(each, _COMMANDS) and not getattr(each, "parent", None):
                    self.tree.add_command(each)
        registration.describe(self.tree)

    async def setup_hook(self) -> None:
        services = self.services
        await asyncio.to_thread(migrate, services.database.engine)
        await self.tree.set_translator(registration.CommandTranslator())
        if 0 in (services.settings.shard_ids or [0]):
            try:
                await registration.register(self.tree, services.database)
            except discord.HTTPException as error:
                log.error("Discord refused to register the commands: %s", error)
        await registration.fetch_ids(self.tree)
        assert self.application_id
        log.info("Invite the bot to a server: %s", permissions.invite(self.application_id))
        actions: Actions = {games.SCHEDULE: services.boards.wake}
        actions[daily_queries.ANNOUNCEMENTS] = partial(daily.post_if_due, services)
        self.sending = asyncio.create_task(services.outbox.run())
        self.waking = asyncio.create_task(services.deadlines.run(actions, services.do_chores))

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        proxy = self.services.settings.discord_gateway_url
        await super().launch_shard(yarl.URL(proxy or gateway), shard_id, initial=initial)

    async def close(self) -> None:
        self.waking.cancel()
        self.sending.cancel()
        await super().close()
        await asyncio.to_thread(self.services.database.close)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _CONTROLS:
            await routing.dispatch(interaction)
        elif interaction.command and interaction.type is not discord.InteractionType.autocomplete:
            metrics.COMMANDS.labels(interaction.command.qualified_name).inc()

    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:
            self.services.boards.saw_message(message.channel.id, message.id)
        await messages.read(self.services, message)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        await messages.reread(self.services, event.message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.services.boards.saw_deleted(event.channel_id, [event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.services.boards.saw_deleted(event.channel_id, event.message_ids)

    async def on_shard_connect(self, shard_id: int) -> None:
        deadlines, now = self.services.deadlines, clock.now()
        self.services.boards.cut_off()
        deadlines.connected(shard_id)
        if shard_id not in self._caught_up:
            self._caught_up.add(shard_id)
            shards = deadlines.shards(shard_id)
            await self.services.database.run(games.redraw_the_last_changed, shards, now)
            deadlines.expect(now)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.services.deadlines.connected(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.services.deadlines.disconnected(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        shards = self.services.deadlines.shards(shard_id)
        present = {each.id for each in self.guilds}
        await self.services.database.run(erasure.note_absences, shards, present, clock.now())
        log.info("Shard %d is ready", shard_id)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.services.deadlines.server_went_down(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.services.deadlines.server_came_back(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.database.run(erasure.note_presence, guild.id, None)
        await commands.greet(self.services, guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.services.servers.drop(guild.id)
        await self.services.database.run(erasure.note_presence, guild.id, clock.now())
