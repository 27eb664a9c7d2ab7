"""What several screens share: players, scores, moves, buttons, and what an ending counts as."""

from collections.abc import Iterable
from typing import Any

from bot.features.concentration.screens import cards
from bot.ui import components as ui
from bot.ui.translator import Translator
from core.concentration.rules import Table
from core.concentration.standings import Outcome, players_who
from core.concentration.state import MatchState, Wins

INDENT = "\u200b\u2003\u2005"
"""About as wide as an emoji. Discord would trim the spaces if they came first."""

_MAX_STARS, _MAX_PAIRS, _MAX_LARGE_SCORES = 3, 4, 5


def name(tr: Translator, match: MatchState, player: int) -> str:
    """Name a player: a mention, a computer, or someone who has lost their seat for good."""
    seat = match.seats[player - 1]
    if seat.is_computer:
        return tr("match-computer", number=match.computer_at(player - 1))
    if seat.person:
        return ui.mention(seat.person) + (" 💤" if seat.is_away else "")
    is_away = player - 1 in match.walkouts or not match.is_over
    return tr("match-someone") + (" 💤" if is_away else "")


def names(tr: Translator, match: MatchState, players: Iterable[int]) -> str:
    return tr.list(name(tr, match, player) for player in players)


def winner(tr: Translator, wins: Wins) -> str:
    return ui.mention(wins.person) if wins.person else tr("match-computer", number=wins.computer)


def stars(wins: int) -> str:
    return "⭐" * wins if wins <= _MAX_STARS else f"⭐×{wins}"


def round_title(tr: Translator, match: MatchState) -> str | None:
    """Say which round this is and what the stars mean, if it is part of an evening."""
    has_stars = len(match.seats) > 1 or match.earlier_wins  # Nobody wins a round alone.
    if not (has_stars and (match.goal or match.earlier_rounds)):
        return None
    return ui.small(tr("match-round", number=match.earlier_rounds + 1, goal=match.goal))


def scores(tr: Translator, match: MatchState, table: Table, mover: int) -> list[str]:
    """Return a line for each seat: whether it is moving, its cards, its lead and its wins."""
    won = {(each.person, each.computer): each.count for each in match.earlier_wins}
    # Whoever is away would come last, and so does not lead.
    counts = list(zip(match.seats, table.counts, strict=True))
    most, lines = max((count for seat, count in counts if not seat.is_away), default=0), []
    for index, (seat, count) in enumerate(counts):
        marker = "👉" if index + 1 == mover else INDENT
        crown = "👑" if count and count == most and not seat.is_away else ""
        wins = won.get((seat.person, match.computer_at(index)), 0)
        line = f"{marker} {name(tr, match, index + 1)}: **{count}** {crown}{stars(wins)}".rstrip()
        lines.append(line if len(counts) <= _MAX_LARGE_SCORES else ui.small(line))
    return lines


def last_move(tr: Translator, match: MatchState, table: Table) -> str:
    """Say what the table's last move brought: a miss, a pair, or a run of pairs."""
    if len(run := table.run) > 1:
        faces = "".join(cards.face(match, turn.move[0]) for turn in run[:_MAX_PAIRS][::-1])
        return tr("match-run", pairs=len(run), faces=faces)
    kind = "match-pair" if run else "match-miss"
    if len(table.turns) - 1 in match.timed_out:
        kind = "match-timed-out" if match.turn_seconds else "match-skipped"
    return tr(kind, cards=cards.named(match, table.turns[-1].move))


def consequence(tr: Translator, ended: MatchState) -> str:
    """Say what an unfinished game counts as. Someone who was forgotten has no record to lose on."""
    forfeited = players_who(Outcome.FORFEITED, ended)
    losers = [player for player in forfeited if ended.seats[player - 1].person]
    if not losers:
        return tr("match-counts-for-nobody")
    return tr("match-counts-as-loss", players=names(tr, ended, losers))


def button(tr: Translator, action: str, key: str, *arguments: object, **looks: Any) -> ui.Component:
    """Make the button that has this action's label and leads to its route."""
    return ui.button(tr(f"match-button-{action}"), f"game-{action}", key, *arguments, **looks)
