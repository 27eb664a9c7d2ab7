"""The ways of changing a program that the list of mistakes is written in."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import permutations
from typing import Any

from core.concentration.rules import Deal
from core.contest.diagnosis.programs import TAKEN, Indexes, Program, Rows, Sizes

_Change = Callable[[Indexes], Indexes]


def faces(face: Callable[[int, int, int, Deal], Any]) -> Callable[[Deal], Rows]:
    """A table that holds `face(rank, row, column, deal)` for each card."""
    return lambda deal: [
        [face(rank, row, column, deal) for column, rank in enumerate(ranks)]
        for row, ranks in enumerate(deal)
    ]


def flat(deal: Deal) -> list[int]:
    return [rank for row in deal for rank in row]


def characters(gap: str) -> Program:
    return Program(table=lambda deal: [list(gap.join(map(str, row))) for row in deal])


def shifting(*by: int) -> _Change:
    return lambda move: (move[0] + by[0], move[1] + by[1], move[2] + by[2], move[3] + by[3])


def picking(a: int, b: int, c: int, d: int) -> _Change:
    return lambda move: (move[a], move[b], move[c], move[d])


def shifted(*by: int) -> Program:
    shift = shifting(*by)
    return Program(indexes=lambda move, _: shift(move))


def one_variable_for_another() -> Iterator[_Change]:
    for place, other in permutations(range(4), 2):
        yield picking(*(other if each == place else each for each in range(4)))


def in_one_list(place: Callable[[int, int, Sizes], int]) -> Program:
    return Program(
        table=lambda deal: [flat(deal)],
        indexes=lambda m, sizes: (0, place(m[0], m[1], sizes), 0, place(m[2], m[3], sizes)),
    )


def other_orders() -> list[str]:
    """Orders that misread a move, the likeliest first. Swapping the two cards changes nothing."""
    orders = ["aAbB", "abBA", "baAB"]
    for letters in permutations("abAB"):
        order = "".join(letters)
        if not {order, order.swapcase()} & {*orders, "abAB", "baBA"}:
            orders.append(order)
    return orders


def both_left_and_equal(first: Any, second: Any) -> bool:
    return bool(first == second != TAKEN)


def clearing(change: _Change, after: tuple[bool, ...] = (True,)) -> tuple[Program, Program]:
    """Cards marked as taken, by a program that lets two such match and by one that does not."""

    def clear(rows: Rows, move: Indexes) -> None:
        a, b, c, d = change(move)
        rows[a][b] = rows[c][d] = TAKEN

    program = Program(clears=clear, clears_after=after)
    return program, replace(program, matches=both_left_and_equal)


def clear_rank(rows: Rows, move: Indexes) -> None:
    rank = rows[move[0]][move[1]]
    rows[:] = [[TAKEN if each == rank else each for each in row] for row in rows]


def remove(rows: Rows, move: Indexes) -> None:
    del rows[move[0]][move[1]]
    del rows[move[2]][move[3]]


def wrapping_at(size: Callable[[Sizes], int], **others: Any) -> Program:
    return Program(next_player=lambda player, sizes: player % max(1, size(sizes)) + 1, **others)


def looping(times: Callable[[Sizes], int]) -> Program:
    return Program(moves=lambda sizes: range(times(sizes)))


def printing(lines: Callable[[Sizes], int]) -> Program:
    return Program(printed=lambda sizes: range(1, lines(sizes) + 1))
