from dataclasses import replace

from bot.features.solve import jobs
from bot.features.solve.analysis import Show
from bot.features.solve.screens import View, lesson, menu
from bot.terminal.samples import POSITION
from bot.ui.grid.reasons import Stage, Technique
from core.grid.position import Paint, Side, Source
from core.grid.puzzle import Puzzle


def draw(context):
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


def _paint(colour, meaning):
    cells = (c for c in POSITION.puzzle.whole.cells() if POSITION.progress.get(c) is meaning)
    return Paint(colour, meaning is False, frozenset(cells), meaning)
