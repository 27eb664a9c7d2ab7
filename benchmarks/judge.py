"""`masume judge`: how small a failing game it finds, and its time beside `oj test`.

The wrong programs are three right ones with one token changed, in every way that a table allows.
Nothing was tuned on them, and most of their mistakes are on no list. The peer needs
`pip install online-judge-tools setuptools`, with `oj` on the PATH.
"""

import argparse
import io
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.common import seconds
from core.chance import pick
from core.concentration.rules import Transcript
from core.contest.cases import SHAPES, make_files, make_games, random_transcript
from core.contest.diagnosis.games import SHORT
from core.contest.diagnosis.search import Ending, examine
from core.contest.files import DEFAULT_COUNT, PLAYERS, write_case, write_output
from core.contest.judge import Verdict
from tests.support.learners import EDITS, PROGRAM, edited
from tests.support.sources import SOURCES

SEED, SHORT_GAMES_TRIED, MAX_STEPS = 1, 3000, 20_000
RIGHT = (
    PROGRAM,
    """
height, width, people = [int(x) for x in input().split()]
cards = {}
for y in range(1, height + 1):
    for x, card in enumerate(input().split(), 1):
        cards[y * 13 + x] = int(card)
scores, turn = [0] * 11, 1
for _ in range(int(input())):
    y1, x1, y2, x2 = map(int, input().split())
    if cards[y1 * 13 + x1] - cards[y2 * 13 + x2] == 0:
        scores[turn] = scores[turn] + 2
        cards[y1 * 13 + x1] = cards[y2 * 13 + x2] = 0
    elif turn < people:
        turn += 1
    else:
        turn = 1
for each in range(1, people + 1):
    print(scores[each])
""",
    """
h, w, n = map(int, input().split())
flat = [0] * 52
for i in range(h):
    flat[i * w : i * w + w] = map(int, input().split())
input()
left, misses, pairs = h * w, 0, [0] * 10
while left > 0:
    m = [int(x) for x in input().split()]
    first, second = flat[(m[0] - 1) * w + m[1] - 1], flat[(m[2] - 1) * w + m[3] - 1]
    if first != second:
        misses += 1
    else:
        pairs[misses % n] += 1
        left -= 2
for i in range(n):
    print(pairs[i] * 2)
""",
)
TIMED = {
    "main.py": (PROGRAM, "true", "python3 main.py"),
    "main.js": (SOURCES["a.js"], "true", "node main.js"),
    "main.cpp": (SOURCES["a.cpp"], "g++ main.cpp", "./a.out"),
    "Concentration.java": (
        SOURCES["my answer.java"],
        "javac -d . Concentration.java",
        "java school.week3.Concentration",
    ),
}
"""A source, and how someone who uses `oj` builds and runs it."""
_ALIKE = (
    *("+ - * %", "+= -= =", "== != < <= > >=", "H W N L", "a b A B", "p i", "y x"),
    *("height width people", "y1 x1 y2 x2", "turn each", "h w n", "left misses"),
)
_SWAPS = {token: group.split() for group in _ALIKE for token in group.split()}


def mutants() -> Iterator[str]:
    for source in RIGHT:
        for token in re.finditer(r"\w+|[-+*%<>=!]=?", source):
            old = token[0]
            others = (int(old) + 1, int(old) - 1, int(old) // 2) if old.isdecimal() else ()
            for new in sorted({*map(str, others), *_SWAPS.get(old, ())} - {old}):
                yield f"{source[: token.start()]}{new}{source[token.end() :]}"


def run_here(code, game: Transcript) -> Ending:
    """In this process, since thousands of processes would take an hour."""
    given, output = io.StringIO(write_case(game)), io.StringIO()

    def read() -> str:
        if line := given.readline():
            return line.rstrip()
        raise EOFError("EOF when reading a line")

    def bounded(*arguments: int) -> range:
        return range(*arguments)[:MAX_STEPS]

    try:
        exec(code, {"input": read, "range": bounded, "print": lambda x: print(x, file=output)})
    except Exception as error:
        return Ending(output.getvalue(), f"{type(error).__name__}: {error}", 1)
    return Ending(output.getvalue())


def short_games() -> list[Transcript]:
    rng, shapes = Random(SEED), [(h, w) for h, w in SHAPES if h * w <= 2 * SHORT]
    sizes = (pick(shapes, rng) for _ in range(SHORT_GAMES_TRIED))
    return [
        random_transcript(h, w, pick(PLAYERS, rng), pick(range(SHORT - h * w // 2 + 1), rng), rng)
        for h, w in sizes
    ]


def smallest_games() -> None:
    cases, short = [*make_games(DEFAULT_COUNT, SEED).values()], short_games()
    outputs = [write_output(game.play().counts) for game in short]
    tally: Counter[str] = Counter()
    for source in mutants():
        try:
            code = compile(source, "main.py", "exec")
        except SyntaxError:
            continue
        findings = examine(cases, lambda games, code=code: [run_here(code, each) for each in games])
        is_short = bool(findings.smallest and len(findings.smallest.game.moves) <= SHORT)
        has_short = is_short or any(
            run_here(code, game) != Ending(right)
            for game, right in zip(short, outputs, strict=True)
        )
        is_accepted = findings.verdict is Verdict.ACCEPTED
        tally.update(wrong=has_short or not is_accepted, has_short=has_short, found=is_short)
        tally.update(named=bool(findings.diagnosis.mistake), missed=has_short and is_accepted)
        if has_short and not is_short:
            print("Missed:", *set(source.splitlines()) - set("".join(RIGHT).splitlines()))
    print(
        f"{tally['wrong']} wrong programs, {tally['named']} with a listed mistake named,"
        f" {tally['missed']} accepted. {tally['has_short']} fail a game of at most {SHORT} moves,"
        f" and it found one for {tally['found']} (target: 95%)"
    )


def beside_oj(name: str) -> None:
    if not (oj := shutil.which("oj")):
        print("oj is not on the PATH, so there is no baseline.")
        return
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "test").mkdir()
        for case, text in make_files(DEFAULT_COUNT, SEED).items():
            (folder / "test" / case).write_text(text)

        def timed(line: str, status: int = 0) -> float:
            """A run that ends the wrong way may be quick, but means nothing."""

            def run() -> None:
                ended = subprocess.run(line, shell=True, cwd=folder, capture_output=True)
                assert ended.returncode == status, ended

            return seconds(run, repeats=1 if status else 5)

        def judged(source: str, options: str = "", status: int = 0) -> float:
            (folder / name).write_text(source)
            return timed(f"'{sys.executable}' -m bot judge {name} --seed {SEED} {options}", status)

        source, build, run = TIMED[name]
        ours, unconfined = judged(source), judged(source, "--no-sandbox")
        peer = timed(f"{build} && '{oj}' test -c '{run}'")
        print(
            f"A right {name}: {ours:.2f} s, {ours / peer:.2f} × oj test,"
            f" {ours / unconfined:.2f} × --no-sandbox"
        )
        if name == "main.py":
            ratios = [judged(edited(each), status=1) / peer for each in EDITS]
            print(
                f"{len(ratios)} wrong programs explained: median {statistics.median(ratios):.1f} ×,"
                f" at most {max(ratios):.1f} × oj test"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parts = [*TIMED, "smallest"]
    parser.add_argument("parts", nargs="*", metavar="|".join(parts), default=parts)
    for part in parser.parse_args().parts:
        smallest_games() if part == "smallest" else beside_oj(part)
