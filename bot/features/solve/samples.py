"""One of each of this feature's screens."""

from dataclasses import replace

from bot.features.solve import jobs, screens
from bot.features.solve.controls import menu
from bot.features.solve.jobs import Show
from bot.ui.components import Screen
from bot.ui.context import RenderContext
from bot.workers.searches import nth_hint, walk_from
from core.grid.position import Paint, Position, Source
from core.grid.puzzle import Puzzle, colours_of
from core.grid.solving.solver import Status

_CLUES_AND_PROGRESS = """
..3....33.  .#.....???
.5.4.3...3  .##....???
..8.6...7.  .######???
5..8.9.87.  #######?##
...8..8..6  ##.####?##
68..7...8.  #####???##
..9.7.8.8.  ####??????
.6......6.  ?###??###?
.3.....6..  ??????#??.
...5..5.1.  ??????#??.
""".split()  # noqa: SIM905

POSITION = Position(
    Puzzle(tuple(_CLUES_AND_PROGRESS[::2])),
    colours_of(tuple(_CLUES_AND_PROGRESS[1::2])),
    is_black_on_white=True,
)
"""A cat, left where a player first needs two clues at once."""


def _paint(colour: str, meaning: bool | None) -> Paint:
    cells = (c for c in POSITION.puzzle.whole.cells() if POSITION.progress.get(c) is meaning)
    return Paint(colour, meaning is False, frozenset(cells), meaning)


_PAINTS = _paint("1b1b1b", True), _paint("ffffff", None), _paint("ffffff", False)
_PICTURED = replace(POSITION, source=Source.SCREENSHOT, paints=_PAINTS)


def draw(context: RenderContext) -> dict[str, Screen]:
    cat, (_, next_step) = POSITION.to_text(), nth_hint(POSITION, 1)
    return {
        "solution": jobs.answer(context, Puzzle.uniform(), Show.SOLUTION).screen,
        "clues": jobs.answer(context, POSITION.puzzle, Show.CLUES).screen,
        "no solution": jobs.answer(context, "09", Show.CLUES).screen,
        "screenshot": screens.next_step(context, _PICTURED, Status.UNIQUE, next_step, ()),
        "menu": menu(context, _PICTURED, Status.UNIQUE),
        "hint": jobs.answer_stored(context, cat, Show.HINT).screen,
        "steps": jobs.answer_stored(context, cat, Show.STEPS).screen,
        "near": jobs.answer_stored(context, cat, Show.HINT, near="A10").screen,
        "fragment": screens.settled(context, walk_from(POSITION, None), ()),
    }
