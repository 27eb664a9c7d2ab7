"""Whether reading a grid takes time in proportion to its text, however awkward that text is.

    python -m benchmarks.readers

Every start is followed by every piece, repeated to two lengths. With eight times the text, a
linear reader takes about eight times as long, and a quadratic one sixty-four times.
"""

import json
import time
from contextlib import suppress
from itertools import product

from core.grid import InputError
from core.grid.reading.reader import read

STARTS = ("", "cut top", "切れ目", "4.\n", "4.\n\nR", "[", "[[4]]", '{"rows": ', "3x3:", "SAVEFILE")
PIECES = (
    *" \t0.,|/-#([]\"'aA上🟥",
    *("4 ", "4,", "4\n", " \n", "a\n", "a4", "a ", "4.\n\n", "cut ", " top", "[4]", ":a", "1x1:a "),
    *('{"a":', "+-", "] #", "MOVE:4:t0,0\n"),
)
SHORT, LONG = 2_000, 16_000
TOO_QUICK_TO_COMPARE = 0.005


def cpu_seconds(text: str, repeats: int = 1) -> float:
    best = float("inf")
    for _ in range(repeats):
        started = time.process_time()
        with suppress(InputError):
            read(text)
        best = min(best, time.process_time() - started)
    return best


def growth(start: str, piece: str, repeats: int = 1) -> tuple[float, float]:
    """How many times longer the long text takes than the short one, and its seconds."""
    short, long = (
        cpu_seconds(start + piece * (length // len(piece)) + "!", repeats)
        for length in (SHORT, LONG)
    )
    return long / short if long > TOO_QUICK_TO_COMPARE else 0, long


def main() -> None:
    results = {shape: growth(*shape) for shape in product(STARTS, PIECES)}
    print(f"{len(results)} shapes of text, at {SHORT:,} and {LONG:,} characters")
    for index, title in enumerate(("steepest", "slowest")):
        # One run is noisy, so the worst are measured again.
        hypotheses = sorted(results, key=lambda shape: results[shape][index])[-15:]
        again = {shape: growth(*shape, repeats=5) for shape in hypotheses}
        shape = max(again, key=lambda shape: again[shape][index])
        print(f"{title}: {shape!r}, {again[shape][0]:.1f} times, {again[shape][1] * 1000:.0f} ms")
    rows = ["4." * 100] * 200
    for name, text in (("clean", "\n".join(rows)), ("JSON", json.dumps({"rows": rows}))):
        print(f"200×200, {name}: {cpu_seconds(text, 5) * 1000:.2f} ms")


if __name__ == "__main__":
    main()
