"""What is known of the boards that people wait on. It is lost in a restart, and learnt again."""

from collections.abc import Hashable
from dataclasses import dataclass

from bot.games.queries import Stored
from core.game import Game


@dataclass
class LiveBoard:
    message_id: int
    messages_below: int = 0
    reminder: Hashable = None
    reminder_id: int | None = None


class LiveBoards:
    def __init__(self) -> None:
        self._by_channel: dict[int, dict[str, LiveBoard]] = {}

    def of(self, game: Stored[Game]) -> LiveBoard | None:
        return self._by_channel.get(game.channel_id, {}).get(game.key)

    def shown_by(self, channel_id: int, message_id: int) -> str | None:
        """The key of the game that this message shows, if it is known to show one."""
        boards = self._by_channel.get(channel_id, {})
        return next((key for key, board in boards.items() if board.message_id == message_id), None)

    def saw_message(self, channel_id: int, message_id: int) -> None:
        for board in self._by_channel.get(channel_id, {}).values():
            board.messages_below += message_id > board.message_id

    def saw_game(self, game: Stored[Game]) -> None:
        boards = self._by_channel.setdefault(game.channel_id, {})
        if game.message_id and game.state.wakes_at is not None:
            board = boards.setdefault(game.key, LiveBoard(game.message_id))
            if board.message_id < game.message_id:
                board.message_id, board.messages_below = game.message_id, 0
        else:
            boards.pop(game.key, None)
        if not boards:
            del self._by_channel[game.channel_id]
