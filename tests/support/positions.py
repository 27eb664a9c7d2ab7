"""Any small position, for property tests."""

from hypothesis import strategies as st

from core.grid import Puzzle
from core.grid.position import Position, Side


@st.composite
def positions(draw):
    height, width = draw(st.integers(1, 4)), draw(st.integers(1, 8))
    puzzle = Puzzle(
        tuple(draw(st.text("0129.", min_size=width, max_size=width)) for _ in range(height))
    )
    progress = draw(st.dictionaries(st.sampled_from(puzzle.whole.cells()), st.booleans()))
    cut = draw(st.frozensets(st.sampled_from(Side)))
    doubtful = draw(st.frozensets(st.sampled_from(puzzle.whole.cells())))
    return Position(puzzle, progress, cut, draw(st.booleans()), doubtful)
