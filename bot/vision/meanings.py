"""What each paint means: filled, empty or open.

Apps disagree about colours, so every way of giving meanings to the paints is scored by how likely
the solution makes it. A paint that lies only on filled cells is filled, and one that lies on both
kinds is open. Looks count for as much as a cell or two, so they only break ties.

Scores are natural logarithms of odds.
"""

from collections.abc import Callable, Sequence
from itertools import combinations, product
from math import log
from typing import NamedTuple

import numpy as np

from bot.vision.arrays import Array
from bot.vision.paints import ALIKE, LUMA, Paint

Meanings = tuple[bool | None, ...]
"""One for each paint. True is filled, false is empty, and None is open."""

_MISTAKES = {0.002: 0.8, 0.03: 0.17, 0.12: 0.03}
"""Shares of a player's marks that are wrong, and how often each is so."""
_STILL_TO_FILL = {0.1: 0.03, 0.2: 0.1, 0.35: 0.27, 0.5: 0.37, 0.65: 0.2, 0.8: 0.03}
"""The same, for the share of the open cells that the solution fills."""
_STILL_TO_FILL_IF_NO_EMPTIES = {0.01: 0.1, 0.05: 0.1, 0.15: 0.2, 0.3: 0.3, 0.5: 0.3}
"""A player who never marks a cell as empty leaves mostly empty ones open."""

_CROSS_NOT_EMPTY, _MOST_CROSSES_COUNTED = -1.5, 3
"""For each cross. A lone one may be a misreading."""
_NOTHING_OPEN = -1
_TWO_PAINTS_ALIKE = -3
"""For two paints that are plainly different, but have one meaning."""
_BOLDEST_IS_FILLED, _BOLD = 2, 90
"""For the paint that is furthest from the open or empty one, if it is this many levels away."""
_LIKELY = log(1 / 30)
"""A reading that is this far behind the best may still be the true one."""

_OWN = {
    (217, 45, 63): True,
    (244, 196, 48): True,
    (36, 38, 45): False,
    (255, 255, 255): None,
}
"""The paints of Masume's red-and-black pictures, whose red is yellow for the colour-blind."""
_OWN_PAINTS = 4
"""For a reading in which they are all there is, and mean what they do in Masume."""


class Reading(NamedTuple):
    meanings: Meanings
    likely: tuple[set[bool | None], ...]
    """For each paint, what it means in any reading that may be the true one."""
    is_red_and_black: bool


def read_paints(
    paints: Sequence[Paint], filled: Array, is_right: Callable[[Meanings], bool]
) -> Reading:
    """The likeliest reading in which the player is right, or else simply the likeliest."""
    fits, own = [_Fit.of(filled[paint.cells]) for paint in paints], _own_meanings(paints)
    scores = {
        meanings: sum(fit.score(each, meanings) for fit, each in zip(fits, meanings, strict=True))
        + (_OWN_PAINTS if meanings == own else _looks(paints, meanings))
        for meanings in product((None, True, False), repeat=len(paints))
    }
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    likely = [each for each in ranked if scores[each] > scores[ranked[0]] + _LIKELY]
    chosen = next(filter(is_right, likely), ranked[0])
    return Reading(chosen, tuple(map(set, zip(*likely, strict=True))), chosen == own)


class _Fit(NamedTuple):
    """How well one paint's cells suit each meaning."""

    filled: float
    empty: float
    open: float
    open_if_no_empties: float

    @classmethod
    def of(cls, filled: Array) -> "_Fit":
        return cls(
            _likelihood(1 - filled, _MISTAKES),
            _likelihood(filled, _MISTAKES),
            _likelihood(filled, _STILL_TO_FILL),
            _likelihood(filled, _STILL_TO_FILL_IF_NO_EMPTIES),
        )

    def score(self, meaning: bool | None, meanings: Meanings) -> float:
        if meaning is not None:
            return self.filled if meaning else self.empty
        is_fills_only = True in meanings and False not in meanings and meanings.count(None) == 1
        return self.open_if_no_empties if is_fills_only else self.open


def _likelihood(filled: Array, shares: dict[float, float]) -> float:
    """That of these cells, if each is filled by a chance that is one of these shares."""
    by_share = [
        log(weight) + np.log(filled * share + (1 - filled) * (1 - share)).sum()
        for share, weight in shares.items()
    ]
    return float(np.logaddexp.reduce(by_share))


def _looks(paints: Sequence[Paint], meanings: Meanings) -> float:
    meant = dict(zip(paints, meanings, strict=True))
    crosses = sum(p.cells.sum() for p in paints if p.is_crossed and meant[p] is not False)
    score: float = _CROSS_NOT_EMPTY * min(crosses, _MOST_CROSSES_COUNTED)
    score += sum(
        _TWO_PAINTS_ALIKE
        for one, other in combinations(paints, 2)
        if meant[one] is meant[other] and not one.looks_like(other)
    )
    score += 0 if None in meanings else _NOTHING_OPEN
    unfilled = [each for meaning in (None, False) for each in paints if meant[each] is meaning]
    paper = (unfilled or paints)[0]
    boldest = max(paints, key=lambda each: _boldness(each, paper))
    is_bold = meant[boldest] is True and _boldness(boldest, paper) >= _BOLD
    return score + (_BOLDEST_IS_FILLED if is_bold else 0)


def _boldness(paint: Paint, paper: Paint) -> float:
    """Lightness counts, and so does a strong colour."""
    change = paint.colour - paper.colour
    return float(abs(change @ LUMA) + np.ptp(change) / 2)


def _own_meanings(paints: Sequence[Paint]) -> Meanings | None:
    nearest = [min(_OWN, key=paint.distance) for paint in paints]
    is_own = all(p.distance(own) < ALIKE / 2 for p, own in zip(paints, nearest, strict=True))
    meanings = tuple(_OWN[each] for each in nearest)
    return meanings if is_own and set(meanings) != {None} else None
