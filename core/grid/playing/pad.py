"""One player's pad: a window of the grid whose cells are buttons, and what a tap on each does.

The window moves between a few fixed places, its stops.

A pad is not stored. It travels in its own buttons' IDs, so no player's pad can change another's.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import chain
from math import ceil
from typing import Self

from core.cells import Cell
from core.grid.explaining.hints import WrongCell
from core.grid.explaining.steps import Step
from core.grid.playing.clues import ClueState, clue_state, settled_by_one
from core.grid.playing.play import Brush, Play
from core.grid.puzzle import Puzzle, Window

PAD_SIDE = 5
"""Discord puts at most five buttons in a row."""
_MISSED = "missed"


@dataclass(frozen=True)
class Pad:
    top: int = 1
    left: int = 1
    brush: Brush = Brush.RED
    held: Cell | None = None
    """An undecided clue that was tapped, and waits to be compared with a second."""
    has_missed: bool = False
    """A comparison settled nothing. Clues are then off until the player colours a cell by hand
    or takes a hint, so that tapping them without thought does not finish a puzzle."""

    def to_text(self) -> str:
        """`6.1.red`, `6.1.red.7.2` (B7 is held) or `6.1.red.missed`. Sent buttons keep it."""
        rest = self.held or ([_MISSED] if self.has_missed else [])
        return ".".join(map(str, (self.top, self.left, self.brush, *rest)))

    @classmethod
    def from_text(cls, text: str) -> Self:
        top, left, brush, *rest = text.split(".")
        held = (int(rest[0]), int(rest[1])) if len(rest) == 2 else None
        return cls(int(top), int(left), Brush(brush), held, rest == [_MISSED])

    def window(self, puzzle: Puzzle) -> Window:
        bottom, right = self.top + PAD_SIDE - 1, self.left + PAD_SIDE - 1
        return Window(self.top, self.left, min(bottom, puzzle.height), min(right, puzzle.width))

    def across(self, puzzle: Puzzle) -> Self:
        """One stop to the right, or from the last stop back to the first."""
        return replace(self, left=_next_stop(self.left, puzzle.width))

    def down(self, puzzle: Puzzle) -> Self:
        return replace(self, top=_next_stop(self.top, puzzle.height))

    def released(self) -> Self:
        return replace(self, held=None)

    def trusted(self) -> Self:
        """The pad once the player has coloured a cell by hand, or taken a hint."""
        return replace(self, held=None, has_missed=False)

    def refused(self) -> Self:
        """The pad once a tap on it was refused."""
        return replace(self, held=None, has_missed=self.has_missed or self.held is not None)

    def stroke_on(self, play: Play, cell: Cell) -> Brush | None:
        """What a tap paints: an open cell takes the brush, and a coloured one changes colour.

        None if the tap is one on a clue, and so for `tap_clue`.
        """
        if self.brush is Brush.ERASE:
            return Brush.ERASE
        if cell != self.held and play.advice != WrongCell(cell) and _is_open_clue(play, cell):
            return None
        return Brush.of(not play.colours[cell]) if cell in play.colours else self.brush

    def tap_clue(self, play: Play, player: int, clue: Cell, now: float) -> Play:
        """Fill its block if it is decided, or else compare it with the held clue, if any."""
        block = settled_by_one(play.puzzle, play.colours, clue)
        if block is None and self.held:
            return play.compare(player, self.held, clue, now)
        return play.colour(player, block or {}, now)

    def after_clue(self, play: Play, clue: Cell) -> Self:
        """The pad once `tap_clue` has given this play. It moves on to where there is work."""
        if not self.held and _is_open_clue(play, clue):
            return replace(self, held=clue)
        return self.released().at_work(play)

    def at_work(self, play: Play) -> Self:
        """At the nearest stop with a decided clue, or else with anything left to tap."""
        stops = self._nearest_first(play.puzzle)
        with_decided = (pad for pad in stops if pad.decided_clue(play))
        unfinished = (pad for pad in stops if not pad._is_finished(play))
        return next(chain(with_decided, unfinished), self)

    def decided_clue(self, play: Play) -> Cell | None:
        """The first clue in the window that would colour cells at one tap."""
        puzzle = play.puzzle
        clues = (cell for cell in self.window(puzzle).cells() if puzzle.clue(cell) is not None)
        return next((clue for clue in clues if settled_by_one(puzzle, play.colours, clue)), None)

    def at_advice(self, play: Play) -> Self:
        """At the stop that shows the most of the hint."""
        cells: Collection[Cell] = ()
        if isinstance(play.advice, WrongCell):
            cells = [play.advice.cell]
        elif isinstance(play.advice, Step):
            cells = [*play.advice.clues, *play.advice.colours]
        stops = self.trusted()._nearest_first(play.puzzle)
        return max(stops, key=lambda pad: sum(map(pad.window(play.puzzle).holds, cells)))

    def _is_finished(self, play: Play) -> bool:
        cells = self.window(play.puzzle).cells()
        return all(cell in play.colours and not _is_open_clue(play, cell) for cell in cells)

    def _nearest_first(self, puzzle: Puzzle) -> list[Self]:
        corners = [(top, left) for top in _stops(puzzle.height) for left in _stops(puzzle.width)]
        corners.sort(key=lambda at: abs(at[0] - self.top) + abs(at[1] - self.left))
        return [replace(self, top=top, left=left) for top, left in corners]


def _stops(length: int) -> list[int]:
    """As few as cover the length, evenly spaced."""
    gaps = ceil(length / PAD_SIDE) - 1
    return [1, *(1 + (length - PAD_SIDE) * gap // gaps for gap in range(1, gaps + 1))]


def _next_stop(start: int, length: int) -> int:
    return next((stop for stop in _stops(length) if stop > start), 1)


def _is_open_clue(play: Play, cell: Cell) -> bool:
    has_clue = play.puzzle.clue(cell) is not None
    return has_clue and clue_state(play.puzzle, play.colours, cell) is ClueState.OPEN
