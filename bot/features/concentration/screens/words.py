"""The phrases that several screens share: players, moves, and what an ending counts as."""

from collections.abc import Iterable, Sequence

from bot.features.concentration.screens import cards
from bot.ui import components as ui
from bot.ui.translator import Translator
from core.concentration.standings import Outcome, players_who
from core.concentration.state import MatchState

COMPUTER = "🤖"

_MAX_FACES = 3
_MAX_NAMES = 4


def name(tr: Translator, match: MatchState, player: int) -> str:
    """Name a player: a mention, a numbered computer, or someone who was forgotten."""
    seat = match.seats[player - 1]
    if seat.person is not None:
        return ui.mention(seat.person) + (" 💤" if seat.is_away else "")
    if seat.is_away:
        return tr("match-someone") + (" 💤" if player - 1 in match.walkouts else "")
    return f"{COMPUTER}{sum(other.is_computer for other in match.seats[:player])}"


def names(tr: Translator, match: MatchState, players: Iterable[int]) -> str:
    return tr.list((name(tr, match, player) for player in players), _MAX_NAMES)


def scores(entries: Iterable[tuple[str, int]]) -> str:
    """Join names and their numbers into a line that can wrap only between entries."""
    texts = (f"{who}: **{number}**".replace(" ", "\u00a0") for who, number in entries)
    return " · ".join(texts).replace(COMPUTER, f"{COMPUTER}\u2060")  # It could after an emoji.


def describe_game(tr: Translator, match: MatchState, link: str) -> str:
    """Say enough of a game to tell it from the others in its channel."""
    stage = tr("match-stage", moves=match.moves_made) if match.deal else tr("match-stage-lobby")
    players = names(tr, match, range(1, len(match.seats) + 1))
    return tr("match-game", players=players, cards=match.cards, stage=stage, link=link)


def counts(tr: Translator, match: MatchState, taken: Sequence[int]) -> str:
    """List how many cards each player has taken."""
    return scores((name(tr, match, player), count) for player, count in enumerate(taken, 1))


def describe_turn(tr: Translator, match: MatchState, numbers: range) -> str:
    """Describe these moves of one turn: the pairs that were taken, and any miss that ended it."""
    turns = match.table.turns[numbers.start : numbers.stop]
    faces = [cards.face(match, turn.move[0]) for turn in turns if turn.is_match]
    pairs = "".join(faces) if len(faces) <= _MAX_FACES else tr("match-pairs", pairs=len(faces))
    miss = " ".join(cards.named_face(match, card) for card in turns[-1].move)
    player = name(tr, match, turns[-1].player)
    if turns[-1].is_match:
        line = tr("match-took", player=player, pairs=pairs)
    elif faces:
        line = tr("match-took-and-missed", player=player, pairs=pairs, cards=miss)
    else:
        line = tr("match-missed", player=player, cards=miss)
    return with_cause(tr, match, numbers[-1], line)


def with_cause(tr: Translator, match: MatchState, move: int, line: str) -> str:
    """Add to a move's line why it was made for its player, if it was."""
    if move in match.timed_out:
        return f"{line} {tr('match-timed-out' if match.turn_seconds else 'match-skipped')}"
    return f"{line} {tr('match-stood-in')}" if move in match.assisted else line


def consequence(tr: Translator, ended: MatchState) -> str:
    """Say what an unfinished game counts as. Someone who was forgotten has no record to lose on."""
    forfeited = players_who(Outcome.FORFEITED, ended)
    losers = [player for player in forfeited if ended.seats[player - 1].person]
    if not losers:
        return tr("match-counts-for-nobody")
    return tr("match-counts-as-loss", players=names(tr, ended, losers))
