"""The message that calls a player to a board: posted once, and deleted when it has served."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from bot.games.kinds import KINDS
from bot.games.live import LiveBoard, LiveBoards
from bot.games.queries import Stored
from bot.gateway.outbox.queue import Outbox
from bot.gateway.outbox.senders import Channel, Token
from bot.ui.look import Look
from core.game import Game


class Reminders:
    def __init__(self, outbox: Outbox, live: LiveBoards) -> None:
        self._outbox, self._live = outbox, live

    def follow(self, game: Stored[Game], look: Look) -> None:
        """Call with each version that is written."""
        board = self._live.of(game)
        if not board:
            return
        if board.reminder != game.state.reminder:
            board.reminder = game.state.reminder
            _withdraw(board)
        if game.has_new_reminder:
            post = partial(self._post, game, look, board)
            self._queue(game, self._live.token_for(game), f"the reminder of {game.key}", post)

    async def _post(
        self, game: Stored[Game], look: Look, board: LiveBoard, sender: Channel | Token
    ) -> None:
        draw = KINDS[game.state.kind].draw_reminder
        if not draw or board.reminder != game.state.reminder:
            return
        link = replace(game, message_id=board.message_id).link
        posted = await sender.post(draw(look, game.state, link), f"{game.key} at {game.version}")
        # Only the token that posted a follow-up can delete it.
        token, subject = sender if isinstance(sender, Token) else None, f"the end of {posted}"
        board.withdraw_reminder = partial(
            self._queue, game, token, subject, lambda sender: sender.delete(posted)
        )
        if board.reminder != game.state.reminder:  # The player moved while it was on its way.
            _withdraw(board)

    def _queue(
        self,
        game: Stored[Game],
        token: Token | None,
        subject: str,
        send: Callable[[Channel | Token], Awaitable[None]],
    ) -> None:
        if token and not token.can_use_channel:
            self._outbox.queue_through(token, subject, send)
        elif not (board := self._live.of(game)) or not board.is_shut_out:
            self._outbox.queue(game.channel_id, subject, send, is_live=True)


def _withdraw(board: LiveBoard) -> None:
    if withdraw := board.withdraw_reminder:
        board.withdraw_reminder = None
        withdraw()
