"""Programs that learners really write. Each is the right one, with a single thing changed."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from core.concentration.rules import Transcript

_RIGHT_ORDER = "abAB"


class Outcome(NamedTuple):
    """What a program made of one move: who moved, and how many cards it then has for them."""

    player: int
    is_match: bool
    cards: int


@dataclass(frozen=True)
class Run:
    output: tuple[int, ...]
    """What it prints where reading past an array's end goes unpunished."""
    outcomes: tuple[Outcome, ...]
    crashes_at: int | None
    """The move at which it first runs off an array, if it does."""


@dataclass(frozen=True)
class Program:
    name: str
    gain: Callable[[int], int] = lambda count: count + 2
    next_player: Callable[[int, int], int] = lambda player, players: player % players + 1
    passes_after: tuple[bool, ...] = (False,)
    """Whether a match, a miss or both end the turn."""
    first_player: int = 1
    order: str = _RIGHT_ORDER
    offset: int = 0
    face: Callable[[int], object] = lambda rank: rank
    moves_dropped: int = 0
    lines_printed: int | None = None

    def run(self, transcript: Transcript) -> Run:
        faces = {
            (row - self.offset, column - self.offset): self.face(rank)
            for row, ranks in enumerate(transcript.deal, 1)
            for column, rank in enumerate(ranks, 1)
        }
        positions = [self.order.index(name) for name in _RIGHT_ORDER]
        counts = dict.fromkeys(range(1, transcript.players + 1), 0)
        player, outcomes, crashes_at = self.first_player, [], None
        for number, move in enumerate(
            transcript.moves[: len(transcript.moves) - self.moves_dropped], 1
        ):
            numbers = move[0] + move[1]
            a, b, c, d = (numbers[position] for position in positions)
            first, second = faces.get((a, b)), faces.get((c, d))
            is_match = first == second
            if first is None or second is None or (is_match and player > transcript.players):
                crashes_at = crashes_at or number
            if is_match:
                counts[player] = self.gain(counts.get(player, 0))
            outcomes.append(Outcome(player, is_match, counts.get(player, 0)))
            if is_match in self.passes_after:
                player = self.next_player(player, transcript.players)
        output = tuple(counts[player] for player in range(1, transcript.players + 1))
        return Run(output[: self.lines_printed], tuple(outcomes), crashes_at)


def _other_orders() -> list[str]:
    """Orders that misread a move, the likeliest first. Swapping the two cards changes nothing."""
    orders = ["aAbB", "abBA", "baAB"]
    for letters in permutations(_RIGHT_ORDER):
        order = "".join(letters)
        if not {order, order.swapcase()} & {*orders, _RIGHT_ORDER, "baBA"}:
            orders.append(order)
    return orders


RIGHT = Program("right")
MISTAKES = (
    Program("pairs", gain=lambda count: count + 1),
    Program("always-passes", passes_after=(False, True)),
    Program("never-passes", passes_after=()),
    Program("second-starts", first_player=2),
    Program("wraps-to-second", next_player=lambda p, n: p + 1 if p < n else 2),
    Program("wraps-to-zero", next_player=lambda p, n: p + 1 if p < n else 0),
    Program("wraps-early", next_player=lambda p, n: p + 1 if p + 1 < n else 1),
    Program("wraps-late", next_player=lambda p, n: p + 1 if p <= n else 1),
    Program("never-wraps", next_player=lambda p, _: p + 1),
    Program("stays-on-last", next_player=lambda p, n: min(p + 1, n)),
    Program("two-players", next_player=lambda p, _: 3 - p),
    Program("two-players", next_player=lambda p, _: 3 - p, lines_printed=2),
    Program("drops-last", moves_dropped=1),
    Program("sets", gain=lambda _: 2),
    Program("swaps", order="baBA"),
    *(Program("order", order=order) for order in _other_orders()),
    Program("from-zero", offset=1),
    Program("first-digit", face=lambda rank: str(rank)[0]),
)
"""Programs that share a name are forms of one mistake."""
