"""Simulate a learner's program: a list of decisions, any of which may be made wrongly."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from enum import Enum, auto
from typing import Any, NamedTuple

from core.concentration.rules import Deal, Transcript
from core.contest.constraints import MAX_SIDE
from core.contest.diagnosis.crashes import Fault

UNSET = "?"
"""Stands for any printed value that was never a count: `NaN`, `None`, or leftover memory."""
TAKEN = -1
"""Marks a card that has left the table."""

_OFF_ARRAY = frozenset({Fault.INDEX})
_NO_SUCH_PLAYER = frozenset({Fault.INDEX, Fault.KEY})
# A program that keeps its input in a list of lines runs off that list.
_PAST_INPUT = frozenset({Fault.END, Fault.INDEX})
_MISREAD = frozenset({Fault.END, Fault.INDEX, Fault.NUMBER, Fault.LINE})

Rows = list[list[Any]]
Indexes = tuple[int, int, int, int]
"""The row and column of both cards."""
Count = Any
"""A number, unless a mistake made it something else."""


class Arrays(Enum):
    """What a language does when a program reaches outside an array."""

    ROOMY = auto()
    """Nothing, since the array is larger than it need be."""
    STRICT = auto()
    """It crashes, as Java, Go and Rust do."""
    WRAPPING = auto()
    """A negative index counts from the end, as in Python."""
    SPARSE = auto()
    """Only a missing row crashes, and a new count is `NaN`, as in JavaScript."""
    GROWING = auto()
    """A new count starts from zero and is printed too, as in PHP."""
    FLAT = auto()
    """It reads the next row, or whatever lies in memory, as C does."""


class Sizes(NamedTuple):
    """The H, W, N and L of a case."""

    height: int
    width: int
    players: int
    length: int


class Pair(NamedTuple):
    """The values that a program might add to a count after a move."""

    rank: int
    streak: int
    """The cards taken in this turn, these two included."""
    total: int
    """The cards taken by everyone, these two included."""


class MoveResult(NamedTuple):
    """Who a model credits with one move, whether it saw a match, and that player's new count."""

    player: int
    is_match: bool
    cards: str


class Prediction(NamedTuple):
    """What a model prints for one case, and how it ends."""

    lines: tuple[str, ...]
    faults: frozenset[Fault]
    """What a language might report, if the program left its arrays or its input."""
    has_crashed: bool
    is_guess: bool
    """Whether it used memory that is not its own, and so may really print anything."""


@dataclass(frozen=True, eq=False)
class Model:
    """A simulated program. The defaults are right. Players count from 1, and indexes from 0."""

    # Reading
    misreads: Callable[[Sizes], bool] = lambda _: False
    """Whether it takes one kind of line for another, after which nothing can be foreseen."""
    table: Callable[[Deal], Rows] = lambda deal: [list(row) for row in deal]
    order: str = "abAB"
    """The order in which it reads the four numbers of a move."""
    moves: Callable[[Sizes], Sequence[int]] = lambda sizes: range(sizes.length)
    # Indexing
    indexes: Callable[[Indexes, Sizes], Indexes] = lambda move, _: move
    # Comparing
    compared: Callable[[Indexes], Indexes] | None = None
    """The cards that it looks at, if not those of the move."""
    matches: Callable[[Any, Any], bool] = lambda first, second: first == second
    clears: Callable[[Rows, Indexes], None] | None = None
    clears_after: tuple[bool, ...] = (True,)
    # Crediting
    slots: Callable[[Sizes], int] = lambda sizes: sizes.players
    start: Count = 0
    credited: Callable[[int, Sizes], int] = lambda player, _: player
    on_match: Callable[[Count, Pair], Count] = lambda count, _: count + 2
    on_miss: Callable[[Count, Pair], Count] | None = None
    # Passing the turn
    first_player: int = 1
    next_player: Callable[[int, Sizes], int] = lambda player, sizes: player % sizes.players + 1
    passes_after: tuple[bool, ...] = (False,)
    """Whether a match, a miss or both end the turn."""
    restarts_after_match: bool = False
    passes_from_move: bool = False
    """Whether it finds the next player from the move's number, instead of the last player's."""
    stops_after: tuple[bool, ...] = ()
    # Printing
    printed: Callable[[Sizes], Sequence[int]] | None = None
    """The players whose counts are printed, if not all that it keeps."""
    prints: Callable[[list[Count]], Sequence[Count]] = lambda counts: counts

    def run(self, transcript: Transcript, arrays: Arrays = Arrays.ROOMY) -> Prediction:
        return _Execution(self, transcript, arrays).run()

    def move_results(self, game: Transcript, arrays: Arrays = Arrays.ROOMY) -> Iterator[MoveResult]:
        """Yield the result of each move, until the game ends or the model crashes."""
        execution = _Execution(self, game, arrays)
        with suppress(_CrashError):
            for player, is_match in execution.play():
                yield MoveResult(player, is_match, str(execution.counts.get(player, 0)))

    def combined(self, other: "Model") -> "Model | None":
        """Return a model with the mistakes of both, or None if they change the same decision."""
        changes = other._changes()
        return None if changes.keys() & self._changes().keys() else replace(self, **changes)

    def _changes(self) -> dict[str, Any]:
        decisions = {field: getattr(self, field.name) for field in fields(self)}
        return {field.name: made for field, made in decisions.items() if made != field.default}


RIGHT = Model()


class _CrashError(Exception):
    """The simulated program crashed."""


class _Execution:
    """One model playing one game, with one language's arrays."""

    def __init__(self, model: Model, transcript: Transcript, arrays: Arrays) -> None:
        deal = transcript.deal
        self._model, self._transcript, self._arrays = model, transcript, arrays
        self._sizes = Sizes(len(deal), len(deal[0]), transcript.players, len(transcript.moves))
        self._rows, self._slots = model.table(deal), model.slots(self._sizes)
        self.counts: dict[int, Count] = dict.fromkeys(range(1, self._slots + 1), model.start)
        self._checks_bounds = arrays in (Arrays.STRICT, Arrays.WRAPPING)
        self._faults: frozenset[Fault] = frozenset()
        self._is_guess = False

    def run(self) -> Prediction:
        model, counts, has_crashed = self._model, [], False
        try:
            for _ in self.play():
                pass
            for player in model.printed(self._sizes) if model.printed else self._stored_players():
                counts.append(self.counts[self._slot(player)])
        except _CrashError:
            has_crashed = True
        if counts and UNSET not in counts:
            counts = list(model.prints(counts))
        return Prediction(tuple(map(str, counts)), self._faults, has_crashed, self._is_guess)

    def play(self) -> Iterator[tuple[int, bool]]:
        """Play the moves, yielding who was credited with each and whether it matched."""
        model, sizes = self._model, self._sizes
        if model.misreads(sizes):
            self._fault(_MISREAD, is_fatal=True)
        places = [model.order.index(name) for name in "abAB"]
        player, streak, total = model.first_player, 0, 0
        for number in model.moves(sizes):
            numbers = self._move(number)
            a, b, c, d = (numbers[place] - 1 for place in places)
            indexes = model.indexes((a, b, c, d), sizes)
            a, b, c, d = model.compared(indexes) if model.compared else indexes
            first, second = self._card(a, b), self._card(c, d)
            is_match, credited = model.matches(first, second), model.credited(player, sizes)
            if is_match:
                streak, total = streak + 2, total + 2
            if gain := model.on_match if is_match else model.on_miss:
                slot = self._slot(credited)
                if self.counts[slot] != UNSET:
                    pair = Pair(first if isinstance(first, int) else 0, streak, total)
                    self.counts[slot] = gain(self.counts[slot], pair)
            if model.clears and is_match in model.clears_after:
                try:
                    model.clears(self._rows, indexes)
                except IndexError:
                    self._fault(_OFF_ARRAY, is_fatal=self._checks_bounds)
            yield credited, is_match
            if is_match in model.stops_after:
                return
            if is_match and model.restarts_after_match:
                player = model.first_player
            if is_match in model.passes_after:
                last = number + 1 if model.passes_from_move else player
                player, streak = model.next_player(last, sizes), 0

    def _move(self, number: int) -> tuple[int, ...]:
        moves = self._transcript.moves
        if number >= len(moves):
            self._fault(_PAST_INPUT, is_fatal=self._checks_bounds or self._arrays is Arrays.SPARSE)
            number = -1  # A failed `scanf` leaves the last move in its variables.
        first, second = moves[number]
        return first + second

    def _card(self, row: int, column: int) -> Any:
        """Return what the model finds at a row and column, which may be off the table."""
        rows, arrays = self._rows, self._arrays
        has_row = 0 <= row < len(rows)
        if has_row and 0 <= column < len(rows[row]):
            return rows[row][column]
        if arrays is Arrays.WRAPPING and -len(rows) <= row < len(rows):
            self._fault(_OFF_ARRAY, is_fatal=not -len(rows[row]) <= column < len(rows[row]))
            return rows[row][column]
        is_fatal = self._checks_bounds or (arrays is Arrays.SPARSE and not has_row)
        self._fault(_OFF_ARRAY, is_fatal=is_fatal)
        # A roomy array is often only as large as the constraints ask.
        self._is_guess |= arrays is Arrays.ROOMY and max(row, column) == MAX_SIDE
        if arrays is not Arrays.FLAT:
            return 0
        row, column = divmod(row * self._sizes.width + column, self._sizes.width)
        is_inside = 0 <= row < len(rows) and column < len(rows[row])
        return rows[row][column] if is_inside else float("nan")

    def _slot(self, player: int) -> int:
        """Return where the player's count is kept, even if there is no such player."""
        if 1 <= player <= self._slots:
            return player
        wraps = self._arrays is Arrays.WRAPPING and -self._slots < player < 1
        self._fault(_NO_SUCH_PLAYER, is_fatal=self._checks_bounds and not wraps)
        if wraps:
            return player + self._slots
        is_unset = self._arrays in (Arrays.SPARSE, Arrays.FLAT)
        self.counts.setdefault(player, UNSET if is_unset else 0)
        return player

    def _stored_players(self) -> Sequence[int]:
        """Return the players in the array of counts, which in some languages grows."""
        if self._arrays is Arrays.GROWING:
            return list(self.counts)
        if self._arrays is Arrays.SPARSE:
            return sorted(player for player in self.counts if player > 0)
        return range(1, self._slots + 1)

    def _fault(self, faults: frozenset[Fault], *, is_fatal: bool) -> None:
        """Record an access out of bounds, and crash if it `is_fatal`."""
        self._faults |= faults
        self._is_guess |= self._arrays is Arrays.FLAT
        if is_fatal:
            raise _CrashError
