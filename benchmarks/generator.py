"""The generator, beside `sgt-mosaic` from Debian's sgt-puzzles, which makes easy puzzles only."""

import subprocess
import time
from statistics import mean

from benchmarks.common import seconds
from core.grid import parse
from core.grid.making.generator import generate
from core.grid.puzzle import Level

PUZZLES = 5


def beside_tatham() -> None:
    started = time.perf_counter()
    line = ["/usr/games/sgt-mosaic", "--generate", str(PUZZLES), "50x50"]
    theirs = subprocess.run(line, capture_output=True, text=True, timeout=120, check=True).stdout
    between = time.perf_counter()
    ours = [generate(50, 50, Level.EASY, seed) for seed in range(PUZZLES)]
    their_time, our_time = between - started, time.perf_counter() - between
    print(f"50×50 easy, mean of {PUZZLES}: {their_time / our_time:.1f}× as fast")
    for name, taken, puzzles in (
        ("sgt-mosaic", their_time, map(parse, theirs.split())),
        ("Masume", our_time, ours),
    ):
        print(
            f"  {name:11}{taken / PUZZLES:5.2f} s",
            f"{mean(len(p.clues()) for p in puzzles):.0f} clues",
        )


def every_level() -> None:
    for level in Level:
        small = [
            seconds(generate, side, side, level, seed)
            for side in range(5, 11)
            for seed in range(100)
        ]
        print(
            f"{level:7} 5×5 to 10×10, 600 puzzles:",
            f"mean {mean(small):.3f} s, slowest {max(small):.2f} s;",
            end=" ",
        )
        print(f"50×50: {seconds(generate, 50, 50, level, 0):.1f} s")


if __name__ == "__main__":
    beside_tatham()
    every_level()
