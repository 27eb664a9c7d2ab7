"""For each decision in a solution, the usual ways to get it wrong.

Mistakes that always print the same are variants of one, since no output could tell them apart.
"""

import operator
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, chain, product
from typing import NamedTuple

from core.concentration.rules import lay_out
from core.contest.diagnosis import edits
from core.contest.diagnosis.model import UNSET, Model, Sizes

COMMON, USUAL, RARE = 4.0, 1.0, 0.3
SECOND_MISTAKES = ("pairs", "always-passes", "modulo-from-one")
"""Mistakes so common that they are also looked for together with each of the others."""

_HEIGHT, _WIDTH, _PLAYERS, _LENGTH = map(operator.attrgetter, Sizes._fields)


class Mistake(NamedTuple):
    """A mistake, named as in the message catalogue, and the wrong programs that make it."""

    name: str
    weight: float
    """How common it is beside the others: an estimate, which only ranks those that fit."""
    variants: tuple[Model, ...]


def _mistake(name: str, weight: float, *variants: Model) -> Mistake:
    return Mistake(name, weight, variants)


def _clearing_or_not(*mistakes: Mistake) -> Iterator[Mistake]:
    """Add variants that also mark taken cards, which does harm once they are the wrong cards."""
    clearing = edits.clearing(edits.shifting(0, 0, 0, 0))[0]
    for mistake in mistakes:
        more = filter(None, (variant.combined(clearing) for variant in mistake.variants))
        yield mistake._replace(variants=(*mistake.variants, *more))


_INDEXING = (
    _mistake("order", COMMON, *(Model(order=order) for order in edits.other_orders())),
    _mistake("swaps", COMMON, Model(order="baBA")),
    _mistake("from-zero", 2 * COMMON, edits.shifted(1, 1, 1, 1)),
    _mistake(
        "partly-from-zero",
        COMMON,
        *(edits.shifted(*by) for by in product((0, 1), repeat=4) if 0 < sum(by) < 4),
    ),
    _mistake(
        "wrong-offset",
        2 * USUAL,
        *(edits.shifted(*by) for by in product((0, 2), repeat=4) if sum(by) in (2, 8)),
        *(edits.shifted(*by) for by in product((-1, 0), repeat=4) if sum(by) in (-4, -2, -1)),
    ),
    _mistake(
        "wrong-variable",
        COMMON,
        *(Model(compared=change) for change in edits.one_variable_for_another()),
        Model(compared=edits.picking(0, 0, 2, 2)),
        Model(compared=edits.picking(1, 1, 3, 3)),
    ),
    _mistake(
        "flat-index",
        USUAL,
        edits.in_one_list(lambda row, column, sizes: row * sizes.height + column),
        edits.in_one_list(lambda row, column, sizes: row * (sizes.width - 1) + column),
        edits.in_one_list(lambda row, column, sizes: column * sizes.height + row),
        edits.in_one_list(lambda row, column, _: (row + 1) * (column + 1) - 1),
        edits.in_one_list(lambda row, column, _: row + column),
    ),
)
_ALL = (
    # Reading
    _mistake(
        "sizes-swapped",
        COMMON,
        Model(misreads=lambda sizes: sizes.height != sizes.width),
        Model(table=lambda deal: [list(row) for row in lay_out(edits.flat(deal), len(deal))]),
    ),
    _mistake(
        "lines-misread",
        COMMON,
        Model(misreads=lambda _: True),
        Model(misreads=lambda sizes: sizes.height != sizes.players),
    ),
    _mistake("characters", USUAL, edits.characters(" "), edits.characters("")),
    _mistake(
        "keeps-newline",
        COMMON,
        edits.faces(lambda rank, _, c, deal: rank + 0.5 if c == len(deal[0]) - 1 else rank),
    ),
    _mistake(
        "one-row",
        USUAL,
        Model(table=lambda deal: [list(deal[-1])] * len(deal)),
        Model(table=lambda deal: [list(deal[0])] * len(deal)),
    ),
    _mistake(
        "table-incomplete",
        USUAL,
        Model(table=lambda deal: [list(row[:-1]) for row in deal]),
        Model(table=lambda deal: [list(row) for row in deal[:-1]]),
        Model(table=lambda deal: [list(row[: len(deal)]) for row in deal]),
        edits.faces(lambda rank, row, _, __: rank if row else 0),
        edits.faces(lambda rank, _, column, __: rank if column else 0),
    ),
    # Indexing
    *_clearing_or_not(*_INDEXING),
    # Comparing
    _mistake("never-matches", 3 * COMMON, Model(matches=lambda _, __: False)),
    _mistake("always-matches", COMMON, Model(matches=lambda _, __: True)),
    *_clearing_or_not(_mistake("inverted", USUAL, Model(matches=operator.ne))),
    _mistake(
        "not-equality",
        USUAL,
        *(Model(matches=each) for each in (operator.le, operator.ge, operator.lt, operator.gt)),
    ),
    *_clearing_or_not(_mistake("first-digit", USUAL, edits.faces(lambda rank, *_: str(rank)[0]))),
    _mistake("last-digit", RARE, edits.faces(lambda rank, *_: rank % 10)),
    _mistake(
        "compares-places",
        RARE,
        edits.faces(lambda _, row, __, ___: row),
        edits.faces(lambda _, __, column, ___: column),
    ),
    _mistake(
        "clears-wrong-card",
        USUAL,
        *chain.from_iterable(map(edits.clearing, edits.one_variable_for_another())),
        *edits.clearing(edits.picking(0, 3, 2, 1)),
        *edits.clearing(edits.picking(1, 0, 3, 2)),
        *edits.clearing(edits.shifting(1, 1, 1, 1)),
    ),
    _mistake("clears-misses", USUAL, *edits.clearing(edits.shifting(0, 0, 0, 0), (False, True))),
    _mistake("rank-once", RARE, Model(clears=edits.clear_rank, matches=edits.both_left_and_equal)),
    _mistake("removes-cards", RARE, Model(clears=edits.remove_cards)),
    # Crediting
    _mistake("pairs", 2 * COMMON, Model(on_match=lambda count, _: count + 1)),
    _mistake(
        "wrong-amount",
        USUAL,
        Model(on_match=lambda count, _: count + 4),
        Model(on_match=lambda count, _: count + 3),
        Model(on_match=lambda count, _: count - 2),
    ),
    _mistake(
        "adds-rank",
        USUAL,
        Model(on_match=lambda count, pair: count + pair.rank),
        Model(on_match=lambda count, pair: count + 2 * pair.rank),
    ),
    _mistake("sets", COMMON, Model(on_match=lambda *_: 2)),
    _mistake(
        "joins-text",
        USUAL,
        Model(on_match=lambda count, _: f"{count}2"),
        Model(on_match=lambda count, _: f"{count or ''}2"),
    ),
    _mistake("starts-above-zero", RARE, Model(start=1), Model(start=2), Model(start=-1)),
    _mistake("unset", USUAL, Model(start=UNSET)),
    _mistake(
        "shared-total",
        USUAL,
        Model(on_match=lambda _, pair: pair.total),
        Model(on_match=lambda count, pair: count + pair.total),
        Model(on_match=lambda count, pair: count + pair.streak),
        Model(prints=lambda counts: list(accumulate(counts))),
    ),
    _mistake(
        "forgets-turns",
        USUAL,
        Model(on_match=lambda _, pair: pair.streak),
        Model(on_miss=lambda *_: 0),
        Model(on_miss=lambda _, pair: pair.streak),
    ),
    _mistake(
        "drops-last-turn",
        USUAL,
        Model(on_match=lambda count, _: count, on_miss=lambda count, pair: count + pair.streak),
    ),
    _mistake(
        "scores-misses",
        USUAL,
        Model(on_miss=lambda count, _: count + 2),
        Model(on_miss=lambda count, _: count + 1),
        Model(on_miss=lambda count, _: count - 1),
        Model(on_miss=lambda count, _: count - 2),
        Model(on_miss=lambda count, _: count + 2, on_match=lambda count, _: count),
    ),
    _mistake(
        "one-ahead",
        COMMON,
        Model(first_player=2),
        Model(credited=lambda player, sizes: player % sizes.players + 1),
    ),
    _mistake(
        "one-behind",
        USUAL,
        Model(credited=lambda player, sizes: (player - 2) % sizes.players + 1),
        Model(first_player=0),
    ),
    _mistake(
        "counts-sized-wrong",
        2 * USUAL,
        *(Model(slots=size) for size in (_HEIGHT, _WIDTH, _LENGTH)),
        *map(edits.printing, (_HEIGHT, _WIDTH, _LENGTH)),
        *(
            replace(edits.printing(_PLAYERS), slots=size)
            for size in (_HEIGHT, _WIDTH, _LENGTH, lambda sizes: sizes.players - 1)
        ),
    ),
    # Passing the turn
    _mistake(
        "always-passes",
        2 * COMMON,
        Model(passes_after=(False, True)),
        Model(passes_after=(False, True), first_player=2),
    ),
    _mistake("never-passes", COMMON, Model(passes_after=())),
    _mistake("passes-on-match", USUAL, Model(passes_after=(True,))),
    _mistake("restarts-turn", RARE, Model(restarts_after_match=True)),
    _mistake(
        "modulo-from-one", COMMON, Model(next_player=lambda p, sizes: (p + 1) % sizes.players)
    ),
    _mistake(
        "wraps-to-second",
        USUAL,
        Model(next_player=lambda p, sizes: p + 1 if p < sizes.players else 2),
        Model(next_player=lambda p, sizes: p + 1 if p <= sizes.players else 2),
    ),
    _mistake("wraps-early", COMMON, edits.wrapping_at(lambda sizes: sizes.players - 1)),
    _mistake(
        "wraps-late",
        COMMON,
        edits.wrapping_at(lambda sizes: sizes.players + 1),
        Model(next_player=lambda p, sizes: p + 1 if p < sizes.players else 0),
    ),
    _mistake("never-wraps", COMMON, Model(next_player=lambda p, _: p + 1)),
    _mistake("stays-on-last", RARE, Model(next_player=lambda p, s: min(p + 1, s.players))),
    _mistake("stays-on-second", USUAL, Model(next_player=lambda *_: 2)),
    _mistake(
        "two-players",
        USUAL,
        edits.wrapping_at(lambda _: 2),
        edits.wrapping_at(lambda _: 2, slots=lambda _: 2),
    ),
    _mistake(
        "wraps-at-other",
        2 * USUAL,
        *(edits.wrapping_at(size) for size in (_HEIGHT, _WIDTH, lambda _: 3, lambda _: 4)),
        *(edits.wrapping_at(size, slots=size) for size in (_HEIGHT, _WIDTH)),
    ),
    _mistake(
        "divides",
        RARE,
        Model(next_player=lambda p, _: p + 1, credited=lambda p, s: (p - 1) // s.players + 1),
    ),
    _mistake("backwards", RARE, Model(next_player=lambda p, s: (p - 2) % s.players + 1)),
    _mistake(
        "skips-a-player",
        USUAL,
        Model(next_player=lambda p, sizes: (p + 1) % sizes.players + 1),
        Model(next_player=lambda p, sizes: p + 2 if p + 2 <= sizes.players else 1),
    ),
    _mistake(
        "player-from-move",
        RARE,
        Model(passes_from_move=True),
        Model(passes_from_move=True, next_player=lambda p, s: (p - 1) % s.players + 1),
    ),
    # Looping over the moves
    _mistake("drops-last", COMMON, edits.looping(lambda sizes: sizes.length - 1)),
    _mistake("drops-first", USUAL, Model(moves=lambda sizes: range(1, sizes.length))),
    _mistake("extra-move", COMMON, edits.looping(lambda sizes: sizes.length + 1)),
    _mistake(
        "wrong-length",
        USUAL,
        *map(edits.looping, (_PLAYERS, _HEIGHT, _WIDTH)),
        edits.looping(lambda sizes: sizes.height * sizes.width // 2),
        edits.looping(lambda sizes: sizes.height * sizes.width),
        edits.looping(lambda sizes: sizes.length // 2),
    ),
    _mistake("stops-early", USUAL, Model(stops_after=(False,)), Model(stops_after=(True,))),
    _mistake(
        "every-other-move",
        RARE,
        Model(moves=lambda sizes: range(0, sizes.length, 2)),
        Model(moves=lambda sizes: range(1, sizes.length, 2)),
    ),
    _mistake(
        "one-move",
        USUAL,
        Model(moves=lambda sizes: [sizes.length - 1]),
        Model(moves=lambda sizes: [0] * sizes.length),
    ),
    # Printing
    _mistake("missing-first", COMMON, Model(printed=lambda s: range(2, s.players + 1))),
    _mistake(
        "missing-last",
        COMMON,
        edits.printing(lambda sizes: sizes.players - 1),
        Model(slots=lambda sizes: sizes.players - 1),
    ),
    _mistake("shifted-up", COMMON, Model(printed=lambda s: range(2, s.players + 2))),
    _mistake(
        "shifted-down",
        COMMON,
        Model(prints=lambda counts: [0, *counts[:-1]]),
        Model(credited=lambda player, _: player + 1),
    ),
    _mistake(
        "sorted",
        USUAL,
        Model(prints=sorted),
        Model(prints=lambda counts: sorted(counts, reverse=True)),
        Model(prints=lambda counts: sorted(counts, key=str)),
    ),
    _mistake("reversed", RARE, Model(prints=lambda counts: counts[::-1])),
    _mistake("skips-zeros", USUAL, Model(prints=lambda counts: list(filter(None, counts)))),
    _mistake(
        "prints-players",
        USUAL,
        Model(prints=lambda counts: range(len(counts))),
        Model(prints=lambda counts: range(1, len(counts) + 1)),
    ),
    _mistake(
        "one-number",
        USUAL,
        Model(prints=lambda counts: [max(counts)]),
        Model(prints=lambda counts: [counts.index(max(counts)) + 1]),
        Model(prints=lambda counts: [sum(counts)]),
        Model(prints=lambda counts: counts[:1]),
        Model(prints=lambda counts: counts[-1:]),
    ),
    _mistake(
        "same-count",
        USUAL,
        Model(prints=lambda counts: counts[:1] * len(counts)),
        Model(prints=lambda counts: counts[-1:] * len(counts)),
        Model(prints=lambda counts: [sum(counts)] * len(counts)),
    ),
)

MISTAKES = {mistake.name: mistake for mistake in _ALL}
