"""Keep each game's message showing the stored game, whatever Discord does.

A press is redrawn as its response. Any other redraw is *owed*: it waits in the outbox, and the
game's clock stands still until it has landed, so that nobody loses time that they could not see.
"""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from bot import clock, metrics
from bot.games import queries as games
from bot.games.kinds import KINDS
from bot.games.live import LiveBoards
from bot.games.ordering import Redraws
from bot.games.queries import Stored
from bot.games.reminders import Reminders
from bot.gateway.failures import NETWORK_ERRORS, Failure, classify
from bot.gateway.outbox.senders import Channel, Token
from bot.locales import Say
from bot.ui import Screen
from bot.ui.look import Look
from core.errors import InputError
from core.game import Game

if TYPE_CHECKING:
    from bot.replying.replies import InteractionReply
    from bot.services import Services

log = logging.getLogger(__name__)

BURIED_AFTER = 8
_SLOW_RESPONSE_SECONDS = 2
_UNNOTICED_SECONDS = 1


@dataclass
class _Owed:
    game: Stored[Game]
    since: float
    is_live: bool = True
    is_news: bool = True
    """False for a redraw that is only a precaution."""
    is_asleep: bool = False
    """Whether a deadline put the game to sleep until it is shown."""


class Boards:
    def __init__(self, services: Services) -> None:
        self._services, self._run = services, services.database.run
        self._redraws: dict[str, Redraws] = {}
        self._owed: dict[str, _Owed] = {}
        self.live = LiveBoards()
        self._reminders = Reminders(services.outbox, self.live)

    @contextmanager
    def holding(self, key: str) -> Iterator[Redraws]:
        """Wrap a read and its `draw`, so that a slow read cannot be drawn over a newer version."""
        redraws = self._redraws[key] = self._redraws.get(key) or Redraws()
        redraws.holders += 1
        try:
            yield redraws
        finally:
            redraws.holders -= 1
            if not redraws.holders:
                del self._redraws[key]

    async def screen(self, game: Stored[Game]) -> Screen:
        kind, look = KINDS[game.state.kind], await self._look(game)
        if kind.shows_names:
            look = replace(
                look, names=await self._services.names.of(game.server_id, game.state.people)
            )
        return kind.draw(look, game.state)

    async def place(self, game: Stored[Game], reply: InteractionReply) -> None:
        """Show the game in a new message, which takes over from the old one."""
        self._services.deadlines.expect(game.state.wakes_at)
        message_id = await reply.send_for_others(await self.screen(game))
        if game.is_private:
            self._keep_token(game, reply.token(message_id))
        elif not (reply.private and game.message_id):  # Discord may force a guest's to be private.
            await self._move(game, message_id, reply.token(message_id))

    async def respond(self, game: Stored[Game], reply: InteractionReply, message_id: int) -> None:
        """Redraw the game as the response to a press on its board."""

        async def update(newest: Stored[Game]) -> None:
            await reply.update(await self.screen(newest))

        began = clock.steady()
        await self._note(game)
        try:
            with self.holding(game.key) as redraws:
                newest = await redraws.send(game, update)
        except NETWORK_ERRORS as error:
            if game.is_private:
                raise
            log.warning("Could not answer a press on game %s: %s", game.key, error)
            self._owe(game, since=began)
            return
        self._keep_token(game, reply.token(message_id))
        was_slow = clock.steady() - began > _SLOW_RESPONSE_SECONDS and game.state.wakes_at
        if was_slow or game.key in self._owed or newest.message_id != game.message_id:
            self._owe(newest, since=began)  # With the new token, it need not wait.
        self._unbury(newest)

    async def draw(self, game: Stored[Game]) -> None:
        """Have the game redrawn through the outbox. This does not wait for Discord."""
        self._owe(game)
        await self._note(game)

    async def follow_deadline(self, before: Game, game: Stored[Game], *, is_live: bool) -> None:
        """Like `draw`. But a reminder alone may leave the board as it is, which saves a request."""
        old = replace(game, state=before)
        owed = _Owed(game, clock.steady(), is_live, is_news=game.state != before, is_asleep=True)
        if game.has_new_reminder and await self.screen(old) == await self.screen(game):
            await self._give_time_back(owed, is_shown=True)
        else:
            self._queue(owed)
        await self._note(game)

    def is_unseen(self, key: str) -> bool:
        redraws = self._redraws.get(key)
        return key in self._owed or bool(redraws and redraws.versions_in_flight)

    async def redraw(self, key: str) -> None:
        with suppress(InputError):  # It has been erased.
            await self.draw(await self._run(games.load, key))

    async def saw_deleted(self, channel_id: int, message_id: int) -> None:
        if key := self.live.shown_by(channel_id, message_id):
            await self.redraw(key)

    async def settle(self, game: Stored[Game], message_id: int) -> Stored[Game]:
        """Of two messages that show a game, the later is its board and the other is deleted."""
        with self.holding(game.key) as redraws:
            moved, spare = await self._run(games.move_to, game.key, message_id, clock.now())
            redraws.offer(moved)
        self.live.saw_game(moved)
        outbox, subject = self._services.outbox, f"the end of {spare}"
        token = self.live.token_for(game)
        if spare and token and token.message_id == spare:
            outbox.queue_through(token, subject, lambda sender: sender.delete(spare))
        elif spare and not self._is_shut_out(game):
            outbox.queue(
                game.channel_id, subject, lambda sender: sender.delete(spare), is_live=True
            )
        return moved

    async def _look(self, game: Stored[Game]) -> Look:
        theme = (await self._services.servers.preferences(game.server_id)).theme
        return Look(Say(game.language), theme, game.key)

    async def _note(self, game: Stored[Game]) -> None:
        self._services.deadlines.expect(game.state.wakes_at)
        if not game.state.is_over:
            self.live.saw_game(game)
        self._reminders.follow(game, await self._look(game))

    def _keep_token(self, game: Stored[Game], token: Token) -> None:
        self.live.keep_token(game.key, token)
        if board := self.live.of(game):
            board.is_shut_out = not token.can_use_channel

    def _is_shut_out(self, game: Stored[Game]) -> bool:
        board = self.live.of(game)
        return bool(board and board.is_shut_out)

    async def _move(self, game: Stored[Game], message_id: int, token: Token | None = None) -> None:
        moved = await self.settle(game, message_id)
        if token and moved.message_id == message_id:
            self._keep_token(moved, token)
        await self._note(replace(moved, has_new_reminder=game.has_new_reminder))
        if moved.state != game.state:  # It changed while the new message was on its way.
            self._owe(moved)

    def _owe(self, game: Stored[Game], since: float | None = None) -> None:
        self._queue(_Owed(game, since or clock.steady()))

    def _queue(self, owed: _Owed) -> None:
        if older := self._owed.get(owed.game.key):
            owed.is_live |= older.is_live
            owed.is_news |= older.is_news
            owed.is_asleep |= older.is_asleep
            if older.game.version >= owed.game.version:
                owed.game, owed.since = older.game, older.since
        game = owed.game
        self._owed[game.key] = owed
        outbox, subject = self._services.outbox, f"the board of {game.key}"
        deliver = partial(self._deliver, game.key)
        if token := self.live.token_for(game):
            outbox.queue_through(token, subject, deliver)
        else:
            outbox.queue(game.channel_id, subject, deliver, is_live=owed.is_live)

    async def _deliver(self, key: str, sender: Channel | Token) -> None:
        """After a passing failure the redraw stays owed, and the outbox calls this again."""
        if not (owed := self._owed.get(key)):
            return
        with self.holding(key) as redraws, suppress(InputError):  # It has been erased.
            game = await self._give_time_back(owed, is_shown=False)
            try:
                if isinstance(sender, Channel) and self._is_shut_out(game):
                    await self._shelve(game, owed)
                else:
                    self._unbury(await redraws.send(game, partial(self._edit, sender)))
            except NETWORK_ERRORS as error:
                await self._recover(game, owed, sender, error)
            if self._owed.get(key) is owed:
                await self._give_time_back(owed, is_shown=True)
        if self._owed.get(key) is owed:
            del self._owed[key]

    async def _give_time_back(self, owed: _Owed, *, is_shown: bool) -> Stored[Game]:
        waited, key, version = clock.steady() - owed.since, owed.game.key, owed.game.version
        lost = waited if waited > _UNNOTICED_SECONDS else 0
        if not (lost and owed.game.state.wakes_at) and not (is_shown and owed.is_asleep):
            return owed.game
        game, is_unchanged = await self._run(
            games.give_time_back, key, version, lost, clock.now(), is_shown=is_shown
        )
        if is_unchanged:
            owed.game, owed.since = game, owed.since + lost
        self._services.deadlines.expect(game.state.wakes_at)
        return game

    async def _edit(self, sender: Channel | Token, game: Stored[Game]) -> None:
        if isinstance(sender, Token):
            await sender.edit(sender.message_id, await self.screen(game))
            if game.message_id not in (None, sender.message_id):
                self._owe(game)
        elif game.message_id:
            await sender.edit(game.message_id, await self.screen(game))
        # A game that has only now ended still owes its players the result.
        elif not game.is_private and (not game.state.is_over or self.live.of(game)):
            await self._repost(game, sender)

    async def _repost(self, game: Stored[Game], channel: Channel) -> None:
        message_id = await channel.post(
            await self.screen(game), f"{game.key} after {game.message_id}"
        )
        is_first_call = game.message_id is None and game.state.reminder is not None
        await self._move(replace(game, has_new_reminder=is_first_call), message_id)

    async def _recover(
        self, game: Stored[Game], owed: _Owed, sender: Channel | Token, error: Exception
    ) -> None:
        failure = classify(error)
        metrics.DISCORD_FAILURES.labels(failure.name).inc()
        if failure is Failure.PASSING:
            raise error
        log.warning("Could not draw game %s: %s", game.key, error)
        if isinstance(sender, Token):
            self.live.keep_token(game.key, None)
            self._owe(game)
        elif failure is Failure.MESSAGE_GONE:
            self._owe(await self._run(games.lose_board, game, clock.now()))
        elif failure is not Failure.REJECTED:
            if board := self.live.of(game):
                board.is_shut_out = True
            # Where the bot is no member, Discord may call a channel unknown that people still use.
            is_member = self._services.client.get_guild(game.server_id) is not None
            await self._shelve(game, owed, for_good=failure is Failure.CHANNEL_GONE and is_member)

    async def _shelve(self, game: Stored[Game], owed: _Owed, *, for_good: bool = False) -> None:
        if owed.is_news or for_good:
            now = clock.now()
            shelved = await self._run(
                games.change, game.key, lambda state: state.shelved(now, for_good=for_good), now
            )
            self._services.deadlines.expect(shelved.state.wakes_at)

    def _unbury(self, game: Stored[Game]) -> None:
        """After a redraw: bring a buried board down, if nobody is in the middle of tapping."""

        async def bring_down(channel: Channel) -> None:
            if (newest := await self._run(games.load, game.key)).state.is_at_rest:
                await self._repost(newest, channel)

        self.live.saw_game(game)
        board = self.live.of(game)
        if board and board.messages_below >= BURIED_AFTER and game.state.is_at_rest:
            board.messages_below = 0
            subject = f"the move of {game.key}"
            self._services.outbox.queue(game.channel_id, subject, bring_down, is_live=True)
