"""Every request that is not a response is queued here, and paced below Discord's limits.

A queued request is a function that calls Discord once, through a `Channel` or a `Token`. It runs
only when its turn comes, so it can draw what is newest by then. A later request on the same subject
supersedes it. Unless it is superseded, a transient failure is retried.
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
from bot.ui.components import Screen, without_files

log = logging.getLogger(__name__)

T = TypeVar("T")
_Request = Callable[[T], Awaitable[None]]

TOKEN_SECONDS = 14.5 * 60
"""Discord allows fifteen minutes."""
REQUESTS_PER_SECOND = 45
"""Discord allows 50. The rest is left for replies to plain messages, and for looking up names."""
_CHANNEL_LIMIT = 4, 5.0
"""Requests, and seconds. Discord allows five, but discord.py holds the fifth until the reset."""
_THROTTLED_LIMIT = 1, 3.0
_MAX_CACHED = 10_000
"""Far more buckets and nonces than can be used while Discord still remembers the first."""
_MAX_NONCE_LENGTH = 25
_RETRY_SECONDS, _MAX_RETRIES = 15, 20
_STALLED_SECONDS = 2
"""A request that takes longer is waiting out a 429, and no longer holds up other channels."""
_MAX_YIELD_SECONDS = 15
"""After this long, a request no longer gives way to live play in its own channel."""
_EVENT = "outbox_changed"


class Channel:
    """Requests made as the bot, which count against the channel's limit and the global one."""

    def __init__(self, channel: discord.PartialMessageable, nonces: LRUCache[str, None]) -> None:
        self._channel, self._nonces = channel, nonces

    async def post(self, screen: Screen, nonce: str) -> int:
        """Post a message, and return its ID. For a few minutes, one nonce posts only once."""
        self._nonces[nonce] = None
        digest = hashlib.sha256(nonce.encode()).hexdigest()[:_MAX_NONCE_LENGTH]
        message: discord.Message = await _even_without_files(
            screen, lambda it: self._channel.send(**payloads.for_sending(it), nonce=digest)
        )
        return message.id

    def has_tried(self, nonce: str) -> bool:
        """Return whether Discord might answer a post with an earlier one that had this nonce."""
        return nonce in self._nonces

    async def edit(self, message_id: int, screen: Screen) -> None:
        message = self._channel.get_partial_message(message_id)
        await _even_without_files(screen, lambda it: message.edit(**payloads.for_editing(it)))

    async def delete(self, message_id: int) -> None:
        await self._channel.get_partial_message(message_id).delete()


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

    async def post(self, screen: Screen, _nonce: str) -> int:
        """Post a follow-up, and return its ID. It takes no nonce, so it is sent at most once."""
        with at_most_once():
            message = await self._webhook.send(**payloads.for_sending(screen), wait=True)
        return int(message.id)

    async def edit(self, message_id: int, screen: Screen) -> None:
        edit, target = self._webhook.edit_message, self._id_in_url(message_id)
        await _even_without_files(screen, lambda it: edit(target, **payloads.for_editing(it)))

    async def delete(self, message_id: int) -> None:
        await self._webhook.delete_message(self._id_in_url(message_id))

    def _id_in_url(self, message_id: int) -> Any:
        return _Original() if self.is_original and message_id == self.message_id else message_id

    @property
    def _webhook(self) -> discord.Webhook:
        client = self.client
        return discord.Webhook.partial(client.application_id or 0, self.secret, client=client)


class _Original:
    """The ID of an interaction's response. In a plain string, discord.py would escape the `@`."""

    def __str__(self) -> str:
        return "@original"


class _RateLimit:
    """At most so many requests in any span of so many seconds.

    Discord counts a request at some moment during it, so here it counts until after its end.
    """

    def __init__(self, requests: int, seconds: float) -> None:
        self._requests, self._seconds = requests, seconds
        self._in_flight = 0
        self._ended: deque[float] = deque(maxlen=requests)

    @property
    def free_at(self) -> float:
        """When the next request may begin."""
        if not (room := self._requests - self._in_flight):
            return math.inf
        return self._ended[-room] + self._seconds if len(self._ended) >= room else 0

    def begin(self) -> None:
        self._in_flight += 1

    def end(self) -> None:
        self._in_flight -= 1
        self._ended.append(clock.steady())


class _Priority(IntEnum):
    THROUGH_TOKEN = 0
    LIVE = 1
    LATER = 2


class _QueuedRequest(NamedTuple):
    priority: _Priority
    bucket: int | str
    """A bucket sends one request at a time. It is a channel's ID, or with a token the subject."""
    send: Callable[[], Awaitable[None]]
    retries_left: int = _MAX_RETRIES


class Outbox:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._requests: dict[str, _QueuedRequest] = {}
        self._queues: list[dict[int | str, dict[str, float]]] = [{} for _ in _Priority]
        """For each priority, the subjects that wait in each bucket, in order, and since when."""
        self._retries: dict[str, tuple[float, _QueuedRequest]] = {}
        """Requests that failed, in the order in which they are due again."""
        self._busy: set[int | str] = set()
        self._limits: LRUCache[int | str, _RateLimit] = LRUCache(_MAX_CACHED)
        self._global_limit = _RateLimit(REQUESTS_PER_SECOND, 1.0)
        self._nonces: LRUCache[str, None] = LRUCache(_MAX_CACHED)
        self.pending: set[asyncio.Task[None]] = set()

    def queue(
        self, channel_id: int, subject: str, send: _Request[Channel], *, is_live: bool = False
    ) -> None:
        """Queue a request as the bot. Live play goes before announcements and catching up."""
        channel = Channel(self._client.get_partial_messageable(channel_id), self._nonces)
        priority = _Priority.LIVE if is_live else _Priority.LATER
        self._add(subject, _QueuedRequest(priority, channel_id, partial(send, channel)))

    def queue_through(
        self, token: Token, subject: str, send: _Request[Token], *, is_throttled: bool = False
    ) -> None:
        """Queue a request through a token. A throttled subject goes out once in a few seconds."""
        if is_throttled:
            self._limits.setdefault(subject, _RateLimit(*_THROTTLED_LIMIT))
        else:
            self._limits.pop(subject, None)
        self._add(subject, _QueuedRequest(_Priority.THROUGH_TOKEN, subject, partial(send, token)))

    def delete(self, channel_id: int, message_id: int, token: Token | None = None) -> None:
        """Queue the deletion of a message, through the token if one is given."""
        subject = f"the deletion of {message_id}"
        if token:
            self.queue_through(token, subject, lambda it: it.delete(message_id))
        else:
            self.queue(channel_id, subject, lambda it: it.delete(message_id), is_live=True)

    def _limits_of(self, bucket: int | str) -> list[_RateLimit]:
        if isinstance(bucket, str):
            return [self._limits[bucket]] if bucket in self._limits else []
        return [self._global_limit, self._limits.setdefault(bucket, _RateLimit(*_CHANNEL_LIMIT))]

    def _add(self, subject: str, request: _QueuedRequest) -> None:
        """Queue a request. One that it supersedes in the same queue gives it its place."""
        self._retries.pop(subject, None)
        older = self._requests.get(subject)
        if older and (older.priority, older.bucket) != (request.priority, request.bucket):
            self._take(subject)
        self._requests[subject] = request
        queue = self._queues[request.priority].setdefault(request.bucket, {})
        queue.setdefault(subject, clock.steady())
        self._client.dispatch(_EVENT)

    def _take(self, subject: str) -> _QueuedRequest:
        """Dequeue a request, and move its bucket to the back, so that buckets take turns."""
        request = self._requests.pop(subject)
        queues = self._queues[request.priority]
        queue = queues.pop(request.bucket)
        del queue[subject]
        if queue:
            queues[request.bucket] = queue
        return request

    async def run(self) -> None:
        """Send the queued requests, for ever."""
        while True:
            retry_at = self._add_due_retries()
            subject, at = self._next()
            metrics.REQUESTS_QUEUED.set(len(self._requests))
            if subject is None:
                await clock.wait(self._client, _EVENT, min(at, retry_at) - clock.steady())
                continue
            request = self._take(subject)
            for limit in (limits := self._limits_of(request.bucket)):
                limit.begin()
            self._busy.add(request.bucket)
            task = asyncio.create_task(self._send(subject, request, limits))
            self.pending.add(task)
            task.add_done_callback(self.pending.discard)

    def _add_due_retries(self) -> float:
        """Queue the retries that are due, and return when the next one will be."""
        while self._retries:
            subject, (due, request) = next(iter(self._retries.items()))
            if due > clock.steady():
                return due
            self._add(subject, request)
        return math.inf

    def _next(self) -> tuple[str | None, float]:
        """Return the subject to send now, or else None and the time at which to look again."""
        now, soonest = clock.steady(), math.inf
        for priority in _Priority:
            if priority is not _Priority.THROUGH_TOKEN and self._global_limit.free_at > now:
                return None, self._global_limit.free_at
            for bucket, queue in self._queues[priority].items():
                if bucket not in self._busy:
                    free_at = max((limit.free_at for limit in self._limits_of(bucket)), default=0)
                    if free_at <= now:
                        later = self._queues[_Priority.LATER].get(bucket, queue)
                        has_waited = next(iter(later.values())) < now - _MAX_YIELD_SECONDS
                        return next(iter(later if has_waited else queue)), now
                    soonest = min(soonest, free_at)
        return None, soonest

    async def _send(self, subject: str, request: _QueuedRequest, limits: list[_RateLimit]) -> None:
        def release_global_limit() -> None:
            if self._global_limit in limits:
                limits.remove(self._global_limit)
                self._global_limit.end()
                self._client.dispatch(_EVENT)

        if_stalled = asyncio.get_running_loop().call_later(_STALLED_SECONDS, release_global_limit)
        try:
            await request.send()
        except Exception as error:
            report(log, f"Could not send {subject}", error)
            is_superseded = subject in self._requests
            if is_transient(error) and request.retries_left and not is_superseded:
                again = request._replace(retries_left=request.retries_left - 1)
                self._retries[subject] = clock.steady() + _RETRY_SECONDS, again
        finally:
            if_stalled.cancel()
            for limit in limits:
                limit.end()
            self._busy.discard(request.bucket)
            self._client.dispatch(_EVENT)


async def _even_without_files(screen: Screen, send: Callable[[Screen], Awaitable[T]]) -> T:
    """Send a screen, and again without its files if Discord has limited the server's uploads."""
    try:
        return await send(screen)
    except discord.HTTPException as error:
        if classify(error) is not Failure.NO_UPLOADS:
            raise
    return await send(without_files(screen))
