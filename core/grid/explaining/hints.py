"""Hints for someone part of the way through: their mistakes, and then the next steps.

The player may have made mistakes, so only what the clues alone prove is certain. Anything else
says what it rests on.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from pysat.examples.hitman import Hitman

from core.cells import Cell
from core.grid.budget import Budget, OutOfBudgetError, unlimited
from core.grid.explaining.deduction import Deduction
from core.grid.explaining.steps import OpenClues, Step
from core.grid.position import Position
from core.grid.puzzle import Colours, colours_of
from core.grid.solving.search import Search
from core.grid.solving.solver import Status, find_unsettled, solve


@dataclass(frozen=True)
class WrongCell:
    """The clues alone prove that this cell's mark is wrong."""

    cell: Cell
    assumes_edges: bool = False

    @property
    def cells(self) -> tuple[Cell, ...]:
        return (self.cell,)


@dataclass(frozen=True)
class WrongAmong:
    """These marks cannot all be right, though the clues do not say which is wrong."""

    cells: tuple[Cell, ...]
    assumes_edges: bool = False


Mistake = WrongCell | WrongAmong
Hint = Step | Mistake


def hints(position: Position, budget: Budget = unlimited) -> Iterator[Hint]:
    """Yield each hint in turn, as if those before it were followed. Mistakes come first.

    The puzzle must have a solution. Raises `OutOfBudgetError` if the next hint takes too long.
    """
    if not position.is_finished:
        proofs = Proofs(position, budget)
        yield from proofs.mistakes
        yield from proofs.steps(proofs.corrected)


def followed(position: Position, hint: Hint) -> Position:
    """Return the position with a step's cells marked, or a mistake's cells open again."""
    return position.marked(hint.colours) if isinstance(hint, Step) else position.without(hint.cells)


@dataclass(frozen=True)
class Proofs:
    """What the clues alone prove about a position."""

    position: Position
    budget: Budget

    @cached_property
    def mistakes(self) -> list[Mistake]:
        """The marks to erase, after which the rest fit a solution."""
        marks = sorted(self.position.progress.items())
        wrong = [cell for cell, mark in marks if self._proved.get(cell, mark) != mark]
        groups = self._clashes({cell: mark for cell, mark in marks if cell not in self._proved})
        has_edges = bool(self.position.assumed_edges)
        found: list[Mistake] = [WrongCell(cell, cell not in self._proved_if_cut) for cell in wrong]
        found += (WrongAmong(group, has_edges) for group in groups)
        return sorted(found, key=lambda mistake: mistake.assumes_edges)

    @cached_property
    def corrected(self) -> Position:
        return self.position.without(cell for each in self.mistakes for cell in each.cells)

    def steps(self, start: Position) -> Iterator[Step]:
        """Yield the steps from a position with no mistake. Those that assume least come first."""
        deduction = Deduction(start, self.budget)
        still_open = set(start.puzzle.whole.cells()) - start.progress.keys()
        if not (start.progress or start.assumed_edges):  # Then any step is a proof.
            yield from deduction.steps(still_open)
            return
        for allowed in (self._proved_if_cut, self._proved, still_open.copy()):
            for step in deduction.steps(still_open.intersection(allowed)):
                cells = step.colours.keys()
                still_open -= cells
                yield replace(
                    step,
                    rests_on_marks=not cells <= self._proved.keys(),
                    assumes_edges=bool(start.assumed_edges)
                    and not cells <= self._proved_if_cut.keys(),
                )

    @cached_property
    def _proved(self) -> Colours:
        return _settled_by_clues(self.position, self.budget)

    @cached_property
    def _proved_if_cut(self) -> Colours:
        """What is proved even if the grid goes on beyond the sides that were taken for edges."""
        if not (edges := self.position.assumed_edges):
            return self._proved
        return _settled_by_clues(replace(self.position, cut=self.position.cut | edges), self.budget)

    def _clashes(self, unproved: Colours) -> Iterator[tuple[Cell, ...]]:
        """Yield the fewest marks that cannot all be right, and again for those that are left."""
        if not unproved:
            return
        clues = OpenClues.of(replace(self.position, progress=self._proved))
        search = Search(clues.values(), self.budget)
        left = {cell: unproved[cell] for cell in search.cells if cell in unproved}
        while search.find(left.items()) is None:
            yield (group := _fewest_that_clash(search, left))
            left = {cell: mark for cell, mark in left.items() if cell not in group}


def _fewest_that_clash(search: Search[Cell], marks: Colours) -> tuple[Cell, ...]:
    """Return a smallest group of the marks that no solution agrees with. There must be one.

    Each solution disagrees with some marks, and the group must include one of those. So the fewest
    that do this for the solutions seen so far are tried, until they fit no new solution.
    """
    with Hitman(htype="sorted") as hitman:
        while True:
            group = sorted(hitman.get())
            kept = {cell: marks[cell] for cell in group}
            search.prefer(marks.items())
            if (solution := search.find(kept.items())) is None:
                return tuple(group)
            kept |= {cell: mark for cell, mark in marks.items() if (cell in solution) == mark}
            for cell, mark in marks.items():  # The fewer it disagrees with, the sooner this ends.
                if cell not in kept and search.find([*kept.items(), (cell, mark)]) is not None:
                    kept[cell] = mark
            hitman.hit(sorted(marks.keys() - kept.keys()))


def _settled_by_clues(position: Position, budget: Budget) -> Colours:
    """Return the cells in view that have the same colour in every solution."""
    answer = solve(position.padded, budget)
    if answer.status is Status.TIMEOUT:
        raise OutOfBudgetError
    colours = colours_of(answer.solutions[0])
    if answer.status is Status.MULTIPLE:
        unsettled = find_unsettled(position.padded, answer.solutions, budget)
        if not unsettled.is_complete:
            raise OutOfBudgetError
        for cell in unsettled.cells:
            del colours[cell]
    pairs = zip(position.from_padded(tuple(colours)), colours.values(), strict=True)
    return {cell: is_filled for cell, is_filled in pairs if position.puzzle.whole.holds(cell)}
