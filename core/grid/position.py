"""A puzzle with someone's progress, and the one exact form in which it is stored."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from core.cells import Cell
from core.grid.puzzle import BLACK, NO_CLUE, OPEN, RED, Colours, Picture, Puzzle, colours_of

_MARKS = {True: RED, False: BLACK, None: OPEN}
_TO_LETTERS, _FROM_LETTERS = str.maketrans("#.?", "RB."), str.maketrans("RB.", "#.?")
_CUT, _BLACK_ON_WHITE, _DOUBTFUL = "cut: ", "\n\nblack on white", "\n\ndoubtful: "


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
    doubtful: frozenset[Cell] = frozenset()
    """The cells whose clues a picture left in doubt."""

    @cached_property
    def is_original(self) -> bool:
        """Whether it is the newspaper's kind of puzzle: one clue everywhere, in red and black."""
        return self.puzzle.uniform_clue is not None and not (self.cut or self.is_black_on_white)

    @property
    def is_finished(self) -> bool:
        """Whether the filled cells meet every clue. Many players never mark the empty ones."""
        filled = {cell for cell, is_filled in self.progress.items() if is_filled}
        return bool(filled and not self.cut) and all(
            len(filled.intersection(self.puzzle.block(cell))) == clue
            for cell, clue in self.puzzle.clues().items()
        )

    @property
    def picture(self) -> Picture:
        whole = self.puzzle.whole
        rows = ([self.progress.get((r, c)) for c in whole.columns] for r in whole.rows)
        return tuple("".join(_MARKS[is_filled] for is_filled in row) for row in rows)

    @property
    def inverted(self) -> Self:
        return replace(self, progress={cell: not red for cell, red in self.progress.items()})

    def without(self, cells: Iterable[Cell]) -> Self:
        """With these cells rubbed out."""
        gone = set(cells)
        return replace(self, progress={c: red for c, red in self.progress.items() if c not in gone})

    @property
    def padded(self) -> Puzzle:
        """The puzzle with a row or column of unclued cells beyond each cut side."""
        top, bottom, left, right = map(self._margin, Side)
        rows = [NO_CLUE * left + row + NO_CLUE * right for row in self.puzzle.rows]
        blank = [NO_CLUE * len(rows[0])]
        return Puzzle(tuple(blank * top + rows + blank * bottom))

    @property
    def padded_progress(self) -> dict[Cell, bool]:
        """In reading order."""
        return {self.to_padded(cell): red for cell, red in sorted(self.progress.items())}

    def to_padded(self, cell: Cell) -> Cell:
        return cell[0] + self._margin(Side.TOP), cell[1] + self._margin(Side.LEFT)

    def _margin(self, side: Side) -> int:
        return 1 if side in self.cut else 0

    def from_padded(self, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
        down, across = self.to_padded((0, 0))
        return tuple((row - down, column - across) for row, column in cells)

    def to_text(self) -> str:
        """The clues, then whichever other parts there are, with a blank line between them."""
        parts = [str(self.puzzle)]
        if self.progress:
            parts.append("\n".join(self.picture).translate(_TO_LETTERS))
        if self.cut:
            parts.append(_CUT + " ".join(side for side in Side if side in self.cut))
        text = "\n\n".join(parts) + (_BLACK_ON_WHITE if self.is_black_on_white else "")
        places = " ".join(f"{row},{column}" for row, column in sorted(self.doubtful))
        return text + _DOUBTFUL + places if places else text

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Reads what `to_text` wrote and nothing else, so no guess can change a stored grid."""
        rest, _, places = text.partition(_DOUBTFUL)
        grids, _, sides = rest.removesuffix(_BLACK_ON_WHITE).partition(f"\n\n{_CUT}")
        clues, _, letters = grids.partition("\n\n")
        pairs = (place.split(",") for place in places.split())
        position = cls(
            Puzzle(tuple(clues.split())),
            colours_of(tuple(letters.translate(_FROM_LETTERS).split())),
            frozenset(map(Side, sides.split())),
            rest.endswith(_BLACK_ON_WHITE),
            frozenset((int(row), int(column)) for row, column in pairs),
        )
        if position.to_text() != text:
            raise ValueError("this is not a stored position")
        return position
