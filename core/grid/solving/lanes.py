"""A whole grid in one integer, so that one addition or shift works on every cell at once.

Each cell owns a lane of five bits. A *set* has 1 in the lanes of its cells; a *tally* has a count
from 0 to 15 in each. The fifth bit compares: it survives `16 + a - b` exactly where a ≥ b.

A cell's *index* is `row * stride + column`. Row 0 and column 0 are an empty border, which keeps
counts from spilling over an edge.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress

from core.cells import Cell
from core.grid.puzzle import BLACK, OPEN, RED, Picture

LANE = 5
GUARD_BIT = 4
_THREE_LANES = 1 | 1 << LANE | 1 << 2 * LANE
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")
_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")
_AS_PICTURE = bytes.maketrans(b"\0\1\2", (BLACK + RED + OPEN).encode())


class Layout:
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
        self.block_offsets = [
            down + across for down in (-stride, 0, stride) for across in (-1, 0, 1)
        ]

    def count_blocks(self, cells: int) -> int:
        """The tally of how many of `cells` lie in each block."""
        across = cells * _THREE_LANES >> LANE
        return across + (across << self.row_bits) + (across >> self.row_bits)

    def near(self, cells: int) -> int:
        """The blocks of `cells`. It has stray bits between lanes, so intersect it with a set."""
        across = cells * _THREE_LANES + self._fifteens >> LANE + GUARD_BIT
        return across | across << self.row_bits | across >> self.row_bits

    def index(self, cell: Cell) -> int:
        return cell[0] * self.stride + cell[1]

    def cell(self, index: int) -> Cell:
        return divmod(index, self.stride)

    def pack(self, rows: Iterable[str]) -> int:
        """Rows of digits as a tally."""
        return int("0".join(rows)[::-1], 32) << self.row_bits + LANE

    def set_of(self, indices: Iterable[int]) -> int:
        flags = bytearray(self.size)
        for index in indices:
            flags[index] = 1
        return int(flags[::-1].translate(_AS_DIGITS), 32)

    def flags(self, cells: int) -> bytes:
        """A set as one byte, 0 or 1, for each index."""
        return f"{cells:b}"[::-LANE].encode().translate(_FROM_DIGITS).ljust(self.size, b"\0")

    def indices(self, cells: int) -> list[int]:
        return list(compress(range(self.size), self.flags(cells)))

    def values(self, tally: int) -> bytes:
        """A tally as one byte for each index."""
        planes = (
            int.from_bytes(self.flags(tally >> bit & self.ones)) << bit for bit in range(GUARD_BIT)
        )
        return sum(planes).to_bytes(self.size)

    def picture(self, red: int, still_open: int = 0) -> Picture:
        states = self.values(red | still_open << 1) if still_open else self.flags(red)
        text = states.translate(_AS_PICTURE).decode()
        starts = range(self.stride + 1, (self.height + 1) * self.stride, self.stride)
        return tuple([text[start : start + self.width] for start in starts])


layout_for = lru_cache(maxsize=64)(Layout)
