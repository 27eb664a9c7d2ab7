"""A grid puzzle being played: the puzzle and the list of moves. The rest is derived."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import accumulate
from typing import ClassVar, NamedTuple, Self

from core.cells import Cell, cell_name
from core.errors import InputError
from core.game import Game
from core.grid.explaining.hints import Hint, WrongCell
from core.grid.explaining.steps import Step
from core.grid.playing.clues import settled_by_one, settled_by_two
from core.grid.position import Position
from core.grid.puzzle import RED, Colours, Level, Picture, Puzzle, colours_of

MAX_PLAYABLE_SIDE = 15
NOBODY = 0
"""Stands in for a player who asked to be forgotten, and is credited with pasted progress."""
MOVES_TO_UNDO = 50
STROKES_TO_UNDO = MAX_PLAYABLE_SIDE**2
"""Moves beyond either limit are merged, so that a press never costs more as a game goes on."""


class Brush(StrEnum):
    RED = "red"
    BLACK = "black"
    ERASE = "erase"

    @classmethod
    def of(cls, is_red: bool | None) -> "Brush":
        return cls.ERASE if is_red is None else cls.RED if is_red else cls.BLACK


Stroke = tuple[Cell, Brush]


class Fresh(NamedTuple):
    """A puzzle that was made to be played."""

    puzzle: Puzzle
    solution: Picture
    level: Level
    artwork: str | None = None


@dataclass(frozen=True)
class Move:
    player: int
    strokes: tuple[Stroke, ...]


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
    """Unused, but stored by the first release, where all players shared one brush."""
    hints: int = 0
    advice: Hint | Checked | None = None
    """The latest hint or check, until the next move."""
    ended_at: float | None = None
    merged: tuple[Move, ...] = ()
    """What came before `moves` and cannot be undone, as one move for each player."""
    told: tuple[Cell, ...] = ()
    """The cells whose colour a hint has given."""
    checked: tuple[Stroke, ...] = ()
    """The board as it was at the latest check."""
    is_solo: bool = False
    """Whether nobody else can join in, so that the pad is the board."""
    is_black_on_white: bool = False
    artwork: str | None = None
    """The key of the gallery's picture that it hides."""
    challenge: str | None = None
    """The key of the challenge that it answers."""
    is_removed: bool = False
    """Whether it was taken down, so that its picture must not be shown."""

    @classmethod
    def begin(cls, fresh: Fresh, host: int, now: float) -> Self:
        return cls(fresh.puzzle, fresh.solution, host, now, fresh.level, artwork=fresh.artwork)

    @classmethod
    def resume(cls, position: Position, solution: Picture, host: int, now: float) -> Self:
        """Someone's own puzzle, with the progress that came with it."""
        play = cls(
            position.puzzle,
            solution,
            host,
            now,
            merged=(Move(NOBODY, _strokes(position.progress)),),
            is_black_on_white=position.is_black_on_white,
        )
        return play.ended_if_solved(now)

    @cached_property
    def _painted(self) -> dict[Cell, tuple[bool, int]]:
        return _replay((*self.merged, *self.moves))

    @cached_property
    def colours(self) -> Colours:
        return {cell: red for cell, (red, _) in self._painted.items()}

    @property
    def position(self) -> Position:
        return Position(self.puzzle, self.colours, is_black_on_white=self.is_black_on_white)

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def is_at_rest(self) -> bool:
        """A shared board is only looked at: the tapping is done on pads."""
        return not self.is_solo

    @property
    def is_full(self) -> bool:
        return len(self.colours) == self.puzzle.height * self.puzzle.width

    @property
    def is_solved(self) -> bool:
        """The red cells make the picture, so the black ones may be left open."""
        reds = [(row, column) for (row, column), red in self.colours.items() if red]
        return (
            bool(self.colours)
            and len(reds) == "".join(self.solution).count(RED)
            and all(self.solution[row - 1][column - 1] == RED for row, column in reds)
        )

    @property
    def people(self) -> frozenset[int]:
        players = (move.player for move in (*self.merged, *self.moves))
        return frozenset({self.host, *players} - {NOBODY})

    def finds(self) -> list[tuple[int, int]]:
        """Each player and the number of right cells that they coloured, most first."""
        right = colours_of(self.solution)
        finders = (player for cell, (red, player) in self._painted.items() if red == right[cell])
        return Counter(player for player in finders if player != NOBODY).most_common()

    def paint(self, player: int, strokes: Iterable[Stroke], now: float) -> Self:
        """Cells that already look that way are left to whoever got there first."""
        self._check_going()
        changes = tuple(
            (cell, brush)
            for cell, brush in dict(strokes).items()
            if self.puzzle.whole.holds(cell) and Brush.of(self.colours.get(cell)) is not brush
        )
        if not changes:
            return self
        return self._with_moves((*self.moves, Move(player, changes)), now)

    def colour(self, player: int, colours: Colours, now: float) -> Self:
        return self.paint(player, _strokes(colours), now)

    def complete(self, player: int, clues: Sequence[Cell], now: float) -> Self:
        """Fill in the blocks of these clues, each of which must be decided already."""
        self._check_going()
        blocks = {clue: settled_by_one(self.puzzle, self.colours, clue) for clue in clues}
        if undecided := [clue for clue, block in blocks.items() if block is None]:
            raise InputError("puzzle-undecided", cells=", ".join(map(cell_name, undecided)))
        colours = {cell: red for block in blocks.values() if block for cell, red in block.items()}
        return self.colour(player, colours, now)

    def compare(self, player: int, first: Cell, second: Cell, now: float) -> Self:
        self._check_going()
        if not (colours := settled_by_two(self.puzzle, self.colours, first, second)):
            raise InputError("puzzle-no-pair")
        return self.colour(player, colours, now)

    def clear(self, player: int, now: float, *, is_moderator: bool = False) -> Self:
        self._check_host(player, is_moderator)
        return self.paint(player, ((cell, Brush.ERASE) for cell in self.colours), now)

    def undo(self, player: int, now: float) -> Self:
        """Take back this player's latest move, and nobody else's."""
        self._check_going()
        own = [number for number, move in enumerate(self.moves) if move.player == player]
        if not own:
            raise InputError("puzzle-nothing-to-undo")
        return self._with_moves(self.moves[: own[-1]] + self.moves[own[-1] + 1 :], now)

    def advised(self, hint: Hint) -> Self:
        """A hint is charged only if it tells of a cell that no hint has told of before."""
        self._check_going()
        if hint == self.advice:
            return self
        news = tuple(cell for cell in self._colours_from(hint) if cell not in self.told)
        hints = self.hints + 1 if news else self.hints
        return replace(self, advice=hint, told=self.told + news, hints=hints)

    def follow_advice(self, player: int, now: float) -> Self:
        return self.colour(player, self._colours_from(self.advice), now)

    def check(self) -> Self:
        """It is charged as a hint, unless the board is blank or as the latest check saw it."""
        self._check_going()
        if isinstance(self.advice, Checked):
            return self
        right, strokes = colours_of(self.solution), _strokes(self.colours)
        advice = Checked(sum(red != right[cell] for cell, red in self.colours.items()))
        if not strokes or set(strokes) == set(self.checked):
            return replace(self, advice=advice)
        return replace(self, advice=advice, checked=strokes, hints=self.hints + 1)

    def give_up(self, player: int, now: float, *, is_moderator: bool = False) -> Self:
        self._check_going()
        self._check_host(player, is_moderator)
        return replace(self, ended_at=now)

    def ended_if_solved(self, now: float) -> Self:
        return replace(self, ended_at=now) if self.is_solved and not self.is_over else self

    def removed(self, now: float) -> Self:
        return replace(self, ended_at=self.ended_at or now, is_removed=True)

    def without(self, person: int, now: float) -> Self:
        def unsigned(moves: tuple[Move, ...]) -> tuple[Move, ...]:
            return tuple(replace(m, player=NOBODY) if m.player == person else m for m in moves)

        host = NOBODY if self.host == person else self.host
        play = replace(self, moves=unsigned(self.moves), merged=unsigned(self.merged), host=host)
        return play if play.people or play.is_over else play.removed(now)

    def _colours_from(self, advice: Hint | Checked | None) -> Colours:
        if isinstance(advice, WrongCell):
            return {advice.cell: colours_of(self.solution)[advice.cell]}
        return advice.colours if isinstance(advice, Step) else {}

    def _with_moves(self, moves: tuple[Move, ...], now: float) -> Self:
        totals = accumulate(len(move.strokes) for move in reversed(moves[-MOVES_TO_UNDO:]))
        old = len(moves) - sum(total <= STROKES_TO_UNDO for total in totals)
        merged = _merge((*self.merged, *moves[:old])) if old else self.merged
        return replace(self, merged=merged, moves=moves[old:], advice=None).ended_if_solved(now)

    def _check_host(self, player: int, is_moderator: bool) -> None:
        if not is_moderator and self.host not in (player, NOBODY):
            raise InputError("puzzle-host-only")

    def _check_going(self) -> None:
        if self.is_over:
            raise InputError("puzzle-over")


def is_playable(puzzle: Puzzle) -> bool:
    return max(puzzle.height, puzzle.width) <= MAX_PLAYABLE_SIDE


def _replay(moves: Iterable[Move]) -> dict[Cell, tuple[bool, int]]:
    """Whether each coloured cell is red, and who coloured it."""
    painted: dict[Cell, tuple[bool, int]] = {}
    for move in moves:
        for cell, brush in move.strokes:
            if brush is Brush.ERASE:
                painted.pop(cell, None)
            else:
                painted[cell] = brush is Brush.RED, move.player
    return painted


def _merge(moves: Iterable[Move]) -> tuple[Move, ...]:
    colours_by_player: dict[int, dict[Cell, bool]] = defaultdict(dict)
    for cell, (red, player) in _replay(moves).items():
        colours_by_player[player][cell] = red
    return tuple(Move(player, _strokes(own)) for player, own in colours_by_player.items())


def _strokes(colours: Colours) -> tuple[Stroke, ...]:
    return tuple((cell, Brush.of(red)) for cell, red in colours.items())
