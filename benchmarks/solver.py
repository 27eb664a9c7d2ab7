"""Parse, solve and prove, beside plain Gluecard and CP-SAT. Then steps, clashes and memory."""

import argparse
import asyncio
import resource
from contextlib import closing
from itertools import product
from pathlib import Path
from random import Random
from statistics import geometric_mean, median

from benchmarks.common import collections, seconds
from bot.features.solve import jobs
from bot.features.solve.analysis import Show
from bot.runtime.language import Language
from bot.runtime.preferences import Theme
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from bot.workers.pool import Lane
from bot.workers.searches import SOLVE_SECONDS, examine, within
from core.grid import Puzzle, parse, solve
from core.grid.explaining.walks import walk
from core.grid.position import Position
from tests.support.grids import changed, check_steps, clues_of, hard_grid, random_grid


def masume(text: str) -> str:
    return solve(parse(text)).status


def real_puzzles(folder: Path) -> None:
    from benchmarks.peers import cp_sat, gluecard

    print("set       puzzles  median ms  × Gluecard  × CP-SAT  slowest steps s")
    for name, texts in collections(folder).items():
        assert all(masume(text) == gluecard(text) == cp_sat(text) for text in texts)
        times = [
            [
                seconds(masume, t, repeats=5),
                seconds(gluecard, t, repeats=5),
                seconds(cp_sat, t, repeats=2),
            ]
            for t in texts
        ]
        ratios = [geometric_mean(row[peer] / row[0] for row in times) for peer in (1, 2)]
        puzzles = list(map(parse, texts))
        for puzzle in puzzles:
            known = check_steps(puzzle.rows, walk(Position(puzzle)).steps)
            assert len(known) == puzzle.height * puzzle.width or solve(puzzle).status != "unique"
        slowest = max(seconds(walk, Position(puzzle)) for puzzle in puzzles)
        typical = median(row[0] for row in times) * 1000
        print(
            f"{name:10}{len(texts):7}{typical:11.2f}{ratios[0]:12.1f}{ratios[1]:10.0f}{slowest:17.2f}"
        )


def random_grids(seeds: int) -> None:
    from benchmarks.peers import gluecard

    densities = (0.3, 0.4, 0.5, 0.6, 0.7, 0.85, 1)
    print(f"\nRandom grids, × Gluecard: geometric mean of {seeds} (the worst one)")
    print("side" + "".join(f"{density:14.0%}" for density in densities))
    for side in (15, 30, 50, 100):
        print(f"{side:4}", end="")
        for density in densities:
            texts = ["\n".join(random_grid(side, side, density, seed)) for seed in range(seeds)]
            repeats = 3 if side < 100 else 1
            ratios = [
                seconds(gluecard, t, repeats=repeats) / seconds(masume, t, repeats=repeats)
                for t in texts
            ]
            print(f"{geometric_mean(ratios):8.1f} ({min(ratios):.1f})", end="", flush=True)
        print()


def small_sparse_grids() -> None:
    """Here the rules settle little, and two searches of one grid differ by luck."""
    from benchmarks.peers import gluecard

    ratios = []
    for side, density, seed in product((15, 20), (0.3, 0.4, 0.5), range(100)):
        text = "\n".join(random_grid(side, side, density, seed))
        ratios.append(seconds(gluecard, text, repeats=9) / seconds(masume, text, repeats=9))
    slower, faster = sum(r < 1 / 1.5 for r in ratios), sum(r > 1.5 for r in ratios)
    print(f"\n{len(ratios)} grids of 15 or 20 a side, 30% to 50% clued, beside Gluecard:")
    print(f"  {faster} over 1.5× faster, {slower} over 1.5× slower (worst {1 / min(ratios):.1f}×)")


def clashes() -> None:
    rng, broken = Random(0), [Puzzle.uniform(100, 100), Puzzle.uniform(99, 99)]
    for density in (0.3, 0.4, 0.5, 0.6, 0.7, 0.85, 1) * 3:
        rows = random_grid(100, 100, density, rng.randrange(10**6))
        clues = clues_of(rows)
        for cell in rng.sample(sorted(clues), 200):
            typo = Puzzle(changed(rows, cell, abs(clues[cell] - rng.choice((1, 1, 2, 3)))))
            if solve(typo, within(0.3)).status == "none":
                broken.append(typo)
                break
    assert all((clash := examine(Position(p)).clash) and clash.is_minimal for p in broken)
    times = [seconds(examine.__wrapped__, Position(puzzle)) for puzzle in broken]
    print(f"\nAnswer and minimal clash, {len(broken)} grids of about 100×100:", end=" ")
    print(f"median {median(times):.2f} s, slowest {max(times):.2f} s")


def _answer_in_full(text: str, show: Show) -> tuple[float, float]:
    context, answers = RenderContext(Translator(Language.ENGLISH), Theme.STANDARD, ""), []
    taken = seconds(lambda: answers.append(jobs.answer(context, text, show)))
    if answers[0].finish:
        answers[0].finish()
    return taken, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6


async def largest() -> None:
    print(f"\n200×200 in one worker, with its picture (limit {SOLVE_SECONDS:.0f} s)")
    with closing(Lane(1, niceness=0)) as lane:
        cases = [
            (f"{d:.0%} clued", "\n".join(random_grid(200, 200, d, 1)), "solution")
            for d in (0.3, 0.5)
        ]
        cases += [
            ("4s and 5s only", hard_grid(), "solution"),
            ("all clued, steps", "\n".join(random_grid(200, 200, 1, 1)), "steps"),
        ]
        for name, text, show in cases:
            taken, peak = await lane.run(_answer_in_full, text, Show(show))
            print(f"  {name:17}{taken:5.1f} s, peak so far {peak:.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="collections of real puzzles")
    parser.add_argument("--seeds", type=int, default=3)
    given = parser.parse_args()
    asyncio.run(largest())
    if given.folder:
        real_puzzles(given.folder)
    clashes()
    random_grids(given.seeds)
    small_sparse_grids()
