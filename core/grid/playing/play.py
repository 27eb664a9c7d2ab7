"""A grid puzzle being played: the puzzle and the list of moves. The rest is derived."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import accumulate, takewhile
from operator import is_not
from typing import ClassVar, NamedTuple, Self

from core.cells import Cell
from core.errors import InputError
from core.game import Game
from core.grid.explaining.hints import Hint, WrongCell
from core.grid.playing.clues import with_empties
from core.grid.playing.moves import Brush, Move, Stroke, merge, replay, strokes_of
from core.grid.position import Position
from core.grid.puzzle import RED, Colours, Level, Picture, Puzzle, colours_of

MAX_PLAYABLE_SIDE = 15
NOBODY = 0
"""Stands in for a player who asked to be forgotten, and is credited with pasted progress."""
MOVES_TO_UNDO = 50
STROKES_TO_UNDO = MAX_PLAYABLE_SIDE**2
"""Moves beyond either limit are merged, so that a press never costs more as a game goes on."""
_HINTS_KEPT = 10


class Fresh(NamedTuple):
    """A puzzle that was made to be played."""

    puzzle: Puzzle
    solution: Picture
    level: Level
    artwork: str | None = None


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
    brush: Brush = Brush.FILLED
    """Unused, but stored by the first release, where all players shared one brush."""
    hints: int = 0
    advice: Hint | Checked | None = None
    """Stored by the first two releases, where all players shared one hint until the next move."""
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
    """Unused, but stored by the second release, where a pad took its puzzle's own colours."""
    artwork: str | None = None
    """The key of the gallery's picture that it hides."""
    challenge: str | None = None
    """The key of the challenge that it answers."""
    is_removed: bool = False
    """Whether it was taken down, so that its picture must not be shown."""
    own_hints: tuple[tuple[int, Hint], ...] = ()
    """Each player's latest, until they have followed it and moved on."""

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
            merged=(Move(NOBODY, strokes_of(position.progress)),),
        )
        return play.ended_if_solved(now)

    @cached_property
    def _painted(self) -> dict[Cell, tuple[bool, int]]:
        return replay((*self.merged, *self.moves))

    @cached_property
    def colours(self) -> Colours:
        return {cell: red for cell, (red, _) in self._painted.items()}

    @cached_property
    def shown(self) -> Colours:
        """What the players see. They need not mark the empty cells around a clue that is met."""
        return with_empties(self.puzzle, self.colours)

    @property
    def position(self) -> Position:
        return Position(self.puzzle, self.colours, is_black_on_white=True)

    @property
    def position_to_hint(self) -> Position:
        """A mistake makes false empty cells around it, and a hint must point at the mistake."""
        return self.position if self.mistakes else replace(self.position, progress=self.shown)

    @property
    def mistakes(self) -> int:
        return sum(is_filled != self._is_filled(cell) for cell, is_filled in self.colours.items())

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def is_at_rest(self) -> bool:
        return not self.is_solo

    @property
    def is_only_watched(self) -> bool:
        return not (self.is_solo or self.is_over)

    @property
    def is_full(self) -> bool:
        return len(self.shown) == self.puzzle.height * self.puzzle.width

    @property
    def is_solved(self) -> bool:
        """The red cells make the picture, so the black ones may be left open."""
        reds = [cell for cell, red in self.colours.items() if red]
        return (
            bool(self.colours)
            and len(reds) == "".join(self.solution).count(RED)
            and all(map(self._is_filled, reds))
        )

    @property
    def people(self) -> frozenset[int]:
        players = (move.player for move in (*self.merged, *self.moves))
        return frozenset({self.host, *players, *dict(self.own_hints)} - {NOBODY})

    def finds(self) -> list[tuple[int, int]]:
        """Each player and the number of right cells that they coloured, most first."""
        right = colours_of(self.solution)
        finders = (player for cell, (red, player) in self._painted.items() if red == right[cell])
        return Counter(player for player in finders if player != NOBODY).most_common()

    def cells_coloured_by(self, player: int) -> int:
        return sum(painter == player for _, painter in self._painted.values())

    def last_move(self, player: int) -> Move | None:
        """The one to undo. A move that others have wholly painted over is passed by."""
        painted_over: set[Cell] = set()
        for move in reversed(self.moves):
            if move.player != player:
                painted_over.update(dict(move.strokes))
            elif dict(move.strokes).keys() - painted_over:
                return move
        return None

    def missed_by(self, player: int) -> list[Move]:
        """Others' moves since this player's last but one, since a pad shows them a tap late."""
        own = [number for number, move in enumerate(self.moves) if move.player == player]
        since = own[-2] if len(own) > 1 else 0
        return [move for move in self.moves[since:] if move.player not in (player, NOBODY)]

    def last_to_change(self, cell: Cell) -> int:
        latest_first = reversed((*self.merged, *self.moves))
        return next((move.player for move in latest_first if cell in move.cells), NOBODY)

    def was_cleared_by(self, move: Move) -> bool:
        """Whether that move took several cells away, and left none."""
        if len(move.strokes) < 2 or any(brush is not Brush.ERASE for _, brush in move.strokes):
            return False
        return not replay((*self.merged, *takewhile(partial(is_not, move), self.moves), move))

    def is_run_by(self, player: int, is_moderator: bool) -> bool:
        return is_moderator or self.host in (player, NOBODY)

    def hint_for(self, player: int) -> Hint | None:
        shared = None if isinstance(self.advice, Checked) else self.advice
        return dict(self.own_hints).get(player, shared)

    def open_hint(self, player: int) -> Hint | None:
        """The player's hint, unless it has been followed."""
        hint = self.hint_for(player)
        if isinstance(hint, WrongCell):
            is_open = self.colours.get(hint.cell) == (not self._is_filled(hint.cell))
        else:
            is_open = not self.colours_from(hint).items() <= self.shown.items()
        return hint if is_open else None

    def colours_from(self, hint: Hint | None) -> dict[Cell, bool]:
        if isinstance(hint, WrongCell):
            return {hint.cell: self._is_filled(hint.cell)}
        return dict(hint.colours) if hint else {}

    def paint(
        self, player: int, strokes: Iterable[Stroke], now: float, corner: Cell | None = None
    ) -> Self:
        """Cells that already look that way are left to whoever got there first."""
        self._check_going()
        changes = tuple(
            (cell, brush)
            for cell, brush in dict(strokes).items()
            if self.puzzle.whole.holds(cell) and Brush.of(self.colours.get(cell)) is not brush
        )
        if not changes:
            return self
        is_followed = self.hint_for(player) and not self.open_hint(player)
        play = self._with_hint(player, None) if is_followed else self
        return play._with_moves((*self.moves, Move(player, changes, corner)), now)

    def colour(self, player: int, colours: Colours, now: float) -> Self:
        return self.paint(player, strokes_of(colours), now)

    def clear(self, player: int, now: float, *, is_moderator: bool = False) -> Self:
        self._check_host(player, is_moderator)
        strokes = ((cell, Brush.ERASE) for cell in self.colours)
        return replace(self, own_hints=()).paint(player, strokes, now)

    def undo(self, player: int, now: float, name: str = "") -> Self:
        """Take back this player's latest move. Given its `name`, a doubled press takes back one.

        Someone else's mistake that the move had mended does not come back.
        """
        self._check_going()
        if not (move := self.last_move(player)):
            raise InputError("puzzle-nothing-to-undo")
        if name and name != move.name:
            return self
        moves = tuple(each for each in self.moves if each is not move)
        revived = tuple(
            (cell, Brush.ERASE)
            for cell, (is_filled, painter) in replay((*self.merged, *moves)).items()
            if painter != player and self.colours.get(cell) != is_filled != self._is_filled(cell)
        )
        if revived:
            moves += (Move(NOBODY, revived),)
        if not self.is_solo:
            moves += (Move(player, (), undone=tuple(move.cells)),)
        return self._with_moves(moves, now)

    def advised(self, player: int, hint: Hint) -> Self:
        """A hint is charged only if it tells of a cell that no hint has told of before."""
        self._check_going()
        if hint == self.hint_for(player):
            return self
        news = tuple(cell for cell in self.colours_from(hint) if cell not in self.told)
        hints = self.hints + 1 if news else self.hints
        return replace(self._with_hint(player, hint), told=self.told + news, hints=hints)

    def check(self) -> Self:
        """It is charged as a hint, unless the board is blank or as the latest check saw it."""
        self._check_going()
        strokes = strokes_of(self.colours)
        if not strokes or isinstance(self.advice, Checked) or set(strokes) == set(self.checked):
            return self
        return replace(self, checked=strokes, hints=self.hints + 1)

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
        return play._with_hint(person, None)

    def _is_filled(self, cell: Cell) -> bool:
        return self.solution[cell[0] - 1][cell[1] - 1] == RED

    def _with_hint(self, player: int, hint: Hint | None) -> Self:
        others = tuple(each for each in self.own_hints if each[0] != player)
        return replace(self, own_hints=(*others, (player, hint))[-_HINTS_KEPT:] if hint else others)

    def _with_moves(self, moves: tuple[Move, ...], now: float) -> Self:
        latest_first = reversed(moves[-MOVES_TO_UNDO:])
        totals = accumulate(len(move.strokes or move.undone) for move in latest_first)
        old = len(moves) - sum(total <= STROKES_TO_UNDO for total in totals)
        merged = merge((*self.merged, *moves[:old])) if old else self.merged
        return replace(self, merged=merged, moves=moves[old:], advice=None).ended_if_solved(now)

    def _check_host(self, player: int, is_moderator: bool) -> None:
        if not self.is_run_by(player, is_moderator):
            raise InputError("puzzle-host-only")

    def _check_going(self) -> None:
        if self.is_over:
            raise InputError("puzzle-over")


def is_playable(puzzle: Puzzle) -> bool:
    return max(puzzle.height, puzzle.width) <= MAX_PLAYABLE_SIDE
