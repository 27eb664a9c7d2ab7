"""Jobs behind `/solve-grid`."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from bot import ui
from bot.features.solve import screens, step_screens
from bot.features.solve.drawings import as_read
from bot.features.solve.given import Given, read_given
from bot.ui import Part, Screen
from bot.ui.grid.sheet import Sheet
from bot.ui.look import Look
from bot.workers.searches import examine, examine_further, nth_hint, walk_from
from core.cells import Cell
from core.errors import InputError
from core.grid.corrections import Cells, cell_named, corrected
from core.grid.explaining.findings import SOLVABLE, Findings
from core.grid.explaining.walks import Walk
from core.grid.position import Position, Side
from core.grid.puzzle import Puzzle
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
    notes: tuple[Part, ...] = ()
    is_hint: bool = False
    as_picture: bool = False


def answer(
    look: Look, source: str | bytes | Puzzle, show: Show, near: str = "", cells: Cells | None = None
) -> Shown:
    given = read_given(source, cells.corrections if cells else "")
    if cells and cells.near:
        try:
            cell_named(near := cells.near, given.position.puzzle)
        except InputError as error:  # Perhaps `v2` was no cell, so the grid is still answered.
            given, near = replace(given, notes=(*given.notes, error.remark)), ""
    return _answer_first(look, given, show, near)


def answer_corrected(look: Look, text: str, corrections: str, near: str = "") -> Shown:
    return _answer_changed(look, corrected(Position.from_text(text), corrections), near)


def answer_recut(look: Look, text: str, cut: frozenset[Side]) -> Shown:
    return _answer_changed(look, replace(Position.from_text(text), cut=cut))


def answer_stored(
    look: Look,
    text: str,
    show: Show,
    number: int | None = None,
    near: str = "",
    notes: tuple[Part, ...] = (),
) -> Shown:
    """`number` is the page of the steps, or which hint. A cell to be `near` outranks `show`."""
    position, findings = Position.from_text(text), _examined(text)
    if findings.answer.status in SOLVABLE:
        if near:
            walk = _walked(text, cell_named(near, position.puzzle))
            return Shown(text, step_screens.near(look, walk, number, notes))
        if show is Show.STEPS:
            return Shown(text, step_screens.steps(look, _walked(text), number or 1, notes))
        if show is Show.SOLUTION and position.cut:
            return Shown(text, screens.settled(look, _walked(text), notes))
        if show is Show.HINT or position.cut:
            screen = screens.hint(look, *nth_hint(position, number or 1), number or 1, notes)
            return Shown(text, screen, is_hint=True)
    revealed = show is Show.SOLUTION and not position.cut
    screen = screens.answer(look, position, findings, revealed=revealed, notes=notes)
    unfinished = None if findings.is_final else findings
    return Shown(text, screen, unfinished, notes, as_picture=look.as_picture)


def finish_answer(look: Look, first: Shown, show: Show) -> Screen:
    assert first.unfinished
    position, look = Position.from_text(first.text), replace(look, as_picture=first.as_picture)
    findings = examine_further(position.puzzle, first.unfinished)
    revealed = show is Show.SOLUTION
    return screens.answer(look, position, findings, revealed=revealed, notes=first.notes)


def _answer_changed(look: Look, position: Position, near: str = "") -> Shown:
    """Someone who corrects what a picture held still wants their next step."""
    read = Given(position, is_picture=position.is_black_on_white)
    return _answer_first(look, read, Show.CLUES, near)


def _answer_first(look: Look, read: Given, show: Show, near: str = "") -> Shown:
    position, text = read.position, read.position.to_text()
    notes: tuple[Part, ...] = tuple(map(ui.small, read.said(look.say)))
    if not read.is_picture:
        return answer_stored(look, text, show, near=near, notes=notes)

    look, status = replace(look, as_picture=True), _examined(text).answer.status
    if status in SOLVABLE and (near or show is Show.STEPS):
        notes += (ui.small(look.say("grid-as-read")), as_read(look, Sheet.of(position)))
    elif status in SOLVABLE and show is not Show.SOLUTION:
        # Several solutions suggest a misreading, which the usual answer helps to find.
        if status is Status.UNIQUE or position.cut or show is Show.HINT:
            with suppress(InputError):  # Out of time, so there is only the reading to show.
                _, given = nth_hint(position, 1)
                return Shown(text, screens.read_back(look, position, status, given, notes))
        show = Show.CLUES
    return answer_stored(look, text, show, near=near, notes=notes)


# Someone paging through a puzzle asks about the same one again and again.
@lru_cache(maxsize=8)
def _examined(text: str) -> Findings:
    return examine(Position.from_text(text))


@lru_cache(maxsize=1)
def _walked(text: str, near: Cell | None = None) -> Walk:
    return walk_from(Position.from_text(text), near)
