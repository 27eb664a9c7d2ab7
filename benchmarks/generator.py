"""The generator, beside `sgt-mosaic` from Debian's sgt-puzzles, which makes easy puzzles only."""

import subprocess
import time
from random import Random
from statistics import mean

from benchmarks.common import seconds
from core.gallery.pictures import fitting
from core.grid import parse
from core.grid.making.from_picture import make_from_picture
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


def from_pictures() -> None:
    """At 15×15, beside the generator's time for the same level, and at the ambiguous sides."""
    rng = Random(0)
    sets = {"gallery": [artwork.picture for artwork in fitting(15, 15)]}
    for side in (5, 8, 11, 14, 15):
        sets[f"noise {side}×{side}"] = [
            tuple("".join(rng.choices("#.", k=side)) for _ in range(side)) for _ in range(20)
        ]
    for level in Level:
        started = time.process_time()
        generated = [generate(15, 15, level, seed) for seed in range(PUZZLES)]
        print(
            f"{level}: generate takes {(time.process_time() - started) / PUZZLES:.2f} s of CPU",
            f"at 15×15 and leaves {mean(len(p.clues()) for p in generated):.0f} clues",
        )
        for name, pictures in sets.items():
            made, times = [], []
            for seed, picture in enumerate(pictures):
                started = time.process_time()
                made.append(make_from_picture(picture, level, seed))
                times.append(time.process_time() - started)
            print(
                f"  {name:12} mean {mean(times):.2f} s, slowest {max(times):.2f} s,",
                f"{mean(len(each.puzzle.clues()) for each in made):.0f} clues,",
                f"{mean(len(each.changed) for each in made):.2f} pixels changed,",
                f"{sum(each.level is level for each in made)} of {len(made)} at the level",
            )


if __name__ == "__main__":
    beside_tatham()
    every_level()
    from_pictures()
