"""Games in which the player has made mistakes, and a check of the hints against the truth."""

from functools import cache
from random import Random

from pysat.card import CardEnc
from pysat.solvers import Minisat22

from core.grid import Puzzle, solve
from core.grid.explaining.hints import WrongAmong, WrongCell, followed, hints
from core.grid.making.generator import generate
from core.grid.position import Position, Side
from core.grid.puzzle import Level, Window, colours_of


@cache
def _puzzle(number):
    puzzle = generate(12, 12, [*Level][number % 3], number)
    return puzzle, colours_of(solve(puzzle).solutions[0])


def mistaken_game(seed, mistakes, puzzle=None):
    """Return a half-solved puzzle or a part of one, and the true colour of each of its cells."""
    rng = Random(seed)
    whole, solution = puzzle or _puzzle(seed % 6)
    window = whole.whole
    if seed % 5:
        height, width = (min(side, rng.randint(5, 12)) for side in (whole.height, whole.width))
        top, left = (
            rng.randint(1, whole.height - height + 1),
            rng.randint(1, whole.width - width + 1),
        )
        window = Window(top, left, top + height - 1, left + width - 1)
    sides = Side.TOP, Side.LEFT, Side.BOTTOM, Side.RIGHT
    cut = frozenset(
        s for s, own, edge in zip(sides, window, whole.whole, strict=True) if own != edge
    )
    rows = tuple(
        row[window.left - 1 : window.right] for row in whole.rows[window.top - 1 : window.bottom]
    )
    truth = {(r - window.top + 1, c - window.left + 1): solution[r, c] for r, c in window.cells()}
    marked = rng.sample(sorted(truth), max(mistakes, round(rng.uniform(0.1, 0.9) * len(truth))))
    progress = {cell: truth[cell] != (n < mistakes) for n, cell in enumerate(marked)}
    return Position(Puzzle(rows), progress, cut), truth


def fits(position, marks):
    """Whether the clues in view allow these marks, by a solver that Masume does not use."""
    padded = position.padded
    number = {cell: n for n, cell in enumerate(padded.whole.cells(), 1)}
    with Minisat22() as solver:
        top = len(number)
        for clue, value in padded.clues().items():
            encoded = CardEnc.equals([number[c] for c in padded.block(clue)], value, top)
            solver.append_formula(encoded.clauses)
            top = max(top, encoded.nv)
        return solver.solve(
            [number[position.to_padded(c)] * (1 if marks[c] else -1) for c in marks]
        )


def untruths(position, truth):
    """Follow every hint to the end, and list each way in which they were not true."""
    found, given = [], [*hints(position)]
    has_mistake = any(isinstance(hint, WrongCell | WrongAmong) for hint in given[:1])
    if has_mistake == fits(position, position.progress):
        found.append("a mistake was invented" if has_mistake else "a mistake was missed")
    for hint in given:
        if isinstance(hint, WrongCell | WrongAmong):
            if all(position.progress[cell] == truth[cell] for cell in hint.cells):
                found.append(f"right marks were blamed: {hint}")
        elif not hint.colours.items() <= truth.items():
            are_marks_right = position.progress.items() <= truth.items()
            if are_marks_right or not hint.rests_on_marks:
                found.append(f"a step was false: {hint}")
        position = followed(position, hint)
    return found
