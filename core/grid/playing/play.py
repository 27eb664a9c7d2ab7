"""A grid puzzle being played: the puzzle and the list of moves. The board is derived from them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import accumulate
from typing import ClassVar, Self

from core.cells import Cell, cell_name
from core.errors import InputError
from core.game import Game
from core.grid.clues import with_implied_empties
from core.grid.explaining.hints import WrongCell
from core.grid.position import Position
from core.grid.puzzle import FILLED, Colours, GeneratedPuzzle, Level, Picture, Puzzle

MAX_PLAYABLE_SIDE = 15
NOBODY = 0
"""Stands in for a player who asked to be forgotten, and is credited with pasted progress."""
# Moves beyond either limit are merged, so that a press never costs more as a game goes on.
MAX_UNDO_MOVES = 50
_MAX_UNDO_STROKES = MAX_PLAYABLE_SIDE**2
_MAX_HINTS_KEPT = _MAX_HELPERS_KEPT = 10
_MAX_THINKING_SECONDS = 5 * 60
"""After a longer wait between two moves, the players are taken to have been away."""


class Brush(StrEnum):
    """What is done to a cell."""

    FILLED = "red"
    EMPTY = "black"
    ERASE = "erase"

    @classmethod
    def of(cls, is_filled: bool | None) -> "Brush":
        """Return the brush that makes a cell filled (True), empty (False) or open (None)."""
        return cls.ERASE if is_filled is None else cls.FILLED if is_filled else cls.EMPTY


Stroke = tuple[Cell, Brush]


@dataclass(frozen=True)
class HintedCells:
    """The clues of a step, and the cells that it says to fill and to leave empty."""

    clues: tuple[Cell, ...]
    red: tuple[Cell, ...]
    black: tuple[Cell, ...]


Hint = HintedCells | WrongCell


@dataclass(frozen=True)
class Move:
    """The cells that one player changed with one press."""

    player: int
    strokes: tuple[Stroke, ...]
    corner: Cell | None = None
    """The top left of the pad's frame, if the move was a tap."""

    @property
    def cells(self) -> list[Cell]:
        return [cell for cell, _ in self.strokes]

    @property
    def name(self) -> str:
        """A short name that tells this move from the player's previous one."""
        cell, brush = self.strokes[0]
        return f"{cell_name(cell)}{brush}"


@dataclass(frozen=True)
class Play(Game):
    """One game of a puzzle, played alone or by a whole channel."""

    kind: ClassVar[str] = "puzzle"

    puzzle: Puzzle
    solution: Picture
    host: int
    started_at: float
    level: Level | None = None
    day: int | None = None
    """The ordinal of the date, if this is a daily puzzle."""
    moves: tuple[Move, ...] = ()
    hints: int = 0
    """How many hints and checks have been counted."""
    ended_at: float | None = None
    merged: tuple[Move, ...] = ()
    """What came before `moves` and cannot be undone, as one move for each player."""
    told: tuple[Cell, ...] = ()
    """The cells whose colour a hint has given."""
    checked: tuple[Stroke, ...] = ()
    """The board as it was at the latest check."""
    is_solo: bool = False
    """Whether nobody else can join in, so that the pad is the board."""
    artwork: str | None = None
    """The key of the gallery picture that is the solution."""
    challenge: str | None = None
    """The key of the challenge that this is an attempt at."""
    is_removed: bool = False
    """Whether it was taken down, so that its picture must not be shown."""
    own_hints: tuple[tuple[int, Hint], ...] = ()
    """Each player's latest hint, until they have followed it and moved on."""
    helpers: tuple[int, ...] = ()
    """The latest players to have moved, whether or not any of their cells remain."""
    seen_at: float | None = None
    """When it was last played or resumed."""
    seconds_away: float = 0

    @classmethod
    def begin(cls, new: GeneratedPuzzle, host: int, now: float) -> Self:
        return cls(new.puzzle, new.solution, host, now, new.level, artwork=new.artwork)

    @classmethod
    def from_position(cls, position: Position, solution: Picture, host: int, now: float) -> Self:
        """Start a user's own puzzle, with the progress that came with it."""
        progress = Move(NOBODY, strokes_of(position.progress))
        return cls(position.puzzle, solution, host, now, merged=(progress,))._with_moves((), now)

    # The board

    @cached_property
    def colours(self) -> Colours:
        """The cells that players have coloured, and whether each is filled."""
        return {cell: is_filled for cell, (is_filled, _) in self._painted.items()}

    @cached_property
    def shown(self) -> Colours:
        """What the players see: `colours`, and the empty cells around each clue that is met."""
        return with_implied_empties(self.puzzle, self.colours)

    @property
    def position(self) -> Position:
        return Position(self.puzzle, self.colours, is_black_on_white=True)

    @property
    def position_to_hint(self) -> Position:
        """The position to find a hint in. Implied empties count only if there is no mistake."""
        return self.position if self.mistakes else replace(self.position, progress=self.shown)

    @property
    def mistakes(self) -> int:
        return sum(is_filled != self._is_filled(cell) for cell, is_filled in self.colours.items())

    @property
    def is_solved(self) -> bool:
        """Whether the filled cells make the picture. The empty ones may be left open."""
        filled = [cell for cell, is_filled in self.colours.items() if is_filled]
        is_complete = len(filled) == "".join(self.solution).count(FILLED)
        return bool(self.colours) and is_complete and all(map(self._is_filled, filled))

    @property
    def percent(self) -> int:
        """How much of the board is coloured, leaving aside the cells that its zeros give away."""
        given, cells = len(with_implied_empties(self.puzzle, {})), len("".join(self.solution))
        return 100 * (len(self.shown) - given) // max(1, cells - given)

    @property
    def seconds(self) -> int:
        """How long a finished game took. Only the daily, which is a race, counts time away."""
        away = 0 if self.day else self.seconds_away
        return round((self.ended_at or 0) - self.started_at - away)

    def scores(self) -> list[tuple[int, int]]:
        """Return each player with the number of cells that they coloured correctly, most first."""
        painted = self._painted.items()
        right = (player for cell, (colour, player) in painted if colour == self._is_filled(cell))
        counts = dict.fromkeys(self.helpers, 0) | Counter(right)
        return [each for each in Counter(counts).most_common() if each[0] != NOBODY]

    def count_coloured_by(self, player: int) -> int:
        return sum(painter == player for _, painter in self._painted.values())

    # Moves

    def paint(
        self, player: int, strokes: Iterable[Stroke], now: float, corner: Cell | None = None
    ) -> Self:
        """Make a move. A cell that already has its new colour stays with whoever coloured it."""
        self._check_not_over()
        changes = tuple(
            (cell, brush)
            for cell, brush in dict(strokes).items()
            if self.puzzle.whole.holds(cell) and Brush.of(self.colours.get(cell)) is not brush
        )
        if not changes:
            return self
        is_followed = self.hint_for(player) and not self.pending_hint(player)
        play = self._with_hint(player, None) if is_followed else self
        helpers = tuple(dict.fromkeys((player, *self.helpers)))[:_MAX_HELPERS_KEPT]
        moves = *self.moves, Move(player, changes, corner)
        return replace(play, helpers=helpers)._with_moves(moves, now)

    def clear(self, player: int, now: float, is_moderator: bool = False) -> Self:
        """Erase the whole board, as one move that can be undone."""
        self.check_can_manage(player, is_moderator)
        strokes = ((cell, Brush.ERASE) for cell in self.colours)
        return replace(self, own_hints=()).paint(player, strokes, now)

    def last_move(self, player: int) -> Move | None:
        """Return the player's latest move that others have not wholly painted over."""
        painted_over: set[Cell] = set()
        for move in reversed(self.moves):
            if move.player != player:
                painted_over.update(move.cells)
            elif not painted_over.issuperset(move.cells):
                return move
        return None

    def undo(self, player: int, name: str, now: float) -> Self:
        """Take back the player's last move if it has this name, so a doubled press undoes one."""
        self._check_not_over()
        if not (move := self.last_move(player)):
            raise InputError("puzzle-nothing-to-undo")
        if move.name != name:
            return self
        moves = tuple(each for each in self.moves if each is not move)
        # Someone else's mistake that the move had covered must not come back.
        revived = tuple(
            (cell, Brush.ERASE)
            for cell, (is_filled, painter) in _replay((*self.merged, *moves)).items()
            if painter != player and self.colours.get(cell) != is_filled != self._is_filled(cell)
        )
        return self._with_moves((*moves, Move(NOBODY, revived)) if revived else moves, now)

    def give_up(self, player: int, now: float, is_moderator: bool = False) -> Self:
        self._check_not_over()
        self.check_can_manage(player, is_moderator)
        return replace(self, ended_at=now)

    def check_can_manage(self, player: int, is_moderator: bool) -> None:
        """Raise `InputError` unless the player may start over or give up."""
        if not (is_moderator or self.host in (player, NOBODY)):
            raise InputError("puzzle-host-only")

    def resumed(self, now: float) -> Self:
        """Take the time since the last move off the clock."""
        away = self.seconds_away + now - (self.seen_at or self.started_at)
        return self if self.is_over else replace(self, seen_at=now, seconds_away=away)

    # Hints and checks

    def hint_for(self, player: int) -> Hint | None:
        return dict(self.own_hints).get(player)

    def pending_hint(self, player: int) -> Hint | None:
        """Return the player's hint, unless it has been followed."""
        hint = self.hint_for(player)
        if isinstance(hint, WrongCell):
            is_pending = self.colours.get(hint.cell) == (not self._is_filled(hint.cell))
        else:
            is_pending = not self.hinted_colours(hint).items() <= self.shown.items()
        return hint if is_pending else None

    def hinted_colours(self, hint: Hint | None) -> Colours:
        """Return the right colour of each cell that the hint is about."""
        if isinstance(hint, WrongCell):
            return {hint.cell: self._is_filled(hint.cell)}
        return {cell: self._is_filled(cell) for cell in hint.red + hint.black} if hint else {}

    def count_hint(self, hint: Hint) -> Self:
        """Count a hint, if it is about a cell that no hint has been about yet."""
        self._check_not_over()
        new = tuple(cell for cell in self.hinted_colours(hint) if cell not in self.told)
        return replace(self, told=self.told + new, hints=self.hints + 1) if new else self

    def give_hint(self, player: int, hint: Hint) -> Self:
        """Count a hint, and keep it until the player has followed it."""
        play = self.count_hint(hint)
        return play if hint == self.hint_for(player) else play._with_hint(player, hint)

    def count_check(self) -> Self:
        """Count a check as a hint, unless the board is blank or the same as at the last check."""
        self._check_not_over()
        strokes = strokes_of(self.colours)
        if not strokes or set(strokes) == set(self.checked):
            return self
        return replace(self, checked=strokes, hints=self.hints + 1)

    # The `Game` protocol

    @property
    def people(self) -> frozenset[int]:
        players = (move.player for move in (*self.merged, *self.moves))
        return frozenset({self.host, *players, *self.helpers, *dict(self.own_hints)} - {NOBODY})

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def can_be_reposted(self) -> bool:
        return not self.is_solo

    @property
    def is_only_watched(self) -> bool:
        return not (self.is_solo or self.is_over)

    def removed(self, now: float) -> Self:
        return replace(self, ended_at=self.ended_at or now, is_removed=True)

    def without(self, person: int, now: float) -> Self:
        def anonymise(moves: tuple[Move, ...]) -> tuple[Move, ...]:
            return tuple(replace(m, player=NOBODY) if m.player == person else m for m in moves)

        host = NOBODY if self.host == person else self.host
        play = replace(self, moves=anonymise(self.moves), merged=anonymise(self.merged), host=host)
        helpers = tuple(each for each in self.helpers if each != person)
        return replace(play, helpers=helpers)._with_hint(person, None)

    @cached_property
    def _painted(self) -> dict[Cell, tuple[bool, int]]:
        return _replay((*self.merged, *self.moves))

    def _is_filled(self, cell: Cell) -> bool:
        """Return whether the cell is filled in the solution."""
        return self.solution[cell[0] - 1][cell[1] - 1] == FILLED

    def _with_hint(self, player: int, hint: Hint | None) -> Self:
        others = tuple(each for each in self.own_hints if each[0] != player)
        hints = (*others, (player, hint)) if hint else others
        return replace(self, own_hints=hints[-_MAX_HINTS_KEPT:])

    def _with_moves(self, moves: tuple[Move, ...], now: float) -> Self:
        """Set the moves, merge those too old to undo, and end the game if it is now solved."""
        totals = accumulate(len(move.strokes) for move in reversed(moves[-MAX_UNDO_MOVES:]))
        old = len(moves) - sum(total <= _MAX_UNDO_STROKES for total in totals)
        merged = _merge((*self.merged, *moves[:old])) if old else self.merged
        was_away = now - (self.seen_at or self.started_at) > _MAX_THINKING_SECONDS
        play = self.resumed(now) if was_away else self
        play = replace(play, merged=merged, moves=moves[old:], seen_at=now)
        return replace(play, ended_at=now) if play.is_solved else play

    def _check_not_over(self) -> None:
        if self.is_over:
            raise InputError("puzzle-over")


def is_playable(puzzle: Puzzle) -> bool:
    """Return whether the puzzle fits a pad, and has any cell to fill."""
    return max(puzzle.height, puzzle.width) <= MAX_PLAYABLE_SIDE and any(puzzle.clues().values())


def _replay(moves: Iterable[Move]) -> dict[Cell, tuple[bool, int]]:
    """Return, for each cell that the moves leave coloured, whether it is filled and who did it."""
    painted: dict[Cell, tuple[bool, int]] = {}
    for move in moves:
        for cell, brush in move.strokes:
            if brush is Brush.ERASE:
                painted.pop(cell, None)
            else:
                painted[cell] = brush is Brush.FILLED, move.player
    return painted


def _merge(moves: Iterable[Move]) -> tuple[Move, ...]:
    """Return one move for each player, which together leave the same board."""
    colours_by_player: dict[int, dict[Cell, bool]] = defaultdict(dict)
    for cell, (is_filled, player) in _replay(moves).items():
        colours_by_player[player][cell] = is_filled
    return tuple(Move(player, strokes_of(own)) for player, own in colours_by_player.items())


def strokes_of(colours: Colours) -> tuple[Stroke, ...]:
    return tuple((cell, Brush.of(is_filled)) for cell, is_filled in colours.items())
