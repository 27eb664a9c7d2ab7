"""One of each of this feature's screens."""

from random import Random

from bot import clock
from bot.features.concentration import screens
from bot.features.concentration.screens import calls, records, replay, stopping
from bot.ui import Screen
from bot.ui.look import Look
from core.concentration import turns
from core.concentration.computers import Skill
from core.concentration.match import Match
from core.concentration.records import records_after
from core.concentration.state import DEFAULT_TURN_SECONDS

_LINK = "https://discord.com/channels/@me"


def draw(look: Look) -> dict[str, Screen]:
    say, (host, guest), now, rng = look.say, look.names, clock.now(), Random(0)
    lobby = Match.open(host, now, 24, 1, Skill.HARD, DEFAULT_TURN_SECONDS).join(guest, now)
    finished = playing = turns.move_for_seat(lobby.start(host, now, rng), now, rng)
    while not finished.is_over:
        finished = turns.move_for_seat(finished, now, rng)
    stopped, leaders = playing.stop(host, is_moderator=False), records_after(finished, {})
    offer = stopping.Offer(look.key, _LINK, stopped)
    return {
        "lobby": screens.board(look, lobby),
        "24 cards": screens.board(look, playing),
        "52 cards": screens.board(look, lobby.resize(host, 52).start(host, now, rng)),
        "reminder": calls.reminder(look, playing, _LINK),
        "marked away": calls.marked_away(look, playing, guest, _LINK),
        "which board": calls.choice(say, [(look.key, playing, _LINK)]),
        "leave": stopping.question_of_leaving(say, look.key),
        "stop": stopping.question(say, say("match-stop-sure"), [offer]),
        "stopped": stopping.done(say, stopped),
        "ending": screens.board(look, finished),
        "replay": replay.draw(say, look.key, finished, 2),
        "stats": records.stats(say, leaders[0], {}),
        "leaderboard": records.leaderboard(say, [*enumerate(leaders, 1)], look.names, 1, 2),
    }
