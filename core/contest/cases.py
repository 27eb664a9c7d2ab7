"""Generate test cases. Each keeps the constraints, and a seed always gives the same ones."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random

from core.chance import pick, shuffled
from core.concentration.rules import RANKS, Table, Transcript, lay_out
from core.contest.diagnosis.mistakes import MISTAKES
from core.contest.diagnosis.model import RIGHT
from core.contest.files import LENGTHS, MAX_CARDS, MAX_SIDE, PLAYERS, write_case, write_output
from core.contest.judge import CaseRun

EDGE_CASES = 10
SHAPES = [
    (height, width)
    for height in range(1, MAX_SIDE + 1)
    for width in range(1, MAX_SIDE + 1)
    if height * width % 2 == 0 and height * width <= MAX_CARDS
]
_COMMON_MISTAKES = (
    "pairs always-passes never-passes one-ahead wraps-to-second wraps-early wraps-late never-wraps"
    " stays-on-last two-players drops-last sets swaps order from-zero first-digit"
)
_VARIANTS = {"wraps-late": 2, "two-players": 2, "order": 10}
"""How many of each to expose, if not one. Any change here changes what every seed makes."""


def make_files(count: int, seed: int) -> dict[str, str]:
    """Return the text of `NAME.in` and `NAME.out` for `count` cases, edge cases first."""
    files = {}
    for name, transcript in make_games(count, seed).items():
        files[f"{name}.in"] = write_case(transcript)
        files[f"{name}.out"] = write_output(transcript.play().counts)
    return files


def make_games(count: int, seed: int) -> dict[str, Transcript]:
    """Return `count` games by name, edge cases first."""
    cases = enumerate(islice(_cases(Random(seed)), count), 1)
    return {f"{number:03}-{label}": transcript for number, (label, transcript) in cases}


def is_for_other_seed(runs: Mapping[str, CaseRun | None]) -> bool:
    """Return whether the outputs for these cases, by name, were printed for another seed's.

    Only the random cases change their number of players with the seed, and no mistake prints a line
    a player for each edge case but another number of counts for most of the rest.
    """
    edges, others = [], []
    for name, run in runs.items():
        lines = run.printout.lines if run else ()
        fits = run is not None and len(lines) == len(run.right)
        if name.endswith("-random"):
            others.append(not fits and len(lines) in PLAYERS and "".join(lines).isdecimal())
        else:
            edges.append(fits)
    return edges == [True] * EDGE_CASES and 2 * sum(others) > len(others)


def random_transcript(
    height: int,
    width: int,
    players: int,
    misses: int,
    rng: Random,
    ranks: Sequence[int] | None = None,
) -> Transcript:
    """Generate a finished game. Pairs take `ranks` in order, and one rank alone has no misses."""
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
    """Yield the labelled edge cases, and then random ones for ever."""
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
    """Return a game that every one of the common mistakes gets wrong."""
    names = _COMMON_MISTAKES.split()
    wrong = [each for name in names for each in MISTAKES[name][: _VARIANTS.get(name, 1)]]
    while True:
        transcript = random_transcript(4, 5, 4, 20, rng, ranks=(1, 10, 11, 12, 13, 2, 3, 4, 5, 6))
        right = RIGHT.run(transcript).lines
        if all(model.run(transcript).lines != right for model in wrong):
            return transcript
