"""The rules, in the one place that the scorer, the live game and the test maker all use.

Player 1 starts. A move flips two cards. If their ranks are equal the player takes both and moves
again; otherwise the next player moves. The game ends when the table is empty.

Cards are known by their cell, and players count from 1.
"""

from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from core.cells import Cell
from core.errors import InputError

RANKS = range(1, 14)

Move = tuple[Cell, Cell]
Deal = tuple[tuple[int, ...], ...]
"""The rank of each card, row by row."""


class Turn(NamedTuple):
    """What came of a move."""

    player: int
    move: Move
    is_match: bool


@dataclass(frozen=True)
class Transcript:
    """All that a contest file says: the deal, the number of players, and the moves."""

    deal: Deal
    players: int
    moves: tuple[Move, ...]

    def play(self, moves: int | None = None) -> "Table":
        """Return the table after the first `moves` moves, or all of them."""
        table = Table(self.deal, self.players)
        for move in self.moves[:moves]:
            table.play(move)
        return table


class Table:
    """A game being played: whose turn it is, and who has taken what."""

    def __init__(self, deal: Deal, players: int) -> None:
        self.deal = deal
        self.player = 1
        self.counts = [0] * players
        self.taken: dict[Cell, int] = {}
        """Each card that is gone, and the number of the move that took it."""
        self.turns: list[Turn] = []

    @property
    def cards_left(self) -> int:
        return len(self.deal) * len(self.deal[0]) - len(self.taken)

    @property
    def leaders(self) -> list[int]:
        """The players who have the most cards."""
        most = max(self.counts)
        return [player for player, count in enumerate(self.counts, 1) if count == most]

    @property
    def run(self) -> list[Turn]:
        """The matches that have been made since the last miss, the latest first."""
        return list(takewhile(lambda turn: turn.is_match, reversed(self.turns)))

    def face_down(self) -> list[Cell]:
        return [card for card in cards_of(self.deal) if card not in self.taken]

    def rank(self, card: Cell) -> int:
        return self.deal[card[0] - 1][card[1] - 1]

    def check(self, card: Cell) -> None:
        """Raise `InputError` if the card cannot be flipped."""
        row, column = card
        height, width = len(self.deal), len(self.deal[0])
        if not (1 <= row <= height and 1 <= column <= width):
            kind = "score-from-zero" if 0 in card else "score-off-table"
            raise InputError(kind, row=row, column=column, rows=height, columns=width)
        if card in self.taken:
            raise InputError("score-taken", row=row, column=column, move=self.taken[card])

    def play(self, move: Move) -> None:
        """Make a move, or raise `InputError` if it is illegal."""
        first, second = move
        self.check(first)
        self.check(second)
        if first == second:
            raise InputError("score-same-card", row=first[0], column=first[1])
        is_match = self.rank(first) == self.rank(second)
        self.turns.append(Turn(self.player, move, is_match))
        if is_match:
            self.taken[first] = self.taken[second] = len(self.turns)
            self.counts[self.player - 1] += 2
        else:
            self.player = self.player % len(self.counts) + 1


def cards_of(deal: Deal) -> list[Cell]:
    """Return every card's cell, row by row."""
    return [(r, c) for r in range(1, len(deal) + 1) for c in range(1, len(deal[0]) + 1)]


def lay_out(ranks: list[int], width: int) -> Deal:
    """Cut a list of ranks into rows."""
    return tuple(tuple(ranks[start : start + width]) for start in range(0, len(ranks), width))
