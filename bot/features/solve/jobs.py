"""The worker jobs behind `/solve-grid`. Each analyses a grid and draws the screen for it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.features.solve import controls, screens
from bot.features.solve.analysis import (
    Analysis,
    Show,
    analyse,
    analyse_further,
    findings_for,
    read_grid,
)
from bot.ui import components as ui
from bot.ui.components import Part, Screen
from bot.ui.context import RenderContext
from core.errors import InputError
from core.grid.corrections import Cells, cell_named
from core.grid.explaining.hints import followed
from core.grid.position import Position
from core.grid.puzzle import Puzzle


class Rendered(NamedTuple):
    """A screen, and what its sender must do besides."""

    screen: Screen
    to_store: dict[str, str]
    """The positions that its buttons refer to, as text, by key."""
    finish: Callable[[], Screen] | None = None
    """A further job, which draws the screen again with the slower results."""


def answer(
    context: RenderContext,
    source: str | bytes | Puzzle,
    show: Show,
    near: str = "",
    caption: Cells | None = None,
) -> Rendered:
    """Answer a new grid. `caption` is what the message that it came with says about its cells."""
    sent = read_grid(source, caption.corrections if caption else "")
    if caption and caption.near:
        try:
            cell_named(near := caption.near, sent.position.puzzle)
        except InputError as error:  # Perhaps `v2` was no cell, so the grid is still answered.
            sent, near = replace(sent, notes=(*sent.notes, error.message)), ""
    notes = [ui.small(line) for line in sent.describe_notes(context.tr)]
    return _answer_new(context, sent.position, show, near, notes)


def answer_changed(
    context: RenderContext, text: str, change: Callable[[Position], Position], near: str = ""
) -> Rendered:
    """Apply a change to a stored position, and answer the result as a new grid."""
    position = change(Position.from_text(text))
    # Someone who corrects their progress still wants their next step.
    return _answer_new(context, position, Show.HINT if position.progress else Show.CLUES, near, ())


def answer_stored(
    context: RenderContext, text: str, show: Show, number: int | None = None, near: str = ""
) -> Rendered:
    """Answer a button on a stored position. `number` says which page, step or hint to show."""
    return _render(context, analyse(Position.from_text(text), [show], near, number or 1), number)


def menu(context: RenderContext, text: str) -> Screen:
    """Draw the screen behind More for a stored position."""
    position = Position.from_text(text)
    return controls.menu(context, position, findings_for(position).answer.status)


def _answer_new(
    context: RenderContext, position: Position, show: Show, near: str, notes: Sequence[Part]
) -> Rendered:
    if position.is_from_picture:
        rendered = _answer_picture(replace(context, as_picture=True), position, show, near, notes)
    else:
        rendered = _render(context, analyse(position, [show], near), notes=notes)
    # Only the position is stored, never what it was read from.
    return rendered._replace(to_store={context.key: position.to_text(), **rendered.to_store})


def _answer_picture(
    context: RenderContext, position: Position, show: Show, near: str, notes: Sequence[Part]
) -> Rendered:
    """Show how a picture was read, with its next step unless something else was asked for."""
    analysis = Analysis(position, findings_for(position), [show])
    is_mosaic = not analysis.findings.is_not_mosaic
    if near or (is_mosaic and show in (Show.SOLUTION, Show.STEPS)):
        analysis = analyse(position, [show], near)
    elif is_mosaic:
        with suppress(InputError):  # Out of time, so there is only the reading to show.
            analysis = analyse(position, [Show.HINT])
    if analysis.gives_hint:
        return Rendered(screens.next_step(context, analysis, notes), {})
    if analysis.walk:
        notes = [*notes, *screens.whole_grid(context, position)]
    return _render(context, analysis, notes=notes)


def _render(
    context: RenderContext,
    analysis: Analysis,
    number: int | None = None,
    notes: Sequence[Part] = (),
) -> Rendered:
    screen = screens.draw(context, analysis, number, notes)
    if analysis.gives_hint:
        after = followed(analysis.position, analysis.hint) if analysis.hint else analysis.position
        return Rendered(screen, {controls.key_after(context.key, number or 1): after.to_text()})
    if analysis.walk or analysis.findings.is_final:
        return Rendered(screen, {})
    return Rendered(screen, {}, partial(_finish, context, analysis, notes))


def _finish(context: RenderContext, first: Analysis, notes: Sequence[Part]) -> Screen:
    return screens.draw(context, analyse_further(first), None, notes)
