"""Cells and rectangles as a player types them."""

import re

from core.cells import Cell, cell_name
from core.errors import InputError
from core.grid.puzzle import Puzzle, Window
from core.text import read_lines

_NAME = r"([A-Z])(\d{1,3})"  # C3
_WORD = re.compile(rf"{_NAME}(?: ?[-:~〜ー] ?{_NAME})?|[^ ,;.]+")  # C3, C3-E5, or anything else


def read_cells(text: str, puzzle: Puzzle) -> set[Cell]:
    """Reads a list such as `A1 b2, C3-E5`."""
    plain = " ".join(word for line in read_lines(text) for word in line.text.split()).upper()
    cells: set[Cell] = set()
    for word in _WORD.finditer(plain):
        corners = [
            (int(row), ord(letter) - ord("A") + 1) for letter, row in re.findall(_NAME, word[0])
        ]
        if not word[1] or not all(map(puzzle.whole.holds, corners)):
            last = cell_name((puzzle.height, puzzle.width))
            raise InputError("puzzle-cell", found=word[0], last=last)
        cells.update(Window.around(corners).cells())
    return cells
