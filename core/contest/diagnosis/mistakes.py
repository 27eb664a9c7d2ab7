"""For each decision in a solution, the usual ways to get it wrong.

Mistakes that always print the same are forms of one, since no output could tell them apart.
"""

import operator
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, product
from typing import NamedTuple

from core.concentration.rules import lay_out
from core.contest.diagnosis import edits
from core.contest.diagnosis.programs import UNSET, Program, Sizes

COMMON, USUAL, RARE = 4.0, 1.0, 0.3


class Mistake(NamedTuple):
    name: str
    weight: float
    """How often it is made, beside the others: an estimate, which only ranks those that fit."""
    forms: tuple[Program, ...]


def _mistake(name: str, weight: float, *forms: Program) -> Mistake:
    return Mistake(name, weight, forms)


def _clearing_or_not(*mistakes: Mistake) -> Iterator[Mistake]:
    """Marking taken cards is harmless, until it is done for the wrong cards."""
    clearing = edits.clearing(edits.shifting(0, 0, 0, 0))[0]
    for mistake in mistakes:
        more = filter(None, (form.combined(clearing) for form in mistake.forms))
        yield mistake._replace(forms=(*mistake.forms, *more))


_HEIGHT, _WIDTH, _PLAYERS, _LENGTH = map(operator.attrgetter, Sizes._fields)

_READING = (
    _mistake(
        "sizes-swapped",
        COMMON,
        Program(misreads=lambda sizes: sizes.height != sizes.width),
        Program(table=lambda deal: [list(row) for row in lay_out(edits.flat(deal), len(deal))]),
    ),
    _mistake(
        "lines-misread",
        COMMON,
        Program(misreads=lambda _: True),
        Program(misreads=lambda sizes: sizes.height != sizes.players),
    ),
    _mistake("characters", USUAL, edits.characters(" "), edits.characters("")),
    _mistake(
        "keeps-newline",
        COMMON,
        Program(
            table=edits.faces(
                lambda rank, _, c, deal: rank + 0.5 if c == len(deal[0]) - 1 else rank
            )
        ),
    ),
    _mistake(
        "one-row",
        USUAL,
        Program(table=lambda deal: [list(deal[-1])] * len(deal)),
        Program(table=lambda deal: [list(deal[0])] * len(deal)),
    ),
    _mistake(
        "table-incomplete",
        USUAL,
        Program(table=lambda deal: [list(row[:-1]) for row in deal]),
        Program(table=lambda deal: [list(row) for row in deal[:-1]]),
        Program(table=lambda deal: [list(row[: len(deal)]) for row in deal]),
        Program(table=edits.faces(lambda rank, row, _, __: rank if row else 0)),
        Program(table=edits.faces(lambda rank, _, column, __: rank if column else 0)),
    ),
)
_INDEXING = _clearing_or_not(
    _mistake("order", COMMON, *(Program(order=order) for order in edits.other_orders())),
    _mistake("swaps", COMMON, Program(order="baBA")),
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
        *(Program(compared=change) for change in edits.one_variable_for_another()),
        Program(compared=edits.picking(0, 0, 2, 2)),
        Program(compared=edits.picking(1, 1, 3, 3)),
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
_COMPARING = (
    _mistake("never-matches", 3 * COMMON, Program(matches=lambda _, __: False)),
    _mistake("always-matches", COMMON, Program(matches=lambda _, __: True)),
    *_clearing_or_not(_mistake("inverted", USUAL, Program(matches=operator.ne))),
    _mistake(
        "not-equality",
        USUAL,
        *(
            Program(matches=compare)
            for compare in (operator.le, operator.ge, operator.lt, operator.gt)
        ),
    ),
    *_clearing_or_not(
        _mistake("first-digit", USUAL, Program(table=edits.faces(lambda rank, *_: str(rank)[0])))
    ),
    _mistake("last-digit", RARE, Program(table=edits.faces(lambda rank, *_: rank % 10))),
    _mistake(
        "compares-places",
        RARE,
        Program(table=edits.faces(lambda _, row, __, ___: row)),
        Program(table=edits.faces(lambda _, __, column, ___: column)),
    ),
    _mistake(
        "clears-wrong-card",
        USUAL,
        *(form for change in edits.one_variable_for_another() for form in edits.clearing(change)),
        *edits.clearing(edits.picking(0, 3, 2, 1)),
        *edits.clearing(edits.picking(1, 0, 3, 2)),
        *edits.clearing(edits.shifting(1, 1, 1, 1)),
    ),
    _mistake("clears-misses", USUAL, *edits.clearing(edits.shifting(0, 0, 0, 0), (False, True))),
    _mistake(
        "rank-once", RARE, Program(clears=edits.clear_rank, matches=edits.both_left_and_equal)
    ),
    _mistake("removes-cards", RARE, Program(clears=edits.remove)),
)
_CREDITING = (
    _mistake("pairs", 2 * COMMON, Program(on_match=lambda count, _: count + 1)),
    _mistake(
        "wrong-amount",
        USUAL,
        Program(on_match=lambda count, _: count + 4),
        Program(on_match=lambda count, _: count + 3),
        Program(on_match=lambda count, _: count - 2),
    ),
    _mistake(
        "adds-rank",
        USUAL,
        Program(on_match=lambda count, pair: count + pair.rank),
        Program(on_match=lambda count, pair: count + 2 * pair.rank),
    ),
    _mistake("sets", COMMON, Program(on_match=lambda *_: 2)),
    _mistake(
        "joins-text",
        USUAL,
        Program(on_match=lambda count, _: f"{count}2"),
        Program(on_match=lambda count, _: f"{count or ''}2"),
    ),
    _mistake("starts-above-zero", RARE, Program(start=1), Program(start=2), Program(start=-1)),
    _mistake("unset", USUAL, Program(start=UNSET)),
    _mistake(
        "shared-total",
        USUAL,
        Program(on_match=lambda _, pair: pair.total),
        Program(on_match=lambda count, pair: count + pair.total),
        Program(on_match=lambda count, pair: count + pair.streak),
        Program(prints=lambda counts: list(accumulate(counts))),
    ),
    _mistake(
        "forgets-turns",
        USUAL,
        Program(on_match=lambda _, pair: pair.streak),
        Program(on_miss=lambda *_: 0),
        Program(on_miss=lambda _, pair: pair.streak),
    ),
    _mistake(
        "drops-last-turn",
        USUAL,
        Program(on_match=lambda count, _: count, on_miss=lambda count, pair: count + pair.streak),
    ),
    _mistake(
        "scores-misses",
        USUAL,
        Program(on_miss=lambda count, _: count + 2),
        Program(on_miss=lambda count, _: count + 1),
        Program(on_miss=lambda count, _: count - 1),
        Program(on_miss=lambda count, _: count - 2),
        Program(on_miss=lambda count, _: count + 2, on_match=lambda count, _: count),
    ),
    _mistake(
        "one-ahead",
        COMMON,
        Program(first_player=2),
        Program(credited=lambda player, sizes: player % sizes.players + 1),
    ),
    _mistake(
        "one-behind",
        USUAL,
        Program(credited=lambda player, sizes: (player - 2) % sizes.players + 1),
        Program(first_player=0),
    ),
    _mistake(
        "counts-sized-wrong",
        2 * USUAL,
        *(Program(slots=size) for size in (_HEIGHT, _WIDTH, _LENGTH)),
        *map(edits.printing, (_HEIGHT, _WIDTH, _LENGTH)),
        *(
            replace(edits.printing(_PLAYERS), slots=size)
            for size in (_HEIGHT, _WIDTH, _LENGTH, lambda sizes: sizes.players - 1)
        ),
    ),
)
_PASSING = (
    _mistake(
        "always-passes",
        2 * COMMON,
        Program(passes_after=(False, True)),
        Program(passes_after=(False, True), first_player=2),
    ),
    _mistake("never-passes", COMMON, Program(passes_after=())),
    _mistake("passes-on-match", USUAL, Program(passes_after=(True,))),
    _mistake("restarts-turn", RARE, Program(restarts_after_match=True)),
    _mistake(
        "modulo-from-one", COMMON, Program(next_player=lambda p, sizes: (p + 1) % sizes.players)
    ),
    _mistake(
        "wraps-to-second",
        USUAL,
        Program(next_player=lambda p, sizes: p + 1 if p < sizes.players else 2),
        Program(next_player=lambda p, sizes: p + 1 if p <= sizes.players else 2),
    ),
    _mistake("wraps-early", COMMON, edits.wrapping_at(lambda sizes: sizes.players - 1)),
    _mistake(
        "wraps-late",
        COMMON,
        edits.wrapping_at(lambda sizes: sizes.players + 1),
        Program(next_player=lambda p, sizes: p + 1 if p < sizes.players else 0),
    ),
    _mistake("never-wraps", COMMON, Program(next_player=lambda p, _: p + 1)),
    _mistake("stays-on-last", RARE, Program(next_player=lambda p, s: min(p + 1, s.players))),
    _mistake("stays-on-second", USUAL, Program(next_player=lambda *_: 2)),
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
        Program(next_player=lambda p, _: p + 1, credited=lambda p, s: (p - 1) // s.players + 1),
    ),
    _mistake("backwards", RARE, Program(next_player=lambda p, s: (p - 2) % s.players + 1)),
    _mistake(
        "skips-a-player",
        USUAL,
        Program(next_player=lambda p, sizes: (p + 1) % sizes.players + 1),
        Program(next_player=lambda p, sizes: p + 2 if p + 2 <= sizes.players else 1),
    ),
    _mistake(
        "player-from-move",
        RARE,
        Program(passes_from_move=True),
        Program(passes_from_move=True, next_player=lambda p, s: (p - 1) % s.players + 1),
    ),
)
_MOVING = (
    _mistake("drops-last", COMMON, edits.looping(lambda sizes: sizes.length - 1)),
    _mistake("drops-first", USUAL, Program(moves=lambda sizes: range(1, sizes.length))),
    _mistake("extra-move", COMMON, edits.looping(lambda sizes: sizes.length + 1)),
    _mistake(
        "wrong-length",
        USUAL,
        *map(edits.looping, (_PLAYERS, _HEIGHT, _WIDTH)),
        edits.looping(lambda sizes: sizes.height * sizes.width // 2),
        edits.looping(lambda sizes: sizes.height * sizes.width),
        edits.looping(lambda sizes: sizes.length // 2),
    ),
    _mistake("stops-early", USUAL, Program(stops_after=(False,)), Program(stops_after=(True,))),
    _mistake(
        "every-other-move",
        RARE,
        Program(moves=lambda sizes: range(0, sizes.length, 2)),
        Program(moves=lambda sizes: range(1, sizes.length, 2)),
    ),
    _mistake(
        "one-move",
        USUAL,
        Program(moves=lambda sizes: [sizes.length - 1]),
        Program(moves=lambda sizes: [0] * sizes.length),
    ),
)
_PRINTING = (
    _mistake("missing-first", COMMON, Program(printed=lambda s: range(2, s.players + 1))),
    _mistake(
        "missing-last",
        COMMON,
        edits.printing(lambda sizes: sizes.players - 1),
        Program(slots=lambda sizes: sizes.players - 1),
    ),
    _mistake("shifted-up", COMMON, Program(printed=lambda s: range(2, s.players + 2))),
    _mistake(
        "shifted-down",
        COMMON,
        Program(prints=lambda counts: [0, *counts[:-1]]),
        Program(credited=lambda player, _: player + 1),
    ),
    _mistake(
        "sorted",
        USUAL,
        Program(prints=sorted),
        Program(prints=lambda counts: sorted(counts, reverse=True)),
        Program(prints=lambda counts: sorted(counts, key=str)),
    ),
    _mistake("reversed", RARE, Program(prints=lambda counts: counts[::-1])),
    _mistake("skips-zeros", USUAL, Program(prints=lambda counts: list(filter(None, counts)))),
    _mistake(
        "prints-players",
        USUAL,
        Program(prints=lambda counts: range(len(counts))),
        Program(prints=lambda counts: range(1, len(counts) + 1)),
    ),
    _mistake(
        "one-number",
        USUAL,
        Program(prints=lambda counts: [max(counts)]),
        Program(prints=lambda counts: [counts.index(max(counts)) + 1]),
        Program(prints=lambda counts: [sum(counts)]),
        Program(prints=lambda counts: counts[:1]),
        Program(prints=lambda counts: counts[-1:]),
    ),
    _mistake(
        "same-count",
        USUAL,
        Program(prints=lambda counts: counts[:1] * len(counts)),
        Program(prints=lambda counts: counts[-1:] * len(counts)),
        Program(prints=lambda counts: [sum(counts)] * len(counts)),
    ),
)

MISTAKES = {
    mistake.name: mistake
    for group in (_READING, _INDEXING, _COMPARING, _CREDITING, _PASSING, _MOVING, _PRINTING)
    for mistake in group
}
SECOND_MISTAKES = ("pairs", "always-passes", "modulo-from-one")
"""So common that they are also looked for together with each of the others."""
