"""Random grids, and checkers that share no code with the solver."""

import re
from itertools import product
from random import Random

from hypothesis import strategies as st

from core.grid.budget import unlimited
from core.grid.explaining.walks import walk
from core.grid.position import Position


def random_grid(height, width, density, seed):
    """Clues counted from a random picture, so there is a solution."""
    rng = Random(seed)
    red = {
        cell for cell in product(range(1, height + 1), range(1, width + 1)) if rng.random() < 0.5
    }
    return tuple(
        "".join(
            str(len(red & _around((row, column)))) if rng.random() < density else "."
            for column in range(1, width + 1)
        )
        for row in range(1, height + 1)
    )


def hard_grid(seed=1):
    """Only the clues that say least, 4 and 5, which keeps a worker busy to its time limit."""
    return re.sub("[0-36-9]", ".", "\n".join(random_grid(200, 200, 1, seed)))


def clues_of(rows):
    cells = ((r, c, char) for r, row in enumerate(rows, 1) for c, char in enumerate(row, 1))
    return {(r, c): int(char) for r, c, char in cells if char != "."}


def changed(rows, cell, value):
    r, c = cell
    return (*rows[: r - 1], f"{rows[r - 1][: c - 1]}{value}{rows[r - 1][c:]}", *rows[r:])


def colourings(rows, clues=None, known=None):
    """By backtracking: every way to colour the cells of `clues`, or of the whole grid."""
    grid = set(product(range(1, len(rows) + 1), range(1, len(rows[0]) + 1)))
    values = clues_of(rows)
    blocks = {clue: _around(clue) & grid for clue in (values if clues is None else clues)}
    colours = dict(known or {})
    cells = sorted((grid if clues is None else set().union(*blocks.values())) - set(colours))

    def can_be_met(clue):
        seen = [colours.get(cell) for cell in blocks[clue]]
        return seen.count(True) <= values[clue] <= len(seen) - seen.count(False)

    def extend(done):
        if done == len(cells):
            yield dict(colours)
            return
        for colours[cells[done]] in (False, True):
            if all(map(can_be_met, blocks.keys() & _around(cells[done]))):
                yield from extend(done + 1)
        del colours[cells[done]]

    return extend(0) if all(map(can_be_met, blocks)) else iter(())


def is_satisfiable(rows, clues=None, known=None):
    return next(colourings(rows, clues, known), None) is not None


def forces(rows, clues, known, cell, red):
    return not is_satisfiable(rows, clues, known | {cell: not red})


def check_steps(rows, steps, known=()):
    """Each step must follow from the clues that it cites and the steps before it."""
    known = dict(known)
    for step in steps:
        assert len(step.clues) == {"one-clue": 1, "two-clues": 2}.get(step.rule, len(step.clues))
        assert step.colours
        assert is_satisfiable(rows, step.clues, known)
        for cell, red in step.colours.items():
            assert cell not in known
            assert forces(rows, step.clues, known, cell, red)
        known |= step.colours
    return known


def _around(cell):
    return {(cell[0] + down, cell[1] + across) for down in (-1, 0, 1) for across in (-1, 0, 1)}


@st.composite
def small_grids(draw, most_cells=12):
    """Small enough for brute force. Half have a typo."""
    height = draw(st.integers(1, 6))
    width = draw(st.integers(1, most_cells // height))
    density = draw(st.sampled_from([0.3, 0.6, 0.8, 1]))
    rows = random_grid(height, width, density, draw(st.integers(0, 10**6)))
    cell = draw(st.integers(1, height)), draw(st.integers(1, width))
    return changed(rows, cell, draw(st.integers(0, 6))) if draw(st.booleans()) else rows


def explain(puzzle, budget=unlimited):
    return walk(Position(puzzle), None, budget)
