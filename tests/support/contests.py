"""A scorer that shares no code with ours, and games to try both on."""

from random import Random

from hypothesis import strategies as st

from core.contest.cases import random_transcript


def reference_counts(text):
    numbers = iter(map(int, text.split()))
    height, width, players = next(numbers), next(numbers), next(numbers)
    table = [[next(numbers) for _ in range(width)] for _ in range(height)]
    counts, player = [0] * players, 0
    for _ in range(next(numbers)):
        a, b, c, d = (next(numbers) - 1 for _ in range(4))
        if table[a][b] == table[c][d]:
            counts[player] += 2
        else:
            player = (player + 1) % players
    return tuple(counts)


@st.composite
def games(draw):
    rows, columns = draw(st.sampled_from([(1, 2), (2, 2), (2, 3), (4, 1), (3, 4), (6, 3), (4, 13)]))
    players, misses = draw(st.integers(2, 10)), draw(st.integers(0, 30))
    return random_transcript(rows, columns, players, misses, Random(draw(st.integers(0, 10**6))))
