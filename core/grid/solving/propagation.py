"""The one-clue and two-clue rules, applied to the whole grid at once.

A clue's *need* is the reds that it still lacks, and its *spare* the blacks that it still allows.

One clue: with no need left, its open cells are black; with no spare left, they are red.

Two clues, A and B: the open cells that they share hold at most A's spare of blacks and B's need
of reds. If it takes both to fill them, A's other cells are red and B's other cells are black.
That is all that two clues can show beyond what each shows alone.
"""

from functools import lru_cache
from typing import NamedTuple, Self

from core.grid.puzzle import NO_CLUE, Puzzle
from core.grid.solving.lanes import GUARD_BIT, LANE, Layout, layout_for
from core.grid.solving.search import Constraint

_IS_CLUE = str.maketrans("0123456789.", "11111111110")


class Bitboard(NamedTuple):
    """Clues, and the colours that follow from them so far. See `lanes` for the integers."""

    layout: Layout
    clues: int
    values: int
    red: int = 0
    black: int = 0

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        layout = layout_for(puzzle.height, puzzle.width)
        # Joined rows are packed as one: the dot between them falls on the border column.
        text = NO_CLUE.join(puzzle.rows)
        clues = layout.pack([text.translate(_IS_CLUE)])
        return cls(layout, clues, layout.pack([text.replace(NO_CLUE, "0")]))

    @property
    def open(self) -> int:
        return self.layout.cells ^ self.red ^ self.black

    @property
    def active(self) -> int:
        """The clues that still see an open cell."""
        return self.layout.near(self.open) & self.clues

    @property
    def unseen(self) -> int:
        """The open cells that no clue sees."""
        return self.open & ~self.layout.near(self.clues)

    def with_clue(self, index: int, value: int) -> Self:
        shift = index * LANE
        values = self.values & ~(15 << shift) | value << shift
        return self._replace(clues=self.clues | 1 << shift, values=values)

    def without_clues(self, clues: int) -> Self:
        return self._replace(clues=self.clues & ~clues)

    def constraints(self) -> list[Constraint]:
        """What is left for a search to do. The bitboard must have been propagated."""
        layout, active = self.layout, self.active
        is_open, offsets = layout.flags(self.open), layout.block_offsets
        needs = layout.values(_needs(self, active))
        return [
            Constraint(
                clue, tuple([clue + by for by in offsets if is_open[clue + by]]), needs[clue]
            )
            for clue in layout.indices(active)
        ]


def propagate(bitboard: Bitboard, *, pairs: bool = True) -> Bitboard | None:
    """The bitboard once the rules have nothing more to add, or None on a contradiction."""
    layout, clues, values, red, black = bitboard
    count_blocks = layout.count_blocks
    clue_guards = clues << GUARD_BIT
    near = layout.near
    # Adding a block's reds (or blacks) to these raises its guard bit when the clue has them all.
    reds_short = layout.guards - values
    blacks_short = layout.guards + values - layout.block_sizes
    still_open = bitboard.open
    has_reds = reds_short + count_blocks(red)
    has_blacks = blacks_short + count_blocks(black)

    while still_open:
        before = still_open
        if new_black := near((has_reds & clue_guards) >> GUARD_BIT) & still_open:
            still_open ^= new_black
            black |= new_black
            has_blacks = blacks_short + count_blocks(black)
        if new_red := near((has_blacks & clue_guards) >> GUARD_BIT) & still_open:
            still_open ^= new_red
            red |= new_red
            has_reds = reds_short + count_blocks(red)
        if still_open != before:
            continue
        if not pairs:
            break
        new_red, new_black = _two_clue_rule(Bitboard(layout, clues, values, red, black))
        if new_red & new_black:
            return None
        if not new_red | new_black:
            break
        still_open ^= new_red | new_black
        red |= new_red
        black |= new_black
        has_reds = reds_short + count_blocks(red)
        has_blacks = blacks_short + count_blocks(black)

    if ((has_reds - layout.ones) | (has_blacks - layout.ones)) & clue_guards:
        return None  # Some clue has too many of one colour.
    return Bitboard(layout, clues, values, red, black)


def _needs(bitboard: Bitboard, active: int) -> int:
    lanes = active * 15
    return (bitboard.values & lanes) - (bitboard.layout.count_blocks(bitboard.red) & lanes)


def _two_clue_rule(bitboard: Bitboard) -> tuple[int, int]:
    """The new red and black cells. The one-clue rule must have nothing left to add."""
    layout, still_open, active = bitboard.layout, bitboard.open, bitboard.active
    need = _needs(bitboard, active)
    spare = (layout.count_blocks(still_open) & active * 15) - need
    no_need, no_spare = layout.guards - need, layout.guards - spare
    active_guards = active << GUARD_BIT
    open_in = _rectangle_tallies(layout, still_open)

    to_red = to_black = 0
    for apart, size, corner, own_of_first, own_of_second in _overlaps(layout):
        pairs = active_guards & active_guards >> apart
        if not pairs:
            continue
        shared = open_in[size] >> corner
        if hits := (no_spare + shared - (need >> apart)) & pairs:
            to_red |= _spread(hits, own_of_first)
            to_black |= _spread(hits, own_of_second)
        if hits := (no_need + shared - (spare >> apart)) & pairs:
            to_black |= _spread(hits, own_of_first)
            to_red |= _spread(hits, own_of_second)
    back = layout.row_bits + LANE + GUARD_BIT
    return to_red >> back & still_open, to_black >> back & still_open


def _spread(hits: int, shifts: tuple[int, ...]) -> int:
    cells = 0
    for shift in shifts:
        cells |= hits << shift
    return cells


def _rectangle_tallies(layout: Layout, cells: int) -> dict[tuple[int, int], int]:
    """By height and width: how many of `cells` lie in that top-left part of each block."""
    tallies = {}
    cells <<= layout.row_bits + LANE
    across = 0
    for width in (1, 2, 3):
        across += cells >> (width - 1) * LANE
        tallies[1, width] = across
        tallies[2, width] = across + (across >> layout.row_bits)
        if width < 3:
            tallies[3, width] = tallies[2, width] + (across >> 2 * layout.row_bits)
    return tallies


class _Overlap(NamedTuple):
    """One way in which a clue's block can overlap that of a later clue. Distances are in bits."""

    apart: int
    size: tuple[int, int]
    corner: int
    own_of_first: tuple[int, ...]
    own_of_second: tuple[int, ...]


@lru_cache(maxsize=64)
def _overlaps(layout: Layout) -> list[_Overlap]:
    def bits(row: int, column: int) -> int:
        return row * layout.row_bits + column * LANE

    first = {(row, column) for row in range(3) for column in range(3)}
    overlaps = []
    for down in range(3):
        for across in range(-2, 3):
            if (down, across) <= (0, 0) or abs(across) >= layout.width:
                continue
            second = {(row + down, column + across) for row, column in first}
            overlaps.append(
                _Overlap(
                    apart=bits(down, across),
                    size=(3 - down, 3 - abs(across)),
                    corner=bits(*min(first & second)),
                    own_of_first=tuple(bits(*cell) for cell in first - second),
                    own_of_second=tuple(bits(*cell) for cell in second - first),
                )
            )
    return overlaps
