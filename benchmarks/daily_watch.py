"""How often a grid given to the solver is taken for the daily, rightly and wrongly."""

from collections.abc import Callable
from datetime import date
from random import Random

from benchmarks.taps import run_of_dailies
from bot.features.puzzle.jobs import from_seed
from core.grid.playing.resemblance import is_part_of
from core.grid.puzzle import Level, Puzzle

FIRST_DAY, DAYS, STRANGERS = date(2028, 1, 3).toordinal(), 91, 40
DICE = Random(0)


def mistyped(puzzle: Puzzle) -> Puzzle:
    clues = puzzle.clues()
    cell = DICE.choice([*clues])
    return Puzzle.from_clues(puzzle.height, puzzle.width, clues | {cell: (clues[cell] + 1) % 10})


def half(puzzle: Puzzle) -> Puzzle:
    return Puzzle(DICE.choice([puzzle.rows, puzzle.rows[::-1]])[: (puzzle.height + 1) // 2])


def five_by_five(puzzle: Puzzle) -> Puzzle:
    top, left = DICE.randint(0, puzzle.height - 5), DICE.randint(0, puzzle.width - 5)
    return Puzzle(tuple(row[left : left + 5] for row in puzzle.rows[top : top + 5]))


GIVEN: dict[str, Callable[[Puzzle], Puzzle]] = {
    "Whole": lambda puzzle: puzzle,
    "One clue mistyped": mistyped,
    "Half": half,
    "Five by five": five_by_five,
}


def main() -> None:
    dailies = [each.puzzle for each in run_of_dailies(FIRST_DAY, DAYS)]
    patterns = [from_seed(n % 6 + 5, n % 6 + 5, Level.MEDIUM, n) for n in range(STRANGERS)]
    others = [*dailies, *(each.puzzle for each in patterns)]
    for name, given in GIVEN.items():
        noticed = sum(is_part_of(given(each), each) for each in dailies)
        wrongly = [is_part_of(given(a), b) for a in others for b in dailies if a is not b]
        print(f"{name}: {noticed} of {DAYS} noticed, {sum(wrongly)} of {len(wrongly)} others taken")


if __name__ == "__main__":
    main()
