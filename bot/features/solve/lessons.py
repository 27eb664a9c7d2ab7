"""One short page for each technique: the puzzle's rule, the idea, and a drawn example."""

from dataclasses import replace

from bot.ui import components as ui
from bot.ui.components import Screen
from bot.ui.context import RenderContext
from bot.ui.grid.figures import explained
from bot.ui.grid.reasons import Technique
from core.grid.explaining.walks import walk
from core.grid.position import Position
from core.grid.puzzle import Puzzle, colours_of

EXAMPLES = {
    Technique.FULL: ("...... .2...1 ......", "#????? ??#??? ??????"),
    Technique.ALL_NEEDED: ("..... ..6.. .....", "?#.?? ?#?.? ?.#??"),
    Technique.OVERLAP: ("...... ..52.. ......", ""),
    Technique.SEVERAL: ("....... .1.5.1. .......", ""),
    Technique.WHAT_IF: ("....1 ..1.. ....2", ""),
}
"""The rows of clues and of marks of a position whose first hint takes each technique."""


def lesson(context: RenderContext, technique: Technique) -> Screen:
    """Draw the page for a technique, with a menu of the others."""
    tr, (clues, marks) = context.tr, (tuple(rows.split()) for rows in EXAMPLES[technique])
    position = Position(Puzzle(clues), colours_of(marks), is_black_on_white=True)
    step = replace(walk(position).steps[0], rests_on_marks=False)  # The marks are a given here.
    names = {str(each): tr("hint-technique", technique=each) for each in Technique}
    return ui.screen(
        ui.heading(names.pop(technique)),
        ui.small(tr("hint-lesson-rule")),
        tr("hint-lesson", technique=technique),
        *explained(replace(context, as_picture=True), position, [step]),
        ui.select("grid-other-lesson", tr("hint-other-lessons"), names),
    )
