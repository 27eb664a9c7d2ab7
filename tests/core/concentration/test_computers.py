from itertools import pairwise
from random import Random

import pytest

from core.concentration.state import Skill
from tests.support.computers import mean_solo_moves, win_rate


@pytest.mark.parametrize(
    ("ranks", "games", "mean", "margin"),
    [
        ([1, 2, 3] * 2, 3000, 13 / 3, 0.04),
        ([*range(13)] * 2, 400, 20.46, 0.15),
        ([*range(13)] * 4, 150, 41.70, 0.35),
    ],
)
def test_perfect_memory_takes_the_known_number_of_moves(ranks, games, mean, margin):
    assert mean_solo_moves(ranks, Skill.HARD, games, Random(1)) == pytest.approx(mean, abs=margin)


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(Skill)))
def test_each_level_beats_the_one_below(weaker, stronger):
    assert win_rate([*range(12)] * 2, stronger, weaker, 300, Random(1)) > 0.6
