"""The steps from someone's progress: all of them, or only those that lead to one cell."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from math import dist

from core.cells import Cell
from core.grid.budget import Budget, OutOfBudgetError, unlimited
from core.grid.explaining.hints import coloured, next_steps, wrong_cells
from core.grid.explaining.steps import Explanation, Step
from core.grid.position import Position
from core.grid.puzzle import Level, Puzzle
from core.grid.solving.propagation import Bitboard, propagate


@dataclass(frozen=True)
class Walk:
    start: Position
    """The progress without its wrong cells."""
    wrong: tuple[Cell, ...]
    explanation: Explanation
    near: Cell | None = None
    goal: Cell | None = None
    """The open cell that is nearest to `near`. With no steps, the clues do not settle it."""

    @property
    def grade(self) -> Level | None:
        """Only a walk from an empty grid to a full one shows how hard the puzzle is."""
        return None if self.start.progress or self.goal else self.explanation.grade

    @property
    def likeliest_wanted(self) -> int:
        """Which step towards the goal is the player's next, counting from 1.

        Someone who gave no progress has got as far as the goal, and is stuck on the last step.
        """
        return 1 if self.start.progress else len(self.explanation.steps)

    def just_before(self, number: int) -> Position:
        """The player's progress, and of the earlier steps only the cells that this one rests on."""
        before, step = self.after(number - 1), self.explanation.steps[number - 1]
        needed = {cell for clue in step.clues for cell in before.puzzle.block(clue)}
        return before.without(before.progress.keys() - needed - self.start.progress.keys())

    def after(self, count: int) -> Position:
        """The position once this many steps are taken."""
        progress = dict(self.start.progress)
        for step in self.explanation.steps[:count]:
            progress |= step.colours
        return replace(self.start, progress=progress)


def walk(position: Position, near: Cell | None = None, budget: Budget = unlimited) -> Walk:
    """With `near`, the steps end at that cell, or at the nearest open one if it is marked.

    The puzzle must have a solution. Raises `OutOfBudgetError` if checking the progress takes too
    long; after that, running out of time only cuts the explanation short.
    """
    wrong = tuple(wrong_cells(position, budget))
    start = position.without(wrong)
    still_open = [cell for cell in start.puzzle.whole.cells() if cell not in start.progress]
    goal = min(still_open, key=partial(dist, near), default=None) if near else None
    steps: list[Step] = []
    is_complete = False
    with suppress(OutOfBudgetError):
        if goal:
            steps = _steps_to(goal, start, budget)
        else:
            for step in next_steps(start, budget):
                steps.append(step)
        is_complete = True
    cells_left = len(still_open) - sum(len(step.red) + len(step.black) for step in steps)
    return Walk(start, wrong, Explanation(tuple(steps), is_complete, cells_left), near, goal)


def _steps_to(goal: Cell, start: Position, budget: Budget) -> list[Step]:
    steps = []
    for step in next_steps(_with_few_clues(start, goal, budget), budget):
        steps.append(step)
        if goal in step.colours:
            return _needed_for(goal, steps, start.puzzle)
    return []


def _with_few_clues(start: Position, goal: Cell, budget: Budget) -> Position:
    """The clues around the goal, out to where the easiest rules that can settle it do so."""
    puzzle, clues = start.puzzle, start.puzzle.clues()
    everything = coloured(Bitboard.of(start.padded), start.padded_progress)

    def set_of(cells: Iterable[Cell]) -> int:
        layout = everything.layout
        return layout.set_of(layout.index(start.to_padded(cell)) for cell in cells)

    def settle_goal(some: list[Cell], *, pairs: bool) -> bool:
        if not budget():
            raise OutOfBudgetError
        after = propagate(everything._replace(clues=set_of(some)), pairs=pairs)
        return after is not None and not after.open & set_of([goal])

    nearest = sorted(clues, key=partial(dist, goal))
    for is_enough in (partial(settle_goal, pairs=False), partial(settle_goal, pairs=True)):
        if is_enough(nearest):
            few = {cell: clues[cell] for cell in _shortest_start(nearest, is_enough)}
            return replace(start, puzzle=Puzzle.from_clues(puzzle.height, puzzle.width, few))
    return start


def _shortest_start(cells: list[Cell], is_enough: Callable[[list[Cell]], bool]) -> list[Cell]:
    return cells[: bisect_left(range(len(cells)), True, key=lambda n: is_enough(cells[:n]))]


def _needed_for(goal: Cell, steps: list[Step], puzzle: Puzzle) -> list[Step]:
    """A step rests on whatever was coloured before it in the blocks of its clues."""
    wanted, needed = {goal}, []
    for step in reversed(steps):
        if not wanted.isdisjoint(step.colours):
            needed.append(step)
            wanted.update(cell for clue in step.clues for cell in puzzle.block(clue))
    return needed[::-1]
