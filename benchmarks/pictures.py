"""Accuracy, CPU time and memory of reading pictures, beside Tesseract on the whole picture.

The folder has an `expected.jsonl`, each line with a `file`, its `rows` and any `progress`.
Tesseract knows nothing of cells, so it need only find the right digits in the right order,
and it may find others before and after them.

The made-up apps need Chromium. Nothing is tuned on their seeds: use seeds below 10,000 for that.
"""

import argparse
import io
import json
import multiprocessing
import os
import resource
import shutil
import statistics
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from benchmarks.apps import shots
from bot.workers.searches import picture_budget
from core.cells import Cell
from core.grid import InputError, Status, solve
from core.grid.puzzle import colours_of
from core.vision.reader import read_picture
from tests.support.crops import Outcome, outcome_of, zoomed
from tests.support.drawn_grids import STYLES, board, drawn, on_a_phone, photographed, saved

_MAXRSS_PER_MB = 10**6 if sys.platform == "darwin" else 10**6 / 1024
_UNSEEN_APPS, _UNSEEN_TO_CROP = range(11_000, 11_300), range(20_000, 20_400)
_CROPS, _CROPS_OF_EACH, _SMALLEST_TO_CROP = 500, 2, 10


class Case(NamedTuple):
    data: bytes
    rows: tuple[str, ...]
    progress: dict[Cell, bool]


class Result(NamedTuple):
    is_exact: bool
    is_silently_wrong: bool
    """The clues are wrong, yet unique and with no doubt shown."""
    blames_player: bool
    """It finds a mistake in right marks."""
    seconds: float
    megabytes: float
    """The most that the process has held so far."""


def by_masume(case: Case) -> tuple[bool, bool, bool]:
    try:
        seen = read_picture(case.data, picture_budget).position
    except InputError:
        return False, False, False
    status = solve(seen.padded).status
    blames_player = False
    if seen.puzzle.rows == case.rows:
        return seen.progress == case.progress and not seen.cut, False, blames_player
    return False, not seen.doubtful and status is Status.UNIQUE, blames_player


def by_tesseract(case: Case) -> tuple[bool, bool, bool]:
    command = ["tesseract", "-", "-", "--psm", "6", "-c", "tessedit_char_whitelist=0123456789"]
    one_thread = {**os.environ, "OMP_THREAD_LIMIT": "1"}
    run = subprocess.run(command, input=case.data, capture_output=True, env=one_thread, check=True)
    digits = "".join(case.rows).replace(".", "")
    return digits in "".join(run.stdout.decode().split()), False, False


def measured(reader: Callable[[Case], tuple[bool, bool, bool]], case: Case) -> Result:
    who = resource.RUSAGE_SELF if reader is by_masume else resource.RUSAGE_CHILDREN
    before, verdict, after = resource.getrusage(who), reader(case), resource.getrusage(who)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return Result(*verdict, seconds, after.ru_maxrss / _MAXRSS_PER_MB)


def real_cases(folder: Path) -> Iterator[tuple[str, list[Case]]]:
    groups = defaultdict(list)
    for line in (folder / "expected.jsonl").read_text(encoding="utf-8").splitlines():
        entry = json.loads(line)
        path, progress = folder / entry["file"], colours_of(entry.get("progress", ()))
        groups[path.parent.name].append(Case(path.read_bytes(), tuple(entry["rows"]), progress))
    yield from groups.items()


def drawn_cases() -> Iterator[tuple[str, list[Case]]]:
    yield "unseen apps", [Case(shot.data, shot.rows, shot.progress) for shot in shots(_UNSEEN_APPS)]
    large, huge = board(35, 45, marked=0.4), board(60, 100, marked=0.4)
    screens = [on_a_phone(drawn(large, style, pitch=24.6)) for style in STYLES.values()]
    yield "35×45 on a phone", [Case(saved(each, "JPEG"), *large) for each in screens]
    yield "60×100", [Case(saved(drawn(huge, pitch=19.3)), *huge)]
    printed = board(35, 45)
    photo = photographed(drawn(printed, STYLES["print"], pitch=40))
    yield "35×45 photographed", [Case(saved(photo, "JPEG", 1.3), *printed)]
    yield "50 megapixels", [Case(saved(photo, "JPEG", 7070 / photo.width), *printed)]


def crop() -> None:
    wholes = (each for each in shots(_UNSEEN_TO_CROP) if len(each.rows) >= _SMALLEST_TO_CROP)
    twice = (each for each in wholes for _ in range(_CROPS_OF_EACH))
    outcomes = Counter(
        outcome_of(
            zoomed(Image.open(io.BytesIO(shot.data)), shot.xs, shot.ys, seed),
            shot.rows,
            shot.solution,
        )
        for seed, shot in zip(range(_CROPS), twice, strict=False)
    )
    print(f"{outcomes.total()} crops:", ", ".join(f"{outcomes[o]} {o.value}" for o in Outcome))


def measure(folder: Path | None) -> None:
    readers = {"Masume": by_masume, "Tesseract": by_tesseract}
    if not shutil.which("tesseract"):
        print("Tesseract is not installed (Debian: tesseract-ocr), so there is no baseline.")
        del readers["Tesseract"]
    spawn, small = multiprocessing.get_context("spawn"), board(5, 5)
    print(f"{'':31}  exact  silent  blames  median s  most s  peak MB")
    with ExitStack() as stack:
        workers = {name: stack.enter_context(ProcessPoolExecutor(1, spawn)) for name in readers}
        for name, reader in readers.items():  # Warm, and started while this process is small.
            workers[name].submit(reader, Case(saved(drawn(small)), *small)).result()
        for group, cases in (*(real_cases(folder) if folder else ()), *drawn_cases()):
            for name, reader in readers.items():
                results = workers[name].map(measured, [reader] * len(cases), cases)
                exact, silent, blames, seconds, megabytes = zip(*results, strict=True)
                print(
                    f"{group:20}{name:11}{sum(exact):4}/{len(cases):<3}{sum(silent):7}{sum(blames):8}"
                    f"{statistics.median(seconds):10.2f}{max(seconds):8.2f}{max(megabytes):9.0f}"
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="real pictures, with expected.jsonl")
    parser.add_argument("--crops", action="store_true", help="zoom in on the apps instead")
    options = parser.parse_args()
    crop() if options.crops else measure(options.folder)
