"""The taps that a perfect player needs: on medium 10×10 puzzles, and on a year of dailies."""

from collections import Counter
from datetime import date
from statistics import mean

from bot.features.puzzle.daily_queries import DAYS_WITHOUT_REPEAT
from bot.features.puzzle.jobs import for_day, from_gallery, from_seed
from core.grid.explaining.steps import Rule
from core.grid.playing.play import Play
from core.grid.puzzle import GeneratedPuzzle, Level
from tests.support.grids import explain
from tests.support.perfect_player import perfect_taps

SEEDS, MONDAY, WEEKS = range(200), date(2027, 1, 4).toordinal(), 52


def taps(puzzles: list[GeneratedPuzzle]) -> str:
    counts = [len(perfect_taps(Play.begin(each, 1, 0))) for each in puzzles]
    return f"taps: mean {mean(counts):.0f}, most {max(counts)}"


def medium() -> None:
    print("Patterns,", taps([from_seed(10, 10, Level.MEDIUM, seed) for seed in SEEDS]))
    print("Pictures,", taps([from_gallery(10, 10, Level.MEDIUM, seed, None) for seed in SEEDS]))


def run_of_dailies(first_day: int, days: int) -> list[GeneratedPuzzle]:
    made: list[GeneratedPuzzle] = []
    for day in range(first_day, first_day + days):
        recent = [each.artwork for each in made[: -DAYS_WITHOUT_REPEAT - 1 : -1]]
        made.append(for_day(day, recent, day))
        assert made[-1].artwork not in recent
    return made


def dailies() -> None:
    year = run_of_dailies(MONDAY, 7 * WEEKS)
    for number in range(7):
        days = year[number::7]
        rules = Counter(step.rule for each in days for step in explain(each.puzzle).steps)
        cells = mean(len("".join(each.solution)) for each in days)
        print(
            f"{date.fromordinal(MONDAY + number):%a} {cells:.0f} cells,",
            *(f"{rules[rule] / WEEKS:.1f} {rule}," for rule in Rule),
            taps(days),
            dict(Counter(each.level.value for each in days)),
        )


if __name__ == "__main__":
    medium()
    dailies()
