"""Search, for what the rules leave open. Gluecard does it; this module only states the problem."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from operator import neg
from typing import NamedTuple, Self, TypeVar

from pysat.solvers import Gluecard4

from core.grid.budget import Budget, OutOfBudgetError, unlimited

T = TypeVar("T")

_CONFLICTS_BETWEEN_CHECKS = 2000


class Constraint(NamedTuple):
    """Exactly `need` of `cells` are red, says the clue at index `clue`."""

    clue: int
    cells: tuple[int, ...]
    need: int


class Search:
    """Colourings of the cells that some constraints mention. A colouring is its set of reds."""

    def __init__(self, constraints: Sequence[Constraint], budget: Budget = unlimited) -> None:
        self.cells = sorted(set(chain.from_iterable([each.cells for each in constraints])))
        self._variables = {cell: number for number, cell in enumerate(self.cells, 1)}
        self._budget = budget
        self._solver = Gluecard4()
        at_most, variable_of = self._solver.add_atmost, self._variables.__getitem__
        for _, cells, need in constraints:
            reds = list(map(variable_of, cells))
            at_most(reds, need)
            at_most(list(map(neg, reds)), len(reds) - need)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._solver.delete()

    def find(
        self, assuming: Iterable[tuple[int, bool]] = (), conflicts: int | None = None
    ) -> set[int] | None:
        """A colouring, or None if there is none. Gives up after `conflicts`, if that is given."""
        assumptions = [self._literal(cell, red) for cell, red in assuming]
        while self._budget():
            self._solver.conf_budget(conflicts or _CONFLICTS_BETWEEN_CHECKS)
            # Expecting an interrupt stops pysat from taking over Ctrl-C.
            found = self._solver.solve_limited(assumptions, expect_interrupt=True)
            if found:
                return {self.cells[red - 1] for red in self._solver.get_model() if red > 0}
            if found is not None:
                return None
            if conflicts:
                break
        raise OutOfBudgetError

    def exclude(self, reds: set[int], cells: Iterable[int]) -> None:
        """From now on, at least one of `cells` must differ from this colouring."""
        self._solver.add_clause([self._literal(cell, cell not in reds) for cell in cells])

    def _literal(self, cell: int, red: bool) -> int:
        return self._variables[cell] if red else -self._variables[cell]


def varying_cells(search: Search, reds: set[int]) -> Iterable[int]:
    """Each cell that differs from `reds` in some colouring. Uses the search up."""
    same = set(search.cells)
    while same:
        search.exclude(reds, sorted(same))
        if (other := search.find()) is None:
            return
        changed = (other ^ reds) & same
        same -= changed
        yield from changed


def independent_parts(constraints: Sequence[Constraint]) -> list[list[Constraint]]:
    """Groups of constraints that share no cell with other groups, smallest first."""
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


def minimal_subset(items: list[T], is_enough: Callable[[list[T]], bool]) -> list[T]:
    """A subset that is enough but has nothing to spare, favouring early items (QuickXplain)."""

    def needed(kept: list[T], candidates: list[T], kept_grew: bool) -> list[T]:
        if kept_grew and is_enough(kept):
            return []
        if len(candidates) <= 1:
            return candidates
        early, late = candidates[: len(candidates) // 2], candidates[len(candidates) // 2 :]
        late = needed(kept + early, late, True)
        return needed(kept + late, early, bool(late)) + late

    return needed([], items, False)
