"""A button that opens a puzzle in Simon Tatham's Mosaic, which has a full touch board."""

from bot import ui
from bot.locales import Say
from core.grid.puzzle import Puzzle
from core.grid.reading.tatham import game_id

_PAGE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mosaic.html"
_SHORTEST_SIDE = 3


def mosaic_link(say: Say, puzzle: Puzzle) -> ui.Component | None:
    """None if Mosaic or Discord would not take it."""
    url = f"{_PAGE}#{game_id(puzzle)}"
    fits = len(url) <= ui.MAX_URL and min(puzzle.height, puzzle.width) >= _SHORTEST_SIDE
    return ui.link(say("grid-button-mosaic"), url) if fits else None
