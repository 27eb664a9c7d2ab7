"""How hard steps are explained, how long a hint takes, and whether hints stay true."""

import argparse
import time
from collections import Counter
from pathlib import Path

from benchmarks.common import collections
from bot.features.solve import jobs
from bot.features.solve.analysis import Show
from bot.features.solve.screens import View
from bot.runtime.language import Language
from bot.runtime.preferences import Theme
from bot.ui.context import RenderContext
from bot.ui.grid.reasons import Stage
from bot.ui.translator import Translator
from core.grid import Puzzle, Status, parse, solve
from core.grid.explaining.steps import Rule, Step
from core.grid.explaining.walks import walk
from core.grid.making.generator import generate
from core.grid.position import Position
from core.grid.puzzle import Level, colours_of
from tests.support.grids import random_grid
from tests.support.mistaken import mistaken_game, untruths

CONTEXT = RenderContext(Translator(Language.ENGLISH), Theme.STANDARD, "key")
MOST_TIMED = 40


def kind(step: Step) -> str:
    return "sum" if step.rule is Rule.SEVERAL_CLUES else "chain" if step.clash else "no reason"


def hint_seconds(position: Position) -> float:
    """The processor time from a stored position to its hint's screen, with the picture."""
    started = time.process_time()
    jobs.answer_stored(CONTEXT, position.to_text(), Show.HINT, view=View(Stage.ANSWER))
    return time.process_time() - started


def hard_steps(name: str, puzzles: list[Puzzle]) -> None:
    walks = [walk(Position(puzzle)) for puzzle in puzzles]
    hard = [(w, n) for w in walks for n, step in enumerate(w.steps) if len(step.clues) > 2]
    timed = [*hard[:: len(hard) // MOST_TIMED + 1], *((each, 0) for each in walks)]
    slowest = max(hint_seconds(each.after(n)) for each, n in timed)
    kinds = Counter(kind(each.steps[n]) for each, n in hard)
    print(f"{name}: beyond two clues {dict(kinds)}; slowest hint {slowest:.2f} s", flush=True)


def with_mistakes(puzzles: list[Puzzle], games: int) -> None:
    solved = [(puzzle, colours_of(solve(puzzle).solutions[0])) for puzzle in puzzles]
    played = (mistaken_game(n, n % 6, solved[n % len(solved)]) for n in range(games))
    untrue = sum(bool(untruths(*each)) for each in played)
    print(f"{games} wholes and parts with 0 to 5 mistakes: {untrue} had anything untrue or missed")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="collections of real puzzles")
    parser.add_argument("--games", type=int, default=600)
    given = parser.parse_args()
    sets = {"generated, hard": [generate(15, 15, Level.HARD, seed) for seed in range(100, 120)]}
    for name, texts in (collections(given.folder) if given.folder else {}).items():
        puzzles = (p for p in map(parse, texts) if p.height * p.width <= 35 * 45)
        if unique := [p for p in puzzles if solve(p).status is Status.UNIQUE]:
            sets[name] = unique
    for name, puzzles in sets.items():
        hard_steps(name, puzzles)
    hard_steps("generated, hard, 35×45", [generate(35, 45, Level.HARD, 100)])
    hard_steps("random, 35×45", [Puzzle(random_grid(35, 45, d, 100)) for d in (0.3, 0.45, 0.6)])
    with_mistakes([puzzle for puzzles in sets.values() for puzzle in puzzles], given.games)
