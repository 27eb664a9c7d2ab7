"""Red-and-black grid puzzles. The names exported here are Masume's only public Python API.

>>> solve(parse(".3./.3./.3.")).solutions
(('...', '###', '...'),)
"""

from core.errors import InputError
from core.grid.puzzle import Puzzle
from core.grid.reading.reader import parse
from core.grid.solving.solver import Answer, Status, solve

__all__ = ["Answer", "InputError", "Puzzle", "Status", "parse", "solve"]
