"""Stop discord.py from sending a follow-up again when Discord may have posted it.

A follow-up takes no nonce, so Discord could not tell the repeat from a new message.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import aiohttp

_must_not_repeat = ContextVar("must_not_repeat", default=False)


class UnconfirmedPostError(aiohttp.ClientError):
    """The message may have been posted, or not."""


@contextmanager
def at_most_once() -> Iterator[None]:
    """For a ping or a board. An answer is better sent twice than lost."""
    before = _must_not_repeat.set(True)
    try:
        yield
    finally:
        _must_not_repeat.reset(before)


def watch_follow_ups() -> aiohttp.TraceConfig:
    """For a client's `http_trace`. discord.py does not retry the error that this raises."""
    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(_on_answer)
    trace.on_request_exception.append(_on_error)
    return trace


async def _on_answer(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
    if request.response.status >= 500 and _is_guarded_follow_up(request):
        request.response.release()
        raise UnconfirmedPostError(f"Discord answered {request.response.status}")


async def _on_error(_: object, __: object, request: aiohttp.TraceRequestExceptionParams) -> None:
    error = request.exception
    was_cut_off = isinstance(error, aiohttp.ServerConnectionError | aiohttp.ClientOSError)
    never_left = isinstance(error, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError)
    if was_cut_off and not never_left and _is_guarded_follow_up(request):
        raise UnconfirmedPostError(f"the connection was lost: {error}")


def _is_guarded_follow_up(
    request: aiohttp.TraceRequestEndParams | aiohttp.TraceRequestExceptionParams,
) -> bool:
    return _must_not_repeat.get() and request.method == "POST" and "webhooks" in request.url.parts
