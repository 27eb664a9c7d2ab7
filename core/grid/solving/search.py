"""SAT search with Gluecard, for the cells that the rules leave open."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from itertools import chain
from operator import neg
from typing import Generic, NamedTuple, TypeVar

from pysat.solvers import Gluecard4

from core.cells import Cell
from core.grid.budget import Budget, OutOfBudgetError

T = TypeVar("T")
C = TypeVar("C", int, Cell)
"""A cell, by its index in a bitboard or by its row and column."""
_IsEnough = Callable[[list[T]], bool]

_CONFLICTS_BETWEEN_CHECKS = 2000


class Constraint(NamedTuple, Generic[C]):
    """The clue in the cell `clue` requires exactly `need` of `cells` to be filled."""

    clue: C
    cells: Collection[C]
    need: int


class Search(Generic[C]):
    """A SAT solver for some constraints. A solution is the set of its filled cells."""

    def __init__(self, constraints: Collection[Constraint[C]], budget: Budget) -> None:
        cells_of_each = [each.cells for each in constraints]
        self.cells: list[C] = sorted(set(chain.from_iterable(cells_of_each)))
        self._variables: dict[C, int] = {cell: number for number, cell in enumerate(self.cells, 1)}
        self._budget = budget
        self._solver = Gluecard4()  # It frees its memory when the last reference goes.
        at_most, variable_of = self._solver.add_atmost, self._variables.__getitem__
        for _, cells, need in constraints:
            variables = list(map(variable_of, cells))
            at_most(variables, need)
            at_most(list(map(neg, variables)), len(variables) - need)

    def find(
        self, assuming: Iterable[tuple[C, bool]] = (), conflicts: int | None = None
    ) -> set[C] | None:
        """Return a solution, or None if there is none.

        Raises `OutOfBudgetError` if the budget runs out, or after `conflicts` if that is given.
        """
        assumptions = [self._literal(cell, is_filled) for cell, is_filled in assuming]
        while self._budget():
            self._solver.conf_budget(conflicts or _CONFLICTS_BETWEEN_CHECKS)
            # Expecting an interrupt stops pysat from taking over Ctrl-C.
            found = self._solver.solve_limited(assumptions, expect_interrupt=True)
            if found:
                return {self.cells[n - 1] for n in self._solver.get_model() if n > 0}
            if found is not None:
                return None
            if conflicts:
                break
        raise OutOfBudgetError

    def exclude(self, filled: set[C], cells: Iterable[C]) -> None:
        """Require later solutions to differ from `filled` in at least one of `cells`."""
        self._solver.add_clause([self._literal(cell, cell not in filled) for cell in cells])

    def prefer(self, colours: Iterable[tuple[C, bool]]) -> None:
        """Have the next search try these colours first."""
        self._solver.set_phases([self._literal(cell, is_filled) for cell, is_filled in colours])

    def _literal(self, cell: C, is_filled: bool) -> int:
        return self._variables[cell] if is_filled else -self._variables[cell]


def varying_cells(search: Search[C], filled: set[C]) -> Iterable[C]:
    """Yield each cell that differs from `filled` in some solution. This uses the search up."""
    same = set(search.cells)
    while same:
        search.exclude(filled, sorted(same))
        search.prefer((cell, cell not in filled) for cell in same)  # To find many at once.
        if (other := search.find()) is None:
            return
        changed = (other ^ filled) & same
        same -= changed
        yield from changed


def independent_parts(constraints: Collection[Constraint[C]]) -> list[list[Constraint[C]]]:
    """Return the groups of constraints that share no cell with others, smallest first."""
    mentions = defaultdict(list)
    for constraint in constraints:
        for cell in constraint.cells:
            mentions[cell].append(constraint)
    parts, seen = [], set()
    for first in constraints:
        if first.clue in seen:
            continue
        seen.add(first.clue)
        part = [first]
        for constraint in part:
            for cell in constraint.cells:
                joined = [each for each in mentions.pop(cell, ()) if each.clue not in seen]
                seen.update(each.clue for each in joined)
                part += joined
        parts.append(sorted(part))
    return sorted(parts, key=len)


def minimal_subset(items: list[T], is_enough: _IsEnough[T]) -> list[T]:
    """Return a minimal subset that is enough, favouring early items (QuickXplain)."""

    def needed(kept: list[T], candidates: list[T], kept_grew: bool) -> list[T]:
        if kept_grew and is_enough(kept):
            return []
        if len(candidates) <= 1:
            return candidates
        early, late = candidates[: len(candidates) // 2], candidates[len(candidates) // 2 :]
        late = needed(kept + early, late, True)
        return needed(kept + late, early, bool(late)) + late

    return needed([], items, False)


def shortest_prefix(items: list[T], is_enough: _IsEnough[T], start: int = 0) -> list[T]:
    """Bisect for the shortest prefix that is enough, of at least `start` items."""
    size = bisect_left(range(len(items)), True, lo=start, key=lambda n: is_enough(items[:n]))
    return items[:size]
