"""The scorer, beside a ten-line program that checks nothing, and the computer players."""

import subprocess
import sys
import tracemalloc
from itertools import pairwise
from random import Random

from benchmarks.common import seconds
from bot.features.score.jobs import score
from bot.runtime.language import Language
from bot.ui.translator import Translator
from core.archive import pack
from core.concentration.computers import Skill
from core.contest.cases import make_files, random_transcript
from core.contest.files import read_case, write_case
from tests.support.computers import mean_solo_moves, win_rate
from tests.support.contests import reference_counts
from tests.support.samples import WORKED_EXAMPLE


def scaling() -> None:
    print(" moves   µs a move  bytes a move  × the reference's time")
    for moves in (200, 2000, 20_000):
        text = write_case(random_transcript(4, 13, 5, moves - 26, Random(0)))
        ours, theirs = (seconds(each, text, repeats=5) for each in (read_case, reference_counts))
        tracemalloc.start()
        read_case(text)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        print(f"{moves:6}{ours / moves * 1e6:12.1f}{peak / moves:14.0f}{ours / theirs:24.1f}")


def many_and_one() -> None:
    inputs = {name: text for name, text in make_files(1000, 0).items() if name.endswith(".in")}
    taken = seconds(score, Translator(Language.ENGLISH), "", None, pack(inputs), None, repeats=3)
    print(f"\nA zip of 1,000 cases, to its table and outputs: {taken:.2f} s")

    def run(*arguments: str) -> None:
        subprocess.run(
            [sys.executable, *arguments],
            input=WORKED_EXAMPLE.encode(),
            capture_output=True,
            check=True,
        )

    ours, heavy = (
        seconds(run, "-m", "bot", "score", repeats=5),
        seconds(run, "-c", "import bot.app.client", repeats=3),
    )
    print(f"masume score, start to end: {ours:.2f} s; importing the bot: {heavy:.2f} s")


def computers() -> None:
    rng = Random(0)
    print("\nPerfect memory alone, mean moves in 5,000 games")
    for name, ranks, known in (
        ("3 pairs", [*range(3)] * 2, 13 / 3),
        ("13 pairs", [*range(13)] * 2, 20.46),
        ("13 fours", [*range(13)] * 4, 41.70),
    ):
        print(
            f"  {name:9}{mean_solo_moves(ranks, Skill.HARD, 5000, rng):6.2f}  (theory {known:.2f})"
        )
    for weaker, stronger in pairwise(Skill):
        rates = (
            win_rate(ranks, stronger, weaker, 2000, rng)
            for ranks in ([*range(10)] * 2, [*range(13)] * 4)
        )
        print(f"{stronger} beats {weaker}: {next(rates):.0%} on 20 cards, {next(rates):.0%} on 52")


if __name__ == "__main__":
    scaling()
    many_and_one()
    computers()
