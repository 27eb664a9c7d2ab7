"""Jobs behind `/solve-grid` and `/puzzle`."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from bot.jobs import SOLVE_SECONDS, within
from bot.jobs.analysis import examine, examine_further, nth_hint
from bot.screens import grid as screens
from bot.screens.grid import Look
from bot.screens.ui import Screen
from core.errors import InputError, Remark
from core.grid.findings import Findings
from core.grid.formats import read, write
from core.grid.generator import generate
from core.grid.hints import Position
from core.grid.play import is_playable
from core.grid.puzzle import Level, Picture, Puzzle
from core.grid.solver import Status
from core.grid.steps import Explanation, explain


class Show(StrEnum):
    CLUES = "clues"
    SOLUTION = "solution"
    STEPS = "steps"
    HINT = "hint"


@dataclass(frozen=True)
class Answered:
    text: str
    """The position, tidied, to be stored for the buttons."""
    screen: Screen
    unfinished: Findings | None = None
    notes: tuple[Remark, ...] = ()
    is_hint: bool = False


def answer(look: Look, source: str | bytes, show: Show, number: int = 1) -> Answered:
    """`number` is the page of the steps, or which hint."""
    reading = read(source)
    position, text = reading.position, write(reading.position)
    findings = _examined(text)
    if findings.answer.status in (Status.UNIQUE, Status.MULTIPLE):
        if show is Show.HINT or position.cut:
            screen = screens.hint(look, *nth_hint(position, number), number, reading.notes)
            return Answered(text, screen, is_hint=True)
        if show is Show.STEPS:
            steps = _explained(position.puzzle)
            return Answered(
                text, screens.steps(look, position.puzzle, steps, number, reading.notes)
            )
    revealed = show is Show.SOLUTION and not position.cut
    screen = screens.answer(look, position, findings, revealed=revealed, notes=reading.notes)
    return Answered(text, screen, None if findings.is_final else findings, reading.notes)


def finish_answer(look: Look, first: Answered, show: Show) -> Screen:
    assert first.unfinished
    position = read(first.text).position
    findings = examine_further(position.puzzle, first.unfinished)
    revealed = show is Show.SOLUTION
    return screens.answer(look, position, findings, revealed=revealed, notes=first.notes)


def to_play(source: str | bytes) -> tuple[Position, Picture]:
    position = read(source).position
    return position, _playable_solution(position)


def new_puzzle(rows: int, columns: int, level: Level, seed: int) -> tuple[Puzzle, Picture]:
    puzzle = generate(rows, columns, level, seed)
    return puzzle, _playable_solution(Position(puzzle))


def _playable_solution(position: Position) -> Picture:
    found = examine(position).answer if is_playable(position.puzzle) else None
    if not found or found.status is not Status.UNIQUE:
        raise InputError("puzzle-not-playable")
    return found.solutions[0]


# Someone paging through a puzzle asks about the same one again and again.
@lru_cache(maxsize=8)
def _examined(text: str) -> Findings:
    return examine(read(text).position)


@lru_cache(maxsize=1)
def _explained(puzzle: Puzzle) -> Explanation:
    return explain(puzzle, within(SOLVE_SECONDS))
