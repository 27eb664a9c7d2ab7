"""Simulate a learner's program: a list of decisions, any of which may be made wrongly."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import Any, NamedTuple

from core.concentration.rules import Deal, Transcript
from core.contest.diagnosis.crashes import Fault
from core.contest.files import MAX_SIDE, write_case

UNSET = "?"
"""Stands for any printed value that was never a count: `NaN`, `None`, or leftover memory."""

Rows = list[list[Any]]
Indexes = tuple[int, int, int, int]  # The row and column of both cards.
Count = Any  # A number, unless a mistake made it something else.


class Arrays(IntEnum):
    """What a language does when a program reaches outside an array."""

    ROOMY = auto()  # Nothing, since the array is larger than it need be.
    STRICT = auto()  # It crashes, as Java, Go and Rust do.
    WRAPPING = auto()  # A negative index counts from the end, as in Python.
    SPARSE = auto()  # Only a missing row crashes, and a new count is NaN, as in JavaScript.
    GROWING = auto()  # A new count starts from zero and is printed too, as in PHP.
    FLAT = auto()  # It reads the next row, or whatever lies in memory, as C does.


class Sizes(NamedTuple):
    """The H, W, N and L of a case."""

    height: int
    width: int
    players: int
    length: int


class Pair(NamedTuple):
    """What a program might add for a pair: its rank, or the cards of this turn or of the game."""

    rank: int
    streak: int
    total: int


class Prediction(NamedTuple):
    """What a model prints for one case, and how it ends."""

    lines: tuple[str, ...]
    faults: frozenset[Fault]  # What a language might report, if it left its arrays or its input.
    culprits: frozenset[str]  # The keys or the line of input that such a report might name.
    has_crashed: bool
    is_guess: bool  # Whether it used memory that is not its own, and so may print anything.


@dataclass(frozen=True, eq=False)
class Model:
    """A simulated program. The defaults are right. Players count from 1, and indexes from 0."""

    # Reading
    rows: Callable[[Sizes], int] = lambda sizes: sizes.height
    table: Callable[[Deal], Rows] = lambda deal: [list(row) for row in deal]
    order: str = "abAB"  # How it reads the four numbers of a move.
    moves: Callable[[Sizes], Sequence[int]] = lambda sizes: range(sizes.length)
    # Comparing
    indexes: Callable[[Indexes, Sizes], Indexes] = lambda move, _: move
    compared: Callable[[Indexes], Indexes] = lambda move: move
    matches: Callable[[Any, Any], bool] = lambda first, second: first == second
    clears: Callable[[Rows, Indexes], None] | None = None
    clears_after: tuple[bool, ...] = (True,)  # Here and below, True is a match and False a miss.
    # Crediting
    slots: Callable[[Sizes], int] = lambda sizes: sizes.players
    keeps_map: bool = False  # Whether a player has no count until they take a pair.
    start: Count = 0
    resets: bool = False  # Whether every count starts again at each move.
    credited: Callable[[int, Sizes], int] = lambda player, _: player
    on_match: Callable[[Count, Pair], Count] = lambda count, _: count + 2
    on_miss: Callable[[Count, Pair], Count] | None = None
    # Passing the turn
    first_player: int = 1
    next_player: Callable[[int, Sizes], int] = lambda player, sizes: player % sizes.players + 1
    passes_after: tuple[bool, ...] = (False,)
    restarts_after: tuple[bool, ...] = ()
    stops_after: tuple[bool, ...] = ()
    # Printing
    printed: Callable[[Sizes], Sequence[int]] | None = None  # Whose counts, if not all.
    prints: Callable[[list[Count]], Sequence[Count]] = lambda counts: counts

    def run(self, game: Transcript, arrays: Arrays = Arrays.ROOMY) -> Prediction:
        return _Execution(self, game, arrays).run()

    def trace(self, game: Transcript, arrays: Arrays = Arrays.ROOMY) -> list[object]:
        """Return each move's player, result and new count, until the end or a crash."""
        (execution := _Execution(self, game, arrays)).run()
        return execution.trace

    def combined(self, other: "Model") -> "Model | None":
        """Return a model with the mistakes of both, or None if they change the same decision."""
        right = vars(RIGHT)
        changes = {name: made for name, made in vars(other).items() if made != right[name]}
        is_free = all(getattr(self, name) == right[name] for name in changes)
        return replace(self, **changes) if is_free else None


RIGHT = Model()


class _CrashError(Exception):
    """The simulated program crashed."""


class _Execution:
    """One model playing one game, with one language's arrays."""

    def __init__(self, model: Model, game: Transcript, arrays: Arrays) -> None:
        self._model, self._game, self._arrays = model, game, arrays
        self._sizes = Sizes(len(game.deal), len(game.deal[0]), game.players, len(game.moves))
        self._rows, self._slots = model.table(game.deal), model.slots(self._sizes)
        players = () if model.keeps_map else range(1, self._slots + 1)
        self._counts: dict[int, Count] = dict.fromkeys(players, model.start)
        self._checks_bounds = arrays in (Arrays.STRICT, Arrays.WRAPPING)
        self._faults, self._culprits, self._is_guess = set[Fault](), set[str](), False
        self.trace: list[object] = []

    def run(self) -> Prediction:
        model, counts, has_crashed = self._model, [], True
        with suppress(_CrashError):
            self._play()
            for player in model.printed(self._sizes) if model.printed else self._stored_players():
                counts.append(self._counts[self._slot(player)])
            has_crashed = False
        lines = map(str, model.prints(counts) if counts and UNSET not in counts else counts)
        faults, culprits = frozenset(self._faults), frozenset(self._culprits)
        return Prediction(tuple(lines), faults, culprits, has_crashed, self._is_guess)

    def _play(self) -> None:
        model, sizes, counts = self._model, self._sizes, self._counts
        if (rows := model.rows(sizes)) != sizes.height:
            self._culprits.update(write_case(self._game).splitlines()[rows + 1 : rows + 2])
            self._fault(Fault.END, Fault.NUMBER, Fault.LINE, is_fatal=True)
        places = [model.order.index(name) for name in "abAB"]
        player, streak, total = model.first_player, 0, 0
        for number in model.moves(sizes):
            if model.resets:
                counts.update(dict.fromkeys(counts, model.start))
            numbers = self._move(number)
            a, b, c, d = (numbers[place] - 1 for place in places)
            indexes = model.indexes((a, b, c, d), sizes)
            a, b, c, d = model.compared(indexes)
            first, second = self._card(a, b), self._card(c, d)
            is_match, credited = model.matches(first, second), model.credited(player, sizes)
            streak, total = streak + 2 * is_match, total + 2 * is_match
            if gain := model.on_match if is_match else model.on_miss:
                if model.keeps_map:
                    counts.setdefault(credited, 0)
                if counts[slot := self._slot(credited)] != UNSET:
                    rank = first if isinstance(first, int) else 0
                    counts[slot] = gain(counts[slot], Pair(rank, streak, total))
            if model.clears and is_match in model.clears_after:
                try:
                    model.clears(self._rows, indexes)
                except IndexError:
                    self._fault(Fault.CARD, is_fatal=self._checks_bounds)
            self.trace.append((credited, is_match, counts.get(credited, 0)))
            if is_match in model.stops_after:
                return
            if is_match in model.restarts_after:
                player = model.first_player
            if is_match in model.passes_after:
                player, streak = model.next_player(player, sizes), 0

    def _move(self, number: int) -> tuple[int, ...]:
        if number >= self._sizes.length:
            self._fault(Fault.END, is_fatal=self._checks_bounds or self._arrays is Arrays.SPARSE)
            number = -1  # A failed `scanf` leaves the last move in its variables.
        first, second = self._game.moves[number]
        return first + second

    def _card(self, row: int, column: int) -> Any:
        """Return what the model finds at a row and column, which may be off the table."""
        rows, arrays = self._rows, self._arrays
        has_row = 0 <= row < len(rows)
        if has_row and 0 <= column < len(rows[row]):
            return rows[row][column]
        if arrays is Arrays.WRAPPING:
            with suppress(IndexError):
                return rows[row][column]
        is_fatal = self._checks_bounds or (arrays is Arrays.SPARSE and not has_row)
        self._fault(Fault.CARD, is_fatal=is_fatal)
        # A roomy array is often only as large as the constraints ask.
        self._is_guess |= arrays is Arrays.ROOMY and max(row, column) == MAX_SIDE
        if arrays is not Arrays.FLAT:
            return 0
        row, column = divmod(row * self._sizes.width + column, self._sizes.width)
        is_inside = 0 <= row < len(rows) and column < len(rows[row])
        return rows[row][column] if is_inside else float("nan")

    def _slot(self, player: int) -> int:
        """Return where the player's count is kept, even if there is no such player."""
        if 1 <= player <= self._slots and player in self._counts:
            return player
        wraps = self._arrays is Arrays.WRAPPING and -self._slots < player < 1
        self._culprits |= {str(player), str(player - 1)}
        self._fault(Fault.PLAYER, Fault.KEY, is_fatal=self._checks_bounds and not wraps)
        if wraps:
            player += self._slots
        is_unset = self._arrays in (Arrays.SPARSE, Arrays.FLAT)
        self._counts.setdefault(player, UNSET if is_unset else 0)
        return player

    def _stored_players(self) -> Sequence[int]:
        """Return the players in the array of counts, which in some languages grows."""
        if self._arrays is Arrays.GROWING or self._model.keeps_map:
            return list(self._counts)
        if self._arrays is Arrays.SPARSE:
            return sorted(player for player in self._counts if player > 0)
        return range(1, self._slots + 1)

    def _fault(self, *faults: Fault, is_fatal: bool) -> None:
        """Record an access out of bounds, and crash if it `is_fatal`."""
        self._faults |= {Fault.INDEX, *faults}  # The input, too, may be kept in an array.
        if is_fatal:
            raise _CrashError
        self._is_guess |= self._arrays is Arrays.FLAT
