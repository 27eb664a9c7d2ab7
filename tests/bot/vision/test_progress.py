import numpy as np

from bot.vision.digits import BLANK
from bot.vision.progress import EMPTY, OPEN, marks_of


def test_a_faint_cross_is_left_out_where_the_clues_say_filled():
    clues = np.full((3, 6), BLANK)
    clues[1, 1], clues[1, 4] = 0, 9
    crossed = np.zeros((3, 6))
    crossed[0], crossed[1] = 1, 0.8
    cells = marks_of(np.full((3, 6, 3), 255.0), crossed, clues, is_square_on=True).cells
    assert cells.tolist() == [[EMPTY] * 6, [EMPTY] * 3 + [OPEN] * 3, [OPEN] * 6]
