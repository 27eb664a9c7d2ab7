"""A game that is over: its standings, the evening's tally, and who plays the next round."""

from bot.features.concentration.screens import words
from bot.ui import components as ui
from bot.ui.components import Component, Screen, Style
from bot.ui.translator import Translator
from core.concentration.standings import (
    Outcome,
    Standing,
    next_people,
    players_who,
    rounds_played,
    standings,
    tally,
)
from core.concentration.state import MAX_SEATS, MatchState, Phase
from core.contest.files import write_case

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def contest_file(match: MatchState) -> bytes | None:
    return write_case(match.transcript).encode() if match.phase is Phase.FINISHED else None


def draw(tr: Translator, key: str, match: MatchState) -> Screen:
    if not match.deal:
        return ui.screen(ui.heading(tr("match-title")), tr("match-unstarted", phase=match.phase))
    data, is_open = contest_file(match), not match.has_rematch
    replay = ui.button(tr("match-button-replay"), ui.custom_id("game-replay", key))
    return ui.screen(
        ui.heading(_title(tr, match)),
        *(_line(tr, match, each) for each in standings(match)),
        *map(ui.small, _notes(tr, match)),
        ui.File("game.txt", data) if data else None,
        ui.small(_numbers(tr, match)) if data and len(match.seats) > 1 else None,
        _tally(tr, match),
        ui.small(_next_round(tr, match)) if is_open else None,
        *ui.rows(
            *(_next_round_buttons(tr, key) if is_open else ()),
            replay if match.moves_made else None,
        ),
        accent=None,
    )


def in_short(tr: Translator, match: MatchState) -> str:
    if not match.deal:
        return tr("match-unstarted", phase=match.phase)
    if match.phase is Phase.FINISHED:
        return _title(tr, match)
    return f"{_title(tr, match)} {words.consequence(tr, match)}"


def _numbers(tr: Translator, match: MatchState) -> str:
    """What `/score` calls each line of the standings."""
    return tr("match-in-file", players=tr.list(str(each.player) for each in standings(match)))


def _title(tr: Translator, match: MatchState) -> str:
    if match.phase is not Phase.FINISHED:
        return tr("match-unfinished", phase=match.phase)
    if len(match.seats) == 1:
        return tr("match-cleared", moves=match.moves_made)
    winners = players_who(Outcome.WON, match)
    listed = tr.list(words.name(tr, match, player) for player in winners)
    return tr("match-won", players=listed, count=len(winners))


def _line(tr: Translator, match: MatchState, each: Standing) -> str:
    line = tr(
        "match-standing",
        player=words.name(tr, match, each.player),
        cards=each.cards,
        moves=each.moves,
        percent=round(100 * each.matches / (each.moves or 1)),
    )
    if match.phase is not Phase.FINISHED:
        return line
    has_medal = each.cards and each.outcome in (Outcome.WON, Outcome.PLACED)
    number = f"**{each.place}.**"
    return f"{_MEDALS.get(each.place, number) if has_medal else number} {line}"


def _notes(tr: Translator, match: MatchState) -> list[str]:
    if match.phase is not Phase.FINISHED:
        return [words.consequence(tr, match)]
    notes = [tr("match-away-last")] if players_who(Outcome.FORFEITED, match) else []
    if idle := players_who(Outcome.UNCOUNTED, match):
        notes.append(tr("match-never-moved", players=words.names(tr, match, idle)))
    return notes


def _tally(tr: Translator, match: MatchState) -> str | None:
    leaders = tally(match)[:MAX_SEATS]
    if not (match.earlier_rounds and leaders):
        return None
    wins = words.scores(
        (ui.mention(each.person) if each.person else words.COMPUTER, each.count) for each in leaders
    )
    return f"**{tr('match-tally', rounds=rounds_played(match))}**\n{wins}"


def _next_round(tr: Translator, match: MatchState) -> str:
    """Only what differs from this round, since its players are listed just above."""
    people = next_people(match)
    joining = [person for person in people if person not in match.present]
    leaving = [s.person for s in match.seats if s.person and s.person not in people]
    changes = [
        tr(key, players=tr.list(map(ui.mention, who)))
        for key, who in (("match-next-with", joining), ("match-next-without", leaving))
        if who
    ]
    return tr("match-next", changes=" · ".join(changes) or tr("match-next-same"))


def _next_round_buttons(tr: Translator, key: str) -> list[Component]:
    return [
        ui.button(tr("match-button-rematch"), ui.custom_id("game-rematch", key), Style.PRIMARY),
        ui.button(tr("match-button-join"), ui.custom_id("game-join-next", key)),
        ui.button(tr("match-button-leave"), ui.custom_id("game-leave-next", key)),
    ]
