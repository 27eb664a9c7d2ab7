"""Jobs behind `/solve-grid`."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from bot import ui
from bot.features.solve import screens, step_screens
from bot.features.solve.controls import key_after
from bot.features.solve.drawings import as_read, assumptions
from bot.features.solve.given import Given, read_given
from bot.features.solve.menu import menu
from bot.ui import Part, Screen
from bot.ui.grid.sheet import Sheet
from bot.ui.look import Look
from bot.workers.searches import examine, examine_further, nth_hint, walk_from
from core.cells import Cell, cell_name
from core.errors import InputError
from core.grid.corrections import Cells, cell_named, corrected
from core.grid.explaining.findings import SOLVABLE, Findings
from core.grid.explaining.hints import followed
from core.grid.explaining.walks import Walk
from core.grid.position import Position, Side
from core.grid.puzzle import Puzzle


class Show(StrEnum):
    CLUES = "clues"
    SOLUTION = "solution"
    STEPS = "steps"
    HINT = "hint"
    MENU = "menu"


@dataclass(frozen=True)
class Shown:
    text: str
    """The position, tidied, to be stored for the buttons."""
    screen: Screen
    unfinished: Findings | None = None
    notes: tuple[Part, ...] = ()
    as_picture: bool = False
    followed: tuple[str, str] | None = None
    """After a hint, the key and the text of the position that it leads to."""
    near: str = ""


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


def answer_repainted(look: Look, text: str, index: int, meaning: bool | None) -> Shown:
    return _answer_changed(look, Position.from_text(text).repainted(index, meaning))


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
    if show is Show.MENU:
        return Shown(text, menu(look, position, findings.answer.status))
    if findings.answer.status in SOLVABLE:
        if near:
            cell = cell_named(near, position.puzzle)
            screen = step_screens.near(look, _walked(text, cell), number, notes)
            return Shown(text, ui.private(screen), near=cell_name(cell))
        if show is Show.STEPS:
            return Shown(text, step_screens.steps(look, _walked(text), number or 1, notes))
        if show is Show.SOLUTION and position.cut:
            return Shown(text, screens.settled(look, _walked(text), notes))
        if show is Show.HINT or position.cut:
            return _hint(look, text, number or 1, notes)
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


def _hint(look: Look, text: str, number: int, notes: tuple[Part, ...]) -> Shown:
    before, given = nth_hint(Position.from_text(text), number)
    after = followed(before, given) if given else before
    screen = ui.private(screens.hint(look, before, given, number, notes))
    return Shown(text, screen, followed=(key_after(look.key, number), after.to_text()))


def _answer_changed(look: Look, position: Position, near: str = "") -> Shown:
    """Someone who corrects their progress still wants their next step."""
    is_begun = position.progress and not position.is_from_picture
    return _answer_first(look, Given(position), Show.HINT if is_begun else Show.CLUES, near)


def _answer_first(look: Look, read: Given, show: Show, near: str = "") -> Shown:
    position, text = read.position, read.position.to_text()
    notes: tuple[Part, ...] = tuple(map(ui.small, read.said(look.say)))
    if not position.is_from_picture:
        return answer_stored(look, text, show, near=near, notes=notes)

    look, findings = replace(look, as_picture=True), _examined(text)
    if findings.is_stranger and not near:
        return answer_stored(look, text, Show.CLUES, notes=notes)
    if findings.answer.status in SOLVABLE and (near or show is Show.STEPS):
        notes += (as_read(look, Sheet.of(position)), *assumptions(look.say, position))
    elif findings.answer.status in SOLVABLE and show is not Show.SOLUTION:
        with suppress(InputError):  # Out of time, so there is only the reading to show.
            _, given = nth_hint(position, 1)
            return Shown(
                text, screens.next_step(look, position, findings.answer.status, given, notes)
            )
        show = Show.CLUES
    return answer_stored(look, text, show, near=near, notes=notes)


# Someone paging through a puzzle asks about the same one again and again.
@lru_cache(maxsize=8)
def _examined(text: str) -> Findings:
    return examine(Position.from_text(text))


@lru_cache(maxsize=1)
def _walked(text: str, near: Cell | None = None) -> Walk:
    return walk_from(Position.from_text(text), near)
