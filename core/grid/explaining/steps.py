"""A step of a solution, with the argument for it, and the clues that steps are made from."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from core.cells import Cell
from core.grid.position import Position
from core.grid.puzzle import Colours, Window
from core.grid.solving.search import Constraint


class Rule(StrEnum):
    ONE_CLUE = "one-clue"
    TWO_CLUES = "two-clues"
    SEVERAL_CLUES = "several-clues"
    TRIAL = "trial"


class OpenClue(Constraint[Cell]):
    """A clue, with its open cells and how many more of them it needs to be filled."""

    cells: frozenset[Cell]

    @property
    def is_broken(self) -> bool:
        return not 0 <= self.need <= len(self.cells)


class Term(NamedTuple):
    """One clue's part in a sum. The terms form a tree, in which a child overlaps its parent."""

    clue: Cell
    need: int
    """How many more filled cells the clue needs."""
    sign: int
    """1 if the clue is added, which fills its own cells. -1 if it is subtracted."""
    own: frozenset[Cell]
    """Its open cells that it shares with neither its parent nor its children."""
    shared: frozenset[Cell] = frozenset()
    """Those that it shares with its parent."""
    parent: int = 0
    """The index of an earlier term. The first term is the root."""


@dataclass(frozen=True, slots=True)
class Step:
    """One deduction: by this rule, these clues settle these cells."""

    rule: Rule
    clues: tuple[Cell, ...]
    red: tuple[Cell, ...]
    """The cells to fill. This name and the next are those of the JSON output."""
    black: tuple[Cell, ...]
    """The cells to leave empty."""
    terms: tuple[Term, ...] = ()
    """For any rule but a trial, one for each clue."""
    chain: tuple["Step", ...] = ()
    """For a trial, the steps from the cell's other colour to a clash, if some were found."""
    clash: OpenClue | None = None
    """The clue that can no longer be met at the end of the chain."""
    rests_on_marks: bool = False
    """Whether it takes the player's marks on trust, since the clues alone do not prove it."""
    assumes_edges: bool = False
    """Whether it holds only if the grid ends where its picture does."""

    @property
    def colours(self) -> dict[Cell, bool]:
        return dict.fromkeys(self.red, True) | dict.fromkeys(self.black, False)


class OpenClues(dict[Cell, OpenClue]):
    """Each clue that has open cells left or is broken. Open cells may lie beyond a cut side."""

    @classmethod
    def of(cls, position: Position) -> Self:
        padded, clues = position.padded, cls()
        for cell, value in padded.clues().items():
            clue, *block = position.from_padded((cell, *padded.block(cell)))
            clues[clue] = OpenClue(clue, frozenset(block), value)
        clues.colour(position.progress)
        return clues

    def near(self, cell: Cell, reach: int) -> list[OpenClue]:
        """Return the clues within `reach` rows and columns. Those within 1 count the cell."""
        return [self[clue] for clue in Window.square(cell, reach).cells() if clue in self]

    def colour(self, colours: Colours) -> list[Cell]:
        """Give these open cells their colours, and return the clues that count them."""
        changed = []
        for cell, is_filled in colours.items():
            for before in self.near(cell, 1):
                clue = before.clue
                self[clue] = after = OpenClue(clue, before.cells - {cell}, before.need - is_filled)
                if not (after.cells or after.need):
                    del self[clue]
                changed.append(clue)
        return changed
