"""The sizes of table, and where each card lies on the board."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from core.cells import Cell, cell_name
from core.chance import shuffled
from core.concentration.rules import RANKS, Deal, cards_of, lay_out

WIDTH_BY_SIZE = {4: 2, 6: 3, 8: 4, 12: 4, 16: 4, 20: 4, 24: 4, 30: 6, 36: 9, 42: 7, 48: 8, 52: 13}
"""The width of the deal, which is a full rectangle because a contest file must be."""
FULL_DECK = 52

_SIZE_BY_SEATS = (16, 20, 24, 24, 24, 24, 36, 42, 48, 52)
_MAX_BOARD_WIDTH = 9


def size_for(seats: int) -> int:
    """Return the default number of cards for so many seats."""
    return _SIZE_BY_SEATS[seats - 1]


def new_deal(size: int, rng: Random, favoured: int = 0) -> Deal:
    """Deal pairs of random ranks, taking the ranks up to `favoured` first."""
    ranks = (sorted(shuffled(RANKS, rng), key=lambda rank: rank > favoured) * 2)[: size // 2]
    return lay_out(shuffled(ranks * 2, rng), WIDTH_BY_SIZE[size])


class Layout(NamedTuple):
    rows: Sequence[Sequence[Cell]]
    """The cards as the board shows them."""
    cards: Mapping[Cell, Cell]
    """The card at each row and column of the board."""
    names: Mapping[Cell, str]
    """What players call each card, after that place."""


@lru_cache(maxsize=256)
def layout_of(deal: Deal) -> Layout:
    """Lay a deal out for the board. One that is too wide for a phone wraps, as text does."""
    cards, span = cards_of(deal), min(len(deal[0]), _MAX_BOARD_WIDTH)
    rows = [cards[start : start + span] for start in range(0, len(cards), span)]
    placed = {(r, c): card for r, row in enumerate(rows, 1) for c, card in enumerate(row, 1)}
    return Layout(rows, placed, {card: cell_name(place) for place, card in placed.items()})
