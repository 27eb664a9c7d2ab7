"""The real bot on simcord, with a server, a channel and some people in it."""

from dataclasses import replace

import discord
import simcord
from pydantic import SecretStr
from simcord.backend import serializers
from sqlalchemy import select

from bot.app.client import Masume
from bot.games import queries as games
from bot.runtime.settings import Settings
from bot.storage.schema import metadata
from bot.ui import components as ui
from core.concentration.state import layout_of
from tests.support.messages import buttons, card_button, walk
from tests.support.payloads import as_discord_names, filled_in


def make_bot(url, workers, **settings):
    chosen = Settings.model_construct(database_url=SecretStr(url), shard_count=1, **settings)
    return Masume(chosen, workers)


class Simulation(simcord.Env):
    @staticmethod
    def _validate_idle(_idle):
        """How long it waits between looks at a bot that is not yet still. Its own is 50 ms."""
        return 0.004


def _rename_uploads(cdn):
    store = cdn.store_attachment

    def store_renamed(attachment_id, channel_id, filename, *rest):
        names = as_discord_names(filename)
        return store(attachment_id, channel_id, names["filename"], *rest) | names

    cdn.store_attachment = store_renamed


class World:
    def __init__(self, env, new_bot):
        self.env, self._new_bot = env, new_bot
        _rename_uploads(env.backend.cdn)
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("general")
        powers = discord.Permissions(manage_guild=True, manage_messages=True)
        self._staff = self.guild.create_role("staff", permissions=powers)
        self.manager = self.join("Manager", roles=[self._staff])
        self.aki, self.ben, self.chie = map(self.join, ("Aki", "Ben", "Chie"))

    @property
    def services(self):
        return self.env.bot.services

    @property
    def mention(self):
        return self.env.bot.user.mention

    def join(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    async def slash(self, name, person=None, **options):
        """The bot's answer, as it stands once all its work is done."""
        options = {key.replace("_", "-"): value for key, value in options.items()}
        return (await (person or self.aki).slash(self.channel, name, **options)).response

    async def click(self, message, label, person=None):
        """The new message that the press brought, or else the pressed one."""
        return self._outcome(await (person or self.aki).click(message, label=label), message)

    async def leave(self, board, person=None):
        await self.click(await self.more(board, "Leave", person), "Leave", person)

    async def more(self, board, label, person=None):
        """Press a button in the menu behind a card game's More."""
        return await self.click(await self.click(board, "More…", person), label, person)

    async def rematch(self, ending, person=None, label="Rematch"):
        """The next round's board, or the refusal."""
        outcome = await self.click(ending, label, person)
        return outcome if outcome.ephemeral else [*filter(buttons, self.messages())][-1]

    async def choose(self, message, custom_id, values, person=None):
        result = await (person or self.aki).select(message, values, custom_id=custom_id)
        return self._outcome(result, message)

    async def fill_in(self, message, label, person=None, **values):
        form = await (person or self.aki).click(message, label=label)
        return self._outcome(await (person or self.aki).submit_modal(form, values), message)

    async def press_again(self, message, custom_id, person=None):
        """A tap that was on its way while the message changed."""
        extra = {"message": serializers.message_payload(self.env.backend, message._message)}
        data = {"custom_id": custom_id, "component_type": 2}
        return await (person or self.aki)._dispatch_interaction(
            3, self.channel, data, extra=extra, source_message_id=message.id
        )

    async def press_unseen(
        self, user_id, custom_id, values=(), fields=None, files=None, is_manager=False
    ):
        """Use a control, or submit a form, from before this simulation began.

        Returns the result, and the message that stood in for the control's own.
        """
        account = self.env.backend.users[user_id] = replace(
            self.env.backend.users[self.aki.id], id=user_id
        )
        person = self.guild.add_member(
            simcord.UserHandle(self.env, account), roles=[self._staff] * is_manager
        )
        await person.send(self.channel, self.mention)
        carrier = self.messages()[-1]
        uploads = [(name, content.encode()) for name, content in (files or {}).items()]
        uploaded = files and (await person.send(self.channel, attachments=uploads)).attachments
        entries = filled_in(fields or {})
        data = {
            "custom_id": custom_id,
            "component_type": 2,
            "values": [*values],
            "components": entries,
            "resolved": {"attachments": {each.id: each.to_dict() for each in uploaded or ()}},
        }
        extra = {"message": serializers.message_payload(self.env.backend, carrier._message)}
        result = await person._dispatch_interaction(
            5 if fields or files else 3,
            self.channel,
            data,
            extra=extra,
            source_message_id=carrier.id,
        )
        return result, carrier

    def put_back(self, message_id):
        """A message that the bot sent before this simulation began."""
        backend = self.env.backend
        flags = discord.MessageFlags(components_v2=True).value
        board = {"components": [ui.text("a board")], "flags": flags}
        message = backend.prepare_message(self.channel.id, self.env.bot.user.id, **board)
        backend.commit_message(replace(message, id=message_id), broadcast=False)

    def delete_unnoticed(self, message):
        """As when the bot is down."""
        del self.env.backend.messages[self.channel.id][message.id]

    async def restart(self, downtime=0):
        old = self.services
        old.client.waking.cancel()
        old.client.sending.cancel()
        await self.env.advance_time(downtime)
        await self.env.restart_bot(self._new_bot())
        old.database.close()

    def messages(self, channel=None):
        """The bot's messages that everyone can see, oldest first."""
        history = (channel or self.channel).history(viewer=self.manager)
        shared = [each for each in history if each.author.bot and not each.flags.ephemeral]
        return [self._live(each) for each in shared]

    def direct_answer(self, person):
        return self._live(person.user.dm_channel.last_message)

    def file(self, message, name):
        (attachment,) = [each for each in message.attachments if each.filename == name]
        return self.env.backend.cdn.get(attachment.url)

    def key(self, board):
        ids = (each["custom_id"] for each in walk(board.components) if "custom_id" in each)
        return next(ids).split(":")[1]

    async def state(self, board):
        """What is stored for a board. Only a test can see this."""
        return (await self.stored(self.key(board))).state

    async def stored(self, key):
        return await self.services.database.run(games.load, key)

    async def flip(self, board, card, person=None):
        if "A" in buttons(board):
            letter, *number = layout_of((await self.state(board)).deal).names[card]
            await self.click(board, letter, person)
            return await self.click(board, "".join(number), person)
        custom_id = card_button(board, card)["custom_id"]
        return self._outcome(await (person or self.aki).click(board, custom_id=custom_id), board)

    def _live(self, message):
        stored = self.env.backend.get_message(message.channel.id, message.id)
        return simcord.ResponseMessage(self.env, stored)

    def _outcome(self, result, pressed):
        assert result.acknowledged
        return result.followups[-1] if result.followups else result.response or pressed


def everything_stored(world):
    with world.services.database.engine.begin() as connection:
        return {
            name: connection.execute(select(table)).all() for name, table in metadata.tables.items()
        }


def a_pair(table):
    first, *others = table.face_down()
    return first, next(card for card in others if table.rank(card) == table.rank(first))


def a_miss(table):
    first, *others = table.face_down()
    return first, next(card for card in others if table.rank(card) != table.rank(first))
