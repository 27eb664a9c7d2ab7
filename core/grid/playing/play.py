"""A grid puzzle being played: the puzzle and the list of moves. The rest is derived."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, Self

from core.cells import Cell, cell_name
from core.errors import InputError
from core.game import Game
from core.grid.explaining.hints import Hint
from core.grid.explaining.steps import Step
from core.grid.position import Position
from core.grid.puzzle import Colours, Level, Picture, Puzzle, Window, colours_of
from core.text import read_lines

MAX_PLAYABLE_SIDE = 12
NOBODY = 0
"""Stands in for a player who asked to be forgotten."""


class Brush(StrEnum):
    RED = "red"
    BLACK = "black"
    ERASE = "erase"


class ClueState(StrEnum):
    OPEN = "open"
    FINISHED = "finished"
    BROKEN = "broken"


@dataclass(frozen=True)
class Move:
    player: int
    strokes: tuple[tuple[Cell, Brush], ...]


@dataclass(frozen=True)
class Checked:
    mistakes: int


@dataclass(frozen=True)
class Play(Game):
    kind: ClassVar[str] = "puzzle"

    puzzle: Puzzle
    solution: Picture
    host: int
    started_at: float
    level: Level | None = None
    day: int | None = None
    """The ordinal of the date, if this is a daily puzzle."""
    moves: tuple[Move, ...] = ()
    brush: Brush = Brush.RED
    hints: int = 0
    advice: Hint | Checked | None = None
    """The latest hint or check, until the next move."""
    ended_at: float | None = None

    @classmethod
    def resume(cls, position: Position, solution: Picture, host: int, now: float) -> Self:
        """Someone's own puzzle. Their progress is the first move, so Undo clears it."""
        return cls(position.puzzle, solution, host, now).paint(
            host, _strokes(position.progress), now
        )

    @cached_property
    def _painted(self) -> dict[Cell, tuple[bool, int]]:
        painted: dict[Cell, tuple[bool, int]] = {}
        for move in self.moves:
            for cell, brush in move.strokes:
                if brush is Brush.ERASE:
                    painted.pop(cell, None)
                else:
                    painted[cell] = brush is Brush.RED, move.player
        return painted

    @cached_property
    def colours(self) -> Colours:
        return {cell: red for cell, (red, _) in self._painted.items()}

    @property
    def position(self) -> Position:
        return Position(self.puzzle, self.colours)

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def is_solved(self) -> bool:
        return self.colours == colours_of(self.solution)

    @property
    def people(self) -> frozenset[int]:
        return frozenset({self.host, *(move.player for move in self.moves)} - {NOBODY})

    def finds(self) -> list[tuple[int, int]]:
        """Each player and the number of right cells that they coloured, most first."""
        right = colours_of(self.solution)
        finders = (player for cell, (red, player) in self._painted.items() if red == right[cell])
        return Counter(finders).most_common()

    def paint(self, player: int, strokes: Iterable[tuple[Cell, Brush]], now: float) -> Self:
        """Cells that already look that way are left to whoever got there first."""
        self._check_going()
        looks = {True: Brush.RED, False: Brush.BLACK, None: Brush.ERASE}
        changes = tuple(
            (cell, brush)
            for cell, brush in dict(strokes).items()
            if self.puzzle.whole.holds(cell) and looks[self.colours.get(cell)] is not brush
        )
        if not changes:
            return self
        return self._with_moves((*self.moves, Move(player, changes)), now)

    def complete(self, player: int, clues: Sequence[Cell], now: float) -> Self:
        """Fill in the blocks of those clues that are decided, or become so through the others."""
        self._check_going()
        colours, waiting = dict(self.colours), list(clues)
        while decided := [clue for clue in waiting if self._decides(clue, colours) is not None]:
            is_red = bool(self._decides(decided[0], colours))
            colours = dict.fromkeys(self.puzzle.block(decided[0]), is_red) | colours
            waiting.remove(decided[0])
        if len(waiting) == len(clues):
            raise InputError("puzzle-undecided", cells=", ".join(map(cell_name, clues)))
        return self.paint(player, _strokes(colours), now)

    def undo(self, player: int, now: float) -> Self:
        """Take back this player's latest move, and nobody else's."""
        self._check_going()
        own = [number for number, move in enumerate(self.moves) if move.player == player]
        if not own:
            raise InputError("puzzle-nothing-to-undo")
        return self._with_moves(self.moves[: own[-1]] + self.moves[own[-1] + 1 :], now)

    def with_brush(self, brush: Brush) -> Self:
        self._check_going()
        return replace(self, brush=brush)

    def advised(self, advice: Hint | Checked) -> Self:
        self._check_going()
        return self if advice == self.advice else replace(self, advice=advice, hints=self.hints + 1)

    def follow_advice(self, player: int, now: float) -> Self:
        colours = self.advice.colours if isinstance(self.advice, Step) else {}
        return self.paint(player, _strokes(colours), now)

    def check(self) -> Self:
        right = colours_of(self.solution)
        return self.advised(Checked(sum(red != right[cell] for cell, red in self.colours.items())))

    def give_up(self, player: int, now: float, *, is_moderator: bool = False) -> Self:
        self._check_going()
        if not is_moderator and self.host not in (player, NOBODY):
            raise InputError("puzzle-host-only")
        return replace(self, ended_at=now)

    def without(self, person: int, now: float) -> Self:
        moves = (replace(m, player=NOBODY) if m.player == person else m for m in self.moves)
        return replace(self, moves=tuple(moves), host=NOBODY if self.host == person else self.host)

    def _with_moves(self, moves: tuple[Move, ...], now: float) -> Self:
        play = replace(self, moves=moves, advice=None)
        return replace(play, ended_at=now) if play.is_solved else play

    def _decides(self, clue: Cell, colours: Colours) -> bool | None:
        need, still_open = _tally(self.puzzle, colours, clue)
        return bool(need) if need in (0, still_open) else None

    def _check_going(self) -> None:
        if self.is_over:
            raise InputError("puzzle-over")


def is_playable(puzzle: Puzzle) -> bool:
    return max(puzzle.height, puzzle.width) <= MAX_PLAYABLE_SIDE


def clue_state(puzzle: Puzzle, colours: Colours, clue: Cell) -> ClueState:
    need, still_open = _tally(puzzle, colours, clue)
    if not 0 <= need <= still_open:
        return ClueState.BROKEN
    return ClueState.OPEN if still_open else ClueState.FINISHED


def read_cells(text: str, puzzle: Puzzle) -> list[Cell]:
    """Typed cells and rectangles, such as `A1 b2, C3-E5`."""
    plain = " ".join(line.text for line in read_lines(text)).upper()
    name, cells = r"([A-Z])(\d{1,3})", []
    for match in re.finditer(rf"{name}(?:\s*[-:~〜ー]\s*{name})?|[^\s,;.]+", plain):
        corners = [
            (int(row), ord(letter) - ord("A") + 1) for letter, row in re.findall(name, match[0])
        ]
        if not match[1] or not all(map(puzzle.whole.holds, corners)):
            last = cell_name((puzzle.height, puzzle.width))
            raise InputError("puzzle-cell", found=match[0], last=last)
        cells += Window.around(corners).cells()
    return cells


def _strokes(colours: Colours) -> list[tuple[Cell, Brush]]:
    return [(cell, Brush.RED if red else Brush.BLACK) for cell, red in colours.items()]


def _tally(puzzle: Puzzle, colours: Colours, clue: Cell) -> tuple[int, int]:
    """The reds that a clue still needs, and its open cells."""
    block = [colours.get(cell) for cell in puzzle.block(clue)]
    return (puzzle.clue(clue) or 0) - block.count(True), block.count(None)
