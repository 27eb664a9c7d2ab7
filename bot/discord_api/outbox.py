"""Everything that is not a response goes out from here, paced below Discord's limits.

A letter is a function that makes one request. It runs only when its turn comes, so it can draw
what is newest by then. A later letter on the same subject replaces one that still waits, and
one that fails for a passing reason is sent again.
"""

import asyncio
import hashlib
import logging
import math
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from typing import Any, NamedTuple, TypeVar

import discord
from cachetools import LRUCache

from bot.discord_api import payloads
from bot.discord_api.failures import Failure, at_most_once, classify, is_transient, report
from bot.runtime import clock, metrics
from bot.ui import components as ui
from bot.ui.components import Screen

# At most so many requests in any span of so many seconds.


class Pace:
    """Discord counts a request at some moment during it, so it counts here until after its end."""

    def __init__(self, requests: int, seconds: float) -> None:
        self._requests, self._seconds = requests, seconds
        self._in_flight = 0
        self._ended: deque[float] = deque(maxlen=requests)

    @property
    def free_at(self) -> float:
        room = self._requests - self._in_flight
        if not room:
            return math.inf
        return self._ended[-room] + self._seconds if len(self._ended) >= room else 0

    def begin(self) -> None:
        self._in_flight += 1

    def end(self) -> None:
        self._in_flight -= 1
        self._ended.append(clock.steady())


# The two ways to reach a channel outside a response: as the bot, or through a press's token.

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


# Everything that is not a response goes out from here, paced below Discord's limits.

log = logging.getLogger(__name__)

REQUESTS_PER_SECOND = 45
"""Discord allows 50. The rest is left for replies to plain messages, and for looking up names."""
_CHANNEL_LIMIT = 4, 5.0
"""Requests, and seconds. Discord allows five, but discord.py holds the fifth until the reset."""
_UNHURRIED_LIMIT = 1, 3.0
_MAX_LANES = 10_000
"""Far more than can be sent to while a request still counts against its lane."""
_RETRY_SECONDS, _TRIES = 15, 20
_ASLEEP_SECONDS = 2
"""A request that takes longer is waiting out a 429, and no longer holds up other channels."""
_PATIENCE_SECONDS = 15
"""After this long, a letter no longer gives way to live play in its own channel."""
_EVENT = "outbox_changed"


class _Rank(IntEnum):
    THROUGH_TOKEN = 0
    LIVE = 1
    LATER = 2


class _QueuedRequest(NamedTuple):
    rank: _Rank
    lane: int | str
    """One letter at a time goes in each lane: a channel's ID, or the subject if it has a token."""
    send: Callable[[], Awaitable[None]]
    tries_left: int = _TRIES


class Outbox:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._requests: dict[str, _QueuedRequest] = {}
        self._lanes: list[dict[int | str, dict[str, float]]] = [{} for _ in _Rank]
        """For each rank, the subjects that wait in each lane, in order, and since when."""
        self._busy: set[int | str] = set()
        self._lane_paces: LRUCache[int | str, Pace] = LRUCache(_MAX_LANES)
        self._pace = Pace(REQUESTS_PER_SECOND, 1.0)
        self._pump: asyncio.Task[None] | None = None
        self._retries: dict[str, tuple[float, _QueuedRequest]] = {}
        """Letters that failed, in the order in which they are due again."""
        self.pending: set[asyncio.Task[None]] = set()

    def queue(
        self,
        channel_id: int,
        subject: str,
        send: Callable[[Channel], Awaitable[None]],
        *,
        is_live: bool = False,
    ) -> None:
        """Live play goes before announcements, expiries and the redraws after a restart."""
        rank, channel = _Rank.LIVE if is_live else _Rank.LATER, Channel(self._client, channel_id)
        self._add(subject, _QueuedRequest(rank, channel_id, partial(send, channel)))

    def queue_through(
        self,
        token: Token,
        subject: str,
        send: Callable[[Token], Awaitable[None]],
        *,
        is_hurried: bool = True,
    ) -> None:
        """Unless it is hurried, a subject goes out at most once in a few seconds."""
        if is_hurried:
            self._lane_paces.pop(subject, None)
        elif subject not in self._lane_paces:
            self._lane_paces[subject] = Pace(*_UNHURRIED_LIMIT)
        self._add(subject, _QueuedRequest(_Rank.THROUGH_TOKEN, subject, partial(send, token)))

    def delete(self, channel_id: int, message_id: int, token: Token | None = None) -> None:
        """Through the token, if one is given."""
        subject = f"the end of {message_id}"
        if token:
            self.queue_through(token, subject, lambda it: it.delete(message_id))
        else:
            self.queue(channel_id, subject, lambda it: it.delete(message_id), is_live=True)

    def start(self) -> None:
        self._pump = asyncio.create_task(self._keep_sending(), name="outbox")

    def stop(self) -> None:
        if self._pump:
            self._pump.cancel()

    def _paces_of(self, lane: int | str) -> list[Pace]:
        if isinstance(lane, str):
            return [self._lane_paces[lane]] if lane in self._lane_paces else []
        return [self._pace, self._lane_paces.setdefault(lane, Pace(*_CHANNEL_LIMIT))]

    def _add(self, subject: str, request: _QueuedRequest) -> None:
        self._retries.pop(subject, None)
        older = self._requests.get(subject)
        if older and (older.rank, older.lane) != (request.rank, request.lane):
            self._take(subject)
        self._requests[subject] = request
        self._lanes[request.rank].setdefault(request.lane, {}).setdefault(subject, clock.steady())
        self._client.dispatch(_EVENT)

    def _take(self, subject: str) -> _QueuedRequest:
        """Its lane goes to the back, so that lanes take turns."""
        request = self._requests.pop(subject)
        lanes = self._lanes[request.rank]
        subjects = lanes.pop(request.lane)
        del subjects[subject]
        if subjects:
            lanes[request.lane] = subjects
        return request

    async def _keep_sending(self) -> None:
        while True:
            retry_at = self._add_retries()
            subject, at = self._next()
            metrics.REQUESTS_QUEUED.set(len(self._requests))
            if subject is None:
                await clock.wait(self._client, _EVENT, min(at, retry_at) - clock.steady())
                continue
            request = self._take(subject)
            for pace in (paces := self._paces_of(request.lane)):
                pace.begin()
            self._busy.add(request.lane)
            task = asyncio.create_task(self._send(subject, request, paces))
            self.pending.add(task)
            task.add_done_callback(self.pending.discard)

    def _add_retries(self) -> float:
        """Returns when the next one is due."""
        while self._retries:
            subject, (due, request) = next(iter(self._retries.items()))
            if due > clock.steady():
                return due
            self._add(subject, request)
        return math.inf

    def _next(self) -> tuple[str | None, float]:
        """The subject to send now, or else the time at which to look again."""
        now, soonest = clock.steady(), math.inf
        for rank in _Rank:
            if rank is not _Rank.THROUGH_TOKEN and self._pace.free_at > now:
                return None, self._pace.free_at
            for lane, subjects in self._lanes[rank].items():
                if lane not in self._busy:
                    free_at = max((pace.free_at for pace in self._paces_of(lane)), default=0)
                    if free_at <= now:
                        later = self._lanes[_Rank.LATER].get(lane, subjects)
                        has_waited = next(iter(later.values())) < now - _PATIENCE_SECONDS
                        return next(iter(later if has_waited else subjects)), now
                    soonest = min(soonest, free_at)
        return None, soonest

    async def _send(self, subject: str, request: _QueuedRequest, paces: list[Pace]) -> None:
        def release_global() -> None:
            paces.remove(self._pace)
            self._pace.end()
            self._client.dispatch(_EVENT)

        later = asyncio.get_running_loop().call_later
        asleep = later(_ASLEEP_SECONDS, release_global) if self._pace in paces else None
        try:
            await request.send()
        except Exception as error:
            report(log, f"Could not send {subject}", error)
            if is_transient(error) and request.tries_left and subject not in self._requests:
                again = request._replace(tries_left=request.tries_left - 1)
                self._retries[subject] = clock.steady() + _RETRY_SECONDS, again
        finally:
            if asleep:
                asleep.cancel()
            for pace in paces:
                pace.end()
            self._busy.discard(request.lane)
            self._client.dispatch(_EVENT)
