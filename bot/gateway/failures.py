"""Discord's many error codes, sorted into the few things that we can do about them."""

import logging
from enum import Enum, auto

import aiohttp
import discord

from bot.gateway.unconfirmed import UnconfirmedPostError
from bot.storage.database import StorageError

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)


class Failure(Enum):
    MESSAGE_GONE = auto()
    CHANNEL_GONE = auto()
    SHUT_OUT = auto()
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
    PASSING = auto()


_BY_CODE = {
    10008: Failure.MESSAGE_GONE,
    10003: Failure.CHANNEL_GONE,
    50001: Failure.SHUT_OUT,
    50013: Failure.SHUT_OUT,
    50007: Failure.SHUT_OUT,
    50278: Failure.SHUT_OUT,
    50083: Failure.THREAD_CLOSED,
    160005: Failure.THREAD_CLOSED,
    200000: Failure.AUTOMOD,
    200001: Failure.AUTOMOD,
    400001: Failure.NO_UPLOADS,
    30046: Failure.PASSING,
}
TOO_LATE, ALREADY_ANSWERED = 10062, 40060


def classify(error: Exception) -> Failure:
    if isinstance(error, UnconfirmedPostError):
        return Failure.UNCONFIRMED
    if not isinstance(error, discord.HTTPException):
        return Failure.PASSING
    is_busy = error.status == 429 or error.status >= 500
    return _BY_CODE.get(error.code, Failure.PASSING if is_busy else Failure.REJECTED)


def is_passing(error: Exception) -> bool:
    """Whether the same work may well succeed a little later."""
    if isinstance(error, NETWORK_ERRORS):
        return classify(error) is Failure.PASSING
    return isinstance(error, StorageError)


def report(log: logging.Logger, what: str, error: Exception) -> None:
    """A failure of Discord or the database is a warning. Any other is a bug, with a traceback."""
    if isinstance(error, (StorageError, *NETWORK_ERRORS)):
        log.warning("%s: %s", what, error)
    else:
        log.error("%s", what, exc_info=error)
