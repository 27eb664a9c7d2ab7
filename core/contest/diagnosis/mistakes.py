"""For each decision in a solution, the usual ways to get it wrong.

Mistakes that always print the same are variants of one, since no output could tell them apart.
"""

import operator
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate, chain, product
from typing import NamedTuple

from core.concentration.rules import lay_out
from core.contest.diagnosis import edits
from core.contest.diagnosis.model import UNSET, Model, Sizes

SECOND_MISTAKES = ("pairs", "always-passes", "modulo-from-one")
"""Mistakes so common that they are also looked for together with each of the others."""

_HEIGHT, _WIDTH, _PLAYERS, _LENGTH = map(operator.attrgetter, Sizes._fields)


class Mistake(NamedTuple):
    """The wrong programs that make one mistake."""

    weight: float
    """How common it is beside the others: an estimate, which only ranks those that fit."""
    variants: tuple[Model, ...]


def _weighing(weight: float) -> Callable[..., Mistake]:
    """Return a function that makes a mistake of this weight from its variants."""
    return lambda *variants: Mistake(weight, variants)


_rare, _usual, _frequent, _common, _very_common, _commonest = map(_weighing, (0.3, 1, 2, 4, 8, 12))


def _clearing_or_not(mistake: Mistake) -> Mistake:
    """Add variants that also mark taken cards, which does harm once they are the wrong cards."""
    clearing = edits.clearing(lambda move: move)[0]
    more = filter(None, (variant.combined(clearing) for variant in mistake.variants))
    return Mistake(mistake.weight, (*mistake.variants, *more))


_INDEXING = {
    "order": _common(*(Model(order=order) for order in edits.other_orders())),
    "swaps": _common(Model(order="baBA")),
    "from-zero": _very_common(edits.shifted(1, 1, 1, 1)),
    "partly-from-zero": _common(
        *(edits.shifted(*by) for by in product((0, 1), repeat=4) if 0 < sum(by) < 4),
    ),
    "wrong-offset": _frequent(
        *(edits.shifted(*by) for by in product((0, 2), repeat=4) if sum(by) in (2, 8)),
        *(edits.shifted(*by) for by in product((-1, 0), repeat=4) if sum(by) in (-4, -2, -1)),
    ),
    "wrong-variable": _common(
        *(Model(compared=change) for change in edits.one_variable_for_another()),
        Model(compared=edits.picking(0, 0, 2, 2)),
        Model(compared=edits.picking(1, 1, 3, 3)),
    ),
    "flat-index": _usual(
        edits.in_one_list(lambda row, column, sizes: row * sizes.height + column),
        edits.in_one_list(lambda row, column, sizes: row * (sizes.width - 1) + column),
        edits.in_one_list(lambda row, column, sizes: column * sizes.height + row),
        edits.in_one_list(lambda row, column, _: (row + 1) * (column + 1) - 1),
        edits.in_one_list(lambda row, column, _: row + column),
    ),
}
MISTAKES = {
    # Reading
    "sizes-swapped": _common(
        Model(misreads=lambda sizes: sizes.height != sizes.width),
        Model(table=lambda deal: [list(row) for row in lay_out([*chain(*deal)], len(deal))]),
    ),
    "lines-misread": _common(
        Model(misreads=lambda _: True),
        Model(misreads=lambda sizes: sizes.height != sizes.players),
    ),
    "characters": _usual(edits.characters(" "), edits.characters("")),
    "keeps-newline": _common(
        edits.faces(lambda rank, _, c, deal: rank + 0.5 if c == len(deal[0]) - 1 else rank),
    ),
    "one-row": _usual(
        Model(table=lambda deal: [list(deal[-1])] * len(deal)),
        Model(table=lambda deal: [list(deal[0])] * len(deal)),
    ),
    "table-incomplete": _usual(
        Model(table=lambda deal: [list(row[:-1]) for row in deal]),
        Model(table=lambda deal: [list(row) for row in deal[:-1]]),
        Model(table=lambda deal: [list(row[: len(deal)]) for row in deal]),
        edits.faces(lambda rank, row, _, __: rank if row else 0),
        edits.faces(lambda rank, _, column, __: rank if column else 0),
    ),
    # Indexing
    **{name: _clearing_or_not(mistake) for name, mistake in _INDEXING.items()},
    # Comparing
    "never-matches": _commonest(Model(matches=lambda _, __: False)),
    "always-matches": _common(Model(matches=lambda _, __: True)),
    "inverted": _clearing_or_not(_usual(Model(matches=operator.ne))),
    "not-equality": _usual(
        *(Model(matches=each) for each in (operator.le, operator.ge, operator.lt, operator.gt)),
    ),
    "first-digit": _clearing_or_not(_usual(edits.faces(lambda rank, *_: str(rank)[0]))),
    "last-digit": _rare(edits.faces(lambda rank, *_: rank % 10)),
    "compares-places": _rare(
        edits.faces(lambda _, row, __, ___: row),
        edits.faces(lambda _, __, column, ___: column),
    ),
    "clears-wrong-card": _usual(
        *chain.from_iterable(map(edits.clearing, edits.one_variable_for_another())),
        *edits.clearing(edits.picking(0, 3, 2, 1)),
        *edits.clearing(edits.picking(1, 0, 3, 2)),
        *edits.clearing(lambda move: (move[0] + 1, move[1] + 1, move[2] + 1, move[3] + 1)),
    ),
    "clears-misses": _usual(*edits.clearing(lambda move: move, (False, True))),
    "rank-once": _rare(Model(clears=edits.clear_rank, matches=edits.both_left_and_equal)),
    "removes-cards": _rare(Model(clears=edits.remove_cards)),
    # Crediting
    "pairs": _very_common(Model(on_match=lambda count, _: count + 1)),
    "wrong-amount": _usual(
        Model(on_match=lambda count, _: count + 4),
        Model(on_match=lambda count, _: count + 3),
        Model(on_match=lambda count, _: count - 2),
    ),
    "adds-rank": _usual(
        Model(on_match=lambda count, pair: count + pair.rank),
        Model(on_match=lambda count, pair: count + 2 * pair.rank),
    ),
    "sets": _common(Model(on_match=lambda *_: 2)),
    "joins-text": _usual(
        Model(on_match=lambda count, _: f"{count}2"),
        Model(on_match=lambda count, _: f"{count or ''}2"),
    ),
    "starts-above-zero": _rare(Model(start=1), Model(start=2), Model(start=-1)),
    "unset": _usual(Model(start=UNSET)),
    "shared-total": _usual(
        Model(on_match=lambda _, pair: pair.total),
        Model(on_match=lambda count, pair: count + pair.total),
        Model(on_match=lambda count, pair: count + pair.streak),
        Model(prints=lambda counts: list(accumulate(counts))),
    ),
    "forgets-turns": _usual(
        Model(on_match=lambda _, pair: pair.streak),
        Model(on_miss=lambda *_: 0),
        Model(on_miss=lambda _, pair: pair.streak),
    ),
    "drops-last-turn": _usual(
        Model(on_match=lambda count, _: count, on_miss=lambda count, pair: count + pair.streak),
    ),
    "scores-misses": _usual(
        Model(on_miss=lambda count, _: count + 2),
        Model(on_miss=lambda count, _: count + 1),
        Model(on_miss=lambda count, _: count - 1),
        Model(on_miss=lambda count, _: count - 2),
        Model(on_miss=lambda count, _: count + 2, on_match=lambda count, _: count),
    ),
    "one-ahead": _common(
        Model(first_player=2),
        Model(credited=lambda player, sizes: player % sizes.players + 1),
    ),
    "one-behind": _usual(
        Model(credited=lambda player, sizes: (player - 2) % sizes.players + 1),
        Model(first_player=0),
    ),
    "counts-sized-wrong": _frequent(
        *(Model(slots=size) for size in (_HEIGHT, _WIDTH, _LENGTH)),
        *map(edits.printing, (_HEIGHT, _WIDTH, _LENGTH)),
        *(replace(edits.printing(_PLAYERS), slots=size) for size in (_HEIGHT, _WIDTH, _LENGTH)),
        replace(edits.printing(_PLAYERS), slots=lambda sizes: sizes.players - 1),
    ),
    # Passing the turn
    "always-passes": _very_common(
        Model(passes_after=(False, True)),
        Model(passes_after=(False, True), first_player=2),
    ),
    "never-passes": _common(Model(passes_after=())),
    "passes-on-match": _usual(Model(passes_after=(True,))),
    "restarts-turn": _rare(Model(restarts_after_match=True)),
    "modulo-from-one": _common(Model(next_player=lambda p, sizes: (p + 1) % sizes.players)),
    "wraps-to-second": _usual(
        Model(next_player=lambda p, sizes: p + 1 if p < sizes.players else 2),
        Model(next_player=lambda p, sizes: p + 1 if p <= sizes.players else 2),
    ),
    "wraps-early": _common(edits.wrapping_at(lambda sizes: sizes.players - 1)),
    "wraps-late": _common(
        edits.wrapping_at(lambda sizes: sizes.players + 1),
        Model(next_player=lambda p, sizes: p + 1 if p < sizes.players else 0),
    ),
    "never-wraps": _common(Model(next_player=lambda p, _: p + 1)),
    "stays-on-last": _rare(Model(next_player=lambda p, s: min(p + 1, s.players))),
    "stays-on-second": _usual(Model(next_player=lambda *_: 2)),
    "two-players": _usual(
        edits.wrapping_at(lambda _: 2),
        edits.wrapping_at(lambda _: 2, slots=lambda _: 2),
    ),
    "wraps-at-other": _frequent(
        *(edits.wrapping_at(size) for size in (_HEIGHT, _WIDTH, lambda _: 3, lambda _: 4)),
        *(edits.wrapping_at(size, slots=size) for size in (_HEIGHT, _WIDTH)),
    ),
    "divides": _rare(
        Model(next_player=lambda p, _: p + 1, credited=lambda p, s: (p - 1) // s.players + 1),
    ),
    "backwards": _rare(Model(next_player=lambda p, s: (p - 2) % s.players + 1)),
    "skips-a-player": _usual(
        Model(next_player=lambda p, sizes: (p + 1) % sizes.players + 1),
        Model(next_player=lambda p, sizes: p + 2 if p + 2 <= sizes.players else 1),
    ),
    "player-from-move": _rare(
        Model(passes_from_move=True),
        Model(passes_from_move=True, next_player=lambda p, s: (p - 1) % s.players + 1),
    ),
    # Looping over the moves
    "drops-last": _common(edits.looping(lambda sizes: sizes.length - 1)),
    "drops-first": _usual(Model(moves=lambda sizes: range(1, sizes.length))),
    "extra-move": _common(edits.looping(lambda sizes: sizes.length + 1)),
    "wrong-length": _usual(
        *map(edits.looping, (_PLAYERS, _HEIGHT, _WIDTH)),
        edits.looping(lambda sizes: sizes.height * sizes.width // 2),
        edits.looping(lambda sizes: sizes.height * sizes.width),
        edits.looping(lambda sizes: sizes.length // 2),
    ),
    "stops-early": _usual(Model(stops_after=(False,)), Model(stops_after=(True,))),
    "every-other-move": _rare(
        Model(moves=lambda sizes: range(0, sizes.length, 2)),
        Model(moves=lambda sizes: range(1, sizes.length, 2)),
    ),
    "one-move": _usual(
        Model(moves=lambda sizes: [sizes.length - 1]),
        Model(moves=lambda sizes: [0] * sizes.length),
    ),
    # Printing
    "missing-first": _common(Model(printed=lambda s: range(2, s.players + 1))),
    "missing-last": _common(
        edits.printing(lambda sizes: sizes.players - 1),
        Model(slots=lambda sizes: sizes.players - 1),
    ),
    "shifted-up": _common(Model(printed=lambda s: range(2, s.players + 2))),
    "shifted-down": _common(
        Model(prints=lambda counts: [0, *counts[:-1]]),
        Model(credited=lambda player, _: player + 1),
    ),
    "sorted": _usual(
        Model(prints=sorted),
        Model(prints=lambda counts: sorted(counts, reverse=True)),
        Model(prints=lambda counts: sorted(counts, key=str)),
    ),
    "reversed": _rare(Model(prints=lambda counts: counts[::-1])),
    "skips-zeros": _usual(Model(prints=lambda counts: list(filter(None, counts)))),
    "prints-players": _usual(
        Model(prints=lambda counts: range(len(counts))),
        Model(prints=lambda counts: range(1, len(counts) + 1)),
    ),
    "one-number": _usual(
        Model(prints=lambda counts: [max(counts)]),
        Model(prints=lambda counts: [counts.index(max(counts)) + 1]),
        Model(prints=lambda counts: [sum(counts)]),
        Model(prints=lambda counts: counts[:1]),
        Model(prints=lambda counts: counts[-1:]),
    ),
    "same-count": _usual(
        Model(prints=lambda counts: counts[:1] * len(counts)),
        Model(prints=lambda counts: counts[-1:] * len(counts)),
        Model(prints=lambda counts: [sum(counts)] * len(counts)),
    ),
}
"""Each mistake, by its name in the message catalogue."""
