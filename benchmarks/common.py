"""Timing, and the collections of real puzzles."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from core.grid import parse


def seconds(work: Callable[..., Any], *arguments: Any, repeats: int = 1) -> float:
    """The best of `repeats` runs."""
    best = float("inf")
    for _ in range(repeats):
        started = time.perf_counter()
        work(*arguments)
        best = min(best, time.perf_counter() - started)
    return best


def collections(folder: Path) -> dict[str, list[str]]:
    """Puzzles as rows of digits and dots: from `*.jsonl` with `rows`, and `*.txt` of game IDs."""
    found = {}
    for path in sorted([*folder.glob("*.jsonl"), *folder.glob("*.txt")]):
        lines = path.read_text(encoding="utf-8").splitlines()
        if path.suffix == ".jsonl":
            found[path.stem] = ["\n".join(json.loads(line)["rows"]) for line in lines]
        else:
            found[path.stem] = [str(parse(line)) for line in lines]
    return found
