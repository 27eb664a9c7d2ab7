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
from core.cells import Cell
from core.grid.puzzle import colours_of
from tests.support.crops import Outcome, outcome_of, zoomed
from tests.support.drawn_grids import STYLES, board, drawn, on_a_phone, photographed, saved

_MAXRSS_PER_MB = 10**6 if sys.platform == "darwin" else 10**6 / 1024
_UNSEEN_APPS, _UNSEEN_TO_CROP = range(11_000, 11_300), range(30_000, 40_000)
_CROPS_OF_EACH, _SMALLEST_TO_CROP = 2, 10


class Case(NamedTuple):
    data: bytes
    rows: tuple[str, ...]
    progress: dict[Cell, bool]


class Result(NamedTuple):
    is_exact: bool
    """Every clue and mark is right, and nothing is asked."""
    is_silently_wrong: bool
    seconds: float
    megabytes: float
    """The most that the process has held so far."""


def by_masume(case: Case) -> tuple[bool, bool]:
    outcome = outcome_of(*case)
    return outcome is Outcome.RIGHT, outcome is Outcome.WRONG


def by_tesseract(case: Case) -> tuple[bool, bool]:
    command = ["tesseract", "-", "-", "--psm", "6", "-c", "tessedit_char_whitelist=0123456789"]
    one_thread = {**os.environ, "OMP_THREAD_LIMIT": "1"}
    run = subprocess.run(command, input=case.data, capture_output=True, env=one_thread, check=True)
    digits = "".join(case.rows).replace(".", "")
    return digits in "".join(run.stdout.decode().split()), False


def measured(reader: Callable[[Case], tuple[bool, bool]], case: Case) -> Result:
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


def with_mistakes(apps: int) -> None:
    """Read games that have up to five mistakes, whole and cropped, and count what came of it."""
    outcomes: dict[str, Counter[Outcome]] = {"wholes": Counter(), "crops": Counter()}
    for seed, shot in enumerate(shots(_UNSEEN_TO_CROP[:apps]), _UNSEEN_TO_CROP.start):
        outcomes["wholes"][outcome_of(shot.data, shot.rows, shot.progress)] += 1
        for number in range(_CROPS_OF_EACH if len(shot.rows) >= _SMALLEST_TO_CROP else 0):
            image = Image.open(io.BytesIO(shot.data))
            crop = zoomed(image, shot.xs, shot.ys, _CROPS_OF_EACH * seed + number)
            outcomes["crops"][outcome_of(crop, shot.rows, shot.progress)] += 1
    for name, counts in outcomes.items():
        print(counts.total(), name, *(f"\n{counts[each]:5} {each.value}" for each in Outcome))


def measure(folder: Path | None) -> None:
    readers = {"Masume": by_masume, "Tesseract": by_tesseract}
    if not shutil.which("tesseract"):
        print("Tesseract is not installed (Debian: tesseract-ocr), so there is no baseline.")
        del readers["Tesseract"]
    spawn, small = multiprocessing.get_context("spawn"), board(5, 5)
    print(f"{'':31}  exact  silent  median s  most s  peak MB")
    with ExitStack() as stack:
        workers = {name: stack.enter_context(ProcessPoolExecutor(1, spawn)) for name in readers}
        for name, reader in readers.items():  # Warm, and started while this process is small.
            workers[name].submit(reader, Case(saved(drawn(small)), *small)).result()
        for group, cases in (*(real_cases(folder) if folder else ()), *drawn_cases()):
            for name, reader in readers.items():
                results = workers[name].map(measured, [reader] * len(cases), cases)
                exact, silent, seconds, megabytes = zip(*results, strict=True)
                print(
                    f"{group:20}{name:11}{sum(exact):4}/{len(cases):<3}{sum(silent):7}"
                    f"{statistics.median(seconds):10.2f}{max(seconds):8.2f}{max(megabytes):9.0f}"
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="real pictures, with expected.jsonl")
    parser.add_argument("--crops", type=int, metavar="APPS", help="read and crop so many apps")
    options = parser.parse_args()
    with_mistakes(options.crops) if options.crops else measure(options.folder)
