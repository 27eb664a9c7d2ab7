"""One of each of this feature's screens."""

from random import Random

from bot.features.concentration import screens
from bot.features.concentration.screens import ending, prompts, records, words
from bot.runtime import clock
from bot.ui.components import Screen
from bot.ui.context import RenderContext
from core.concentration import turns
from core.concentration.computers import Skill
from core.concentration.match import Match
from core.concentration.records import records_after
from core.concentration.state import DEFAULT_TURN_SECONDS

_LINK = "https://discord.com/channels/@me"


def draw(context: RenderContext) -> dict[str, Screen]:
    tr, (host, other), now, rng = context.tr, context.names, clock.now(), Random(0)
    lobby = Match.open(host, now, 24, 1, Skill.HARD, DEFAULT_TURN_SECONDS).join(other, now)
    lobby = lobby.configure(host, now, goal=3)
    finished = playing = turns.move_for_seat(lobby.start(host, now, rng), now, rng)
    while not finished.is_over:
        finished = turns.move_for_seat(finished, now, rng)
    stopped, leaders = playing.stop(host, is_moderator=False), records_after(finished, {})
    full_deck = lobby.configure(host, now, size=52).start(host, now, rng)
    return {
        "lobby": screens.board(context, lobby),
        "24 cards": screens.board(context, playing),
        "52 cards": screens.board(context, full_deck),
        "reminder": prompts.reminder(context, playing, _LINK),
        "marked away": prompts.marked_away(context, other),
        "more": prompts.more(tr, context.key, playing, host, is_moderator=False),
        "which game": prompts.which_game(
            tr, "bring", [(context.key, words.describe_game(tr, lobby, _LINK))]
        ),
        "leave": prompts.leave_question(tr, context.key),
        "stop": prompts.stop_question(tr, tr("match-stop-sure"), context.key, _LINK, stopped),
        "ending": screens.board(context, finished),
        "replay": ending.replay(tr, context.key, finished, 2),
        "contest file": ending.contest_file(tr, finished),
        "stats": records.stats(tr, leaders[0], {}),
        "leaderboard": records.leaderboard(tr, [*enumerate(leaders, 1)], context.names, 1, 2),
    }
