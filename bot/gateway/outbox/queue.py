"""Everything that is not a response goes out from here, paced below Discord's limits.

A letter is a function that makes one request. It runs only when its turn comes, so it can draw
what is newest by then. A later letter on the same subject replaces one that still waits, and
one that fails for a passing reason is sent again.
"""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from enum import IntEnum
from functools import partial
from typing import NamedTuple

import discord
from cachetools import LRUCache

from bot import clock, metrics
from bot.gateway.failures import is_passing, report
from bot.gateway.outbox.pace import Pace
from bot.gateway.outbox.senders import Channel, Token

log = logging.getLogger(__name__)

REQUESTS_PER_SECOND = 45
"""Discord allows 50. The rest is left for replies to plain messages, and for looking up names."""
_CHANNEL_LIMIT = 4, 5.0
"""Requests, and seconds. Discord allows five, but discord.py holds the fifth until the reset."""
_UNHURRIED_LIMIT = 1, 3.0
_MOST_LANES = 10_000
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


class _Letter(NamedTuple):
    rank: _Rank
    lane: int | str
    """One letter at a time goes in each lane: a channel's ID, or the subject if it has a token."""
    send: Callable[[], Awaitable[None]]
    tries_left: int = _TRIES


class Outbox:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._letters: dict[str, _Letter] = {}
        self._lanes: list[dict[int | str, dict[str, float]]] = [{} for _ in _Rank]
        """For each rank, the subjects that wait in each lane, in order, and since when."""
        self._busy: set[int | str] = set()
        self._lane_paces: LRUCache[int | str, Pace] = LRUCache(_MOST_LANES)
        self._pace = Pace(REQUESTS_PER_SECOND, 1.0)
        self._pump: asyncio.Task[None] | None = None
        self._retries: dict[str, tuple[float, _Letter]] = {}
        """Letters that failed, in the order in which they are due again."""
        self.in_hand: set[asyncio.Task[None]] = set()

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
        self._add(subject, _Letter(rank, channel_id, partial(send, channel)))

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
        self._add(subject, _Letter(_Rank.THROUGH_TOKEN, subject, partial(send, token)))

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

    def _add(self, subject: str, letter: _Letter) -> None:
        self._retries.pop(subject, None)
        older = self._letters.get(subject)
        if older and (older.rank, older.lane) != (letter.rank, letter.lane):
            self._take(subject)
        self._letters[subject] = letter
        self._lanes[letter.rank].setdefault(letter.lane, {}).setdefault(subject, clock.steady())
        self._client.dispatch(_EVENT)

    def _take(self, subject: str) -> _Letter:
        """Its lane goes to the back, so that lanes take turns."""
        letter = self._letters.pop(subject)
        lanes = self._lanes[letter.rank]
        subjects = lanes.pop(letter.lane)
        del subjects[subject]
        if subjects:
            lanes[letter.lane] = subjects
        return letter

    async def _keep_sending(self) -> None:
        while True:
            retry_at = self._add_retries()
            subject, at = self._next()
            metrics.LETTERS_WAITING.set(len(self._letters))
            if subject is None:
                await clock.wait(self._client, _EVENT, min(at, retry_at) - clock.steady())
                continue
            letter = self._take(subject)
            for pace in (paces := self._paces_of(letter.lane)):
                pace.begin()
            self._busy.add(letter.lane)
            task = asyncio.create_task(self._send(subject, letter, paces))
            self.in_hand.add(task)
            task.add_done_callback(self.in_hand.discard)

    def _add_retries(self) -> float:
        """Returns when the next one is due."""
        while self._retries:
            subject, (due, letter) = next(iter(self._retries.items()))
            if due > clock.steady():
                return due
            self._add(subject, letter)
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

    async def _send(self, subject: str, letter: _Letter, paces: list[Pace]) -> None:
        def release_global() -> None:
            paces.remove(self._pace)
            self._pace.end()
            self._client.dispatch(_EVENT)

        later = asyncio.get_running_loop().call_later
        asleep = later(_ASLEEP_SECONDS, release_global) if self._pace in paces else None
        try:
            await letter.send()
        except Exception as error:
            report(log, f"Could not send {subject}", error)
            if is_passing(error) and letter.tries_left and subject not in self._letters:
                again = letter._replace(tries_left=letter.tries_left - 1)
                self._retries[subject] = clock.steady() + _RETRY_SECONDS, again
        finally:
            if asleep:
                asleep.cancel()
            for pace in paces:
                pace.end()
            self._busy.discard(letter.lane)
            self._client.dispatch(_EVENT)
