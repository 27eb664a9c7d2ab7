"""What is known of the boards in play. It is lost in a restart, and learnt again."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from bot import clock
from bot.games.queries import Stored
from bot.gateway.outbox.senders import Token
from core.game import Game

_FORGET_AFTER_SECONDS = 2 * 24 * 60 * 60


@dataclass
class LiveBoard:
    message_id: int
    seen_at: float = 0
    messages_below: int = 0
    is_shut_out: bool = False
    """Whether Discord would refuse the bot this channel. Refusals count against the bot."""
    reminder: Hashable = None
    """The game's latest reason to call a player."""
    withdraw_reminder: Callable[[], None] | None = None


class LiveBoards:
    def __init__(self) -> None:
        self._by_channel: dict[int, dict[str, LiveBoard]] = {}
        self._tokens: OrderedDict[str, Token] = OrderedDict()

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
        if game.message_id and not game.state.is_over:
            boards = self._by_channel.setdefault(game.channel_id, {})
            board = boards.setdefault(game.key, LiveBoard(game.message_id))
            board.seen_at = clock.steady()
            if board.message_id < game.message_id:
                board.message_id, board.messages_below = game.message_id, 0
        else:
            self._by_channel.get(game.channel_id, {}).pop(game.key, None)

    def keep_token(self, key: str, token: Token | None) -> None:
        self._tokens.pop(key, None)
        if token:
            self._tokens[key] = token
        while self._tokens and next(iter(self._tokens.values())).expires_at < clock.now():
            self._tokens.popitem(last=False)

    def token_for(self, game: Stored[Game]) -> Token | None:
        """That of the last press on its board, while it is alive."""
        token = self._tokens.get(game.key)
        is_alive = token and token.expires_at > clock.now()
        return token if token and is_alive and game.message_id in (None, token.message_id) else None

    def tidy(self) -> None:
        cutoff = clock.steady() - _FORGET_AFTER_SECONDS
        self._by_channel = {
            channel_id: recent
            for channel_id, boards in self._by_channel.items()
            if (recent := {key: each for key, each in boards.items() if each.seen_at > cutoff})
        }
