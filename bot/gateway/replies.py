"""Answering a person, with one error path for commands, controls, forms and messages."""

from __future__ import annotations

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import TYPE_CHECKING, TypeVar

import discord

from bot import clock, metrics
from bot.gateway import failures, payloads
from bot.gateway.failures import NETWORK_ERRORS, Failure
from bot.locales import Language, Say
from bot.preferences import Preferences
from bot.storage import preferences
from bot.storage.database import StorageError
from bot.storage.schema import NO_SERVER
from bot.ui import Form, Screen, refusal
from core.errors import InputError, Remark

if TYPE_CHECKING:
    from bot.services import Interaction, Services

log = logging.getLogger(__name__)

T = TypeVar("T")
R = TypeVar("R", bound="Reply")

DEFER_AFTER_SECONDS = 1.2
"""Discord allows three seconds, which must also cover the way there and back."""


class Reply(ABC):
    """Who asked, and how to answer them."""

    def __init__(
        self,
        services: Services,
        user_id: int,
        server_id: int | None,
        channel_id: int,
        language: Language,
    ) -> None:
        self.services, self.user_id = services, user_id
        self.server_id, self.channel_id = server_id or NO_SERVER, channel_id
        self.own_language = language
        self.say = Say(language)
        self.preferences = Preferences()
        self.private = False

    async def prepare(self) -> None:
        self.preferences = await self.services.servers.preferences(self.server_id)
        self.say = Say(self.preferences.language or self.own_language)

    @abstractmethod
    async def send(self, screen: Screen) -> int:
        """Send a new message, and return its ID."""

    @abstractmethod
    async def revise(self, screen: Screen) -> None:
        """Change the message that `send` last sent."""

    async def refuse(self, remark: Remark) -> None:
        self.private = True
        await self.send(refusal(self.say.remark(remark)))

    async def finish(self) -> None:  # noqa: B027
        """Called last, whatever happened."""


class InteractionReply(Reply):
    """Answers directly when it can, and defers by itself when the work takes longer."""

    def __init__(
        self, interaction: Interaction, *, private: bool = False, updates: bool = False
    ) -> None:
        super().__init__(
            interaction.client.services,
            interaction.user.id,
            interaction.guild_id,
            interaction.channel_id or 0,
            Language.of_locale(interaction.locale.value),
        )
        self.interaction, self.private = interaction, private
        self._updates = updates
        """Whether the answer will be a change to the pressed message, and not a new one."""
        self._received = time.perf_counter()
        self._turn = asyncio.Lock()
        self._is_acknowledged = self._is_thinking = False
        self._follow_up_id: int | None = None
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(
            DEFER_AFTER_SECONDS, self._time_is_short
        )

    @property
    def is_moderator(self) -> bool:
        allowed = self.interaction.permissions
        return allowed.manage_messages or allowed.manage_guild or allowed.administrator

    @property
    def is_on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def prepare(self) -> None:
        await super().prepare()
        if self.interaction.type is discord.InteractionType.application_command:
            remember = preferences.remember_language  # For plain messages, which carry no locale.
            await self.services.database.run(remember, self.user_id, self.own_language, clock.now())

    async def send(self, screen: Screen) -> int:
        interaction = self.interaction
        async with self._turn:
            if not self._is_acknowledged:
                sending = payloads.for_sending(screen)
                sent = await self._first(
                    interaction.response.send_message(**sending, ephemeral=self.private)
                )
                if sent:
                    return sent.message_id or (await interaction.original_response()).id
            if self._is_thinking:
                message = await interaction.edit_original_response(**payloads.for_editing(screen))
                self._is_thinking = False
                return message.id
            follow_up = await interaction.followup.send(
                **payloads.for_sending(screen), ephemeral=self.private, wait=True
            )
            self._follow_up_id = follow_up.id
            return follow_up.id

    async def revise(self, screen: Screen) -> None:
        if self._follow_up_id:
            await self.interaction.followup.edit_message(
                self._follow_up_id, **payloads.for_editing(screen)
            )
        else:
            await self.interaction.edit_original_response(**payloads.for_editing(screen))

    async def update(self, screen: Screen) -> None:
        """Change the message that was pressed."""
        respond = self.interaction.response.edit_message
        async with self._turn:
            if self._is_acknowledged or not await self._first(
                respond(**payloads.for_editing(screen))
            ):
                await self.interaction.edit_original_response(**payloads.for_editing(screen))

    async def ask(self, form: Form) -> None:
        async with self._turn:
            if self._is_acknowledged:
                raise InputError("bot-too-slow")  # A form can only be the first response.
            await self._first(self.interaction.response.send_modal(payloads.modal(form)))

    async def finish(self) -> None:
        self._timer.cancel()
        if self._updates:
            await self.acknowledge()  # A press that changed nothing must still be acknowledged.
        if self._deferral:
            await self._deferral

    def _time_is_short(self) -> None:
        self._deferral = asyncio.create_task(self.acknowledge())

    async def acknowledge(self) -> None:
        async with self._turn:
            if not self._is_acknowledged:
                thinking = not self._updates
                with suppress(*NETWORK_ERRORS):
                    await self._first(
                        self.interaction.response.defer(ephemeral=self.private, thinking=thinking)
                    )
                    self._is_thinking = thinking

    async def _first(self, response: Awaitable[T]) -> T | None:
        """Make the one first response. None if Discord says that it already has one."""
        self._timer.cancel()
        try:
            result: T | None = await response
        except discord.HTTPException as error:
            if error.code == failures.TOO_LATE:
                self._is_acknowledged = True  # There is no second chance, so do not ask again.
            if error.code != failures.ALREADY_ANSWERED:
                raise
            result = None
        self._is_acknowledged = True
        metrics.ACKNOWLEDGED.observe(time.perf_counter() - self._received)
        return result


class MessageReply(Reply):
    """Answers a direct message, a mention, or an upload in a drop channel."""

    def __init__(self, services: Services, message: discord.Message) -> None:
        server_id = message.guild.id if message.guild else None
        language = Language.of_text(message.content)
        super().__init__(services, message.author.id, server_id, message.channel.id, language)
        self._message = message
        self._sent: discord.Message | None = None

    async def prepare(self) -> None:
        remembered = await self.services.database.run(preferences.language_of, self.user_id)
        self.own_language = remembered or self.own_language
        await super().prepare()

    async def send(self, screen: Screen) -> int:
        message, sending = self._message, payloads.for_sending(screen)
        me = message.guild and message.guild.me
        if not me or message.channel.permissions_for(me).read_message_history:
            sending["reference"] = message.to_reference(fail_if_not_exists=False)
        sent: discord.Message = await message.channel.send(**sending)
        self._sent = sent
        return sent.id

    async def revise(self, screen: Screen) -> None:
        assert self._sent
        await self._sent.edit(**payloads.for_editing(screen))


@asynccontextmanager
async def answering(reply: R) -> AsyncIterator[R]:
    """Whatever goes wrong inside, the person is told something, and the operator sees the cause."""
    task, in_hand, outcome = asyncio.current_task(), reply.services.in_hand, "answered"
    assert task
    in_hand.add(task)
    try:
        try:
            await reply.prepare()
        except Exception as error:
            _account_for(error)  # Carry on in the asker's own language.
        yield reply
    except Exception as error:
        outcome, remark = _account_for(error)
        if remark:
            with suppress(*NETWORK_ERRORS):
                await reply.refuse(remark)
    finally:
        await reply.finish()
        in_hand.discard(task)
        metrics.REQUESTS.labels(outcome).inc()


def responding(
    interaction: Interaction, *, private: bool = False
) -> AbstractAsyncContextManager[InteractionReply]:
    return answering(InteractionReply(interaction, private=private))


def _account_for(error: Exception) -> tuple[str, Remark | None]:
    if isinstance(error, InputError):
        return "refused", error.remark
    if isinstance(error, StorageError):
        log.warning("The database failed: %s", error)
        return "storage", Remark("bot-storage")
    if isinstance(error, NETWORK_ERRORS):
        failure = failures.classify(error)
        metrics.DISCORD_FAILURES.labels(failure.name).inc()
        log.warning("Discord refused an answer: %s", error)
        return "discord", None if failure is Failure.SHUT_OUT else Remark("bot-discord")
    log.error("A request failed", exc_info=error)
    return "failed", Remark("bot-failed")
