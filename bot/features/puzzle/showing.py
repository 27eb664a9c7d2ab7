"""A pad as this reader is to see it now, which depends on more than the game."""

from contextlib import suppress

from bot.features.puzzle.screens import pad as pad_screens
from bot.features.puzzle.screens.board import Standing
from bot.games import queries as games
from bot.games.queries import Stored
from bot.interactions.replies import InteractionReply
from bot.runtime import clock
from bot.runtime.days import has_ended, running_days
from bot.ui.components import Screen
from core.errors import InputError
from core.grid.playing.pad import Pad
from core.grid.playing.play import Play


async def screen_of(
    reply: InteractionReply, game: Stored[Play], pad: Pad | None = None, note: str | None = None
) -> Screen:
    """With no `pad`, where the player left off."""
    play, player = game.state, reply.user_id
    pad, standing = pad or Pad().at_last_move(play, player), await standing_of(reply, play)
    return pad_screens.pad_screen(reply.context(game.key), play, player, pad, note, standing)


async def standing_of(reply: InteractionReply, play: Play) -> Standing:
    if play.day:
        now = clock.now()
        is_late = has_ended(play.day, play.ended_at or now, reply.preferences.zone)
        is_counted = play.day >= running_days(now).start
        return Standing(is_ranked=not is_late, is_late=is_late, is_counted=is_counted)
    if play.challenge:
        # A play keeps no copy of the title, which its maker may mend or erase.
        with suppress(InputError):  # It has expired.
            made = (await reply.run(games.load, play.challenge)).state
            return Standing(made, is_counted=True)
    return Standing()
