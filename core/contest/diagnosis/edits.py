"""Building blocks for the wrong programs in `mistakes`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, permutations
from typing import Any

from core.concentration.rules import Deal
from core.contest.diagnosis.model import TAKEN, Indexes, Model, Rows, Sizes

_Change = Callable[[Indexes], Indexes]


def faces(face: Callable[[int, int, int, Deal], Any]) -> Model:
    """Return a model that stores `face(rank, row, column, deal)` for each card."""
    return Model(
        table=lambda deal: [
            [face(rank, row, column, deal) for column, rank in enumerate(ranks)]
            for row, ranks in enumerate(deal)
        ]
    )


def characters(gap: str) -> Model:
    """Return a model that indexes the text of each row, with `gap` between its ranks."""
    return Model(table=lambda deal: [list(gap.join(map(str, row))) for row in deal])


def picking(a: int, b: int, c: int, d: int) -> _Change:
    """Return a change that takes a move's four indexes from these positions in it."""
    return lambda move: (move[a], move[b], move[c], move[d])


def shifted(a: int, b: int, c: int, d: int) -> Model:
    """Return a model that adds these offsets to the four indexes of every move."""
    return Model(indexes=lambda move, _: (move[0] + a, move[1] + b, move[2] + c, move[3] + d))


def one_variable_for_another() -> Iterator[_Change]:
    """Yield each change that uses one of a move's indexes in place of another."""
    for place, other in permutations(range(4), 2):
        yield picking(*(other if each == place else each for each in range(4)))


def in_one_list(place: Callable[[int, int, Sizes], int]) -> Model:
    """Return a model that flattens the table, and finds a card at `place(row, column, sizes)`."""
    return Model(
        table=lambda deal: [[*chain(*deal)]],
        indexes=lambda m, sizes: (0, place(m[0], m[1], sizes), 0, place(m[2], m[3], sizes)),
    )


def other_orders() -> list[str]:
    """Return the wrong orders in which to read a move, the likeliest first."""
    orders = ["aAbB", "abBA", "baAB"]
    for letters in permutations("abAB"):
        order = "".join(letters)
        # Swapping the two cards changes nothing.
        if not {order, order.swapcase()} & {*orders, "abAB", "baBA"}:
            orders.append(order)
    return orders


def both_left_and_equal(first: Any, second: Any) -> bool:
    return bool(first == second != TAKEN)


def clearing(change: _Change, after: tuple[bool, ...] = (True,)) -> tuple[Model, Model]:
    """Return two models that mark cards as taken: two marks match in one, and not in the other."""

    def clear(rows: Rows, move: Indexes) -> None:
        a, b, c, d = change(move)
        rows[a][b] = rows[c][d] = TAKEN

    model = Model(clears=clear, clears_after=after)
    return model, replace(model, matches=both_left_and_equal)


def clear_rank(rows: Rows, move: Indexes) -> None:
    rank = rows[move[0]][move[1]]
    rows[:] = [[TAKEN if each == rank else each for each in row] for row in rows]


def remove_cards(rows: Rows, move: Indexes) -> None:
    del rows[move[0]][move[1]]
    del rows[move[2]][move[3]]


def wrapping_at(size: Callable[[Sizes], int], **others: Any) -> Model:
    """Return a model that goes back to player 1 after player `size(sizes)`."""
    return Model(next_player=lambda player, sizes: player % max(1, size(sizes)) + 1, **others)


def looping(times: Callable[[Sizes], int]) -> Model:
    """Return a model that plays `times(sizes)` moves."""
    return Model(moves=lambda sizes: range(times(sizes)))


def printing(lines: Callable[[Sizes], int]) -> Model:
    """Return a model that prints the first `lines(sizes)` counts."""
    return Model(printed=lambda sizes: range(1, lines(sizes) + 1))
