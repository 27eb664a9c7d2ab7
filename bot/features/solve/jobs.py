"""Jobs behind `/solve-grid`."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from bot.features.solve import screens
from bot.ui import Screen
from bot.ui.look import Look
from bot.workers.budgets import SOLVE_SECONDS, within
from bot.workers.searches import examine, examine_further, nth_hint
from core.errors import Remark
from core.grid.explaining.findings import Findings
from core.grid.explaining.steps import Explanation, explain
from core.grid.position import Position
from core.grid.puzzle import Puzzle
from core.grid.reading.reader import read
from core.grid.solving.solver import Status


class Show(StrEnum):
    CLUES = "clues"
    SOLUTION = "solution"
    STEPS = "steps"
    HINT = "hint"


@dataclass(frozen=True)
class Shown:
    text: str
    """The position, tidied, to be stored for the buttons."""
    screen: Screen
    unfinished: Findings | None = None
    notes: tuple[Remark, ...] = ()
    is_hint: bool = False


def answer(look: Look, source: str | bytes, show: Show) -> Shown:
    reading = read(source)
    return answer_stored(look, reading.position.to_text(), show, notes=reading.notes)


def answer_stored(
    look: Look, text: str, show: Show, number: int = 1, notes: tuple[Remark, ...] = ()
) -> Shown:
    """`number` is the page of the steps, or which hint."""
    position = Position.from_text(text)
    findings = _examined(text)
    if findings.answer.status in (Status.UNIQUE, Status.MULTIPLE):
        if show is Show.HINT or position.cut:
            screen = screens.hint(look, *nth_hint(position, number), number, notes)
            return Shown(text, screen, is_hint=True)
        if show is Show.STEPS:
            steps = _explained(position.puzzle)
            return Shown(text, screens.steps(look, position, steps, number, notes))
    revealed = show is Show.SOLUTION and not position.cut
    screen = screens.answer(look, position, findings, revealed=revealed, notes=notes)
    return Shown(text, screen, None if findings.is_final else findings, notes)


def finish_answer(look: Look, first: Shown, show: Show) -> Screen:
    assert first.unfinished
    position = Position.from_text(first.text)
    findings = examine_further(position.puzzle, first.unfinished)
    revealed = show is Show.SOLUTION
    return screens.answer(look, position, findings, revealed=revealed, notes=first.notes)


# Someone paging through a puzzle asks about the same one again and again.
@lru_cache(maxsize=8)
def _examined(text: str) -> Findings:
    return examine(Position.from_text(text))


@lru_cache(maxsize=1)
def _explained(puzzle: Puzzle) -> Explanation:
    return explain(puzzle, within(SOLVE_SECONDS))
