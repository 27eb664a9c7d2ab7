"""A solution as a list of decisions, and what it prints when some of them are made wrongly."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from enum import Enum, auto
from typing import Any, NamedTuple

from core.concentration.rules import Deal, Transcript
from core.contest.constraints import MAX_SIDE
from core.contest.diagnosis.crashes import Fault

UNSET = "?"
"""Stands for any printed value that was never a count: `NaN`, `None`, or leftover memory."""
TAKEN = -1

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
    height: int
    width: int
    players: int
    length: int


class Pair(NamedTuple):
    """What a program might add to a count."""

    rank: int
    streak: int
    """The cards taken in this turn, these two included."""
    total: int
    """The cards taken by everyone, these two included."""


class Outcome(NamedTuple):
    """What a program made of one move: who moved, and how many cards it then has for them."""

    player: int
    is_match: bool
    cards: str


class Prediction(NamedTuple):
    lines: tuple[str, ...]
    faults: frozenset[Fault]
    """What a language might report, if the program left its arrays or its input."""
    has_crashed: bool
    is_guess: bool
    """It read or wrote memory that is not its own, so it may print anything."""


@dataclass(frozen=True, eq=False)
class Program:
    """The defaults are the right solution. Players count from 1, and indexes from 0."""

    # Reading
    misreads: Callable[[Sizes], bool] = lambda _: False
    """Whether it takes one kind of line for another, after which nothing can be foreseen."""
    table: Callable[[Deal], Rows] = lambda deal: [list(row) for row in deal]
    order: str = "abAB"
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

    def outcomes(self, transcript: Transcript, arrays: Arrays = Arrays.ROOMY) -> list[Outcome]:
        """One for each move that it gets through."""
        execution, outcomes = _Execution(self, transcript, arrays), []
        try:
            for player, is_match in execution.play():
                outcomes.append(Outcome(player, is_match, str(execution.counts.get(player, 0))))
        except _CrashError:
            pass
        return outcomes

    def combined(self, other: "Program") -> "Program | None":
        """With the mistakes of both, unless they change the same decision."""
        changes = other._changes()
        return None if changes.keys() & self._changes().keys() else replace(self, **changes)

    def _changes(self) -> dict[str, Any]:
        decisions = {field: getattr(self, field.name) for field in fields(self)}
        return {field.name: made for field, made in decisions.items() if made != field.default}


RIGHT = Program()

_OFF_ARRAY = frozenset({Fault.INDEX})
_NO_SUCH_PLAYER = frozenset({Fault.INDEX, Fault.KEY})
# A program that keeps its input in a list of lines runs off that list.
_PAST_INPUT = frozenset({Fault.END, Fault.INDEX})
_MISREAD = frozenset({Fault.END, Fault.INDEX, Fault.NUMBER, Fault.LINE})


class _CrashError(Exception):
    pass


class _Execution:
    def __init__(self, program: Program, transcript: Transcript, arrays: Arrays) -> None:
        deal = transcript.deal
        self._program, self._transcript, self._arrays = program, transcript, arrays
        self._sizes = Sizes(len(deal), len(deal[0]), transcript.players, len(transcript.moves))
        self._rows, self._slots = program.table(deal), program.slots(self._sizes)
        self.counts: dict[int, Count] = dict.fromkeys(range(1, self._slots + 1), program.start)
        self._faults: frozenset[Fault] = frozenset()
        self._is_guess = False

    def run(self) -> Prediction:
        program, counts, has_crashed = self._program, [], False
        try:
            for _ in self.play():
                pass
            for player in program.printed(self._sizes) if program.printed else self._kept():
                counts.append(self.counts[self._slot(player)])
        except _CrashError:
            has_crashed = True
        if counts and UNSET not in counts:
            counts = list(program.prints(counts))
        return Prediction(tuple(map(str, counts)), self._faults, has_crashed, self._is_guess)

    def play(self) -> Iterator[tuple[int, bool]]:
        """After each move, who was credited with it and whether it matched."""
        program, sizes = self._program, self._sizes
        if program.misreads(sizes):
            self._stray(_MISREAD, is_fatal=True)
        places = [program.order.index(name) for name in "abAB"]
        player, streak, total = program.first_player, 0, 0
        for number in program.moves(sizes):
            numbers = self._move(number)
            a, b, c, d = (numbers[place] - 1 for place in places)
            indexes = program.indexes((a, b, c, d), sizes)
            a, b, c, d = program.compared(indexes) if program.compared else indexes
            first, second = self._card(a, b), self._card(c, d)
            is_match, credited = program.matches(first, second), program.credited(player, sizes)
            if is_match:
                streak, total = streak + 2, total + 2
            if gain := program.on_match if is_match else program.on_miss:
                slot = self._slot(credited)
                if self.counts[slot] != UNSET:
                    pair = Pair(first if isinstance(first, int) else 0, streak, total)
                    self.counts[slot] = gain(self.counts[slot], pair)
            if program.clears and is_match in program.clears_after:
                try:
                    program.clears(self._rows, indexes)
                except IndexError:
                    self._stray(_OFF_ARRAY, is_fatal=self._is_checked)
            yield credited, is_match
            if is_match in program.stops_after:
                return
            if is_match and program.restarts_after_match:
                player = program.first_player
            if is_match in program.passes_after:
                last = number + 1 if program.passes_from_move else player
                player, streak = program.next_player(last, sizes), 0

    @property
    def _is_checked(self) -> bool:
        return self._arrays in (Arrays.STRICT, Arrays.WRAPPING)

    def _move(self, number: int) -> tuple[int, ...]:
        moves = self._transcript.moves
        if number >= len(moves):
            self._stray(_PAST_INPUT, is_fatal=self._is_checked or self._arrays is Arrays.SPARSE)
            number = -1  # A failed `scanf` leaves the last move in its variables.
        first, second = moves[number]
        return first + second

    def _card(self, row: int, column: int) -> Any:
        rows, arrays = self._rows, self._arrays
        has_row = 0 <= row < len(rows)
        if has_row and 0 <= column < len(rows[row]):
            return rows[row][column]
        if arrays is Arrays.WRAPPING and -len(rows) <= row < len(rows):
            self._stray(_OFF_ARRAY, is_fatal=not -len(rows[row]) <= column < len(rows[row]))
            return rows[row][column]
        self._stray(
            _OFF_ARRAY, is_fatal=self._is_checked or (arrays is Arrays.SPARSE and not has_row)
        )
        # A roomy array is often only as large as the constraints ask.
        self._is_guess |= arrays is Arrays.ROOMY and max(row, column) == MAX_SIDE
        if arrays is not Arrays.FLAT:
            return 0
        row, column = divmod(row * self._sizes.width + column, self._sizes.width)
        is_inside = 0 <= row < len(rows) and column < len(rows[row])
        return rows[row][column] if is_inside else float("nan")

    def _slot(self, player: int) -> int:
        """Where the player's count is kept."""
        if 1 <= player <= self._slots:
            return player
        wraps = self._arrays is Arrays.WRAPPING and -self._slots < player < 1
        self._stray(_NO_SUCH_PLAYER, is_fatal=self._is_checked and not wraps)
        if wraps:
            return player + self._slots
        is_unset = self._arrays in (Arrays.SPARSE, Arrays.FLAT)
        self.counts.setdefault(player, UNSET if is_unset else 0)
        return player

    def _kept(self) -> Sequence[int]:
        """The players in the array of counts, which in some languages grows."""
        if self._arrays is Arrays.GROWING:
            return list(self.counts)
        if self._arrays is Arrays.SPARSE:
            return sorted(player for player in self.counts if player > 0)
        return range(1, self._slots + 1)

    def _stray(self, faults: frozenset[Fault], *, is_fatal: bool) -> None:
        self._faults |= faults
        self._is_guess |= self._arrays is Arrays.FLAT
        if is_fatal:
            raise _CrashError
