"""A sample of each of the solver's screens, for `masume check` to post."""

from dataclasses import replace

from bot.features.solve import jobs
from bot.features.solve.analysis import Show
from bot.features.solve.screens import View, lesson, menu
from bot.ui.components import Screen
from bot.ui.context import RenderContext
from bot.ui.grid.reasons import Stage, Technique
from core.grid.position import Paint, Position, Side, Source
from core.grid.puzzle import Puzzle, colours_of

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


def draw(context: RenderContext) -> dict[str, Screen]:
    paints = _paint("1b1b1b", True), _paint("ffffff", None), _paint("ffffff", False)
    screenshot = replace(POSITION, source=Source.SCREENSHOT, paints=paints)
    cat, fragment = POSITION.to_text(), replace(POSITION, cut=frozenset({Side.BOTTOM})).to_text()
    return {
        "solution": jobs.answer(context, Puzzle.uniform(), Show.SOLUTION).screen,
        "clues": jobs.answer(context, POSITION.puzzle, Show.CLUES).screen,
        "no solution": jobs.answer(context, "09", Show.CLUES).screen,
        "screenshot": jobs.answer_stored(context, screenshot.to_text(), Show.HINT).screen,
        "menu": menu(context, screenshot.to_text()),
        "hint": jobs.answer_stored(context, cat, Show.HINT, view=View(Stage.ANSWER)).screen,
        "lesson": lesson(context, Technique.WHAT_IF),
        "steps": jobs.answer_stored(context, cat, Show.STEPS).screen,
        "near": jobs.answer_stored(context, cat, Show.HINT, near="A10").screen,
        "fragment": jobs.answer_stored(context, fragment, Show.SOLUTION).screen,
    }


def _paint(colour: str, meaning: bool | None) -> Paint:
    cells = (c for c in POSITION.puzzle.whole.cells() if POSITION.progress.get(c) is meaning)
    return Paint(colour, meaning is False, frozenset(cells), meaning)
