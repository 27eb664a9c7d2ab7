"""A whole grid in one integer, so that one addition or shift works on every cell at once.

Each cell owns a lane of five bits. A *set* has 1 in the lanes of its cells; a *tally* has a count
from 0 to 15 in each. The fifth bit compares: it survives `16 + a - b` exactly where a ≥ b.

A cell's *index* is `row * stride + column`. Row 0 and column 0 are an empty border, which keeps
counts from spilling over an edge.
"""

from collections.abc import Iterable
from functools import lru_cache

from core.cells import Cell
from core.grid.puzzle import BLACK, OPEN, RED, Picture

LANE = 5
GUARD_BIT = 4
_THREE_LANES = 1 | 1 << LANE | 1 << 2 * LANE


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
        digits = bytearray(b"0" * self.size)
        for index in indices:
            digits[index] = ord("1")
        return int(digits[::-1], 32)

    def flags(self, cells: int) -> str:
        """A set as one `0` or `1` for each index."""
        return f"{cells:b}"[::-LANE].ljust(self.size, "0")

    def indices(self, cells: int) -> list[int]:
        return [index for index, flag in enumerate(self.flags(cells)) if flag == "1"]

    def values(self, tally: int) -> bytes:
        """A tally as one byte for each index."""
        planes = (self.flags(tally >> bit & self.ones).encode() for bit in range(GUARD_BIT))
        total = sum(
            int.from_bytes(plane.translate(_BIT_VALUES)) << bit for bit, plane in enumerate(planes)
        )
        return total.to_bytes(self.size)

    def picture(self, red: int, still_open: int = 0) -> Picture:
        text = self.flags(red).replace("1", RED).replace("0", BLACK)
        if still_open:
            marked = zip(text, self.flags(still_open), strict=True)
            text = "".join(OPEN if flag == "1" else char for char, flag in marked)
        starts = range(self.stride + 1, (self.height + 1) * self.stride, self.stride)
        return tuple([text[start : start + self.width] for start in starts])


_BIT_VALUES = bytes.maketrans(b"01", b"\0\1")
layout_for = lru_cache(maxsize=64)(Layout)
