"""The one error path for commands, controls, forms and messages."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import TypeVar

from bot import metrics
from bot.gateway import failures
from bot.gateway.failures import NETWORK_ERRORS, Failure
from bot.replying.replies import InteractionReply, Reply
from bot.services import Interaction
from bot.storage.database import StorageError, UnconfirmedError
from core.errors import InputError, Remark

log = logging.getLogger(__name__)

R = TypeVar("R", bound=Reply)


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
            _account_for(error)
            reply.unprepared_by = error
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
    return answering(InteractionReply(interaction, is_private=private))


def _account_for(error: Exception) -> tuple[str, Remark | None]:
    if isinstance(error, InputError):
        return "refused", error.remark
    if isinstance(error, StorageError):
        log.warning("The database failed: %s", error)
        is_unsure = isinstance(error, UnconfirmedError)
        return "storage", Remark("bot-storage-unsure" if is_unsure else "bot-storage")
    if isinstance(error, NETWORK_ERRORS):
        failure = failures.classify(error)
        metrics.DISCORD_FAILURES.labels(failure.name).inc()
        log.warning("Discord refused an answer: %s", error)
        return "discord", _explained(failure, getattr(error, "code", 0))
    log.error("A request failed", exc_info=error)
    return "failed", Remark("bot-failed")


def _explained(failure: Failure, code: int) -> Remark | None:
    match failure:
        case Failure.SHUT_OUT | Failure.CHANNEL_GONE:
            return None  # An apology would be refused as well.
        case Failure.NO_UPLOADS:
            return Remark("bot-no-uploads")
        case Failure.AUTOMOD:
            return Remark("bot-automod")
        case Failure.PASSING | Failure.UNCONFIRMED:
            return Remark("bot-discord-unsure")
    return Remark("bot-discord", facts={"code": code})
