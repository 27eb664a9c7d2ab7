"""New puzzles: draw a picture, write every clue, and take clues away while the level allows."""

from random import Random

from core.chance import pick
from core.errors import InputError
from core.grid.making.thinning import Progress, grade, puzzle_of, settle, thin
from core.grid.puzzle import Level, Puzzle
from core.grid.solving.lanes import Layout, layout_for
from core.grid.solving.propagation import Bitboard

MIN_SIDE, MAX_SIDE = 5, 50

_CLUMPING = 0.45
"""How often a cell copies a neighbour. Patches of colour give strong clues, so fewer are needed."""


def generate(
    height: int, width: int, level: Level, seed: int, progress: Progress = lambda _: None
) -> Puzzle:
    """A puzzle with one solution, whose grade is exactly `level`. The seed decides which."""
    check_size(height, width)
    layout, rng = layout_for(height, width), Random(seed)
    while True:
        bitboard = thin(_draw(layout, rng), level, rng, progress)
        if grade(bitboard) is level:
            return puzzle_of(bitboard)


def check_size(height: int, width: int, most: int = MAX_SIDE) -> None:
    if not (MIN_SIDE <= height <= most and MIN_SIDE <= width <= most):
        raise InputError("puzzle-size", least=MIN_SIDE, most=most)


def _draw(layout: Layout, rng: Random) -> Bitboard:
    """A clue in every cell. Wherever the one-clue rule gets stuck, the picture is drawn again."""
    reds: set[int] = set()
    stuck = layout.cells
    while stuck:
        for index in layout.indices(stuck):
            neighbour = index - pick((1, layout.stride), rng)
            is_red = neighbour in reds if rng.random() < _CLUMPING else rng.random() < 0.5
            (reds.add if is_red else reds.discard)(index)
        bitboard = Bitboard(layout, layout.cells, layout.count_blocks(layout.set_of(reds)))
        stuck = settle(bitboard, pairs=False).open
        if 0 < stuck.bit_count() < layout.width:
            # A few cells can be stuck whatever their colours: free their neighbours too.
            stuck = layout.near(stuck) & layout.cells
    return bitboard
