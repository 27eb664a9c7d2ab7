"""A solution as a person would find it: always by the easiest rule that works.

Every step follows from the clues that it cites and the cells coloured before it, and nothing else.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from math import hypot
from typing import Self

from core.cells import Cell
from core.grid.budget import Budget, OutOfBudgetError, unlimited
from core.grid.explaining.trials import Trials
from core.grid.puzzle import Colours, Level, Puzzle, Window
from core.grid.solving.propagation import layout_for
from core.grid.solving.search import Constraint


class Rule(StrEnum):
    ONE_CLUE = "one-clue"
    TWO_CLUES = "two-clues"
    TRIAL = "trial"


@dataclass(frozen=True, slots=True)
class Step:
    """One deduction: by this rule, these clues settle these cells."""

    rule: Rule
    clues: tuple[Cell, ...]
    """Of two clues, the first is the one that needs more filled cells."""
    red: tuple[Cell, ...]
    """The cells to fill. Stored games have this name and the next as JSON keys."""
    black: tuple[Cell, ...]
    """The cells to leave empty."""
    needs: tuple[int, ...] = ()
    """How many more filled cells each of one or two clues needed."""

    @property
    def colours(self) -> dict[Cell, bool]:
        return dict.fromkeys(self.red, True) | dict.fromkeys(self.black, False)


@dataclass(frozen=True)
class Explanation:
    """The steps of a solution, and how many cells they leave open."""

    steps: tuple[Step, ...]
    is_complete: bool
    """Whether every cell that the clues settle was reached within the budget."""
    cells_left: int

    @classmethod
    def collect(cls, steps: Iterable[Step], open_cells: int) -> Self:
        """Take steps until they end or their budget runs out."""
        taken, is_complete = [], False
        with suppress(OutOfBudgetError):
            for step in steps:
                taken.append(step)
            is_complete = True
        settled = sum(len(step.red) + len(step.black) for step in taken)
        return cls(tuple(taken), is_complete, open_cells - settled)

    @property
    def grade(self) -> Level | None:
        """Return the level of the hardest step, or None if cells are left open."""
        if self.cells_left:
            return None
        rules = {step.rule for step in self.steps}
        if Rule.TRIAL in rules:
            return Level.HARD
        return Level.MEDIUM if Rule.TWO_CLUES in rules else Level.EASY


def explain(puzzle: Puzzle, budget: Budget = unlimited) -> Explanation:
    """Return the steps that settle every cell that can be. The puzzle must have a solution."""
    return Explanation.collect(deduce(puzzle, {}, budget), puzzle.height * puzzle.width)


def deduce(
    puzzle: Puzzle, known: Colours, budget: Budget = unlimited, within: Window | None = None
) -> Iterator[Step]:
    """Yield the steps after `known`, which must fit a solution. They settle only cells `within`."""
    reasoner = _Reasoner(puzzle, known, budget, within or puzzle.whole)
    while step := reasoner.one_clue() or reasoner.two_clues() or reasoner.trial():
        yield step
        if not budget():
            raise OutOfBudgetError
        reasoner.colour(step.colours)


class _Reasoner:
    """Tracks what each clue still needs, and which clues changed since each rule last ran.

    The latest change is looked at first, as a person looks where they were just working.
    """

    def __init__(self, puzzle: Puzzle, known: Colours, budget: Budget, within: Window) -> None:
        self.layout = layout = layout_for(puzzle.height, puzzle.width)
        self.targets = set(map(layout.index, within.cells()))
        self.active: dict[int, Constraint] = {}
        for cell, value in puzzle.clues().items():
            clue, block = layout.index(cell), tuple(map(layout.index, puzzle.block(cell)))
            self.active[clue] = Constraint(clue, block, value)
        self.unchecked_alone = list(reversed(self.active))
        self.unchecked_in_pairs = dict.fromkeys(self.active)
        around = sorted(Window(-2, -2, 2, 2).cells(), key=lambda at: hypot(*at))
        self.nearby = list(map(layout.index, around[1:]))
        self.trials = Trials(layout, self.active, self.targets, budget)
        self.colour(known)

    def colour(self, colours: Colours) -> None:
        """Take these cells out of their clues' constraints, and queue those clues."""
        for cell, is_filled in colours.items():
            index = self.layout.index(cell)
            for offset in self.layout.block_offsets:
                if not (old := self.active.get(clue := index + offset)) or index not in old.cells:
                    continue
                if cells := tuple([other for other in old.cells if other != index]):
                    self.active[clue] = Constraint(clue, cells, old.need - int(is_filled))
                    self.unchecked_alone.append(clue)
                    self.unchecked_in_pairs[clue] = None
                else:
                    del self.active[clue]

    def one_clue(self) -> Step | None:
        """Find a clue that needs all of its open cells, or none."""
        while self.unchecked_alone:
            clue = self.active.get(self.unchecked_alone.pop())
            if clue and clue.need in (0, len(clue.cells)):
                filled, empty = (clue.cells, ()) if clue.need else ((), clue.cells)
                if step := self._step(Rule.ONE_CLUE, [clue], filled, empty):
                    return step
        return None

    def two_clues(self) -> Step | None:
        """Find two overlapping clues that settle the cells that they do not share."""
        while self.unchecked_in_pairs:
            index, _ = self.unchecked_in_pairs.popitem()
            if not (clue := self.active.get(index)):
                continue
            for offset in self.nearby:
                other = self.active.get(index + offset)
                if other and (step := self._compare(clue, other) or self._compare(other, clue)):
                    self.unchecked_in_pairs[index] = None
                    return step
        return None

    def _compare(self, more: Constraint, fewer: Constraint) -> Step | None:
        """Return a step if the extra need of `more` takes all of its unshared cells."""
        own = [cell for cell in more.cells if cell not in fewer.cells]
        if more.need - fewer.need != len(own):
            return None
        rest = [cell for cell in fewer.cells if cell not in more.cells]
        return self._step(Rule.TWO_CLUES, [more, fewer], own, rest)

    def trial(self) -> Step | None:
        """Find a cell whose other colour would make some clues clash."""
        if (trial := self.trials.easiest()) is None:
            return None
        cell = (self.layout.cell(trial.cell),)
        clues = tuple(sorted(self.layout.cell(each.clue) for each in trial.constraints))
        filled, empty = (cell, ()) if trial.is_filled else ((), cell)
        return Step(Rule.TRIAL, clues, filled, empty)

    def _step(
        self, rule: Rule, clues: list[Constraint], filled: Iterable[int], empty: Iterable[int]
    ) -> Step | None:
        """Return a step for those cells that are targets, or None if none is."""
        cell = self.layout.cell
        red = tuple([cell(index) for index in filled if index in self.targets])
        black = tuple([cell(index) for index in empty if index in self.targets])
        cited, needs = tuple([cell(x.clue) for x in clues]), tuple([x.need for x in clues])
        return Step(rule, cited, red, black, needs) if red or black else None
