"""Each feature on a small and a large input, through a running bot and through the terminal."""

import asyncio
import subprocess
import sys
import time
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import seconds
from benchmarks.hosting import started
from bot.terminal.samples import screenshot
from bot.ui.grid.png import in_png
from bot.ui.grid.sheet import Sheet
from core.archive import pack
from core.contest.cases import make_files
from core.grid.making.generator import generate
from core.grid.position import Position
from core.grid.puzzle import Level
from tests.support.grids import random_grid
from tests.support.samples import WORKED_EXAMPLE


def inputs() -> dict[str, bytes]:
    large, tests = generate(35, 45, Level.HARD, 7), make_files(20, 7)
    right = {name: text for name, text in tests.items() if name.endswith(".out")}
    download = {f"tests/{name}": text for name, text in tests.items()}
    for learner in range(100):
        for number, (name, text) in enumerate(right.items()):
            download[f"{learner}/{name}"] = "0\n" * (number == learner) + text
    return {
        "small.txt": str(generate(8, 8, Level.MEDIUM, 7)).encode(),
        "large.txt": str(large).encode(),
        "huge.txt": "\n".join(random_grid(200, 200, 1, 7)).encode(),
        "small.png": screenshot(),
        "large.png": in_png(Sheet(Position(large))),
        "case.in": WORKED_EXAMPLE.encode(),
        "class.zip": pack(download),
    }


# What is timed, its slash command and options, and its terminal command.
FEATURES = (
    ("Solve 8×8", "solve-grid", {"file": "small.txt"}, "solve-grid small.txt"),
    ("Solve 200×200", "solve-grid", {"file": "huge.txt"}, "solve-grid huge.txt"),
    (
        "Steps, 8×8",
        "solve-grid",
        {"file": "small.txt", "show": "steps"},
        "solve-grid --steps small.txt",
    ),
    (
        "Steps, 35×45",
        "solve-grid",
        {"file": "large.txt", "show": "steps"},
        "solve-grid --steps large.txt",
    ),
    ("Picture, 10×10", "solve-grid", {"file": "small.png"}, "solve-grid --hint small.png"),
    ("Picture, 35×45", "solve-grid", {"file": "large.png"}, "solve-grid --hint large.png"),
    ("Score a case", "score", {"file": "case.in"}, "score case.in"),
    ("Score 100 learners", "score", {"file": "class.zip"}, "score class.zip"),
    ("20 tests", "make-tests", {"count": 20}, "make-tests few --seed 1"),
    ("500 tests", "make-tests", {"count": 500}, "make-tests many --seed 1 --count 500"),
    ("Easy 7×7", "puzzle new", {"rows": 7}, "make-puzzle --rows 7"),
    (
        "Hard 15×15",
        "puzzle new",
        {"rows": 15, "level": "hard"},
        "make-puzzle --rows 15 --level hard",
    ),
    ("12 cards", "concentration start", {"cards": 12}, ""),
    ("52 cards, ten seats", "concentration start", {"cards": 52, "computers": 9}, ""),
)


async def main(folder: Path) -> None:
    files, people = inputs(), count(1001)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    run = partial(subprocess.run, cwd=folder, capture_output=True)
    print("Seconds to the answer, best of three: in a warm bot, and as a whole process")
    async with started() as bot:
        for name, command, options, line in FEATURES:
            sent = {k: (v, files[v]) if k == "file" else v for k, v in options.items()}
            waits = []
            for _ in range(3):
                began = time.perf_counter()
                await (await bot.discord.command(command, user=next(people), **sent)).answer()
                waits.append(time.perf_counter() - began)
            words = [sys.executable, "-m", "bot", *line.split()]
            terminal = await asyncio.to_thread(seconds, run, words, repeats=3) if line else None
            print(f"{name:22}{min(waits):6.2f}", f"{terminal:6.2f}" if terminal else "", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
