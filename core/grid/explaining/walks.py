"""The steps from someone's progress: all of them, or only those that lead to one cell."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from math import dist

from core.cells import Cell
from core.grid.budget import Budget, OutOfBudgetError, unlimited
from core.grid.explaining.hints import next_steps, with_colours, wrong_cells
from core.grid.explaining.steps import Explanation, Step
from core.grid.position import Position
from core.grid.puzzle import Level, Puzzle
from core.grid.solving.propagation import Bitboard, propagate
from core.grid.solving.search import shortest_prefix


@dataclass(frozen=True)
class Walk:
    """The steps from a position, either to the end or to one cell."""

    start: Position
    """The progress without its wrong cells."""
    wrong: tuple[Cell, ...]
    explanation: Explanation
    near: Cell | None = None
    goal: Cell | None = None
    """The open cell that is nearest to `near`. With no steps, the clues do not settle it."""

    @property
    def grade(self) -> Level | None:
        """Return the puzzle's level, if the walk goes from an empty grid to a full one."""
        return None if self.start.progress or self.goal else self.explanation.grade

    @property
    def likeliest_wanted(self) -> int:
        """Return the number, from 1, of the step that the player most likely wants.

        Someone who gave no progress has got as far as the goal, and is stuck on the last step.
        """
        return 1 if self.start.progress else len(self.explanation.steps)

    def just_before(self, number: int) -> Position:
        """Return the player's progress, plus the earlier cells that this step rests on."""
        before, step = self.after(number - 1), self.explanation.steps[number - 1]
        needed = {cell for clue in step.clues for cell in before.puzzle.block(clue)}
        return before.without(before.progress.keys() - needed - self.start.progress.keys())

    def after(self, count: int) -> Position:
        """Return the position once this many steps are taken."""
        progress = dict(self.start.progress)
        for step in self.explanation.steps[:count]:
            progress |= step.colours
        return replace(self.start, progress=progress)


def walk(position: Position, near: Cell | None = None, budget: Budget = unlimited) -> Walk:
    """Return the steps from the position: all, or those to the open cell nearest to `near`.

    The puzzle must have a solution. Raises `OutOfBudgetError` if checking the progress takes too
    long; after that, running out of time only cuts the explanation short.
    """
    wrong = tuple(wrong_cells(position, budget))
    start = position.without(wrong)
    still_open = [cell for cell in start.puzzle.whole.cells() if cell not in start.progress]
    goal = min(still_open, key=partial(dist, near), default=None) if near else None
    steps = _steps_to(goal, start, budget) if goal else next_steps(start, budget)
    return Walk(start, wrong, Explanation.collect(steps, len(still_open)), near, goal)


def _steps_to(goal: Cell, start: Position, budget: Budget) -> Iterator[Step]:
    """Yield the steps that settle the goal, or none if the clues do not settle it."""
    steps = []
    for step in next_steps(_with_few_clues(start, goal, budget), budget):
        steps.append(step)
        if goal in step.colours:
            yield from _needed_for(goal, steps, start.puzzle)
            return


def _with_few_clues(start: Position, goal: Cell, budget: Budget) -> Position:
    """Keep only as many clues around the goal as the easiest rules need to settle it."""
    puzzle, clues = start.puzzle, start.puzzle.clues()
    everything = with_colours(Bitboard.of(start.padded), start.padded_progress)

    def set_of(cells: Iterable[Cell]) -> int:
        layout = everything.layout
        return layout.set_of(layout.index(start.to_padded(cell)) for cell in cells)

    def settles_goal(some: list[Cell], *, pairs: bool) -> bool:
        if not budget():
            raise OutOfBudgetError
        after = propagate(everything._replace(clues=set_of(some)), pairs=pairs)
        return after is not None and not after.open & set_of([goal])

    nearest = sorted(clues, key=partial(dist, goal))
    for is_enough in (partial(settles_goal, pairs=False), partial(settles_goal, pairs=True)):
        if is_enough(nearest):
            few = {cell: clues[cell] for cell in shortest_prefix(nearest, is_enough)}
            return replace(start, puzzle=Puzzle.from_clues(puzzle.height, puzzle.width, few))
    return start


def _needed_for(goal: Cell, steps: list[Step], puzzle: Puzzle) -> list[Step]:
    """Return the steps that the goal rests on, through the blocks of their clues."""
    wanted, needed = {goal}, []
    for step in reversed(steps):
        if not wanted.isdisjoint(step.colours):
            needed.append(step)
            wanted.update(cell for clue in step.clues for cell in puzzle.block(clue))
    return needed[::-1]
