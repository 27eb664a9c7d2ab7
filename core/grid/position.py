"""A puzzle with someone's progress, and the one exact form in which it is stored."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Self

from core.cells import Cell
from core.grid.puzzle import NO_CLUE, Colours, Puzzle, colours_of

_LETTERS = {True: "R", False: "B", None: NO_CLUE}
_CUT, _BLACK_ON_WHITE = "cut: ", "\n\nblack on white"


class Side(StrEnum):
    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"


@dataclass(frozen=True)
class Position:
    """A puzzle and how far someone has got. With cut sides, it is a fragment of a larger grid."""

    puzzle: Puzzle
    progress: Colours = field(default_factory=dict)
    cut: frozenset[Side] = frozenset()
    is_black_on_white: bool = False
    """Whether its owner knows it as in the apps, where a filled cell is black and not red."""

    @cached_property
    def is_original(self) -> bool:
        """Whether it is the newspaper's kind of puzzle: one clue everywhere, in red and black."""
        return self.puzzle.uniform_clue is not None and not (self.cut or self.is_black_on_white)

    @property
    def padded(self) -> Puzzle:
        """The puzzle with a row or column of unclued cells beyond each cut side."""
        top, bottom, left, right = (side in self.cut for side in Side)
        rows = [NO_CLUE * left + row + NO_CLUE * right for row in self.puzzle.rows]
        blank = [NO_CLUE * len(rows[0])]
        return Puzzle(tuple(blank * top + rows + blank * bottom))

    def to_padded(self, cell: Cell) -> Cell:
        return cell[0] + (Side.TOP in self.cut), cell[1] + (Side.LEFT in self.cut)

    def from_padded(self, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
        down, across = self.to_padded((0, 0))
        return tuple((row - down, column - across) for row, column in cells)

    def to_text(self) -> str:
        """The clues, any progress and any cut sides, with a blank line between them."""
        parts, whole = [str(self.puzzle)], self.puzzle.whole
        if self.progress:
            rows = ([self.progress.get((r, c)) for c in whole.columns] for r in whole.rows)
            parts.append("\n".join("".join(_LETTERS[red] for red in row) for row in rows))
        if self.cut:
            parts.append(_CUT + " ".join(side for side in Side if side in self.cut))
        return "\n\n".join(parts) + _BLACK_ON_WHITE * self.is_black_on_white

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Reads what `to_text` wrote and nothing else, so no guess can change a stored grid."""
        grids, _, sides = text.removesuffix(_BLACK_ON_WHITE).partition(f"\n\n{_CUT}")
        clues, _, letters = grids.partition("\n\n")
        progress = colours_of(tuple(letters.translate(str.maketrans("RB.", "#.?")).split()))
        cut = frozenset(map(Side, sides.split()))
        position = cls(Puzzle(tuple(clues.split())), progress, cut, text.endswith(_BLACK_ON_WHITE))
        if position.to_text() != text:
            raise ValueError("this is not a stored position")
        return position
