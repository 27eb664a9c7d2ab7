"""The moves of a grid puzzle, and the colours that a list of them leaves."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from core.cells import Cell, cell_name
from core.grid.puzzle import Colours


class Brush(StrEnum):
    FILLED = "red"
    EMPTY = "black"
    ERASE = "erase"

    @classmethod
    def of(cls, is_red: bool | None) -> "Brush":
        return cls.ERASE if is_red is None else cls.FILLED if is_red else cls.EMPTY


Stroke = tuple[Cell, Brush]


@dataclass(frozen=True)
class Move:
    player: int
    strokes: tuple[Stroke, ...]
    corner: Cell | None = None
    """Of the frame in which it was tapped."""
    undone: tuple[Cell, ...] = ()
    """In a shared puzzle, an undo leaves a move with these and no strokes, for others to see."""

    @property
    def cells(self) -> list[Cell]:
        return [*dict(self.strokes), *self.undone]

    @property
    def name(self) -> str:
        """Enough to tell it from the player's move before."""
        cell, brush = self.strokes[0]
        return f"{cell_name(cell)}{brush}"


def replay(moves: Iterable[Move]) -> dict[Cell, tuple[bool, int]]:
    """Whether each coloured cell is red, and who coloured it."""
    painted: dict[Cell, tuple[bool, int]] = {}
    for move in moves:
        for cell, brush in move.strokes:
            if brush is Brush.ERASE:
                painted.pop(cell, None)
            else:
                painted[cell] = brush is Brush.FILLED, move.player
    return painted


def merge(moves: Iterable[Move]) -> tuple[Move, ...]:
    colours_by_player: dict[int, dict[Cell, bool]] = defaultdict(dict)
    for cell, (red, player) in replay(moves).items():
        colours_by_player[player][cell] = red
    return tuple(Move(player, strokes_of(own)) for player, own in colours_by_player.items())


def strokes_of(colours: Colours) -> tuple[Stroke, ...]:
    return tuple((cell, Brush.of(red)) for cell, red in colours.items())
