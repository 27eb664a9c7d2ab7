"""Make contest cases. Each keeps the constraints, and a seed always gives the same ones."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from random import Random

from core.chance import pick, shuffled
from core.concentration.rules import RANKS, Table, Transcript, lay_out
from core.contest.constraints import LENGTHS, MAX_CARDS, MAX_SIDE, PLAYERS
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.diagnosis.programs import RIGHT, Program
from core.contest.files import write_case, write_output

DEFAULT_COUNT = 20

SHAPES = [
    (height, width)
    for height in range(1, MAX_SIDE + 1)
    for width in range(1, MAX_SIDE + 1)
    if height * width % 2 == 0 and height * width <= MAX_CARDS
]
_TINY_SHAPES = ((1, 2), (2, 2), (1, 4), (2, 3), (2, 4), (3, 4))
_COMMON_MISTAKES = {
    "pairs": 1,
    "always-passes": 1,
    "never-passes": 1,
    "one-ahead": 1,
    "wraps-to-second": 1,
    "wraps-early": 1,
    "wraps-late": 2,
    "never-wraps": 1,
    "stays-on-last": 1,
    "two-players": 2,
    "drops-last": 1,
    "sets": 1,
    "swaps": 1,
    "order": 10,
    "from-zero": 1,
    "first-digit": 1,
}
"""Each with its first few forms. What a seed makes depends on these, so they never change."""


def make_files(how_many: int, seed: int) -> dict[str, str]:
    """`NAME.in` and `NAME.out` for exactly that many cases, edge cases first."""
    files = {}
    for name, transcript in make_games(how_many, seed).items():
        files[f"{name}.in"] = write_case(transcript)
        files[f"{name}.out"] = write_output(transcript.play().counts)
    return files


def make_games(how_many: int, seed: int) -> dict[str, Transcript]:
    cases = enumerate(islice(_cases(Random(seed)), how_many), 1)
    return {f"{number:03}-{label}": transcript for number, (label, transcript) in cases}


@cache
def tiny_transcripts() -> list[Transcript]:
    """Games small enough to follow by hand, smallest first."""
    rng = Random(0)
    transcripts = [
        random_transcript(height, width, players, misses, rng, ranks=(1, 2, 12, 3, 10, 4))
        for height, width in _TINY_SHAPES
        for players in (2, 3, 4)
        for misses in range(9)
        for _ in range(3)
    ]
    return sorted(transcripts, key=lambda transcript: len(write_case(transcript)))


def random_transcript(
    height: int,
    width: int,
    players: int,
    misses: int,
    rng: Random,
    ranks: Sequence[int] | None = None,
) -> Transcript:
    """A finished game. Pairs take `ranks` in order. A table of one rank can have no misses."""
    pairs = height * width // 2
    ranks = (ranks or shuffled([*RANKS] * 2, rng))[:pairs]
    table = Table(lay_out(shuffled([*ranks] * 2, rng), width), players)
    # Misses need two ranks on the table, so the last pairs, of one rank, are taken with none.
    order = shuffled(ranks, rng)
    early = len(order)
    while early and order[early - 1] == order[-1]:
        early -= 1
    before = [pick(range(early), rng) for _ in range(misses if early else 0)]
    for number, rank in enumerate(order):
        cards = shuffled(table.face_down(), rng)
        for _ in range(before.count(number)):
            first = pick(cards, rng)
            others = [card for card in cards if table.rank(card) != table.rank(first)]
            table.play((first, pick(others, rng)))
        first, second, *_ = (card for card in cards if table.rank(card) == rank)
        table.play((first, second))
    return Transcript(table.deal, players, tuple(turn.move for turn in table.turns))


def _cases(rng: Random) -> Iterator[tuple[str, Transcript]]:
    yield "smallest", random_transcript(1, 2, 2, 0, rng)
    yield "wide", random_transcript(4, 13, 3, 40, rng)
    yield "tall", random_transcript(13, 4, 4, 40, rng)
    yield "ten-players", random_transcript(6, 8, 10, 60, rng)
    yield "longest", random_transcript(4, 13, 7, LENGTHS[-1] - MAX_CARDS // 2, rng)
    yield "empty-handed", random_transcript(3, 4, 5, 2, rng)
    yield "four-of-a-rank", random_transcript(2, 4, 2, 3, rng, ranks=(7, 7, 11, 11))
    yield "common-mistakes", _exposing_common_mistakes(rng)
    yield "one-column", random_transcript(12, 1, 3, 8, rng)
    yield "no-misses", random_transcript(4, 4, 3, 0, rng)
    while True:
        height, width = pick(SHAPES, rng)
        misses = pick(range(3 * height * width), rng)
        yield "random", random_transcript(height, width, pick(PLAYERS, rng), misses, rng)


def _exposing_common_mistakes(rng: Random) -> Transcript:
    while True:
        transcript = random_transcript(4, 5, 4, 20, rng, ranks=(1, 10, 11, 12, 13, 2, 3, 4, 5, 6))
        right = RIGHT.run(transcript).lines
        if all(program.run(transcript).lines != right for program in _common_mistakes()):
            return transcript


def _common_mistakes() -> Iterator[Program]:
    return (
        form for name, forms in _COMMON_MISTAKES.items() for form in MISTAKES[name].forms[:forms]
    )
