"""The sizes of table, and where each card lies on the board."""

from random import Random

from core.cells import Cell
from core.chance import shuffled
from core.concentration.rules import RANKS, Deal, cards_of, lay_out

WIDTH_BY_SIZE = {4: 2, 6: 3, 8: 4, 12: 4, 16: 4, 20: 4, 24: 4, 30: 6, 36: 9, 42: 7, 48: 8, 52: 13}
"""The width of the deal, which is a full rectangle because a contest file must be."""

_SIZE_BY_SEATS = (16, 20, 24, 24, 24, 24, 36, 42, 48, 52)
_WIDEST_BOARD = 9


def size_for(seats: int) -> int:
    return _SIZE_BY_SEATS[seats - 1]


def new_deal(size: int, rng: Random) -> Deal:
    ranks = (shuffled(RANKS, rng) * 2)[: size // 2]
    return lay_out(shuffled(ranks * 2, rng), WIDTH_BY_SIZE[size])


def board_rows(deal: Deal) -> list[list[Cell]]:
    """The cards as the board shows them. A deal too wide for a phone wraps, as text does."""
    cards, width = cards_of(deal), _board_width(deal)
    return [cards[start : start + width] for start in range(0, len(cards), width)]


def on_board(deal: Deal, card: Cell) -> Cell:
    """A card's row and column on the board, which give it the name that players know."""
    row, column = divmod((card[0] - 1) * len(deal[0]) + card[1] - 1, _board_width(deal))
    return row + 1, column + 1


def _board_width(deal: Deal) -> int:
    return min(len(deal[0]), _WIDEST_BOARD)
