"""The plain way to solve a grid and prove it unique: state every clue, solve, forbid, solve."""

from collections.abc import Iterator

from ortools.sat.python import cp_model
from pysat.solvers import Gluecard4

_STATUSES = ("none", "unique", "multiple")


def _clues(rows: list[str]) -> Iterator[tuple[list[int], int]]:
    height, width = len(rows), len(rows[0])
    for r, row in enumerate(rows):
        for c, char in enumerate(row):
            if char != ".":
                down, across = (
                    range(max(0, r - 1), min(height, r + 2)),
                    range(max(0, c - 1), min(width, c + 2)),
                )
                yield [y * width + x + 1 for y in down for x in across], int(char)


def gluecard(text: str) -> str:
    rows = text.split()
    cells = len(rows) * len(rows[0])
    with Gluecard4() as solver:
        for block, value in _clues(rows):
            solver.add_atmost(block, value)
            solver.add_atmost([-cell for cell in block], len(block) - value)
        solver.add_clause([cells, -cells])  # So that cells which no clue sees exist.
        if not solver.solve():
            return "none"
        solver.add_clause([-literal for literal in solver.get_model()])
        return "multiple" if solver.solve() else "unique"


def cp_sat(text: str) -> str:
    rows, model = text.split(), cp_model.CpModel()
    red = [model.new_bool_var("") for _ in range(len(rows) * len(rows[0]))]
    for block, value in _clues(rows):
        model.add(sum(red[cell - 1] for cell in block) == value)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    found = 0
    while found < 2 and solver.solve(model) == cp_model.OPTIMAL:
        found += 1
        model.add_bool_or([~cell if solver.value(cell) else cell for cell in red])
    return _STATUSES[found]
