"""The one error path for commands, controls, modals and messages."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import TypeVar

from bot.discord_api.failures import NETWORK_ERRORS, Failure, classify
from bot.interactions.replies import InteractionReply, Reply
from bot.interactions.services import Interaction
from bot.runtime import metrics
from bot.storage.database import StorageError, UnconfirmedError
from core.errors import InputError, Message

log = logging.getLogger(__name__)

R = TypeVar("R", bound=Reply)
_APOLOGIES = {
    Failure.NO_UPLOADS: "bot-no-uploads",
    Failure.AUTOMOD: "bot-automod",
    Failure.TRANSIENT: "bot-discord-unsure",
    Failure.UNCONFIRMED: "bot-discord-unsure",
}


@asynccontextmanager
async def answering(reply: R) -> AsyncIterator[R]:
    """Wrap a handler, so that any failure is told to the user and logged for the operator."""
    task, pending, outcome = asyncio.current_task(), reply.services.pending, "answered"
    assert task
    pending.add(task)
    try:
        try:
            await reply.prepare()
        except Exception as error:
            _report(error)
            reply.unprepared_by = error
        yield reply
    except Exception as error:
        outcome, message = _report(error)
        if message:
            with suppress(*NETWORK_ERRORS):
                await reply.refuse(message)
    finally:
        await reply.finish()
        pending.discard(task)
        metrics.REQUESTS.labels(outcome).inc()


def responding(
    interaction: Interaction, *, private: bool = False
) -> AbstractAsyncContextManager[InteractionReply]:
    """Wrap a command's handler, and yield its reply."""
    return answering(InteractionReply(interaction, is_private=private))


def _report(error: Exception) -> tuple[str, Message | None]:
    """Log an error, and return its label for the metrics and what to tell the user."""
    if isinstance(error, InputError):
        return "refused", error.message
    if isinstance(error, StorageError):
        log.warning("The database failed: %s", error)
        is_unsure = isinstance(error, UnconfirmedError)
        return "storage", Message("bot-storage-unsure" if is_unsure else "bot-storage")
    if isinstance(error, NETWORK_ERRORS):
        failure = classify(error)
        metrics.DISCORD_FAILURES.labels(failure.name).inc()
        log.warning("Discord refused an answer: %s", error)
        if failure in (Failure.NO_ACCESS, Failure.CHANNEL_GONE):
            return "discord", None  # An apology would be refused as well.
        key = _APOLOGIES.get(failure, "bot-discord")
        return "discord", Message(key, arguments={"code": getattr(error, "code", 0)})
    log.error("A request failed", exc_info=error)
    return "failed", Message("bot-failed")
