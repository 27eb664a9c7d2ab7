"""For each decision in a solution, the usual ways to get it wrong."""

import operator
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate, chain, permutations, product
from typing import Any

from core.concentration.rules import Deal, lay_out
from core.contest.diagnosis.model import UNSET, Count, Indexes, Model, Rows, Sizes

_TAKEN = -1
_HEIGHT, _WIDTH, _PLAYERS, _LENGTH = map(operator.attrgetter, Sizes._fields)
_MISREAD_ORDERS = "aAbB abBA baAB aABb aBbA aBAb bAaB bABa bBaA bBAa"
_Change = Callable[[Indexes], Indexes]


def _all_but_one(sizes: Sizes) -> int:
    return sizes.players - 1


def _faces(face: Callable[[int, int, int, Deal], Any]) -> Model:
    """Return a model that stores `face(rank, row, column, deal)` for each card."""
    return Model(
        table=lambda deal: [
            [face(rank, row, column, deal) for column, rank in enumerate(ranks)]
            for row, ranks in enumerate(deal)
        ]
    )


def _shifted(a: int, b: int, c: int, d: int) -> Model:
    return Model(indexes=lambda move, _: (move[0] + a, move[1] + b, move[2] + c, move[3] + d))


def _in_one_list(place: Callable[[int, int, Sizes], int]) -> Model:
    """Return a model that flattens the table, and finds a card at `place(row, column, sizes)`."""
    return Model(
        table=lambda deal: [[*chain(*deal)]],
        indexes=lambda m, sizes: (0, place(m[0], m[1], sizes), 0, place(m[2], m[3], sizes)),
    )


def _clearing(change: _Change, after: tuple[bool, ...] = (True,)) -> list[Model]:
    """Return two models that mark cards as taken: two marks match in one, and not in the other."""

    def clear(rows: Rows, move: Indexes) -> None:
        a, b, c, d = change(move)
        rows[a][b] = rows[c][d] = _TAKEN

    model = Model(clears=clear, clears_after=after)
    return [model, replace(model, matches=_are_left_and_equal)]


def _are_left_and_equal(first: int, second: int) -> bool:
    return first == second != _TAKEN


def _clear_rank(rows: Rows, move: Indexes) -> None:
    rank = rows[move[0]][move[1]]
    rows[:] = [[_TAKEN if each == rank else each for each in row] for row in rows]


def _clearing_or_not(*variants: Model) -> list[Model]:
    """Add variants that also mark taken cards, which does harm once they are the wrong cards."""
    clear = _clearing(lambda move: move)[0].clears
    return [*variants, *(replace(each, clears=clear) for each in variants)]


def _remove_cards(rows: Rows, move: Indexes) -> None:
    del rows[move[0]][move[1]]
    del rows[move[2]][move[3]]


def _without_zeros(counts: list[Count]) -> list[Count]:
    return [*filter(None, counts)]


def _wrapping_at(size: Callable[[Sizes], int], **others: Any) -> Model:
    return Model(next_player=lambda player, sizes: player % max(1, size(sizes)) + 1, **others)


def _looping(times: Callable[[Sizes], int]) -> Model:
    return Model(moves=lambda sizes: range(times(sizes)))


def _printing(lines: Callable[[Sizes], int], **others: Any) -> Model:
    return Model(printed=lambda sizes: range(1, lines(sizes) + 1), **others)


_ONE_FOR_ANOTHER: list[_Change] = [
    operator.itemgetter(*(other if each == place else each for each in range(4)))
    for place, other in permutations(range(4), 2)
]
"""Each way to use one of a move's four numbers in place of another."""

MISTAKES: dict[str, list[Model]] = {
    # Reading
    "sizes-swapped": [
        Model(rows=_WIDTH),
        Model(table=lambda deal: [list(row) for row in lay_out([*chain(*deal)], len(deal))]),
        Model(table=lambda deal: [list(row[: len(deal)]) for row in deal]),
    ],
    "lines-misread": [
        Model(rows=n) for n in (_PLAYERS, lambda s: s.height - 1, lambda s: s.height + 1)
    ],
    "characters": _clearing_or_not(
        Model(table=lambda deal: [list(" ".join(map(str, row))) for row in deal]),
        Model(table=lambda deal: [list("".join(map(str, row))) for row in deal]),
    ),
    "keeps-newline": [_faces(lambda rank, _, c, deal: rank + 0.5 * (c == len(deal[0]) - 1))],
    "one-row": [Model(table=lambda deal: [list(deal[-1])] * len(deal))],
    "table-incomplete": [
        Model(table=lambda deal: [list(row[:-1]) for row in deal]),
        Model(table=lambda deal: [list(row) for row in deal[:-1]]),
        _faces(lambda rank, row, column, _: rank if row and column else 0),
    ],
    # Finding the cards
    "order": _clearing_or_not(*(Model(order=order) for order in _MISREAD_ORDERS.split())),
    "swaps": _clearing_or_not(Model(order="baBA")),
    "from-zero": _clearing_or_not(_shifted(1, 1, 1, 1)),
    "partly-from-zero": _clearing_or_not(
        *(_shifted(*by) for by in product((0, 1), repeat=4) if 0 < sum(by) < 4)
    ),
    "wrong-offset": _clearing_or_not(_shifted(-1, -1, -1, -1), _shifted(2, 2, 2, 2)),
    "wrong-variable": _clearing_or_not(*(Model(compared=each) for each in _ONE_FOR_ANOTHER)),
    "flat-index": _clearing_or_not(
        _in_one_list(lambda row, column, sizes: row * sizes.height + column),
        _in_one_list(lambda row, column, _: (row + 1) * (column + 1) - 1),
        _in_one_list(lambda row, column, _: row + column),
    ),
    # Comparing
    "never-matches": [Model(matches=lambda _, __: False)],
    "always-matches": [Model(matches=lambda _, __: True)],
    "inverted": _clearing_or_not(Model(matches=operator.ne)),
    "first-digit": _clearing_or_not(_faces(lambda rank, *_: str(rank)[0])),
    "two-digits": [Model(matches=lambda first, second: first == second in range(10))],
    "rank-once": [Model(clears=_clear_rank, matches=_are_left_and_equal)],
    "clears-wrong-card": [
        *chain.from_iterable(map(_clearing, _ONE_FOR_ANOTHER)),
        *_clearing(operator.itemgetter(0, 3, 2, 1)),
        *_clearing(operator.itemgetter(1, 0, 3, 2)),
        *_clearing(lambda move: (move[0] + 1, move[1] + 1, move[2] + 1, move[3] + 1)),
    ],
    "clears-misses": _clearing(lambda move: move, (False, True)),
    "removes-cards": [Model(clears=_remove_cards)],
    # Crediting
    "pairs": [Model(on_match=lambda count, _: count + 1)],
    "wrong-amount": [Model(on_match=lambda count, _: count + 4)],
    "adds-rank": [
        Model(on_match=lambda count, pair: count + pair.rank),
        Model(on_match=lambda count, pair: count + 2 * pair.rank),
    ],
    "sets": [Model(on_match=lambda *_: 2)],
    "joins-text": [
        Model(on_match=lambda count, _: f"{count}2"),
        Model(on_match=lambda count, _: f"{count or ''}2"),
        Model(start="", on_match=lambda count, _: f"{count}2", prints=_without_zeros),
    ],
    "unset": [Model(start=each) for each in (UNSET, 1, 2)],
    "shared-total": [
        Model(on_match=lambda _, pair: pair.total),
        Model(on_match=lambda count, pair: count + pair.total),
        Model(on_match=lambda count, pair: count + pair.streak),
        Model(prints=lambda counts: list(accumulate(counts))),
    ],
    "forgets-turns": [
        Model(on_match=lambda _, pair: pair.streak),
        Model(on_miss=lambda *_: 0),
        Model(on_miss=lambda _, pair: pair.streak),
    ],
    "resets-counts": [Model(resets=True)],
    "drops-last-turn": [
        Model(on_match=lambda count, _: count, on_miss=lambda count, pair: count + pair.streak)
    ],
    "scores-misses": [
        Model(on_miss=lambda count, _: count + 2),
        Model(on_miss=lambda count, _: count + 1),
    ],
    "one-ahead": [Model(first_player=2), Model(credited=lambda p, sizes: p % sizes.players + 1)],
    "one-behind": [
        Model(first_player=0),
        Model(credited=lambda p, sizes: (p - 2) % sizes.players + 1),
    ],
    "counts-sized-wrong": [
        *(Model(slots=size) for size in (_HEIGHT, _WIDTH, _LENGTH)),
        *map(_printing, (_HEIGHT, _WIDTH, _LENGTH)),
        *(_printing(_PLAYERS, slots=size) for size in (_HEIGHT, _WIDTH, _LENGTH)),
        *(_printing(size, slots=lambda _: 10) for size in (_HEIGHT, _WIDTH)),
        _printing(_PLAYERS, slots=_all_but_one),
    ],
    # Passing the turn
    "always-passes": [Model(passes_after=(False, True), first_player=each) for each in (1, 2)],
    "never-passes": [Model(passes_after=())],
    "passes-on-match": [Model(passes_after=(True,))],
    "restarts-turn": [Model(restarts_after=(True,))],
    "modulo-from-one": [Model(next_player=lambda p, sizes: (p + 1) % sizes.players)],
    "wraps-to-second": [
        Model(next_player=lambda p, sizes: p + 1 if p < sizes.players else 2),
        Model(next_player=lambda p, sizes: p + 1 if p <= sizes.players else 2),
    ],
    "wraps-early": [_wrapping_at(_all_but_one)],
    "wraps-late": [
        _wrapping_at(lambda sizes: sizes.players + 1),
        Model(next_player=lambda p, sizes: p + 1 if p < sizes.players else 0),
    ],
    "never-wraps": [Model(next_player=lambda p, _: p + 1)],
    "stays-on-last": [Model(next_player=lambda p, sizes: min(p + 1, sizes.players))],
    "stays-on-second": [Model(next_player=lambda *_: 2)],
    "two-players": [_wrapping_at(lambda _: 2), _wrapping_at(lambda _: 2, slots=lambda _: 2)],
    "wraps-at-other": [
        *(_wrapping_at(size) for size in (_HEIGHT, _WIDTH, lambda _: 3, lambda _: 4)),
        *(_wrapping_at(size, slots=size) for size in (_HEIGHT, _WIDTH)),
    ],
    "divides": [
        Model(next_player=lambda p, _: p + 1, credited=lambda p, s: (p - 1) // s.players + 1)
    ],
    "backwards": [Model(next_player=lambda p, sizes: (p - 2) % sizes.players + 1)],
    "skips-a-player": [
        Model(next_player=lambda p, sizes: (p + 1) % sizes.players + 1),
        Model(next_player=lambda p, sizes: p + 2 if p + 2 <= sizes.players else 1),
    ],
    # Looping over the moves
    "drops-last": [_looping(lambda sizes: sizes.length - 1)],
    "drops-first": [Model(moves=lambda sizes: range(1, sizes.length))],
    "extra-move": [_looping(lambda sizes: sizes.length + 1)],
    "wrong-length": [
        *map(_looping, (_PLAYERS, _HEIGHT, _WIDTH)),
        _looping(lambda sizes: sizes.height * sizes.width // 2),
        _looping(lambda sizes: sizes.height * sizes.width),
    ],
    "stops-early": [Model(stops_after=(False,)), Model(stops_after=(True,))],
    "one-move": [
        Model(moves=lambda sizes: [sizes.length - 1]),
        Model(moves=lambda sizes: [0] * sizes.length),
    ],
    # Printing
    "missing-first": [Model(printed=lambda sizes: range(2, sizes.players + 1))],
    "missing-last": [_printing(_all_but_one), Model(slots=_all_but_one)],
    "shifted-up": [Model(printed=lambda sizes: range(2, sizes.players + 2))],
    "shifted-down": [
        Model(prints=lambda counts: [0, *counts[:-1]]),
        Model(credited=lambda player, _: player + 1),
    ],
    "sorted": [Model(prints=sorted), Model(prints=lambda counts: sorted(counts, reverse=True))],
    "skips-zeros": [
        Model(prints=_without_zeros),
        Model(keeps_map=True),
        _printing(_PLAYERS, keeps_map=True),
    ],
    "prints-players": [
        Model(prints=lambda counts: range(len(counts))),
        Model(prints=lambda counts: range(1, len(counts) + 1)),
    ],
    "same-count": [
        Model(prints=lambda counts: counts[:1] * len(counts)),
        Model(prints=lambda counts: counts[-1:] * len(counts)),
        Model(prints=lambda counts: [sum(counts)] * len(counts)),
    ],
}
"""The wrong programs that make each mistake, by its name in the message catalogue."""

SECOND_MISTAKES = ("pairs", "always-passes", "modulo-from-one")
"""Mistakes that are also looked for together with each of the others."""
USUAL_CRASHES = {"from-zero", "swaps", "sizes-swapped", "never-wraps", "wraps-late"}
"""Many mistakes crash alike. If only one of these is among them, it is named as probable."""
