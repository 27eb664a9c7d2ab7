"""A game that is over: its standings, the tally, the next round, and its replay."""

from bot.features.concentration.screens import cards, words
from bot.ui import components as ui
from bot.ui.components import Screen, Style
from bot.ui.translator import Translator
from core.concentration import standings
from core.concentration.rules import cards_of
from core.concentration.standings import Outcome, players_who
from core.concentration.state import MAX_SEATS, MatchState, Phase
from core.contest.files import write_case

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_LEAP = 10


def draw(tr: Translator, key: str, match: MatchState) -> Screen:
    if not match.deal:
        return ui.screen(ui.heading(tr("match-title")), _title(tr, match))
    data = write_case(match.transcript).encode() if match.phase is Phase.FINISHED else None
    ranking, is_open = standings.standings(match), not match.has_rematch
    in_file = tr("match-in-file", players=tr.list(str(each.player) for each in ranking))
    next_round = (
        ui.button(tr("match-button-rematch"), ui.custom_id("game-rematch", key), Style.PRIMARY),
        ui.button(tr("match-button-join"), ui.custom_id("game-join-next", key)),
        ui.button(tr("match-button-leave"), ui.custom_id("game-leave-next", key)),
    )
    open_replay = ui.button(tr("match-button-replay"), ui.custom_id("game-replay", key))
    return ui.screen(
        ui.heading(_title(tr, match)),
        *(_standing_line(tr, match, each) for each in ranking),
        *map(ui.small, _notes(tr, match)),
        ui.File("game.txt", data) if data else None,
        ui.small(in_file) if data and len(match.seats) > 1 else None,
        _tally(tr, match),
        ui.small(_next_round(tr, match)) if is_open else None,
        *ui.rows(*(next_round if is_open else ()), open_replay if match.moves_made else None),
        accent=None,
    )


def replay(tr: Translator, key: str, match: MatchState, move: int) -> Screen:
    """Draw one move, counted from 1, as the players saw it. The last shows the whole deal."""
    moves = match.moves_made
    move = max(1, min(move, moves))
    table = match.transcript.play(move)
    player, flipped, is_match = table.turns[-1]
    who = words.name(tr, match, player)
    both = " ".join(cards.named_face(match, card) for card in flipped)
    line = tr("match-took" if is_match else "match-missed", player=who, pairs=both, cards=both)
    leap = ui.custom_id("game-replay-page", key, move + _LEAP, "leap")
    return ui.screen(
        ui.heading(tr("match-replay-title", move=move, moves=moves)),
        cards.grid(match, cards_of(match.deal) if move == moves else flipped, table.taken),
        words.with_cause(tr, match, move - 1, line),
        ui.small(words.counts(tr, match, table.counts)),
        ui.pager("game-replay-page", key, move, moves),
        ui.row(ui.button(f"+{_LEAP}", leap, enabled=move < moves)) if moves > _LEAP else None,
    )


def summary(tr: Translator, match: MatchState) -> str:
    """Say in one line how the game ended."""
    if match.phase is Phase.FINISHED or not match.deal:
        return _title(tr, match)
    return f"{_title(tr, match)} {words.consequence(tr, match)}"


def _title(tr: Translator, match: MatchState) -> str:
    if match.phase is not Phase.FINISHED:
        return tr("match-unfinished" if match.deal else "match-unstarted", phase=match.phase)
    if len(match.seats) == 1:
        return tr("match-cleared", moves=match.moves_made)
    winners = players_who(Outcome.WON, match)
    listed = tr.list(words.name(tr, match, player) for player in winners)
    return tr("match-won", players=listed, count=len(winners))


def _standing_line(tr: Translator, match: MatchState, each: standings.Standing) -> str:
    who, percent = words.name(tr, match, each.player), round(100 * each.matches / (each.moves or 1))
    line = tr("match-standing", player=who, cards=each.cards, moves=each.moves, percent=percent)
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
    """List the evening's wins, from its second round on."""
    leaders = standings.tally(match)[:MAX_SEATS]
    if not (match.earlier_rounds and leaders):
        return None
    wins = words.scores(
        (ui.mention(each.person) if each.person else words.COMPUTER, each.count) for each in leaders
    )
    return f"**{tr('match-tally', rounds=standings.rounds_played(match))}**\n{wins}"


def _next_round(tr: Translator, match: MatchState) -> str:
    """Say who joins or leaves for the next round."""
    people = standings.next_people(match)
    joining = [person for person in people if person not in match.present]
    leaving = [s.person for s in match.seats if s.person and s.person not in people]
    changes = [
        tr(key, players=tr.list(map(ui.mention, who)))
        for key, who in (("match-next-with", joining), ("match-next-without", leaving))
        if who
    ]
    return tr("match-next", changes=" · ".join(changes) or tr("match-next-same"))
