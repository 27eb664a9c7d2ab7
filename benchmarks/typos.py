"""How often the true fix is offered, over seeded typos that cost a real puzzle its uniqueness."""

import argparse
import time
from collections import defaultdict
from pathlib import Path
from random import Random

from benchmarks.common import collections
from bot.workers.searches import DETAIL_SECONDS, examine, within
from core.grid import Puzzle, parse, solve
from core.grid.explaining.findings import all_findings
from core.grid.explaining.typos import Fix
from core.grid.position import Position
from tests.support.grids import changed


def measure(folder: Path, typos: int, seed: int) -> None:
    every = [parse(text) for texts in collections(folder).values() for text in texts]
    puzzles = [puzzle for puzzle in every if solve(puzzle).status == "unique"]
    rng, ranks, slowest = Random(seed), defaultdict(list), 0.0
    while (made := sum(map(len, ranks.values()))) < typos:
        puzzle = rng.choice(puzzles)
        cell, true = rng.choice(sorted(puzzle.clues().items()))
        is_off_by_one = made % 2 == 0
        wrong = [v for v in range(10) if v != true and (abs(v - true) == 1) == is_off_by_one]
        typo = Puzzle(changed(puzzle.rows, cell, rng.choice(wrong)))
        started = time.perf_counter()
        findings = all_findings(typo, examine(Position(typo)), lambda: within(DETAIL_SECONDS))
        slowest = max(slowest, time.perf_counter() - started)
        if findings.typos:
            fixes = [*findings.typos.fixes, *[None] * 10, Fix(cell, true)]
            ranks[findings.answer.status].append(fixes.index(Fix(cell, true)))
    for status, found in ranks.items():
        shares = (
            f"first {n}: {sum(rank < n for rank in found) / len(found):.1%}" for n in (1, 3, 10)
        )
        print(f"{status:9}{len(found):4} typos  ", "  ".join(shares))
    print(f"slowest: {slowest:.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="collections of real puzzles")
    parser.add_argument("--typos", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    measure(**vars(parser.parse_args()))
