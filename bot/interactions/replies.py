"""Who asked, who may see the answer, and how to send it through an interaction."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from typing import Any, Concatenate, Final, NamedTuple, ParamSpec, TypeVar

import discord

from bot.discord_api import failures, payloads
from bot.discord_api.outbox import TOKEN_SECONDS, Token
from bot.interactions.services import Interaction, Services
from bot.runtime import clock, metrics
from bot.runtime.language import Language
from bot.runtime.preferences import Preferences, Sanction
from bot.storage import erasure, remembered, sanctions
from bot.storage.database import Connection
from bot.storage.schema import NO_SERVER
from bot.storage.uploads import Origin
from bot.ui import components as ui
from bot.ui.components import Accent, Audience, Component, ComponentType, Modal, Screen
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from core.errors import InputError, Message

P = ParamSpec("P")
T = TypeVar("T")

DEFER_AFTER_SECONDS = 1.2
"""Discord allows three seconds, which must also cover the way there and back."""
UPLOAD_UNTIL_SECONDS = 1.8
"""A response whose files are still on their way by then gives way to a deferral."""


class Posted(NamedTuple):
    message_id: int
    is_private: bool
    """Discord can make a message private that was meant for everyone."""


class Reply(ABC):
    """One request: who made it and where, and how to answer it."""

    def __init__(
        self,
        services: Services,
        user: discord.User | discord.Member,
        server_id: int | None,
        channel_id: int,
        language: Language,
        *,
        is_private: bool = False,
    ) -> None:
        self.services, self.user_id = services, user.id
        self.server_id, self.channel_id = server_id or NO_SERVER, channel_id
        self.own_language = language
        self.tr = Translator(language)
        self.is_private: Final = is_private
        """Whether the request was made in private."""
        self.origin = Origin(frozenset({user.id}), is_private)
        """The origin of everything that the request has read so far."""
        self.unprepared_by: Exception | None = None
        """Why `prepare` failed. It is raised again by whatever needs the database."""
        self._preferences = Preferences()
        self._began_at = clock.stamp()
        self._until_finished = ExitStack()
        self._is_admitted = False
        services.names.saw(self.server_id, user)

    async def prepare(self) -> None:
        """Load the server's preferences, and whether the asker is blocked there."""
        self._preferences = await self.services.servers.preferences(self.server_id)
        self.tr = Translator(self._preferences.language or self.own_language)
        if self.server_id and not self.is_private:
            imposed = await self.run(sanctions.of_member, self.server_id, self.user_id)
            self.uses(Origin(is_private=Sanction.BLOCKED in imposed))

    @property
    def preferences(self) -> Preferences:
        if self.unprepared_by:
            raise self.unprepared_by
        return self._preferences

    def context(self, key: str, *, as_picture: bool = False) -> RenderContext:
        """Return what is needed to draw a screen for the game or upload with this key."""
        return RenderContext(self.tr, self.preferences.theme, key, as_picture)

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a transaction, unless someone whose data the request holds has since erased it."""
        if self.unprepared_by:  # Nobody waits twice for a database that does not answer.
            raise self.unprepared_by

        def unless_erased(connection: Connection) -> T:
            erasure.check_not_erased(connection, self.origin.authors, since=self._began_at)
            return work(connection, *args, **kwargs)

        return await self.services.database.run(unless_erased)

    # Who may see an answer

    def uses(self, origin: Origin) -> None:
        """Note that the answer, and whatever is stored for it, draws on data of this origin."""
        self.origin = self.origin.joined(origin)

    def _audience_of(self, screen: Screen) -> Audience:
        """Decide who may see an answer: only the asker, if it or its source is private."""
        return Audience.ASKER if self.origin.is_private else screen.audience

    async def send(self, screen: Screen) -> int:
        """Answer in a new message, and return its ID."""
        return (await self._post(self._with_spoiler(screen), self._audience_of(screen))).message_id

    async def revise(self, screen: Screen) -> None:
        """Change the message that `send` last sent."""
        await self._edit(self._with_spoiler(screen))

    async def refuse(self, message: Message, *controls: Component | None) -> None:
        await self.send(ui.refusal(self.tr.message(message), *controls))

    def _with_spoiler(self, screen: Screen) -> Screen:
        is_covered = self.origin.is_spoiler and self._audience_of(screen) is not Audience.ASKER
        return ui.as_spoiler(screen) if is_covered else screen

    @abstractmethod
    async def _post(self, screen: Screen, audience: Audience) -> Posted: ...

    @abstractmethod
    async def _edit(self, screen: Screen) -> None: ...

    # Workers

    def admit(self, *, is_brief: bool = False) -> None:
        """Count this request against the user's share of the workers, or refuse it at once."""
        if not self._is_admitted:
            admitting = self.services.solving.admitting(self.user_id, is_brief=is_brief)
            self._until_finished.enter_context(admitting)
            self._is_admitted = True

    async def in_worker(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a job in a solver process, and return its result."""
        self.admit()
        return await self.services.solving.work(self.user_id, job, *args, **kwargs)

    async def finish(self) -> None:
        """Release what the request holds. It is called last, whatever happened."""
        self._until_finished.close()


class InteractionReply(Reply):
    """Answers directly when it can, and defers by itself when the work takes longer."""

    def __init__(
        self, interaction: Interaction, *, is_private: bool = False, updates: bool = False
    ) -> None:
        services = interaction.client.services
        language = Language.of_locale(interaction.locale.value)
        place = interaction.guild_id, interaction.channel_id or 0
        super().__init__(services, interaction.user, *place, language, is_private=is_private)
        self.interaction = interaction
        self.may_open = False
        """Whether this request has been allowed its board."""
        self._updates = updates
        """Whether the response will be a change to the pressed message, and not a new one."""
        self._received = time.perf_counter()
        self._lock = asyncio.Lock()
        self._is_acknowledged = False
        self._placeholder: Audience | None = None
        """Who sees the "thinking…" message that the next screen should replace."""
        self._follow_up_ids: list[int] = []
        self._deferral: asyncio.Task[None] | None = None
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(DEFER_AFTER_SECONDS, self._start_deferral)

    @property
    def is_moderator(self) -> bool:
        allowed = self.interaction.permissions
        return allowed.manage_messages or allowed.manage_guild or allowed.administrator

    @property
    def is_on_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def data(self) -> dict[str, Any]:
        return dict(self.interaction.data or {})

    @property
    def is_pick(self) -> bool:
        """Whether this came from a select menu."""
        return bool(self.data.get("component_type", ComponentType.BUTTON) != ComponentType.BUTTON)

    @property
    def is_user_install(self) -> bool:
        """Whether only the user's own install brought the bot here."""
        interaction = self.interaction
        if interaction.guild_id:
            # The installer need not be the presser, and the bot may have joined since.
            is_member = self.services.client.get_guild(interaction.guild_id) is not None
            return not (is_member or interaction.is_guild_integration())
        return interaction.context.private_channel

    @property
    def is_direct_message(self) -> bool:
        """Whether the asker is alone with the bot. A group chat has no server either."""
        return not self.server_id and not self.is_user_install

    @property
    def can_use_channel(self) -> bool:
        """Whether the bot can post and edit here by itself, and not only through tokens."""
        channel, guild = self.interaction.channel, self.interaction.guild
        if isinstance(channel, discord.Thread) and channel.is_private():
            # The gateway tells only of those private threads that the bot is in.
            return bool(guild and guild.get_thread(channel.id))
        return not self.is_user_install

    def token(self, message_id: int) -> Token:
        """Return a token that can still edit one of this reply's messages once it is over."""
        client, is_original = self.services.client, message_id not in self._follow_up_ids
        expires_at = clock.now() + TOKEN_SECONDS - self._elapsed
        token, can_use_channel = self.interaction.token, self.can_use_channel
        return Token(client, token, expires_at, message_id, is_original, can_use_channel)

    async def prepare(self) -> None:
        await super().prepare()
        if self.interaction.type is discord.InteractionType.application_command:
            await self.run(self._note_command)

    def _note_command(self, connection: Connection) -> None:
        # Plain messages carry no locale, so they are answered in the language of the last command.
        remembered.remember_language(connection, self.user_id, self.own_language, clock.now())
        if self.is_user_install and self.server_id:  # Its data is kept as long as it is in use.
            erasure.note_presence(connection, self.server_id, clock.now())

    async def post(self, screen: Screen) -> Posted:
        """Send a board or a post, which is for everyone. If Discord hides it, the asker is told."""
        with failures.at_most_once():
            posted = await self._post(screen, Audience.EVERYONE)
        if posted.is_private:
            with suppress(*failures.NETWORK_ERRORS):
                warning = ui.screen(self.tr("bot-forced-private"), accent=Accent.WARNING)
                await self.send(ui.private(warning))
        return posted

    async def _post(self, screen: Screen, audience: Audience) -> Posted:
        interaction, is_private = self.interaction, audience is not Audience.EVERYONE
        wanted = Audience.ASKER if is_private else Audience.EVERYONE
        async with self._lock:
            if not self._is_acknowledged:
                sending = payloads.for_sending(screen)
                response = interaction.response.send_message(**sending, ephemeral=is_private)
                if sent := await self._respond_or_defer(response, screen, wanted):
                    message_id = sent.message_id or (await interaction.original_response()).id
                    return Posted(message_id, bool(sent.is_ephemeral()))
            if self._placeholder == wanted:
                message = await interaction.edit_original_response(**payloads.for_editing(screen))
                self._placeholder = None
                return Posted(message.id, message.flags.ephemeral)
            if self._placeholder is not None:
                await self._withdraw_placeholder()
            follow_up = await interaction.followup.send(
                **payloads.for_sending(screen), ephemeral=is_private, wait=True
            )
            self._follow_up_ids.append(follow_up.id)
            return Posted(follow_up.id, follow_up.flags.ephemeral)

    async def _withdraw_placeholder(self) -> None:
        """Remove a placeholder that has the wrong audience, which Discord cannot change."""
        # It is filled in first, since a follow-up would take the place of one that is still empty.
        await self.interaction.edit_original_response(**payloads.for_editing(ui.notice("…")))
        self._placeholder = None
        with suppress(*failures.NETWORK_ERRORS):
            await self.interaction.delete_original_response()

    async def _edit(self, screen: Screen) -> None:
        changes = payloads.for_editing(screen)
        if self._follow_up_ids:
            await self.interaction.followup.edit_message(self._follow_up_ids[-1], **changes)
        else:
            await self.interaction.edit_original_response(**changes)

    async def update(self, screen: Screen) -> None:
        """Change the message that was pressed."""
        if self.is_pick:  # A client would send nothing for a pick that it still holds.
            screen = ui.with_menu_cleared(screen, self.data["custom_id"], self.interaction.id)
        async with self._lock:
            if not self._is_acknowledged:
                response = self.interaction.response.edit_message(**payloads.for_editing(screen))
                if await self._respond_or_defer(response, screen, None):
                    return
            await self.interaction.edit_original_response(**payloads.for_editing(screen))

    async def ask(self, modal: Modal) -> None:
        """Open a modal."""
        async with self._lock:
            if self._is_acknowledged:
                raise InputError("bot-too-slow")  # A modal can only be the first response.
            self.services.modals[self.user_id, modal.custom_id] = modal
            await self._respond(self.interaction.response.send_modal(payloads.PreparedModal(modal)))

    async def finish(self) -> None:
        self._timer.cancel()
        await super().finish()
        if self._updates:
            await self.acknowledge()  # A press that changed nothing must still be acknowledged.
        if self._deferral:
            await self._deferral

    def _start_deferral(self) -> None:
        self._deferral = asyncio.create_task(self.acknowledge())

    async def acknowledge(self) -> None:
        """Defer the response, unless there has been one."""
        async with self._lock:
            if not self._is_acknowledged:
                audience = Audience.ASKER if self.origin.is_private else Audience.EVERYONE
                with suppress(*failures.NETWORK_ERRORS):
                    await self._defer(None if self._updates else audience)

    @property
    def _elapsed(self) -> float:
        return time.perf_counter() - self._received

    async def _defer(self, placeholder: Audience | None) -> None:
        """Defer with a placeholder for this audience, or with none for the pressed message."""
        response, is_private = self.interaction.response, placeholder is Audience.ASKER
        await self._respond(response.defer(ephemeral=is_private, thinking=placeholder is not None))
        self._placeholder = placeholder

    async def _respond_or_defer(
        self, response: Awaitable[T], screen: Screen, placeholder: Audience | None
    ) -> T | None:
        """Send the first response, or defer and return None if that fails or is slow.

        The caller then edits the original response. Unlike a new message, that is safe whether or
        not Discord had stored the first.
        """
        result, seconds_left = None, UPLOAD_UNTIL_SECONDS - self._elapsed
        try:
            # It must be cancelled, since discord.py sends one request at a time for a token.
            async with asyncio.timeout(seconds_left if screen.files else None):
                result = await self._respond(response)
        except failures.NETWORK_ERRORS as error:
            if not failures.is_transient(error):
                raise
            await self._defer(placeholder)
        self._placeholder = placeholder if result is None else None
        return result

    async def _respond(self, response: Awaitable[T]) -> T | None:
        """Send the one first response. Return None if Discord says that it already has one."""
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
        metrics.ACKNOWLEDGED.observe(self._elapsed)
        return result
