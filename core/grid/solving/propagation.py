"""The one-clue and two-clue rules, applied to the whole grid at once.

A clue's *need* is how many more cells it must fill, and its *spare* how many it may leave empty.

One clue: with no need left, its open cells are empty; with no spare left, they are filled.

Two clues, A and B: of the open cells that they share, at most A's spare are empty and at most B's
need are filled. If it takes both to cover them, A's other cells are filled and B's are empty.
That is all that two clues can show beyond what each shows alone.

The grid is one integer, so that one addition or shift works on every cell. Each cell owns a lane of
five bits. A *set* has 1 in the lanes of its cells; a *tally* has a count from 0 to 15 in each. The
fifth bit, the *guard*, compares: it survives `16 + a - b` exactly where a ≥ b.

A cell's *index* is `row * stride + column`. Row 0 and column 0 are a border of zeros, which keeps
counts from spilling over an edge.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress, product, starmap
from typing import NamedTuple, Self

from core.cells import Cell
from core.grid.puzzle import EMPTY, FILLED, NO_CLUE, OPEN, Picture, Puzzle, Window
from core.grid.solving.search import Constraint

LANE = 5
GUARD_BIT = 4
_THREE_LANES = 1 | 1 << LANE | 1 << 2 * LANE
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")
_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")
_AS_PICTURE = bytes.maketrans(b"\0\1\2", (EMPTY + FILLED + OPEN).encode())
_IS_CLUE = str.maketrans("0123456789.", "11111111110")


class BitLayout:
    """Where the cells of a grid of one size lie in an integer."""

    def __init__(self, height: int, width: int) -> None:
        self.height, self.width = height, width
        self.stride = stride = width + 1
        self.size = (height + 2) * stride + 1
        self.row_bits = stride * LANE
        self.ones = int("1" * self.size, 32)
        self.guards = self.ones << GUARD_BIT
        self._fifteens = self.guards - self.ones
        self.cells = self.pack(["1" * width] * height)
        self.block_sizes = self.count_blocks(self.cells)
        self.block_offsets = [self.index(cell) for cell in Window(-1, -1, 1, 1).cells()]

    def count_blocks(self, cells: int) -> int:
        """Return the tally of how many of `cells` lie in each block."""
        across = cells * _THREE_LANES >> LANE
        return across + (across << self.row_bits) + (across >> self.row_bits)

    def near(self, cells: int) -> int:
        """Return the cells in the blocks of `cells`. Mask it with a set: it has stray bits."""
        across = cells * _THREE_LANES + self._fifteens >> LANE + GUARD_BIT
        return across | across << self.row_bits | across >> self.row_bits

    def index(self, cell: Cell) -> int:
        return cell[0] * self.stride + cell[1]

    def cell(self, index: int) -> Cell:
        return divmod(index, self.stride)

    def pack(self, rows: Iterable[str]) -> int:
        """Convert rows of digits to a tally."""
        return int("0".join(rows)[::-1], 32) << self.row_bits + LANE

    def set_of(self, indices: Iterable[int]) -> int:
        """Convert indices to a set."""
        flags = bytearray(self.size)
        for index in indices:
            flags[index] = 1
        return int(flags[::-1].translate(_AS_DIGITS), 32)

    def flags(self, cells: int) -> bytes:
        """Convert a set to one byte, 0 or 1, for each index."""
        return f"{cells:b}"[::-LANE].encode().translate(_FROM_DIGITS).ljust(self.size, b"\0")

    def indices(self, cells: int) -> list[int]:
        """Convert a set to its indices, in order."""
        return list(compress(range(self.size), self.flags(cells)))

    def values(self, tally: int) -> bytes:
        """Convert a tally to one byte for each index."""
        planes = (self.flags(tally >> bit & self.ones) for bit in range(GUARD_BIT))
        total = sum(int.from_bytes(plane) << bit for bit, plane in enumerate(planes))
        return total.to_bytes(self.size)

    def picture(self, filled: int, still_open: int = 0) -> Picture:
        """Convert the sets of filled and open cells to a picture."""
        states = self.values(filled | still_open << 1) if still_open else self.flags(filled)
        text = states.translate(_AS_PICTURE).decode()
        starts = range(self.stride + 1, (self.height + 1) * self.stride, self.stride)
        return tuple([text[start : start + self.width] for start in starts])


layout_for = lru_cache(maxsize=64)(BitLayout)


class Bitboard(NamedTuple):
    """Clues, and the cells settled so far. `values` is a tally, and the other integers are sets."""

    layout: BitLayout
    clues: int
    values: int
    filled: int = 0
    empty: int = 0

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        layout = layout_for(puzzle.height, puzzle.width)
        # Joined rows are packed as one: the dot between them falls on the border column.
        text = NO_CLUE.join(puzzle.rows)
        clues = layout.pack([text.translate(_IS_CLUE)])
        return cls(layout, clues, layout.pack([text.replace(NO_CLUE, "0")]))

    @property
    def open(self) -> int:
        """Return the cells that are not yet filled or empty."""
        return self.layout.cells ^ self.filled ^ self.empty

    @property
    def active(self) -> int:
        """Return the clues that have an open cell in their block."""
        return self.layout.near(self.open) & self.clues

    @property
    def unseen(self) -> int:
        """Return the open cells that are in no clue's block."""
        return self.open & ~self.layout.near(self.clues)

    def with_clue(self, index: int, value: int) -> Self:
        shift = index * LANE
        values = self.values & ~(15 << shift) | value << shift
        return self._replace(clues=self.clues | 1 << shift, values=values)

    def without_clues(self, clues: int) -> Self:
        return self._replace(clues=self.clues & ~clues)

    def constraints(self) -> list[Constraint[int]]:
        """Return what each active clue still needs. Propagate the bitboard first."""
        layout, active = self.layout, self.active
        is_open, offsets = layout.flags(self.open), layout.block_offsets
        needs = layout.values(_needs(self, active))
        return [
            Constraint(at, tuple([at + by for by in offsets if is_open[at + by]]), needs[at])
            for at in layout.indices(active)
        ]


def propagate(bitboard: Bitboard, *, pairs: bool = True) -> Bitboard | None:
    """Apply the rules until they add nothing, or return None on a contradiction.

    If `pairs` is false, only the one-clue rule is used.
    """
    layout, clues, values, filled, empty = bitboard
    count_blocks, near = layout.count_blocks, layout.near
    clue_guards = clues << GUARD_BIT
    # A bias plus a block's count of that colour raises the guard bit once the clue has enough.
    filled_bias = layout.guards - values
    empty_bias = layout.guards + values - layout.block_sizes
    still_open = bitboard.open
    enough_filled = filled_bias + count_blocks(filled)
    enough_empty = empty_bias + count_blocks(empty)

    while still_open:
        before = still_open
        if new_empty := near((enough_filled & clue_guards) >> GUARD_BIT) & still_open:
            still_open ^= new_empty
            empty |= new_empty
            enough_empty = empty_bias + count_blocks(empty)
        if new_filled := near((enough_empty & clue_guards) >> GUARD_BIT) & still_open:
            still_open ^= new_filled
            filled |= new_filled
            enough_filled = filled_bias + count_blocks(filled)
        if still_open != before:
            continue
        if not pairs:
            break
        new_filled, new_empty = _two_clue_rule(Bitboard(layout, clues, values, filled, empty))
        if new_filled & new_empty:
            return None
        if not new_filled | new_empty:
            break
        still_open ^= new_filled | new_empty
        filled |= new_filled
        empty |= new_empty
        enough_filled = filled_bias + count_blocks(filled)
        enough_empty = empty_bias + count_blocks(empty)

    if ((enough_filled - layout.ones) | (enough_empty - layout.ones)) & clue_guards:
        return None  # Some clue has too many of one colour.
    return Bitboard(layout, clues, values, filled, empty)


def settle(bitboard: Bitboard, *, pairs: bool = True) -> Bitboard:
    """Propagate clues that are known to have a solution."""
    settled = propagate(bitboard, pairs=pairs)
    assert settled is not None
    return settled


def _needs(bitboard: Bitboard, active: int) -> int:
    """Return the tally of how many more filled cells each active clue needs."""
    lanes = active * 15
    return (bitboard.values & lanes) - (bitboard.layout.count_blocks(bitboard.filled) & lanes)


def _two_clue_rule(bitboard: Bitboard) -> tuple[int, int]:
    """Return the new filled and empty cells. The one-clue rule must be exhausted."""
    layout, still_open, active = bitboard.layout, bitboard.open, bitboard.active
    need = _needs(bitboard, active)
    spare = (layout.count_blocks(still_open) & active * 15) - need
    no_need, no_spare = layout.guards - need, layout.guards - spare
    active_guards = active << GUARD_BIT
    open_in = _rectangle_tallies(layout, still_open)

    to_fill = to_empty = 0
    for apart, size, corner, own_of_first, own_of_second in _overlaps(layout):
        pairs = active_guards & active_guards >> apart
        if not pairs:
            continue
        shared = open_in[size] >> corner
        if hits := (no_spare + shared - (need >> apart)) & pairs:
            to_fill |= _spread(hits, own_of_first)
            to_empty |= _spread(hits, own_of_second)
        if hits := (no_need + shared - (spare >> apart)) & pairs:
            to_empty |= _spread(hits, own_of_first)
            to_fill |= _spread(hits, own_of_second)
    back = layout.row_bits + LANE + GUARD_BIT
    return to_fill >> back & still_open, to_empty >> back & still_open


def _spread(hits: int, shifts: tuple[int, ...]) -> int:
    """Return the union of `hits` shifted by each amount."""
    cells = 0
    for shift in shifts:
        cells |= hits << shift
    return cells


def _rectangle_tallies(layout: BitLayout, cells: int) -> dict[tuple[int, int], int]:
    """Tally `cells` in each block's top-left rectangle, for each height and width."""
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
def _overlaps(layout: BitLayout) -> list[_Overlap]:
    def bits(row: int, column: int) -> int:
        return row * layout.row_bits + column * LANE

    first = {(row, column) for row in range(3) for column in range(3)}
    overlaps = []
    for down, across in product(range(3), range(-2, 3)):
        if (down, across) > (0, 0) and abs(across) < layout.width:
            second = {(row + down, column + across) for row, column in first}
            size, corner = (3 - down, 3 - abs(across)), bits(*min(first & second))
            own = (tuple(starmap(bits, cells)) for cells in (first - second, second - first))
            overlaps.append(_Overlap(bits(down, across), size, corner, *own))
    return overlaps
