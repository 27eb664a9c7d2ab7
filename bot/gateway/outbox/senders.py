"""The two ways to reach a channel outside a response: as the bot, or through a press's token."""

import hashlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import discord

from bot import ui
from bot.gateway import payloads
from bot.gateway.failures import Failure, classify
from bot.gateway.unconfirmed import at_most_once
from bot.ui import Screen

T = TypeVar("T")

TOKEN_SECONDS = 14.5 * 60
"""Discord allows fifteen minutes."""
_LONGEST_NONCE = 25


class Channel:
    """Requests made as the bot, which count against the channel's limit and the global one."""

    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self._channel = client.get_partial_messageable(channel_id)

    async def post(self, screen: Screen, occasion: str) -> int:
        """For a few minutes, Discord answers a repeat of the occasion with the first message."""
        nonce = hashlib.sha256(occasion.encode()).hexdigest()[:_LONGEST_NONCE]
        message: discord.Message = await _even_without_files(
            screen, lambda it: self._channel.send(**payloads.for_sending(it), nonce=nonce)
        )
        return message.id

    async def edit(self, message_id: int, screen: Screen) -> None:
        message = self._channel.get_partial_message(message_id)
        await _even_without_files(screen, lambda it: message.edit(**payloads.for_editing(it)))

    async def delete(self, message_id: int) -> None:
        await self._channel.get_partial_message(message_id).delete()


class _Original:
    """Stands for a message's ID. As a string, discord.py would escape its `@`."""

    def __str__(self) -> str:
        return "@original"


@dataclass(frozen=True, repr=False)
class Token:
    """An interaction's token. It is outside the global limit, and needs no access to the channel.

    It can act for the bot, so it is kept in memory only.
    """

    client: discord.Client
    secret: str
    expires_at: float
    message_id: int
    """The message that the interaction last showed."""
    is_original: bool
    """Whether that is its response, and not a follow-up."""
    can_use_channel: bool

    async def post(self, screen: Screen, _occasion: str) -> int:
        """A follow-up takes no nonce, so one that may have been posted is not sent again."""
        with at_most_once():
            message: discord.WebhookMessage = await self._webhook.send(
                **payloads.for_sending(screen), wait=True
            )
        return message.id

    async def edit(self, message_id: int, screen: Screen) -> None:
        edit, name = self._webhook.edit_message, self._name(message_id)
        await _even_without_files(screen, lambda it: edit(name, **payloads.for_editing(it)))

    async def delete(self, message_id: int) -> None:
        await self._webhook.delete_message(self._name(message_id))

    def _name(self, message_id: int) -> Any:
        return _Original() if self.is_original and message_id == self.message_id else message_id

    @property
    def _webhook(self) -> discord.Webhook:
        return discord.Webhook.partial(
            self.client.application_id or 0, self.secret, client=self.client
        )


async def _even_without_files(screen: Screen, send: Callable[[Screen], Awaitable[T]]) -> T:
    """Where uploads are limited, a game must still be able to end and a daily be announced."""
    try:
        return await send(screen)
    except discord.HTTPException as error:
        if classify(error) is not Failure.NO_UPLOADS:
            raise
    return await send(ui.without_files(screen))
