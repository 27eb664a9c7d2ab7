"""Sort Discord's error codes by what can be done, and never repeat a post that may have arrived."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum, auto

import aiohttp
import discord
from yarl import URL

from bot.storage.database import StorageError

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
TOO_LATE, ALREADY_ANSWERED = 10062, 40060

_must_not_repeat = ContextVar("must_not_repeat", default=False)


class Failure(Enum):
    MESSAGE_GONE = auto()
    CHANNEL_GONE = auto()
    NO_ACCESS = auto()
    """The channel is closed to us. Trying again would only count against the bot."""
    THREAD_CLOSED = auto()
    REJECTED = auto()
    """The request itself is at fault, or its token has lapsed."""
    NO_UPLOADS = auto()
    """Discord has limited the server's uploads. The same message would pass without its files."""
    AUTOMOD = auto()
    """One of the server's AutoMod rules blocked it."""
    UNCONFIRMED = auto()
    """It may have been posted, and trying again could post it twice."""
    TRANSIENT = auto()


_BY_CODE = {
    10008: Failure.MESSAGE_GONE,
    10003: Failure.CHANNEL_GONE,
    50001: Failure.NO_ACCESS,
    50013: Failure.NO_ACCESS,
    50007: Failure.NO_ACCESS,
    50278: Failure.NO_ACCESS,
    50083: Failure.THREAD_CLOSED,
    160005: Failure.THREAD_CLOSED,
    200000: Failure.AUTOMOD,
    200001: Failure.AUTOMOD,
    400001: Failure.NO_UPLOADS,
    30046: Failure.TRANSIENT,
}


def classify(error: Exception) -> Failure:
    """Return the kind of failure. An error that is no answer from Discord counts as transient."""
    if isinstance(error, UnconfirmedPostError):
        return Failure.UNCONFIRMED
    if not isinstance(error, discord.HTTPException):
        return Failure.TRANSIENT
    is_busy = error.status == 429 or error.status >= 500
    return _BY_CODE.get(error.code, Failure.TRANSIENT if is_busy else Failure.REJECTED)


def is_transient(error: Exception) -> bool:
    """Return whether the same work may well succeed a little later."""
    if isinstance(error, NETWORK_ERRORS):
        return classify(error) is Failure.TRANSIENT
    return isinstance(error, StorageError)


def report(log: logging.Logger, what: str, error: Exception) -> None:
    """Log a failure of Discord or the database as a warning, and any other with a traceback."""
    if isinstance(error, (StorageError, *NETWORK_ERRORS)):
        log.warning("%s: %s", what, error)
    else:
        log.error("%s", what, exc_info=error)


# A follow-up takes no nonce, so Discord could not tell a retry of it from a new message.


class UnconfirmedPostError(aiohttp.ClientError):
    """The message may have been posted, or not."""


@contextmanager
def at_most_once() -> Iterator[None]:
    """Keep discord.py from retrying a follow-up that Discord may have posted.

    This is for a ping or a board. An answer is better sent twice than lost.
    """
    before = _must_not_repeat.set(True)
    try:
        yield
    finally:
        _must_not_repeat.reset(before)


def watch_follow_ups() -> aiohttp.TraceConfig:
    """Return the `http_trace` that enforces `at_most_once`, by an error that is not retried."""
    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(_on_response)
    trace.on_request_exception.append(_on_error)
    return trace


async def _on_response(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
    if request.response.status >= 500 and _is_guarded_follow_up(request.method, request.url):
        request.response.release()
        raise UnconfirmedPostError(f"Discord answered {request.response.status}")


async def _on_error(_: object, __: object, request: aiohttp.TraceRequestExceptionParams) -> None:
    error = request.exception
    was_cut_off = isinstance(error, aiohttp.ServerConnectionError | aiohttp.ClientOSError)
    never_left = isinstance(error, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError)
    if was_cut_off and not never_left and _is_guarded_follow_up(request.method, request.url):
        raise UnconfirmedPostError(f"the connection was lost: {error}")


def _is_guarded_follow_up(method: str, url: URL) -> bool:
    return _must_not_repeat.get() and method == "POST" and "webhooks" in url.parts
