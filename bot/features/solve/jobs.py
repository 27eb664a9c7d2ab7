"""The worker jobs behind `/solve-grid`: read a grid, examine it, and draw the answer."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from bot.features.solve import screens, step_screens
from bot.features.solve.controls import key_after, menu
from bot.features.solve.drawings import as_read, assumptions
from bot.ui import components as ui
from bot.ui.components import Part, Screen
from bot.ui.context import RenderContext
from bot.ui.grid.sheet import Sheet
from bot.ui.grid.words import name_cells
from bot.ui.translator import Translator
from bot.workers.searches import (
    DETAIL_SECONDS,
    examine,
    examine_further,
    nth_hint,
    picture_budget,
    walk_from,
    within,
)
from core.cells import Cell
from core.errors import InputError, Message
from core.grid.budget import OutOfBudgetError
from core.grid.corrections import Cells, cell_named, corrected
from core.grid.explaining.findings import SOLVABLE, Findings
from core.grid.explaining.hints import followed, is_inverted
from core.grid.explaining.walks import Walk
from core.grid.position import Position, Side
from core.grid.puzzle import Puzzle
from core.grid.reading.reader import read
from core.text import is_picture

# A grid that someone gave, as text or as a picture, read into a position.


@dataclass(frozen=True)
class Given:
    position: Position
    notes: tuple[Message, ...] = ()
    """What was passed over or assumed."""
    chosen_by_rules: frozenset[Cell] = frozenset()

    def said(self, tr: Translator) -> list[str]:
        lines = [tr.message(note) for note in self.notes]
        if self.chosen_by_rules:
            lines.append(tr("grid-chosen", cells=name_cells(tr, sorted(self.chosen_by_rules))))
        return lines


def read_given(
    source: str | bytes | Puzzle, corrections: str = "", cut: frozenset[Side] | None = None
) -> Given:
    """`cut` overrules whatever the source shows of its sides."""
    if isinstance(source, Puzzle):
        given = Given(Position(source))
    elif isinstance(source, bytes) and is_picture(source):
        given = _from_picture(source)
    else:
        reading = read(source)
        given = Given(reading.position, reading.notes)
    position = corrected(given.position, corrections)
    if cut is not None:
        position = replace(position, cut=cut)
    still_chosen = given.chosen_by_rules & position.doubtful
    given = replace(given, position=position, chosen_by_rules=still_chosen)
    return given if position.is_from_picture else _right_way_round(given)


def editable(position: Position) -> str:
    """Text that reads as this position, in the marks that the form describes."""
    plain = Position(position.puzzle, position.progress, position.cut)
    filled = "#" if position.puzzle.width > 1 else "■"  # Alone on its line, `#` is a heading.
    return plain.to_text().translate(str.maketrans("RB", f"{filled}x"))


def _from_picture(data: bytes) -> Given:
    try:
        # Loaded on first need: it is slow to load, large, and an extra.
        from core.vision.reader import read_picture

        position, chosen_by_rules = read_picture(data, picture_budget)
    except ImportError:
        raise InputError("grid-needs-images") from None
    return Given(position, chosen_by_rules=chosen_by_rules)


def _right_way_round(given: Given) -> Given:
    """Inverted progress nearly always comes from someone to whom black means filled."""
    position = given.position
    with suppress(OutOfBudgetError):
        if is_inverted(position, within(DETAIL_SECONDS)):
            note = Message("grid-inverted", None, {"count": len(position.progress)})
            swapped = replace(position.inverted, is_black_on_white=True)
            return replace(given, position=swapped, notes=(*given.notes, note))
    return given


# Jobs behind `/solve-grid`.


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


def answer(
    context: RenderContext,
    source: str | bytes | Puzzle,
    show: Show,
    near: str = "",
    cells: Cells | None = None,
) -> Shown:
    given = read_given(source, cells.corrections if cells else "")
    if cells and cells.near:
        try:
            cell_named(near := cells.near, given.position.puzzle)
        except InputError as error:  # Perhaps `v2` was no cell, so the grid is still answered.
            given, near = replace(given, notes=(*given.notes, error.message)), ""
    return _answer_first(context, given, show, near)


def answer_corrected(context: RenderContext, text: str, corrections: str, near: str = "") -> Shown:
    return _answer_changed(context, corrected(Position.from_text(text), corrections), near)


def answer_recut(context: RenderContext, text: str, cut: frozenset[Side]) -> Shown:
    return _answer_changed(context, replace(Position.from_text(text), cut=cut))


def answer_repainted(context: RenderContext, text: str, index: int, meaning: bool | None) -> Shown:
    return _answer_changed(context, Position.from_text(text).repainted(index, meaning))


def answer_stored(
    context: RenderContext,
    text: str,
    show: Show,
    number: int | None = None,
    near: str = "",
    notes: tuple[Part, ...] = (),
) -> Shown:
    """`number` is the page of the steps, or which hint. A cell to be `near` outranks `show`."""
    position, findings = Position.from_text(text), _examined(text)
    if show is Show.MENU:
        return Shown(text, menu(context, position, findings.answer.status))
    if findings.answer.status in SOLVABLE:
        if near:
            cell = cell_named(near, position.puzzle)
            screen = step_screens.near(context, _walked(text, cell), number, notes)
            return Shown(text, ui.private(screen))
        if show is Show.STEPS:
            return Shown(text, step_screens.steps(context, _walked(text), number or 1, notes))
        if show is Show.SOLUTION and position.cut:
            return Shown(text, screens.settled(context, _walked(text), notes))
        if show is Show.HINT or position.cut:
            return _hint(context, text, number or 1, notes)
    revealed = show is Show.SOLUTION and not position.cut
    screen = screens.answer(context, position, findings, revealed=revealed, notes=notes)
    unfinished = None if findings.is_final else findings
    return Shown(text, screen, unfinished, notes, as_picture=context.as_picture)


def finish_answer(context: RenderContext, first: Shown, show: Show) -> Screen:
    assert first.unfinished
    position, context = (
        Position.from_text(first.text),
        replace(context, as_picture=first.as_picture),
    )
    findings = examine_further(position.puzzle, first.unfinished)
    revealed = show is Show.SOLUTION
    return screens.answer(context, position, findings, revealed=revealed, notes=first.notes)


def _hint(context: RenderContext, text: str, number: int, notes: tuple[Part, ...]) -> Shown:
    before, given = nth_hint(Position.from_text(text), number)
    after = followed(before, given) if given else before
    screen = ui.private(screens.hint(context, before, given, number, notes))
    return Shown(text, screen, followed=(key_after(context.key, number), after.to_text()))


def _answer_changed(context: RenderContext, position: Position, near: str = "") -> Shown:
    """Someone who corrects their progress still wants their next step."""
    is_begun = position.progress and not position.is_from_picture
    return _answer_first(context, Given(position), Show.HINT if is_begun else Show.CLUES, near)


def _answer_first(context: RenderContext, read: Given, show: Show, near: str = "") -> Shown:
    position, text = read.position, read.position.to_text()
    notes: tuple[Part, ...] = tuple(map(ui.small, read.said(context.tr)))
    if not position.is_from_picture:
        return answer_stored(context, text, show, near=near, notes=notes)

    context, findings = replace(context, as_picture=True), _examined(text)
    if findings.is_not_mosaic and not near:
        return answer_stored(context, text, Show.CLUES, notes=notes)
    if findings.answer.status in SOLVABLE and (near or show is Show.STEPS):
        notes += (as_read(context, Sheet.of(position)), *assumptions(context.tr, position))
    elif findings.answer.status in SOLVABLE and show is not Show.SOLUTION:
        with suppress(InputError):  # Out of time, so there is only the reading to show.
            _, given = nth_hint(position, 1)
            return Shown(
                text, screens.next_step(context, position, findings.answer.status, given, notes)
            )
        show = Show.CLUES
    return answer_stored(context, text, show, near=near, notes=notes)


# Someone paging through a puzzle asks about the same one again and again.
@lru_cache(maxsize=8)
def _examined(text: str) -> Findings:
    return examine(Position.from_text(text))


@lru_cache(maxsize=1)
def _walked(text: str, near: Cell | None = None) -> Walk:
    return walk_from(Position.from_text(text), near)
