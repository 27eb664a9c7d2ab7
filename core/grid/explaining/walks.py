"""The steps from someone's progress: all of them, or only those that lead to one cell."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from math import dist

from core.cells import Cell
from core.grid.budget import Budget, OutOfBudgetError, spend, unlimited
from core.grid.explaining.hints import Proofs, WrongAmong, WrongCell
from core.grid.explaining.steps import Rule, Step
from core.grid.explaining.trials import leading_to
from core.grid.position import Position
from core.grid.puzzle import Level, Puzzle, Window
from core.grid.solving.propagation import Bitboard, propagate
from core.grid.solving.search import shortest_prefix


@dataclass(frozen=True)
class Walk:
    """The steps from a position, either to the end or to one cell."""

    start: Position
    """The progress without its mistakes."""
    wrong: tuple[Cell, ...]
    """The marks that the clues alone prove wrong."""
    wrong_among: tuple[tuple[Cell, ...], ...]
    """Groups of other marks, each of which has at least one wrong."""
    steps: tuple[Step, ...]
    is_complete: bool
    """Whether the steps ended before the budget did."""
    near: Cell | None = None
    goal: Cell | None = None
    """The open cell that is nearest to `near`. With no steps, the clues do not settle it."""

    @property
    def cells_left(self) -> int:
        puzzle, settled = self.start.puzzle, sum(len(s.red) + len(s.black) for s in self.steps)
        return puzzle.height * puzzle.width - len(self.start.progress) - settled

    @property
    def grade(self) -> Level | None:
        """Return the level of the hardest step, if the walk fills a blank grid."""
        if self.start.progress or self.goal or self.cells_left:
            return None
        rules = {step.rule for step in self.steps}
        if rules & {Rule.SEVERAL_CLUES, Rule.TRIAL}:
            return Level.HARD
        return Level.MEDIUM if Rule.TWO_CLUES in rules else Level.EASY

    @property
    def likeliest_wanted(self) -> int:
        """Return the number, from 1, of the step that the player most likely wants.

        Someone who gave no progress has got as far as the goal, and is stuck on the last step.
        """
        return 1 if self.start.progress else len(self.steps)

    def after(self, count: int) -> Position:
        """Return the position once this many steps are taken."""
        taken = (step.colours.items() for step in self.steps[:count])
        return self.start.marked(dict(chain.from_iterable(taken)))


def walk(position: Position, near: Cell | None = None, budget: Budget = unlimited) -> Walk:
    """Return the steps from the position: all, or those to the open cell nearest to `near`.

    The puzzle must have a solution. Raises `OutOfBudgetError` if checking the progress takes too
    long; after that, running out of time only cuts the steps short.
    """
    proofs = Proofs(position, budget)
    start, steps, is_complete = proofs.corrected, [], False
    still_open = [cell for cell in start.puzzle.whole.cells() if cell not in start.progress]
    goal = min(still_open, key=partial(dist, near), default=None) if near else None
    with suppress(OutOfBudgetError):
        for step in _steps_to(goal, proofs) if goal else proofs.steps(start):
            steps.append(step)
        is_complete = True
    wrong = tuple(each.cell for each in proofs.mistakes if isinstance(each, WrongCell))
    among = tuple(each.cells for each in proofs.mistakes if isinstance(each, WrongAmong))
    return Walk(start, wrong, among, tuple(steps), is_complete, near, goal)


def _steps_to(goal: Cell, proofs: Proofs) -> Iterator[Step]:
    """Yield the steps that settle the goal, or none if the clues do not settle it."""
    steps = []
    for step in proofs.steps(_with_few_clues(proofs.corrected, goal, proofs.budget)):
        steps.append(step)
        if goal in step.colours:
            yield from leading_to(Window(*goal, *goal), steps)
            return


def _with_few_clues(start: Position, goal: Cell, budget: Budget) -> Position:
    """Keep only as many clues around the goal as the easiest rules need to settle it."""
    puzzle, clues, blank = start.puzzle, start.puzzle.clues(), Bitboard.of(start.padded)

    def set_of(cells: Iterable[Cell]) -> int:
        return blank.layout.set_of(blank.layout.index(start.to_padded(cell)) for cell in cells)

    filled = set_of(cell for cell, is_filled in start.progress.items() if is_filled)
    marked = blank._replace(filled=filled, empty=set_of(start.progress) ^ filled)

    def settles_goal(some: list[Cell], *, pairs: bool) -> bool:
        spend(budget)
        after = propagate(marked._replace(clues=set_of(some) & blank.clues), pairs=pairs)
        return after is not None and not after.open & set_of([goal])

    nearest = sorted(clues, key=partial(dist, goal))
    for is_enough in (partial(settles_goal, pairs=False), partial(settles_goal, pairs=True)):
        if is_enough(nearest):
            few = {cell: clues[cell] for cell in shortest_prefix(nearest, is_enough)}
            return replace(start, puzzle=Puzzle.from_clues(puzzle.height, puzzle.width, few))
    return start
