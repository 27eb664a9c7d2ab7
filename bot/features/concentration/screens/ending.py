"""A game that is over: its standings, the evening's tally, and who plays the next round."""

from bot import ui
from bot.features.concentration.screens import words
from bot.locales import Say
from bot.ui import Component, Screen, Style
from core.concentration import evening
from core.concentration.standings import Outcome, Standing, players_who, standings
from core.concentration.state import MAX_SEATS, MatchState, Phase
from core.contest.files import write_case

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def contest_file(match: MatchState) -> bytes | None:
    return write_case(match.transcript).encode() if match.phase is Phase.FINISHED else None


def draw(say: Say, key: str, match: MatchState) -> Screen:
    if not match.deal:
        return ui.screen(ui.heading(say("match-title")), say("match-unstarted", phase=match.phase))
    data, is_open = contest_file(match), not match.has_rematch
    replay = ui.button(say("match-button-replay"), ui.custom_id("game-replay", key))
    return ui.screen(
        ui.heading(_title(say, match)),
        *(_line(say, match, each) for each in standings(match)),
        *map(ui.small, _notes(say, match)),
        ui.File("game.txt", data) if data else None,
        ui.small(_numbers(say, match)) if data and len(match.seats) > 1 else None,
        _tally(say, match),
        ui.small(_next_round(say, match)) if is_open else None,
        *ui.rows(
            *(_next_round_buttons(say, key) if is_open else ()),
            replay if match.moves_made else None,
        ),
        accent=None,
    )


def in_short(say: Say, match: MatchState) -> str:
    if not match.deal:
        return say("match-unstarted", phase=match.phase)
    if match.phase is Phase.FINISHED:
        return _title(say, match)
    return f"{_title(say, match)} {words.consequence(say, match)}"


def _numbers(say: Say, match: MatchState) -> str:
    """What `/score` calls each line of the standings."""
    return say("match-in-file", players=say.list(str(each.player) for each in standings(match)))


def _title(say: Say, match: MatchState) -> str:
    if match.phase is not Phase.FINISHED:
        return say("match-unfinished", phase=match.phase)
    if len(match.seats) == 1:
        return say("match-cleared", moves=match.moves_made)
    winners = players_who(Outcome.WON, match)
    listed = say.list(words.name(say, match, player) for player in winners)
    return say("match-won", players=listed, count=len(winners))


def _line(say: Say, match: MatchState, each: Standing) -> str:
    line = say(
        "match-standing",
        player=words.name(say, match, each.player),
        cards=each.cards,
        moves=each.moves,
        percent=round(100 * each.matches / (each.moves or 1)),
    )
    if match.phase is not Phase.FINISHED:
        return line
    has_medal = each.cards and each.outcome in (Outcome.WON, Outcome.PLACED)
    number = f"**{each.place}.**"
    return f"{_MEDALS.get(each.place, number) if has_medal else number} {line}"


def _notes(say: Say, match: MatchState) -> list[str]:
    if match.phase is not Phase.FINISHED:
        return [words.consequence(say, match)]
    notes = [say("match-away-last")] if players_who(Outcome.FORFEITED, match) else []
    if idle := players_who(Outcome.UNCOUNTED, match):
        notes.append(say("match-never-moved", players=words.names(say, match, idle)))
    return notes


def _tally(say: Say, match: MatchState) -> str | None:
    leaders = evening.tally(match)[:MAX_SEATS]
    if not (match.earlier_rounds and leaders):
        return None
    wins = words.scores(
        (ui.mention(each.person) if each.person else words.COMPUTER, each.count) for each in leaders
    )
    return f"**{say('match-tally', rounds=evening.rounds_played(match))}**\n{wins}"


def _next_round(say: Say, match: MatchState) -> str:
    """Only what differs from this round, since its players are listed just above."""
    people = evening.next_people(match)
    joining = [person for person in people if person not in match.present]
    leaving = [s.person for s in match.seats if s.person and s.person not in people]
    changes = [
        say(key, players=say.list(map(ui.mention, who)))
        for key, who in (("match-next-with", joining), ("match-next-without", leaving))
        if who
    ]
    return say("match-next", changes=" · ".join(changes) or say("match-next-same"))


def _next_round_buttons(say: Say, key: str) -> list[Component]:
    return [
        ui.button(say("match-button-rematch"), ui.custom_id("game-rematch", key), Style.PRIMARY),
        ui.button(say("match-button-join"), ui.custom_id("game-join-next", key)),
        ui.button(say("match-button-leave"), ui.custom_id("game-leave-next", key)),
    ]
