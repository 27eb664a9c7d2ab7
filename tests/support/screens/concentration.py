from random import Random

from bot.features.concentration.screens import ending, prompts, table
from bot.runtime import clock
from core.concentration.match import Match
from core.concentration.records import records_after
from core.concentration.state import DEFAULT_TURN_SECONDS, Skill

_LINK = "https://discord.com/channels/@me"


def draw(context):
    tr, (host, other), now, rng = context.tr, context.names, clock.now(), Random(0)
    lobby = Match.open(host, now, 24, 1, Skill.HARD, DEFAULT_TURN_SECONDS).join(other, now)
    lobby = lobby.configure(host, now, goal=3)
    finished = playing = lobby.start(host, now, rng).move_for_seat(now, rng)
    while not finished.is_over:
        finished = finished.move_for_seat(now, rng)
    stopped, leaders = playing.stop(host, is_moderator=False), records_after(finished, {})
    full_deck = lobby.configure(host, now, size=52).start(host, now, rng)
    return {
        "lobby": table.board(context, lobby),
        "24 cards": table.board(context, playing),
        "52 cards": table.board(context, full_deck),
        "reminder": prompts.reminder(context, playing, _LINK),
        "marked away": prompts.marked_away(context, other),
        "more": prompts.more(tr, context.key, playing, host, is_moderator=False),
        "which game": prompts.which_game(tr, "bring", [(context.key, lobby, _LINK)]),
        "leave": prompts.leave_question(tr, context.key),
        "stop": prompts.stop_question(tr, tr("match-stop-sure"), context.key, _LINK, stopped),
        "ending": table.board(context, finished),
        "replay": ending.replay(tr, context.key, finished, 2),
        "contest file": ending.contest_file(tr, finished),
        "stats": ending.stats(tr, leaders[0], {}),
        "leaderboard": ending.leaderboard(tr, [*enumerate(leaders, 1)], context.names, 1, 2),
    }
